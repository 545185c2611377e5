// Stances, reflection, protectors, regeneration, death and items. A plain blow here deals 50.
#include "engine/report/story/moments.hpp"
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

using namespace shorthand;

// Ann acts last unless her order has priority.
Timeline against(const char* move, const Texts& orders, std::string_view gear = "'shield'",
                 int rounds = 1, Script script = {}) {
    return Encounter{}
        .define("gear", "mirror-mail",
                "name = 'Mirror Mail', slot = 'torso', bonuses.blow_reflection = 25")
        .moves(move)
        .member(plan(orders, fmt::format("{}, gear = [{}]", slow, gear)))
        .monster()
        .play(rounds, std::move(script));
}

std::string covering(const char* skill, const char* aim = "") {
    return fmt::format("skills = ['{0}'], plan = [{{ do = 'skill', skill = '{0}'{1} }}]", skill,
                       aim);
}

TEST_CASE("Defend halves blows from the start of the round to its end, whatever the agility") {
    CHECK(damage_to(against("'attack'", {"defend"}, "", 2), ann) == Amounts{25, 50});
}

TEST_CASE("Defending Champion takes a tenth, for 3 MP") {
    const Timeline fight = against("'attack'", {"defending-champion"});
    CHECK(damage_to(fight, ann) == Amounts{5});
    CHECK(mp_of(fight, ann) == 97);
}

TEST_CASE("Blockenspiel strikes for half and halves blows") {
    const Timeline fight = against("'attack'", {"blockenspiel"});
    CHECK(damage_to(fight, imp) == Amounts{25});
    CHECK(damage_to(fight, ann) == Amounts{25});
}

TEST_CASE("paralysis and confusion break a stance") {
    for (const char* ailment : {"paralysis", "confusion"}) {
        Encounter encounter = with_hex(ailment);
        encounter.moves("'hex', 'attack'").define("monsters", "dummy", "actions = 2");
        CHECK(damage_to(encounter.member(plan({"defend"})).monster().play(), ann) == Amounts{50});
    }
}

TEST_CASE("Counter Wait answers a blow with one of its own") {
    const Timeline fight = against("'attack'", {"counter-wait"});
    CHECK(damage_to(fight, imp) == Amounts{50});
    CHECK(damage_to(fight, ann).empty());
}

TEST_CASE("Counter Wait and Back Atcha neither answer nor lessen a spell or a breath") {
    for (const char* stance : {"counter-wait", "back-atcha"}) {
        CHECK(damage_to(against("'frizz'", {stance}), ann) == Amounts{14});
        CHECK(damage_to(against("'dark-breath'", {stance}), ann) == Amounts{65});
        CHECK(damage_to(against("'frizz'", {stance}), imp).empty());
    }
}

TEST_CASE("Back Atcha sends the blow on to a monster drawn evenly") {
    const Timeline fight = Encounter{}
                               .moves("'attack'")
                               .member(plan({"back-atcha"}, "gear = ['shield']"))
                               .monster("stats = { attack = 200, agility = 9 }")
                               .monster()
                               .play(1, {{"target", 1}, {"target", 0}});
    CHECK(weights_of(fight, "target") == Amounts{1, 1});
    CHECK(damage_to(fight, FighterId{2}) == Amounts{100});
    CHECK(damage_to(fight, imp) == Amounts{50});
    CHECK(damage_to(fight, ann).empty());
}

TEST_CASE("gear is tried before Counter Wait and Back Atcha") {
    const char* const gear = "'mirror-mail'";
    CHECK(misses_of(against("'attack'", {"counter-wait"}, gear)) == Texts{"countered"});
    const Timeline fight = against("'dive'", {"counter-wait"}, gear, 1, {{"reflection", 1}});
    CHECK(misses_of(fight) == Texts{"sent back"});
    CHECK(damage_to(fight, imp) == Amounts{75}); // its own dive, and no counter
    CHECK(rolls_of(against("'attack'", {"back-atcha"}, "'mirror-mail', 'shield'"), "reflection")
              .size() == 1);
}

