#include "engine/games/dq9/game.hpp"

#include "engine/games/dq9/parts.hpp"
#include "engine/games/dq9/rulebook.hpp"

namespace rollscope::dq9 {
namespace {

std::optional<Card> card(const Candidate& candidate) {
    const Value& entry = candidate.content[candidate.collection][candidate.key];
    if (candidate.collection == "gear") return gear_card(entry, candidate.key);
    if (candidate.collection != "skills" && candidate.collection != "items") return std::nullopt;
    return card_of(read_skill(candidate.content, candidate.collection, candidate.key, party_side,
                              [](const std::string&) { return BuildId{}; }),
                   entry);
}

} // namespace

const Game& game() {
    static const Game described{
        .key = "dq9",
        .name = "Dragon Quest IX",
        .outcomes = {Outcome::left, Outcome::right, Outcome::draw, Outcome::fled,
                     Outcome::unfinished},
        .schema = schema(),
        .rolled_rules = rule::rolled,
        .other_rules = rule::others,
        .formulas = formulas(),
        .prepare = [](const Value& scenario) { return prepare(scenario).transform(make_matchup); },
        .objection = objection,
        .breaches = breaches,
        .fill_in = fill_in,
        .card = card,
        .own_counters = {Counter::theft, Counter::experience}};
    return described;
}

} // namespace rollscope::dq9
