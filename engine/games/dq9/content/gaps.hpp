// Skills and items that are known by name only. Such an entry has no effects, and either says what
// it `lacks` or is marked `outside_battle`. Effects laid over it fill the gap.
#pragma once

#include "engine/games/dq9/content/written_skills.hpp"
#include "engine/sim/game.hpp"

namespace rollscope::dq9 {

// `collection` is that of skills or that of items.
std::optional<EntryGap> gap_in_skill(const Value& content, std::string_view collection,
                                     std::string_view key);

// Why it cannot be played, with the line that would give it figures. Nothing if it can be.
std::optional<std::string> why_unplayable(const WrittenSkill& entry);

} // namespace rollscope::dq9
