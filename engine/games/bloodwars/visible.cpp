// How the state shows on stage.
#include "engine/games/bloodwars/setup.hpp"

namespace rollscope::bloodwars {

Resource shown_attacks(const Setup& setup, const State& state, FighterId id) {
    return {"Attacks", state[id].attacks_left, setup[id].attacks};
}

FighterScene shown(const Setup& setup, const State& state, FighterId id) {
    FighterScene scene = state[id].scene();
    scene.stats = setup[id].shown_stats;
    scene.resources = {shown_attacks(setup, state, id)};
    return scene;
}

} // namespace rollscope::bloodwars
