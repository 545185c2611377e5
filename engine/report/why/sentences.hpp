// Why a fighter loses, in words.
#pragma once

#include "engine/analysis/why/why.hpp"

namespace rollscope {

struct WhyWords {
    std::string headline;               // "Hero wins 12.4% ± 1.0 of 4,000 fights."
    std::vector<std::string> sentences; // one for each cause
    std::optional<std::string> remark;  // where no difference between fights was found
};

// The scenario and the fighter are those of the request.
WhyWords words_for(const Why& why, const Scenario& scenario, std::size_t fighter);

} // namespace rollscope
