// The stage in the interface: what keeps clear of what, and zooming and panning a grid.
#include "tests/viewer/window/headless.hpp"
#include "viewer/ui/probe.hpp"

using namespace rollscope;
using namespace rollscope::test;
using viewer::Box;

namespace {

Box box_from_probe(const Value& edges) {
    const auto edge = [&](std::size_t i) { return static_cast<float>(edges.items()[i].number()); };
    return {{edge(0), edge(1)}, {edge(2), edge(3)}};
}

Box box_on_stage(const std::string& id) {
    REQUIRE_MESSAGE(Headless::shows(id), id);
    return box_from_probe(viewer::probe::marks()[id]);
}

// Gives how many numbers there are.
int check_labels_keep_clear() {
    const Value marks = viewer::probe::marks();
    const Box stage = box_from_probe(marks["stage"]);
    std::vector<std::pair<std::string, Box>> labels;
    int numbers = 0;
    for (const auto& [id, edges] : marks.members()) {
        const std::string_view name = id;
        const Box box = box_from_probe(edges).inset(1); // the probe rounds to pixels
        numbers += name.starts_with("number.") ? 1 : 0;
        for (const char* kind : {"number.", "counter", "name.", "stamp.", "fighter.", "top_row",
                                 "commentary", "note_caption."})
            if (name.starts_with(kind) && box.overlaps(stage)) labels.emplace_back(id, box);
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const auto& [id, box] = labels[i];
        REQUIRE_MESSAGE((stage.contains(box.min) && stage.contains(box.max)), id);
        for (const auto& [other_id, other] : std::span{labels}.first(i))
            REQUIRE_MESSAGE(!box.overlaps(other), id, " meets ", other_id);
    }
    return numbers;
}

} // namespace

TEST_CASE("on the stage no number meets another, a plate, a name or the turn order") {
    for (const std::string scenario : {"sxs-duel", "sxs-grid-duel", "sxs-team", "dq9-tactics",
                                       "dq9-slimes", "bloodwars-siege", "dofus-glyphs"}) {
        for (const ImVec2 size : {ImVec2{1280, 720}, ImVec2{1024, 576}, ImVec2{390, 844}}) {
            CAPTURE(scenario);
            CAPTURE(size.x);
            Headless window{scenario, "replay", size};
            int most = 0;
            for (const Passage& passage : window.playback().recording()->commentary) {
                CAPTURE(passage.last);
                window.playback().seek(passage.last);
                window.frame();
                most = std::max(most, check_labels_keep_clear());
            }
            CHECK(most >= (scenario == "sxs-duel" && size.x == 1280 ? 16 : 1));
        }
    }
}

TEST_CASE("at a fall in a team or on a grid no number covers a figure") {
    for (const std::string scenario : {"dq9-tactics", "bloodwars-siege", "dofus-glyphs"}) {
        CAPTURE(scenario);
        Headless window{scenario, "replay", {1280, 720}};
        viewer::Playback& playback = window.playback();
        int pairs = 0;
        for (const EventIndex fall : indices_of<event::Defeat>(playback.timeline())) {
            CAPTURE(fall);
            playback.seek(fall);
            window.frame();
            const Value marks = viewer::probe::marks();
            for (const auto& [id, edges] : marks.members()) {
                if (!std::string_view{id}.starts_with("number.")) continue;
                for (const Fighter& fighter : playback.timeline().header().fighters) {
                    const std::string figure = "figure." + std::to_string(index(fighter.id));
                    if (playback.scene()[fighter.id].presence != Presence::standing) continue;
                    ++pairs;
                    CHECK_FALSE(box_from_probe(edges).inset(1).overlaps(box_on_stage(figure)));
                }
            }
        }
        CHECK(pairs > 0);
    }
}

TEST_CASE("a long note at the end lies under the result, and covers no fighter") {
    Headless window{"sxs-duel", "replay", {1280, 720}};
    viewer::Playback& playback = window.playback();
    std::string text;
    while (text.size() < 300) text += "and then some ";
    playback.set_notes({{static_cast<EventIndex>(playback.timeline().size() - 1), text}});
    playback.to_end();
    window.frame();
    for (const char* other : {"ending", "figure.0", "figure.1"})
        CHECK_FALSE(box_on_stage("note_caption.0").inset(1).overlaps(box_on_stage(other)));
    check_labels_keep_clear();
}

