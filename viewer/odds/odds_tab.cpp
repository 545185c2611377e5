#include "viewer/odds/odds_tab.hpp"

#include "engine/analysis/odds/odds_report.hpp"
#include "engine/base/figures.hpp"
#include "engine/report/points.hpp"
#include "engine/report/wording.hpp"
#include "viewer/odds/histogram.hpp"
#include "viewer/ui/odds_summary.hpp"
#include "viewer/ui/trust_view.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::array<std::int64_t, 4> batch_sizes{1'000, 10'000, 100'000, 1'000'000};
constexpr std::size_t seeds_to_find = 6; // at a time

void show_batch(ScenarioOdds& measured, std::int64_t fights) {
    heading("Fights");
    const auto chosen =
        static_cast<std::size_t>(std::ranges::find(batch_sizes, fights) - batch_sizes.begin());
    if (const auto clicked =
            segments("odds.fights", next_row(28), names("1k", "10k", "100k", "1M"), chosen)) {
        measured.fights = batch_sizes[*clicked];
        if (measured.job.cancelled()) measured.job.forget();
    }
    const Box row = next_row(30).inset(0, px(3));
    if (measured.job.busy()) {
        if (cancellable("odds.cancel", row, measured.job.progress())) measured.job.cancel();
    } else if (const Odds* odds = measured.so_far()) {
        draw_text(
            row,
            fmt::format("Seeds {} to {}{}", odds->first_seed,
                        grouped(static_cast<std::int64_t>(odds->first_seed) + odds->fights - 1),
                        odds->fights < fights ? ", cancelled" : ""),
            colour::muted, font::small);
    }
}

std::optional<Seed> show_notable(const Odds* odds, bool has_round_cap) {
    constexpr auto labels =
        names("The median fight", "The closest", "The shortest", "The longest", "An upset");
    heading("Watch");
    std::optional<Seed> asked;
    const auto offer = [&](std::string_view key, std::string_view label, std::optional<Seed> seed) {
        Box row = next_row(30).inset(0, px(2));
        if (button("odds." + std::string{key}, row, "",
                   seed ? Emphasis::plain : Emphasis::disabled))
            asked = seed;
        row = row.inset(px(10), 0);
        fill_arrow(row.cut_left(px(8), px(8)).centre(), {1, 0}, px(4),
                   seed ? colour::accent : colour::faint);
        draw_text(row, label, seed ? colour::text : colour::faint);
        draw_text(row, seed ? fmt::format("seed {}", *seed) : "none", colour::muted, font::small,
                  Align::right);
    };
    if (const auto seed = odds ? odds->unfinished().seed : std::nullopt)
        offer("unfinished", "An unfinished fight", seed);
    for (std::size_t i = 0; i < labels.size(); ++i)
        offer(all_names<Notable>[i], labels[i],
              odds ? seed_of(*odds, static_cast<Notable>(i)) : std::nullopt);
    if (const auto seed = odds && has_round_cap ? odds->capped.seed() : std::nullopt)
        offer("capped", "A fight to the cap", seed);
    return asked;
}

void show_sources(const Odds& odds, const Matchup& matchup) {
    const auto rows = source_rows(odds, matchup.accounts());
    double most = 1;
    for (const SourceRow& row : rows)
        most = std::max(most, row.damage + row.healing + row.shielding);
    std::vector<Fighter> fighters = matchup.header().fighters;
    const auto arrivals = static_cast<FighterId>(fighters.size());
    if (!rows.empty() && !rows.back().account.fighter)
        fighters.push_back({.id = arrivals, .name = "Arrivals", .side = Side::right});
    for (const Fighter& fighter : fighters) {
        draw_cells(next_row(24),
                   std::array<std::string, 5>{fighter.name, "Uses", "Damage", "Healing", "Shields"},
                   66, colour_of(fighter.side), font::label);
        for (const SourceRow& source : rows) {
            if (source.account.fighter.value_or(arrivals) != fighter.id) continue;
            const Box row = next_row(20);
            Box bar = row.inset(0, px(1.5F));
            bar.cut_right(px(4 * 66 - 20));
            const float full = bar.width() / static_cast<float>(most);
            for (const auto& [mean, ink] : {std::pair{source.damage, colour_of(fighter.side)},
                                            {source.healing, colour::good},
                                            {source.shielding, colour::shield}})
                fill(bar.cut_left(full * static_cast<float>(mean)), fade(ink, 0.26), 3);
            draw_cells(row,
                       std::array{" " + source.account.name, mean_text(source.uses, 1),
                                  mean_text(source.damage, 0), mean_text(source.healing, 0),
                                  mean_text(source.shielding, 0)},
                       66, colour::text, font::small);
        }
        gap(4);
    }
}

