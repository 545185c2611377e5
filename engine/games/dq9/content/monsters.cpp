// The builds of monsters, with their patterns.
#include "engine/games/dq9/content/bestiary.hpp"
#include "engine/games/dq9/content/builds.hpp"
#include "engine/games/dq9/rulebook.hpp"
#include "engine/sim/rewards.hpp"

#include <fmt/format.h>

namespace rollscope::dq9 {
namespace {

std::string look_of(const MonsterEntry& monster) {
    if (!monster.look.empty()) return monster.look;
    return fmt::format("dq9-{}-family", monster.family.empty() ? "unknown" : monster.family);
}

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

bool alike(const MonsterChanges& one, const MonsterChanges& another) {
    const auto level_of = [](const MonsterChanges& changes) {
        return changes.boss_level.transform([](const Written<int>& level) { return *level; });
    };
    const auto skill_and_weight = [](const WrittenMove& move) {
        return std::pair{move.skill.value_or(EntryKey{}).value, move.weight};
    };
    return one.actions_per_round == another.actions_per_round &&
           level_of(one) == level_of(another) &&
           std::ranges::equal(one.moves, another.moves, {}, skill_and_weight, skill_and_weight);
}

bool drops_go_by_level(const MonsterEntry& entry) {
    const auto rises = [](const std::optional<Drop>& drop) { return drop && drop->top_rate; };
    return !entry.later_drops.empty() || rises(entry.common_drop) || rises(entry.rare_drop) ||
           rises(entry.third_drop);
}

void take_drops_at(int boss_level, std::vector<LaterDrops> later, MonsterTraits& traits) {
    std::ranges::stable_sort(later, {}, &LaterDrops::level);
    for (const LaterDrops& row : later) {
        if (row.level > boss_level) break;
        if (row.common) traits.common_drop = row.common;
        if (row.rare) traits.rare_drop = row.rare;
    }
    for (auto* drop : {&traits.common_drop, &traits.rare_drop, &traits.third_drop})
        if (Drop* held = *drop ? &**drop : nullptr; held && held->top_rate)
            held->rate += (*held->top_rate - held->rate) * (boss_level - 1) / (highest_level - 1);
}

} // namespace

std::vector<double> weights_in(const WrittenPattern& list) {
    std::vector<double> weights = table_of(list.rule);
    if (weights.size() == list.moves->size()) return weights;
    weights.clear();
    for (const WrittenMove& move : *list.moves)
        weights.push_back(list.rule == PatternRule::weights ? move.weight : 1);
    return weights;
}

void open_reward_accounts(Setup& setup) {
    const auto open = [&](RewardKind kind, const std::string& name) {
        return setup.open_account(reward_account(kind, name, party_side));
    };
    setup.experience_won = open(RewardKind::points, std::string{counter::experience.key});
    setup.gold_won = open(RewardKind::points, std::string{counter::gold.key});
    const auto open_all = [&](Build& build) {
        for (auto* slot : {&build.common_drop, &build.rare_drop, &build.third_drop}) {
            std::optional<Drop>& drop = *slot;
            if (!drop) continue;
            drop->dropped = open(RewardKind::drop, drop->name);
            if (slot != &build.third_drop) drop->stolen = open(RewardKind::theft, drop->name);
        }
    };
    std::ranges::for_each(setup.starters, open_all);
    std::ranges::for_each(setup.kinds, open_all);
}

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
    Pattern pattern{.rule = written.rule, .name = written.name, .weights = weights_in(written)};
    if (const std::size_t slots = table_of(written.rule).size();
        slots != 0 && written.moves->size() != slots)
        problems_.emplace_back(written.moves.origin,
                               fmt::format("the rule \"{}\" needs {} moves, not {}",
                                           name_of(pattern.rule), slots, written.moves->size()));
    for (const WrittenMove& given : *written.moves) {
        check_move(given, written.moves->size(), entry.lists.size());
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

void BuildMaker::fill_monster(Build& build, Owner owner, const MonsterEntry& entry,
                              const MonsterChanges& changes) {
    begin_build(build, monster_side, entry.level, entry, look_of(entry));
    static_cast<MonsterTraits&>(build) = static_cast<const MonsterTraits&>(entry);
    if (changes.actions_per_round) {
        build.least_actions = *changes.actions_per_round;
        build.most_actions = build.even_round_actions = std::nullopt;
        std::erase(build.unknown, Unknown::actions);
    }
    take_drops_at(changes.boss_level ? changes.boss_level->value : 1, entry.later_drops, build);
    build.key = entry.key;
    build.changed = changes.any();
    build.sheet = entry.stats;
    build.sheet[Stat::hp] = std::max(1, build.sheet[Stat::hp]);
    build.family = entry.family;
    build.metal = entry.metal;
    if (build.metal) build.hazards.items.fill(0);
    add_defences(build, entry.defences);
    learn(build, owner, entry.attack);
    const std::vector<WrittenPattern> own{{.moves = {changes.moves}}};
    for (const WrittenPattern& list : changes.moves.empty() ? entry.lists : own)
        build.patterns.push_back(pattern_of(build, owner, entry, list));
    open_passives(build, owner);
    build.backup = kind_of(entry, changes);
    const auto first = std::ranges::find(setup_.kinds, entry.key, &Build::key);
    if (first != setup_.kinds.end()) build.kin = &*first;
}

const Build* BuildMaker::kind_of(const MonsterEntry& entry, const MonsterChanges& changes) {
    for (std::size_t i = 0; i < setup_.kinds.size(); ++i)
        if (setup_.kinds[i].key == entry.key && alike(changes_of_kinds_[i], changes))
            return &setup_.kinds[i];
    if (setup_.kinds.size() == most_kinds) {
        problems_.emplace_back(
            entry.origin,
            fmt::format("the battle is over the limit of {} kinds of monster", most_kinds));
        return nullptr;
    }
    changes_of_kinds_.push_back(changes);
    Build& kind = setup_.kinds.emplace_back();
    fill_monster(kind, std::nullopt, entry, changes);
    return &kind;
}

void BuildMaker::expect_arrival(const std::string& key, const Skill& skill, const Origin& where) {
    const auto entry = entry_of<MonsterEntry>(content_, key);
    if (entry.lacks_moves()) problems_.emplace_back(where, why_it_cannot_arrive(entry, skill.name));
    kind_of(entry, {});
}

const Build& BuildMaker::make_monster(const WrittenCombatant& written) {
    const auto entry = entry_of<MonsterEntry>(content_, written.monster);
    if (entry.lacks_moves() && written.changes.moves.empty())
        problems_.emplace_back(written.origin, why_it_cannot_play(entry));
    if (const auto& level = written.changes.boss_level; level && !drops_go_by_level(entry))
        problems_.emplace_back(
            level->origin,
            fmt::format("boss_level is for a legacy boss whose drops go by it, and those of {} do "
                        "not; take the line out",
                        entry.name));
    Build& build = setup_.starters.emplace_back();
    fill_monster(build, setup_.opening.roster.next_id(), entry, written.changes);
    type_over(build, written);
    const Defences& typed = written.defences;
    if (typed.bonuses[Bonus::evasion]) std::erase(build.unknown, Unknown::evasion);
    if (typed.bonuses[Bonus::block]) std::erase(build.unknown, Unknown::block);
    build.hp_given = written.hp || written.stats.values[index(Stat::hp)];
    return build;
}

} // namespace rollscope::dq9
