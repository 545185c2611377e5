#include "engine/analysis/odds/shard_format_1.hpp"

#include "engine/analysis/odds/shard_totals.hpp"
#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"

#include <algorithm>

namespace rollscope {
namespace {

constexpr std::size_t outcomes = 4; // left, right, draw and fled

std::string_view rolled_rules_of(std::string_view game) {
    if (game == "sword-x-staff")
        return "blind dodge block critical landing trigger delay scatter tie";
    if (game == "dofus") return "failure critical effect amount removal escape collision";
    if (game == "bloodwars") return "initiative target dodge hit critical damage";
    return "monster-hp opening ambush initiative actions move target hits reflection tumble "
           "critical "
           "gamble dodge block dazzle spread jitter critical-size coin landing rousing ending "
           "tension "
           "betrayal reaction revival mp flee steal glow urge weight multiplier sure-drop drop";
}

std::vector<Legend::RuleName> rules_of(const std::string& game) {
    const auto today = find_game(game) ? find_game(game)->rulebook() : std::vector<RuleEntry>{};
    std::vector<Legend::RuleName> rules;
    for (const std::string_view key : split(rolled_rules_of(game), ' ')) {
        const auto known = std::ranges::find(today, key, &RuleEntry::key);
        rules.emplace_back(std::string{key},
                           known == today.end() ? std::string{key} : known->title);
    }
    return rules;
}

class Numbers {
public:
    explicit Numbers(const Value& list) : rest_(list.items()) {}

    bool empty() const { return rest_.empty(); }
    bool sound() const { return sound_; }

    Value next() {
        sound_ &= !rest_.empty();
        return sound_ ? std::exchange(rest_, rest_.subspan(1)).front() : Value{};
    }
    Total total() {
        const auto read = total_from(next());
        sound_ &= read.has_value();
        return read.value_or(0);
    }
    std::optional<Seed> seed() {
        const Value read = next();
        return read.is_null() ? std::nullopt : std::optional{static_cast<Seed>(read.integer())};
    }
    Bin bin() { return {next().integer(), seed().value_or(limit::seed)}; }

private:
    std::span<const Value> rest_;
    bool sound_ = true;
};

Odds read_odds(Numbers& numbers, std::size_t round_cap, std::size_t rules) {
    Odds odds{0};
    odds.fights = numbers.next().integer();
    odds.actions = numbers.next().integer();
    odds.met = numbers.bin();
    odds.by_rounds.resize(round_cap + 1);
    for (const std::span<ByOutcome> histogram :
         {std::span<ByOutcome>{odds.by_rounds}, {odds.by_hp_left}})
        for (ByOutcome& bins : histogram)
            for (Bin& bin : std::span{bins}.first(outcomes)) bin = numbers.bin();
    for (Lowest* lowest : {&odds.closest, &odds.shortest, &odds.longest})
        *lowest = {numbers.next().number(), numbers.seed()};
    for (auto& side : odds.rolls)
        for (Odds::RollTotals& rolls : std::span{side}.first(rules))
            rolls = {numbers.total(), numbers.total(), numbers.total()};
    while (numbers.sound() && !numbers.empty())
        odds.credits.push_back(
            {numbers.total(), numbers.total(), numbers.total(), numbers.total()});
    return odds;
}

// The report names the accounts in another order and leaves out unused ones, so each row is
// matched to an account by its mean values. Gives nothing if a used account has no row.
std::optional<std::vector<AccountEntry>> accounts_of(const Odds& odds, const Value& sources) {
    const auto mean = [&](Total total) {
        return odds.fights == 0 ? 0 : static_cast<double>(total) / static_cast<double>(odds.fights);
    };
    std::vector<AccountEntry> accounts(odds.credits.size());
    for (const Value& row : sources.items()) {
        const auto is_row = [&](std::size_t at) {
            const auto& [uses, damage, healing, shielding] = odds.credits[at];
            return accounts[at].key.empty() && row["uses"] == mean(uses) &&
                   row["damage"] == mean(damage) && row["healing"] == mean(healing) &&
                   row["shielding"] == mean(shielding);
        };
        std::size_t at = 0;
        while (at < accounts.size() && !is_row(at)) ++at;
        if (at == accounts.size()) return std::nullopt;
        accounts[at] = {{}, row["kind"].choice<EntryKind>(), row["key"].text(), row["name"].text()};
        if (!row["fighter"].is_null())
            accounts[at].fighter = static_cast<FighterId>(row["fighter"].integer());
    }
    for (std::size_t at = 0; at < accounts.size(); ++at)
        if (accounts[at].key.empty() && odds.credits[at] != Odds::CreditTotals{})
            return std::nullopt;
    return accounts;
}

} // namespace

Value upgraded_shard(Value report) {
    Legend legend{.rules = rules_of(report["game"].text())};
    const auto round_cap = static_cast<std::size_t>(std::clamp<std::int64_t>(
        report["scenario"]["rules"]["round_cap"].integer(), 0, limit::rounds));
    Numbers numbers{report["shard"]["totals"]};
    const Odds odds = read_odds(numbers, round_cap, legend.rules.size());
    const auto accounts = numbers.sound() ? accounts_of(odds, report["sources"]) : std::nullopt;
    if (accounts) legend.accounts = *accounts;
    report.slot("shard").set("totals", accounts ? totals_of(odds, legend) : Value{});

    const Warning corrected{"migrated",
                            "these shards were played by version 1.0.0, whose rules have "
                            "since been corrected, and which counted an unfinished fight "
                            "as a draw; play the scenario again for today's odds"};
    const Origin origin = report.origin();
    report.overlay(report_of(Trust{{corrected}, assumed_in(report["scenario"]["content"])}));
    return std::move(report.from(origin));
}

} // namespace rollscope
