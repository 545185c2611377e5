// The way from the first launch to one's own character's fight, and "My characters", by mouse and
// keys alone.
#include "engine/formats/json.hpp"
#include "tests/support/display.hpp"
#include "tests/support/library.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/model/document/my_library.hpp"
#include "viewer/ui/probe.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

// The screen of the player who ships as player-04.
constexpr const char* real_players_sheet = R"(Berserker, level 103
HP 1,145,597
ATK 265,358
DEF 241,984
SPD 212,642
Crit Rate 50.79%
Crit DMG 73.64%
Crit RES 20.8%
Block Rate 8.8%
Accuracy 22.02%
DMG Boost 32.95%
DMG RES 27.05%
Elemental Mastery 34,326
)";

class UsersWindow : public Headless {
public:
    explicit UsersWindow(const std::string& scenario = "sxs-duel", ImVec2 size = {1600, 1400})
        : Headless(scenario, "replay", size) {
        app().offer_way_in();
        settle();
    }

    viewer::Session& session() { return app().session(); }
    Value fighter(std::size_t i) { return session().scenario()->resolved["fighters"].items()[i]; }
    std::string title() { return state()["title"].text(); }

    void use(std::initializer_list<std::string> ids) {
        for (const std::string& id : ids) click_and_settle(*this, id);
    }

    // Into whatever has the keyboard.
    void say(std::string_view text) {
        type(text);
        press(ImGuiKey_Enter);
        settle();
    }

    void enter(const std::string& id, std::string_view text) {
        use({id});
        say(text);
    }

    bool shows_in_the_log(std::string_view skill) {
        return std::ranges::any_of(playback().timeline().events(), [&](const Event& event) {
            const auto* action = event.as<event::Action>();
            return action && action->key == skill;
        });
    }
};

std::vector<std::string> names_in_library() {
    std::vector<std::string> found;
    for (const LibraryItem& item : read_library().items) found.push_back(item.name());
    std::ranges::sort(found);
    return found;
}

void paste_a_player_and_fight(UsersWindow& window) {
    window.use({"way_in.enter", "games.sword-x-staff"});
    CHECK(Headless::shows("guide.caution"));
    window.say("Zoe");
    window.use({"guide.next"});
    ImGui::SetClipboardText(real_players_sheet);
    Headless::press(ImGuiMod_Ctrl | ImGuiKey_V);
    window.settle();
    window.use({"guide.next"});
    window.enter("fighters.0.techniques.0", "doom blade");
    window.enter("fighters.0.charms.0", "blade siphon");
    CHECK_FALSE(Headless::shows("guide.caution"));
    window.use({"guide.next"});
    window.enter("guide.opponent.1", "player 03");
    window.use({"guide.finish"});

    CHECK(window.title() == "Zoe against Player 03");
    CHECK(window.state()["tab"].text() == "replay");
    CHECK(window.playback().playing());
    CHECK(window.shows_in_the_log("doom-blade"));
    CHECK(window.fighter(0)["class"].text() == "berserker");
    CHECK(window.fighter(0)["stats"]["hp"].integer() == 1'145'597);
    CHECK(window.fighter(0)["stats"]["crit_rate"].number() == doctest::Approx(0.5079));
    CHECK(Headless::shows("way_in.share"));
    CHECK_FALSE(window.session().unsaved());
}

void make_a_party_and_meet_a_boss(UsersWindow& window) {
    window.use({"new", "new.character", "games.dq9"});
    window.say("Nine");
    window.enter("fighters.0.level", "12");
    window.use({"guide.step.2"});
    window.enter("fighters.0.gear.weapon", "copper sword");
    window.use({"guide.next"});
    window.enter("guide.opponent.1", "wight knight");
    window.use({"guide.add_member"});
    window.say("Sister");
    window.enter("fighters.2.vocation", "priest");
    window.enter("fighters.2.level", "11");
    window.use({"guide.step.3", "guide.finish"});

    CHECK(window.title() == "Nine and 1 other against Wight knight");
    CHECK(window.fighter(0)["gear"] == Value::List{"copper-sword"});
    CHECK(std::ranges::contains(window.fighter(2)["skills"].items(), "heal", &Value::text));
}

void make_a_spell_and_cast_it(UsersWindow& window) {
    window.use({"scenario", "scenario.dofus-duel", "tab.builds", "edit.fighters.0.spells.0",
                "content.copy"});
    window.say("Crush");
    window.enter("content.spells.my/crush.ap", "1");
    window.use({"content.keep", "builds.watch"});
    CHECK(window.shows_in_the_log("my/crush"));
}

} // namespace

