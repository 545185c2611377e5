#include "viewer/builds/content/entry_odds.hpp"

#include "engine/base/figures.hpp"
#include "viewer/compare/parts.hpp"
#include "viewer/compare/sweep_plot.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {

void EntryOdds::sweep(const Scenario& scenario, const std::string& path, double breadth) {
    end_sweep();
    swept_path_ = path;
    breadth_ = breadth;
    to_reveal_ = true;
    range_ = tunable_at(scenario, path)
                 .transform([&](const Tunable& tunable) { return range_around(tunable, breadth); })
                 .value_or(SweepRange{});
}

void EntryOdds::end_sweep() {
    swept_path_.clear();
    sweeping_.forget();
    sweep_.reset();
    sweep_problems_.clear();
}

void EntryOdds::show(const Session& session, std::size_t fighter, Form& form) {
    const Scenario& scenario = *session.scenario();
    const Goal goal = goal_for(session, fighter);
    if (!before_ || before_->game != scenario.game) before_ = scenario;
    show_change(scenario, goal, fighter);
    show_sweep(scenario, goal, fighter, form);
}

void EntryOdds::show_change(const Scenario& scenario, const Goal& goal, std::size_t fighter) {
    const std::int64_t fights = is_large_fight(scenario.matchup->header()) ? 2'000 : 10'000;
    comparing_.follow({{before_->matchup, scenario.matchup}, {goal.text(), fighter}},
                      [&]() -> Checked<CompareRequest> {
                          return CompareRequest{*before_, scenario, goal, {.fights = fights}};
                      });
    const Comparison* comparison = comparing_.answer();
    draw_title(next_row(24), measured_name(scenario, goal),
               comparison ? counted(comparison->pairs.count, "paired seed") : "Playing…");
    show_problems(comparing_.problems());

    const Box figures = next_row(68);
    const auto draw_share = [&](Box box, std::string_view label, const Share& share) {
        draw_text(box.cut_top(px(18)), label, colour::muted, font::small);
        draw_text(box.cut_top(px(32)), comparison ? value_text(share) : "…", colour::text,
                  Font{26, true});
        if (comparison) draw_text(box, interval_text(share), colour::muted, font::small);
    };
    draw_share(figures.slice(0, 0.49F), "Before", comparison ? comparison->before() : Share{});
    draw_share(figures.slice(0.51F, 1), "After", comparison ? comparison->after() : Share{});

    const Change change = comparison ? comparison->difference() : Change{};
    const bool differs = comparison && !comparison->same;
    pair_row("Points gained",
             differs      ? with_margin(change)
             : comparison ? "no change yet"
                          : "",
             colour_of(change), font::strong);
    const Box scale = next_row(24).inset(0, px(2));
    const double reach = 1.15 * std::max({0.01, change.high, -change.low});
    fill(scale, colour::well, 4);
    draw_change(scale, change, {-reach, reach});

    Box row = next_row(row_size(30)).inset(0, px(2));
    if (comparing_.busy() || comparing_.cancelled()) {
        draw_work("content.odds", row, comparing_);
    } else {
        if (differs && heading_button("content.rebase", row, "Measure from here"))
            before_ = scenario;
        draw_text(row, "95% intervals", colour::muted, font::small);
    }
    if (differs) show_remark(saturation_remark(*comparison));
}

void EntryOdds::show_sweep(const Scenario& scenario, const Goal& goal, std::size_t fighter,
                           Form& form) {
    if (swept_path_.empty()) {
        heading("Sweep");
        return paragraph("The button beside a number plots the chance along its range.",
                         colour::muted, font::small);
    }
    sweeping_.follow({{scenario.matchup}, {goal.text(), fighter}},
                     [&] { return sweep_request(scenario, goal, swept_path_, range_); });
    if (auto latest = sweeping_.take()) {
        sweep_problems_ = *latest ? Problems{} : latest->error();
        sweep_ = *latest ? std::optional{std::move(**latest)} : std::nullopt;
    }

    Box row = heading_row();
    const bool close = heading_button("content.sweep.close", row, "×");
    const bool wider = heading_button("content.sweep.wider", row, "Wider");
    const bool closer = heading_button("content.sweep.closer", row, "Closer");
    draw_text(row, sweep_ ? sweep_->tunable.field.label : "Sweep", colour::text, font::strong);
    show_problems(sweep_problems_);
    if (sweep_problems_.empty()) {
        const Box plot = next_row(260);
        probe::mark("content.sweep", plot);
        const auto pointed = sweep_ ? draw_sweep(plot, *sweep_) : std::nullopt;
        if (pointed && ImGui::IsMouseReleased(ImGuiMouseButton_Left))
            form.submit(swept_path_, with_number(scenario, sweep_->tunable, *pointed));
        const Box foot = next_row(row_size(30)).inset(0, px(2));
        if (sweeping_.busy() || sweeping_.cancelled())
            draw_work("content.sweep", foot, sweeping_);
        else
            draw_text(foot, in_touch_words("A click on the plot takes that value."), colour::muted,
                      font::small);
    }
    if (std::exchange(to_reveal_, false)) ImGui::SetScrollHereY(1);
    if (close) end_sweep();
    if (wider || closer)
        sweep(scenario, std::string{swept_path_},
              std::clamp(wider ? breadth_ * 2 : breadth_ / 2, 1.0 / 16, 1024.0));
}

} // namespace rollscope::viewer
