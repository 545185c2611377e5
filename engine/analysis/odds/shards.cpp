#include "engine/analysis/odds/shards.hpp"

#include "engine/analysis/odds/shard_format_1.hpp"
#include "engine/analysis/odds/shard_totals.hpp"
#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"
#include "engine/schema/numbers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope {
namespace {

constexpr int shard_format = 2;

// Programs whose rules differ are very unlikely to agree on this. Null if it is stopped.
Value fingerprint_of(const Matchup& matchup, const std::stop_token& stop) {
    std::array<Result, 8> results;
    if (!run_until_stopped(stop, [&] { matchup.play(1, results, nullptr); })) return {};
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

std::string name_of_place(const Origin& origin) {
    std::string text = Problem{origin, ""}.text();
    return text.erase(text.find_last_not_of(": ") + 1);
}

std::unexpected<Problems> refuse_as_other(const Value& report, const Value& first,
                                          std::string_view why) {
    return refuse(report.origin(),
                  fmt::format("does not match {}: {}", name_of_place(first.origin()), why));
}

Checked<void> check_same_batch(const Value& report, const Value& first) {
    if (!is_shard(report))
        return refuse(
            report.origin(),
            "is not the JSON of `odds --shard`, or not of a format that this version reads");
    const auto shown = [](const Value& given) {
        return given.is_null() ? "left out" : given.is_flag() ? "given" : to_json(given);
    };
    for (const auto& [key, what] :
         std::to_array<std::pair<const char*, const char*>>({{"of", "count of shards"},
                                                             {"seed", "--seed"},
                                                             {"fights", "--fights"},
                                                             {"goal", "--goal"},
                                                             {"measure", "--measure"},
                                                             {"lowest", "--lowest"}}))
        if (report["shard"][key] != first["shard"][key])
            return refuse_as_other(report, first,
                                   fmt::format("its {} is {}, not {}", what,
                                               shown(report["shard"][key]),
                                               shown(first["shard"][key])));
    if (report["shard"]["format"] != first["shard"]["format"])
        return refuse_as_other(report, first, "it was played by another version");
    if (!same_in_any_order(report["scenario"], first["scenario"]))
        return refuse_as_other(report, first, "its scenario is another");
    // A shard that was stopped has none, and is refused for that.
    if (const Value& fingerprint = report["shard"]["fingerprint"];
        !fingerprint.is_null() && fingerprint != first["shard"]["fingerprint"])
        return refuse_as_other(report, first, "it was played by other rules");
    return {};
}

// All but the rules and the accounts, which come with the totals.
Legend legend_from(const Value& report) {
    Legend legend{.game = report["game"].text(),
                  .title = report["scenario"]["title"].text(),
                  .goal = report["shard"]["goal"].text(),
                  .trust = trust_from(report),
                  .round_cap = static_cast<int>(std::clamp<std::int64_t>(
                      report["capped"]["round_cap"].integer(), 0, limit::rounds)),
                  .copies = report["copies"]};
    if (const Value& shard = report["shard"]; shard["measure"].is_text())
        legend.measure = {shard["measure"].text(),
                          report["measure"]["label"].text(),
                          "",
                          shard["is_share"].flag(),
                          shard["is_signed"].flag(),
                          shard["lowest"].flag() ? Better::lower : Better::higher};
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

Value shard_report(const Odds& odds, const OddsRequest& whole, Shard shard,
                   const std::stop_token& stop) {
    const Scenario& scenario = whole.scenario;
    const Legend legend = legend_of(scenario, whole.goal);
    Value report = odds_report(odds, legend);
    report.set("shard", Value::Table{{"format", shard_format},
                                     {"number", shard.number},
                                     {"of", shard.of},
                                     {"seed", whole.sampling.first_seed},
                                     {"fights", whole.sampling.fights},
                                     {"goal", whole.goal.text()},
                                     {"fingerprint", fingerprint_of(*scenario.matchup, stop)},
                                     {"totals", totals_of(odds, legend)}});
    if (const auto& measure = legend.measure) {
        Value& keys = report.slot("shard");
        keys.set("measure", measure->term);
        keys.set("is_share", measure->is_share).set("is_signed", measure->is_signed);
        if (measure->better == Better::lower) keys.set("lowest", true);
    }
    return std::move(report.set("scenario", scenario.resolved));
}

Checked<void> ShardMerger::add(const Value& report) {
    if (seen_.empty()) first_ = report;
    if (auto same = check_same_batch(report, first_); !same) return same;
    if (const auto [earlier, fresh] =
            seen_.emplace(report["shard"]["number"].integer(), report.origin());
        !fresh)
        return refuse(report.origin(), fmt::format("shard {} is repeated; it is also in {}",
                                                   earlier->first, name_of_place(earlier->second)));
    return report["shard"]["format"] == 1 ? add_totals(upgraded_shard(report)) : add_totals(report);
}

Checked<void> ShardMerger::add_totals(const Value& report) {
    const Value& shard = report["shard"];
    Legend& legend = merged_.legend;
    if (seen_.size() == 1) legend = legend_from(report);
    // Warnings name the scenario's file, whose name may differ between machines: use shard 1's.
    if (shard["number"] == 1) legend.trust = legend_from(report).trust;
    const Sampling part = Shard{shard["number"].integer(), shard["of"].integer()}.part_of(
        {.first_seed = static_cast<Seed>(shard["seed"].integer()),
         .fights = shard["fights"].integer()});
    const auto odds = odds_from(shard["totals"], part.first_seed, legend);
    if (!odds || !has_same_counts(report, odds_report(*odds, legend)))
        return refuse(report.origin(), "was altered: its report and its totals disagree");
    if (odds->fights != part.fights || shard["fingerprint"].is_null())
        return refuse(report.origin(),
                      fmt::format("was stopped after {} of its {}", grouped(odds->fights),
                                  counted(part.fights, "fight")));
    merged_.odds.merge(*odds);
    return {};
}

Checked<Merged> ShardMerger::finish() && {
    constexpr std::size_t most_named = 10;
    if (seen_.empty()) return refuse({}, "there is no shard to merge");
    const std::int64_t of = first_["shard"]["of"].integer();
    std::vector<std::int64_t> missing;
    for (std::int64_t number = 1; number <= of && missing.size() < most_named; ++number)
        if (!seen_.contains(number)) missing.push_back(number);
    if (missing.empty()) return std::move(merged_);
    const std::int64_t count = of - std::ssize(seen_);
    return refuse({}, fmt::format("{} of {} {} missing: {}{}", counted(count, "shard"), of,
                                  count == 1 ? "is" : "are", fmt::join(missing, ", "),
                                  count > std::ssize(missing) ? ", …" : ""));
}

} // namespace rollscope
