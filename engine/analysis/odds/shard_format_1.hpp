// Shards of format 1, whose totals are one list of numbers. No other code knows their order.
#pragma once

#include "engine/base/value.hpp"

namespace rollscope {

// The report in today's format: totals under their names, and the warnings and assumptions that
// can be worked out. The totals are null if they do not fit the rest.
Value upgraded_shard(Value report);

} // namespace rollscope
