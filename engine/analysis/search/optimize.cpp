#include "engine/analysis/search/optimize.hpp"

#include "engine/analysis/luck/play_outs.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/scenario/tunable.hpp"

#include <cmath>
#include <limits>
#include <random>
#include <set>

namespace rollscope {
namespace {

constexpr std::size_t most_finalists = 5;
constexpr std::int64_t first_round = 100; // fights of each runner; each round doubles the total
constexpr int most_idle_restarts = 4;
constexpr int random_moves_per_restart = 3;
constexpr double climbed_share = 0.7; // of the fights
constexpr double raced_share = 0.93;

struct Runner {
    Loadout loadout;
    Variant variant;
    std::size_t changed_slots = 0;
    std::int64_t met = 0;
    double lead = 0;
    Spread values;
    std::array<double, 3> standing{}; // the higher the better, the first before the others

    // Ties are broken by the fewest changes.
    auto score() const { return std::pair{standing, -static_cast<std::int64_t>(changed_slots)}; }
};

// Wins count first, and then the HP left. A measure that was asked for comes before both. In a
// hopeless fight a few lucky wins count for nothing, so that the margin leads the way.
std::array<double, 3> standing_of(const Runner& runner, std::int64_t fights, const Gauge& gauge) {
    const auto met = static_cast<double>(runner.met);
    if (!gauge.measure) return {met, runner.lead};
    // A mean of the few fights that finished must not make a stalemate the best.
    const double mean = 2 * runner.values.fights < fights
                            ? std::numeric_limits<double>::lowest()
                            : gauge.direction() * gauge.level({}, runner.values).value;
    if (gauge.is_asked_for()) return {mean, met, runner.lead};
    return {std::max(met, lopsided_chance * static_cast<double>(fights)), runner.lead, mean};
}

// The interval of what counts first in a standing.
Change first_in_standing(const Runner& runner, std::int64_t fights, const Gauge& gauge) {
    const Share chance = share_of(runner.met, fights);
    if (!gauge.is_asked_for()) return {chance.value, chance.low, chance.high};
    const Estimate mean = gauge.level(chance, runner.values);
    return Change{mean.value, mean.low, mean.high}.times(gauge.direction());
}

// A stand-in does not excuse fewer wins, and surely more wins excuse a worse stand-in.
bool measured_no_worse(const Finalist& finalist) {
    const Comparison& comparison = finalist.comparison;
    const bool gains = comparison.gain().value >= 0;
    if (comparison.gauge.is_asked_for())
        return comparison.same || (gains && comparison.values.count() > 0);
    const Change wins = comparison.difference();
    return wins.value >= 0 && (gains || wins.told_from_zero());
}

struct Race {
    Stream stream{};
    std::int64_t round_fights = 0; // of all runners together; it limits how many go on
    std::int64_t most_each = 0;
    std::size_t finishers = 0; // so many of the best always go on
};

// Those that measured worse than the present loadout go behind it.
void put_losses_last(std::vector<Finalist>& finalists, const Spread& present) {
    const auto losses = std::ranges::stable_partition(finalists, measured_no_worse);
    if (losses.empty() ||
        std::ranges::any_of(finalists, [](const Finalist& one) { return one.comparison.same; }))
        return;
    const Comparison& any = losses.front().comparison;
    Comparison unchanged{.pairs = {.count = any.pairs.count, .before = any.pairs.before},
                         .same = true,
                         .gauge = any.gauge,
                         .values = {present, present, {.fights = present.fights}}};
    finalists.insert(losses.begin(), {Value::Table{}, {}, std::move(unchanged)});
    finalists.resize(std::min(finalists.size(), most_finalists));
}

class LoadoutSearch {
public:
    LoadoutSearch(const OptimizeRequest& request, const LoadoutSpace& space,
                  std::vector<Opposition> oppositions, std::vector<Goal> goals,
                  const Workers& workers, const SoFar<BestLoadouts>& so_far)
        : scenario_(lean_copy(request.scenario)), request_(request), space_(space),
          workers_(workers), so_far_(so_far), oppositions_(std::move(oppositions)),
          goals_(std::move(goals)), dice_(request.seed) {
        result_.stock = space.stock();
    }

