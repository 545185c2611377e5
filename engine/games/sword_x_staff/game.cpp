#include "engine/games/sword_x_staff/game.hpp"

#include "engine/games/sword_x_staff/content/standing.hpp"
#include "engine/games/sword_x_staff/grid_rulebook.hpp"
#include "engine/games/sword_x_staff/parts.hpp"
#include "engine/games/sword_x_staff/rulebook.hpp"
#include "engine/sim/matchup_of.hpp"

namespace rollscope::sxs {
namespace {

constexpr auto unrolled_rules = [] {
    std::array<Rule, rule::others.size() + rule::of_the_grid.size()> all{};
    std::ranges::copy(rule::of_the_grid, std::ranges::copy(rule::others, all.begin()).out);
    return all;
}();

} // namespace

const Game& game() {
    static const Game described{
        .key = "sword-x-staff",
        .name = "Sword x Staff",
        .outcomes = {Outcome::left, Outcome::right, Outcome::draw, Outcome::unfinished},
        .schema = schema(),
        .rolled_rules = rule::rolled,
        .other_rules = unrolled_rules,
        .formulas = formulas(),
        .prepare = [](const Value& scenario) { return make_matchup(prepare(Battle{scenario})); },
        .objection = objection,
        .breaches = standing_breaches,
        .fill_in = fill_in_standing,
        .card = card_for};
    return described;
}

} // namespace rollscope::sxs
