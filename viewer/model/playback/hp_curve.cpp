#include "viewer/model/playback/hp_curve.hpp"

namespace rollscope::viewer {

void HpCurve::add(Seconds time, double hp, double max_hp) {
    seconds.push_back(time.count());
    share.push_back(hp / max_hp);
}

void HpCurve::finish() {
    std::vector<float> values(share.size());
    std::ranges::transform(share, values.begin(),
                           [](double value) { return static_cast<float>(value); });
    peaks = RangeMaximum{values};
    std::ranges::transform(values, values.begin(), std::negate{});
    troughs = RangeMaximum{std::move(values)};
}

std::vector<HpStep> HpCurve::steps_in(const TimeBuckets& buckets) const {
    std::vector<HpStep> steps;
    for_each_bucket(seconds, std::identity{}, buckets, [&](std::size_t first, std::size_t end) {
        steps.emplace_back(Seconds{seconds[first]}, share[troughs.largest(first, end)],
                           share[peaks.largest(first, end)], share[end - 1]);
    });
    return steps;
}

} // namespace rollscope::viewer
