// Luck as the sentences and rows that the terminal, the window and the JSON all show.
#pragma once

#include "engine/analysis/luck/luck.hpp"
#include "engine/report/points.hpp"

namespace rollscope {

// A swing as the gain of whoever gained by it. Where fights can end in a draw, one side's loss is
// not the other's gain, so it is then always the left side's change.
struct Gain {
    std::optional<Side> side; // none for a goal
    std::string name;
    Change change;
};
Gain gain_of(const Timeline& timeline, const Luck& luck, const Goal& goal, const Swing& swing);

// "Roll 187, Eclipse Slash's last hit was critical (27%): +31 points for Berserker."
std::string sentence_of(const Timeline& timeline, const Luck& luck, const Goal& goal,
                        const Swing& swing);

// One side's chance rolls of one rule, those that were in doubt.
struct Fortune {
    Side side = Side::left; // the side that gains by a success
    const RuleEntry* rule = nullptr;
    std::int64_t rolls = 0;
    std::int64_t successes = 0;
    double expected = 0;

    std::string expected_text() const; // "1.4", "0.00002" // successes
};

// By side, then in the rulebook's order.
std::vector<Fortune> fortunes_of(const Timeline& timeline);

// What the list of turning points leaves unsaid.
std::optional<std::string> remark_on(const Luck& luck);

Value luck_report(const Timeline& timeline, const Luck& luck, const Goal& goal, const Game& game);

} // namespace rollscope
