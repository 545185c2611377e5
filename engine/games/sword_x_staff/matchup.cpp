#include "engine/games/sword_x_staff/matchup.hpp"

#include "engine/games/sword_x_staff/rules/turns.hpp"
#include "engine/sim/matchup_of.hpp"

namespace rollscope::sxs {
namespace {

struct Duel : RulesOf<Setup, State, Fight> {
    static Scene scene(const Setup& setup, const State& state) { return scene_of(setup, state); }

    static void each_fighter(const Setup& setup, const State& state, const auto& visit) {
        for (const FighterId id : duellists) visit(setup.ref(id), state[id].hp, state[id].max_hp);
    }
};

} // namespace

Checked<std::shared_ptr<const Matchup>> make_duel(const Value& scenario) {
    return prepare(scenario).transform([](Setup&& setup) -> std::shared_ptr<const Matchup> {
        return std::make_shared<MatchupOf<Duel>>(std::move(setup));
    });
}

} // namespace rollscope::sxs
