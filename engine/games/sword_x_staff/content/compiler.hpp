// Turns a Technique or a Charm, and all that it refers to, into what the rules use.
#pragma once

#include "engine/games/sword_x_staff/content/ability.hpp"
#include "engine/games/sword_x_staff/content/written.hpp"

#include <memory>

namespace rollscope::sxs {

using CompiledAbility = Checked<std::unique_ptr<const Ability>>;

CompiledAbility compile(const TechniqueEntry& entry, Scaling scaling, const Value& content);
CompiledAbility compile(const CharmEntry& entry, Scaling scaling, const Value& content);

} // namespace rollscope::sxs
