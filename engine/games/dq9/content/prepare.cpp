// From a scenario to its Setup.
#include "engine/base/text.hpp"
#include "engine/games/dq9/content/bestiary.hpp"
#include "engine/games/dq9/content/builds.hpp"
#include "engine/games/dq9/visible.hpp"
#include "engine/sim/referee.hpp"

#include <fmt/format.h>

#include <ranges>

namespace rollscope::dq9 {
namespace {

Options options_of(const WrittenRules& rules) {
    Options options{rules.scripted.value_or(false), rules.coups, rules.opening, rules.players};
    for (std::size_t i = 0; i < count_of<Dispute>; ++i)
        options.decompiled.items[i] =
            rules.point_by_point.items[i].value_or(rules.reading) == RuleSource::decompiled;
    return options;
}

// The party is on the left and the monsters on the right, each with the keys of its own side.
void check_side(const WrittenCombatant& fighter, const Value& checked, Problems& problems) {
    const bool member = *fighter.side == party_side;
    if ((member ? fighter.vocation : fighter.monster).empty()) {
        problems.emplace_back(
            fighter.side.origin,
            fmt::format("{} needs a {}: the party is on the left and the monsters on the right",
                        fighter.name, member ? "vocation" : "monster"));
        return;
    }
    for (const auto& [field, read] : WrittenCombatant::fields().bindings()) {
        if (field.side != other(*fighter.side)) continue;
        if (const Value& given = checked[field.key];
            given != field.fallback && given != Value{Value::List{}})
            problems.emplace_back(given.origin(),
                                  fmt::format("\"{}\" is for {} only", field.key,
                                              member ? "monsters" : "party members"));
    }
}

FighterState opening_state(const Build& build, const WrittenCombatant& written,
                           Problems& problems) {
    const auto starting = [&](const std::optional<Written<int>>& given, Stat stat,
                              const char* unit) {
        if (!given) return build.sheet[stat];
        if (given->value > build.sheet[stat])
            problems.emplace_back(given->origin,
                                  fmt::format("{} starts with {} {}, over its maximum of {}",
                                              written.name, given->value, unit, build.sheet[stat]));
        return given->value;
    };
    FighterState fighter = build.unhurt();
    fighter.hp = starting(written.hp, Stat::hp, "HP");
    fighter.mp = starting(written.mp, Stat::mp, "MP");
    for (std::size_t i = 0; i < std::min(most_items, written.items->size()); ++i)
        fighter.pockets[i] = *(*written.items)[i].second;
    return fighter;
}

// Monsters of one kind are one group, under the first number that no fighter names.
void form_groups(const std::vector<WrittenCombatant>& fighters, State& opening) {
    std::map<std::string, int> group_of_kind;
    int last_given = 0;
    const auto free_number = [&] {
        do ++last_given;
        while (std::ranges::contains(fighters, last_given, &WrittenCombatant::group));
        return last_given;
    };
    for (const FighterId id : opening.roster.everyone()) {
        const WrittenCombatant& written = fighters[index(id)];
        if (written.monster.empty()) continue;
        if (!written.group && !group_of_kind.contains(written.monster))
            group_of_kind[written.monster] = free_number();
        opening[id].group = written.group ? *written.group : group_of_kind[written.monster];
    }
}

bool is_free(const KnownSkill& known) {
    const Skill& skill = *known.skill;
    if (skill.kind == SkillKind::item) return !known.pocket; // it is worn
    return known.wielded && is_learnt(skill.kind) && skill.mp == 0 && !skill.spends_all_mp;
}

bool is_choosy(const Build& monster, const PatternMove& move) {
    if (move.next_list || move.once_a_round || move.must_hurt) return true;
    const Skill& skill = monster.skill(move.slot);
    return !monster.skills[move.slot].free || !skill.hostile() || !skill.harms || skill.only_on ||
           !skill.own_effects.empty();
}

void fill_caches(Build& build) {
    build.odds = OddsCache{build};
    const auto has = [&](Bonus bonus) { return build.bonuses[bonus] > 0; };
    build.gear_answers = has(Bonus::spell_reflection) || has(Bonus::blow_reflection) ||
                         has(Bonus::spell_absorption) || !build.spikes.empty();
    build.follows_blows =
        has(Bonus::mp_absorption) || build.skill(attack_slot).weapon.lowers_tension > 0;
    for (KnownSkill& known : build.skills) {
        known.critical = {build, *known.skill};
        known.free = is_free(known) && build.curses.empty();
    }
    for (Pattern& pattern : build.patterns) {
        pattern.total_weight = total_of(pattern.weights);
        for (PatternMove& move : pattern.moves) move.choosy = is_choosy(build, move);
    }
}

// The fighters of this kind count, and so does the highest number in a name such as "Slime 3".
int numbers_taken(const Setup& setup, const Build& kind) {
    constexpr double highest_number = 1e6; // no battle's arrivals get that far
    const std::string stem = kind.shown.name + " ";
    auto taken = static_cast<int>(std::ranges::count(setup.starters, kind.kin, &Build::kin));
    for (const Build& starter : setup.starters) {
        const std::string_view name = starter.shown.name;
        if (name == kind.shown.name) taken = std::max(taken, 1);
        if (!name.starts_with(stem)) continue;
        if (const auto number = double_from(name.substr(stem.size()));
            number > 0 && number < highest_number)
            taken = std::max(taken, static_cast<int>(*number));
    }
    return taken;
}

} // namespace

Checked<Setup> prepare(const Value& checked) {
    const WrittenBattle scenario{checked};
    Problems problems;
    for (std::size_t i = 0; i < scenario.fighters.size(); ++i)
        check_side(scenario.fighters[i], checked[filled_key::fighters].items()[i], problems);
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    Setup setup;
    setup.options = options_of(scenario.rules);
    BuildMaker maker{setup, scenario.content, problems};
    for (const WrittenCombatant& written : scenario.fighters) {
        const Build& build =
            *written.side == party_side ? maker.make_member(written) : maker.make_monster(written);
        Fighter fighter = build.shown;
        fighter.id = setup.opening.roster.next_id();
        if (build.member()) setup.members.push_back(fighter.id);
        setup.add_fighter(std::move(fighter), opening_state(build, written, problems));
    }
    form_groups(scenario.fighters, setup.opening);
    read_orders(scenario, setup, problems);
    for (const Side side : {party_side, monster_side})
        if (setup.opening.roster.standing(side).empty())
            problems.emplace_back(
                std::ranges::find(scenario.fighters, side,
                                  [](const auto& one) { return *one.side; })
                    ->origin,
                fmt::format("everyone on the {} starts with 0 HP", name_of(side)));
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    std::ranges::for_each(setup.starters, fill_caches);
    std::ranges::for_each(setup.kinds, fill_caches);
    open_reward_accounts(setup);
    setup.anybody_regains = std::ranges::any_of(setup.starters, &Build::regains);
    for (Build& kind : setup.kinds) kind.numbers_taken = numbers_taken(setup, kind);
    setup.header.round_cap = scenario.rules.round_cap.value_or(0);
    setup.header.stats = stat_entries(std::span{stat_infos}.first(shown_stats));
    std::ranges::move(status_cards(), std::back_inserter(setup.header.cards));
    setup.header.cards.push_back(
        {.key = pass_key,
         .name = "No command",
         .lines = {"It could not take a command as the round began, or has slept since."}});
    setup.remarks = remarks_on(scenario, setup);
    return setup;
}

} // namespace rollscope::dq9
