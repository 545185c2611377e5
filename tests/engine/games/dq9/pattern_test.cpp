// How any monster chooses: its patterns, what is unusable, when it chooses, and how that is told.
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

using namespace shorthand;

Encounter with_lists(std::string_view lists, std::string_view more = "actions = 1") {
    return Encounter{}.define("monsters", "dummy", fmt::format("lists = [{}], {}", lists, more));
}

Script draws(const std::vector<double>& moves) {
    Script script;
    for (const double move : moves) script.emplace_back("move", move);
    return script;
}

// Of a dummy with no MP, so that its spells are unusable.
Texts casts_without_mp(std::string_view lists, int rounds, const std::vector<double>& moves = {}) {
    return casts_of(with_lists(lists).member(wary).monster("mp = 0").play(rounds, draws(moves)),
                    imp);
}

Texts told(const event::Decision& decision) {
    Texts lines;
    for (const Alternative& one : decision.candidates)
        lines.push_back(fmt::format("{}{}: {}", one.chosen ? "* " : "", one.label, one.remark));
    return lines;
}

TEST_CASE("a monster chooses by its own weights, or by one of the game's four tables") {
    const auto weights = [](const char* rule) {
        Encounter encounter = with_lists(fmt::format(
            "{{ rule = '{}', moves = [{{ skill = 'dive', weight = 9 }}, 'attack', 'attack', "
            "'attack', 'attack', 'thrust'] }}",
            rule));
        const Timeline fight = encounter.member().monster().play(1, {{"move", 5}});
        CHECK(casts_of(fight, imp) == Texts{"thrust"});
        return weights_of(fight, "move");
    };
    CHECK(weights("weights") == Amounts{9, 1, 1, 1, 1, 1});
    CHECK(weights("even") == Amounts{43, 42, 43, 43, 42, 43});
    CHECK(weights("falling") == Amounts{68, 58, 48, 38, 27, 17});
    CHECK(weights("steep") == Amounts{210, 29, 10, 4, 2, 1});
    CHECK(weights("split") == Amounts{70, 70, 70, 16, 15, 15});
}

TEST_CASE(
    "pairs advance once an action, with a coin in each, and keep their place between rounds") {
    Encounter encounter = with_lists(
        "{ rule = 'pairs', moves = ['attack', 'dive', 'frizz', 'laugh', 'claw', 'thrust'] }",
        "actions = 2");
    CHECK(casts_of(encounter.member().monster().play(2, draws({1, 0, 1, 0})), imp) ==
          Texts{"dive", "frizz", "thrust", "attack"});
}

TEST_CASE("a change of list costs no action, starts the new list afresh, and lasts") {
    CHECK(
        casts_without_mp("{ rule = 'in-order', moves = ['dive', { list = 2 }] }, "
                         "{ rule = 'in-order', moves = ['claw', 'thrust', { list = 1 }, 'laugh'] }",
                         5) == Texts{"dive", "claw", "thrust", "dive", "claw"});
}

TEST_CASE("in a weighted list the nearest earlier usable move stands in, else the nearest later") {
    const char* const list =
        "{ moves = ['frizz', 'crack', 'dive', 'claw', 'zam', 'woosh', 'thrust'] }";
    CHECK(casts_without_mp(list, 2, {5, 0}) == Texts{"claw", "dive"});
    CHECK(casts_without_mp("{ moves = ['frizz', 'flee'] }", 1) == Texts{"attack"});
}

TEST_CASE("a change of list can stand in for an unusable move") {
    CHECK(casts_without_mp("{ moves = ['dive', { list = 2 }, 'frizz'] }, { moves = ['claw'] }", 1,
                           {2}) == Texts{"claw"});
}

TEST_CASE("in a pair the other move stands in, and failing that the next pair is taken") {
    const char* const list =
        "{ rule = 'pairs', moves = ['dive', 'claw', 'frizz', 'thrust', 'zam', 'crack'] }";
    CHECK(casts_without_mp(list, 4, {0, 0, 1, 1}) == Texts{"dive", "thrust", "claw", "thrust"});
}

