// What follows from a fighter's statuses and Charms, kept so that a hit need not go through them.
#pragma once

#include "engine/games/sword_x_staff/content/traits.hpp"
#include "engine/sim/cache.hpp"

namespace rollscope::sxs {

struct FighterState;

struct StatusSummary : Traits {
    std::uint8_t debuff_kinds = 0;
    MomentMask listens = 0; // through its statuses, or Charms that have uses left
    MomentMask statuses_listen = 0;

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
