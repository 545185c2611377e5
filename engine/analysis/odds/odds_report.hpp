// Odds as the rows that the terminal, the window and the JSON all show.
#pragma once

#include "engine/analysis/odds/odds.hpp"
#include "engine/sim/game.hpp"
#include "engine/sim/rewards.hpp"

namespace rollscope {

// What a report needs beside the counts: the names of the rules and accounts that Odds knows only
// by index, and the warnings. It comes from a scenario, or from shards of any version.
struct Legend {
    struct RuleName {
        std::string key;
        std::string title;
    };

    std::string game;
    std::string title;
    std::string goal; // empty for a left win
    std::vector<Outcome> outcomes;
    std::vector<Fighter> fighters;      // their names and sides
    std::vector<AccountEntry> accounts; // one that old shards never used has no key
    std::vector<RuleName> rules;        // by tally slot
    std::vector<std::string> unmodelled;
    Trust trust;
    int round_cap = 0; // 0 with none, or for shards that did not count the fights which reached it
    Value copies;      // see `with_copies_listed`
    std::optional<Measure> measure;
};

Legend legend_of(const Scenario& scenario, const Goal& goal = {});

// Means per fight.
struct SourceRow {
    AccountEntry account;
    double uses = 0;
    double damage = 0;
    double healing = 0;
    double shielding = 0;
};

// By fighter and then in the order equipped, with arrivals last. A long list leaves out what was
// never used.
std::vector<SourceRow> source_rows(const Odds& odds, std::span<const AccountEntry> accounts);

struct RewardRow {
    RewardKind kind{};
    std::string name;
    double mean = 0; // per fight, the lost ones included

    std::string label() const;
    int decimals() const { return kind == RewardKind::points ? 1 : 4; }
    std::string rate_text() const; // "1 in 8", of an item that comes less than once a fight
};

// Points, then drops, then thefts. An item that was never won is left out.
std::vector<RewardRow> reward_rows(const Odds& odds, std::span<const AccountEntry> accounts);

struct RuleRow {
    std::size_t slot = 0;   // its position among the game's rolled rules
    Side side = Side::left; // the side that gains by a success
    std::int64_t rolls = 0;
    std::int64_t successes = 0;
    Share observed;
    double expected = 0;
};

// Rules that were never rolled, or never could succeed, are left out.
std::vector<RuleRow> rule_rows(const Odds& odds);

enum class Notable : std::uint8_t { median, closest, shortest, longest, upset };
constexpr auto names_of(Notable) {
    return names("median", "closest", "shortest", "longest", "upset");
}

// The median is a fight of the median count of rounds with the likeliest outcome at that length.
// An upset is the first win of the side that wins less.
std::optional<Seed> seed_of(const Odds& odds, Notable which);

double mean_rounds(const Odds& odds);

// All outcomes of a bin together.
Bin all_of(const ByOutcome& bins);

// What the fight's skills and passives do in the game but not here, then the game's own caveats.
std::vector<std::string> unmodelled(const Matchup& matchup);

Value odds_report(const Odds& odds, const Legend& legend);

} // namespace rollscope
