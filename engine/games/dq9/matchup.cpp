#include "engine/core/matchup_of.hpp"
#include "engine/games/dq9/parts.hpp"
#include "engine/games/dq9/rules/rounds.hpp"

namespace rollscope::dq9 {
namespace {

struct Rules {
    using Setup = dq9::Setup;
    using State = dq9::State;

    template <class Dice, class Recorder>
    static void step(const Setup& setup, State& state, Dice& dice, Recorder& recorder) {
        Fight<Dice, Recorder> fight{setup, state, dice, recorder};
        play_action(fight);
    }

    static Scene scene(const Setup& setup, const State& state) { return scene_of({setup, state}); }

    // Of those who are still there, the fallen included.
    static double hp_share(const Setup& /*setup*/, const State& state, Side side) {
        Hp left = 0;
        Hp whole = 0;
        for (const FighterState& fighter : std::span{state.fighters}.first(state.count)) {
            if (fighter.build->side != side || fighter.presence == Presence::gone) continue;
            left += fighter.hp;
            whole += fighter.max_hp();
        }
        return whole == 0 ? 0 : static_cast<double>(left) / static_cast<double>(whole);
    }
};

} // namespace

std::shared_ptr<const Matchup> make_matchup(Setup setup) {
    return std::make_shared<MatchupOf<Rules>>(std::move(setup));
}

} // namespace rollscope::dq9
