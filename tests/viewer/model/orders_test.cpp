// Plans and priorities as tables, what follows a fighter's name, and the undoing of a goal.
#include "engine/formats/json.hpp"
#include "engine/report/text_table.hpp"
#include "engine/scenario/saving.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/document/lineup.hpp"
#include "viewer/model/orders/order_choices.hpp"
#include "viewer/model/orders/order_words.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

constexpr const char* mage_and_slimes = R"(format = 2
game = "dq9"
[[fighters]]
side = "left"
name = "Mage"
vocation = "mage"
level = 10
skills = ["frizz", "heal"]
unrestricted = true
plan = [
  { do = "skill", skill = "frizz", who = "Slime 2" }, # the opening
  { do = "attack", who = "Slime 3" },
]
priorities = [{ do = "skill", skill = "heal", who = "Ann" }, { do = "attack", when = 'target.is(dracky)' }]
[[fighters]]
side = "left"
name = "Ann"
vocation = "warrior"
level = 10
[[fighters]]
side = "right"
preset = "slime"
[[fighters]]
side = "right"
preset = "slime"
[[fighters]]
side = "right"
preset = "slime"
[[fighters]]
side = "right"
preset = "dracky"
)";

Scenario planned_party() { return must(parse_scenario(mage_and_slimes, "party.toml")); }

const Field* list_in(const Scenario& scenario, OrdersKind kind = OrdersKind::plan) {
    return orders_field_of(*scenario.game, Side::left, kind);
}

// "A, B / C" for two lines, of which the first has two steps.
std::string phrases_in(const Scenario& scenario, std::size_t fighter,
                       OrdersKind kind = OrdersKind::plan) {
    std::string text;
    const OrderBook book{scenario};
    for (bool first = true; const auto& steps : book.lines(fighter, *list_in(scenario, kind))) {
        text += std::exchange(first, false) ? "" : " / ";
        for (const OrderWords& step : steps)
            text += (&step == steps.data() ? "" : ", ") + step.phrase();
    }
    return text;
}

std::string written_orders(const Scenario& scenario, std::size_t fighter, const char* key) {
    return to_json(scenario.written["fighters"].items()[fighter][key]);
}

} // namespace

TEST_CASE("orders: a skipped round is filled, and emptied again with the order after it") {
    const Scenario start = planned_party();
    const OrderPlace third{1, list_in(start), 2};
    const Scenario later = must(with_action(start, third, "defend"));
    CHECK(written_orders(later, 1, "plan") == R"(["tactic","tactic","defend"])");
    CHECK(must(without_orders(later, {third})).written == start.written);
}

TEST_CASE("orders: a round is repeated, moved and removed for the whole side") {
    Scenario scenario = planned_party();
    scenario = must(with_action(scenario, {1, list_in(scenario)}, "defend"));
    const auto edited = [&](std::size_t round, RoundEdit edit) {
        return must(with_round_edited(scenario, Side::left, round, edit));
    };
    CHECK(phrases_in(edited(0, RoundEdit::repeat), 0) ==
          "Frizz on Slime 2 / Frizz on Slime 2 / Attack on Slime 3");
    CHECK(phrases_in(edited(0, RoundEdit::repeat), 1) == "Defend / Defend");
    CHECK(phrases_in(edited(1, RoundEdit::insert), 1) == "Defend");
    CHECK(phrases_in(edited(0, RoundEdit::remove), 0) == "Attack on Slime 3");
    CHECK(written_orders(edited(0, RoundEdit::remove), 1, "plan") == "null");
    const Scenario swapped = edited(0, RoundEdit::down);
    CHECK(phrases_in(swapped, 0) == "Attack on Slime 3 / Frizz on Slime 2");
    CHECK(phrases_in(swapped, 1) == "Follow its tactic / Defend");
    CHECK(must(with_round_edited(swapped, Side::left, 1, RoundEdit::up)).written ==
          scenario.written);
}

TEST_CASE("orders: a saved plan keeps its comments, and has no defaults") {
    const Scratch home;
    const Scenario start = planned_party();
    must(
        save_scenario(must(with_action(start, {0, list_in(start), 2}, "attack")), home / "a.toml"));
    CHECK(home.read("a.toml").contains(R"(who = "Slime 2" }, # the opening
  { do = "attack", who = "Slime 3" },
  "attack",
])"));
}

TEST_CASE("orders: only the fighter's own skills and the targets that suit one are offered") {
    const Scenario start = planned_party();
    const OrderPlace first{0, list_in(start)};
    Offers actions = action_offers(start, 0, *first.list);
    CHECK(actions.find("skill.heal"));
    CHECK(actions.find("defend"));
    CHECK_FALSE(actions.find("skill.crack"));
    const auto named = [&](const Scenario& scenario) {
        std::string names;
        for (const TargetOffer& offer : target_offers(scenario, first))
            if (offer.fighter) names += offer.label + (offer.chosen ? "*;" : ";");
        return names;
    };
    CHECK(named(start) == "Slime;Slime 2*;Slime 3;Dracky;");
    CHECK(named(must(with_action(start, first, "attack"))) == "Slime;Slime 2*;Slime 3;Dracky;");
    CHECK(named(must(with_action(start, first, "skill.heal"))) == "Mage;Ann;");
}

