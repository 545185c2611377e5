#include "engine/analysis/audit/roll_faults.hpp"

#include "engine/analysis/audit/printed.hpp"
#include "engine/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace rollscope {
namespace {

using RollFault = std::optional<Contradiction>;

Contradiction blame(const event::Roll& roll, ContradictionKind kind, std::string_view what) {
    return {0, kind, fmt::format("The roll {} {}", in_quotes(roll.rule), what)};
}

// A draw may have been rounded or cut to two decimals or more, and a chance to three or more.
bool draw_allows(double draw, double chance, bool success) {
    constexpr double noise = 1e-9;
    constexpr double float_noise = 1e-7;
    const double place = std::min(last_place_of(draw), 0.01);
    const double chance_place = last_place_of(chance);
    const double doubt = chance_place < 0.01 ? chance_place / 2 : 0;
    return success ? draw - std::max(place / 2, float_noise) < chance + doubt
                   : draw + std::max(place, float_noise) - noise > chance - doubt;
}

RollFault fault_in_chance(const event::Roll& roll) {
    const bool success = roll.succeeded();
    const auto says = [&] {
        return fmt::format("{} at a chance of {}", success ? "succeeds" : "fails",
                           as_logged(roll.chance.value));
    };
    if (!roll.in_doubt()) {
        if (success == roll.chance.certain()) return std::nullopt;
        return blame(roll, ContradictionKind::outcome,
                     says() + (success ? ", which never succeeds" : ", which always succeeds"));
    }
    if (!roll.draw || draw_allows(*roll.draw, roll.chance.value, success)) return std::nullopt;
    return blame(roll, ContradictionKind::outcome,
                 fmt::format("{}, but its draw of {} is {} that, so it would {}", says(),
                             as_logged(*roll.draw), success ? "over" : "under",
                             success ? "fail" : "succeed"));
}

RollFault fault_in_range(const event::Roll& roll) {
    const auto slack = [&](double end) {
        const double coarser = std::max(last_place_of(end), last_place_of(roll.outcome));
        const double finer = std::min(last_place_of(end), last_place_of(roll.outcome));
        if (roll.whole || finer == 1) return 0.0;
        return std::min(coarser, 0.01) / 2 + std::abs(end) * 1e-7;
    };
    const bool outside =
        roll.outcome < roll.low - slack(roll.low) || roll.outcome > roll.high + slack(roll.high);
    if (!outside && (!roll.whole || roll.outcome == std::trunc(roll.outcome))) return std::nullopt;
    return blame(roll, ContradictionKind::range,
                 fmt::format("gives {}, but its range is {}{} to {}", as_logged(roll.outcome),
                             outside ? "" : "the whole numbers from ", as_logged(roll.low),
                             as_logged(roll.high)));
}

// The reader sees to it that the outcome is one of the choices.
RollFault fault_in_pick(const event::Roll& roll) {
    const Choice& picked = roll.choices[static_cast<std::size_t>(roll.outcome)];
    if (picked.weight > 0) return std::nullopt;
    return blame(roll, ContradictionKind::outcome,
                 fmt::format("picks {}, but a choice of weight {} is never picked",
                             in_quotes(picked.label), as_logged(picked.weight)));
}

} // namespace

std::optional<Contradiction> fault_in_roll(const event::Roll& roll) {
    if (roll.draw && (*roll.draw < 0 || *roll.draw > 1))
        return blame(roll, ContradictionKind::range,
                     fmt::format("draws {}, but a draw is from 0 to 1", as_logged(*roll.draw)));
    if (roll.forced) return std::nullopt;
    switch (roll.kind) {
    case RollKind::chance: return fault_in_chance(roll);
    case RollKind::range: return fault_in_range(roll);
    case RollKind::pick: break;
    }
    return fault_in_pick(roll);
}

} // namespace rollscope
