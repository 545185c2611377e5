// Who acts when, fleeing, and a member's plan and priorities.
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

using namespace shorthand;

Timeline random_fight(const std::string& member, std::string_view monster = "", int rounds = 1,
                      Script script = {}) {
    return Encounter{}
        .rules("scripted = false")
        .member(member)
        .monster(monster)
        .play(rounds, std::move(script));
}

// What Ann does, round by round. She knows Heal, Frizz, Oomph, Sap and Psyche Up.
Texts casts(std::string_view orders, int rounds, std::string_view moves = "'laugh'",
            Script script = {}) {
    return casts_of(Encounter{}
                        .moves(moves)
                        .member(fmt::format(
                            "skills = ['heal', 'frizz', 'oomph', 'sap', 'psyche-up'], {}", orders))
                        .monster()
                        .play(rounds, std::move(script)),
                    ann);
}

std::string when(const char* skill, const char* condition) {
    return fmt::format("priorities = [{{ do = 'skill', skill = '{}', when = '{}' }}]", skill,
                       condition);
}

TEST_CASE("a line of the plan that cannot be played is skipped with a note that says why") {
    const Timeline fight =
        Encounter{}
            .member("skills = ['falcon-slash'], plan = [{ do = 'skill', skill = 'falcon-slash' }]")
            .monster()
            .play();
    CHECK(casts_of(fight, FighterId{0}) == Texts{"attack"});
    CHECK(all<event::Note>(fight).at(0).text == "skips the line of its plan: it lacks the weapon");
}

TEST_CASE("a priority that lacks its weapon or shield is passed over with a note that says why") {
    const Timeline fight =
        Encounter{}
            .member(
                "skills = ['back-atcha'], priorities = [{ do = 'skill', skill = 'back-atcha' }]")
            .monster()
            .play();
    CHECK(all<event::Note>(fight).at(0).text == "cannot use Back Atcha: it has no shield");
}

TEST_CASE("everyone draws agility × 0.51 to 1, and the highest acts first") {
    const auto order = [](int agility, double own, double other) {
        return turn_order(Encounter{}
                              .member(fmt::format("stats.agility = {}", agility))
                              .monster("stats.agility = 100")
                              .play(1, {{"initiative", own}, {"initiative", other}}));
    };
    CHECK(order(100, 0.875, 0.75) == Texts{"Ann", "Imp"});
    CHECK(order(100, 0.75, 0.875) == Texts{"Imp", "Ann"});
    CHECK(order(196, 0.51F, 1) == Texts{"Imp", "Ann"}); // 99.96
    CHECK(order(197, 0.51F, 1) == Texts{"Ann", "Imp"}); // 100.47
}

TEST_CASE("a tie goes to the party, and then to whoever is written first") {
    const Timeline fight =
        Encounter{}.monster("stats.agility = 0").member(slow).member(slow).play();
    CHECK(turn_order(fight) == Texts{"Ann", "Bob", "Imp"});
}

TEST_CASE("stances come first, then Mercurial Thrust, then the rest") {
    const Timeline fight = Encounter{}
                               .member()
                               .member(plan({"mercurial-thrust"}, "gear = ['spear']"))
                               .member(plan({"defend"}))
                               .monster()
                               .play();
    CHECK(turn_order(fight) == Texts{"Cid", "Bob", "Ann", "Imp"});
}

TEST_CASE("raised agility counts in the next round's order") {
    const Timeline fight = Encounter{}
                               .member(plan({"accelerate"}, "stats.agility = 100"))
                               .monster("stats.agility = 120")
                               .play(2, Script(4, {"initiative", 1}));
    CHECK(turn_order(fight) == Texts{"Imp", "Ann", "Ann", "Imp"});
}

TEST_CASE("in an ambush the party loses round 1, and later monsters act 67 times in 100") {
    const Timeline fight = Encounter{}
                               .rules("opening = 'ambush'")
                               .member()
                               .monster("stats.agility = 9")
                               .monster("stats.agility = 3")
                               .monster()
                               .play(2, {{"ambush", 0}, {"ambush", 1}});
    CHECK(permilles_of(fight, "ambush") == Amounts{670, 670});
    CHECK(turn_order(fight) == Texts{"Imp", "Imp 3", "Ann", "Imp", "Imp 2", "Imp 3"});
}

TEST_CASE("surprised monsters lose round 1") {
    CHECK(turn_order(Encounter{}.rules("opening = 'surprise'").member().monster().play(2)) ==
          Texts{"Ann", "Ann", "Imp"});
}

TEST_CASE("a surprise has 2% + deftness ÷ 20, and 10 more from behind; an ambush has 2%") {
    Encounter encounter;
    encounter.member("stats.deftness = 119").monster().rules("opening = 'random'");
    CHECK(weights_of(encounter.play(), "opening") == Amounts{91, 7, 2});
    CHECK(turn_order(encounter.play(1, {{"opening", 1}})) == Texts{"Ann"});
    CHECK(turn_order(encounter.play(1, {{"opening", 2}})) == Texts{"Imp"});
    encounter.rules("opening = 'from-behind'");
    CHECK(weights_of(encounter.play(), "opening") == Amounts{81, 17, 2});
}

