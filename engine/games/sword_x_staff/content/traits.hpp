// What a status, or a fighter's own nature, means to the rules that run at every hit and turn.
#pragma once

#include "engine/games/sword_x_staff/content/terms.hpp"

#include <bit>

namespace rollscope::sxs {

// They fill sixteen bits, so that those of several statuses are put together at once.
struct Traits {
    bool helpless : 1 = false; // Stun or Frozen
    bool stunned : 1 = false;
    bool taunted : 1 = false;
    bool frenzied : 1 = false;
    bool rooted : 1 = false;   // it cannot walk
    bool anchored : 1 = false; // it cannot be pushed or pulled
    bool marked : 1 = false;
    bool stealthy : 1 = false;
    bool shielded : 1 = false;
    bool guarded : 1 = false;
    bool sheltered : 1 = false; // something stands between damage and its HP
    bool situational : 1 =
        false; // the damage of its hits, or of those on it, needs more than sheets
    bool feels_loss : 1 = false;   // something follows from its losing HP
    bool answers_hits : 1 = false; // something follows from its being hit
    bool spendable : 1 = false;    // a Technique would spend one of its statuses
    bool warded : 1 = false;       // a debuff would

    void add(Traits others) {
        *this = std::bit_cast<Traits>(static_cast<std::uint16_t>(
            std::bit_cast<std::uint16_t>(*this) | std::bit_cast<std::uint16_t>(others)));
    }

    bool operator==(const Traits&) const = default;
};

} // namespace rollscope::sxs