    BestLoadouts run() && {
        run_until_stopped(workers_.stop, [&] { search(); });
        if (!result_.finished) {
            result_.finalists.clear();
            if (leader_) run_until_stopped({}, [&] { result_.leading = edits_for(*leader_); });
        }
        return std::move(result_);
    }

private:
    void search() {
        const auto present = variant_for(space_.worn());
        result_.gauge = present ? gauge_for(request_.goal, std::array{&*present}, 1, workers_)
                                : Gauge::of(request_.goal);
        auto field = space_.all(static_cast<std::size_t>(request_.fights / 10 / first_round));
        result_.in_full = field.has_value();
        if (!field) field = explore();
        std::erase(*field, space_.worn());
        field->insert(field->begin(), space_.worn());
        const Race last{Stream::racing, request_.fights / (result_.in_full ? 10 : 25),
                        request_.fights / 80, most_finalists};
        measure(
            race(*field, last, workers_.part(result_.in_full ? 0 : climbed_share, raced_share)));
    }

    std::vector<Edit> edits_for(const Loadout& loadout) const {
        const auto version =
            with_fields(scenario_, request_.fighter, space_.changed_fields(loadout));
        return version ? edits_between(scenario_, *version) : std::vector<Edit>{};
    }

    // Hill climbing with restarts: first from the present loadout, then from the best so far after
    // more and more random changes, until that finds nothing better. Gives the best of every step.
    std::vector<Loadout> explore() {
        std::optional<Runner> best;
        Loadout start = space_.worn();
        for (int idle = 0; idle <= most_idle_restarts && may_climb();) {
            std::optional<Runner> top = climb(std::move(start));
            const bool better = top && (!best || top->score() > best->score());
            idle = better ? 1 : idle + 1;
            if (better) best = std::move(top);
            start = best ? best->loadout : space_.worn();
            for (int move = 0; move < random_moves_per_restart * idle; ++move)
                if (auto near = space_.near(start); !near.empty())
                    start = std::move(near[dice_() % near.size()]);
        }
        return {leaders_.begin(), leaders_.end()};
    }

