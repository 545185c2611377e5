// Monsters and their moves as they are written.
#pragma once

#include "engine/games/dq9/content/orders.hpp"
#include "engine/games/dq9/content/written_parts.hpp"

namespace rollscope::dq9 {

struct Drop {
    std::string name;
    double rate = 0;

    static const Fields<Drop>& fields();
};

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

struct WrittenPattern {
    PatternRule rule = PatternRule::weights;
    Written<std::vector<WrittenMove>> moves;
    std::string name;

    static const Fields<WrittenPattern>& fields();
};

// What the rules take from a monster's entry just as it is written.
struct MonsterTraits {
    int experience = 0;
    Timing timing = Timing::early;
    bool blocks_flight = false;
    bool remembers = false; // its last two attackers
    bool guards_drops = false;
    int least_actions = 1;
    std::optional<int> most_actions;
    std::optional<int> even_round_actions;
    std::optional<Drop> common_drop;
    std::optional<Drop> rare_drop;
};

struct MonsterEntry : ContentEntry, MonsterTraits {
    static constexpr std::string_view collection = "monsters";

    std::string look;
    int level = 1;
    std::string family;
    Sheet stats;
    bool boss = false;
    bool metal = false;
    bool endless_mp = false;
    EntryKey attack;
    std::vector<WrittenPattern> lists;
    Defences defences;

    static const Fields<MonsterEntry>& fields();
};

} // namespace rollscope::dq9
