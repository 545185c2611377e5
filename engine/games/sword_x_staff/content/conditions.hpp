// What content can ask about the fight: to hold something back, or to make it grow.
#pragma once

#include "engine/games/sword_x_staff/content/terms.hpp"
#include "engine/schema/binding.hpp"

namespace rollscope::sxs {

// Those up to `adult` are of a fighter, and the rest of the event at hand. Yes is 1 and no is 0.
// clang-format off
enum class Quantity : std::uint8_t {
    hp, hp_missing, stacks, buffs, debuff_kinds, foes_near, ground_near, summons, turn, own_turn,
    distance, summon, fantomon, adult,
    technique, counter, tick, damaging, support, airborne, forced, amount, hit_size,
};
constexpr auto names_of(Quantity) {
    return names(
        "hp", "hp-missing", "stacks", "buffs", "debuff-kinds", "foes-near", "ground-near",
        "summons", "turn", "own-turn", "distance", "summon", "fantomon", "adult",
        "technique", "counter", "tick", "damaging", "support", "airborne", "forced", "amount",
        "hit-size");
}
// clang-format on

constexpr bool names_statuses(Quantity quantity) {
    return is_one_of(quantity, Quantity::stacks, Quantity::ground_near, Quantity::tick);
}

struct ReadingTerms {
    Quantity quantity = Quantity::hp;
    Whom of = Whom::self;
    int within = 1; // cells, for what is near
};

struct WrittenReading : ReadingTerms {
    std::vector<std::string> statuses;
    Origin origin;
};

struct Reading : ReadingTerms {
    std::vector<NamedFamily> statuses;
};

// With none given, it asks for 1 or more.
struct Bounds {
    std::optional<double> over;
    std::optional<double> under;
    std::optional<int> at_least;
    std::optional<int> at_most;

    bool admit(double value) const {
        if (!over && !under && !at_least && !at_most) return value >= 1;
        return (!over || value > *over) && (!under || value < *under) &&
               (!at_least || value >= *at_least) && (!at_most || value <= *at_most);
    }
};

struct WrittenCondition : WrittenReading, Bounds {
    static const Fields<WrittenCondition>& fields();
};

struct Condition : Reading, Bounds {};

using Conditions = std::vector<Condition>; // all must hold

// In binary, 30% falls just short of two steps of 15%.
constexpr int whole_steps(double value, double step) {
    constexpr double slack = 1e-9;
    constexpr double most = 1e9;
    return static_cast<int>(std::min(most, value / step + slack));
}

// `by` for each whole `step`, past the first `skip` and up to `most` of them.
struct StepTerms {
    double step = 1;
    int skip = 0;
    int most = 99;
    double by = 1;

    double worth_of(double value) const {
        return by * std::clamp(whole_steps(value, step) - skip, 0, most);
    }
};

struct WrittenCount : WrittenReading, StepTerms {
    static const Fields<WrittenCount>& fields();
};

struct Count : Reading, StepTerms {};

} // namespace rollscope::sxs
