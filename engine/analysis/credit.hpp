// Whose doing an event is. A summon belongs to its owner, and a character is any fighter that has
// no owner.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope {

inline bool is_character(const Fighter& fighter) { return !fighter.owner; }

// Who gets the credit for what a fighter does: its owner, or else itself.
inline FighterId credited(const Fighter& fighter) { return fighter.owner.value_or(fighter.id); }

// The action, trigger or status tick that event `i` belongs to.
std::optional<EventIndex> origin_of(const Timeline& timeline, EventIndex i);

// Whose action, trigger or status that is.
std::optional<FighterId> doer_of(const Event& origin);

std::string_view key_of_deed(const Event& origin); // its skill, passive or status

// The HP that a side's characters have, as a share of the maximum of those who have not left.
double hp_share_of(const Timeline& timeline, const Scene& scene, Side side);

// Whose roll it is: a critical is the attacker's, a block the target's, a fumble the fumbler's.
// Another engine's log may have a roll that is nobody's.
std::optional<FighterId> owner_of(const Timeline& timeline, const event::Roll& roll);

// The side that gains when the roll succeeds.
std::optional<Side> side_favoured_by(const Timeline& timeline, const event::Roll& roll);

// Whether the event is a chance roll that was in doubt, and was made in an action or a tick. The
// rolls by which a fighter makes up its mind are not: there can be twenty to a turn, and a success
// among them is no stroke of luck.
bool is_test_of_luck(const Timeline& timeline, EventIndex i);

} // namespace rollscope