void show_rules(const Odds& odds, const Scenario& scenario) {
    std::optional<Side> headed;
    for (const RuleRow& rule : rule_rows(odds)) {
        const Rule& entry = scenario.game->rolled_rules[rule.slot];
        if (std::exchange(headed, rule.side) != rule.side)
            draw_cells(next_row(24),
                       std::array<std::string, 4>{
                           side_name(scenario.matchup->header().fighters, rule.side) + "'s luck",
                           "Rolls", "Observed", "Expected"},
                       80, colour_of(rule.side), font::label);
        const Box row = next_row(20);
        tip(scenario.matchup->remarks().sentence_of(entry));
        draw_cells(row,
                   std::array{std::string{entry.title}, grouped(rule.rolls),
                              value_text(rule.observed),
                              expected_text(rule.expected, rule.observed)},
                   80, colour::text, font::small);
    }
}

std::optional<Seed> draw_details(Box box, const Odds& odds, const Scenario& scenario) {
    const auto& fighters = scenario.matchup->header().fighters;
    const float width = std::round(box.width() * 0.54F);
    Box top =
        box.cut_top(std::round(std::max(box.height() * 0.42F, box.height() - px(440))), px(7));
    const auto by_length = draw_histogram(
        titled_panel(top.cut_left(width, px(7)), "Length in rounds",
                     fmt::format("mean {:.1f} · click a bar to watch it", mean_rounds(odds))),
        {.id = "rounds",
         .bins = odds.by_rounds,
         .trimmed = true,
         .label =
             [](std::size_t rounds) {
                 return counted(static_cast<std::int64_t>(rounds), "round");
             }},
        odds.fights, fighters);
    constexpr double hp_step = 100.0 / Odds::hp_bins;
    const auto by_hp = draw_histogram(titled_panel(top, "HP left to the winner", ""),
                                      {.id = "hp",
                                       .bins = odds.by_hp_left,
                                       .first = hp_step / 2,
                                       .step = hp_step,
                                       .unit = "%",
                                       .label =
                                           [](std::size_t bin) {
                                               return fmt::format("{} to {}% of its HP left",
                                                                  bin * 100 / Odds::hp_bins,
                                                                  (bin + 1) * 100 / Odds::hp_bins);
                                           }},
                                      odds.fights, fighters);
    scrolling("odds.sources",
              titled_panel(box.cut_left(width, px(7)), "Damage and healing", "mean per fight"),
              [&] { show_sources(odds, *scenario.matchup); });
    scrolling("odds.rules", titled_panel(box, "Rolls", "observed against expected"),
              [&] { show_rules(odds, scenario); });
    return by_length ? by_length : by_hp;
}

} // namespace

void OddsTab::draw_goal(Box box, Session& session, const Odds* odds) {
    box = titled_panel(box, "Goal", "what the odds and the luck measure");
    goal_.draw_goal(box.cut_top(px(28), px(5)), session);
    if (goal_.problem()) return draw_text(box, goal_.problem()->what, colour::bad, font::small);
    if (!odds) return;
    const Share share = odds->goal_share();
    const std::string value = value_text(share);
    draw_text(box.cut_left(text_width(value, font::title), px(8)), value, colour::text,
              font::title);
    draw_text(box, interval_text(share), colour::muted, font::small);
}

