// No two controls share an id, and ImGui has no complaint, anywhere in any game.
#include "engine/formats/json.hpp"
#include "tests/support/display.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/ui/probe.hpp"

#include <set>

using namespace rollscope;
using namespace rollscope::test;
namespace probe = rollscope::viewer::probe;

namespace {

constexpr ImVec2 tall_window{1920, 4000}; // so that little is scrolled out of view

// What a click opens is whole in its second frame.
constexpr int frames_to_open = 2;

bool click_if_shown(Headless& window, const std::string& id) {
    if (!Headless::shows(id)) return false;
    Headless::click(id);
    window.settle(frames_to_open);
    return true;
}

// Clicks one control of each kind that the tab shows: that opens its menus, groups and dialogs.
void try_controls(Headless& window, const std::string& tab, std::set<std::string>& tried) {
    const Value controls = probe::marks();
    for (const auto& [id, box] : controls.members()) {
        std::string kind = id;
        std::erase_if(kind, [](char letter) { return letter >= '0' && letter <= '9'; });
        if (id.starts_with("tab.") || id == "new_seed" || !tried.insert(kind).second) continue;
        if (!click_if_shown(window, id)) continue;
        Headless::press(ImGuiKey_Escape);
        must(window.app().turn_to(tab));
        window.settle(frames_to_open);
    }
}

void await_control(Headless& window, std::string_view start) {
    INFO("waiting for " << std::string{start});
    REQUIRE(eventually([&] {
        window.frame();
        const Value controls = probe::marks();
        return std::ranges::any_of(controls.members(),
                                   [&](const Member& one) { return one.key.starts_with(start); });
    }));
}

void inspect_events(Headless& window) {
    constexpr std::size_t most_events = 200;
    const std::size_t events = window.playback().timeline().size();
    for (EventIndex event = 0; event < events; event += event < most_events ? 1 : events / 50) {
        window.playback().inspect(event);
        window.frame();
    }
}

} // namespace

TEST_CASE("every control has an id of its own, in each tab and panel of each shipped scenario") {
    for (const ShippedScenario& scenario : shipped_scenarios()) {
        Headless window{scenario.name, "replay", tall_window};
        inspect_events(window);
        std::set<std::string> tried;
        for (const char* page : {"inspector.1", "inspector.2", "inspector.3", "inspector.4",
                                 "log.form.1", "log.form.2"}) {
            click_if_shown(window, page);
            try_controls(window, "replay", tried);
        }
        for (const char* tab : {"odds", "compare", "weights", "loadout", "matrix", "builds"}) {
            must(window.app().turn_to(tab));
            window.settle();
            try_controls(window, tab, tried);
            click_if_shown(window, "loadout.cancel"); // a search would go on behind the other tabs
        }
        REQUIRE_MESSAGE(to_json(probe::faults()) == "[]", scenario.name);
    }
}

TEST_CASE("so does every control of the results, in each game") {
    for (const char* scenario : {"sxs-duel", "dq9-solo", "dofus-duel", "bloodwars-duel"}) {
        INFO(std::string{scenario});
        Headless window{scenario, "luck", tall_window, 20};
        for (const auto& [tab, result] : {std::pair{"luck", "luck.0"},
                                          {"odds", "odds.closest"},
                                          {"weights", "weight."},
                                          {"matrix", "cell."}}) {
            must(window.app().turn_to(tab));
            await_control(window, result);
        }
        REQUIRE(to_json(probe::faults()) == "[]");
    }
}
