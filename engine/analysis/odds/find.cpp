#include "engine/analysis/odds/find.hpp"

namespace rollscope {

Found find_seeds(const Matchup& matchup, const Goal& condition, const Search& search,
                 const Workers& workers) {
    constexpr std::int64_t chunk = 50;
    const Judge judge{matchup, condition};
    const auto share = [&](std::int64_t fights) {
        return static_cast<double>(fights) / static_cast<double>(search.most_fights);
    };
    Found found;
    while (found.searched < search.most_fights) {
        const std::int64_t begin = found.searched;
        const std::int64_t end =
            std::min(search.most_fights, begin + std::clamp(begin / 4, 4 * chunk, 400 * chunk));
        std::vector<Verdict> verdicts(static_cast<std::size_t>(end - begin));
        const Seed first = search.first_seed + begin;
        const bool whole = workers.part(share(begin), share(end))
                               .run((verdicts.size() + chunk - 1) / chunk, [&](std::size_t task) {
                                   for (std::size_t i = task * chunk;
                                        i < std::min(verdicts.size(), (task + 1) * chunk); ++i)
                                       verdicts[i] = judge.play(first + i);
                               });
        if (!whole) break;
        for (Seed seed = first; const Verdict& verdict : verdicts) {
            ++found.searched;
            found.unfinished.add(seed, verdict.outcome);
            if (verdict.met) found.seeds.push_back(seed);
            if (found.seeds.size() == search.wanted) return found;
            ++seed;
        }
    }
    return found;
}

} // namespace rollscope
