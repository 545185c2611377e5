#include "engine/games/dofus/game.hpp"

#include "engine/games/dofus/parts.hpp"
#include "engine/games/dofus/rulebook.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {
namespace {

// A fighter of no class may have any spell, and any weapon at any level.
std::optional<std::string> objection(const Candidate& candidate) {
    const Value& entry = candidate.content[candidate.collection][candidate.key];
    const Value& classes = candidate.content["classes"];
    const std::string& own = candidate.fighter["class"].text();
    if (classes[own]["any_spell"].flag()) return std::nullopt;
    if (const std::string& needed = entry["class"].text(); !needed.empty() && needed != own)
        return fmt::format("{} is a spell of the class {}, not of {}", entry["name"].text(),
                           classes[needed]["name"].text(), classes[own]["name"].text());
    if (const auto level = candidate.fighter["level"].integer();
        candidate.collection == "weapons" && level < entry["level"].integer())
        return fmt::format("{} cannot be wielded at level {}; write level = {} or more, or "
                           "another weapon",
                           entry["name"].text(), level, entry["level"].integer());
    return std::nullopt;
}

// The loader asks `objection` only of lists, and the weapon is not in one.
Problems breaches(const Value& fighter, const Value& content) {
    const Value& weapon = fighter["weapon"];
    auto why = objection({content, fighter, "weapons", weapon.text()});
    return why ? Problems{{weapon.origin(), std::move(*why)}} : Problems{};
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
        .breaches = breaches,
        .card = card,
        .own_counters = {Counter::experience}};
    return described;
}

} // namespace rollscope::dofus
