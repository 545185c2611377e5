#include "engine/report/results/odds_text.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/csv.hpp"
#include "engine/play/play.hpp"
#include "engine/report/english.hpp"
#include "engine/report/points.hpp"
#include "engine/report/results/measure_text.hpp"
#include "engine/report/results/text_parts.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

std::string owner_name(const SourceRow& row, const Legend& legend) {
    return row.account.fighter ? legend.fighters[index(*row.account.fighter)].name : "Arrivals";
}

std::vector<std::pair<std::string, Bin>> outcome_bins(const Odds& odds, const Legend& legend) {
    std::vector<std::pair<std::string, Bin>> bins;
    if (!legend.goal.empty()) bins.emplace_back("Goal: " + legend.goal, odds.met);
    for (const Outcome outcome : legend.outcomes)
        if (outcome != Outcome::unfinished || odds.unfinished().count > 0)
            bins.emplace_back(outcome_name(legend.fighters, outcome), odds.outcome(outcome));
    if (legend.round_cap != 0)
        bins.emplace_back("Reached the cap of " + counted(legend.round_cap, "round"), odds.capped);
    return bins;
}

std::string outcome_table_text(const Odds& odds, const Legend& legend) {
    std::vector<TextRow> rows{{"Outcome", "Share", "95% interval", "Fights"}};
    for (const auto& [label, bin] : outcome_bins(odds, legend)) {
        const Share share = share_of(bin.count, odds.fights);
        rows.push_back({label, value_text(share), interval_text(share), grouped(bin.count)});
    }
    std::string text = '\n' + table_text(rows, "lrrr");
    if (!legend.unmodelled.empty()) text += "\nNot modelled\n";
    for (const std::string& line : legend.unmodelled) text += "  " + printable(line) + '\n';
    return text;
}

constexpr double histogram_width = 36;

// A row a bin, from the first that holds a fight to the last.
std::string histogram_text(std::string_view title, std::span<const ByOutcome> bins,
                           const Odds& odds, const auto& label_of) {
    constexpr std::size_t most_rows = 25;
    const auto filled = [](const ByOutcome& bin) { return all_of(bin).count > 0; };
    const auto first = static_cast<std::size_t>(std::ranges::find_if(bins, filled) - bins.begin());
    std::size_t end = bins.size();
    while (end > first && !filled(bins[end - 1])) --end;
    if (first == end) return "";

    const std::size_t width = (end - first + most_rows - 1) / most_rows;
    std::vector<Bin> groups((end - first + width - 1) / width);
    for (std::size_t i = first; i < end; ++i) groups[(i - first) / width].merge(all_of(bins[i]));
    const auto tallest = static_cast<double>(std::ranges::max(groups, {}, &Bin::count).count);
    std::vector<TextRow> rows{{std::string{title}, "Share", "First seed"}};
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const std::size_t from = first + i * width;
        rows.push_back({label_of(from, std::min(from + width, end) - 1),
                        value_text(share_of(groups[i].count, odds.fights)),
                        groups[i].seed() ? std::to_string(groups[i].first) : "",
                        bar_of(histogram_width * static_cast<double>(groups[i].count) / tallest)});
    }
    return '\n' + table_text(rows, "rrr");
}

std::string reward_table_text(const Odds& odds, const Legend& legend) {
    std::vector<TextRow> rows{{"Rewards", "Per fight", "Rate"}};
    for (const RewardRow& row : reward_rows(odds, legend.accounts))
        rows.push_back(
            {capitalised(row.label()), mean_text(row.mean, row.decimals()), row.rate_text()});
    if (rows.size() == 1) return "";
    return '\n' + table_text(rows, "lrr");
}

std::string source_table_text(const Odds& odds, const Legend& legend) {
    std::vector<TextRow> sources{{"Per fight", "", "Uses", "Damage", "Healing", "Shields"}};
    for (const SourceRow& row : source_rows(odds, legend.accounts))
        sources.push_back({owner_name(row, legend), row.account.name, mean_text(row.uses, 1),
                           mean_text(row.damage, 0), mean_text(row.healing, 0),
                           mean_text(row.shielding, 0)});
    return '\n' + table_text(sources, "llrrrr");
}

std::string rule_table_text(const Odds& odds, const Legend& legend) {
    const auto& fighters = legend.fighters;
    std::vector<TextRow> rules{{"In favour of", "Rule", "Rolls", "Observed", "Expected"}};
    for (const RuleRow& row : rule_rows(odds))
        rules.push_back({side_name(fighters, row.side), legend.rules[row.slot].title,
                         grouped(row.rolls), value_text(row.observed),
                         expected_text(row.expected, row.observed)});
    return '\n' + table_text(rules, "llrrr");
}

std::string odds_heading(const Odds& odds, const Legend& legend) {
    return fmt::format("{} · {} from seed {}\n", printable(legend.title),
                       counted(odds.fights, "fight"), odds.first_seed);
}

