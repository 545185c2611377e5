#include "viewer/model/playback/thinning.hpp"

namespace rollscope::viewer {

RangeMaximum::RangeMaximum(std::vector<float> values)
    : values_(std::move(values)), winners_(values_.size()) {
    for (std::size_t node = winners_.size(); node-- > 1;) {
        const std::size_t one = winner_of(2 * node);
        const std::size_t other = winner_of(2 * node + 1);
        winners_[node] = static_cast<std::uint32_t>(values_[other] > values_[one] ? other : one);
    }
}

// The values themselves are the nodes after the last match.
std::size_t RangeMaximum::winner_of(std::size_t node) const {
    return node < winners_.size() ? winners_[node] : node - winners_.size();
}

std::size_t RangeMaximum::largest(std::size_t first, std::size_t end) const {
    std::size_t best = first;
    const auto challenge = [&](std::size_t node) {
        if (const std::size_t other = winner_of(node); values_[other] > values_[best]) best = other;
    };
    for (first += values_.size(), end += values_.size(); first < end; first /= 2, end /= 2) {
        if (first % 2 == 1) challenge(first++);
        if (end % 2 == 1) challenge(--end);
    }
    return best;
}

} // namespace rollscope::viewer
