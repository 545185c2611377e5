// What follows from a fighter's statuses and Charms, kept so that a hit need not go through them.
#pragma once

#include "engine/games/sword_x_staff/content/terms.hpp"
#include "engine/sim/cache.hpp"

namespace rollscope::sxs {

struct FighterState;

struct StatusSummary {
    MomentMask listens = 0; // through its statuses, or Charms that have uses left
    MomentMask statuses_listen = 0;
    std::uint8_t debuff_kinds = 0;
    bool helpless = false; // Stun or Frozen
    bool stunned = false;
    bool taunted = false;
    bool frenzied = false;
    bool rooted = false;   // it cannot walk
    bool anchored = false; // it cannot be pushed or pulled
    bool marked = false;
    bool stealthy = false;
    bool shielded = false;
    bool guarded = false;
    bool situational = false;  // the damage of its hits, or of those on it, needs more than sheets
    bool feels_loss = false;   // something follows from its losing HP
    bool answers_hits = false; // something follows from its being hit
    bool spendable = false;    // a Technique would spend one of its statuses

    bool operator==(const StatusSummary&) const = default;
};

StatusSummary summarise(const FighterState& fighter);

class StatusSummaryCache {
public:
    // After a status comes or goes, or a Charm is used up.
    void refill(const FighterState& fighter) { kept_ = summarise(fighter); }

    template <Notes Noted>
    const StatusSummary& of(const FighterState& fighter) const {
        return cached<Noted>(kept_, [&] { return summarise(fighter); });
    }

    bool operator==(const StatusSummaryCache&) const = default;

private:
    StatusSummary kept_;
};

} // namespace rollscope::sxs
