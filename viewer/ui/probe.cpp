#include "viewer/ui/probe.hpp"

#include <cmath>

namespace rollscope::viewer::probe {
namespace {

Value& current() {
    static Value boxes;
    return boxes;
}

} // namespace

void begin_frame() { current() = Value::Table{}; }

void mark(const std::string& id, Box box) {
    if (current().is_null()) return;
    current().set(id, Value::List{std::lround(box.min.x), std::lround(box.min.y),
                                  std::lround(box.max.x), std::lround(box.max.y)});
}

Value marks() { return current(); }

} // namespace rollscope::viewer::probe
