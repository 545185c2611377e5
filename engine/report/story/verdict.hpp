// Why a fight ended as it did, in the two facts that say most.
#pragma once

#include "engine/report/story/summary.hpp"

namespace rollscope {

// "Indomitable Will saved it from a lethal hit, and Eclipse Slash dealt 34% of its damage"
std::string reason_for_result(const Timeline& timeline, const Summary& summary,
                              std::span<const Moment> moments, std::span<const HpChange> changes);

} // namespace rollscope
