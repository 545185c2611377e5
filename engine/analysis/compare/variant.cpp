#include "engine/analysis/compare/variant.hpp"

namespace rollscope {

std::vector<Verdicts> play_all(std::span<const Variant* const> variants, Seed first_seed,
                               FightRun fights, const Workers& workers) {
    constexpr std::int64_t at_a_time = 100;
    const auto runs = in_runs(fights, at_a_time);
    std::vector<Verdicts> all(variants.size(), Verdicts(fights.end - fights.begin));
    const std::size_t done = workers.run(runs.size() * variants.size(), [&](std::size_t task) {
        const std::size_t who = task % variants.size();
        const auto [begin, end] = runs[task / variants.size()];
        for (std::int64_t fight = begin; fight < end; ++fight)
            all[who][fight - fights.begin] = variants[who]->play(first_seed + fight);
    });
    if (const std::size_t whole_runs = done / variants.size(); whole_runs < runs.size())
        for (Verdicts& verdicts : all) verdicts.resize(runs[whole_runs].begin - fights.begin);
    return all;
}

} // namespace rollscope
