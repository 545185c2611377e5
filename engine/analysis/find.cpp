#include "engine/analysis/find.hpp"

namespace rollscope {

Found find_seeds(const Matchup& matchup, const Goal& condition, const Search& search,
                 const Crew& crew) {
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
        std::vector<std::vector<Seed>> hits(
            static_cast<std::size_t>((end - begin + chunk - 1) / chunk));
        const bool whole =
            crew.part(share(begin), share(end)).run(hits.size(), [&](std::size_t task) {
                const std::int64_t from = begin + static_cast<std::int64_t>(task) * chunk;
                for (std::int64_t i = from; i < std::min(end, from + chunk); ++i)
                    if (judge.play(search.first_seed + i).met)
                        hits[task].push_back(search.first_seed + i);
            });
        if (!whole) break;
        for (const auto& seeds : hits)
            found.seeds.insert(found.seeds.end(), seeds.begin(), seeds.end());
        found.searched = end;
        if (found.seeds.size() < search.wanted) continue;
        found.seeds.resize(search.wanted);
        found.searched = static_cast<std::int64_t>(found.seeds.back() - search.first_seed + 1);
        break;
    }
    return found;
}

} // namespace rollscope
