// Why a fighter chose its cell and its targets, in words.
#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/ai/judge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::sxs {
namespace {

const Ability& next_technique(const State& state, const FighterState& caster) {
    return *caster.build->techniques[first_slot(state.turn.to_cast)].ability;
}

std::string names_of_those_hit(const Setup& setup, const Search& search, UnitSet hit) {
    std::vector<std::string> names;
    for (; hit != 0; hit &= hit - 1)
        names.emplace_back(setup.name_of(*search.units()[std::countr_zero(hit)]));
    return fmt::to_string(fmt::join(names, ", "));
}

std::string by_priority(Priority priority, const Option& winner, const Option& loser) {
    switch (priority) {
    case Priority::decoy: return "it hits a decoy";
    case Priority::marked: return "it hits a marked target";
    case Priority::most_targets:
        return fmt::format("most targets, {} against {}", std::popcount(winner.hit),
                           std::popcount(loser.hit));
    case Priority::lowest_hp: return "the lowest share of HP";
    }
    std::unreachable();
}

std::string by_tie_break(TieBreak tie, int winner, int loser) {
    switch (tie) {
    case TieBreak::safest:
        return fmt::format("the safest cell, {} from the nearest enemy against {}", winner, loser);
    case TieBreak::safest_in_all:
        return fmt::format("the safest cell, {} from all enemies together against {}", winner,
                           loser);
    case TieBreak::shortest_walk:
    case TieBreak::shorter_walk:
        return fmt::format("the shortest walk, {} against {}", counted(-winner, "cell"), -loser);
    case TieBreak::lowest_hp: return "the lowest share of HP among those hit";
    case TieBreak::nearest_aim:
        return fmt::format("the nearest aim, {} against {}", counted(-winner, "cell"), -loser);
    case TieBreak::aim_on_unit: return "it is aimed at a unit";
    case TieBreak::nearest_taunter: return "it is nearer to the taunter";
    case TieBreak::own_cell_order:
    case TieBreak::own_aim_order: return "a tie, which goes to the cell nearer its own edge";
    }
    std::unreachable();
}

// The first criterion on which the two differ.
std::string what_decided(const Judge& judge, const Option& winner, const Option& loser) {
    const Score won = judge.score_of(winner);
    const Score lost = judge.score_of(loser);
    const std::vector<Priority>& priorities = judge.targeting().priority;
    if (const std::uint64_t differing = won.targets ^ lost.targets; differing != 0) {
        const auto from_last = static_cast<std::size_t>(std::bit_width(differing) - 1) / 8;
        if (from_last == priorities.size()) return "it fears the other";
        return by_priority(priorities[priorities.size() - 1 - from_last], winner, loser);
    }
    const auto [mine, theirs] = std::ranges::mismatch(won.ties, lost.ties);
    return by_tie_break(static_cast<TieBreak>(mine - won.ties.begin()), *mine, *theirs);
}

} // namespace

std::string plan_in_words(const Setup& setup, const State& state, const FighterState& caster,
                          const Plan& plan) {
    const Ability& technique = next_technique(state, caster);
    std::string words = technique.cards.front().name;
    if (!plan.casts) return "Keep " + words + " ready";
    const auto unit = plan.aim == caster.cell ? std::nullopt : state.occupancy.at(plan.aim);
    if (unit && state.roster.stands(*unit) && affects(technique.targeting, caster, state[*unit]))
        words += " on " + setup.name_of(state[*unit]);
    else if (plan.aim != plan.stand)
        words += " at " + cell_text(plan.aim);
    return plan.stand == caster.cell ? words : words + " from " + cell_text(plan.stand);
}

void explain_untargeted(const State& state, const FighterState& caster, event::Decision& why) {
    if (state.phase != Phase::mid_turn) return;
    why.choice = next_technique(state, caster).cards.front().name;
    why.reason = "It needs no target, so it is cast on the spot";
}

// The runners-up are the best option with other targets, and the best from another cell.
void explain_choice(const Setup& setup, const State& state, const FighterState& caster,
                    const Judge& judge, const std::optional<Option>& chosen, event::Decision& why) {
    if (state.phase != Phase::mid_turn) return;
    const Search& search = judge.search();
    if (!chosen) {
        why.choice = plan_in_words(setup, state, caster, {});
        why.reason = search.taunter()                  ? "Its taunter is out of reach"
                     : judge.targeting().needs_wounded ? "Nobody in reach is hurt"
                                                       : "No target is in reach";
        return;
    }
    const auto add = [&](const Option& option, const std::string& verdict) {
        const Plan plan{true, search.stops()[option.stop].cell, option.aim};
        why.candidates.push_back(
            {.label = plan_in_words(setup, state, caster, plan),
             .remark = "Reaches " + names_of_those_hit(setup, search, option.hit) + verdict,
             .chosen = why.candidates.empty()});
    };
    add(*chosen, "");
    why.choice = why.candidates.front().label;

    std::vector<std::string> reasons;
    if (search.taunter()) reasons.push_back("Taunted by " + setup.name_of(*search.taunter()));
    const auto compare_with = [&](const char* what, const auto& differs) {
        const std::optional<Option> rival = judge.best(differs);
        if (!rival) return;
        const std::string criterion = what_decided(judge, *chosen, *rival);
        reasons.push_back(fmt::format("{}: {}", what, criterion));
        add(*rival, ". Beaten: " + criterion);
    };
    compare_with("Targets", [&](const Option& option) { return option.hit != chosen->hit; });
    compare_with("Cell", [&](const Option& option) {
        return option.hit == chosen->hit && option.stop != chosen->stop;
    });
    why.reason = reasons.empty() ? "It can reach nobody else, and from no other cell"
                                 : fmt::to_string(fmt::join(reasons, ". "));
}

} // namespace rollscope::sxs
