#include "engine/cli/odds_text.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/cli/output.hpp"
#include "engine/report/english.hpp"
#include "engine/report/points.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope::cli {
namespace {

constexpr double histogram_width = 36;

// A row a bin, from the first that holds a fight to the last.
void print_histogram(std::string_view title, std::span<const ByOutcome> bins, const Odds& odds,
                     const auto& label_of) {
    constexpr std::size_t most_rows = 25;
    const auto filled = [](const ByOutcome& bin) { return all_of(bin).count > 0; };
    const auto first = static_cast<std::size_t>(std::ranges::find_if(bins, filled) - bins.begin());
    std::size_t end = bins.size();
    while (end > first && !filled(bins[end - 1])) --end;
    if (first == end) return;

    const std::size_t width = (end - first + most_rows - 1) / most_rows;
    std::vector<Bin> groups((end - first + width - 1) / width);
    for (std::size_t i = first; i < end; ++i) groups[(i - first) / width].merge(all_of(bins[i]));
    const auto tallest = static_cast<double>(std::ranges::max(groups, {}, &Bin::count).count);
    std::vector<Row> rows{{std::string{title}, "Share", "First seed"}};
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const std::size_t from = first + i * width;
        rows.push_back({label_of(from, std::min(from + width, end) - 1),
                        value_text(share_of(groups[i].count, odds.fights)),
                        groups[i].seed() ? std::to_string(groups[i].first) : "",
                        bar_of(histogram_width * static_cast<double>(groups[i].count) / tallest)});
    }
    print("\n");
    print_table(rows, "rrr");
}

void print_rewards(const Odds& odds, const Legend& legend) {
    std::vector<Row> rows{{"Rewards", "Per fight", "Rate"}};
    for (const RewardRow& row : reward_rows(odds, legend.accounts))
        rows.push_back(
            {capitalised(row.label()), mean_text(row.mean, row.decimals()), row.rate_text()});
    if (rows.size() == 1) return;
    print("\n");
    print_table(rows, "lrr");
}

void print_sources_and_rules(const Odds& odds, const Legend& legend) {
    const auto& fighters = legend.fighters;
    std::vector<Row> sources{{"Per fight", "", "Uses", "Damage", "Healing", "Shields"}};
    for (const SourceRow& row : source_rows(odds, legend.accounts))
        sources.push_back(
            {row.account.fighter ? fighters[index(*row.account.fighter)].name : "Arrivals",
             row.account.name, mean_text(row.uses, 1), mean_text(row.damage, 0),
             mean_text(row.healing, 0), mean_text(row.shielding, 0)});
    print("\n");
    print_table(sources, "llrrrr");

    std::vector<Row> rules{{"In favour of", "Rule", "Rolls", "Observed", "Expected"}};
    for (const RuleRow& row : rule_rows(odds))
        rules.push_back({side_name(fighters, row.side), legend.rules[row.slot].title,
                         grouped(row.rolls), value_text(row.observed),
                         expected_text(row.expected, row.observed)});
    print("\n");
    print_table(rules, "llrrr");
}

} // namespace

void print_odds(const Odds& odds, const Legend& legend, const Arguments& arguments) {
    print(fmt::format("{} · {} from seed {}\n\n", printable(legend.title),
                      counted(odds.fights, "fight"), odds.first_seed));
    std::vector<Row> outcomes{{"Outcome", "Share", "95% interval", "Fights"}};
    const auto add = [&](std::string label, const Bin& bin) {
        const Share share = share_of(bin.count, odds.fights);
        outcomes.push_back(
            {std::move(label), value_text(share), interval_text(share), grouped(bin.count)});
    };
    if (!legend.goal.empty()) add("Goal: " + legend.goal, odds.met);
    for (const Outcome outcome : legend.outcomes)
        if (outcome != Outcome::unfinished || odds.unfinished().count > 0)
            add(outcome_name(legend.fighters, outcome), odds.outcome(outcome));
    if (legend.round_cap != 0)
        add("Reached the cap of " + counted(legend.round_cap, "round"), odds.capped);
    print_table(outcomes, "lrrr");
    if (!legend.unmodelled.empty()) print("\nNot modelled\n");
    for (const std::string& line : legend.unmodelled) print("  " + printable(line) + '\n');

    print_histogram("Rounds", odds.by_rounds, odds, [](std::size_t from, std::size_t to) {
        return from == to ? std::to_string(from) : fmt::format("{}-{}", from, to);
    });
    print_histogram("Winner's HP", odds.by_hp_left, odds, [](std::size_t from, std::size_t to) {
        return fmt::format("{}-{}%", from * 100 / Odds::hp_bins, (to + 1) * 100 / Odds::hp_bins);
    });
    print_rewards(odds, legend);
    print_sources_and_rules(odds, legend);

    std::string seeds;
    for (std::size_t i = 0; i < count_of<Notable>; ++i)
        if (const auto seed = seed_of(odds, static_cast<Notable>(i)))
            seeds +=
                fmt::format("{}{} {}", seeds.empty() ? "" : ", ", all_names<Notable>[i], *seed);
    if (!legend.goal.empty() && odds.met.seed()) seeds += fmt::format(", goal {}", odds.met.first);
    if (legend.round_cap != 0 && odds.capped.seed())
        seeds += fmt::format(", capped {}", odds.capped.first);
    if (const auto seed = odds.unfinished().seed) seeds += fmt::format(", unfinished {}", *seed);
    print(fmt::format("\nSeeds to watch: {}\n", seeds));
    print_trust(with_unfinished(legend.trust, odds.unfinished()), arguments);
}

} // namespace rollscope::cli