std::string odds_part_text(const Odds& odds, const Legend& legend, OddsPart part) {
    switch (part) {
    case OddsPart::outcomes: return outcome_table_text(odds, legend);
    case OddsPart::measure: return measure_text(odds, legend);
    case OddsPart::rounds:
        return histogram_text("Rounds", odds.by_rounds, odds, [](std::size_t from, std::size_t to) {
            return from == to ? std::to_string(from) : fmt::format("{}-{}", from, to);
        });
    case OddsPart::hp_left:
        return histogram_text("Winner's HP", odds.by_hp_left, odds,
                              [](std::size_t from, std::size_t to) {
                                  return fmt::format("{}-{}%", from * 100 / Odds::hp_bins,
                                                     (to + 1) * 100 / Odds::hp_bins);
                              });
    case OddsPart::rewards: return reward_table_text(odds, legend);
    case OddsPart::sources: return source_table_text(odds, legend);
    case OddsPart::rules: break;
    }
    return rule_table_text(odds, legend);
}

// A row for each bin that holds a fight, with the fights of each outcome.
std::string histogram_csv(const Odds& odds, const Legend& legend, OddsPart part) {
    const bool of_hp = part == OddsPart::hp_left;
    const std::span<const ByOutcome> bins =
        of_hp ? std::span<const ByOutcome>{odds.by_hp_left} : odds.by_rounds;
    Value::List row{of_hp ? "hp_from" : "rounds", "fights", "share", "first_seed"};
    for (const Outcome outcome : legend.outcomes)
        row.emplace_back(fmt::format("outcome_{}", name_of(outcome)));
    std::string text = csv_row(row);
    for (std::size_t i = 0; i < bins.size(); ++i) {
        const Bin all = all_of(bins[i]);
        if (all.count == 0) continue;
        row = {static_cast<double>(i) / static_cast<double>(of_hp ? Odds::hp_bins : 1), all.count,
               share_of(all.count, odds.fights).value, all.first};
        for (const Outcome outcome : legend.outcomes)
            row.emplace_back(bins[i][index(outcome)].count);
        text += csv_row(row);
    }
    return text;
}

} // namespace

std::string odds_text(const Odds& odds, const Legend& legend) {
    std::string text = odds_heading(odds, legend);
    for (std::size_t part = 0; part <= index(OddsPart::rules); ++part)
        text += odds_part_text(odds, legend, static_cast<OddsPart>(part));
    std::string seeds;
    for (std::size_t i = 0; i < count_of<Notable>; ++i)
        if (const auto seed = seed_of(odds, static_cast<Notable>(i)))
            seeds +=
                fmt::format("{}{} {}", seeds.empty() ? "" : ", ", all_names<Notable>[i], *seed);
    if (!legend.goal.empty() && odds.met.seed()) seeds += fmt::format(", goal {}", odds.met.first);
    if (legend.round_cap != 0 && odds.capped.seed())
        seeds += fmt::format(", capped {}", odds.capped.first);
    if (const auto seed = odds.unfinished().seed) seeds += fmt::format(", unfinished {}", *seed);
    return text + fmt::format("\nSeeds to watch: {}\n", seeds);
}

std::string odds_text(const Odds& odds, const Legend& legend, OddsPart part) {
    return odds_heading(odds, legend) + odds_part_text(odds, legend, part);
}

std::string odds_csv(const Odds& odds, const Legend& legend, OddsPart part) {
    std::string text;
    const auto add = [&](const Value::List& row) { text += csv_row(row); };
    switch (part) {
    case OddsPart::outcomes:
        add({"outcome", "fights", "share", "low", "high"});
        for (const auto& [label, bin] : outcome_bins(odds, legend)) {
            const Share share = share_of(bin.count, odds.fights);
            add({label, bin.count, share.value, share.low, share.high});
        }
        break;
    case OddsPart::measure: return measure_csv(odds, legend);
    case OddsPart::rounds:
    case OddsPart::hp_left: return histogram_csv(odds, legend, part);
    case OddsPart::rewards:
        add({"reward", "per_fight"});
        for (const RewardRow& row : reward_rows(odds, legend.accounts))
            add({capitalised(row.label()), row.mean});
        break;
    case OddsPart::sources:
        add({"fighter", "source", "uses", "damage", "healing", "shielding"});
        for (const SourceRow& row : source_rows(odds, legend.accounts))
            add({owner_name(row, legend), row.account.name, row.uses, row.damage, row.healing,
                 row.shielding});
        break;
    case OddsPart::rules:
        add({"in_favour_of", "rule", "rolls", "successes", "observed", "expected"});
        for (const RuleRow& row : rule_rows(odds))
            add({side_name(legend.fighters, row.side), legend.rules[row.slot].title, row.rolls,
                 row.successes, row.observed.value, row.expected});
        break;
    }
    return text;
}

std::vector<TextRow> seed_rows(const Found& found) {
    std::vector<TextRow> rows;
    rows.reserve(found.seeds.size());
    for (const Seed seed : found.seeds) rows.push_back({std::to_string(seed)});
    return rows;
}

void add_endings(std::vector<TextRow>& rows, const Found& found, const Scenario& scenario) {
    constexpr std::size_t most_described = 100;
    if (rows.size() > most_described) return;
    for (std::size_t i = 0; i < rows.size(); ++i)
        rows[i].push_back(ending_of(play(scenario, found.seeds[i])));
}

std::string found_csv(const Found& found, const Scenario& scenario) {
    std::string text = csv_row(Value::List{"seed", "ending"});
    for (const Seed seed : found.seeds)
        text += csv_row(Value::List{seed, ending_of(play(scenario, seed))});
    return text;
}

} // namespace rollscope
