#include "engine/games/sword_x_staff/state.hpp"

namespace rollscope::sxs {
namespace {

int first_ready_turn(const CastingTerms& casting, const Sheet& sheet) {
    const int head_start = static_cast<int>(std::max(0.0, sheet[Stat::head_start]));
    return casting.zero_initial_cooldown ? 0 : std::max(1, casting.cooldown + 1 - head_start);
}

} // namespace

FighterState entering(const Build& build) {
    const auto hp = static_cast<Hp>(build.opening[Stat::hp]);
    FighterState state{{.hp = hp, .max_hp = hp},
                       {.gauge = build.fantomon.gauge_start, .life = build.companion.life},
                       &build};
    state.kind = build.kind;
    state.sheet = CurrentSheet{build.opening};
    for (std::size_t slot = 0; slot < build.techniques.size(); ++slot)
        state.ready_at[slot] = first_ready_turn(build.techniques[slot], build.opening);
    state.summary_cache.refill(state);
    return state;
}

} // namespace rollscope::sxs
