// The test of a log's dice, in words and as data.
#pragma once

#include "engine/analysis/audit/dice_audit.hpp"

namespace rollscope {

// A table of the rules, and a sentence on each that is suspect.
std::string dice_text(std::span<const RuleVerdict> rules);

Value dice_report(std::span<const RuleVerdict> rules); // a list

} // namespace rollscope
