// The names that a goal or a measure can use in one fight, and what is counted for each.
#pragma once

#include "engine/analysis/measure.hpp"
#include "engine/schema/condition.hpp"
#include "engine/sim/game.hpp"

namespace rollscope {

// The id of a Variable.
enum class GoalTerm : std::uint8_t {
    winner,
    rounds,
    actions,
    winner_hp_share,
    margin, // the last that a Result gives; the others are counted during the fight
    hp,
    hp_share,
    max_hp,
    kills,
    falls,
    own_count, // one of the game's counters
    casts,
    landed,
    rolls,
    successes,
    damage,
    healing,
    removed,
    drops,
    uptime,
    turns_with,
    turns
};

// Of a share that is one count divided by another: the part, then the whole.
std::optional<std::array<Variable, 2>> ratio_of(const Variable& variable);

// What an argument named: a skill, a status, a rule or an item, with its namesakes.
struct NamedSubject {
    std::vector<std::string> keys;
    std::string name;

    bool operator==(const NamedSubject&) const = default;
};

// It must not outlive the matchup. A Variable means something only to the one that parsed it.
class GoalTerms {
public:
    // With `any_subject`, a skill, a status or an item need not be in the fight.
    GoalTerms(const Game& game, const Matchup& matchup, bool any_subject);
    GoalTerms(const GoalTerms&) = delete;
    GoalTerms& operator=(const GoalTerms&) = delete;

    std::span<const Term> vocabulary() const { return terms_; }
    GoalCounter counter_for(const Variable& variable) const;
    Measure measure_of(const Variable& variable, std::string_view written) const;

private:
    const Header* header_;
    std::vector<NamedSubject> named_; // parsing adds to it
    std::vector<Term> terms_;
};

// For a picker: the measures of this fight that are likely to be wanted, the margin first.
std::vector<Measure> measures_offered(const Game& game, const Matchup& matchup);

} // namespace rollscope
