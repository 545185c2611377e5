// Monsters and their moves as they are written.
#pragma once

#include "engine/games/dq9/content/orders.hpp"
#include "engine/games/dq9/content/written_parts.hpp"

namespace rollscope::dq9 {

struct Drop {
    std::string name;
    double rate = 0;
    std::optional<double> top_rate; // at a legacy boss's highest level
    Account dropped{};              // these two are opened with the Setup
    Account stolen{};

    static const Fields<Drop>& fields();
};

// What a legacy boss leaves from one of its levels on.
struct LaterDrops {
    int level = 1;
    std::optional<Drop> common;
    std::optional<Drop> rare;

    static const Fields<LaterDrops>& fields();
};

enum class MonsterKind : std::uint8_t { regular, story_boss, quest_boss, grotto_boss, legacy_boss };
constexpr auto names_of(MonsterKind) {
    return names("regular", "story-boss", "quest-boss", "grotto-boss", "legacy-boss");
}

// What no source gives of a monster, by the key that would hold it. The entry has a guess in its
// place, except for `lists`, which the user must give.
enum class Unknown : std::uint8_t {
    lists,
    actions,
    hazards,
    death,
    evasion,
    block,
    level,
    endless_mp
};
constexpr auto names_of(Unknown) {
    return names("lists", "actions", "hazards", "death", "evasion", "block", "level", "endless_mp");
}

// The keys that are read or written without their records.
namespace monster_key {
constexpr const char* monster = "monster";
constexpr const char* actions = "actions";
constexpr const char* actions_per_round = "actions_per_round";
constexpr const char* lists = "lists";
constexpr const char* unknown = "unknown";
constexpr const char* skill = "skill";
constexpr const char* weight = "weight";
} // namespace monster_key

constexpr int most_weight = 256; // which the weights of the game's lists add up to

struct WrittenMove {
    std::optional<EntryKey> skill;
    int weight = 1;
    std::optional<int> list; // lists and moves count from 1
    bool once_a_round = false;
    bool must_hurt = false;
    std::vector<Written<int>> otherwise;
    Origin origin;

    static const Fields<WrittenMove>& fields();
};

// What a fighter has in place of its monster's entry. Those that it calls for backup have it too.
struct MonsterChanges {
    std::vector<WrittenMove> moves;
    std::optional<int> actions_per_round;
    std::optional<Written<int>> boss_level;

    bool any() const { return !moves.empty() || actions_per_round || boss_level; }

    static const Fields<MonsterChanges>& fields();
};

struct WrittenPattern {
    PatternRule rule = PatternRule::weights;
    Written<std::vector<WrittenMove>> moves;
    std::string name;

    static const Fields<WrittenPattern>& fields();
};

// What the rules take from a monster's entry just as it is written.
struct MonsterTraits {
    int experience = 0;
    int gold = 0;
    Timing timing = Timing::early;
    bool blocks_flight = false;
    bool remembers = false; // its last two attackers
    bool guards_drops = false;
    int least_actions = 1;
    std::optional<int> most_actions;
    std::optional<int> even_round_actions;
    std::optional<Drop> common_drop;
    std::optional<Drop> rare_drop;
    std::optional<Drop> third_drop; // of a boss: it cannot be stolen or made sure
    std::vector<Unknown> unknown;

    bool lacks(Unknown what) const { return std::ranges::contains(unknown, what); }
};

struct MonsterEntry : ContentEntry, MonsterTraits {
    static constexpr std::string_view collection = "monsters";

    std::string look;
    std::string bestiary; // its number there
    std::optional<MonsterKind> kind;
    int level = 1;
    std::string family;
    Sheet stats;
    bool boss = false;
    bool metal = false;
    bool endless_mp = false;
    EntryKey attack;
    std::vector<WrittenPattern> lists;
    std::vector<LaterDrops> later_drops;
    Defences defences;

    bool lacks_moves() const { return lists.empty() && lacks(Unknown::lists); }

    static const Fields<MonsterEntry>& fields();
};

} // namespace rollscope::dq9
