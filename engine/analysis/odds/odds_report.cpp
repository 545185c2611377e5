#include "engine/analysis/odds/odds_report.hpp"

#include "engine/base/figures.hpp"
#include "engine/scenario/library/copies.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

constexpr std::size_t most_rows_in_full = 20;

double ratio(Total part, Total whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

Value seed_value(std::optional<Seed> seed) { return seed ? Value{*seed} : Value{}; }

Value bin_report(Value bounds, const ByOutcome& bins) {
    bounds.set("count", all_of(bins).count).set("seed", all_of(bins).first);
    for (std::size_t outcome = 0; outcome < bins.size(); ++outcome)
        if (const Bin& bin = bins[outcome]; bin.count > 0)
            bounds.set(
                all_names<Outcome>[outcome], Value::Table {
                    {"count", bin.count}, { "seed", bin.first }
                });
    return bounds;
}

Value histograms(const Odds& odds) {
    Value::List by_rounds;
    for (std::size_t rounds = 0; rounds < odds.by_rounds.size(); ++rounds)
        if (all_of(odds.by_rounds[rounds]).count > 0)
            by_rounds.push_back(
                bin_report(Value::Table{{"rounds", rounds}}, odds.by_rounds[rounds]));
    Value::List by_hp;
    for (std::size_t bin = 0; bin < Odds::hp_bins; ++bin)
        if (all_of(odds.by_hp_left[bin]).count > 0)
            by_hp.push_back(bin_report(Value::Table{{"from", ratio(bin, Odds::hp_bins)},
                                                    {"to", ratio(bin + 1, Odds::hp_bins)}},
                                       odds.by_hp_left[bin]));
    return Value::Table{{"rounds", std::move(by_rounds)}, {"hp_left", std::move(by_hp)}};
}

Value spread_report(const Odds& odds, const Measure& measure) {
    const Spread& spread = odds.spread;
    Value report = Value::Table{{"term", measure.term},
                                {"label", measure.label},
                                {"lowest", measure.better == Better::lower}};
    if (spread.fights > 0) {
        const auto extreme = [&](const Spread::Extreme& end) {
            return Value::Table{{"value", measure.value_of(end.ticks)}, {"seed", end.seed}};
        };
        const auto [mean, low, high] = mean_of(spread, measure);
        report.set("mean", mean).set("low", low).set("high", high);
        report.set("least", extreme(spread.least)).set("greatest", extreme(spread.greatest));
    }
    Value::List bars;
    for (const auto& [from, to, bin] : bars_of(spread, measure)) {
        if (bin.count == 0) continue;
        Value& bar = bars.emplace_back(Value::Table{{"from", from}, {"to", to}});
        if (from == to) bar.set("value", from);
        bar.set("count", bin.count).set("share", ratio(bin.count, spread.fights));
        bar.set("seed", bin.first);
    }
    report.set("unfinished", odds.unfinished().count).set("histogram", std::move(bars));
    return report;
}

} // namespace

Bin all_of(const ByOutcome& bins) {
    Bin all;
    for (const Bin& bin : bins) all.merge(bin);
    return all;
}

std::vector<SourceRow> source_rows(const Odds& odds, std::span<const AccountEntry> accounts) {
    std::vector<SourceRow> rows;
    rows.reserve(odds.credits.size());
    for (const Odds::CreditTotals& credits : odds.credits)
        rows.emplace_back(accounts[rows.size()], ratio(credits.uses, odds.fights),
                          ratio(credits.damage, odds.fights), ratio(credits.healing, odds.fights),
                          ratio(credits.shielding, odds.fights));
    std::erase_if(rows,
                  [](const SourceRow& row) { return reward_kind_of(row.account).has_value(); });
    std::erase_if(rows, [all = rows.size() <= most_rows_in_full](const SourceRow& row) {
        return row.account.key.empty() ||
               (!all && row.uses + row.damage + row.healing + row.shielding == 0);
    });
    std::ranges::stable_sort(rows, {}, [](const SourceRow& row) {
        return std::pair{!row.account.fighter, row.account.fighter};
    });
    return rows;
}

std::string RewardRow::label() const {
    return kind == RewardKind::theft ? name + " (stolen)" : name;
}

std::string RewardRow::rate_text() const {
    if (kind == RewardKind::points || mean >= 1) return "";
    return "1 in " + decimal(1 / mean, mean > 0.5 ? 2 : mean > 0.1 ? 1 : 0);
}

std::vector<RewardRow> reward_rows(const Odds& odds, std::span<const AccountEntry> accounts) {
    std::vector<RewardRow> rows;
    for (std::size_t i = 0; i < odds.credits.size(); ++i)
        if (const auto kind = reward_kind_of(accounts[i]);
            kind && (kind == RewardKind::points || odds.credits[i].uses > 0))
            rows.emplace_back(*kind, accounts[i].name, ratio(odds.credits[i].uses, odds.fights));
    std::ranges::stable_sort(rows, {}, &RewardRow::kind);
    return rows;
}

std::vector<RuleRow> rule_rows(const Odds& odds) {
    std::vector<RuleRow> rows;
    for (const Side side : {Side::left, Side::right}) {
        for (std::size_t slot = 0; slot < Tally::max_rules; ++slot) {
            const Odds::RollTotals& rolls = odds.rolls[index(side)][slot];
            if (rolls.expected == 0) continue;
            const auto count = static_cast<std::int64_t>(rolls.count);
            const auto successes = static_cast<std::int64_t>(rolls.successes);
            rows.emplace_back(slot, side, count, successes, share_of(successes, count),
                              ratio(rolls.expected, rolls.count) / Tally::chance_scale);
        }
    }
    return rows;
}

