// Some fights of a batch, as their count and the lowest of their seeds.
#pragma once

#include "engine/base/types.hpp"

#include <algorithm>
#include <optional>

namespace rollscope {

struct Bin {
    std::int64_t count = 0;
    Seed first = limit::seed;

    void merge(const Bin& other) {
        count += other.count;
        first = std::min(first, other.first);
    }
    std::optional<Seed> seed() const { return count > 0 ? std::optional{first} : std::nullopt; }
    bool operator==(const Bin&) const = default;
};

} // namespace rollscope
