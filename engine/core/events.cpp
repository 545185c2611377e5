#include "engine/core/events.hpp"

namespace rollscope {

std::string_view Event::type() const {
    return std::visit([](const auto& happened) { return happened.type; }, body);
}

bool Event::operator==(const Event& other) const = default;

} // namespace rollscope
