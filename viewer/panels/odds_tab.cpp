#include "viewer/panels/odds_tab.hpp"

#include "engine/analysis/odds_report.hpp"
#include "engine/core/figures.hpp"
#include "engine/io/wording.hpp"
#include "viewer/panels/histogram.hpp"
#include "viewer/panels/odds_summary.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::array<std::int64_t, 4> batch_sizes{1'000, 10'000, 100'000, 1'000'000};

// Draws a panel with its title, and returns the room that is left in it.
Box titled_panel(Box box, std::string_view title, std::string_view aside) {
    fill(box, colour::panel, 8);
    box = box.inset(px(12), px(8));
    Box top = box.cut_top(px(24), px(4));
    draw_text(top.cut_left(text_width(title, font::strong), px(10)), title, colour::text,
              font::strong);
    draw_text(top, aside, colour::muted, font::small, Align::right);
    return box;
}

void show_batch(LiveOdds& live) {
    heading("Fights");
    const auto chosen = static_cast<std::size_t>(std::ranges::find(batch_sizes, live.fights()) -
                                                 batch_sizes.begin());
    if (const auto clicked =
            segments("odds.fights", next_row(28), names("1k", "10k", "100k", "1M"), chosen))
        live.set_fights(batch_sizes[*clicked]);
    Box row = next_row(30).inset(0, px(3));
    if (live.busy()) {
        if (button("odds.cancel", row.cut_right(px(68), px(8)), "Cancel")) live.cancel();
        progress_bar(row.inset(0, px(8)), live.progress());
    } else if (const Odds* odds = live.odds()) {
        draw_text(
            row,
            fmt::format("Seeds {} to {}{}", odds->first_seed,
                        grouped(static_cast<std::int64_t>(odds->first_seed) + odds->fights - 1),
                        odds->fights < live.fights() ? ", cancelled" : ""),
            colour::muted, font::small);
    }
}

std::optional<Seed> show_notable(const Odds* odds) {
    constexpr auto labels =
        names("The median fight", "The closest", "The shortest", "The longest", "An upset");
    heading("Watch");
    std::optional<Seed> asked;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const auto seed = odds ? seed_of(*odds, static_cast<Notable>(i)) : std::nullopt;
        Box row = next_row(30).inset(0, px(2));
        if (button("odds." + std::string{all_names<Notable>[i]}, row, "",
                   seed ? Emphasis::plain : Emphasis::disabled))
            asked = seed;
        row = row.inset(px(10), 0);
        fill_arrow(row.cut_left(px(8), px(8)).centre(), {1, 0}, px(4),
                   seed ? colour::accent : colour::faint);
        draw_text(row, labels[i], seed ? colour::text : colour::faint);
        draw_text(row, seed ? fmt::format("seed {}", *seed) : "none", colour::muted, font::small,
                  Align::right);
    }
    return asked;
}

// The first cell takes the room that the others, `width` each, leave. Returns that room.
Box draw_cells(Box row, std::span<const std::string> cells, float width, Rgba ink, Font font) {
    for (std::size_t i = cells.size(); i-- > 1;)
        draw_text(row.cut_right(px(width)), cells[i], ink, font, Align::right);
    draw_text(row, cells.front(), ink, font);
    return row;
}

void show_sources(const Odds& odds, const Matchup& matchup) {
    const auto rows = source_rows(odds, matchup);
    double most = 1;
    for (const SourceRow& row : rows)
        most = std::max(most, row.damage + row.healing + row.shielding);
    const auto amount = [](double mean, int decimals) {
        return mean > 0 ? decimal(mean, decimals) : "";
    };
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
                       std::array{" " + source.account.name, amount(source.uses, 1),
                                  amount(source.damage, 0), amount(source.healing, 0),
                                  amount(source.shielding, 0)},
                       66, colour::text, font::small);
        }
        gap(4);
    }
}

void show_rules(const Odds& odds, const Scenario& scenario) {
    std::optional<Side> headed;
    for (const RuleRow& rule : rule_rows(odds, *scenario.game)) {
        if (std::exchange(headed, rule.side) != rule.side)
            draw_cells(next_row(24),
                       std::array<std::string, 4>{
                           side_name(scenario.matchup->header().fighters, rule.side) + "'s luck",
                           "Rolls", "Observed", "Expected"},
                       80, colour_of(rule.side), font::label);
        const Box row = next_row(20);
        tip(rule.rule->sentence);
        draw_cells(row,
                   std::array{std::string{rule.rule->title}, grouped(rule.rolls),
                              fmt::format("{:.2f}%", rule.observed.value * 100),
                              fmt::format("{:.2f}%", rule.expected * 100)},
                   80, colour::text, font::small);
    }
}

std::optional<Seed> draw_details(Box box, const Odds& odds, const Scenario& scenario) {
    const auto& fighters = scenario.matchup->header().fighters;
    const float width = std::round(box.width() * 0.54F);
    Box top =
        box.cut_top(std::round(std::max(box.height() * 0.38F, box.height() - px(440))), px(7));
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
                                       .tick_format = "%g%%",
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

std::optional<Seed> draw_odds_tab(Box box, LiveOdds& live, const Scenario& scenario) {
    const Box side =
        box.cut_left(std::round(std::clamp(box.width() * 0.24F, px(270), px(400))), px(7));
    fill(side, colour::panel, 8);
    std::optional<Seed> asked;
    scrolling("odds.summary", side.inset(px(12), px(10)), [&] {
        show_odds_summary(live, scenario);
        show_batch(live);
        asked = show_notable(live.odds());
        show_unmodelled(*scenario.matchup);
    });
    if (!live.odds()) {
        fill(box, colour::panel, 8);
        return asked;
    }
    const auto clicked = draw_details(box, *live.odds(), scenario);
    return asked ? asked : clicked;
}

} // namespace rollscope::viewer
