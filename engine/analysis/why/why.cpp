#include "engine/analysis/why/why.hpp"

#include "engine/analysis/why/batch.hpp"
#include "engine/replay/record.hpp"

#include <algorithm>

namespace rollscope {
namespace why {
namespace {

constexpr std::int64_t trial_fights = 20;

// The most rounds that nine in ten of the first fights outlast.
int early_rounds_of(const WhyRequest& request, std::int64_t most_fights) {
    std::vector<Result> results(static_cast<std::size_t>(std::min(trial_fights, most_fights)));
    request.scenario.matchup->play(request.first_seed, results, nullptr);
    std::ranges::sort(results, {}, &Result::rounds);
    return std::max(0, results[results.size() / 10].rounds - 1);
}

// As many as are a few seconds' work, by a measure that is the same on any machine.
std::int64_t usual_fights(std::int64_t work_of_trial) {
    constexpr std::int64_t work = 3'000'000;
    constexpr std::int64_t most = 4'000;
    const std::int64_t fights = work * trial_fights / work_of_trial;
    return std::clamp(fights - fights % (fights < 200 ? 10 : 100), trial_fights, most);
}

// The weightiest few, of which no two are of one kind unless they are about luck. What kills the
// fighter is always told, beside those.
void keep_weightiest(std::vector<Cause>& kept, std::vector<Cause> found) {
    using enum CauseKind;
    std::ranges::stable_sort(found, std::greater{}, &Cause::weight);
    int room = 2;
    for (Cause& cause : found) {
        if (cause.kind != luck && std::ranges::contains(kept, cause.kind, &Cause::kind)) continue;
        if (is_one_of(cause.kind, last_blow, damage_taken, attackers) || room-- > 0)
            kept.push_back(std::move(cause));
    }
}

} // namespace

Why why_of(const Batch& batch) {
    Why why{.wins = std::ssize(batch.wins), .losses = std::ssize(batch.losses)};
    for (Seed seed = batch.first_seed; const Ending& ending : batch.endings) {
        why.unfinished.add(seed++, ending.outcome);
        why.defeats += ending.outcome == victory(other(batch.fighter.side)) ? 1 : 0;
    }
    if (batch.finished.empty()) return why;
    Differences differences = differences_in(batch);
    why.contrast = differences.contrast;
    why.rates_compared = differences.rates_compared;
    keep_weightiest(why.causes, causes_of_ending(batch));
    keep_weightiest(why.causes, causes_in_turns(batch));
    keep_weightiest(why.causes, causes_in_skills(batch));
    keep_weightiest(why.causes, std::move(differences.causes));
    if (const auto closest = closest_fight(batch, why.contrast)) why.causes.push_back(*closest);
    std::ranges::stable_sort(why.causes, std::greater{}, &Cause::weight);
    return why;
}

} // namespace why

Checked<Why> analyse(const WhyRequest& request, const Workers& workers, const SoFar<Why>& so_far) {
    const Header& header = request.scenario.matchup->header();
    if (request.fighter >= header.fighters.size()) return refuse({}, "there is no such fighter");
    const auto most = static_cast<std::int64_t>(
        std::min<Seed>(limit::seed - request.first_seed + 1,
                       std::clamp<std::int64_t>(request.fights.value_or(WhyRequest::most_fights), 1,
                                                WhyRequest::most_fights)));
    const int early_rounds = why::early_rounds_of(request, most);
    why::Batch batch{header, request.fighter, request.first_seed};
    const auto answer = [&](bool finished) {
        Why found = why::why_of(batch);
        found.early_rounds = early_rounds;
        found.finished = finished;
        return found;
    };

    // Each stretch is kept whole until it is in order, and so is short.
    constexpr std::int64_t longest_stretch = 200;
    std::int64_t fights = most;
    std::int64_t told = 0;
    for (std::int64_t begin = 0; begin < fights && !workers.told_to_stop();) {
        const std::int64_t end =
            std::min(fights, begin + std::clamp(begin, why::trial_fights, longest_stretch));
        std::vector<why::FightCounts> stretch(static_cast<std::size_t>(end - begin));
        const auto share = [&](std::int64_t done) {
            return static_cast<double>(done) / static_cast<double>(fights);
        };
        stretch.resize(workers.part(share(begin), share(end))
                           .gather(
                               stretch.size(),
                               [&](std::size_t task) {
                                   const Seed seed =
                                       request.first_seed + static_cast<Seed>(begin) + task;
                                   return why::count_fight(record(request.scenario, seed, {}),
                                                           batch.fighter.id, early_rounds);
                               },
                               [&](std::size_t task, const why::FightCounts& counts) {
                                   stretch[task] = counts;
                               }));
        std::int64_t work = 0;
        for (const why::FightCounts& counts : stretch) {
            batch.add(counts);
            work += counts.work;
        }
        if (std::ssize(batch.endings) < end) break;
        if (begin == 0 && !request.fights) fights = std::min(most, why::usual_fights(work));
        begin = end;
        if (so_far && end < fights && end >= 2 * told) {
            so_far(answer(false));
            told = end;
        }
    }
    Why found = answer(std::ssize(batch.endings) == fights);
    if (so_far && found.measured()) so_far(found);
    return found;
}

} // namespace rollscope
