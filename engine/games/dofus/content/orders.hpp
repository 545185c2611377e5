// A fighter's priorities and script, as it follows them.
#pragma once

#include "engine/games/dofus/content/spells.hpp"
#include "engine/schema/condition.hpp"

namespace rollscope::dofus {

enum class PriorityKind : std::uint8_t {
    cast,
    strike,
    approach,
    retreat,
    default_behaviour,
    end_turn
};
constexpr auto names_of(PriorityKind) {
    return names("cast", "strike", "approach", "retreat", "default", "end-turn");
}

constexpr bool is_cast(PriorityKind kind) {
    return is_one_of(kind, PriorityKind::cast, PriorityKind::strike);
}

// The conditions of the others take the nearest enemy for their target.
constexpr bool has_target(PriorityKind kind) {
    return is_cast(kind) || kind == PriorityKind::approach;
}

// Who may be the target, and who is tried first.
enum class TargetChoice : std::uint8_t {
    nearest_enemy,
    weakest_enemy,
    strongest_enemy,
    self,
    weakest_ally,
    nearest_ally
};
constexpr auto names_of(TargetChoice) {
    return names("nearest-enemy", "weakest-enemy", "strongest-enemy", "self", "weakest-ally",
                 "nearest-ally");
}

// What a condition can measure, beside what it can in every game. `has` names a SpellId.
enum class OrderMeasure : std::uint8_t { ap, ap_share, mp, mp_share, has, distance, casts };

struct Priority {
    PriorityKind kind{};
    Slot slot = 0; // of a cast
    TargetChoice on{};
    bool may_walk = true;
    Condition when;
};

enum class ScriptKind : std::uint8_t { cast, strike, walk };
constexpr auto names_of(ScriptKind) { return names("cast", "strike", "walk"); }

struct ScriptLine {
    int turn = 1;
    ScriptKind kind{};
    Slot slot = 0; // of a cast
    // It has one of these at most. With neither, it is aimed at the fighter itself.
    std::optional<FighterId> target;
    std::optional<Cell> cell;
};

} // namespace rollscope::dofus