TEST_CASE("Counter Wait is tried before Back Atcha") {
    const Timeline fight =
        Encounter{}
            .define("skills", "both",
                    "name = 'Both', reach = 'self', effects = [{ type = 'state', status = "
                    "'back-atcha' }, { type = 'state', status = 'counter-wait' }]")
            .moves("'attack'")
            .member(plan({"both"}))
            .monster()
            .play();
    CHECK(misses_of(fight) == Texts{"countered"});
}

TEST_CASE("an all-or-nothing blow is answered before its coin, and sent on hits only if critical") {
    CHECK(rolls_of(against("'hatchet-man'", {"counter-wait"}), "gamble").empty());
    CHECK(damage_to(against("'hatchet-man'", {"back-atcha"}), imp).empty());
    CHECK(damage_to(against("'hatchet-man'", {"back-atcha"}, "'shield'", 1,
                            {{"gamble", 1}, {"critical-size", 1}}),
                    imp) == Amounts{100});
}

TEST_CASE("a counter is not countered in turn") {
    const Timeline fight = Encounter{}
                               .moves("'counter-wait', 'attack'")
                               .define("monsters", "dummy", "actions = 2")
                               .member(plan({"counter-wait"}))
                               .monster()
                               .play();
    CHECK(misses_of(fight) == Texts{"countered"});
    CHECK(damage_to(fight, imp) == Amounts{50});
}

// The dummy attacks Ann, who has `hp`, while Bob is in a stance and Cid stands by.
Amounts taken_by_bob(const std::string& stance, int hp = 900) {
    return damage_to(Encounter{}
                         .moves("'attack'")
                         .member(fmt::format("hp = {}", hp))
                         .member(stance)
                         .member()
                         .monster()
                         .play(),
                     bob);
}

TEST_CASE("Whipping Boy covers one ally, Selflessness the badly hurt, and Forbearance all") {
    CHECK(taken_by_bob(covering("whipping-boy", ", who = 'Ann'")) == Amounts{50});
    CHECK(taken_by_bob(covering("whipping-boy", ", who = 'Cid'")).empty());
    CHECK(taken_by_bob(covering("selflessness"), 225) == Amounts{50});
    CHECK(taken_by_bob(covering("selflessness"), 226).empty());
    CHECK(taken_by_bob(covering("forbearance")) == Amounts{50});
}

TEST_CASE("a protector who falls covers nobody further") {
    const Timeline fight = Encounter{}
                               .moves("'dark-breath'")
                               .member()
                               .member(covering("forbearance") + ", hp = 60")
                               .member()
                               .monster()
                               .play();
    CHECK(damage_to(fight, ann).empty());
    CHECK(damage_to(fight, bob) == Amounts{65});
    CHECK(damage_to(fight, FighterId{2}) == Amounts{65});
}

TEST_CASE("Bounce always sends spells back, and Reverse Cycle breaths") {
    const auto under = [](const char* state) {
        return Encounter{}
            .moves("'frizz', 'dark-breath'")
            .member(plan({state}, "gear = ['fan']"))
            .monster("stats.defence = 999")
            .play(2);
    };
    CHECK(damage_to(under("bounce"), imp) == Amounts{14, 0});
    CHECK(damage_to(under("bounce"), ann) == Amounts{65});
    CHECK(damage_to(under("reverse-cycle"), imp) == Amounts{0, 65});
    CHECK(damage_to(under("reverse-cycle"), ann) == Amounts{14});
}

TEST_CASE("a spell goes back only once between two Bounces") {
    const Timeline fight =
        Encounter{}.moves("'bounce'").member(plan({"bounce", "frizz"})).monster().play(2);
    CHECK(damage_to(fight, ann) == Amounts{14});
    CHECK(damage_to(fight, imp).empty());
}

TEST_CASE("reflecting gear sends back one spell in four") {
    const Timeline fight =
        against("'frizz'", {"defend", "defend"}, "'mirror-shield'", 2, {{"reflection", 1}});
    CHECK(permilles_of(fight, "reflection") == Amounts{250, 250});
    CHECK(damage_to(fight, imp) == Amounts{14});
    CHECK(damage_to(fight, ann) == Amounts{7});
}

