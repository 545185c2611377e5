#include "engine/analysis/compare/compare.hpp"

#include "engine/scenario/differences.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope {
namespace {

constexpr std::int64_t smallest_wave = 1'000;
constexpr std::int64_t largest_wave = 20'000;

void add_wave(Comparison& comparison, Seed first, const Verdicts& before, const Verdicts& after) {
    for (std::size_t i = 0; i < before.size(); ++i) {
        comparison.pairs.add(before[i].met, after[i].met);
        for (const Verdicts* version : {&before, &after})
            comparison.unfinished.add(first + i, (*version)[i].outcome);
        if (before[i].met == after[i].met && before[i].outcome == after[i].outcome) continue;
        ++comparison.turned_count;
        if (comparison.turned.size() < Comparison::most_turned)
            comparison.turned.emplace_back(first + i, before[i], after[i]);
    }
}

// About how many more pairs it needs; a margin shrinks with their square root.
double pairs_wanted(const Pairs& pairs, const Sampling& sampling) {
    const auto left = static_cast<double>(sampling.fights - pairs.count);
    if (!sampling.precision) return left;
    constexpr double usual_margin = 0.6; // of one pair, when a tenth of the pairs differ
    const auto done = static_cast<double>(pairs.count);
    const double excess = (done > 0 ? pairs.change().margin() : usual_margin) / *sampling.precision;
    return excess <= 1 ? 0
                       : std::min(left, std::ceil(std::max(1.0, done) * excess * excess - done));
}

} // namespace

Comparisons compare_all(std::span<const Variant> variants, std::span<const Pairing> pairings,
                        const Sampling& sampling, const Workers& workers,
                        const SoFar<Comparisons>& so_far) {
    Comparisons result;
    for (const Pairing& pairing : pairings) result.all.push_back({.same = pairing.same});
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
            const double more = pairs_wanted(result.all[i].pairs, sampling);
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
    for (const Scenario* version : {&before, &after}) {
        const auto own = goal.read_for(*version->game, *version->matchup);
        if (!own) return std::unexpected{own.error()};
        variants.emplace_back(*version, *own);
    }
    const std::array pairings{Pairing{0, 1, edits_between(before, after).empty()}};
    return compare_all(variants, pairings, sampling, workers,
                       [&](const Comparisons& measured) {
                           if (so_far) so_far(measured.all.front());
                       })
        .all.front();
}

} // namespace rollscope
