#include "engine/games/dq9/game.hpp"

#include "engine/games/dq9/content/bestiary.hpp"
#include "engine/games/dq9/content/gaps.hpp"
#include "engine/games/dq9/content/gear.hpp"
#include "engine/games/dq9/content/training.hpp"
#include "engine/games/dq9/parts.hpp"
#include "engine/games/dq9/rulebook.hpp"
#include "engine/sim/matchup_of.hpp"

namespace rollscope::dq9 {
namespace {

std::optional<Card> candidate_card(const Candidate& candidate) {
    const auto& [content, fighter, collection, key, rules] = candidate;
    const auto skill_card = [&](const WrittenSkill& entry) {
        return card_of(compile_skill(entry, candidate.fighter["side"].choice<Side>()), entry);
    };
    if (collection == GearEntry::collection)
        return card_of(entry_of<GearEntry>(content, key), content);
    if (collection == TreeEntry::collection)
        return card_of_progress(entry_of<TreeEntry>(content, key), fighter, content);
    if (collection == SkillEntry::collection) return skill_card(entry_of<SkillEntry>(content, key));
    if (collection == ItemEntry::collection) return skill_card(entry_of<ItemEntry>(content, key));
    if (collection == MonsterEntry::collection)
        return card_of(entry_of<MonsterEntry>(content, key), content);
    return std::nullopt;
}

std::optional<EntryGap> gap_in(const Value& content, std::string_view collection,
                               std::string_view key) {
    if (collection == SkillEntry::collection || collection == ItemEntry::collection)
        return gap_in_skill(content, collection, key);
    if (collection == GearEntry::collection) return gap_in_gear(content, key);
    if (collection == MonsterEntry::collection) return gap_in_monster(content, key);
    if (collection == "presets") return gap_in_preset(content, key);
    return std::nullopt;
}

Value spelled_out(const Value& content, std::string_view collection, std::string_view key) {
    if (collection != MonsterEntry::collection) return {};
    return moves_spelled_out(entry_of<MonsterEntry>(content, key));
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
        .counters = counter::all,
        .formulas = formulas(),
        .prepare = [](const Value& scenario) { return make_matchup(prepare(scenario)); },
        .objection = objection,
        .breaches = breaches,
        .fill_in = fill_in,
        .card = candidate_card,
        .gap_in = gap_in,
        .spelled_out = spelled_out,
        .shortlist = shortlist};
    return described;
}

} // namespace rollscope::dq9
