#include "engine/analysis/shards.hpp"

#include "engine/analysis/odds_report.hpp"
#include "engine/core/figures.hpp"
#include "engine/core/text.hpp"
#include "engine/io/json.hpp"
#include "engine/io/setting.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace rollscope {
namespace {

constexpr int shard_format = 1;

// Calls `visit` with every number of the odds, in a fixed order.
void for_each_number(auto& odds, const Game& game, const auto& visit) {
    const auto bin = [&](auto& one) {
        visit(one.count);
        visit(one.first);
    };
    visit(odds.fights);
    visit(odds.actions);
    bin(odds.met);
    for (auto& bins : odds.by_rounds) std::ranges::for_each(bins, bin);
    for (auto& bins : odds.by_hp_left) std::ranges::for_each(bins, bin);
    for (auto* lowest : {&odds.closest, &odds.shortest, &odds.longest}) {
        visit(lowest->score);
        visit(lowest->seed);
    }
    for (auto& side : odds.rolls)
        for (auto& rolls : std::span{side}.first(game.rolled_rules.size()))
            for (auto* total : {&rolls.count, &rolls.successes, &rolls.expected}) visit(*total);
    for (auto& credits : odds.credits)
        for (auto* total : {&credits.uses, &credits.damage, &credits.healing, &credits.shielding})
            visit(*total);
}

// A Total is too wide for a JSON number, so it is written as digits. An empty bin's seed is null.
Value totals_of(const Odds& odds, const Game& game) {
    Value::List numbers;
    for_each_number(
        odds, game,
        Overloaded{
            [&](Total total) { numbers.emplace_back(fmt::to_string(total)); },
            [&](std::int64_t count) { numbers.emplace_back(count); },
            [&](double score) { numbers.emplace_back(score); },
            [&](Seed seed) { numbers.push_back(seed == limit::seed ? Value{} : seed); },
            [&](const std::optional<Seed>& seed) { numbers.push_back(seed ? *seed : Value{}); }});
    return numbers;
}

// What is no such number is read as zero, and the report made from it then differs from the file's.
Odds odds_from(const Value& totals, const Scenario& scenario, Seed first) {
    constexpr std::size_t most_digits = 30;
    Odds odds{*scenario.matchup, first};
    std::size_t at = 0;
    const auto next = [&] { return at < totals.items().size() ? totals.items()[at++] : Value{}; };
    const auto seed_from = [](const Value& value) {
        return value.is_whole() ? std::optional{static_cast<Seed>(value.integer())} : std::nullopt;
    };
    for_each_number(odds, *scenario.game,
                    Overloaded{[&](Total& total) {
                                   for (const char digit : next().text().substr(0, most_digits))
                                       total = total * 10 + (digit - '0');
                               },
                               [&](std::int64_t& count) {
                                   count = std::clamp<std::int64_t>(
                                       next().integer(), 0, most_fights * limit::rolls_and_effects);
                               },
                               [&](double& score) { score = next().number(); },
                               [&](Seed& seed) { seed = seed_from(next()).value_or(limit::seed); },
                               [&](std::optional<Seed>& seed) { seed = seed_from(next()); }});
    return odds;
}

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
    return within("format", shard_format, shard_format) && within("of", 1, Shard::most) &&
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
    if (report["scenario"] != first["scenario"])
        return refuse(report.origin(), fmt::format("does not match {}: its scenario is another",
                                                   name_of_report(first)));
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

Checked<void> add_shard(Merged& merged, const Value& report) {
    const Value& shard = report["shard"];
    const Batch whole{.first_seed = static_cast<Seed>(shard["seed"].integer()),
                      .fights = shard["fights"].integer(),
                      .goal = merged.goal};
    const Shard which{shard["number"].integer(), shard["of"].integer()};
    const Batch part = which.part_of(whole);
    if (shard["fingerprint"] != fingerprint_of(*merged.scenario.matchup))
        return refuse(report.origin(), "does not match this program: it was played by other rules");
    const Odds odds = odds_from(shard["totals"], merged.scenario, part.first_seed);
    if (shard_report(odds, merged.scenario, whole, which) != report)
        return refuse(report.origin(), "was altered: its report and its totals disagree");
    if (odds.fights != part.fights)
        return refuse(report.origin(),
                      fmt::format("was stopped after {} of its {}", grouped(odds.fights),
                                  counted(part.fights, "fight")));
    merged.odds.merge(odds);
    return {};
}

} // namespace

Checked<Shard> Shard::parse(const Value& text) {
    const auto parts = split(text.text(), '/');
    const auto whole = [&](std::size_t i) {
        const Value number = parts.size() == 2 ? typed_value(parts[i], {}) : Value{};
        return number.is_whole() ? number.integer() : 0;
    };
    if (const Shard shard{whole(0), whole(1)};
        shard.number >= 1 && shard.number <= shard.of && shard.of <= most)
        return shard;
    return refuse(
        text.origin(),
        fmt::format("expected I/N, such as 2/8, with I from 1 to N and N up to {}", grouped(most)));
}

Batch Shard::part_of(Batch whole) const {
    const std::int64_t before = whole.fights * (number - 1) / of;
    whole.fights = whole.fights * number / of - before;
    whole.first_seed += before;
    return whole;
}

Value shard_report(const Odds& odds, const Scenario& scenario, const Batch& whole, Shard shard) {
    Value report = odds_report(odds, *scenario.game, *scenario.matchup, whole.goal);
    report.set("shard", Value::Table{{"format", shard_format},
                                     {"number", shard.number},
                                     {"of", shard.of},
                                     {"seed", whole.first_seed},
                                     {"fights", whole.fights},
                                     {"goal", whole.goal.text()},
                                     {"fingerprint", fingerprint_of(*scenario.matchup)},
                                     {"totals", totals_of(odds, *scenario.game)}});
    return std::move(report.set("scenario", scenario.resolved));
}

Checked<Merged> merge_shards(std::span<const Value> reports) {
    if (reports.empty()) return refuse({}, "there is no shard to merge");
    if (auto complete = check_each_once(reports); !complete)
        return std::unexpected{std::move(complete.error())};
    const Value& first = reports.front();
    const auto scenario =
        resolve(Value{first["scenario"]}.all_from(first.origin()), Shipped::unused);
    if (!scenario) return std::unexpected{scenario.error()};
    const std::string& condition = first["shard"]["goal"].text();
    const auto goal = condition.empty() ? Goal{}
                                        : Goal::parse(condition, name_of_report(first),
                                                      *scenario->game, *scenario->matchup);
    if (!goal) return std::unexpected{goal.error()};

    Merged merged{*scenario, *goal, Odds{*scenario->matchup, limit::seed}};
    for (const Value& report : reports)
        if (auto added = add_shard(merged, report); !added)
            return std::unexpected{std::move(added.error())};
    return merged;
}

} // namespace rollscope
