#include "engine/games/bloodwars/content/gear.hpp"
#include "engine/games/bloodwars/parts.hpp"
#include "engine/games/bloodwars/rulebook.hpp"

#include <fmt/format.h>

namespace rollscope::bloodwars {
namespace {

Options options_of(const Value& rules) {
    const double server_factor = rules["server"].text() == "moria" ? 3 : 2;
    return {.factor = rules["factor"].is_null() ? server_factor : rules["factor"].number(),
            .luck_rule = rules["luck_rule"].choice<LuckRule>(),
            .round_cap = rules["round_cap"].small_integer(),
            .hit_floor = rules["hit_floor"].number(),
            .exact_luck = rules["luck_rounding"].text() == "exact",
            .deficit_subtracts = rules["luck_deficit"].text() == "subtracts",
            .first_blow_waits = rules["first_blow"].text() == "first-hit",
            .defence_first = rules["defence"].text() == "first",
            .highest_strikes = rules["initiative"].text() == "highest",
            .dodge_cap = rules["dodge_cap"].number()};
}

// Sets up one fighter: its build, its opening state and what the header says of it.
class FighterMaker {
public:
    FighterMaker(Setup& setup, const Value& content, const Value& written, Problems& problems)
        : setup_(setup), content_(content), written_(written), problems_(problems),
          build_{
              .ref = {static_cast<FighterId>(setup.builds.size()), written["side"].choice<Side>()},
              .sheet = Sheet::read(written["stats"], stat_infos)},
          shown_{.id = build_.ref.id,
                 .name = written["name"].text(),
                 .side = build_.ref.side,
                 .stats = std::vector<StatValue>(stat_infos.size())} {}

    void make() && {
        for (const Value& worn : written_["armour"].items()) wear(worn);
        for (const Value& worn : written_["weapons"].items()) wield(worn);
        for (std::size_t i = 0; i < stat_infos.size(); ++i) {
            int& value = build_.sheet.values[i];
            if (i <= index(Stat::luck)) value = std::max(i == index(Stat::hp) ? 1 : 0, value);
            shown_.stats[i].value = value;
        }
        build_.initiative = std::max(1, skill_of(build_.sheet, Family::ranged));
        shown_.hp = shown_.max_hp = setup_.opening[shown_.id].hp = build_.sheet[Stat::hp];
        shown_.resources = {{std::string{attacks_resource}, 0, build_.attacks}};
        ++setup_.opening.standing[index(shown_.side)];
        setup_.builds.push_back(std::move(build_));
        setup_.header.fighters.push_back(std::move(shown_));
    }

private:
    void complain(const Value& at, std::string_view what) {
        problems_.emplace_back(at.origin(), fmt::format("{} {}", shown_.name, what));
    }

    void add_bonuses(const Item& item, bool of_weapon) {
        Sheet bonuses = item.bonuses();
        for (std::size_t i = 0; of_weapon && i < stat_infos.size(); ++i)
            if (stays_with_weapon(static_cast<Stat>(i))) bonuses.values[i] = 0;
        build_.sheet.add(bonuses, item.name(), shown_.stats);
    }

    void wear(const Value& worn) {
        const Item item{content_, worn, content_["armour"][worn["item"].text()]};
        const std::string& slot = item.entry["slot"].text();
        if (std::ranges::contains(covered_, slot))
            complain(worn, "wears two pieces of armour on the " + slot);
        covered_.push_back(slot);
        add_bonuses(item, false);
    }

    void wield(const Value& worn) {
        const Item item{content_, worn, content_["weapons"][worn["item"].text()]};
        hands_ += item.weapon_class()["hands"].small_integer();
        if (hands_ > 2)
            complain(worn, "cannot hold a second weapon beside one that takes both hands");
        Weapon weapon = item.weapon();
        if (weapon.least > weapon.most)
            complain(item.entry["min"], "has a weapon whose min is over its max: " + item.name());
        weapon.most = std::max(weapon.least, weapon.most + weapon.bonuses[Stat::damage_max] +
                                                 build_.sheet[Stat::damage_max]);
        weapon.attacks = std::max(1, weapon.attacks + build_.sheet[Stat::attacks]);
        build_.attacks += weapon.attacks;
        add_bonuses(item, true);

        if (build_.hands.empty()) {
            shown_.role = item.weapon_class()["name"].text();
            shown_.look = item.weapon_class()["look"].text();
        }
        // Two alike share a card and an account.
        if (!std::ranges::contains(shown_.skills, item.key())) {
            shown_.skills.push_back(item.key());
            setup_.header.cards.push_back(item.card(shown_.id));
            setup_.accounts.emplace_back(shown_.id, EntryKind::skill, item.key(), item.name());
        }
        build_.hands.emplace_back(weapon, static_cast<Account>(setup_.accounts.size() - 1));
    }

