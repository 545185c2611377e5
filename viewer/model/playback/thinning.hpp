// Thinning a track to the pixels that it has, at a cost that follows those and not its items.
#pragma once

#include "engine/base/types.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <vector>

namespace rollscope::viewer {

// A stretch of time cut into buckets of one width. Their edges are multiples of that width, so
// what falls in a bucket does not change as the view pans.
struct TimeBuckets {
    Seconds from{};
    Seconds to{};
    Seconds width{1};

    Seconds edge_before(Seconds time) const { return width * std::floor(time / width); }
};

// Calls `visit(first, end)` with the positions of the items in each bucket that has any. `items`
// are in order of `time_of`. The one item before the buckets comes too, since it may reach into
// them.
void for_each_bucket(const std::ranges::random_access_range auto& items, const auto& time_of,
                     const TimeBuckets& buckets, const auto& visit) {
    const std::size_t size = std::ranges::size(items);
    const auto time_at = [&](std::size_t i) { return Seconds{std::invoke(time_of, items[i])}; };
    // By strides that double, since the answer is most often near.
    const auto first_from = [&](std::size_t low, Seconds time) {
        std::size_t stride = 1;
        for (; low + stride < size && time_at(low + stride - 1) < time; stride *= 2) low += stride;
        const auto places = std::views::iota(low, std::min(size, low + stride));
        return low + static_cast<std::size_t>(std::ranges::lower_bound(places, time, {}, time_at) -
                                              places.begin());
    };
    std::size_t first = first_from(0, buckets.edge_before(buckets.from));
    if (first > 0) visit(first - 1, first);
    while (first < size && time_at(first) <= buckets.to) {
        const std::size_t end =
            first_from(first + 1, buckets.edge_before(time_at(first)) + buckets.width);
        visit(first, end);
        first = end;
    }
}

// Finds the largest of any run of values in logarithmic time.
class RangeMaximum {
public:
    RangeMaximum() = default;
    explicit RangeMaximum(std::vector<float> values);

    // Its position, which is from `first` and before `end`. The run must not be empty.
    std::size_t largest(std::size_t first, std::size_t end) const;

private:
    std::size_t winner_of(std::size_t node) const;

    std::vector<float> values_;
    std::vector<std::uint32_t> winners_; // a tournament: node n is played by nodes 2n and 2n + 1
};

} // namespace rollscope::viewer
