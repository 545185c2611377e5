#include "engine/timeline/events.hpp"

#include <algorithm>

namespace rollscope {

bool event::Roll::in_doubt() const {
    switch (kind) {
    case RollKind::chance: return chance.possible() && !chance.certain();
    case RollKind::range: return low < high;
    case RollKind::pick: break;
    }
    return std::ranges::count_if(choices, [](const Choice& one) { return one.weight > 0; }) > 1;
}

std::string_view Event::type() const {
    return std::visit([](const auto& happened) { return happened.type; }, body);
}

bool Event::operator==(const Event& other) const = default;

} // namespace rollscope
