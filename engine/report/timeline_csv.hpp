// A fight for a spreadsheet.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope {

// A row per event.
std::string to_csv(const Timeline& timeline);

} // namespace rollscope
