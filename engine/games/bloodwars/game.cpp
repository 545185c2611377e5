#include "engine/games/bloodwars/game.hpp"

#include "engine/games/bloodwars/parts.hpp"
#include "engine/games/bloodwars/rulebook.hpp"
#include "engine/sim/matchup_of.hpp"

namespace rollscope::bloodwars {

const Game& game() {
    static const Game described{
        .key = "bloodwars",
        .name = "BloodWars",
        .outcomes = {Outcome::left, Outcome::right, Outcome::draw, Outcome::unfinished},
        .schema = schema(),
        .rolled_rules = rule::rolled,
        .other_rules = rule::others,
        .formulas = formulas(),
        .prepare = [](const Value& scenario) { return make_matchup(prepare(Ambush{scenario})); },
        .breaches = breaches};
    return described;
}

} // namespace rollscope::bloodwars
