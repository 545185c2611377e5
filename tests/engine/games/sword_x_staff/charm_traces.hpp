// What the parts of a Charm or a Fantomon's skill should leave in a fight's events, and what a
// fight's events hold of that. A trace is a line such as "gale-shield deals wind damage".
#pragma once

#include "engine/games/sword_x_staff/content/ability.hpp"
#include "engine/scenario/scenario.hpp"
#include "engine/timeline/timeline.hpp"

#include <set>

namespace rollscope::test {

using Traces = std::set<std::string>;

// One for each hit, effect, trigger, modifier, shield and guard, its statuses' included.
Traces traces_due(const sxs::Ability& ability);

// No event says which of an entry's triggers has fired. So each trigger is given a chance of its
// own, just under 100%, by which its roll can be told.
void mark_triggers(Value& content, std::string_view collection, const sxs::Ability& ability);

Traces traces_in(const Timeline& fight);

} // namespace rollscope::test