std::optional<Seed> seed_of(const Odds& odds, Notable which) {
    switch (which) {
    case Notable::closest: return odds.closest.seed;
    case Notable::shortest: return odds.shortest.seed;
    case Notable::longest: return odds.longest.seed;
    case Notable::upset: {
        const Bin left = odds.outcome(Outcome::left);
        const Bin right = odds.outcome(Outcome::right);
        return (left.count < right.count ? left : right).seed();
    }
    case Notable::median: break;
    }
    std::int64_t so_far = 0;
    for (const ByOutcome& bins : odds.by_rounds) {
        so_far += all_of(bins).count;
        if (2 * so_far >= odds.fights) return std::ranges::max(bins, {}, &Bin::count).seed();
    }
    return std::nullopt;
}

double mean_rounds(const Odds& odds) {
    Total rounds = 0;
    for (std::size_t length = 0; length < odds.by_rounds.size(); ++length)
        rounds += Total{all_of(odds.by_rounds[length]).count} * length;
    return ratio(rounds, odds.fights);
}

std::vector<std::string> unmodelled(const Matchup& matchup) {
    std::vector<std::string> lines;
    for (const AccountEntry& account : matchup.accounts())
        for (const Card& card : matchup.header().cards)
            if (card.kind == account.kind && card.key == account.key &&
                card.owner == account.fighter)
                for (const std::string& gap : card.unmodelled)
                    if (auto line = fmt::format("{}: {}", card.name, gap);
                        !std::ranges::contains(lines, line))
                        lines.push_back(std::move(line));
    std::ranges::copy(matchup.remarks().unmodelled, std::back_inserter(lines));
    return lines;
}

Legend legend_of(const Scenario& scenario, const Goal& goal) {
    const Matchup& matchup = *scenario.matchup;
    Legend legend{.game = std::string{scenario.game->key},
                  .title = scenario.title(),
                  .goal = goal.text(),
                  .outcomes = scenario.game->outcomes,
                  .fighters = matchup.header().fighters,
                  .accounts = {matchup.accounts().begin(), matchup.accounts().end()},
                  .unmodelled = unmodelled(matchup),
                  .trust = trust_in(scenario),
                  .round_cap = matchup.header().round_cap};
    legend.copies = with_copies_listed({}, scenario)["copies"];
    if (const Measure* measure = goal.measure()) legend.measure = *measure;
    for (const RolledRule& rolled : scenario.game->rolled_rules)
        legend.rules.emplace_back(std::string{rolled.key}, std::string{rolled.title});
    return legend;
}

Value odds_report(const Odds& odds, const Legend& legend) {
    Value report =
        Value::Table{{"game", legend.game}, {"seed", odds.first_seed}, {"fights", odds.fights}};
    const auto with_share = [&](Value row, const Bin& bin) {
        const Share share = share_of(bin.count, odds.fights);
        row.set("count", bin.count).set("share", share.value);
        return std::move(row.set("low", share.low).set("high", share.high));
    };
    for (const Outcome outcome : legend.outcomes)
        report.slot("outcomes").set(name_of(outcome), with_share({}, odds.outcome(outcome)));
    if (!legend.goal.empty())
        report.set("goal", with_share(Value::Table{{"condition", legend.goal}}, odds.met)
                               .set("seed", seed_value(odds.met.seed())));
    if (legend.measure) report.set("measure", spread_report(odds, *legend.measure));
    if (legend.round_cap != 0)
        report.set("capped", with_share(Value::Table{{"round_cap", legend.round_cap}}, odds.capped)
                                 .set("seed", seed_value(odds.capped.seed())));
    report.set("actions", odds.actions).set("mean_rounds", mean_rounds(odds));
    for (std::size_t i = 0; i < count_of<Notable>; ++i)
        report.slot("notable").set(all_names<Notable>[i],
                                   seed_value(seed_of(odds, static_cast<Notable>(i))));
    if (!legend.copies.is_null()) report.set("copies", legend.copies);
    report.set("histograms", histograms(odds));

    Value::List sources;
    for (const SourceRow& row : source_rows(odds, legend.accounts))
        sources.emplace_back(Value::Table{
            {"fighter", row.account.fighter ? Value{index(*row.account.fighter)} : Value{}},
            {"kind", row.account.kind},
            {"key", row.account.key},
            {"name", row.account.name},
            {"uses", row.uses},
            {"damage", row.damage},
            {"healing", row.healing},
            {"shielding", row.shielding}});
    Value::List rules;
    for (const RuleRow& row : rule_rows(odds))
        rules.emplace_back(Value::Table{{"rule", legend.rules[row.slot].key},
                                        {"side", row.side},
                                        {"rolls", row.rolls},
                                        {"successes", row.successes},
                                        {"observed", row.observed.value},
                                        {"expected", row.expected}});
    report.set("sources", std::move(sources)).set("rules", std::move(rules));
    Value::List rewards;
    for (const RewardRow& row : reward_rows(odds, legend.accounts))
        rewards.emplace_back(
            Value::Table{{"kind", row.kind}, {"name", row.name}, {"mean", row.mean}});
    if (!rewards.empty()) report.set("rewards", std::move(rewards));
    report.set("unmodelled", Value::list_of(legend.unmodelled));
    return with_trust(std::move(report), legend.trust, odds.unfinished());
}

} // namespace rollscope