TEST_CASE("a list in order moves on past an unusable move, and with none usable it attacks") {
    CHECK(casts_without_mp("{ rule = 'in-order', moves = ['dive', 'frizz', 'laugh'] }", 3) ==
          Texts{"dive", "laugh", "dive"});
    CHECK(casts_without_mp("{ rule = 'in-order', moves = ['frizz', 'flee'] }", 2) ==
          Texts{"attack", "attack"});
}

TEST_CASE("a once-a-round move is unusable after it was used, until the next round or list") {
    for (const char* timing : {"early", "late"}) {
        const auto casts = [&](int rounds, const std::vector<double>& moves) {
            Encounter encounter = with_lists("{ moves = ['attack', { skill = 'dive', once_a_round "
                                             "= true }, 'frizz', { list = 1 }] }",
                                             fmt::format("actions = 2, chooses = '{}'", timing));
            return casts_of(encounter.member(wary).monster("mp = 0").play(rounds, draws(moves)),
                            imp);
        };
        CHECK(casts(2, {1, 1, 1, 0}) == Texts{"dive", "attack", "dive", "attack"});
        CHECK(casts(1, {2, 1}) == Texts{"dive", "attack"}); // it was used in Frizz's place
        CHECK(casts(1, {1, 3, 1}) == Texts{"dive", "dive"});
    }
}

TEST_CASE("a move that deals no damage and would change nothing is unusable") {
    const auto casts = [](const char* move, int actions, int landings, const char* member = wary) {
        Encounter encounter;
        encounter.moves(move).define("monsters", "dummy", fmt::format("actions = {}", actions));
        return casts_of(encounter.member(member)
                            .monster("tension = 2")
                            .play(1, Script(landings, {"landing", 1})),
                        imp)
            .back();
    };
    CHECK(casts("'lullab-eye'", 2, 0) == "attack");
    CHECK(casts("'burning-breath'", 2, 1) == "attack");
    CHECK(casts("'puff-puff'", 2, 1) == "attack");
    CHECK(casts("'kasap'", 2, 2) == "kasap");
    CHECK(casts("'kasap'", 3, 2) == "attack");
    CHECK(casts("'buff'", 3, 0) == "attack");
    CHECK(casts("'drain-magic'", 2, 0, "mp = 6") == "attack");
    CHECK(casts("'gaze'", 2, 1) == "gaze");
    CHECK(casts("'disruptive-wave'", 1, 0) == "disruptive-wave");
    CHECK(casts("'heal'", 1, 0) == "heal"); // at full HP
    CHECK(casts_of(Encounter{}.moves("'psyche-up'").member().monster("tension = 4").play(), imp) ==
          Texts{"attack"});
}

TEST_CASE("against a party a move is usable if it suits anyone, and is aimed among those") {
    Encounter encounter;
    encounter.moves("'lullab-eye'").define("monsters", "dummy", "actions = 3");
    const Timeline fight = encounter.member().member().monster().play();
    CHECK(casts_of(fight, imp_of_two) == Texts{"lullab-eye", "lullab-eye", "attack"});
    CHECK(states_of(fight, bob) == Texts{"sleep"});
}

TEST_CASE("a monster with endless MP pays for nothing") {
    Encounter encounter = with_lists("{ moves = ['kafrizz'] }", "endless_mp = true");
    CHECK(casts_of(encounter.member().monster("mp = 0").play(), imp) == Texts{"kafrizz"});
}

TEST_CASE("an early chooser plays what has become pointless, and a late one does not") {
    const auto casts = [](const char* timing) {
        Encounter encounter = with_lists("{ moves = ['lullab-eye'] }",
                                         fmt::format("actions = 2, chooses = '{}'", timing));
        return casts_of(encounter.member().monster().play(), imp);
    };
    CHECK(casts("early") == Texts{"lullab-eye", "lullab-eye"});
    CHECK(casts("late") == Texts{"lullab-eye", "attack"});
}

