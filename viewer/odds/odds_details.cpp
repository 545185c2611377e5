#include "viewer/odds/odds_details.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/english.hpp"
#include "engine/report/points.hpp"
#include "engine/report/results/text_parts.hpp"
#include "engine/report/wording.hpp"
#include "viewer/odds/histogram.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {

ResultWriter ShownOdds::writer(OddsPart part) const {
    return [shown = *this, part](ResultForm form) {
        const Legend legend = legend_of(shown.scenario, shown.goal);
        if (form == ResultForm::csv) return odds_csv(shown.odds, legend, part);
        return standalone_text(legend.title,
                               part == OddsPart::outcomes ? odds_text(shown.odds, legend)
                                                          : odds_text(shown.odds, legend, part),
                               with_unfinished(legend.trust, shown.odds.unfinished()));
    };
}

std::optional<Seed> draw_lengths(Box box, const ShownOdds& shown) {
    const Odds& odds = shown.odds;
    const auto label = [](std::size_t rounds) {
        return counted(static_cast<std::int64_t>(rounds), "round");
    };
    return draw_histogram(
        result_panel(
            "odds.rounds", box, "Length in rounds",
            in_touch_words(fmt::format("mean {:.1f} · click a bar to watch it", mean_rounds(odds))),
            shown.writer(OddsPart::rounds)),
        {.id = "rounds", .bins = odds.by_rounds, .trimmed = true, .label = label}, odds.fights,
        shown.scenario.matchup->header().fighters);
}

std::optional<Seed> draw_hp_left(Box box, const ShownOdds& shown) {
    const Odds& odds = shown.odds;
    constexpr double step = 100.0 / Odds::hp_bins;
    const auto label = [](std::size_t bin) {
        return fmt::format("{} to {}% of its HP left", bin * 100 / Odds::hp_bins,
                           (bin + 1) * 100 / Odds::hp_bins);
    };
    return draw_histogram(result_panel("odds.hp_left", box, "HP left to the winner", "",
                                       shown.writer(OddsPart::hp_left)),
                          {.id = "hp",
                           .bins = odds.by_hp_left,
                           .first = step / 2,
                           .step = step,
                           .unit = "%",
                           .label = label},
                          odds.fights, shown.scenario.matchup->header().fighters);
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
    // A phone has no room for a column with nothing in it.
    const auto kept = [&](double SourceRow::* amount) {
        return !is_narrow() ||
               std::ranges::any_of(rows, [&](const SourceRow& row) { return row.*amount > 0; });
    };
    const bool healing = kept(&SourceRow::healing);
    const bool shielding = kept(&SourceRow::shielding);
    const auto columns_of = [&](std::vector<std::string> cells) {
        if (!shielding) cells.pop_back();
        if (!healing) cells.erase(cells.begin() + 3);
        return cells;
    };
    const float column = is_narrow() ? 60 : 66;
    const float figures = column * static_cast<float>(2 + int{healing} + int{shielding});
    for (const Fighter& fighter : fighters) {
        draw_cells(next_row(24), columns_of({fighter.name, "Uses", "Damage", "Healing", "Shields"}),
                   column, colour_of(fighter.side), font::label);
        for (const SourceRow& source : rows) {
            if (source.account.fighter.value_or(arrivals) != fighter.id) continue;
            const Box row = next_row(20);
            Box bar = row.inset(0, px(1.5F));
            bar.cut_right(px(figures - 20));
            const float full = bar.width() / static_cast<float>(most);
            for (const auto& [mean, ink] : {std::pair{source.damage, colour_of(fighter.side)},
                                            {source.healing, colour::good},
                                            {source.shielding, colour::shield}})
                fill(bar.cut_left(full * static_cast<float>(mean)), fade(ink, 0.26), 3);
            draw_cells(row,
                       columns_of({" " + source.account.name, mean_text(source.uses, 1),
                                   mean_text(source.damage, 0), mean_text(source.healing, 0),
                                   mean_text(source.shielding, 0)}),
                       column, colour::text, font::small);
        }
        gap(4);
    }
}

void show_rewards(std::span<const RewardRow> rows) {
    const float column = is_narrow() ? 70 : 80;
    for (const RewardRow& row : rows)
        draw_cells(next_row(20),
                   std::array{capitalised(row.label()), row.rate_text(),
                              mean_text(row.mean, row.decimals())},
                   column, colour::text, font::small);
}

void show_rules(const Odds& odds, const Scenario& scenario) {
    const float column = is_narrow() ? 70 : 80;
    std::optional<Side> headed;
    for (const RuleRow& rule : rule_rows(odds)) {
        const Rule& entry = scenario.game->rolled_rules[rule.slot];
        if (std::exchange(headed, rule.side) != rule.side)
            draw_cells(next_row(24),
                       std::array<std::string, 4>{
                           "Luck of " + side_name(scenario.matchup->header().fighters, rule.side),
                           "Rolls", "Observed", "Expected"},
                       column, colour_of(rule.side), font::label);
        const Box row = next_row(20);
        tip(scenario.matchup->remarks().sentence_of(entry));
        draw_cells(row,
                   std::array{std::string{entry.title}, grouped(rule.rolls),
                              value_text(rule.observed),
                              expected_text(rule.expected, rule.observed)},
                   column, colour::text, font::small);
    }
}

} // namespace rollscope::viewer
