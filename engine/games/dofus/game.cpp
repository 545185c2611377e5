#include "engine/games/dofus/game.hpp"

#include "engine/games/dofus/parts.hpp"
#include "engine/games/dofus/rulebook.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {
namespace {

// A fighter of no class may have any spell.
std::optional<std::string> objection(const Candidate& candidate) {
    const Value& spell = candidate.content[candidate.collection][candidate.key];
    const Value& classes = candidate.content["classes"];
    const std::string& own = candidate.fighter["class"].text();
    const std::string& needed = spell["class"].text();
    if (needed.empty() || needed == own || classes[own]["any_spell"].flag()) return std::nullopt;
    return fmt::format("{} is a spell of the class {}, not of {}", spell["name"].text(),
                       classes[needed]["name"].text(), classes[own]["name"].text());
}

std::optional<Card> card(const Candidate& candidate) {
    if (candidate.collection != "spells") return std::nullopt;
    std::vector<Effect> effects;
    Problems reported_later;
    const Spell spell = read_spell(candidate, {}, effects, reported_later);
    return cards_of(spell, effects, candidate.content["spells"][candidate.key]).front();
}

} // namespace

const Game& game() {
    static const Game described{
        .key = "dofus",
        .name = "Dofus",
        .outcomes = {Outcome::left, Outcome::right, Outcome::draw, Outcome::unfinished},
        .schema = schema(),
        .rolled_rules = rule::rolled,
        .other_rules = rule::others,
        .formulas = formulas(),
        .prepare = [](const Value& scenario) { return prepare(scenario).transform(make_matchup); },
        .objection = objection,
        .card = card,
        .own_counters = {Counter::experience}};
    return described;
}

} // namespace rollscope::dofus
