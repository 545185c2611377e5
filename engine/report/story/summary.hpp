// A whole fight in brief: who won and why, who dealt what, what led to each fall, and the luck.
#pragma once

#include "engine/report/story/moments.hpp"
#include "engine/report/story/totals.hpp"

namespace rollscope {

// Hits in a row by one skill on one fighter, or heals.
struct RecapBlow {
    EventIndex event = 0; // the last of them
    std::optional<FighterId> source;
    std::string name;
    bool heals = false;
    bool self_inflicted = false;
    int hits = 0;
    int criticals = 0;
    Hp amount = 0; // as in SourceTotal
    Hp hp_before = 0;
    Hp hp_after = 0;

    bool operator==(const RecapBlow&) const = default;
};

// What led to a fall, since the fighter entered the fight or was last revived.
struct Fall {
    static constexpr std::size_t most_blows = 5;
    static constexpr std::size_t most_sources = 3;

    FighterId fighter{};
    EventIndex event = 0;
    int round = 0;
    std::string text;                 // "Archmage falls to Berserker's Eclipse Slash"
    std::vector<RecapBlow> blows;     // the last ones, in order
    std::vector<SourceTotal> sources; // of the damage that it took, the largest first
    Hp damage_taken = 0;
    Hp healing_received = 0;

    bool operator==(const Fall&) const = default;
};

// A side's chances are the rolls for a critical, a block, a status and their like that were made in
// an action or a tick, were in doubt, and would have been to its gain.
struct SideLuck {
    struct OfRule {
        std::string title;
        std::int64_t successes = 0;
        double expected = 0;

        bool operator==(const OfRule&) const = default;
    };

    Side side = Side::left;
    std::int64_t chances = 0;
    std::int64_t successes = 0;
    double expected = 0;
    double deviations = 0;          // standard ones, by which the successes exceed the expected
    std::optional<OfRule> furthest; // from what was expected, if by a standard deviation

    std::string_view word() const; // "lucky"
    bool operator==(const SideLuck&) const = default;
};

struct FighterTotal {
    Hp damage = 0; // the sums of its sources, so a summon has none
    Hp healing = 0;
    Hp damage_taken = 0;
    Hp hp = 0; // at the end
    Hp max_hp = 0;
    Presence presence = Presence::standing;

    bool operator==(const FighterTotal&) const = default;
};

// All that one fighter won of one thing.
struct RewardTotal {
    FighterId fighter{};
    std::string key;
    std::int64_t amount = 0;
    bool item = false;

    bool operator==(const RewardTotal&) const = default;
};

struct Summary {
    std::string result;                 // "Berserker wins in round 12 with 5.7% HP"
    std::string reason;                 // "Eclipse Slash dealt 34% of its damage"; it can be empty
    std::string verdict;                // the two as one sentence
    std::vector<FighterTotal> fighters; // by id
    std::vector<SourceTotal> sources;
    std::vector<Fall> falls;
    std::array<SideLuck, 2> luck;     // by side
    std::vector<RewardTotal> rewards; // by fighter, and its items last

    bool operator==(const Summary&) const = default;
};

// `moments` are those of the timeline, with or without turning points.
Summary summary_of(const Timeline& timeline, std::span<const Moment> moments);

} // namespace rollscope
