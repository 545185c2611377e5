#include "viewer/odds/break_even_table.hpp"

#include "engine/report/points.hpp"
#include "viewer/ui/analysis_parts.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// Where the parts of a row go. A narrow row has the stat and its values on two lines.
struct EvenColumns {
    Box stat;
    Box values;
    Box change;
    Box chance;
    Box action;
};

bool even_rows_are_stacked() { return ImGui::GetContentRegionAvail().x < px(520); }

// Never so wide that the eye loses the line between a stat and its values.
Box next_even_row(float height) { return next_row(height).cut_left(px(680)); }

EvenColumns even_columns(Box row, bool stacked) {
    EvenColumns columns;
    columns.action = row.cut_right(px(stacked ? 52 : 84), px(10));
    Box lower = stacked ? row.cut_bottom(row.height() / 2) : row;
    if (stacked) {
        columns.chance = row.cut_right(px(84), px(6));
        columns.change = lower.cut_right(px(84), px(6));
        columns.values = lower;
    } else {
        columns.chance = row.cut_right(px(96), px(6));
        columns.change = row.cut_right(px(92), px(6));
        columns.values = row.cut_right(std::min(px(190), row.width() * 0.6F), px(6));
    }
    columns.stat = row;
    return columns;
}

void show_even_heads() {
    const EvenColumns at = even_columns(next_even_row(22), false);
    draw_text(at.stat, "Stat", colour::muted, font::label);
    draw_text(at.values, "From → to", colour::muted, font::label, Align::right);
    draw_text(at.change, "Change", colour::muted, font::label, Align::right);
    draw_text(at.chance, "Chance", colour::muted, font::label, Align::right);
}

// True if its button is clicked.
bool show_even_row(const EvenStat& stat, bool stacked) {
    const Tunable& tunable = stat.tunable;
    const TriedValue& shown = *stat.to_try();
    const Box row = next_even_row(stacked ? 48 : row_size(28));
    fill({{row.min.x, row.min.y}, {row.max.x, row.min.y + 1}}, colour::line);
    const EvenColumns at = even_columns(row.inset(0, px(3)), stacked);
    draw_text(at.stat, tunable.field.label, colour::text, stacked ? font::body : font::small);
    draw_text(at.values,
              fmt::format("{} → {}", tunable.text(tunable.value), tunable.text(shown.value)),
              colour::text, font::small, stacked ? Align::left : Align::right);
    draw_text(at.change, EvenStat{tunable, shown}.change_text(), colour::muted, font::small,
              Align::right);
    draw_text(at.chance, share_text(shown.chance), colour::text, font::small, Align::right);
    const bool clicked =
        button("even." + tunable.field.key, at.action, stacked ? "Try" : "Compare");
    tip("Set a build with this value beside the open one, in Compare");
    if (stat.across) {
        const TriedValue& other = shown == *stat.to ? *stat.across : *stat.to;
        paragraph(fmt::format("The chance jumps here: {} gives {}.", tunable.text(other.value),
                              value_text(other.chance)),
                  colour::muted, font::small);
        gap(4);
    }
    return clicked;
}

void show_stats_without_a_value(const BreakEven& even, bool working) {
    std::string nearly;
    std::string useless;
    std::string unsettled;
    const auto add = [](std::string& list, const std::string& item) {
        list += (list.empty() ? "" : ", ") + item;
    };
    for (const auto& [stat, to, across, nearest] : even.stats) {
        if (nearest)
            add(nearly, fmt::format("{} ({} at {})", stat.field.label, value_text(nearest->chance),
                                    stat.text(nearest->value)));
        else if (!to)
            add(useless, stat.field.label);
    }
    for (const Tunable& stat : even.unsettled) add(unsettled, stat.field.label);
    const auto say = [](std::string_view lead, const std::string& list) {
        if (!list.empty()) show_remark(fmt::format("{}: {}.", lead, list), colour::muted);
    };
    say("No value in range is enough", nearly);
    say("No value that was tried comes nearer", useless);
    say(working ? "Still to come" : "Not worked out", unsettled);
}

} // namespace

Wish BreakEvenTable::show(Session& session, std::size_t fighter) {
    const Scenario& scenario = *session.scenario();
    job_.follow({{scenario.matchup}, {session.goal().text(), fighter}},
                [&]() -> Checked<BreakEvenRequest> {
                    return BreakEvenRequest{scenario, session.goal(), fighter};
                });
    gap(8);
    draw_title(next_row(24), "Break-even", "one stat at a time");
    if (job_.busy() || job_.cancelled())
        draw_work("even", next_row(target_size(30)).inset(0, px(3)), job_);
    show_problems(job_.problems());
    if (!session.goal().is_left_win())
        show_remark("The chances are those of the goal: " + session.goal().text(), colour::muted);
    const BreakEven* even = job_.answer();
    if (!even) return Wish::none;
    if (even->already_even) {
        show_remark("The fight is even as it stands: " + share_text(even->base) + ".",
                    colour::text);
        return Wish::none;
    }
    if (even->base.value > 0.5)
        show_remark("How much could be given up before the chance falls to a half.", colour::muted);

    Wish wish = Wish::none;
    const bool stacked = even_rows_are_stacked();
    if (!stacked && !even->stats.empty() && even->stats.front().to) show_even_heads();
    for (const EvenStat& stat : even->stats) {
        if (!stat.to || !show_even_row(stat, stacked)) continue;
        if (auto build = with_number(scenario, stat.tunable, stat.to_try()->value)) {
            session.try_build(std::move(*build));
            wish = Wish::show_two_builds;
        } else {
            session.complain("That value cannot be applied", build.error());
        }
    }
    show_stats_without_a_value(*even, job_.busy());
    for (const Warning& warning : with_unfinished({}, even->unfinished).warnings)
        show_remark(warning.text);
    return wish;
}

} // namespace rollscope::viewer
