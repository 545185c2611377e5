// The summary as JSON and CSV.
#pragma once

#include "engine/report/story/summary.hpp"

namespace rollscope {

Value summary_report(const Timeline& timeline, const Summary& summary,
                     std::span<const Moment> moments);
std::string sources_csv(const Timeline& timeline, const Summary& summary);

} // namespace rollscope
