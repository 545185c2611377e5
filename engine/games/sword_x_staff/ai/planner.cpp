#include "engine/games/sword_x_staff/ai/planner.hpp"

#include "engine/games/sword_x_staff/ai/judge.hpp"

namespace rollscope::sxs {
namespace {

constexpr auto any_walk = [](UnitSet) { return longest_reach; };

bool fears(const FighterState& fighter, const FighterState& unit) {
    return std::ranges::any_of(fighter.statuses, [&](const ActiveStatus& held) {
        return held.status->control == Control::fear && held.author.fighter == unit.ref.id;
    });
}

} // namespace

Judge::Judge(const Setup& setup, const State& state, const FighterState& caster,
             const Targeting& targeting, const Search& search, bool keeps_distance)
    : setup_(setup), state_(state), caster_(caster), targeting_(targeting), search_(search),
      keeps_distance_(keeps_distance),
      unfeared_(search.those([&](const FighterState& unit) { return !fears(caster, unit); })),
      decoys_(search.those([](const FighterState& unit) { return unit.kind == UnitKind::decoy; })),
      marked_(search.those([](const FighterState& unit) { return kept_summary(unit).marked; })) {
    const auto units = search.units();
    for (std::size_t i = 0; i < units.size(); ++i) {
        const bool tied = i > 0 && units[i]->hp_share() == units[i - 1]->hp_share();
        hp_ranks_.push_back(tied ? hp_ranks_[i - 1] : static_cast<std::uint8_t>(i));
    }
    if (keeps_distance)
        for (const Stop& stop : search.stops())
            safeties_.push_back(safety_of(setup, state, caster.ref.side, stop.cell));
}

std::uint64_t Judge::targets_score(UnitSet hit) const {
    const auto worth = [&](Priority priority) -> std::uint64_t {
        switch (priority) {
        case Priority::decoy: return (hit & decoys_) != 0 ? 1 : 0;
        case Priority::marked: return (hit & marked_) != 0 ? 1 : 0;
        case Priority::most_targets: return targeting_.one_target ? 1 : std::popcount(hit);
        case Priority::lowest_hp: return limit::fighters - hp_ranks_[std::countr_zero(hit)];
        }
        std::unreachable();
    };
    std::uint64_t score = (hit & unfeared_) != 0 ? 1 : 0;
    for (const Priority priority : targeting_.priority) score = score << 8 | worth(priority);
    return score;
}

Score Judge::score_of(const Option& option) const {
    const auto [stand, steps] = search_.stops()[option.stop];
    const auto [nearest, in_all] = keeps_distance_ ? safeties_[option.stop] : std::pair{0, 0};
    const FighterState* const taunter = search_.taunter();
    const bool on_unit = option.aim == stand ||
                         (option.aim != caster_.cell && state_.occupancy.is_taken(option.aim));
    return {targets_score(option.hit),
            {nearest, in_all, keeps_distance_ ? 0 : -steps,
             -hp_ranks_[std::countr_zero(option.hit)], -grid::distance(stand, option.aim),
             on_unit ? 1 : 0, taunter ? -grid::distance(stand, taunter->cell) : 0, -steps,
             -in_own_frame(setup_, caster_.ref.side, stand),
             -in_own_frame(setup_, caster_.ref.side, option.aim)}};
}

// A Technique that needs no target is cast from where the caster stands, toward its nearest enemy.
Plan Planner::on_the_spot(const Targeting& untargeted) const {
    const Cell way =
        untargeted.aim.at == AimAt::self ? Cell{} : way_at_rest(setup_, state_, caster_);
    return {true, caster_.cell, grid::moved(caster_.cell, way)};
}

bool Planner::has_option(std::size_t slot) const {
    if (is_barred(caster_, slot)) return false;
    if (targeting_in(caster_, slot).targets == Targets::nobody) return true;
    bool found = false;
    Search{setup_, state_, caster_, targeting_in(caster_, slot), stops_}.for_each(
        [&](UnitSet) { return found ? -1 : longest_reach; }, [&](const Option&) { found = true; });
    return found;
}

// Only the turn's last cast keeps its distance, and never a taunted fighter's.
Plan Planner::best(SlotSet slots, std::optional<FighterId> victim, event::Decision* why) const {
    const Targeting& terms = targeting_in(caster_, first_slot(slots));
    if (terms.targets == Targets::nobody) {
        if (why) explain_untargeted(state_, caster_, *why);
        return on_the_spot(terms);
    }
    const Search search{setup_, state_, caster_, terms, stops_, victim};
    const bool wary = terms.keeps_distance ||
                      (setup_.options.all_keep_distance && terms.targets == Targets::foes);
    bool keeps_distance = wary && !search.taunter();
    for (SlotSet later = without_first(slots); keeps_distance && later != 0;
         later = without_first(later))
        keeps_distance = setup_.options.last_usable_cast && !has_option(first_slot(later));
    const Judge judge{setup_, state_, caster_, terms, search, keeps_distance};
    const auto chosen = judge.best([](const Option&) { return true; });
    if (why) explain_choice(setup_, state_, caster_, judge, chosen, *why);
    return chosen ? Plan{true, stops_[chosen->stop].cell, chosen->aim} : Plan{};
}

std::vector<Plan> Planner::all(std::size_t slot) const {
    if (targeting_in(caster_, slot).targets == Targets::nobody)
        return {on_the_spot(targeting_in(caster_, slot))};
    std::vector<Plan> plans;
    Search{setup_, state_, caster_, targeting_in(caster_, slot), stops_}.for_each(
        any_walk, [&](const Option& option) {
            plans.push_back({true, stops_[option.stop].cell, option.aim});
        });
    return plans;
}

FighterList Planner::in_reach(std::size_t slot) const {
    const Search search{setup_, state_, caster_, targeting_in(caster_, slot), stops_};
    UnitSet reached = 0;
    search.for_each([&](UnitSet at_most) { return (at_most & ~reached) != 0 ? longest_reach : -1; },
                    [&](const Option& option) { reached |= option.hit; });
    FighterList list;
    for (; reached != 0; reached &= reached - 1)
        list.insert_sorted(search.units()[std::countr_zero(reached)]->ref.id, std::identity{});
    return list;
}

} // namespace rollscope::sxs
