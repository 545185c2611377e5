#include "engine/analysis/odds/shards.hpp"

#include "engine/analysis/odds/shard_format_1.hpp"
#include "engine/analysis/odds/shard_totals.hpp"
#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"
#include "engine/schema/numbers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace rollscope {
namespace {

constexpr int shard_format = 2;

// Programs whose rules differ are very unlikely to agree on this.
Value fingerprint_of(const Matchup& matchup) {
    std::array<Result, 8> results;
    matchup.play(1, results, nullptr);
    double sum = 0;
    for (const Result& result : results)
        sum += result.actions + result.hp_share[0] - result.hp_share[1] / 2;
    return sum;
}

bool is_shard(const Value& report) {
    const Value& shard = report["shard"];
    const auto within = [&](const char* key, std::int64_t least, std::int64_t most) {
        return shard[key].is_whole() && shard[key].integer() >= least &&
               shard[key].integer() <= most;
    };
    return within("format", 1, shard_format) && within("of", 1, Shard::most) &&
           within("number", 1, shard["of"].integer()) && within("fights", 1, most_fights) &&
           within("seed", 0, static_cast<std::int64_t>(limit::seed));
}

std::string name_of_report(const Value& report) {
    std::string text = Problem{report.origin(), ""}.text();
    return text.erase(text.find_last_not_of(": ") + 1);
}

Checked<void> check_same_batch(const Value& report, const Value& first) {
    if (!is_shard(report))
        return refuse(
            report.origin(),
            "is not the JSON of `odds --shard`, or not of a format that this version reads");
    for (const auto& [key, what] :
         std::to_array<std::pair<const char*, const char*>>({{"of", "count of shards"},
                                                             {"seed", "--seed"},
                                                             {"fights", "--fights"},
                                                             {"goal", "--goal"}}))
        if (report["shard"][key] != first["shard"][key])
            return refuse(report.origin(),
                          fmt::format("does not match {}: its {} is {}, not {}",
                                      name_of_report(first), what, to_json(report["shard"][key]),
                                      to_json(first["shard"][key])));
    if (report["shard"]["format"] != first["shard"]["format"])
        return refuse(report.origin(),
                      fmt::format("does not match {}: it was played by another version",
                                  name_of_report(first)));
    if (report["scenario"] != first["scenario"])
        return refuse(report.origin(), fmt::format("does not match {}: its scenario is another",
                                                   name_of_report(first)));
    if (report["shard"]["fingerprint"] != first["shard"]["fingerprint"])
        return refuse(
            report.origin(),
            fmt::format("does not match {}: it was played by other rules", name_of_report(first)));
    return {};
}

Checked<void> check_each_once(std::span<const Value> reports) {
    constexpr std::size_t most_named = 10;
    std::map<std::int64_t, const Value*> seen;
    for (const Value& report : reports) {
        if (auto same = check_same_batch(report, reports.front()); !same) return same;
        if (const auto [earlier, fresh] =
                seen.emplace(report["shard"]["number"].integer(), &report);
            !fresh)
            return refuse(report.origin(),
                          fmt::format("shard {} is repeated; it is also in {}", earlier->first,
                                      name_of_report(*earlier->second)));
    }
    const std::int64_t of = reports.front()["shard"]["of"].integer();
    std::vector<std::int64_t> missing;
    for (std::int64_t number = 1; number <= of && missing.size() < most_named; ++number)
        if (!seen.contains(number)) missing.push_back(number);
    if (missing.empty()) return {};
    const std::int64_t count = of - std::ssize(seen);
    return refuse({}, fmt::format("{} of {} {} missing: {}{}", counted(count, "shard"), of,
                                  count == 1 ? "is" : "are", fmt::join(missing, ", "),
                                  count > std::ssize(missing) ? ", …" : ""));
}

// All but the rules and the accounts, which come with the totals.
Legend legend_from(const Value& report) {
    Legend legend{.game = report["game"].text(),
                  .title = report["scenario"]["title"].text(),
                  .goal = report["shard"]["goal"].text(),
                  .trust = trust_from(report)};
    std::erase_if(legend.trust.warnings,
                  [](const Warning& warning) { return warning.kind == unfinished_warning; });
    for (std::size_t i = 0; i < count_of<Outcome>; ++i)
        if (const auto outcome = static_cast<Outcome>(i);
            outcome == Outcome::unfinished || !report["outcomes"][name_of(outcome)].is_null())
            legend.outcomes.push_back(outcome);
    for (const Value& fighter : report["scenario"]["fighters"].items())
        legend.fighters.push_back(
            {.name = fighter["name"].text(), .side = fighter["side"].choice<Side>()});
    for (const Value& line : report["unmodelled"].items()) legend.unmodelled.push_back(line.text());
    return legend;
}

// Whether a saved report has the counts of one made anew. Keys that only one of them has, wording
// and intervals are no difference, since those may change from version to version.
bool has_same_counts(const Value& saved, const Value& anew) {
    constexpr auto counts = names("fights", "actions", "count", "seed", "rolls", "successes",
                                  "uses", "damage", "healing", "shielding");
    if (saved.items().size() == anew.items().size() &&
        !std::ranges::equal(saved.items(), anew.items(), has_same_counts))
        return false;
    return std::ranges::all_of(saved.members(), [&](const Member& member) {
        const Value& other = anew[member.key];
        if (!member.value.is_number() || other.is_null())
            return has_same_counts(member.value, other);
        return member.value == other || !std::ranges::contains(counts, member.key);
    });
}

Checked<void> add_shard(Merged& merged, const Value& report) {
    const Value& shard = report["shard"];
    const Sampling part = Shard{shard["number"].integer(), shard["of"].integer()}.part_of(
        {.first_seed = static_cast<Seed>(shard["seed"].integer()),
         .fights = shard["fights"].integer()});
    const auto odds = odds_from(shard["totals"], part.first_seed, merged.legend);
    if (!odds || !has_same_counts(report, odds_report(*odds, merged.legend)))
        return refuse(report.origin(), "was altered: its report and its totals disagree");
    if (odds->fights != part.fights)
        return refuse(report.origin(),
                      fmt::format("was stopped after {} of its {}", grouped(odds->fights),
                                  counted(part.fights, "fight")));
    merged.odds.merge(*odds);
    return {};
}

} // namespace