    Setup& setup_;
    const Value& content_;
    const Value& written_;
    Problems& problems_;
    Build build_;
    Fighter shown_;
    std::vector<std::string> covered_;
    int hands_ = 0;
};

Aim aim_of(const Weapon& weapon, const Sheet& own, const Sheet& enemy, const Options& options) {
    auto dodge = dodge_chance<Notes::off>(weapon.family, enemy, options);
    auto hit = hit_chance<Notes::off>(weapon, own, enemy, options);
    auto critical = critical_chance<Notes::off>(weapon, own, enemy, options);
    return {as_chance(dodge), as_chance(hit), as_chance(critical)};
}

void warn_of_modifiers(const Value& scenario, Warnings& warnings) {
    const Value& rules = scenario["rules"];
    if (rules["server"].text() == "moria" || !rules["factor"].is_null()) return;
    for (const Value& fighter : scenario["fighters"].items())
        for (const Value& worn : fighter["weapons"].items())
            if (worn["modifier"].number() != 1)
                warnings.push_back(Warning::at(worn["modifier"].origin(), "server",
                                               "the modifier counts, but only Moria has such "
                                               "weapons; for its hit formula write "
                                               "server = \"moria\" under [rules]"));
}

void mark_idle_assumptions(Setup& setup, const Value& scenario) {
    const auto anyone = [&](const auto& has) { return std::ranges::any_of(setup.builds, has); };
    const auto has_bonus = [](const Build& build, Stat stat) {
        return build.sheet[stat] != 0 || std::ranges::any_of(build.hands, [&](const Hand& hand) {
                   return hand.weapon.bonuses[stat] != 0;
               });
    };
    const auto two_weapons = [](const Build& build) { return build.hands.size() > 1; };
    const auto has_less_luck = [&](const Build& own) {
        return has_bonus(own, Stat::critical_chance) && anyone([&](const Build& enemy) {
                   return enemy.ref.side != own.ref.side &&
                          enemy.sheet[Stat::luck] > own.sheet[Stat::luck];
               });
    };
    const auto dodges = [](const Build& build) {
        return std::ranges::any_of(
            std::array{Stat::dodge, Stat::melee_dodge, Stat::gun_dodge, Stat::ranged_dodge},
            [&](Stat stat) { return build.sheet[stat] > 0; });
    };
    bool fine_gear = false;
    for (const Value& fighter : scenario["fighters"].items())
        for (const char* kind : {"weapons", "armour"})
            for (const Value& worn : fighter[kind].items())
                fine_gear |= worn["quality"].choice<Quality>() != Quality::plain;

    Remarks& remarks = setup.remarks;
    remarks.applies_if(rule::target.rule, setup.builds.size() > 2);
    remarks.applies_if(rule::attacks, anyone(two_weapons));
    remarks.applies_if(rule::weapon_bonuses, anyone(two_weapons));
    remarks.applies_if(rule::luck_deficit, anyone(has_less_luck));
    remarks.applies_if(rule::critical_damage, anyone([&](const Build& build) {
                           return has_bonus(build, Stat::critical_damage);
                       }));
    remarks.applies_if(rule::dodge_cap, anyone(dodges));
    remarks.applies_if(rule::quality_limits, fine_gear);
}

} // namespace

Checked<Setup> prepare(const Value& scenario) {
    Setup setup{.options = options_of(scenario["rules"])};
    Problems problems;
    for (const Value& fighter : scenario["fighters"].items())
        FighterMaker{setup, scenario["content"], fighter, problems}.make();
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    for (Build& build : setup.builds)
        for (Hand& hand : build.hands)
            for (const Build& enemy : setup.builds)
                hand.aims.push_back(aim_of(hand.weapon, build.sheet, enemy.sheet, setup.options));
    setup.header.round_cap = setup.options.round_cap;
    setup.header.stats = stat_entries(stat_infos);
    setup.remarks.unmodelled = {
        "Arcana, talismans, regeneration, counter-attacks and resilience are left out."};
    warn_of_modifiers(scenario, setup.remarks.warnings);
    mark_idle_assumptions(setup, scenario);
    return setup;
}

} // namespace rollscope::bloodwars
