#include "engine/games/dq9/parts.hpp"
#include "engine/games/dq9/rules/rounds.hpp"
#include "engine/sim/matchup_of.hpp"

namespace rollscope::dq9 {
namespace {

struct Rules : RulesOf<Setup, State, Fight> {
    static Scene scene(const Setup& setup, const State& state) { return scene_of({setup, state}); }

    static void each_fighter(const Setup& /*setup*/, const State& state, const auto& visit) {
        for (std::size_t i = 0; i < state.count; ++i)
            if (const FighterState& fighter = state.fighters[i]; fighter.presence != Presence::gone)
                visit(FighterRef{static_cast<FighterId>(i), fighter.side}, fighter.hp,
                      fighter.max_hp());
    }
};

} // namespace

std::shared_ptr<const Matchup> make_matchup(Setup setup) {
    return std::make_shared<MatchupOf<Rules>>(std::move(setup));
}

} // namespace rollscope::dq9
