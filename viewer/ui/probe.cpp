#include "viewer/ui/probe.hpp"

#include <cmath>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace rollscope::viewer::probe {
namespace {

struct Probed {
    bool listening = false;
    std::vector<std::pair<std::string, Box>> boxes; // as marked, so an id may come twice
    Value marks;                                    // made of those once they are asked for
    std::unordered_set<ImGuiID> ids;
    std::set<std::string> faults;
};

Probed& current() {
    static Probed probed;
    return probed;
}

} // namespace

void begin_frame() {
    end_frame();
    current().listening = true;
}

void end_frame() {
    current().listening = false;
    current().boxes.clear();
    current().marks = {};
    current().ids.clear();
}

void mark(const std::string& id, Box box) {
    if (!current().listening) return;
    current().boxes.emplace_back(id, box);
    current().marks = {};
}

void mark_item(const std::string& id, Box box) {
    if (!current().listening) return;
    if (!current().ids.insert(ImGui::GetID(id.c_str())).second) report("two controls are " + id);
    if (ImGui::IsItemVisible()) mark(id, box);
}

void report(const std::string& fault) {
    if (current().listening) current().faults.insert(fault);
}

Value marks() {
    Probed& probed = current();
    if (!probed.listening || !probed.marks.is_null()) return probed.marks;
    Value::Table all;
    std::unordered_map<std::string_view, std::size_t> positions;
    for (const auto& [id, box] : probed.boxes) {
        const auto [position, is_new] = positions.try_emplace(id, all.size());
        (is_new ? all.emplace_back(id) : all[position->second]).value =
            Value::List{std::lround(box.min.x), std::lround(box.min.y), std::lround(box.max.x),
                        std::lround(box.max.y)};
    }
    return probed.marks = std::move(all);
}

Value faults() { return Value::List{current().faults.begin(), current().faults.end()}; }

} // namespace rollscope::viewer::probe