TEST_CASE("flight has 25, 50, 75 and 100%, and ends the battle as fled") {
    const Timeline fight = random_fight("priorities = ['flee']", "", 9);
    CHECK(permilles_of(fight, "flee") == Amounts{250, 500, 750, 1000});
    CHECK(fight.end()->outcome == Outcome::fled);
    CHECK(all<event::Reward>(fight).empty());
}

TEST_CASE(
    "flight has at least 10% + the best deftness ÷ 20, and a failure costs the party's round") {
    const Timeline fight = Encounter{}
                               .rules("scripted = false")
                               .member("stats.deftness = 619")
                               .member("priorities = ['flee']")
                               .monster()
                               .play(2);
    CHECK(permilles_of(fight, "flee") == Amounts{400, 500});
    CHECK(damage_to(fight, imp_of_two).empty());
    CHECK(casts_of(fight, imp_of_two).size() == 2);
}

TEST_CASE("there is no flight from a scripted fight or from the three boxes") {
    CHECK(permilles_of(Encounter{}.member("priorities = ['flee']").monster().play(5), "flee") ==
          Amounts(5, 0));
    for (const char* box : {"cannibox", "mimic", "pandoras-box"})
        CHECK(permilles_of(random_fight("plan = ['flee'], stats = { attack = 999, defence = 999 }",
                                        fmt::format("monster = '{}'", box)),
                           "flee") == Amounts{0});
}

TEST_CASE("flight is sure in the first round of a surprise, and only then") {
    const auto odds = [](const char* orders) {
        Encounter encounter;
        encounter.rules("scripted = false, opening = 'surprise'").member(orders).monster();
        return permilles_of(encounter.play(2), "flee");
    };
    CHECK(odds("plan = ['flee']") == Amounts{1000});
    CHECK(odds("plan = ['defend', 'flee']") == Amounts{250});
}

TEST_CASE("flight is sure if no monster can move") {
    const auto odds = [](const char* ailment, int monsters) {
        Encounter encounter = with_hex(ailment);
        encounter.rules("scripted = false").member(plan({"hex", "flee"}));
        for (int i = 0; i < monsters; ++i) encounter.monster();
        return permilles_of(encounter.play(2), "flee");
    };
    CHECK(odds("sleep", 1) == Amounts{1000});
    CHECK(odds("paralysis", 1) == Amounts{1000});
    CHECK(odds("sleep", 2) == Amounts{250});
    CHECK(odds("confusion", 1) == Amounts{250});
}

TEST_CASE("flight is sure if the party's mean attack + defence is three times the monsters'") {
    const auto odds = [](int defence) {
        Encounter encounter;
        encounter.rules("scripted = false").member("plan = ['flee']");
        encounter.member(fmt::format("stats.defence = {}", defence)).monster();
        return permilles_of(encounter.play(), "flee");
    };
    CHECK(odds(400) == Amounts{1000}); // (100 + 500) ÷ 2 = 3 × 100
    CHECK(odds(399) == Amounts{250});
}

TEST_CASE("a plan has a line a round, and then the priorities take over") {
    CHECK(casts("plan = ['defend', { do = 'skill', skill = 'oomph' }], "
                "priorities = [{ do = 'skill', skill = 'frizz' }]",
                4) == Texts{"defend", "oomph", "frizz", "frizz"});
}

TEST_CASE("an order that cannot be paid for gives way to the next, and last to Attack") {
    CHECK(casts("mp = 4, plan = [{ do = 'skill', skill = 'oomph' }], priorities = [{ do = 'skill', "
                "skill = 'oomph' }, { do = 'skill', skill = 'frizz' }]",
                3) == Texts{"frizz", "frizz", "attack"});
}

TEST_CASE("a skill needs its weapon, and the decision says so") {
    const Timeline fight = Encounter{}.member(plan({"dragon-slash"})).monster().play();
    CHECK(casts_of(fight, ann) == Texts{"attack"});
    CHECK(decisions_of(fight, ann).at(0).candidates.at(0).remark == "it lacks the weapon");
}

TEST_CASE("a condition can read HP, MP, the round, states, tiers and tension") {
    // She has 850 after one blow and 800 after two, and the heal gives 35.
    CHECK(casts(when("heal", "self.hp < 850"), 3, "'attack'") == Texts{"attack", "attack", "heal"});
    CHECK(casts(when("heal", "target.hp < 90%"), 3, "'attack'") ==
          Texts{"attack", "attack", "heal"});
    CHECK(casts(when("frizz", "self.mp > 96%"), 3) == Texts{"frizz", "frizz", "attack"});
    CHECK(casts(when("frizz", "round == 1 or round >= 3"), 3) == Texts{"frizz", "attack", "frizz"});
    CHECK(casts(when("oomph", "not self.has(attack)"), 2) == Texts{"oomph", "attack"});
    CHECK(casts(when("sap", "target.tier(defence) > -2"), 3, "'laugh'",
                Script(2, {"landing", 1})) == Texts{"sap", "sap", "attack"});
    CHECK(casts(when("psyche-up", "self.tension < 20"), 4) ==
          Texts{"psyche-up", "psyche-up", "attack", "psyche-up"});
}

