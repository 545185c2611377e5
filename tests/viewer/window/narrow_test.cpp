// The narrow layout: its scale, and that all of it is on the screen with nothing over anything
// else.
#include "engine/formats/json.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/ui/display.hpp"
#include "viewer/ui/probe.hpp"

using namespace rollscope;
using namespace rollscope::test;
using rollscope::viewer::Box;

namespace {

// The controls and panels that do not scroll.
constexpr auto fixed_parts =
    std::to_array<const char*>({"tab.replay",      "tab.builds",    "tab.odds",
                                "tab.compare",     "menu",          "stage",
                                "start",           "back",          "play",
                                "forward",         "end",           "clock",
                                "transport.more",  "scrubber",      "timeline",
                                "branch.parent",   "branches",      "panel.log",
                                "inspector.0",     "inspector.1",   "inspector.2",
                                "inspector.3",     "inspector.4",   "fill.inspector",
                                "inspector.event", "what_if",       "log",
                                "log.filter",      "rolls",         "note.edit",
                                "odds.column",     "builds.part.0", "builds.left",
                                "builds.middle",   "builds.save",   "compare.page.0",
                                "compare.page.3"});

bool is_on_screen(Box box) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    return box.min.x >= 0 && box.min.y >= 0 && box.max.x <= screen.x && box.max.y <= screen.y;
}

void check_layout(const std::string& what) {
    INFO(what);
    std::vector<std::pair<std::string, Box>> parts;
    for (const char* id : fixed_parts)
        if (Headless::shows(id)) parts.emplace_back(id, Headless::box_of(id));
    for (auto one = parts.begin(); one != parts.end(); ++one) {
        CHECK_MESSAGE(is_on_screen(one->second), one->first);
        for (auto other = one + 1; other != parts.end(); ++other)
            if (one->second.inset(0.5F).overlaps(other->second))
                FAIL_CHECK(one->first << " is over " << other->first);
    }
    for (const char* id : {"popup", "dialog", "notice"})
        if (Headless::shows(id)) CHECK_MESSAGE(is_on_screen(Headless::box_of(id)), id);

    // A grid's first cell can be out of view, and the matrix scrolls sideways.
    const Value marks = viewer::probe::marks();
    for (const auto& [id, edges] : marks.members()) {
        if (id.starts_with("cut.")) FAIL_CHECK("no room for the label of " << id);
        if (id == "origin" || Headless::shows("matrix.sideways")) continue;
        if (edges.items()[0].number() < 0 ||
            edges.items()[2].number() > ImGui::GetIO().DisplaySize.x)
            FAIL_CHECK(id << " is past an edge");
    }
}

void tap_through(Headless& window, std::initializer_list<const char*> ids) {
    for (const char* id : ids) {
        window.tap(id);
        check_layout(id);
    }
    Headless::press(ImGuiKey_Escape);
    window.settle();
}

void check_every_tab(const char* scenario, ImVec2 screen) {
    INFO(std::string{scenario} << " at " << screen.x << "x" << screen.y);
    Headless window{scenario, "replay", screen};
    for (const char* id : {"tab.odds", "play", "forward", "inspector.0", "menu"})
        CHECK_MESSAGE(Headless::box_of(id).height() >= 38, id);
    const Timeline& timeline = window.playback().timeline();
    window.playback().inspect(*std::ranges::find_if(timeline.rolls(), [&](EventIndex at) {
        const auto& roll = *timeline[at].as<event::Roll>();
        return roll.in_doubt() && roll.kind == RollKind::chance;
    }));
    window.settle();
    check_layout("a roll");
    window.tap("what_if");
    tap_through(window, {"panel.log", "inspector.1", "inspector.3", "inspector.4", "fill.inspector",
                         "inspector.2", "fill.inspector", "branches"});
    tap_through(window, {"legend"});
    tap_through(window, {"transport.more", "fill.2"});
    for (const char* item : {"scenario", "export", "pin", "keys", "share"})
        tap_through(window, {"menu", item});
    tap_through(window, {"tab.odds", "tab.builds", "builds.part.1", "builds.part.2", "tab.compare",
                         "compare.page.1", "compare.page.2", "compare.page.3"});
    CHECK(to_json(viewer::probe::faults()) == "[]");
}

} // namespace

TEST_CASE("a phone keeps the interface at its size, and a small desktop shrinks it") {
    for (const auto& [display, scale] : {std::pair{ImVec2{390, 844}, 1.0F},
                                         {{360, 640}, 1.0F},
                                         {{844, 390}, 1.0F},
                                         {{768, 1024}, 1.15F},
                                         {{320, 568}, 0.9F},
                                         {{1024, 576}, 0.8F},
                                         {{1280, 720}, 1.0F},
                                         {{3200, 1800}, 2.0F}}) {
        float zoom = 1;
        CHECK(viewer::interface_scale(display, 1, zoom) == doctest::Approx(scale));
    }
    float zoom = 3;
    CHECK(viewer::interface_scale({432, 900}, 1, zoom) == doctest::Approx(1.2)); // 360 units wide
    CHECK(zoom == doctest::Approx(1.2));
}

TEST_CASE("on a phone nothing is off the screen, cut short or overlapping, in any game or tab") {
    for (const char* scenario : {"sxs-duel", "dq9-boss", "dofus-duel", "bloodwars-duel"})
        check_every_tab(scenario, {390, 844});
}

TEST_CASE("nor is it on a small phone, on one that is on its side, or on a tablet") {
    for (const ImVec2 screen : {ImVec2{360, 640}, {844, 390}, {768, 1024}})
        check_every_tab("sxs-plain", screen);
}

TEST_CASE("with three pixels to a unit, an edge is smoothed over one pixel") {
    Headless window{"sxs-plain", "replay", {390, 844}};
    ImGui::GetIO().DisplayFramebufferScale = {3, 3};
    window.frame();
    for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists)
        CHECK(list->_FringeScale == doctest::Approx(1.0 / 3));
    for (const ImFont* face : ImGui::GetIO().Fonts->Fonts)
        CHECK(face->LastBaked->RasterizerDensity == 3);
}
