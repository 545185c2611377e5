#include "engine/analysis/compare/compare.hpp"

#include "engine/scenario/differences.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope {
namespace {

constexpr std::int64_t smallest_wave = 1'000;
constexpr std::int64_t largest_wave = 20'000;

void add_values(Comparison& comparison, const Turned& pair) {
    if (pair.before.outcome == Outcome::unfinished || pair.after.outcome == Outcome::unfinished)
        return;
    const Gauge& gauge = comparison.gauge;
    // A finalist's seeds are above those that a fight can have.
    comparison.values.add(std::min(pair.seed, limit::seed), gauge.ticks_of(pair.before),
                          gauge.ticks_of(pair.after));
    if (!gauge.is_asked_for() || pair.before.ticks == pair.after.ticks) return;

    const auto width = [](const Turned& one) {
        return std::abs(one.after.ticks - one.before.ticks);
    };
    auto& widest = comparison.widest;
    widest.insert(std::ranges::upper_bound(widest, width(pair), std::greater{}, width), pair);
    if (widest.size() > Comparison::most_turned) widest.pop_back();
}

void add_wave(Comparison& comparison, Seed first, const Verdicts& before, const Verdicts& after) {
    for (std::size_t i = 0; i < before.size(); ++i) {
        comparison.pairs.add(before[i].met, after[i].met);
        for (const Verdicts* version : {&before, &after})
            comparison.unfinished.add(first + i, (*version)[i].outcome);
        if (comparison.gauge.measure) add_values(comparison, {first + i, before[i], after[i]});
        if (before[i].met == after[i].met && before[i].outcome == after[i].outcome) continue;
        ++comparison.turned_count;
        if (comparison.turned.size() < Comparison::most_turned)
            comparison.turned.emplace_back(first + i, before[i], after[i]);
    }
}

// How many times too wide its interval is. A stand-in does not let the chance be less precise.
double excess_of(const Comparison& comparison, double precision) {
    constexpr double usual_margin = 0.6; // of one pair, when a tenth of the pairs differ
    if (!comparison.measured()) return usual_margin / precision;
    const Gauge& gauge = comparison.gauge;
    const PairedValues& values = comparison.values;
    const double of_chance = comparison.pairs.change().margin() / precision;
    // Where no pair finishes there is no mean to wait for.
    if (!gauge.measure || values.count() == 0) return of_chance;
    // As in the odds, that of a count is a share of its mean, or of 1 if that is more.
    const double of_mean = values.change(*gauge.measure).margin() /
                           (precision * std::max(1.0, comparison.level_before().value));
    if (!gauge.stands_in()) return of_mean;
    // Lopsided fights are so alike that most of the interval is the allowance for a rare upset,
    // which would hide every small gain. It shrinks quickly: 8,000 pairs do for half a point.
    const double least_pairs = 40 / precision;
    return std::max({of_chance, of_mean * finer_for_a_mean,
                     std::sqrt(least_pairs / static_cast<double>(comparison.pairs.count))});
}

// About how many more pairs it needs; a margin shrinks with their square root.
double pairs_wanted(const Comparison& comparison, const Sampling& sampling) {
    const auto left = static_cast<double>(sampling.fights - comparison.pairs.count);
    if (!sampling.precision) return left;
    const auto done = static_cast<double>(comparison.pairs.count);
    const double excess = excess_of(comparison, *sampling.precision);
    return excess <= 1 ? 0
                       : std::min(left, std::ceil(std::max(1.0, done) * excess * excess - done));
}

} // namespace

Change Comparison::change() const {
    return gauge.measure && !same ? values.change(*gauge.measure) : difference();
}

std::int64_t Comparison::differing() const {
    return gauge.measure ? values.differing : pairs.gained + pairs.lost;
}

Comparisons compare_all(std::span<const Variant> variants, std::span<const Pairing> pairings,
                        const Gauge& gauge, const Sampling& sampling, const Workers& workers,
                        const SoFar<Comparisons>& so_far) {
    Comparisons result;
    for (const Pairing& pairing : pairings)
        result.all.push_back({.same = pairing.same, .gauge = gauge});
    std::int64_t first_met = 0;
    double progress = 0;
    for (std::int64_t done = 0;;) {
        std::vector<const Variant*> playing{&variants.front()};
        const auto position_of = [&](std::size_t variant) {
            if (!std::ranges::contains(playing, &variants[variant]))
                playing.push_back(&variants[variant]);
            return static_cast<std::size_t>(std::ranges::find(playing, &variants[variant]) -
                                            playing.begin());
        };
        std::vector<std::pair<Comparison*, Pairing>> open;
        double wanted = 0;
        for (std::size_t i = 0; i < pairings.size(); ++i) {
            const double more = pairs_wanted(result.all[i], sampling);
            if (more > 0)
                open.emplace_back(&result.all[i], Pairing{position_of(pairings[i].before),
                                                          position_of(pairings[i].after)});
            wanted += more;
        }
        result.finished = open.empty();
        if (result.finished || workers.told_to_stop()) return result;

        const std::int64_t wave =
            std::min(sampling.fights - done, std::clamp(done / 8, smallest_wave, largest_wave));
        const double reached = std::lerp(
            progress, 1.0, std::min(1.0, static_cast<double>(wave * std::ssize(open)) / wanted));
        const Seed first = sampling.first_seed + done;
        const auto verdicts = play_all(playing, sampling.first_seed, {done, done + wave},
                                       workers.part(std::exchange(progress, reached), reached));
        if (verdicts.front().empty()) return result;
        for (const auto& [comparison, positions] : open)
            add_wave(*comparison, first, verdicts[positions.before], verdicts[positions.after]);
        for (const Verdicts& variant : verdicts)
            for (Seed seed = first; const Verdict& verdict : variant)
                result.unfinished.add(seed++, verdict.outcome);
        for (Seed seed = first; const Verdict& verdict : verdicts.front())
            gauge.add_to(result.first_values, seed++, verdict);
        done += std::ssize(verdicts.front());
        first_met += std::ranges::count(verdicts.front(), true, &Verdict::met);
        result.first = share_of(first_met, done);
        if (so_far) so_far(result);
        if (std::ssize(verdicts.front()) < wave) return result; // no precision is judged here
    }
}

Checked<Comparison> analyse(const CompareRequest& request, const Workers& workers,
                            const SoFar<Comparison>& so_far) {
    const auto& [before, after, goal, sampling] = request;
    if (before.game != after.game)
        return refuse(after.written["game"].origin(),
                      fmt::format("a fight of {} cannot be compared with one of {}",
                                  after.game->name, before.game->name));
    std::vector<Variant> variants;
    Gauge gauge = Gauge::of(goal);
    for (const Scenario* version : {&before, &after}) {
        const auto own = goal.read_for(*version->game, *version->matchup);
        if (!own) return std::unexpected{own.error()};
        // A label names fighters, who may be others in the two versions.
        if (Gauge::of(*own) != Gauge::of(goal)) gauge.measure->label = gauge.measure->term;
        variants.emplace_back(*version, *own);
    }
    const std::array pairings{Pairing{0, 1, edits_between(before, after).empty()}};
    return compare_all(variants, pairings, gauge, sampling, workers,
                       [&](const Comparisons& measured) {
                           if (so_far) so_far(measured.all.front());
                       })
        .all.front();
}

} // namespace rollscope
