#include "viewer/ui/probe.hpp"

#include <cmath>
#include <set>

namespace rollscope::viewer::probe {
namespace {

struct Probed {
    Value boxes; // null while there is no probe
    std::set<ImGuiID> ids;
    std::set<std::string> faults;
};

Probed& current() {
    static Probed probed;
    return probed;
}

} // namespace

void begin_frame() {
    current().boxes = Value::Table{};
    current().ids.clear();
}

void end_frame() { current().boxes = {}; }

void mark(const std::string& id, Box box) {
    if (current().boxes.is_null()) return;
    current().boxes.set(id, Value::List{std::lround(box.min.x), std::lround(box.min.y),
                                        std::lround(box.max.x), std::lround(box.max.y)});
}

void mark_item(const std::string& id, Box box) {
    if (current().boxes.is_null()) return;
    if (!current().ids.insert(ImGui::GetID(id.c_str())).second) report("two controls are " + id);
    if (ImGui::IsItemVisible()) mark(id, box);
}

void report(const std::string& fault) {
    if (!current().boxes.is_null()) current().faults.insert(fault);
}

Value marks() { return current().boxes; }

Value faults() { return Value::List{current().faults.begin(), current().faults.end()}; }

} // namespace rollscope::viewer::probe
