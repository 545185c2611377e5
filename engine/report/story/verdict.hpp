// Why a fight ended as it did, in the one or two facts that say most.
#pragma once

#include "engine/report/story/summary.hpp"

namespace rollscope {

// "Indomitable Will stopped a lethal hit, and Mark dealt 43% of Berserker's damage". All of
// `summary` must be there but for its reason and its verdict.
std::string reason_for_result(const Timeline& timeline, const Summary& summary,
                              std::span<const Moment> moments, std::span<const HpChange> changes);

} // namespace rollscope
