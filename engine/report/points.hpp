// Measured shares and their differences as text. The digits follow the width of the interval, ends
// and margins are rounded outwards, and nothing reads as 0 or 100 that is not.
#pragma once

#include "engine/analysis/statistics.hpp"

#include <string>

namespace rollscope {

std::string value_text(const Share& share);    // "51.8%", "0.002%"
std::string interval_text(const Share& share); // "50.8% to 52.8%"
std::string margin_text(const Share& share);   // "± 1.0"
// "51.8% ± 1.0"; or where the margin would pass 0 or 100%, "0% (0% to 0.39%)".
std::string share_text(const Share& share);
// An exact chance with the digits of the share that it is compared with.
std::string expected_text(double expected, const Share& observed);
// Where there is room for three characters: "52", "<1", ">99".
std::string whole_points(double share);

// A mean over fights: "19.7"; "<0.1" for what is rare, and "-" for what never happened.
std::string mean_text(double mean, int max_decimals);

// These are in percentage points.
std::string in_points(const Change& change);      // "+3.1"
std::string size_in_points(const Change& change); // "3.1"
std::string interval_text(const Change& change);  // "95% interval: +2.7 to +3.5"
std::string margin_text(const Change& change);    // "± 0.4"
std::string with_margin(const Change& change);    // "+3.1 ± 0.4"

} // namespace rollscope