TEST_CASE("two actions come back to back, on one initiative roll") {
    const Timeline fight = with_lists("{ moves = ['attack'] }", "actions = 2, chooses = 'early'")
                               .member()
                               .member(slow)
                               .monster()
                               .play();
    CHECK(turn_order(fight) == Texts{"Ann", "Imp", "Imp", "Bob"});
    CHECK(rolls_of(fight, "initiative").size() == 3);
}

TEST_CASE(
    "an early chooser's target is drawn again if it has fallen, or if Knight Watch draws it") {
    Encounter encounter = with_lists("{ moves = ['attack'] }", "actions = 2, chooses = 'early'");
    CHECK(damage_to(Encounter{encounter}.member("hp = 1").member().monster().play(), bob) ==
          Amounts{50});
    encounter.member().member("vocation = 'paladin', level = 10, glowing = true, plan = ['coup']");
    CHECK(misses_of(encounter.monster().play()) == Texts{"unharmed", "unharmed"});
}

TEST_CASE("an early chooser takes its stance before anyone acts, and flees in its own turn") {
    const auto first = [](const char* move) {
        Encounter encounter =
            with_lists(fmt::format("{{ moves = ['{}'] }}", move), "chooses = 'early'");
        return turn_order(encounter.rules("scripted = false").member().monster().play()).front();
    };
    CHECK(first("defend") == "Imp");
    CHECK(first("flee") == "Ann");
}

TEST_CASE(
    "a decision gives the pattern, each move's chance after fallbacks, and what was unusable") {
    Encounter encounter = with_lists(
        "{ moves = [{ skill = 'laugh', weight = 3 }, { list = 2 }] }, "
        "{ name = 'angry', moves = ['attack', 'dive', { skill = 'frizz', weight = 2 }] }");
    const Timeline fight = encounter.member().monster("mp = 0").play(1, draws({1, 2}));
    const event::Decision decision = decisions_of(fight, imp).at(0);
    CHECK(decision.choice == "Dive on Ann");
    CHECK(decision.reason ==
          "It leaves the pattern that starts with Laugh, by a switch that had a chance of 25%. "
          "It is in its angry pattern, where it draws each move by its weight. "
          "It drew Frizz, which is unusable: too few MP");
    CHECK(told(decision) == Texts{"Attack: a chance of 25%",
                                  "* Dive: a chance of 75%, standing in for Frizz",
                                  "Frizz: unusable: too few MP"});
    CHECK(fight[indices_of<event::Action>(fight).back()].cause ==
          indices_of<event::Decision>(fight).back());
    CHECK(rolls_of(fight, "move").at(0).choices.at(1).label == "Switch to its angry pattern");
    CHECK(rolls_of(fight, "move").at(1).choices.at(2).label == "Dive, in place of Frizz");
}

TEST_CASE("an early chooser tells all its actions in one decision, before any turn") {
    Encounter encounter = with_lists("{ rule = 'in-order', moves = ['dive', 'laugh'] }",
                                     "actions = 2, chooses = 'early'");
    const Timeline fight = encounter.member().monster().play();
    REQUIRE(decisions_of(fight, imp).size() == 1);
    CHECK(indices_of<event::Decision>(fight).back() < indices_of<event::Turn>(fight).front());
    CHECK(decisions_of(fight, imp)[0].choice == "Dive on Ann, then Laugh");
    CHECK(told(decisions_of(fight, imp)[0]) ==
          Texts{"* First action: Dive: a chance of 100%",
                "First action: Laugh: its turn in the pattern has not come",
                "Second action: Dive: its turn in the pattern has not come",
                "* Second action: Laugh: a chance of 100%"});
}

} // namespace
} // namespace rollscope::test