TEST_CASE("Pincushion halves a blow and returns a quarter of it, until its next turn") {
    const Timeline fight = Encounter{}.moves(once({"pincushion"})).member(slow).monster().play(2);
    CHECK(damage_to(fight, imp) == Amounts{25, 50});
    CHECK(damage_to(fight, ann) == Amounts{6});
}

TEST_CASE("Pincushion returns nothing of a spell or a boomerang") {
    for (const char* skill : {"frizz", "attack"})
        CHECK(damage_to(against("'pincushion'", {skill}, "'boomerang'"), ann).empty());
}

Timeline resting(const Texts& skills, std::string_view fields, int rounds = 1, Script script = {}) {
    return Encounter{}.member(plan(skills, fields)).monster().play(rounds, std::move(script));
}

TEST_CASE("Right as Rain gives 10 HP a round or half the level, and sacred armour 25 more") {
    CHECK(heals_to(resting({"right-as-rain"}, "hp = 1, level = 19", 2), ann) == Amounts{10, 10});
    CHECK(heals_to(resting({"right-as-rain"}, "hp = 1, level = 60, gear = ['sacrosanct-armour']"),
                   ann) == Amounts{30, 25});
    CHECK(mp_of(resting({"right-as-rain"}, ""), ann) == 94);
}

TEST_CASE("Focus Pocus costs 3 MP, and gives 3 a round or a tenth of the level") {
    CHECK(mp_of(resting({"focus-pocus"}, "mp = 3, level = 39", 2), ann) == 6);
    CHECK(mp_of(resting({"focus-pocus"}, "mp = 3, level = 60", 2), ann) == 12);
}

TEST_CASE("Right as Rain and Focus Pocus count 6 ends of rounds before they can end") {
    for (const char* skill : {"right-as-rain", "focus-pocus"})
        CHECK(rounds_of(resting({skill}, "", 7), "ending") == Amounts{7});
}

TEST_CASE("Twocus Pocus casts a spell twice for one cost") {
    const Timeline fight = resting({"twocus-pocus", "frizz"}, "", 2);
    CHECK(damage_to(fight, imp) == Amounts{14, 14});
    CHECK(mp_of(fight, ann) == 100 - 10 - 2);
}

TEST_CASE("Holy Impregnable takes 25 points off what an ailment gets through") {
    const Timeline fight = Encounter{}
                               .moves("'lullab-eye'")
                               .member(plan({"holy-impregnable"}, "gear = ['shield']"))
                               .monster()
                               .play();
    CHECK(permilles_of(fight, "landing") == Amounts{750});
}

TEST_CASE("Drain Magic moves MP from the target to the caster, and no more than it has") {
    const Timeline fight =
        Encounter{}.member(plan({"drain-magic"}, "mp = 0")).monster("mp = 5").play();
    CHECK(mp_of(fight, ann) == 5);
    CHECK(mp_of(fight, imp) == 0);
}

TEST_CASE("a wand with its talent gives 1 MP plus a draw up to level ÷ 10, rounded down") {
    const char* const mage = "mp = 0, level = 45, gear = ['wand', 'wand-mp-regeneration']";
    CHECK(mp_of(resting({}, mage, 1, {{"mp", 0.75}}), ann) == 1);
    CHECK(mp_of(resting({}, mage, 1, {{"mp", 4.25}}), ann) == 5);
    CHECK(rolls_of(resting({}, mage), "mp").at(0).high == 4.5);
    CHECK(mp_of(resting({}, "mp = 0, gear = ['wand']"), ann) == 0);
    CHECK(mp_of(resting({}, "mp = 0, gear = ['sword', 'wand-mp-regeneration']"), ann) == 0);
}

TEST_CASE("instant death takes all HP, from a spell or from a weapon") {
    const Timeline whacked = resting({"whack"}, "", 1, {{"landing", 1}});
    CHECK(damage_to(whacked, imp) == Amounts{9000});
    CHECK(whacked.end()->outcome == victory(Side::left));
    CHECK(damage_to(resting({}, "gear = ['deadly-knife']", 1, {{"landing", 1}}), imp) ==
          Amounts{50, 8950});
}

