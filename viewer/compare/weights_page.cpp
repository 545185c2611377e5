#include "viewer/compare/weights_page.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/schema/checker.hpp"
#include "viewer/ui/sweep_plot.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::array precisions{0.01, usual_weight_precision, 0.002};
constexpr std::array precisions_of_a_mean{0.004, usual_weight_precision / finer_for_a_mean, 0.001};

Checked<std::optional<double>> end_from(const Field& field, std::string_view text) {
    if (trimmed(text).empty()) return std::nullopt;
    return typed_text(field, text).and_then([&](const Value& typed) {
        return checked_number(typed, field);
    });
}

// `request` with the ends that were typed.
Checked<SweepRequest> with_ends(SweepRequest request, std::string_view from, std::string_view to) {
    const auto tunable = tunable_named(request.scenario, request.fighter, request.stat);
    if (!tunable) return std::unexpected{tunable.error()};
    return end_from(tunable->field, from).and_then([&](std::optional<double> first) {
        return end_from(tunable->field, to).transform([&](std::optional<double> last) {
            request.from = first;
            request.to = last;
            return std::move(request);
        });
    });
}

std::string what_a_step_did(const Comparison& comparison) {
    if (!comparison.gauge.measure)
        return fmt::format("{} gained and {} lost", grouped(comparison.pairs.gained),
                           grouped(comparison.pairs.lost));
    return fmt::format("{}, with {} changed", gain_text(comparison),
                       grouped(comparison.differing()));
}

} // namespace

void WeightsPage::suspend() {
    weights_.suspend();
    sweep_.suspend();
}

void WeightsPage::show_settings(const Scenario& scenario, const Measure* measure) {
    show_fighter_choice("weights.fighter", scenario, fighter_);
    precision_.show(
        "weights.precision",
        measure && !measure->is_share ? "To within, in % of the mean" : "To within, in points",
        measure ? names("± 0.4", "± 0.2", "± 0.1") : names("± 1", "± 0.5", "± 0.2"), scenario);
    draw_work("weights", next_row(32).inset(0, px(3)), weights_);

    heading("Sweep");
    const auto field = [&](const char* id, Box box, std::string& text, const char* hint) {
        text_field(id, box, text, hint, ImGuiInputTextFlags_AutoSelectAll);
        if (ImGui::IsItemDeactivatedAfterEdit()) entered_ = typed_;
    };
    field("sweep.stat", next_row(target_size(28)), typed_.stat,
          "A stat, or a path such as rules.round_cap");
    gap(5);
    const Box ends = next_row(target_size(28));
    field("sweep.from", ends.slice(0, 0.49F), typed_.from, "From");
    field("sweep.to", ends.slice(0.51F, 1), typed_.to, "To");
    show_problems(sweep_.problems());
    draw_work("sweep", next_row(32).inset(0, px(3)), sweep_);
    paragraph(
        in_touch_words(
            "Each stat is raised by one step, and played on the same seeds as the build itself. "
            "Click a bar to sweep its stat."),
        colour::muted, font::small);
}

void WeightsPage::follow(const Session& session) {
    const Scenario& scenario = *session.scenario();
    const JobQuestion question{{scenario.matchup},
                               {session.goal().identity(), fighter_, precision_.in(scenario)}};
    weights_.follow(question, [&]() -> Checked<WeightsRequest> {
        const auto& choices = session.goal().measure() ? precisions_of_a_mean : precisions;
        return WeightsRequest{scenario,
                              goal_for(session, fighter_),
                              {1, most_fights_for_a_weight, choices[precision_.in(scenario)]},
                              fighter_};
    });
    SweepRange range = entered_;
    if (const Weights* weights = weights_.answer(); trimmed(range.stat).empty()) {
        if (!weights || weights_.busy() || weights->stats.empty()) return sweep_.forget();
        range.stat = weights->stats.front().tunable.field.key;
    }
    sweep_.follow(
        {{scenario.matchup},
         {session.goal().identity(), fighter_, range.stat, range.from, range.to}},
        [&] {
            return with_ends(
                {scenario, goal_for(session, fighter_), {}, fighter_, trimmed(range.stat)},
                range.from, range.to);
        });
}

