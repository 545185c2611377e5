#include "viewer/builds/content/entry_odds.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/schema/numbers.hpp"
#include "viewer/ui/analysis_parts.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/sweep_plot.hpp"

namespace rollscope::viewer {
namespace {

// "Most, in effects 1"
std::string swept_number_name(const Tunable& tunable) {
    const auto parts = split(tunable.path, '.');
    std::string place;
    for (const std::string_view part : std::span{parts}.first(parts.size() - 1).subspan(3)) {
        const auto position = read_count(part);
        place += " " + (position ? std::to_string(*position + 1) : std::string{part});
    }
    std::ranges::replace(place, '_', ' ');
    return place.empty() ? tunable.field.label : tunable.field.label + ", in" + place;
}

} // namespace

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
    const Goal goal = goal_for(session, fighter).without_measure();
    if (!before_ || before_->game != scenario.game) before_ = scenario;
    show_change(session, goal, fighter);
    show_sweep(session, goal, fighter, form);
}

void EntryOdds::show_change(const Session& session, const Goal& goal, std::size_t fighter) {
    const Scenario& scenario = *session.scenario();
    const std::int64_t fights = is_large_fight(scenario.matchup->header()) ? 2'000 : 10'000;
    comparing_.follow({{before_->matchup, scenario.matchup}, {goal.identity(), fighter}},
                      [&]() -> Checked<CompareRequest> {
                          return CompareRequest{*before_, scenario, goal, {.fights = fights}};
                      });
    const Comparison* comparison = comparing_.answer();
    const Gauge gauge = Gauge::of(goal);
    draw_title(next_row(24), followed_name(gauge, measured_name(scenario, goal)),
               comparison ? counted(comparison->pairs.count, "paired seed") : "Playing…");
    show_problems(comparing_.problems());

    const Box figures = next_row(74).inset(0, px(3));
    const auto draw_level = [&](Box box, std::string_view label, const Estimate& level) {
        draw_text(box.cut_top(px(18)), label, colour::muted, font::small);
        draw_text(box.cut_top(px(32)), comparison ? value_text(gauge, level) : "…", colour::text,
                  Font{26, true});
        if (comparison)
            draw_text(box, "95%: " + interval_text(gauge, level), colour::muted, font::small);
    };
    draw_level(figures.slice(0, 0.49F), "Before",
               comparison ? comparison->level_before() : Estimate{});
    draw_level(figures.slice(0.51F, 1), "After",
               comparison ? comparison->level_after() : Estimate{});

    const bool differs = comparison && !comparison->same;
    pair_row(change_heading(gauge),
             differs      ? with_margin(gauge, comparison->change())
             : comparison ? "no change yet"
                          : "",
             colour_of(comparison ? comparison->gain() : Change{}), font::strong);
    draw_change_in_well(next_row(24).inset(0, px(2)), comparison);

    Box row = next_row(row_size(30)).inset(0, px(2));
    if (comparing_.busy() || comparing_.cancelled()) {
        draw_work("content.odds", row, comparing_);
    } else {
        const auto text = [&](const Comparison& done) {
            return comparison_text(done, *before_, scenario, goal, Sampling{}.first_seed);
        };
        const auto csv = [&](const Comparison& done) {
            return comparison_csv(done, *before_, scenario);
        };
        result_buttons("content.comparison", row, "comparison",
                       writer_of(comparison, scenario, session.trust(), text, csv));
        if (differs && heading_button("content.rebase", row, "Measure from here"))
            before_ = scenario;
    }
    if (differs) show_remark(saturation_remark(*comparison));
}

void EntryOdds::show_sweep(const Session& session, const Goal& goal, std::size_t fighter,
                           Form& form) {
    const Scenario& scenario = *session.scenario();
    if (swept_path_.empty()) {
        heading("Sweep");
        return paragraph("The button beside a number plots this along its range.", colour::muted,
                         font::small);
    }
    sweeping_.follow({{scenario.matchup}, {goal.identity(), fighter}},
                     [&] { return sweep_request(scenario, goal, swept_path_, range_); });
    if (auto latest = sweeping_.take()) {
        sweep_problems_ = *latest ? Problems{} : latest->error();
        sweep_ = *latest ? std::optional{std::move(**latest)} : std::nullopt;
    }

    Box row = heading_row();
    const bool close = heading_button("content.sweep.close", row, "×");
    const bool wider = heading_button("content.sweep.wider", row, "Wider");
    const bool closer = heading_button("content.sweep.closer", row, "Closer");
    draw_text(row, "SWEEP", colour::muted, font::label);
    draw_text(next_row(24), sweep_ ? swept_number_name(sweep_->tunable) : "", colour::text,
              font::strong);
    show_problems(sweep_problems_);
    if (sweep_problems_.empty()) {
        const Box plot = next_row(260);
        probe::mark("content.sweep", plot);
        const auto pointed = sweep_ ? draw_sweep(plot, *sweep_) : std::nullopt;
        if (pointed && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
            plot.contains(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]))
            form.submit(swept_path_, with_number(scenario, sweep_->tunable, *pointed));
        Box foot = next_row(row_size(30)).inset(0, px(2));
        if (sweeping_.busy() || sweeping_.cancelled()) {
            draw_work("content.sweep", foot, sweeping_);
        } else {
            const auto text = [&](const Sweep& done) { return sweep_text(done, scenario, goal); };
            const auto csv = [](const Sweep& done) { return to_csv(done); };
            result_buttons("content.sweep", foot, "sweep",
                           writer_of(swept(), scenario, session.trust(), text, csv));
            draw_text(foot, in_touch_words("A click takes a value."), colour::muted, font::small);
        }
    }
    if (std::exchange(to_reveal_, false)) ImGui::SetScrollHereY(1);
    if (close) end_sweep();
    if (wider || closer)
        sweep(scenario, std::string{swept_path_},
              std::clamp(wider ? breadth_ * 2 : breadth_ / 2, 1.0 / 16, 1024.0));
}

} // namespace rollscope::viewer