Checked<Shard> Shard::parse(const Value& text) {
    const auto parts = split(text.text(), '/');
    const auto whole = [&](std::size_t i) {
        return static_cast<std::int64_t>(parts.size() == 2 ? read_count(parts[i]).value_or(0) : 0);
    };
    if (const Shard shard{whole(0), whole(1)};
        shard.number >= 1 && shard.number <= shard.of && shard.of <= most)
        return shard;
    return refuse(
        text.origin(),
        fmt::format("expected I/N, such as 2/8, with I from 1 to N and N up to {}", grouped(most)));
}

Sampling Shard::part_of(Sampling whole) const {
    const std::int64_t before = whole.fights * (number - 1) / of;
    whole.fights = whole.fights * number / of - before;
    whole.first_seed += before;
    return whole;
}

Value shard_report(const Odds& odds, const OddsRequest& whole, Shard shard) {
    const Scenario& scenario = whole.scenario;
    const Legend legend = legend_of(scenario, whole.goal);
    Value report = odds_report(odds, legend);
    report.set("shard", Value::Table{{"format", shard_format},
                                     {"number", shard.number},
                                     {"of", shard.of},
                                     {"seed", whole.sampling.first_seed},
                                     {"fights", whole.sampling.fights},
                                     {"goal", whole.goal.text()},
                                     {"fingerprint", fingerprint_of(*scenario.matchup)},
                                     {"totals", totals_of(odds, legend)}});
    return std::move(report.set("scenario", scenario.resolved));
}

Checked<Merged> merge_shards(std::span<const Value> reports) {
    if (reports.empty()) return refuse({}, "there is no shard to merge");
    if (auto complete = check_each_once(reports); !complete)
        return std::unexpected{std::move(complete.error())};
    const auto in_todays_format = [](const Value& report) {
        return report["shard"]["format"] == 1 ? upgraded_shard(report) : report;
    };
    // Warnings name the scenario's file, whose name may differ between machines: use shard 1's.
    const Value& first = *std::ranges::find(
        reports, Value{1}, [](const Value& one) { return one["shard"]["number"]; });
    Merged merged{legend_from(in_todays_format(first)), Odds{limit::seed}};
    for (const Value& report : reports)
        if (auto added = add_shard(merged, in_todays_format(report)); !added)
            return std::unexpected{std::move(added.error())};
    return merged;
}

} // namespace rollscope