void OddsTab::poll(const Scenario* scenario) {
    if (!scenario || !search_.is_about({{scenario->matchup}})) search_.forget();
    search_.poll();
}

void OddsTab::find(const Scenario& scenario, Seed first_seed) {
    first_seed_ = first_seed;
    search_.ask<FindRequest>({{scenario.matchup}}, FindRequest{.scenario = scenario,
                                                               .goal = condition_,
                                                               .first_seed = first_seed,
                                                               .wanted = seeds_to_find});
}

std::optional<Seed> OddsTab::draw_search(Box box, const Scenario& scenario) {
    const Found* found = search_.answer();
    box = titled_panel(
        box, "Find seeds",
        found && found->searched > 0
            ? fmt::format("among seeds {} to {}", grouped(static_cast<std::int64_t>(first_seed_)),
                          grouped(static_cast<std::int64_t>(first_seed_) + found->searched - 1))
            : "");
    Box row = box.cut_top(px(28), px(5));
    const bool clicked = button("find.go", row.cut_right(px(64), px(6)), "Find", Emphasis::primary);
    if ((wanted_.draw("find", row, "winner == right and rounds <= 12") && enter_pressed()) ||
        clicked) {
        wanted_.judge(Goal::parse(wanted_.text(), "Find", *scenario.game, *scenario.matchup)
                          .transform([&](Goal&& condition) {
                              condition_ = std::move(condition);
                              find(scenario, FindRequest{}.first_seed);
                          }));
        return std::nullopt;
    }
    std::optional<Seed> asked;
    if (wanted_.problem()) {
        draw_text(box, wanted_.problem()->what, colour::bad, font::small);
    } else if (search_.busy()) {
        if (cancellable("find.cancel", box, search_.progress())) search_.cancel();
    } else if (found) {
        const bool more = button("find.more", box.cut_right(px(64), px(6)), "More");
        if (found->seeds.empty())
            draw_text(box, "None of these fights meets it", colour::muted, font::small);
        const float widest =
            box.width() / static_cast<float>(std::max<std::size_t>(1, found->seeds.size())) - px(4);
        for (const Seed seed : found->seeds) {
            const std::string label = std::to_string(seed);
            if (button("find." + label, box.cut_left(std::min(widest, button_width(label)), px(4)),
                       label))
                asked = seed;
            tip("Watch seed " + label);
        }
        if (more) find(scenario, first_seed_ + static_cast<Seed>(found->searched));
    } else {
        draw_text(box, "The lowest seeds whose fights meet a condition", colour::muted,
                  font::small);
    }
    return asked;
}

Wish OddsTab::draw(Box box, Session& session, ScenarioOdds& odds) {
    const Scenario& scenario = *session.scenario();
    const Box side =
        box.cut_left(std::round(std::clamp(box.width() * 0.24F, px(270), px(400))), px(7));
    fill(side, colour::panel, 8);
    std::optional<Seed> asked;
    scrolling("odds.summary", side.inset(px(12), px(10)), [&] {
        show_odds_summary(odds, session);
        show_assumptions("odds.assumptions", session.trust());
        show_batch(odds, odds.fights_of(scenario));
        asked = show_notable(odds.so_far(), scenario.matchup->header().round_cap != 0);
        show_unmodelled(*scenario.matchup);
    });
    Box questions = box.cut_top(px(102), px(7));
    const Box finder = questions.cut_left(std::round(questions.width() * 0.54F), px(7));
    if (const auto found = draw_search(finder, scenario)) asked = found;
    draw_goal(questions, session, odds.so_far());
    if (!odds.so_far())
        fill(box, colour::panel, 8);
    else if (const auto clicked = draw_details(box, *odds.so_far(), scenario))
        asked = clicked;
    if (!asked) return Wish::none;
    session.play_seed(*asked);
    return Wish::show_replay;
}

} // namespace rollscope::viewer
