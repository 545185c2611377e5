// What must stay as it is while the user works: build A, a button under the mouse, a small menu.
#include "engine/formats/json.hpp"
#include "tests/support/display.hpp"
#include "tests/viewer/window/headless.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

using namespace rollscope;
using namespace rollscope::test;

namespace {

std::string duel_of(std::string_view left_keys) {
    return fmt::format("format = 2\ngame = \"sword-x-staff\"\n[rules]\nround_cap = 30\n"
                       "[[fighters]]\nside = \"left\"\npreset = \"berserker\"\n{}\n"
                       "[[fighters]]\nside = \"right\"\npreset = \"archmage\"\n",
                       left_keys);
}

Value finished_comparison(Headless& window) {
    REQUIRE(eventually([&] {
        window.frame();
        return !window.state()["compared"].is_null();
    }));
    return window.state()["compared"];
}

} // namespace

TEST_CASE("build A stays A through a change on disk and through new seeds") {
    const Scratch folder;
    const std::string file =
        folder.write("duel.toml", duel_of("name = \"Before\"\nstats = { hp = 30000000 }"));
    Headless window{file, "compare"};
    click_and_settle(window, "pair.fights.0");
    folder.write("duel.toml", duel_of("name = \"After\"\nstats = { hp = 1 }"));
    std::filesystem::last_write_time(file, {});
    window.settle();
    window.app().session().dismiss();

    // With 1 HP, B loses fights that A wins.
    const Value turned = finished_comparison(window)["changed_seeds"];
    REQUIRE_FALSE(turned.items().empty());
    const auto left_name = [&] { return window.playback().timeline().fighter({}).name; };
    window.frame();
    click_and_settle(window, "pair." + to_json(turned.items().front()["seed"]) + ".A");
    CHECK(left_name() == "Before");
    const Value seed = window.state()["seed"];
    Headless::press(ImGuiKey_N);
    window.settle();
    CHECK(window.state()["seed"] != seed);
    CHECK(left_name() == "Before");
    CHECK(window.state()["visitor"].text() == "build A");

    click_and_settle(window, "visitor");
    CHECK(left_name() == "After");
    CHECK_FALSE(Headless::shows("visitor"));
}

TEST_CASE("a goal is kept within a game, and dropped when another game is opened") {
    viewer::Session session{must(viewer::open_file({"sxs-duel"}))};
    must(session.set_goal("rounds >= 11"));
    const auto goal_after_opening = [&](const char* scenario) {
        session.open(scenario);
        while (session.poll() || session.busy()) std::this_thread::yield();
        return session.goal().text();
    };
    CHECK(goal_after_opening("sxs-plain") == "rounds >= 11");
    CHECK(goal_after_opening("bloodwars-duel").empty());
}

TEST_CASE("the matrix marks the cells that have draws, and no others") {
    Headless window{"sxs-duel", "builds"};
    viewer::Session& session = window.app().session();
    // So that some pairs have the time to finish, and some do not.
    session.edit(shipped("sxs-duel", {"rules.round_cap=8", "rules.at_cap=draw"}));
    must(window.app().turn_to("matrix"));
    window.settle();
    click_and_settle(window, "matrix.fights.0");
    const Value matrix = finished_comparison(window);
    window.frame();
    const auto cells = matrix["cells"].items();
    const auto columns = static_cast<std::size_t>(std::lround(std::sqrt(cells.size())));
    int with_draws = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const bool drawn = cells[i]["outcomes"]["draw"]["count"].integer() > 0;
        with_draws += drawn ? 1 : 0;
        CHECK(Headless::shows(fmt::format("undecided.{}.{}", i / columns, i % columns)) == drawn);
    }
    CHECK(with_draws > 0);
}

TEST_CASE("the map editor's + keeps still as the map grows") {
    Headless window{"dofus-slow-down", "builds", {1280, 720}};
    const auto rows = [&] {
        return window.app().session().scenario()->matchup->header().map.height();
    };
    const int before = rows();
    const ImVec2 place = Headless::box_of("map.height.more").min;
    for (int click = 0; click < 4; ++click) {
        REQUIRE(eventually([&] {
            window.frame();
            return !window.app().working();
        }));
        click_and_settle(window, "map.height.more");
        CHECK(Headless::box_of("map.height.more").min == place);
    }
    CHECK(rows() == before + 4);
}

TEST_CASE("a small menu has no scroll bar, at any scale") {
    Headless window{"sxs-plain", "replay", {2560, 1440}};
    for (const float scale : {1.0F, 1.1F, 1.2F, 1.25F, 1.6F, 1.875F, 2.0F}) {
        viewer::apply_theme(scale);
        window.settle();
        click_and_settle(window, "export");
        const auto& popups = ImGui::GetCurrentContext()->OpenPopupStack;
        REQUIRE(popups.size() == 1);
        CHECK_MESSAGE(!popups[0].Window->ScrollbarY, scale);
        Headless::press(ImGuiKey_Escape);
        window.settle();
    }
}

TEST_CASE("a notice leaves the buttons of Builds free") {
    Headless window{"sxs-plain", "builds", {1280, 720}};
    window.app().session().tell({.title = "Saved my-fight.toml"});
    window.settle();
    for (const char* id : {"builds.undo", "builds.redo", "builds.save", "builds.save_as"})
        CHECK_FALSE(Headless::box_of("notice").overlaps(Headless::box_of(id)));
}
