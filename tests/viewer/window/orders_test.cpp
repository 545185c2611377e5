// Plans and priorities built by mouse, and then played.
#include "engine/formats/json.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/ui/probe.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

class OrdersWindow : public Headless {
public:
    using Headless::Headless;

    void use(std::initializer_list<std::string> ids) {
        for (const std::string& id : ids) click_and_settle(*this, id);
    }

    void hold_and_release(ImVec2 from, ImVec2 to) {
        ImGuiIO& io = ImGui::GetIO();
        io.AddMousePosEvent(from.x, from.y);
        io.AddMouseButtonEvent(0, true);
        settle();
        io.AddMousePosEvent(to.x, to.y);
        settle();
        io.AddMouseButtonEvent(0, false);
        settle();
    }

    std::string written(std::size_t fighter, const char* key) {
        return to_json(app().session().scenario()->written["fighters"].items()[fighter][key]);
    }

    std::vector<std::string> choices_of(std::size_t fighter) {
        std::vector<std::string> choices;
        for (const Event& event : playback().timeline().events())
            if (const auto* made = event.as<event::Decision>();
                made && index(made->actor) == fighter)
                choices.push_back(made->choice);
        return choices;
    }
};

constexpr ImVec2 orders_window{1600, 2000}; // the summaries are in view

} // namespace

TEST_CASE("a party's plan is built in its table, played, and undone an edit at a time") {
    OrdersWindow window{"dq9-slimes", "builds", orders_window};
    window.use({"fighters.0.plan.edit", "plan.2.0.0", "option.skill.frizz", "order.on.5"});
    CHECK_FALSE(Headless::shows("order.on.0")); // an ally
    CHECK(window.written(2, "plan") == R"([{"do":"skill","skill":"frizz","who":"Slime 2"}])");
    CHECK(window.choices_of(2).at(0) == "Frizz on Slime 2");

    window.use({"plan.1.0.0", "option.attack", "orders.round.0", "round.repeat"});
    CHECK(window.written(1, "plan") == R"(["attack","attack"])");
    window.use({"builds.undo"});
    CHECK(window.written(1, "plan") == R"(["attack"])");
    window.use({"builds.undo", "builds.undo", "builds.undo"});
    CHECK_FALSE(window.app().session().unsaved());
    window.use({"builds.redo", "orders.close"});
    CHECK(window.written(2, "plan") == R"([{"do":"skill","skill":"frizz"}])");
    CHECK(to_json(viewer::probe::faults()) == "[]");
}

TEST_CASE("a script's turn gets a walk to a cell of the map and then a cast, and is played") {
    OrdersWindow window{"dofus-duel", "builds", orders_window};
    const Header header = window.playback().timeline().header();
    const Cell start = *header.fighters[0].cell;
    window.use({"fighters.0.script.edit", "plan.0.0.0", "option.walk"});
    const ImVec2 point =
        Headless::box_of("order.map")
            .point((static_cast<float>(start.x) + 0.5F) / static_cast<float>(header.map.width()),
                   (static_cast<float>(start.y) + 1.5F) / static_cast<float>(header.map.height()));
    window.hold_and_release(point, point);
    window.use({"plan.0.0.1", "option.strike"});
    const Value script =
        window.app().session().scenario()->resolved["fighters"].items()[0]["script"];
    REQUIRE(script.items().size() == 2);
    CHECK(script.items()[1]["on"].text() == header.fighters[1].name);

    const Timeline& fight = window.playback().timeline();
    const auto moves = indices_of<event::Move>(fight);
    const auto first = std::ranges::find(
        moves, FighterId{0}, [&](EventIndex at) { return fight[at].as<event::Move>()->target; });
    REQUIRE(first != moves.end());
    const Cell reached = fight[*first].as<event::Move>()->path.back();
    CHECK(reached.x == start.x);
    CHECK(reached.y == start.y + 1);
}

TEST_CASE("a priority is added, marked, dragged up and given a condition") {
    OrdersWindow window{"dq9-solo", "builds", orders_window};
    window.use({"fighters.0.priorities.edit", "orders.add", "option.defend"});
    CHECK(Headless::shows("priority.1.never")); // after an attack with no condition
    window.hold_and_release(Headless::box_of("priority.1").centre(),
                            Headless::box_of("priority.0").centre());
    CHECK(window.written(0, "priorities") == R"(["defend","attack"])");
    window.use({"order.test.1"});
    CHECK(window.written(0, "priorities") ==
          R"([{"do":"defend","when":"self.hp < 50%"},"attack"])");
    CHECK_FALSE(Headless::shows("priority.1.never"));

    window.use({"order.when"});
    Headless::type(" and nonsense");
    Headless::press(ImGuiKey_Enter);
    window.settle();
    CHECK(Headless::shows("refusal"));
    CHECK_FALSE(window.written(0, "priorities").contains("nonsense"));
}

TEST_CASE("on a phone an order's editor takes the table's place") {
    OrdersWindow window{"dq9-boss", "builds", {390, 2400}};
    for (const char* id : {"fighters.0.plan.1", "order.what", "option.defend", "picker.choose"})
        window.tap(id);
    CHECK_FALSE(Headless::shows("plan.0.1.0"));
    window.tap("order.close");
    CHECK(Headless::box_of("plan.0.1.0").max.x < 390);
    CHECK(window.written(0, "plan") == R"(["attack","defend"])");
}
