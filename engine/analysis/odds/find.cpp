#include "engine/analysis/odds/find.hpp"

namespace rollscope {

Checked<Found> analyse(const FindRequest& request, const Workers& workers,
                       const SoFar<Found>& so_far) {
    constexpr std::int64_t chunk = 50;
    const Matchup& matchup = *request.scenario.matchup;
    const auto goal = request.goal.read_for(*request.scenario.game, matchup);
    if (!goal) return std::unexpected{goal.error()};
    const Judge judge{matchup, *goal};
    const auto share = [&](std::int64_t fights) {
        return static_cast<double>(fights) / static_cast<double>(request.most_fights);
    };
    Found found;
    while (found.searched < request.most_fights) {
        const std::int64_t begin = found.searched;
        const std::int64_t end =
            std::min(request.most_fights, begin + std::clamp(begin / 4, 4 * chunk, 400 * chunk));
        std::vector<Verdict> verdicts(static_cast<std::size_t>(end - begin));
        const Seed first = request.first_seed + begin;
        const bool whole = workers.part(share(begin), share(end))
                               .run((verdicts.size() + chunk - 1) / chunk, [&](std::size_t task) {
                                   for (std::size_t i = task * chunk;
                                        i < std::min(verdicts.size(), (task + 1) * chunk); ++i)
                                       verdicts[i] = judge.play(first + i, workers.stop);
                               });
        if (!whole) break;
        for (Seed seed = first; const Verdict& verdict : verdicts) {
            ++found.searched;
            found.unfinished.add(seed, verdict.outcome);
            if (verdict.met) found.seeds.push_back(seed);
            if (found.seeds.size() == request.wanted) return found;
            ++seed;
        }
        if (so_far) so_far(found);
    }
    return found;
}

} // namespace rollscope
