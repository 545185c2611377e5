#include "engine/analysis/compare/variant.hpp"

namespace rollscope {

std::optional<std::vector<Verdicts>> play_all(std::span<const Variant* const> variants, Seed first,
                                              std::int64_t count, const Workers& workers) {
    constexpr std::size_t at_a_time = 100;
    const auto each = static_cast<std::size_t>(count);
    const std::size_t tasks_each = (each + at_a_time - 1) / at_a_time;
    std::vector<Verdicts> all(variants.size(), Verdicts(each));
    const bool whole = workers.run(variants.size() * tasks_each, [&](std::size_t task) {
        const std::size_t who = task / tasks_each;
        const std::size_t from = task % tasks_each * at_a_time;
        for (std::size_t i = from; i < std::min(each, from + at_a_time); ++i)
            all[who][i] = variants[who]->play(first + i, workers.stop);
    });
    return whole ? std::optional{std::move(all)} : std::nullopt;
}

} // namespace rollscope
