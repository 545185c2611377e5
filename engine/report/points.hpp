// Chances and their differences as text, in percentage points.
#pragma once

#include "engine/analysis/statistics.hpp"

#include <string>

namespace rollscope {

std::string in_points(double change);            // "+3.1", "−31"
std::string size_in_points(double change);       // "3.1", "0.04"
std::string with_margin(const Change& change);   // "+3.1 ± 0.4"
std::string interval_text(const Change& change); // "95% interval: +2.7 to +3.5"
std::string share_text(const Share& share);      // "51.8% ± 0.9"

} // namespace rollscope
