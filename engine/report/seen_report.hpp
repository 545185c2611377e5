// A check against the game in words, shared by the terminal and the window.
#pragma once

#include "engine/analysis/seen/seen.hpp"

namespace rollscope {

std::string seen_title(const SeenCheck& check); // "Hero's Attack on Slime"
std::string seen_verdict(const SeenCheck& check);

// How likely the number is, and how it was read.
std::vector<std::string> seen_details(const SeenCheck& check);

// The ranges that share one line of a chart, such as those of an ordinary hit.
struct SeenLine {
    std::string label;      // "Critical, hits 1–5"
    std::string conditions; // empty where nothing bears on it
    std::optional<HitKind> kind;
    std::vector<std::pair<Hp, Hp>> spans;
    Hp low = 0;
    Hp high = 0;
    bool holds = false; // one of its spans meets the number

    std::string span_words() const; // "1,200–1,350"
};
std::vector<SeenLine> seen_lines(const SeenCheck& check);

// What would account for a number that the plain hit does not give.
std::vector<std::string> seen_explanations(const SeenCheck& check);

// What goes over the derivation. There must be a nearest hit.
std::string nearest_words(const SeenCheck& check);
std::string_view nearest_result(const SeenCheck& check); // the name of its last line: "Damage"

std::string seen_scope(const SeenCheck& check); // what was looked at

std::string seen_text(const SeenCheck& check); // all of the above
std::string seen_csv(const SeenCheck& check);  // a row a range
Value report_of(const SeenCheck& check);

} // namespace rollscope
