#include "engine/analysis/odds/shard_totals.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

constexpr auto roll_totals = std::to_array<std::pair<const char*, Total Odds::RollTotals::*>>(
    {{"rolls", &Odds::RollTotals::count},
     {"successes", &Odds::RollTotals::successes},
     {"expected", &Odds::RollTotals::expected}});
constexpr auto credit_totals = std::to_array<std::pair<const char*, Total Odds::CreditTotals::*>>(
    {{"uses", &Odds::CreditTotals::uses},
     {"damage", &Odds::CreditTotals::damage},
     {"healing", &Odds::CreditTotals::healing},
     {"shielding", &Odds::CreditTotals::shielding}});
constexpr auto extremes = std::to_array<std::pair<const char*, Lowest Odds::*>>(
    {{"closest", &Odds::closest}, {"shortest", &Odds::shortest}, {"longest", &Odds::longest}});

Value written(const Bin& bin) {
    return Value::Table{{"count", bin.count}, {"seed", bin.seed() ? bin.first : Value{}}};
}

// Only the bins that hold a fight.
Value written(std::span<const ByOutcome> bins) {
    Value::List rows;
    for (std::size_t at = 0; at < bins.size(); ++at)
        for (std::size_t outcome = 0; outcome < count_of<Outcome>; ++outcome)
            if (const Bin& bin = bins[at][outcome]; bin.count > 0)
                rows.push_back(
                    written(bin).set("bin", at).set("outcome", all_names<Outcome>[outcome]));
    return rows;
}

Value written(const Spread& spread) {
    const auto extreme = [](const Spread::Extreme& end) {
        return Value::Table{{"ticks", end.ticks}, {"seed", end.seed}};
    };
    Value::List cells;
    for (const Bin& cell : spread.cells) cells.push_back(written(cell));
    return Value::Table{{"sum", fmt::to_string(spread.sum)},
                        {"squares", fmt::to_string(spread.squares)},
                        {"least", extreme(spread.least)},
                        {"greatest", extreme(spread.greatest)},
                        {"width", spread.width},
                        {"cells", std::move(cells)}};
}

class TotalsReader {
public:
    TotalsReader(Seed first, Legend& legend) : odds_(first), legend_(legend) {}

    std::optional<Odds> read(const Value& totals) && {
        odds_.fights = whole(totals["fights"], most_fights);
        odds_.actions = whole(totals["actions"], most_fights * limit::rolls_and_effects);
        odds_.met = bin(totals["goal"]);
        if (totals["capped"].is_null())
            legend_.round_cap = 0;
        else
            odds_.capped = bin(totals["capped"]);
        for (const Value& row : totals["rounds"].items()) {
            const auto at = static_cast<std::size_t>(whole(row["bin"], limit::rounds));
            odds_.by_rounds.resize(std::max(odds_.by_rounds.size(), at + 1));
            odds_.by_rounds[at][index(named<Outcome>(row["outcome"]))] = bin(row);
        }
        for (const Value& row : totals["hp_left"].items())
            odds_.by_hp_left[whole(row["bin"], Odds::hp_bins - 1)]
                            [index(named<Outcome>(row["outcome"]))] = bin(row);
        for (const auto& [key, member] : extremes)
            odds_.*member = {totals[key]["score"].number(), seed(totals[key]["seed"])};
        for (const Value& row : totals["rules"].items()) add_rule(row);
        for (const Value& row : totals["sources"].items()) add_source(row);
        if (legend_.measure) read_spread(totals["measure"]);

        std::int64_t binned = 0;
        for (const ByOutcome& bins : odds_.by_rounds) binned += all_of(bins).count;
        return sound_ && binned == odds_.fights ? std::optional{std::move(odds_)} : std::nullopt;
    }

private:
    std::int64_t whole(const Value& value, std::int64_t most) {
        sound_ &= value.is_whole() && value.integer() >= 0 && value.integer() <= most;
        return sound_ ? value.integer() : 0;
    }

    template <Named Enum>
    Enum named(const Value& name) {
        sound_ &= from_name<Enum>(name.text()).has_value();
        return name.choice<Enum>();
    }

    std::optional<Seed> seed(const Value& value) {
        if (value.is_null()) return std::nullopt;
        return static_cast<Seed>(whole(value, limit::seed));
    }

    Bin bin(const Value& row) {
        return {whole(row["count"], most_fights), seed(row["seed"]).value_or(limit::seed)};
    }

    void read_totals(auto& into, const auto& members, const Value& row) {
        for (const auto& [key, member] : members) {
            const auto total = total_from(row[key]);
            sound_ &= total.has_value();
            into.*member = total.value_or(0);
        }
    }

