#include "viewer/odds/measure_panel.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/results/measure_text.hpp"
#include "viewer/odds/odds_details.hpp"
#include "viewer/ui/measure_histogram.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// The batch keeps no rows, so these fights are played again.
void offer_rows(Box& row, const Scenario& scenario, const Goal& goal, const Odds& odds) {
    const std::int64_t fights = std::min<std::int64_t>(
        odds.fights, is_large_fight(scenario.matchup->header()) ? 1'000 : 10'000);
    csv_button("odds.measure.rows", row, "Fights",
               fmt::format("Save a row for each of the first {} as CSV", counted(fights, "fight")),
               [&]() -> ResultWriter {
                   return [request = OddsRequest{scenario, goal, {.fights = fights}}](ResultForm) {
                       std::string text =
                           per_fight_heading(request.scenario.matchup->header(), request.goal);
                       const auto add = [&](const FightRows& rows) -> Checked<void> {
                           text += per_fight_csv(rows, request.goal);
                           return {};
                       };
                       std::ignore = analyse_fight_by_fight(request, add); // `add` refuses nothing
                       return text;
                   };
               });
}

std::optional<Seed> draw_measure_figures(Box box, const Odds& odds, const Measure& measure) {
    const Spread& spread = odds.spread;
    const MeanOfMeasure mean = mean_of(spread, measure);
    const Box ends = box.cut_bottom(px(target_size(26)), px(4));
    constexpr Font large{26, true};
    Box row = box.cut_top(px(34));
    const std::string value = value_text(mean, measure);
    draw_text(row.cut_left(text_width(value, large) + 1, px(8)), value, colour::text, large);
    row.cut_top(px(6));
    draw_text(row, measure.unit + (measure.unit.empty() ? "" : " ") + "on average", colour::muted,
              font::small);
    const std::int64_t unfinished = odds.unfinished().count;
    draw_text(box.cut_top(px(18)),
              interval_text(mean, measure) +
                  (unfinished > 0 ? fmt::format(" · with {} unfinished", grouped(unfinished)) : ""),
              colour::muted, font::small);

    std::optional<Seed> asked;
    const auto offer = [&](const char* id, Box half, const char* word, const Spread::Extreme& end) {
        if (button(id, half,
                   fmt::format("{} {}", word, measure.text_of(measure.value_of(end.ticks)))))
            asked = end.seed;
        tip(fmt::format("Watch seed {}", end.seed));
    };
    const bool lower = measure.better == Better::lower;
    offer("odds.measure.best", ends.slice(0, 0.49F), "Best",
          lower ? spread.least : spread.greatest);
    offer("odds.measure.worst", ends.slice(0.51F, 1), "Worst",
          lower ? spread.greatest : spread.least);
    return asked;
}

} // namespace

float MeasurePanel::height_for(const Goal& goal) {
    if (is_narrow()) return goal.measure() ? 390 : 100;
    return goal.measure() ? 172 : 44;
}

std::optional<Seed> MeasurePanel::draw(Box box, Session& session, const Odds* odds) {
    fill(box, colour::panel, 8);
    box = box.inset(px(12), px(8));
    const Goal& goal = session.goal();
    if (!goal.measure() && !is_narrow()) {
        draw_title(box.cut_left(text_width("Measure", font::strong) + px(12)), "Measure", "");
        picker_.draw(box.cut_left(px(260), px(12)), session);
        draw_text(box, "A number to follow in each fight, such as the damage done", colour::muted,
                  font::small);
        return std::nullopt;
    }
    const bool measured = goal.measure() && odds && odds->spread.fights > 0;
    Box side = is_narrow() ? box.cut_top(px(184), px(10))
                           : box.cut_left(std::min(px(400), box.width() * 0.46F), px(20));
    Box head = side.cut_top(px(row_size(24)), px(4));
    if (measured) {
        result_buttons("odds.measure", head, "measure",
                       ShownOdds{*odds, *session.scenario(), goal}.writer(OddsPart::measure));
        offer_rows(head, *session.scenario(), goal, *odds);
    }
    draw_title(head, "Measure", "");
    const Box picker = side.cut_top(px(target_size(28)), px(6));
    std::optional<Seed> asked;
    if (measured) {
        asked = draw_measure_figures(side, *odds, *goal.measure());
        if (const auto bar = draw_measure_histogram("odds.bar", box, odds->spread, *goal.measure()))
            asked = bar;
    }
    // Last, since after a choice in it the odds are no longer those of the measure.
    picker_.draw(picker, session);
    return asked;
}

} // namespace rollscope::viewer
