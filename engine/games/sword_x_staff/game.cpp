#include "engine/games/sword_x_staff/game.hpp"

#include "engine/games/sword_x_staff/content/standing.hpp"
#include "engine/games/sword_x_staff/parts.hpp"
#include "engine/games/sword_x_staff/rulebook.hpp"
#include "engine/sim/matchup_of.hpp"

namespace rollscope::sxs {

const Game& game() {
    static const Game described{
        .key = "sword-x-staff",
        .name = "Sword x Staff",
        .outcomes = {Outcome::left, Outcome::right, Outcome::draw, Outcome::unfinished},
        .schema = schema(),
        .rolled_rules = rule::rolled,
        .other_rules = rule::others,
        .formulas = formulas(),
        .prepare = [](const Value& scenario) { return make_matchup(prepare(Battle{scenario})); },
        .objection = objection,
        .breaches = standing_breaches,
        .fill_in = fill_in_standing,
        .card = card_for};
    return described;
}

} // namespace rollscope::sxs