TEST_CASE("a pasted player, a party and a spell are made, and are there after a restart") {
    {
        UsersWindow window;
        paste_a_player_and_fight(window);
        make_a_party_and_meet_a_boss(window);
        make_a_spell_and_cast_it(window);
    }
    CHECK(names_in_library() == std::vector<std::string>{"Crush", "Nine", "Sister", "Zoe"});

    UsersWindow window;
    CHECK_FALSE(Headless::shows("way_in.enter"));
    window.use(
        {"tab.builds", "builds.page.1", "character.sword-x-staff.Zoe", "characters.put.right"});
    CHECK(window.fighter(1)["stats"]["atk"].integer() == 265'358);

    window.use({"character.dq9.Nine", "characters.start", "unsaved.discard", "character.dq9.Sister",
                "characters.add.left"});
    CHECK(window.fighter(0)["level"].integer() == 12);
    CHECK(window.fighter(2)["vocation"].text() == "priest");

    window.use({"new", "new.dofus", "unsaved.discard", "builds.page.2"});
    CHECK(Headless::shows("content.kept.spells.my/crush"));
    CHECK(to_json(viewer::probe::faults()) == "[]");
}

TEST_CASE("the offer goes for good once it is closed, and is over no other fight") {
    {
        UsersWindow window;
        CHECK_FALSE(Headless::box_of("way_in.enter").overlaps(Headless::box_of("stage")));
        window.use({"way_in.close"});
        CHECK_FALSE(window.app().preferences().offers_entry);
        window.app().offer_way_in();
        window.settle();
        CHECK_FALSE(Headless::shows("way_in.enter"));
    }
    const UsersWindow other{"dofus-duel"};
    CHECK_FALSE(Headless::shows("way_in.enter"));
}

TEST_CASE("in each game the steps fit a phone, and a character left blank says so") {
    UsersWindow window{"sxs-duel", {360, 640}};
    for (const char* game : {"sword-x-staff", "dq9", "dofus", "bloodwars"}) {
        INFO(std::string{game});
        for (const std::string& id : std::vector<std::string>{
                 "menu", "new", "new.character", std::string{"games."} + game, "guide.next",
                 "guide.way.1", "guide.next", "guide.next", "guide.finish"}) {
            window.tap(id);
            const Value marks = viewer::probe::marks();
            for (const Member& mark : marks.members())
                CHECK_MESSAGE(!mark.key.starts_with("cut."), mark.key);
        }
        CHECK(std::ranges::contains(window.session().trust().warnings, "stand_in", &Warning::kind));
        window.session().dismiss();
    }
    CHECK(read_library().items.size() == 4);
    CHECK(to_json(viewer::probe::faults()) == "[]");
}

TEST_CASE("a fighter is kept, differs, and is updated or loaded again") {
    UsersWindow window;
    const auto kept_atk = [] { return read_library().items.at(0).entry["stats"]["atk"].integer(); };
    window.use({"tab.builds", "fighters.0.keep"});
    CHECK(kept_atk() == 515'000);
    CHECK_FALSE(Headless::shows("fighters.0.differs"));

    window.enter("fighters.0.stats.atk", "600000");
    CHECK(kept_atk() == 515'000);
    window.use({"fighters.0.update"});
    CHECK(kept_atk() == 600'000);
    CHECK_FALSE(Headless::shows("fighters.0.differs"));

    window.use({"characters.undo"});
    CHECK(window.fighter(0)["stats"]["atk"].integer() == 600'000);
    window.use({"fighters.0.reload"});
    CHECK(window.fighter(0)["stats"]["atk"].integer() == 515'000);
    CHECK_FALSE(Headless::shows("fighters.0.differs"));
}

TEST_CASE("a character is made, renamed, copied, given belongings, removed and restored") {
    const OwnLibrary library;
    const Scratch home;
    library.write("characters/broken.toml", "name = ");
    UsersWindow window{"sxs-plain"};
    window.use({"tab.builds", "builds.page.1", "characters.blank"});
    CHECK(Headless::shows("characters.damaged.broken"));
    window.say("Ann %s##");
    window.use({"characters.put.left"});
    window.enter("characters.name", "Bea");
    CHECK(window.fighter(0)["name"].text() == "Bea");
    CHECK(Headless::shows("fighters.0.borrowed"));

    window.use({"characters.owns", "characters.owns.charms"});
    window.say("rapid cast");
    window.use({"picker.done"});
    CHECK(read_library().items.at(0).entry["owns"]["charms"] == Value::List{"rapid-cast"});
    CHECK_FALSE(Headless::shows("fighters.0.differs"));

    window.use({"characters.copy"});
    window.say("Cleo");
    window.use({"characters.download"});
    window.say(home / "all.toml");
    window.use({"characters.remove"});
    CHECK(names_in_library() == std::vector<std::string>{"Bea"});
    window.use({"builds.undo"});
    CHECK(names_in_library() == std::vector<std::string>{"Bea", "Cleo"});
    window.use({"characters.redo", "characters.restore"});
    window.say(home / "all.toml");
    CHECK(names_in_library() == std::vector<std::string>{"Bea", "Cleo"});
    CHECK(library.read("characters/broken.toml") == "name = ");
}

TEST_CASE("a character joins the matrix and a search's opponents") {
    UsersWindow window{"bloodwars-duel"};
    window.use({"tab.builds", "builds.page.1", "characters.blank"});
    window.say("Vlad");
    window.use({"characters.search"});
    CHECK(Headless::shows("against.my/Vlad"));
    window.use({"tab.builds", "characters.matrix"});
    REQUIRE(eventually([&] {
        window.frame();
        return !window.app().working();
    }));
    const Value cells = window.state()["compared"]["cells"];
    REQUIRE(cells.items().size() == 4 * 4); // with the three that ship
    CHECK(cells.items().back()["left"].text() == "my/Vlad");
}
