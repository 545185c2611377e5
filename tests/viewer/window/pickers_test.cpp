// Dragon Quest IX's party and bestiary in the Builds tab: the picker, moves, gear and skill points.
#include "engine/formats/json.hpp"
#include "tests/support/display.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/model/document/moves.hpp"
#include "viewer/model/document/offers.hpp"
#include "viewer/model/jobs/search_form.hpp"
#include "viewer/ui/probe.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

constexpr const char* hero_and_knight = R"(format = 2
game = "dq9"
[[fighters]]
side = "left"
name = "Hero"
vocation = "minstrel"
level = 12
gear = ["copper-sword", "leather-hat", "leather-armour"]
stats = { hp = 90 }
priorities = [{ do = "skill", skill = "crack" }, "attack"]
[[fighters]]
side = "right"
preset = "wight-knight"
)";

class PartyBuilds : public Headless {
public:
    explicit PartyBuilds(const Scratch& home, ImVec2 size = {1600, 1400})
        : Headless(home.write("party.toml", hero_and_knight), "builds", size) {}

    const Scenario& scenario() { return *app().session().scenario(); }
    Value fighter(std::size_t i) { return scenario().resolved["fighters"].items()[i]; }
    Value written(std::size_t i) { return scenario().written["fighters"].items()[i]; }
    bool knows(const char* skill) {
        return std::ranges::contains(fighter(0)["skills"].items(), skill, &Value::text);
    }

    void use(std::initializer_list<std::string> ids) {
        for (const std::string& id : ids) click_and_settle(*this, id);
    }

    // Into the control, or into the picker that it opens.
    void type_into(const std::string& id, std::string_view text) {
        use({id});
        type(text);
        settle();
    }

    void enter(const std::string& id, std::string_view text) {
        type_into(id, text);
        press(ImGuiKey_Enter);
        settle();
    }

    // The keys of the rows in view, from the top.
    static std::vector<std::string> listed() {
        std::vector<std::string> keys;
        const Value marks = viewer::probe::marks();
        for (const Member& mark : marks.members())
            if (mark.key.starts_with("option.")) keys.push_back(mark.key.substr(7));
        return keys;
    }
};

} // namespace

TEST_CASE("complete monsters are listed first, and the party is offered no monster") {
    const Scenario scenario = shipped("dq9-solo");
    const auto monsters =
        viewer::preset_offers(scenario, Side::right, viewer::Incomplete::offered).all;
    const auto complete = [](const viewer::Offer& offer) { return offer.lack.empty(); };
    CHECK(monsters.size() >= 315);
    CHECK(std::ranges::is_partitioned(monsters, complete));
    CHECK(std::ranges::count_if(monsters, complete) >= 55);
    CHECK(monsters.back().lack == "moves not known");
    for (const viewer::Offer& offer :
         viewer::preset_offers(scenario, Side::left, viewer::Incomplete::offered).all)
        CHECK((*scenario.content)["presets"][offer.key]["monster"].is_null());

    const Scratch home;
    PartyBuilds window{home};
    window.use({"lineup.right.add"});
    CHECK(PartyBuilds::listed().front() == monsters.front().key);
    Headless::type("gluant");
    window.settle();
    CHECK(std::ranges::contains(PartyBuilds::listed(), "slime"));
}

