// What fighters decide by: monsters' patterns, and the party's tactics and orders.
#pragma once

#include "engine/games/dq9/content/skill.hpp"
#include "engine/schema/condition.hpp"

namespace rollscope::dq9 {

constexpr std::size_t most_patterns = 8; // of a monster
constexpr std::size_t most_moves = 12;   // in one pattern
constexpr std::size_t most_actions = 4;  // of a monster in a round

enum class PatternRule : std::uint8_t { weights, even, falling, steep, split, in_order, pairs };
constexpr auto names_of(PatternRule) {
    return names("weights", "even", "falling", "steep", "split", "in-order", "pairs");
}

// One slot of a pattern.
struct PatternMove {
    Slot slot = 0;
    std::optional<std::uint8_t> next_list; // it changes list instead, and chooses again
    bool once_a_round = false;
    bool must_hurt = false;              // it is unusable against a defence that stops a blow
    bool choosy = true;                  // something may make it unusable, or wasted on a target
    std::vector<std::uint8_t> otherwise; // the moves that are tried first if it is unusable
};

// One of a monster's lists of moves.
struct Pattern {
    PatternRule rule{};
    std::string name; // may be empty
    std::vector<PatternMove> moves;
    std::vector<double> weights;
    double total_weight = 0;

    bool weighted() const { return !is_one_of(rule, PatternRule::in_order, PatternRule::pairs); }
};

// When a monster settles its actions: all as the round starts, or each as it acts.
enum class Timing : std::uint8_t { early, late };
constexpr auto names_of(Timing) { return names("early", "late"); }

enum class Tactic : std::uint8_t {
    follow_orders,
    show_no_mercy,
    fight_wisely,
    mix_it_up,
    focus_on_healing,
    dont_use_mp
};
constexpr auto names_of(Tactic) {
    return names("follow-orders", "show-no-mercy", "fight-wisely", "mix-it-up", "focus-on-healing",
                 "dont-use-mp");
}

enum class OrderKind : std::uint8_t { attack, skill, item, defend, flee, coup, tactic };
constexpr auto names_of(OrderKind) {
    return names("attack", "skill", "item", "defend", "flee", "coup", "tactic");
}

// In which order to think of the foes, the allies or the fallen that a skill can be aimed at.
enum class TargetOrder : std::uint8_t { weakest, strongest, first, last, self };
constexpr auto names_of(TargetOrder) {
    return names("weakest", "strongest", "first", "last", "self");
}

// What a condition can measure, beside what every game's can.
enum class OrderMeasure : std::uint8_t { mp, mp_share, has, tier, tension, is, fallen, glowing };

struct Order {
    OrderKind kind{};
    Slot slot = 0;
    TargetOrder pick{};
    std::optional<FighterId> who; // the member itself, if it picks `self`
    std::string co_op;            // the key of the one that it wishes for, if any
    Condition when;
};

} // namespace rollscope::dq9