TEST_CASE("orders: a turn of a script has several steps, and a later turn needs no earlier one") {
    Scenario scenario = shipped("dofus-duel");
    const Field* script = list_in(scenario);
    const std::string foe = scenario.matchup->header().fighters[1].name;
    scenario = must(with_action(scenario, {0, script, 1}, "strike"));
    scenario = must(with_order(scenario, {0, script, 1, 1},
                               Value::Table{{"do", "walk"}, {"to", Value::List{1, 3}}}));
    scenario = must(with_order_moved(scenario, {0, script, 1, 1}, 0));
    CHECK(written_orders(scenario, 0, "script") ==
          R"([{"turn":2,"do":"walk","to":[1,3]},{"turn":2,"do":"strike","on":")" + foe + "\"}]");
    scenario = must(with_round_edited(scenario, Side::left, 0, RoundEdit::remove));
    CHECK(phrases_in(scenario, 0) == "Walk to [1, 3], Strike with the weapon on " + foe);
}

TEST_CASE("orders: one that can never be played has the reason") {
    const auto reasons = [](const char* name, const std::string& orders, OrdersKind kind) {
        const Scenario scenario = shipped(name, {"rules.round_cap=2", "fighters.0." + orders});
        const OrderBook book{scenario};
        std::string text;
        for (const auto& steps : book.lines(0, *list_in(scenario, kind)))
            text += steps.front().never + ";";
        return text;
    };
    CHECK(reasons("dq9-boss", "plan=[attack, attack, attack]", OrdersKind::plan) ==
          ";;the fight ends after 2 rounds;");
    CHECK(reasons("dq9-boss", "priorities=[coup, coup, attack, defend]", OrdersKind::priorities) ==
          ";priority 1 is the same;;priority 3 is always possible;");
    CHECK(reasons("dofus-duel", "priorities=[end-turn, retreat]", OrdersKind::priorities)
              .contains("ends"));
}

TEST_CASE("orders: each test that a game suggests for a condition is one that it reads") {
    for (const char* name : {"dq9-boss", "dofus-duel"}) {
        const Scenario scenario = shipped(name);
        const Field* list = list_in(scenario, OrdersKind::priorities);
        const Field& kind = *list->item().find(name[1] == 'q' ? "attack" : "strike");
        std::string all;
        for (const std::string& test : kind.find("when")->choices)
            all = joined_conditions(all, test);
        CHECK(all.contains(" and "));
        must(with_order(scenario, {0, list}, Value::Table{{"do", kind.key}, {"when", all}}));
    }
    CHECK(joined_conditions("a or b", "c") == "(a or b) and c");
}

TEST_CASE("orders: they follow a fighter that is renamed, and its namesakes' new numbers") {
    const Scenario start = planned_party();
    CHECK(phrases_in(must(with_value(start, "fighters.1.name", "=1+1")), 0,
                     OrdersKind::priorities) == "Heal on =1+1 / Attack");
    CHECK(phrases_in(must(with_value(start, "fighters.3.name", "Bob")), 0) ==
          "Frizz on Bob / Attack on Slime 2");
    CHECK(phrases_in(must(with_preset(start, 3, "dracky")), 0) ==
          "Frizz on Dracky / Attack on Slime 2");
}

TEST_CASE("orders: a fighter that is removed takes those that need it, and says which") {
    const Scenario start = planned_party();
    const Refit first = must(without_fighter(start, 2));
    CHECK(phrases_in(first.scenario, 0) == "Frizz on Slime / Attack on Slime 2");
    CHECK(first.dropped.empty());
    const Refit second = must(without_fighter(start, 3));
    CHECK(phrases_in(second.scenario, 0) == "Follow its tactic / Attack on Slime 2");
    CHECK(second.dropped == std::vector<std::string>{"Mage's Frizz on Slime 2"});
    const Refit dracky = must(without_fighter(start, 5));
    CHECK(phrases_in(dracky.scenario, 0, OrdersKind::priorities) == "Heal on Ann");
    CHECK(dracky.dropped == std::vector<std::string>{"Mage's Attack"});
}

TEST_CASE("orders: the goal follows a name, and is undone like any other edit") {
    const Scratch home;
    Session session{must(open_file({home.write("party.toml", mage_and_slimes)}))};
    const std::string goal = "hp(ann) > 50% and casts(frizz, Mage) > 0";
    must(session.edit_goal(goal));
    CHECK_FALSE(session.unsaved());
    session.edit(must(with_value(*session.scenario(), "fighters.1.name", "Ann, the Bold")));
    CHECK(session.goal().text() == R"(hp("Ann, the Bold") > 50% and casts(frizz, Mage) > 0)");
    session.edit(must(without_fighter(*session.scenario(), 1)).scenario);
    CHECK(session.goal().is_left_win());
    session.undo();
    session.undo();
    CHECK(session.goal().text() == goal);
    session.undo();
    CHECK(session.goal().is_left_win());
    CHECK_FALSE(session.history().can_undo());
    session.redo();
    CHECK(session.goal().text() == goal);
    settle(session);
}

TEST_CASE("pasted text has no formula, and its figures stay figures") {
    CHECK(safe_to_paste("=1+1 wins     -3.5%\n  @Ann  +3.1 ± 0.4  -\n") ==
          "'=1+1 wins    -3.5%\n  '@Ann  +3.1 ± 0.4  -\n");
    CHECK(safe_to_paste("-1+1\t+1 Sword  -Bob  -1,200") == "'-1+1\t'+1 Sword  '-Bob  -1,200");
}
