#include "engine/games/sword_x_staff/content/build_maker.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {

BuildMaker::BuildMaker(const Preparation& preparation, Fighter& shown, const Sheet& sheet,
                       const RankBases& bases, UnitKind kind)
    : preparation_(preparation), shown_(shown), bare_(sheet),
      build_(*preparation.setup.builds.emplace_back(
          std::make_unique<Build>(preparation.setup.builds.size()))) {
    build_.bases = bases;
    build_.opening = sheet;
    build_.kind = kind;
}

template <class Entry>
const Ability* BuildMaker::ability_of(const Entry& entry, Circumstances given) {
    const EntryKind kind = std::same_as<Entry, CharmEntry> ? EntryKind::passive : EntryKind::skill;
    const bool of_companion = build_.kind != UnitKind::character;
    const Options& options = preparation_.setup.options;
    given.on_grid = options.on_grid();
    given.governed = options.companions_governed || !(of_companion || given.fantomon_support);
    given.among_allies = options.wearer_among_allies || kind == EntryKind::skill || !given.on_grid;
    given.on_main_target = options.support_on_main_target || !given.fantomon_support;
    for (const KnownAbility& known : preparation_.known)
        if (known.ability->kind == kind && known.ability->key == entry.key &&
            known.given == given && known.of_companion == of_companion)
            return known.ability;
    CompiledAbility made = compile(entry, given, preparation_.content);
    if (!made) {
        std::ranges::move(made.error(), std::back_inserter(preparation_.problems));
        return nullptr;
    }
    const Ability* ability = preparation_.setup.abilities.emplace_back(std::move(*made)).get();
    preparation_.known.push_back({ability, given, of_companion});
    return ability;
}

// A companion's accounts are its owner's, with its own name beside each entry's.
template <class Entry>
std::optional<Account> BuildMaker::add_ability(const Entry& entry, Circumstances given) {
    Setup& setup = preparation_.setup;
    const Ability* const found = ability_of(entry, given);
    if (!found) return std::nullopt;
    const Ability& ability = *found;
    const auto account = static_cast<Account>(setup.accounts.size());
    setup.accounts.push_back({shown_.id, ability.kind, entry.key,
                              build_.kind == UnitKind::character
                                  ? entry.name
                                  : fmt::format("{} ({})", entry.name, shown_.name),
                              shown_.side});
    (ability.kind == EntryKind::skill ? shown_.skills : shown_.passives).push_back(entry.key);
    for (const Card& card : ability.cards) setup.add_card(shown_.id, card);
    setup.equipped.push_back(
        {.ability = &ability, .salts = ability.salts.salts_for({shown_.id, shown_.side})});
    build_.accounts.push_back(account);
    if (build_.kind != UnitKind::character && !ability.summons.empty())
        preparation_.problems.emplace_back(ability.summons.front().origin,
                                           "a summon or a Fantomon cannot summon");
    return account;
}

void BuildMaker::equip(const TechniqueEntry& entry, Circumstances given) {
    const auto account = add_ability(entry, given);
    if (!account) return;
    const Equipped& equipped = preparation_.setup[*account];
    const Skill& skill = equipped.ability->skills.front();
    build_.techniques.push_back({equipped.ability->casting, *account, equipped.ability, &skill,
                                 equipped.salt(skill.salt), equipped.ability->recast.has_value()});
}

void BuildMaker::equip(const CharmEntry& entry, Circumstances given) {
    const auto account = add_ability(entry, given);
    if (!account) return;
    const Equipped& equipped = preparation_.setup[*account];
    const Ability& charm = *equipped.ability;
    add_modifiers(charm.modifiers, entry.name);
    for (const ConditionalModifier& modifier : charm.conditional_modifiers)
        build_.charm_conditions.push_back({&modifier, modifier.amount(bare_), entry.name});
    for (const TriggerSpec& trigger : charm.triggers) {
        const auto position = static_cast<std::uint8_t>(build_.triggers.size());
        build_.triggers_at[index(trigger.on)] |= 1U << position;
        build_.triggers.push_back(
            {&trigger, trigger.on, position, *account, equipped.salt(trigger.salt)});
    }
}

void BuildMaker::add_modifiers(std::span<const Modifier> modifiers, const std::string& origin) {
    for (const Modifier& modifier : modifiers) {
        const double amount = modifier.amount(bare_);
        build_.opening[modifier.stat] += amount;
        build_.charm_modifiers[index(modifier.stat)].emplace_back(origin, amount);
    }
}

void BuildMaker::finish() {
    for (const Stat stat : all_stats) build_.opening[stat] = bounded(stat, build_.opening[stat]);
    build_.interval = IntervalCache{build_.at_opening()};
}

} // namespace rollscope::sxs
