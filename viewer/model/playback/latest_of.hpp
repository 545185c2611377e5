// Looking up, in a list that is in order of event, what has happened once an event has.
#pragma once

#include "engine/base/types.hpp"

#include <algorithm>
#include <span>

namespace rollscope::viewer {

template <class Items, class Item = Items::value_type>
std::span<const Item> up_to_event(const Items& items, EventIndex event,
                                  EventIndex Item::* key = &Item::event) {
    return {items.begin(), std::ranges::upper_bound(items, event, {}, key)};
}

// Null if none has happened.
template <class Items, class Item = Items::value_type>
const Item* latest_of(const Items& items, EventIndex event, EventIndex Item::* key = &Item::event) {
    const auto past = up_to_event(items, event, key);
    return past.empty() ? nullptr : &past.back();
}

} // namespace rollscope::viewer
