// The builds of monsters, with their patterns.
#include "engine/games/dq9/content/builds.hpp"

#include <fmt/format.h>

namespace rollscope::dq9 {
namespace {

// For the rules that are one of the game's tables of weights.
std::vector<double> table_of(PatternRule rule) {
    switch (rule) {
    case PatternRule::even: return {43, 42, 43, 43, 42, 43};
    case PatternRule::falling: return {68, 58, 48, 38, 27, 17};
    case PatternRule::steep: return {210, 29, 10, 4, 2, 1};
    case PatternRule::split: return {70, 70, 70, 16, 15, 15};
    case PatternRule::weights:
    case PatternRule::in_order:
    case PatternRule::pairs: break;
    }
    return {};
}

} // namespace

void BuildMaker::check_move(const WrittenMove& move, std::size_t moves, std::size_t lists) {
    if (move.skill.has_value() == move.list.has_value() ||
        std::cmp_greater(move.list.value_or(0), lists))
        problems_.emplace_back(
            move.origin, fmt::format("a move has either a skill or a list from 1 to {}", lists));
    for (const Written<int>& other : move.otherwise)
        if (std::cmp_greater(*other, moves))
            problems_.emplace_back(
                other.origin,
                fmt::format("otherwise names moves of the same list, from 1 to {}", moves));
}

Pattern BuildMaker::pattern_of(Build& build, Owner owner, const MonsterEntry& entry,
                               const WrittenPattern& written) {
    Pattern pattern{.rule = written.rule, .name = written.name, .weights = table_of(written.rule)};
    const bool has_table = !pattern.weights.empty();
    if (has_table && written.moves->size() != pattern.weights.size())
        problems_.emplace_back(written.moves.origin,
                               fmt::format("the rule \"{}\" needs {} moves, not {}",
                                           name_of(pattern.rule), pattern.weights.size(),
                                           written.moves->size()));
    for (const WrittenMove& given : *written.moves) {
        check_move(given, written.moves->size(), entry.lists.size());
        if (!has_table) pattern.weights.push_back(pattern.weighted() ? given.weight : 1);
        PatternMove move{.once_a_round = given.once_a_round, .must_hurt = given.must_hurt};
        for (const Written<int>& other : given.otherwise)
            move.otherwise.push_back(static_cast<std::uint8_t>(*other - 1));
        if (given.skill)
            move.slot = learn(build, owner, *given.skill, {.free = entry.endless_mp});
        else if (given.list)
            move.next_list = static_cast<std::uint8_t>(*given.list - 1);
        pattern.moves.push_back(std::move(move));
    }
    return pattern;
}

void BuildMaker::fill_monster(Build& build, Owner owner, const std::string& key) {
    const auto entry = entry_of<MonsterEntry>(content_, key);
    begin_build(build, monster_side, entry.level, entry, entry.look);
    static_cast<MonsterTraits&>(build) = static_cast<const MonsterTraits&>(entry);
    build.key = key;
    build.sheet = entry.stats;
    build.sheet[Stat::hp] = std::max(1, build.sheet[Stat::hp]);
    build.family = entry.family;
    build.metal = entry.metal;
    if (build.metal) build.hazards.items.fill(0);
    add_defences(build, entry.defences);
    learn(build, owner, entry.attack);
    for (const WrittenPattern& list : entry.lists)
        build.patterns.push_back(pattern_of(build, owner, entry, list));
    open_passives(build, owner);
    build.kin = kind_of(key);
}

const Build* BuildMaker::kind_of(const std::string& key) {
    if (const auto found = std::ranges::find(setup_.kinds, key, &Build::key);
        found != setup_.kinds.end())
        return &*found;
    if (setup_.kinds.size() == most_kinds) {
        problems_.emplace_back(
            entry_of<MonsterEntry>(content_, key).origin,
            fmt::format("the battle is over the limit of {} kinds of monster", most_kinds));
        return nullptr;
    }
    Build& kind = setup_.kinds.emplace_back();
    fill_monster(kind, std::nullopt, key);
    return &kind;
}

const Build& BuildMaker::make_monster(const WrittenCombatant& written) {
    Build& build = setup_.starters.emplace_back();
    fill_monster(build, setup_.opening.roster.next_id(), written.monster);
    type_over(build, written);
    build.hp_given = written.hp || written.stats.values[index(Stat::hp)];
    return build;
}

} // namespace rollscope::dq9
