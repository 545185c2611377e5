#include "engine/games/dofus/parts.hpp"
#include "engine/games/dofus/rules/turns.hpp"
#include "engine/sim/matchup_of.hpp"

namespace rollscope::dofus {
namespace {

struct Rules : RulesOf<Setup, State, Fight> {
    static Scene scene(const Setup& setup, const State& state) { return scene_of(setup, state); }

    static void each_fighter(const Setup& setup, const State& state, const auto& visit) {
        for (const Fighter& fighter : setup.header.fighters)
            visit(FighterRef{fighter.id, fighter.side}, state[fighter.id].hp, fighter.max_hp);
    }
};

} // namespace

std::shared_ptr<const Matchup> make_matchup(Setup setup) {
    return std::make_shared<MatchupOf<Rules>>(std::move(setup));
}

} // namespace rollscope::dofus
