// The exact totals that a shard carries, each under its name, so that they can be added up whatever
// rules and keys a later version has.
#pragma once

#include "engine/analysis/odds/odds_report.hpp"

namespace rollscope {

Value totals_of(const Odds& odds, const Legend& legend);

// The legend gains the rules and accounts that it lacks. Nothing if the totals are invalid.
std::optional<Odds> odds_from(const Value& totals, Seed first, Legend& legend);

// A Total is too wide for a JSON number, so it is written as digits.
std::optional<Total> total_from(const Value& digits);
std::optional<Total> signed_total_from(const Value& digits);

} // namespace rollscope
