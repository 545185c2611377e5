#include "engine/games/dofus/game.hpp"

#include "engine/games/dofus/parts.hpp"
#include "engine/games/dofus/rulebook.hpp"
#include "engine/sim/matchup_of.hpp"

namespace rollscope::dofus {
namespace {

std::optional<Card> spell_card(const Candidate& candidate) {
    if (candidate.collection != SpellEntry::collection) return std::nullopt;
    Spellbook book;
    Problems reported_later;
    const SpellId spell = book.add_spell(candidate.content, candidate.key, reported_later);
    return cards_of(book[spell], book).front();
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
        .counters = rule::counters,
        .removable = rule::removable,
        .formulas = formulas(),
        .prepare =
            [](const Value& scenario) { return make_matchup(prepare(WrittenFight{scenario})); },
        .objection = objection,
        .breaches = breaches,
        .card = spell_card};
    return described;
}

} // namespace rollscope::dofus
