#include "engine/analysis/odds/find.hpp"

#include "engine/analysis/compare/variant.hpp"

namespace rollscope {

Checked<Found> analyse(const FindRequest& request, const Workers& workers,
                       const SoFar<Found>& so_far) {
    constexpr std::int64_t smallest_search = 200;
    constexpr std::int64_t largest_search = 20'000;
    const Matchup& matchup = *request.scenario.matchup;
    const auto goal = request.goal.read_for(*request.scenario.game, matchup);
    if (!goal) return std::unexpected{goal.error()};
    const Variant variant{request.scenario, *goal};
    const auto share = [&](std::int64_t fights) {
        return static_cast<double>(fights) / static_cast<double>(request.most_fights);
    };
    Found found;
    while (found.searched < request.most_fights && !workers.told_to_stop()) {
        const std::int64_t begin = found.searched;
        const std::int64_t end = std::min(
            request.most_fights, begin + std::clamp(begin / 4, smallest_search, largest_search));
        const auto verdicts = play_all(std::array{&variant}, request.first_seed, {begin, end},
                                       workers.part(share(begin), share(end)));
        for (Seed seed = request.first_seed + begin; const Verdict& verdict : verdicts.front()) {
            ++found.searched;
            found.unfinished.add(seed, verdict.outcome);
            if (verdict.met) found.seeds.push_back(seed);
            if (found.seeds.size() == request.wanted) return found;
            ++seed;
        }
        if (so_far && found.measured()) so_far(found);
    }
    return found;
}

} // namespace rollscope