TEST_CASE("a monster with no known moves is given them before it joins, and the next loses them") {
    const Scratch home;
    PartyBuilds window{home};
    window.enter("fighters.1.monster", "boss troll");
    REQUIRE(Headless::shows("moves.use"));
    CHECK(window.fighter(1)["monster"].text() == "wight-knight");
    window.use({"moves.cancel"});
    CHECK_FALSE(window.app().session().unsaved());

    window.enter("fighters.1.monster", "boss troll");
    window.use({"moves.1.remove"});
    window.type_into("moves.add", "frizz");
    window.use({"option.frizz"});
    window.enter("moves.0.weight", "3");
    window.enter("moves.1.weight", "1");
    window.use({"moves.use"});
    CHECK(window.fighter(1)["monster"].text() == "boss-troll");
    CHECK(window.written(1)["actions"] ==
          Value::List{Value::Table{{"skill", "attack"}, {"weight", 3}}, "frizz"});
    const Field& field = *viewer::moves_field_of(*window.scenario().game, Side::right);
    const auto moves = viewer::Moves::read(window.scenario(), field, window.fighter(1)["actions"]);
    CHECK(moves.share_of(moves.all.front()) == 0.75);

    window.enter("fighters.1.monster", "wight knight");
    CHECK(window.fighter(1)["monster"].text() == "wight-knight");
    CHECK(window.written(1)["actions"].is_null());
    CHECK(to_json(viewer::probe::faults()) == "[]");
}

TEST_CASE("a complete monster's moves are a start for its own, or for another's") {
    const Scratch home;
    PartyBuilds window{home};
    window.use({"fighters.1.actions.edit", "moves.use"});
    const Value known = window.written(1)["actions"];
    CHECK(known.items().size() > 1);
    window.use({"fighters.1.actions.reset"});
    CHECK(window.written(1)["actions"].is_null());

    window.enter("lineup.right.add", "boss troll");
    window.enter("moves.copy", "wight knight");
    window.use({"moves.use"});
    CHECK(window.written(2)["actions"] == known);
}

TEST_CASE("gear is picked by slot and by search, and takes the place of what is worn there") {
    const Scratch home;
    PartyBuilds window{home};
    const Value& gear = (*window.scenario().content)["gear"];
    window.use({"fighters.0.gear.head"});
    REQUIRE(PartyBuilds::listed().size() > 5);
    for (const std::string& key : PartyBuilds::listed()) CHECK(gear[key]["slot"].text() == "head");
    window.use({"picker.place.feet"});
    const std::string shoes = PartyBuilds::listed().front();
    CHECK(gear[shoes]["slot"].text() == "feet");
    window.use({"option." + shoes});
    CHECK(window.fighter(0)["gear"] ==
          Value::List{"copper-sword", "leather-hat", "leather-armour", shoes});

    window.enter("fighters.0.gear.add", "epee de soldat");
    CHECK(window.fighter(0)["gear"] ==
          Value::List{"soldiers-sword", "leather-hat", "leather-armour", shoes});
    window.use({"fighters.0.gear.head", "picker.empty"});
    CHECK(window.fighter(0)["gear"] == Value::List{"soldiers-sword", "leather-armour", shoes});

    window.enter("fighters.0.gear.weapon", "iron lance"); // which no minstrel wields
    CHECK(Headless::shows("picker.refusal"));
    CHECK(window.fighter(0)["gear"].items()[0].text() == "soldiers-sword");
}

TEST_CASE("skill points teach an ability, and what is taught never gets into the file") {
    const Scratch home;
    PartyBuilds window{home};
    REQUIRE_FALSE(window.knows("dragon-slash"));
    window.enter("fighters.0.skill_points.sword", "3");
    CHECK(window.knows("dragon-slash"));
    const Card tree = viewer::card_for(window.scenario(), window.fighter(0), "trees", "sword");
    CHECK(tree.lines.at(0) == "3: Dragon Slash (reached)");
    CHECK_FALSE(tree.lines.at(1).contains("reached"));
    window.enter("fighters.0.name", "Zoe");
    window.use({"fighters.0.priorities.edit", "priority.1.remove", "orders.close",
                "fighters.0.skills.choose", "picker.done"});
    CHECK(window.written(0)["skills"].is_null());

    window.use({"fighters.0.skill_points.sword.slider"});
    CHECK(std::abs(window.fighter(0)["skill_points"]["sword"].integer() - 50) <= 1);
    CHECK(window.knows("metal-slash"));

    window.enter("fighters.0.level", "2"); // before Crack
    CHECK_FALSE(window.knows("crack"));
    CHECK(window.fighter(0)["priorities"].items().empty());
    CHECK(Headless::shows("dropped"));

    window.type_into("fighters.0.skills.choose", "metal slash");
    window.use({"option.metal-slash", "picker.done"});
    CHECK_FALSE(window.knows("metal-slash"));
    window.use({"fighters.0.skills.taught"});
    CHECK(window.knows("metal-slash"));
    CHECK(window.written(0)["skills"].is_null());
}

