// Why a fighter loses and what would make the fight even, as text, JSON and CSV.
#pragma once

#include "engine/analysis/why/break_even.hpp"
#include "engine/report/why/sentences.hpp"

namespace rollscope {

std::string why_text(const Why& why, const WhyWords& words);
std::string why_csv(const Why& why, const WhyWords& words);
std::string break_even_text(const BreakEven& even);

// `even` is empty if a stop came before it.
Value why_report(const Why& why, const WhyWords& words, const BreakEven& even);

} // namespace rollscope