TEST_CASE("Alma Mater leaves 1 HP after the next instant death, once") {
    const Timeline fight = Encounter{}
                               .moves("'whack'")
                               .member(plan({"alma-mater"}))
                               .monster()
                               .play(3, {{"landing", 0}, {"landing", 1}, {"landing", 1}});
    CHECK(damage_to(fight, ann) == Amounts{899, 1});
    CHECK(moments_of(fight).front().text ==
          "Ann survives a lethal hit on 1 HP, thanks to Alma Mater");
    CHECK(fight.end()->outcome == victory(Side::right));
}

TEST_CASE("Alma Mater also stops Kamikazee and a weapon that kills outright") {
    const auto left_after = [](const std::string& member) {
        Encounter encounter;
        encounter.moves("'alma-mater'").member(member + ", " + slow).member(wary).monster();
        return last_scene(encounter.play(1, {{"landing", 1}}))[imp_of_two].hp;
    };
    CHECK(left_after(plan({"kamikazee"})) == 1);
    CHECK(left_after("gear = ['deadly-knife']") == 1);
}

TEST_CASE("Alma Mater does not stop plain damage") {
    const Timeline fight =
        Encounter{}.moves("'attack'").member(plan({"alma-mater"}, "hp = 50")).monster().play();
    CHECK(last_scene(fight)[ann].presence == Presence::defeated);
}

TEST_CASE("Kamikazee fells its caster, even when it kills the last monster") {
    Encounter encounter;
    encounter.member(plan({"kamikazee"})).member().monster();
    CHECK(last_scene(encounter.play())[ann].hp == 0);
    CHECK(last_scene(encounter.play(1, {{"landing", 1}}))[ann].hp == 0);
}

TEST_CASE("Zing revives with 25 to 50% of max HP by mending, and Kazing with half") {
    const auto revived = [](const char* spell, int mending, Script script) {
        const std::string healer = plan({spell}, fmt::format("stats.mending = {}", mending));
        return last_scene(Encounter{}.member(healer).member("hp = 0").monster().play(
            1, std::move(script)))[bob]
            .hp;
    };
    CHECK(revived("zing", 180, {}) == 0);
    CHECK(revived("zing", 180, {{"revival", 1}}) == 225);
    CHECK(revived("zing", 849, {{"revival", 1}}) == 450);
    CHECK(revived("kazing", 0, {}) == 450);
}

TEST_CASE("death ends every state, and the revived act again from the next round") {
    const Timeline fight = Encounter{}
                               .moves(once({"attack"}))
                               .member(plan({"oomph"}, "hp = 50"))
                               .member(plan({"defend", "kazing", "defend"}))
                               .monster()
                               .play(3);
    CHECK(casts_of(fight, ann) == Texts{"oomph", "attack"});
    CHECK(damage_to(fight, imp_of_two) == Amounts{50});
}

TEST_CASE("magic water gives 30 to 35 MP, a sage's elixir 90 to 99, and an elfin elixir all") {
    const auto after = [](const char* item, Script script) {
        const std::string drinker =
            fmt::format("mp = 0, items.{0} = 1, plan = [{{ do = 'item', item = '{0}' }}]", item);
        return Encounter{}.member(drinker).monster().play(1, std::move(script));
    };
    const auto range_of = [&](const char* item) {
        const event::Roll roll = rolls_of(after(item, {}), "mp").at(0);
        return Amounts{mp_of(after(item, {{"mp", roll.low}}), ann),
                       mp_of(after(item, {{"mp", roll.high}}), ann)};
    };
    CHECK(range_of("magic-water") == Amounts{30, 35});
    CHECK(range_of("sages-elixir") == Amounts{90, 99});
    CHECK(mp_of(after("elfin-elixir", {}), ann) == 100);
}

TEST_CASE("an item is used up, is never critical, and gains nothing from tension or mending") {
    const Timeline fight =
        Encounter{}
            .member("hp = 1, tension = 1, stats.mending = 999, items.medicinal-herb = 2, "
                    "priorities = [{ do = 'item', item = 'medicinal-herb' }]")
            .monster()
            .play(3, {{"spread", 4.5}});
    CHECK(heals_to(fight, ann) == Amounts{39, 35});
    CHECK(rounds_of(fight, "critical") == Amounts{3});
    CHECK(damage_to(fight, imp) == Amounts{76});
}

} // namespace
} // namespace rollscope::test
