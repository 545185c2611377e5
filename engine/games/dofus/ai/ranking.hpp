// Which of its spells a fighter prefers against an enemy, and the cache that keeps the answer.
#pragma once

#include "engine/base/fixed_list.hpp"
#include "engine/games/dofus/content/spells.hpp"
#include "engine/sim/cache.hpp"

#include <bitset>

namespace rollscope::dofus {

using Slots = FixedList<Slot, most_slots>;

struct SpellRanking {
    FighterId enemy{};
    Slots attacks;  // the weapon and the spells that deal damage, the most for their AP first
    Slots supports; // the spells that are used for something else, in the order of their roles
    // The attacks that deal half as much for their AP as the best one, or more.
    std::bitset<most_slots> hits_hard;
    std::array<Hp, most_slots> least_damage{}; // that each is sure to deal at once

    bool operator==(const SpellRanking&) const = default;
};

// One fighter's, against each of its standing enemies.
using SpellRankings = FixedList<SpellRanking, limit::fighters>;

// A fighter decides several times a turn, and its ranking seldom changes.
class RankingCache {
public:
    struct Key {
        FighterId caster{};
        FighterId enemy{};
        int ap_a_turn = 0;

        bool operator==(const Key&) const = default;
    };

    // `rank` works the ranking out.
    template <Notes Noted>
    const SpellRanking& of(Key key, const auto& rank) {
        if (const Entry* kept = std::ranges::find(entries_, key, &Entry::key);
            kept != entries_.end())
            return cached<Noted>(kept->ranking, rank);
        if (entries_.full()) entries_.clear();
        return entries_.push_back({key, rank()}).ranking;
    }

    // For when an effect on anyone begins or ends. AP are in the key, and MP bear on no damage.
    void note_effect(std::optional<Stat> changed) {
        if (changed != Stat::ap && changed != Stat::mp) entries_.clear();
    }

    // What it happens to keep is no part of a position.
    bool operator==(const RankingCache&) const { return true; }

private:
    struct Entry {
        Key key;
        SpellRanking ranking;
    };

    FixedList<Entry, 32> entries_;
};

} // namespace rollscope::dofus
