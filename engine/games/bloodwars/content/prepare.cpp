// From a scenario to its Setup.
#include "engine/games/bloodwars/content/gear.hpp"
#include "engine/games/bloodwars/parts.hpp"

#include <fmt/format.h>

namespace rollscope::bloodwars {
namespace {

// Sets up one fighter: its build, its opening state and what the header says of it.
class FighterMaker {
public:
    FighterMaker(Setup& setup, const Value& content, const Vampire& vampire, Problems& problems)
        : setup_(setup), content_(content), vampire_(vampire), problems_(problems),
          build_{.sheet = vampire.stats, .shown_stats = std::vector<StatValue>(stat_infos.size())},
          shown_(setup.newcomer(vampire)) {}

    void make() && {
        for (const Worn& worn : vampire_.armour) wear(worn);
        for (const Worn& worn : vampire_.weapons) wield(worn);
        for (std::size_t i = 0; i < stat_infos.size(); ++i) {
            int& value = build_.sheet.values[i];
            if (const auto stat = static_cast<Stat>(i); is_parameter(stat))
                value = std::max(floor_of(stat), value);
            build_.shown_stats[i].value = value;
        }
        build_.initiative = std::max(1, skill_of(build_.sheet, Family::ranged));
        const Hp hp = build_.sheet[Stat::hp];
        setup_.add_fighter(std::move(shown_), {{.hp = hp, .max_hp = hp}});
        setup_.builds.push_back(std::move(build_));
    }

private:
    void complain(const Origin& where, std::string_view what) {
        problems_.emplace_back(where, fmt::format("{} {}", vampire_.name, what));
    }

    void add_bonuses(const Item& item, bool of_weapon) {
        Sheet bonuses = item.bonuses();
        for (std::size_t i = 0; of_weapon && i < stat_infos.size(); ++i)
            if (stays_with_weapon(static_cast<Stat>(i))) bonuses.values[i] = 0;
        build_.sheet.add(bonuses, item.name(), build_.shown_stats);
    }

    void wear(const Worn& worn) {
        const Item item{worn, entry_of<ArmourEntry>(content_, worn.item), content_};
        const std::string& slot = item.entry.category;
        if (std::ranges::contains(covered_, slot))
            complain(worn.origin, "wears two pieces of armour on the " + slot);
        covered_.push_back(slot);
        add_bonuses(item, false);
    }

    void wield(const Worn& worn) {
        const auto entry = entry_of<WeaponEntry>(content_, worn.item);
        const auto weapon_class = entry_of<WeaponClass>(content_, entry.category);
        const Item item{worn, entry, content_};
        hands_ += weapon_class.hands;
        if (hands_ > 2)
            complain(worn.origin, "cannot hold a second weapon beside one that takes both hands");
        Weapon weapon = weapon_of(item, entry, weapon_class);
        if (weapon.least > weapon.most)
            complain(entry.min.origin, "has a weapon whose min is over its max: " + item.name());
        const Account account = setup_.equip(shown_, card_of(item, weapon, weapon_class));

        weapon.most = std::max(weapon.least, weapon.most + weapon.bonuses[Stat::damage_max] +
                                                 build_.sheet[Stat::damage_max]);
        weapon.attacks = std::max(1, weapon.attacks + build_.sheet[Stat::attacks]);
        build_.attacks += weapon.attacks;
        add_bonuses(item, true);
        if (build_.hands.empty()) {
            shown_.role = weapon_class.name;
            shown_.look = weapon_class.look;
        }
        build_.hands.emplace_back(weapon, account);
    }

    Setup& setup_;
    const Value& content_;
    const Vampire& vampire_;
    Problems& problems_;
    Build build_;
    Fighter shown_;
    std::vector<std::string> covered_;
    int hands_ = 0;
};

} // namespace

Checked<Setup> prepare(const Ambush& scenario) {
    Setup setup;
    setup.options = scenario.rules;
    Problems problems;
    for (const Vampire& vampire : scenario.fighters)
        FighterMaker{setup, scenario.content, vampire, problems}.make();
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    const FighterList& everyone = setup.opening.roster.everyone();
    for (const FighterId actor : everyone)
        for (Hand& hand : setup.builds[index(actor)].hands)
            for (const FighterId target : everyone)
                hand.odds.emplace_back(setup.attack(actor, hand, target));
    setup.header.round_cap = setup.options.round_cap;
    setup.header.stats = stat_entries(stat_infos);
    setup.remarks = remarks_on(scenario, setup);
    return setup;
}

} // namespace rollscope::bloodwars