void WeightsPage::show_bars() {
    show_problems(weights_.problems());
    const Weights* weights = weights_.answer();
    if (!weights) return;
    show_remark(saturation_remark(*weights));
    const Gauge& gauge = weights->gauge;
    double least = 0;
    double most = gauge.measure ? 1e-9 : 0.01;
    float widest = px(80);
    for (const Weight& weight : weights->stats) {
        const Change change = weight.comparison.change();
        least = std::min(least, change.low);
        most = std::max(most, change.high);
        if (gauge.measure)
            widest = std::max(widest, text_width(with_margin(gauge, change), font::small));
    }
    for (const Weight& weight : weights->stats) {
        const auto& [tunable, step, comparison] = weight;
        Box row = next_row(row_size(22));
        if (list_row("weight." + tunable.field.key, row,
                     sweep_.answer() && sweep_.answer()->tunable.path == tunable.path))
            entered_ = typed_ = {tunable.field.key};
        tip(fmt::format("{} from {} to {}: {} in {}", tunable.field.label,
                        tunable.text(tunable.value), tunable.text(tunable.value + step),
                        what_a_step_did(comparison), counted(comparison.pairs.count, "fight")));
        const Change change = comparison.change();
        const bool idle = !weight.turned_a_fight();
        const char* const if_idle = weights->finished ? "no change" : "not measured";
        row = row.inset(px(5), 0);
        draw_text(row.cut_left(px(is_narrow() ? 104 : 124)), tunable.field.label,
                  idle ? colour::muted : colour::text, font::small);
        draw_text(row.cut_left(px(56), px(10)), tunable.step_text(step), colour::muted, font::small,
                  Align::right);
        draw_text(row.cut_right(widest, px(6)), idle ? if_idle : with_margin(gauge, change),
                  colour_of(comparison.gain()), font::small, Align::right);
        if (!idle) draw_change(row, change, {least, most}, gauge.direction());
    }
}

Wish WeightsPage::draw(const PageRoom& room) {
    const Scenario& scenario = *room.session.scenario();
    if (std::exchange(game_, scenario.game) != scenario.game) entered_ = typed_ = {};
    if (fighter_ >= scenario.matchup->header().fighters.size()) fighter_ = 0;
    scrolling("weights.settings", room.settings, [&] {
        show_settings(scenario, room.session.goal().measure());
        show_assumptions("weights.assumptions", room.session.trust());
    });
    follow(room.session);

    Box box = room.results;
    const Goal goal = goal_for(room.session, fighter_);
    const std::string measured = measured_name(scenario, goal);
    const auto csv = [](const auto& done) { return to_csv(done); };
    const Weights* weights = weights_.answer();
    const Gauge gauge = weights ? weights->gauge : Gauge::of(goal);
    const ResultWriter of_weights = writer_of(
        weights, scenario, room.session.trust(),
        [&](const Weights& done) { return weights_text(done, scenario, goal, fighter_); }, csv);
    scrolling(
        "weights.bars",
        result_panel(
            "weights", cut_first_result(box, 0.54F), change_heading(gauge) + " by one step",
            weights && !gauge.measure ? base_figures(measured, gauge, weights->base, {}) : "",
            of_weights),
        [&] {
            show_warnings(with_doubt_of_measure(room.session.trust(), goal,
                                                scenario.matchup->header().fighters[fighter_]),
                          weights ? weights->unfinished : Unfinished{});
            // That of a mean is too long to stand beside the title.
            if (weights && gauge.measure)
                show_remark(base_figures(measured, gauge, weights->base, weights->base_values),
                            colour::muted);
            show_bars();
        });
    const Sweep* result = sweep_.answer();
    const ResultWriter of_sweep = writer_of(
        result, scenario, room.session.trust(),
        [&](const Sweep& done) { return sweep_text(done, scenario, goal); }, csv);
    box = result_panel("sweep", box, result ? result->tunable.field.label : "Sweep",
                       result ? followed_name(result->gauge, measured) + ", with its 95% band" : "",
                       of_sweep);
    if (result) draw_sweep(box, *result);
    return Wish::none;
}

} // namespace rollscope::viewer