    // Every step plays the same seeds, so the score never falls and the climb cannot cycle.
    std::optional<Runner> climb(Loadout at) {
        const Race step{Stream::climbing, request_.fights / 200, request_.fights / 1'000, 2};
        std::optional<Runner> top;
        while (may_climb() && stood_on_.insert(at).second) {
            std::vector<Loadout> field = space_.near(at);
            // A small budget pays for only some of them.
            while (std::ssize(field) * first_round > request_.fights / 5) {
                std::swap(field[dice_() % field.size()], field.back());
                field.pop_back();
            }
            if (stood_on_.size() == 1 && space_.promising() != at &&
                !std::ranges::contains(field, space_.promising()))
                field.push_back(space_.promising());
            field.insert(field.begin(), at);
            const auto done =
                static_cast<double>(result_.fights) / static_cast<double>(request_.fights);
            auto ranked = race(field, step, workers_.part(done, done));
            if (ranked.empty()) break;
            for (const Runner& runner :
                 std::span{ranked}.first(std::min(ranked.size(), step.finishers)))
                leaders_.insert(runner.loadout);
            at = ranked.front().loadout;
            top = std::move(ranked.front());
        }
        return top;
    }

    bool may_climb() const {
        return static_cast<double>(result_.fights) <
               climbed_share * static_cast<double>(request_.fights);
    }

    // Nothing for a loadout that is not legal.
    std::optional<Variant> variant_for(const Loadout& loadout) const {
        const Value fields = space_.changed_fields(loadout);
        Variant variant;
        for (std::size_t i = 0; i < oppositions_.size(); ++i) {
            const auto version =
                with_fields(oppositions_[i].scenario, oppositions_[i].fighter, fields);
            if (!version) return std::nullopt;
            variant.add_opponent(*version, goals_[i]);
        }
        return variant;
    }

    std::vector<Runner> line_up(std::span<const Loadout> field) {
        std::vector<std::optional<Variant>> variants(field.size());
        Workers{workers_.threads, workers_.stop}.run(
            field.size(), [&](std::size_t i) { variants[i] = variant_for(field[i]); });
        stop_point();
        std::vector<Runner> runners;
        for (std::size_t i = 0; i < field.size(); ++i) {
            if (!variants[i]) continue;
            tried_.insert(field[i]);
            runners.emplace_back(field[i], std::move(*variants[i]), space_.changed_slots(field[i]));
        }
        result_.tried = std::ssize(tried_);
        return runners;
    }

    // The finishers, the best first. The first of the field is the one to
    // beat, and is never dropped.
    std::vector<Runner> race(std::span<const Loadout> field, const Race& rules,
                             const Workers& workers) {
        std::vector<Runner> runners = line_up(field);
        const double sign =
            scenario_.matchup->header().fighters[request_.fighter].side == Side::left ? 1 : -1;
        int rounds = 1;
        while (first_round << rounds <= rules.most_each * 11 / 10) ++rounds;
        for (int round = 0; round < rounds && !runners.empty(); ++round) {
            const std::int64_t total = first_round << round;
            const std::int64_t more = round == 0 ? total : total / 2;
            std::vector<const Variant*> variants(runners.size());
            std::ranges::transform(runners, variants.begin(),
                                   [](const Runner& runner) { return &runner.variant; });
            const auto verdicts =
                play_all(variants, seed_for(rules.stream, 0), {total - more, total},
                         workers.part(round / static_cast<double>(rounds), (round + 1.0) / rounds));
            result_.fights += std::ssize(verdicts.front()) * std::ssize(runners);
            stop_point();
            for (std::size_t i = 0; i < runners.size(); ++i) {
                for (const Verdict& verdict : verdicts[i]) {
                    runners[i].met += verdict.met ? 1 : 0;
                    runners[i].lead += sign * verdict.lead;
                    result_.gauge.add_to(runners[i].values, 0, verdict); // nobody watches these
                }
                runners[i].standing = standing_of(runners[i], total, result_.gauge);
            }
            std::ranges::stable_sort(runners, std::greater{}, &Runner::score);
            if (const std::pair record{total,
                                       runners.front().standing[result_.gauge.stands_in() ? 1 : 0]};
                record > leader_record_) {
                leader_record_ = record;
                leader_ = runners.front().loadout;
            }
            drop_losers(runners, total, rules, field.front());
        }
        if (so_far_ && result_.measured()) so_far_(result_);
        return runners;
    }

    // Drops the runners whose interval lies wholly below the leader's, and those that the next
    // round's fights would not cover.
    void drop_losers(std::vector<Runner>& runners, std::int64_t fights, const Race& rules,
                     const Loadout& to_beat) const {
        const double bar = first_in_standing(runners.front(), fights, result_.gauge).low;
        const auto room = static_cast<std::size_t>(rules.round_fights / fights);
        std::size_t rank = 0;
        for (Runner& runner : std::exchange(runners, {})) {
            if (rank < rules.finishers || runner.loadout == to_beat ||
                (rank < room && first_in_standing(runner, fights, result_.gauge).high >= bar))
                runners.push_back(std::move(runner));
            ++rank;
        }
    }

    // Measures the finalists on fresh seeds. Ranking by this measure would favour lucky ones again,
    // so it only keeps a loss from being offered as the best.
    void measure(std::vector<Runner> ranked) {
        const Loadout worn = space_.worn();
        auto present = variant_for(worn);
        if (ranked.empty() || !present) return;
        std::vector<Variant> variants;
        variants.push_back(std::move(*present));
        std::vector<Pairing> pairings;
        ranked.resize(std::min(ranked.size(), most_finalists));
        for (Runner& runner : ranked) {
            pairings.emplace_back(0, variants.size(), runner.loadout == worn);
            variants.push_back(std::move(runner.variant));
        }
        // The margin will do after all if the best loadout moves it.
        if (result_.gauge.stand_in == StandIn::rounds) {
            const std::array<const Variant*, 2> both{variants.data(), &variants[1]};
            const Gauge gauge = gauge_for(request_.goal, both, 1, workers_);
            stop_point();
            result_.gauge = gauge;
        }
        const Sampling sampling{seed_for(Stream::finals, 0),
                                std::max(2 * first_round, request_.fights / 100)};
        const Comparisons measured =
            compare_all(variants, pairings, result_.gauge, sampling, workers_.part(raced_share, 1));
        if (!measured.finished) return;
        for (std::size_t i = 0; i < ranked.size(); ++i)
            result_.finalists.emplace_back(space_.changed_fields(ranked[i].loadout),
                                           edits_for(ranked[i].loadout), measured.all[i]);
        put_losses_last(result_.finalists, measured.first_values);
        for (const Opposition& opposition : oppositions_)
            if (const auto best = with_fields(opposition.scenario, opposition.fighter,
                                              result_.finalists.front().fields)) {
                result_.trust.add(trust_in(opposition.scenario));
                result_.trust.add(trust_in(*best));
            }
        result_.unfinished = measured.unfinished;
        result_.base = measured.first;
        result_.base_values = measured.first_values;
        result_.fights += sampling.fights * std::ssize(variants);
        result_.finished = true;
    }

    // Requests whose seeds are near each other must not share fights.
    Seed seed_for(Stream stream, std::int64_t nth) const {
        constexpr Seed starts = limit::seed / OptimizeRequest::most_fights;
        return fresh_seed(
            stream,
            static_cast<std::int64_t>(request_.seed % starts) * OptimizeRequest::most_fights + nth);
    }

    Scenario scenario_;
    const OptimizeRequest& request_;
    const LoadoutSpace& space_;
    const Workers& workers_;
    const SoFar<BestLoadouts>& so_far_;
    std::vector<Opposition> oppositions_;
    std::vector<Goal> goals_; // by opposition
    std::mt19937_64 dice_;    // the standard fixes its sequence
    std::set<Loadout> tried_;
    std::set<Loadout> stood_on_;
    std::set<Loadout> leaders_;
    std::optional<Loadout> leader_;
    std::pair<std::int64_t, double> leader_record_; // its fights, and its wins, margin or mean
    BestLoadouts result_;
};

} // namespace

Checked<BestLoadouts> analyse(const OptimizeRequest& request, const Workers& workers,
                              const SoFar<BestLoadouts>& so_far) {
    const Scenario& scenario = request.scenario;
    auto oppositions = request.oppositions.empty()
                           ? std::vector{Opposition{scenario, request.fighter}}
                           : request.oppositions;
    std::vector<Goal> goals;
    for (Opposition& opposition : oppositions) {
        opposition.scenario = lean_copy(std::move(opposition.scenario));
        auto goal = request.goal.read_for(*scenario.game, *opposition.scenario.matchup);
        if (!goal) return std::unexpected{std::move(goal.error())};
        goals.push_back(std::move(*goal));
    }
    return LoadoutSpace::of(scenario, request.fighter, request.limits)
        .transform([&](const LoadoutSpace& space) {
            BestLoadouts best = LoadoutSearch{request,          space,   std::move(oppositions),
                                              std::move(goals), workers, so_far}
                                    .run();
            for (const Tunable& stat : stats_of(scenario, request.fighter))
                if (stat.field.optional && !stat.left_out)
                    best.typed_over.push_back(stat.field.label);
            return best;
        });
}

} // namespace rollscope
