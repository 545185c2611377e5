#include "engine/report/results/luck_text.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/csv.hpp"
#include "engine/report/results/text_parts.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

// A row for the opening and for the last point of each round; of a long fight, of some rounds.
std::string curve_text(const Timeline& timeline, const Luck& luck, const std::string& measured) {
    std::string text;
    constexpr int most_rows = 25;
    constexpr double bar_width = 30;
    std::vector<int> rounds;
    rounds.reserve(luck.curve.size());
    for (const CurvePoint& point : luck.curve)
        rounds.push_back(timeline.scene_after(point.event).round);
    const int every = rounds.back() / most_rows + 1;
    std::vector<TextRow> rows{{"After", measured, "95% interval"}};
    for (std::size_t i = 0; i < rounds.size(); ++i) {
        if (i > 0 && i + 1 < rounds.size() &&
            (rounds[i + 1] == rounds[i] || rounds[i] % every != 0))
            continue;
        const Share chance = luck.curve[i].chance();
        rows.push_back({i == 0 ? "the opening" : fmt::format("round {}", rounds[i]),
                        value_text(chance), interval_text(chance),
                        bar_of(chance.value * bar_width)});
    }
    text += '\n';
    text += table_text(rows, "lrr");
    return text;
}

} // namespace

std::string luck_text(const Timeline& timeline, const Luck& luck, const Goal& goal) {
    std::string text;
    const Header& header = timeline.header();
    text +=
        printable(fmt::format(
            "{} · seed {}{} · {}", header.title, header.seed,
            header.forces.empty() ? "" : " · " + counted(std::ssize(header.forces), "forced roll"),
            ending_of(timeline))) +
        '\n';
    if (!goal.is_left_win()) text += "Goal: " + printable(goal.text()) + '\n';

    if (luck.turning_points > 0) text += "\nTurning points\n";
    for (const Swing& swing : std::span{luck.swings}.first(luck.turning_points))
        text += fmt::format("  {}  ({})\n", printable(sentence_of(timeline, luck, goal, swing)),
                            margin_text(swing.change));
    text += remark_text(remark_on(luck));
    text += curve_text(timeline, luck,
                       goal.is_left_win() ? outcome_name(header.fighters, Outcome::left) : "Goal");

    std::vector<TextRow> rules{{"In favour of", "Rule", "Rolls", "Observed", "Expected"}};
    for (const Fortune& row : fortunes_of(timeline))
        rules.push_back({side_name(header.fighters, row.side), row.rule->title, grouped(row.rolls),
                         grouped(row.successes), row.expected_text()});
    if (rules.size() == 1) return text;
    text += '\n';
    text += table_text(rules, "llrrr");
    return text;
}

std::string swings_csv(const Timeline& timeline, const Luck& luck, const Goal& goal) {
    std::string text =
        csv_row(Value::List{"roll", "what", "for", "swing", "low", "high", "turning_point"});
    for (std::size_t rank = 0; const Swing& swing : luck.swings) {
        const Gain gain = gain_of(timeline, luck, goal, swing);
        text += csv_row(Value::List{index(swing.roll), story_of(timeline, swing.roll), gain.name,
                                    gain.change.value, gain.change.low, gain.change.high,
                                    rank++ < luck.turning_points});
    }
    return text;
}

} // namespace rollscope
