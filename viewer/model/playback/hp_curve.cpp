#include "viewer/model/playback/hp_curve.hpp"

namespace rollscope::viewer {

void HpCurve::add(Seconds time, double hp, double max_hp) {
    seconds.push_back(time.count());
    share.push_back(std::clamp(hp / max_hp, 0.0, 1.0)); // a replay may give more than the most
}

// A run of level 0 is one point.
HpCurve::Extremes HpCurve::extremes_of(std::size_t level, std::size_t run) const {
    return level == 0 ? Extremes{share[run], share[run]} : levels_[level - 1][run];
}

void HpCurve::finish() {
    for (std::size_t runs = share.size(); runs > 1; runs = levels_.back().size()) {
        std::vector<Extremes> pairs((runs + 1) / 2);
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const Extremes one = extremes_of(levels_.size(), 2 * i);
            const Extremes other = extremes_of(levels_.size(), std::min(2 * i + 1, runs - 1));
            pairs[i] = {std::min(one.lowest, other.lowest), std::max(one.highest, other.highest)};
        }
        levels_.push_back(std::move(pairs));
    }
}

std::vector<HpStep> HpCurve::steps_in(const TimeBuckets& view, double tolerance) const {
    std::vector<HpStep> steps;
    std::vector<std::pair<std::size_t, std::size_t>> waiting{{levels_.size(), 0}};
    while (!waiting.empty()) {
        const auto [level, run] = waiting.back();
        waiting.pop_back();
        const std::size_t first = run << level;
        const std::size_t end = std::min(share.size(), (run + 1) << level);
        if (first >= end || seconds[first] > view.to.count()) break;
        if (end < share.size() && seconds[end] <= view.from.count()) continue;
        const auto [lowest, highest] = extremes_of(level, run);
        if (highest - lowest <= tolerance || seconds[end - 1] - seconds[first] < view.width.count())
            steps.emplace_back(Seconds{seconds[first]}, lowest, highest, share[end - 1]);
        else
            waiting.insert(waiting.end(), {{level - 1, 2 * run + 1}, {level - 1, 2 * run}});
    }
    return steps;
}

} // namespace rollscope::viewer