TEST_CASE("the stage marks a lethal hit survived, and tells the end") {
    Headless window{"sxs-duel", "replay", {1280, 720}};
    viewer::Playback& playback = window.playback();
    const auto save = std::ranges::find(playback.moments(), MomentKind::save, &Moment::kind);
    REQUIRE(save != playback.moments().end());
    const EventIndex event = save->event;
    playback.seek(event);
    window.frame();
    CHECK(Headless::shows("banner"));
    CHECK(Headless::shows("stamp.save"));
    CHECK_FALSE(Headless::shows("ending"));
    playback.to_end();
    window.frame();
    CHECK(Headless::shows("ending"));
}

TEST_CASE("the wheel zooms a grid about the pointer, a drag pans it, and buttons bring it back") {
    Headless window{"dofus-glyphs", "replay", {1280, 720}};
    ImGuiIO& io = ImGui::GetIO();
    const Box fitted = box_on_stage("origin");
    const ImVec2 pointer = box_on_stage("board").centre() + ImVec2{30, 20};
    io.AddMousePosEvent(pointer.x, pointer.y);
    window.settle();
    io.AddMouseWheelEvent(0, 2);
    window.settle();
    // Two notches are 1.25², and every point moves away from the pointer by that.
    const Box zoomed = box_on_stage("origin");
    const ImVec2 expected = pointer + (fitted.centre() - pointer) * 1.5625F;
    CHECK(std::abs(zoomed.width() - fitted.width() * 1.5625F) < 3);
    CHECK(std::abs(zoomed.centre().x - expected.x) < 2);
    CHECK(std::abs(zoomed.centre().y - expected.y) < 2);

    io.AddMouseButtonEvent(0, true);
    window.settle();
    io.AddMousePosEvent(pointer.x + 50, pointer.y - 30);
    window.settle();
    io.AddMouseButtonEvent(0, false);
    window.settle();
    CHECK(std::abs(box_on_stage("origin").min.x - zoomed.min.x - 50) < 2);
    CHECK(std::abs(box_on_stage("origin").min.y - zoomed.min.y + 30) < 2);
    CHECK_FALSE(window.playback().selected_fighter());

    Headless::click("board.whole");
    window.settle();
    CHECK(box_on_stage("origin").width() < fitted.width());
    CHECK(box_on_stage("board").contains(box_on_stage("origin").centre()));
    Headless::click("board.fight");
    window.settle();
    CHECK(box_on_stage("origin").min == fitted.min);
    CHECK(box_on_stage("origin").max == fitted.max);
    Headless::click("figure.2");
    window.settle();
    CHECK(window.playback().selected_fighter() == FighterId{2});
}

TEST_CASE("no fighter on a grid stands under a plate") {
    Headless window{"dofus-glyphs", "replay", {1280, 720}};
    for (const EventIndex move : indices_of<event::Move>(window.playback().timeline())) {
        window.playback().seek(move);
        window.frame();
        const auto mover = index(window.playback().timeline()[move].as<event::Move>()->target);
        for (int plate = 0; plate < 6; ++plate)
            REQUIRE_FALSE(box_on_stage("figure." + std::to_string(mover))
                              .overlaps(box_on_stage("fighter." + std::to_string(plate))));
    }
}

TEST_CASE("a long note is wrapped over the stage, and numbers keep clear of it") {
    for (const std::string scenario : {"sxs-duel", "dq9-tactics", "dofus-glyphs"}) {
        CAPTURE(scenario);
        Headless window{scenario, "replay", {1280, 720}};
        const EventIndex hit = indices_of<event::Damage>(window.playback().timeline()).at(0);
        std::string text = "100%s ##sure\n";
        while (text.size() < 170) text += "and then some ";
        window.playback().set_notes({{hit, text}});
        window.playback().seek(hit);
        window.frame();
        CHECK(box_on_stage("note_caption.0").height() > 45); // three lines or more
        CHECK(check_labels_keep_clear() == 1);
    }
}
