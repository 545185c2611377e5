#include "engine/sim/watch.hpp"

#include <algorithm>

namespace rollscope {

Watch::Watch(std::span<const Watched> watched) : watched_(watched) {
    for (const Watched& one : watched) wanted_ |= 1U << index(one.counter);
}

void Watch::add(Counter counter, Party party, std::int64_t amount, std::string_view key) {
    for (std::size_t i = 0; i < watched_.size(); ++i)
        if (watched_[i].counter == counter && watched_[i].who.includes(party) &&
            (key.empty() || std::ranges::contains(watched_[i].keys, key)))
            counts_[i] += amount;
}

void Watch::add_cast(Account account) {
    for (std::size_t i = 0; i < watched_.size(); ++i)
        if (watched_[i].accounts[index(account)]) ++counts_[i];
}

} // namespace rollscope
