#include "engine/games/sword_x_staff/content/standing.hpp"

#include "engine/games/sword_x_staff/content/levels.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

// The first in the content, where ranks rise. So a level that is a cap has the rank that ends
// there.
std::optional<RankEntry> usual_rank(int level, const Value& content) {
    for (const Member& member : content[RankEntry::collection].members())
        if (auto rank = entry_of<RankEntry>(content, member.key);
            rank.level_cap && rank.has_level(level))
            return rank;
    return {};
}

// A key whose value was refused is there with a null, and is left so.
void fill_in_fighter(Value& fighter, const Value& content) {
    const auto lacks = [&](std::string_view key) {
        return !std::ranges::contains(fighter.members(), key, &Member::key);
    };
    const auto give = [&](std::string_view key, Value value, std::string_view from) {
        fighter.set(key, std::move(value.from(fighter[from].origin())));
    };
    if (lacks(Character::level_key) && fighter[Character::rank_key].is_text())
        if (const auto rank = entry_of<RankEntry>(content, fighter[Character::rank_key].text());
            rank.level_cap)
            give(Character::level_key, rank.last_level(), Character::rank_key);

    if (!fighter[Character::level_key].is_number()) return;
    const int level = fighter[Character::level_key].small_integer();
    if (lacks(Character::rank_key))
        if (const auto rank = usual_rank(level, content))
            give(Character::rank_key, rank->key, Character::level_key);
    if (lacks(Character::skill_level_key))
        give(Character::skill_level_key, level, Character::level_key);
}

std::string levels_of(const RankEntry& rank) {
    if (rank.is_past_the_levels())
        return fmt::format("lies past level {0}, and takes only level = {0}", highest_level);
    if (rank.first_level() == rank.last_level())
        return fmt::format("has only level {}", rank.last_level());
    return fmt::format("has levels {} to {}", rank.first_level(), rank.last_level());
}

} // namespace

void fill_in_standing(Value& scenario, const Value& content) {
    if (!scenario["fighters"].is_list()) return;
    for (Value& fighter : scenario.slot("fighters").as_list()) fill_in_fighter(fighter, content);
}

Problems standing_breaches(const Value& fighter, const Value& content) {
    const Value& level = fighter[Character::level_key];
    const Value& key = fighter[Character::rank_key];
    if (level.is_null() || key.is_null()) return {};
    const auto rank = entry_of<RankEntry>(content, key.text());
    if (rank.has_level(level.small_integer())) return {};

    std::string what = fmt::format("level {} cannot have the rank {}, which {}",
                                   level.small_integer(), rank.name, levels_of(rank));
    if (const auto usual = usual_rank(level.small_integer(), content))
        what +=
            fmt::format(R"(; write rank = "{}", or give only one of level and rank)", usual->key);
    return {{level.origin(), std::move(what)}};
}

// There is no default: another character's would give other odds.
void require_standing(const Character& character, Problems& problems) {
    if (character.rank && character.skill_level) return;
    problems.emplace_back(
        character.origin,
        character.level
            ? fmt::format("{} has no rank, and none in the content has level {}; give rank",
                          character.name, *character.level)
            : fmt::format("{} has no level, which sets {}; give the character's own, from 1 to "
                          "{}, as in level = 127",
                          character.name,
                          character.rank ? "the flat parts of its Techniques and Charms"
                                         : "its rank and what its ratings are divided by",
                          highest_level));
}

Standing standing_of(const Character& character, const Value& content) {
    const auto rank = entry_of<RankEntry>(content, *character.rank);
    const int level = character.level.value_or(rank.last_level());
    const bool goes_without_saying = !rank.level_cap || level == rank.last_level();
    return {rank.bases_at(level),
            goes_without_saying ? rank.name : fmt::format("{} (level {})", rank.name, level)};
}

} // namespace rollscope::sxs
