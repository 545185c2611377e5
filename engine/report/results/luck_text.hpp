// A fight's luck as text and as CSV.
#pragma once

#include "engine/report/luck_report.hpp"

namespace rollscope {

std::string luck_text(const Timeline& timeline, const Luck& luck, const Goal& goal);

// A row for each roll that was measured, the largest swing first.
std::string swings_csv(const Timeline& timeline, const Luck& luck, const Goal& goal);

} // namespace rollscope
