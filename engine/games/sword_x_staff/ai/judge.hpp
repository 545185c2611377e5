// Which of two options is better, by the Technique's priorities and then by what all share.
#pragma once

#include "engine/games/sword_x_staff/ai/search.hpp"

namespace rollscope::sxs {

// Those after the Technique's own, in the order in which they are tried.
enum class TieBreak : std::uint8_t {
    safest,
    safest_in_all,
    shortest_walk,
    lowest_hp,
    nearest_aim,
    aim_on_unit,
    nearest_taunter,
    shorter_walk,
    own_cell_order,
    own_aim_order,
};
constexpr std::size_t tie_break_count = index(TieBreak::own_aim_order) + 1;

// The higher, the better.
struct Score {
    // A byte for whether it hits someone whom it does not fear, then one for each priority.
    std::uint64_t targets = 0;
    std::array<int, tie_break_count> ties{};

    auto operator<=>(const Score&) const = default;
};

class Judge {
public:
    // `keeps_distance` prefers the safest cell to the shortest walk.
    Judge(const Setup& setup, const State& state, const FighterState& caster,
          const Targeting& targeting, const Search& search, bool keeps_distance);

    // The best of those that `allowed` accepts.
    std::optional<Option> best(const auto& allowed) const {
        std::optional<Option> leader;
        Score lead;
        const auto horizon = [&](UnitSet at_most) {
            const std::uint64_t targets = targets_score(at_most);
            if (leader && targets < lead.targets) return -1;
            const bool may_walk_on = !leader || targets > lead.targets || keeps_distance_;
            return may_walk_on ? longest_reach : search_.stops()[leader->stop].steps;
        };
        search_.for_each(horizon, [&](const Option& option) {
            if (!allowed(option)) return;
            if (const Score score = score_of(option); !leader || score > lead) {
                leader = option;
                lead = score;
            }
        });
        return leader;
    }

    Score score_of(const Option& option) const;
    const Search& search() const { return search_; }
    const Targeting& targeting() const { return targeting_; }

private:
    // It never falls when a unit is added, which lets a search pass over aims.
    std::uint64_t targets_score(UnitSet hit) const;

    const Setup& setup_;
    const State& state_;
    const FighterState& caster_;
    const Targeting& targeting_;
    const Search& search_;
    bool keeps_distance_;
    UnitSet unfeared_;
    UnitSet decoys_;
    UnitSet marked_;
    FixedList<std::uint8_t, limit::fighters> hp_ranks_; // by unit; equal shares have one rank
    FixedList<std::pair<int, int>, 2 * longest_reach*(longest_reach + 1) + 1> safeties_; // by stop
};

// explanation.cpp
std::string plan_in_words(const Setup& setup, const State& state, const FighterState& caster,
                          const Plan& plan);
void explain_untargeted(const State& state, const FighterState& caster, event::Decision& why);
void explain_choice(const Setup& setup, const State& state, const FighterState& caster,
                    const Judge& judge, const std::optional<Option>& chosen, event::Decision& why);

} // namespace rollscope::sxs
