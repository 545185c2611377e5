#include "engine/games/sword_x_staff/game.hpp"

#include "engine/games/sword_x_staff/content/cards.hpp"
#include "engine/games/sword_x_staff/content/loadout.hpp"
#include "engine/games/sword_x_staff/content/schema.hpp"
#include "engine/games/sword_x_staff/formulas/calc.hpp"
#include "engine/games/sword_x_staff/matchup.hpp"
#include "engine/games/sword_x_staff/rulebook.hpp"

namespace rollscope::sxs {
namespace {

std::optional<Card> card(const Candidate& candidate) {
    if (candidate.collection != "techniques" && candidate.collection != "charms") return {};
    if (candidate.fighter["skill_level"].is_null()) return {};
    std::vector<Card> cards = cards_of(candidate, std::nullopt);
    if (cards.empty()) return {};
    return std::move(cards.front());
}

} // namespace

const Game& game() {
    static const Game duel{
        .key = "sword-x-staff",
        .name = "Sword x Staff",
        .outcomes = {Outcome::left, Outcome::right, Outcome::draw, Outcome::unfinished},
        .schema = schema(),
        .rolled_rules = rule::rolled,
        .other_rules = rule::others,
        .formulas = formulas(),
        .prepare = make_duel,
        .objection = objection,
        .card = card};
    return duel;
}

} // namespace rollscope::sxs