TEST_CASE("another vocation keeps the level, the points and the totals, and says what it drops") {
    const Scratch home;
    PartyBuilds window{home};
    window.enter("fighters.0.skill_points.sword", "13");
    window.enter("fighters.0.vocation", "mage");
    const Value mage = window.written(0);
    CHECK(mage["vocation"].text() == "mage");
    CHECK(mage["name"].text() == "Hero");
    CHECK(mage["level"].integer() == 12);
    CHECK(mage["skill_points"] == Value::Table{{"sword", 13}});
    CHECK(mage["stats"] == Value::Table{{"hp", 90}});
    CHECK(mage["skills"].is_null());
    CHECK_FALSE(std::ranges::contains(mage["gear"].items(), "copper-sword", &Value::text));
    CHECK(std::ranges::contains(mage["gear"].items(), "leather-hat", &Value::text));
    CHECK(Headless::shows("dropped"));
}

TEST_CASE("by touch, a first tap shows a monster's card and a second takes it") {
    const Scratch home;
    PartyBuilds window{home, {390, 844}};
    for (const char* id : {"builds.part.1", "lineup.right.add"}) window.tap(id);
    const std::string key = PartyBuilds::listed().at(2);
    window.tap("option." + key);
    CHECK(window.scenario().matchup->header().fighters.size() == 2);
    window.tap("option." + key);
    CHECK(window.written(2)["preset"].text() == key);
}

TEST_CASE("the presets of the matrix are ticked in the picker") {
    const Scratch home;
    PartyBuilds window{home};
    must(window.app().turn_to("matrix"));
    window.settle();
    window.use({"matrix.fights.0", "matrix.presets"});
    window.use({"picker.none", "option.warrior"});
    window.enter("picker.search", "slime");
    window.use({"picker.done"});
    REQUIRE(eventually([&] {
        window.frame();
        return !window.app().working();
    }));
    const Value cells = window.state()["compared"]["cells"];
    REQUIRE(cells.items().size() == 1);
    CHECK(cells.items()[0]["left"].text() == "warrior");
    CHECK(cells.items()[0]["right"].text() == "slime");
}

TEST_CASE("a search for a loadout takes a complete monster as an opponent, and no other") {
    const Scratch home;
    PartyBuilds window{home};
    must(window.app().turn_to("loadout"));
    window.settle();
    window.enter("against.choose", "boss troll");
    CHECK(Headless::shows("picker.refusal"));
    window.use({"picker.done"});
    CHECK_FALSE(Headless::shows("against.boss-troll"));
    window.enter("against.choose", "corvus");
    window.use({"picker.done"});
    CHECK(Headless::shows("against.corvus"));
}

TEST_CASE("a search tries the gear that is ticked as owned, however humble, and what is worn") {
    const Scratch home;
    const Scenario scenario = must(load_scenario(home.write("party.toml", hero_and_knight)));
    viewer::SearchForm form;
    form.follow(scenario, 0);
    const auto gear_of = [](const LoadoutSpace& space) -> const SlotChoices& {
        return *std::ranges::find(space.all_choices(), "gear",
                                  [](const SlotChoices& slots) { return slots.field->key; });
    };
    form.own_only(gear_of(*form.space()), std::array<std::string, 1>{"soldiers-sword"});
    const auto request = must(form.request(scenario, {}, 1'000));
    const LoadoutSpace space = must(LoadoutSpace::of(scenario, 0, request.limits));
    Value::List tried;
    for (const SlotChoices::Piece& piece : gear_of(space).pieces) tried.push_back(piece.value);
    CHECK(tried == Value::List{"copper-sword", "leather-hat", "leather-armour", "soldiers-sword"});
}
