// What a gauge follows, as text in its own unit. For a chance these are the texts of points.hpp.
#pragma once

#include "engine/analysis/compare/gauge.hpp"

namespace rollscope {

// What is measured: "Berserker wins", or the goal's own words.
std::string measured_name(const Scenario& scenario, const Goal& goal);
std::string measured_name(const Scenario& a, const Scenario& b, const Goal& goal);

// `chance_name`, or the measure's: "Damage by Berserker", "Rounds (lower is better)".
std::string followed_name(const Gauge& gauge, std::string chance_name);

std::string value_text(const Gauge& gauge, const Estimate& level);         // "1,250", "51.8%"
std::string interval_text(const Gauge& gauge, const Estimate& level);      // "1,240 to 1,260"
std::string level_text(const Gauge& gauge, const Estimate& level);         // "1,250 ± 10"
std::string fight_value_text(const Measure& measure, std::int64_t ticks);  // "1,250 HP"
std::string fight_change_text(const Measure& measure, std::int64_t ticks); // "+40 HP"

// A difference of two shares is in points.
std::string size_text(const Gauge& gauge, const Change& change);     // "120"
std::string with_margin(const Gauge& gauge, const Change& change);   // "+120 ± 8"
std::string interval_text(const Gauge& gauge, const Change& change); // "95% interval: +112 to +128"
std::string unit_of_change(const Gauge& gauge); // " points", " HP", or nothing for a bare count

std::string level_heading(const Gauge& gauge);                   // "Chance", "Mean", "Margin"
std::string change_heading(const Gauge& gauge);                  // "Points gained", "Change in HP"
std::string in_unit(const Gauge& gauge, std::string_view words); // "B less A, in HP"

// Why it follows a stand-in, if it does.
std::optional<std::string> stand_in_remark(const Gauge& gauge);
std::string short_stand_in_remark(const Gauge& gauge); // there must be one

// "Berserker wins: 51.8% ± 1.0". A stand-in comes after the chance.
std::string base_figures(const std::string& chance_name, const Gauge& gauge, const Share& chance,
                         const Spread& values);

} // namespace rollscope
