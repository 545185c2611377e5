#include "engine/sim/setup.hpp"

namespace rollscope {

const Fields<WrittenFighter>& WrittenFighter::common_fields() {
    static const Fields<WrittenFighter> bound{
        {&WrittenFighter::name, field::text("name", "Name", longest_name)},
        {&WrittenFighter::side, field::choice<Side>("side", "Side")}};
    return bound;
}

Account SetupBase::open_account(const AccountEntry& entry) {
    const auto found = static_cast<Account>(std::ranges::find(accounts, entry) - accounts.begin());
    if (index(found) == accounts.size()) accounts.push_back(entry);
    return found;
}

void SetupBase::add_card(std::optional<FighterId> owner, Card card) {
    card.owner = owner;
    if (!std::ranges::contains(header.cards, card)) header.cards.push_back(std::move(card));
}

Account SetupBase::equip(Fighter& fighter, Card card) {
    const Account opened = open_account({fighter.id, card.kind, card.key, card.name, fighter.side});
    auto& keys = card.kind == EntryKind::skill ? fighter.skills : fighter.passives;
    if (!std::ranges::contains(keys, card.key)) {
        keys.push_back(card.key);
        add_card(fighter.id, std::move(card));
    }
    return opened;
}

} // namespace rollscope