    void read_spread(const Value& totals) {
        const auto total = [&](const char* key) {
            const auto read = signed_total_from(totals[key]);
            sound_ &= read.has_value();
            return read.value_or(0);
        };
        const auto extreme = [&](const Value& end) {
            sound_ &= end["ticks"].is_whole();
            return Spread::Extreme{sound_ ? end["ticks"].integer() : 0,
                                   seed(end["seed"]).value_or(limit::seed)};
        };
        Spread& spread = odds_.spread;
        spread = {odds_.fights,
                  total("sum"),
                  total("squares"),
                  extreme(totals["least"]),
                  extreme(totals["greatest"]),
                  whole(totals["width"], Spread::most_ticks)};
        for (const Value& cell : totals["cells"].items()) spread.cells.push_back(bin(cell));
        sound_ &= spread.is_sound();
    }

    void add_rule(const Value& row) {
        auto& rules = legend_.rules;
        const auto slot = static_cast<std::size_t>(
            std::ranges::find(rules, row["key"].text(), &Legend::RuleName::key) - rules.begin());
        sound_ &= slot < Tally::max_rules;
        if (!sound_) return;
        if (slot == rules.size()) rules.emplace_back(row["key"].text(), row["title"].text());
        read_totals(odds_.rolls[index(named<Side>(row["side"]))][slot], roll_totals, row);
    }

    // The position keeps the order in which they were equipped.
    void add_source(const Value& row) {
        const auto position = static_cast<std::size_t>(whole(row["position"], Tally::max_accounts));
        AccountEntry account{
            {}, named<EntryKind>(row["kind"]), row["key"].text(), row["name"].text()};
        if (!row["fighter"].is_null())
            account.fighter =
                static_cast<FighterId>(whole(row["fighter"], std::ssize(legend_.fighters) - 1));
        auto& accounts = legend_.accounts;
        accounts.resize(std::max(accounts.size(), position + 1));
        if (accounts[position].key.empty()) accounts[position] = account;
        sound_ &=
            accounts[position].key == account.key && accounts[position].fighter == account.fighter;
        odds_.credits.resize(accounts.size());
        read_totals(odds_.credits[position], credit_totals, row);
    }

    Odds odds_;
    Legend& legend_;
    bool sound_ = true;
};

std::optional<Total> total_in(std::string_view text, std::size_t most_digits) {
    if (text.empty() || text.size() > most_digits ||
        text.find_first_not_of("0123456789") != std::string::npos)
        return std::nullopt;
    Total total = 0;
    for (const char digit : text) total = total * 10 + (digit - '0');
    return total;
}

} // namespace

// A million of them can be added up.
std::optional<Total> total_from(const Value& digits) { return total_in(digits.text(), 30); }

std::optional<Total> signed_total_from(const Value& digits) {
    const bool negative = digits.text().starts_with('-');
    const auto size = total_in(std::string_view{digits.text()}.substr(negative ? 1 : 0), 38);
    return size && negative ? -*size : size;
}

Value totals_of(const Odds& odds, const Legend& legend) {
    Value totals = Value::Table{{"fights", odds.fights},
                                {"actions", odds.actions},
                                {"goal", written(odds.met)},
                                {"rounds", written(odds.by_rounds)},
                                {"hp_left", written(odds.by_hp_left)}};
    if (legend.round_cap != 0) totals.set("capped", written(odds.capped));
    if (legend.measure) totals.set("measure", written(odds.spread));
    for (const auto& [key, member] : extremes) {
        const auto& [score, seed] = odds.*member;
        totals.set(key, Value::Table{{"score", score}, {"seed", seed ? *seed : Value{}}});
    }
    const auto with_totals = [](Value row, const auto& from, const auto& members) {
        for (const auto& [key, member] : members) row.set(key, fmt::to_string(from.*member));
        return row;
    };
    Value::List rules;
    for (std::size_t slot = 0; slot < legend.rules.size(); ++slot)
        for (const Side side : {Side::left, Side::right})
            rules.push_back(with_totals(Value::Table{{"key", legend.rules[slot].key},
                                                     {"title", legend.rules[slot].title},
                                                     {"side", side}},
                                        odds.rolls[index(side)][slot], roll_totals));
    Value::List sources;
    for (std::size_t position = 0; position < odds.credits.size(); ++position) {
        const auto& [fighter, kind, key, name, side] = legend.accounts[position];
        if (key.empty()) continue;
        sources.push_back(
            with_totals(Value::Table{{"position", position},
                                     {"fighter", fighter ? Value{index(*fighter)} : Value{}},
                                     {"kind", kind},
                                     {"key", key},
                                     {"name", name}},
                        odds.credits[position], credit_totals));
    }
    return std::move(totals.set("rules", std::move(rules)).set("sources", std::move(sources)));
}

std::optional<Odds> odds_from(const Value& totals, Seed first, Legend& legend) {
    return TotalsReader{first, legend}.read(totals);
}

} // namespace rollscope
