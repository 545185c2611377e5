#include "engine/analysis/compare/variant.hpp"

namespace rollscope {

std::vector<Verdicts> play_all(std::span<const Variant* const> variants, Seed first_seed,
                               FightRun fights, const Workers& workers) {
    constexpr std::int64_t at_a_time = 100;
    const auto runs = in_runs(fights, at_a_time);
    std::vector<Verdicts> all(variants.size(), Verdicts(fights.end - fights.begin));
    using Played = std::array<Verdict, at_a_time>;
    const auto play = [&](std::size_t task) {
        const Variant& variant = *variants[task % variants.size()];
        const auto [begin, end] = runs[task / variants.size()];
        Played played;
        for (std::int64_t fight = begin; fight < end; ++fight)
            played[fight - begin] = variant.play(first_seed + fight);
        return played;
    };
    const auto take = [&](std::size_t task, const Played& played) {
        const auto [begin, end] = runs[task / variants.size()];
        std::copy_n(played.begin(), end - begin,
                    &all[task % variants.size()][begin - fights.begin]);
    };
    const std::size_t done = workers.gather(runs.size() * variants.size(), play, take);
    if (const std::size_t whole_runs = done / variants.size(); whole_runs < runs.size())
        for (Verdicts& verdicts : all) verdicts.resize(runs[whole_runs].begin - fights.begin);
    return all;
}

} // namespace rollscope