TEST_CASE("a condition can count enemies, allies and the fallen") {
    const Timeline fight =
        Encounter{}
            .member("priorities = [{ do = 'defend', when = 'enemies == 2 and allies == 1 and "
                    "fallen == 1' }]")
            .member()
            .member("hp = 0")
            .monster("hp = 1")
            .monster()
            .play(2);
    CHECK(casts_of(fight, ann) == Texts{"defend", "attack"});
}

TEST_CASE("an order picks the weakest by default, or by its rule, a name or its condition") {
    const auto target = [](const char* aim) {
        const Timeline fight = Encounter{}
                                   .member(fmt::format("priorities = [{{ do = 'attack'{} }}]", aim))
                                   .monster("hp = 5000")
                                   .monster("hp = 4000")
                                   .monster("name = 'Goo', monster = 'king-slime'")
                                   .monster("hp = 6000")
                                   .play();
        return fight.fighter(all<event::Hit>(fight).at(0).target).name;
    };
    CHECK(target("") == "Imp 2");
    CHECK(target(", on = 'strongest'") == "Goo");
    CHECK(target(", on = 'first'") == "Imp");
    CHECK(target(", on = 'last'") == "Imp 3");
    CHECK(target(", who = 'Goo'") == "Goo");
    CHECK(target(", when = 'target.is(king-slime)'") == "Goo");
    CHECK(target(", when = 'target.hp > 5000'") == "Imp 3");
}

TEST_CASE("a blow whose target has fallen goes to another of its group") {
    const Timeline fight = Encounter{}
                               .member()
                               .member()
                               .monster("group = 2")
                               .monster("group = 1, hp = 1")
                               .monster("group = 1")
                               .play();
    CHECK(damage_to(fight, FighterId{4}) == Amounts{50});
    CHECK(damage_to(fight, FighterId{2}).empty());
}

TEST_CASE("a group spell reaches the target's group alone") {
    const Timeline fight = Encounter{}
                               .member(plan({"crackle"}))
                               .monster()
                               .monster("monster = 'king-slime'")
                               .monster()
                               .play();
    CHECK(damage_to(fight, imp) == Amounts{50});
    CHECK(damage_to(fight, FighterId{2}).empty());
    CHECK(damage_to(fight, FighterId{3}) == Amounts{50});
}

TEST_CASE("orders are given as the round starts, so a member woken during it does nothing") {
    Encounter encounter = with_hex("sleep");
    encounter.moves(once({"hex", "attack"})).member(slow).monster();
    CHECK(casts_of(encounter.play(2), ann).empty());
    CHECK(casts_of(encounter.play(3), ann) == Texts{"attack"});
}

TEST_CASE("a member who falls asleep and is woken before its turn still loses that turn") {
    for (const char* orders : {"priorities = ['attack']", "tactic = 'show-no-mercy'"}) {
        Encounter encounter = with_hex("sleep");
        encounter.moves(once({"hex", "attack"})).define("monsters", "dummy", "actions = 2");
        encounter.member(fmt::format("{}, {}", slow, orders)).monster();
        CHECK(casts_of(encounter.play(), ann).empty());
        CHECK(casts_of(encounter.play(2), ann) == Texts{"attack"});
    }
}

TEST_CASE("the turn that a woken member loses counts nothing down") {
    // Oomph would first roll to end in round 6.
    Encounter encounter = with_hex("sleep");
    encounter.moves(once({"laugh", "laugh", "hex", "attack"}))
        .define("monsters", "dummy", "actions = 2");
    CHECK(rounds_of(encounter.member(plan({"oomph"}, slow)).monster().play(7), "ending") ==
          Amounts{7});
}

TEST_CASE("a confused member strikes one ally, however far its boomerang reaches") {
    Encounter encounter = with_hex("confusion");
    encounter.moves(once({"hex"}))
        .member("stats.agility = 0, gear = ['boomerang']")
        .member(wary)
        .monster();
    const Timeline fight = encounter.play(1, {{"betrayal", 1}});
    CHECK(damage_to(fight, bob) == Amounts{25});
    CHECK(damage_to(fight, imp_of_two).empty());
}

TEST_CASE("Egg On is for another ally, however weak its user") {
    const Timeline fight =
        Encounter{}.member(plan({"egg-on"}, "hp = 1")).member(wary).monster().play();
    CHECK(states_of(fight, ann).empty());
    CHECK(states_of(fight, bob) == Texts{"tension"});
}

} // namespace
} // namespace rollscope::test
