// Why something cannot be done, or is not worth doing.
#pragma once

#include "engine/base/types.hpp"

namespace rollscope::dofus {

enum class Obstacle : std::uint8_t {
    none,
    // The rules forbid it.
    ap,
    cooldown,
    turn_limit,
    not_floor,
    not_empty,
    line,
    range,
    target_limit,
    sight,
    mp,
    no_way,
    fallen,
    // The fighter thinks better of it.
    hurts_ally,
    helps_enemy,
    tackle,
    ap_kept_for_attack,
    no_need,
    condition,
    nobody,
    already_there
};
constexpr auto names_of(Obstacle) {
    return names("", "too few AP", "on cooldown", "cast as often as a turn allows",
                 "the cell is not floor", "the cell is not empty", "not in a straight line",
                 "out of range", "cast on that target as often as a turn allows",
                 "no line of sight", "too few MP", "no way leads there", "the target has fallen",
                 "it would hit an ally", "it would help an enemy",
                 "a tackle would probably stop the walk", "it would leave too few AP to attack",
                 "no need", "the condition does not hold", "nobody is such a target",
                 "already there");
}

} // namespace rollscope::dofus
