// Tiers, ailments and helpful states: what they do, how they land and how they end.
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::test {
namespace {

using namespace shorthand;

// Ann uses the skills and then defends. The dummy has 100 of each stat.
Timeline casting(const Texts& skills, int rounds = 0, Script script = {},
                 std::string_view rules = "reading = 'guide'") {
    return Encounter{}
        .rules(rules)
        .member(plan(skills, "priorities = ['defend'], stats = { defence = 100, agility = 400, "
                             "might = 50, mending = 100, charm = 100 }"))
        .monster("stats = { defence = 100, agility = 100 }")
        .play(std::max(rounds, static_cast<int>(skills.size())), std::move(script));
}

// Ann hexes the dummy in the first round, and then defends.
Timeline hexed(const char* ailment, int rounds, Script script = {}, const char* monster = "") {
    return with_hex(ailment)
        .member(plan({"hex"}, wary))
        .monster(monster)
        .play(rounds, std::move(script));
}

TEST_CASE("attack moves by 25% a tier, and by two tiers at most") {
    CHECK(stat_of(casting({"oomph", "oomph"}), ann, "attack") == 150);
    CHECK(stat_of(casting({"blunt"}, 1, {{"landing", 1}}), imp, "attack") == 50);
}

TEST_CASE("defence and agility are ×1.5 and ×2, or ×0.5 and ×0.25") {
    const Script twice{{"landing", 1}, {"landing", 1}};
    CHECK(stat_of(casting({"buff"}), ann, "defence") == 150);
    CHECK(stat_of(casting({"buff", "buff", "buff"}), ann, "defence") == 200);
    CHECK(stat_of(casting({"accelerate"}), ann, "agility") == 600);
    CHECK(stat_of(casting({"sap"}, 1, {{"landing", 1}}), imp, "defence") == 50);
    CHECK(stat_of(casting({"sap", "sap"}, 2, twice), imp, "defence") == 25);
    CHECK(stat_of(casting({"deceleratle", "deceleratle"}, 2, twice), imp, "agility") == 25);
}

TEST_CASE("might, mending and charm gain 50% a tier") {
    CHECK(stat_of(casting({"channel-anger"}), ann, "might") == 100);
    CHECK(stat_of(casting({"care-prayer"}), ann, "mending") == 200);
    CHECK(stat_of(casting({"caster-sugar"}), ann, "might") == 75);
    CHECK(stat_of(casting({"caster-sugar"}), ann, "mending") == 150);
    CHECK(stat_of(casting({"extreme-makeover"}), ann, "charm") == 200);
}

TEST_CASE("Double Up raises its user's attack by two tiers and lowers its defence by one") {
    CHECK(stat_of(casting({"double-up"}), ann, "attack") == 150);
    CHECK(stat_of(casting({"double-up"}), ann, "defence") == 50);
}

TEST_CASE("an ailment that lands again starts its count again") {
    const Timeline fight =
        with_hex("paralysis").member(plan({"hex", "defend", "hex"}, wary)).monster().play(6);
    CHECK(rounds_of(fight, "ending") == Amounts{6});
}

TEST_CASE("paralysis replaces sleep and bars it, and a lost turn runs alongside paralysis") {
    const auto after = [](const Texts& skills, int rounds, Script script = {}) {
        return with_hex("paralysis")
            .member(plan(skills, wary))
            .monster()
            .play(rounds, std::move(script));
    };
    CHECK(states_of(after({"lullab-eye", "hex"}, 2), imp) == Texts{"paralysis"});
    CHECK(states_of(after({"hex", "lullab-eye"}, 2), imp) == Texts{"paralysis"});
    CHECK(turns_lost(after({"hex", "puff-puff"}, 6, {{"landing", 1}, {"ending", 1}}), imp) == 4);
}

TEST_CASE("tiers count down on the turns that their holder loses too") {
    Encounter encounter = with_hex("paralysis");
    const Timeline fight =
        encounter.moves(once({"hex"})).member(plan({"oomph"})).monster().play(6, {{"ending", 1}});
    CHECK(rounds_of(fight, "ending") == Amounts{5, 6}); // of the paralysis, then of Oomph
}

TEST_CASE("charm never falls") {
    const Timeline fight =
        Encounter{}
            .define("skills", "jeer",
                    "name = 'Jeer', effects = [{ type = 'tier', status = 'charm', by = -2 }]")
            .moves("'jeer'")
            .member("stats.charm = 100")
            .monster()
            .play(1, {{"landing", 1}});
    CHECK(stat_of(fight, ann, "charm") == 100);
}

TEST_CASE("a raised stat stops at 999, except a monster's attack and defence") {
    const Timeline fight = Encounter{}
                               .moves("'oomph'")
                               .member(plan({"oomph"}, "stats.attack = 800"))
                               .monster("stats.attack = 800")
                               .play();
    CHECK(stat_of(fight, ann, "attack") == 999);
    CHECK(stat_of(fight, imp, "attack") == 1200);
}

TEST_CASE("a debuff lands 3 times in 4, and undoes a buff") {
    Encounter encounter;
    encounter.moves("'blunt'").member(plan({"oomph"})).monster();
    CHECK(permilles_of(encounter.play(), "landing") == Amounts{750});
    CHECK(stat_of(encounter.play(), ann, "attack") == 150);
    CHECK(states_of(encounter.play(1, {{"landing", 1}}), ann).empty());
}

TEST_CASE("a chance is times the target's resistance, to the nearest point, and sure if critical") {
    const auto odds = [](const std::string& member, const char* monster, Script script = {}) {
        return permilles_of(Encounter{}.member(member).monster(monster).play(1, std::move(script)),
                            "landing");
    };
    CHECK(odds(plan({"snooze"}), "hazards.sleep = 50") == Amounts{190}); // 18.5
    CHECK(odds(plan({"snooze"}), "hazards.sleep = 25") == Amounts{90});  // 9.25
    CHECK(odds(plan({"snooze"}), "hazards.sleep = 25", {{"critical", 1}}) == Amounts{1000});
    CHECK(odds(plan({"snooze"}), "hazards.sleep = 0", {{"critical", 1}}) == Amounts{0});
    CHECK(odds(plan({"sap"}, "stats.might = 999"), "hazards.defence = 50") == Amounts{500});
}

TEST_CASE("a buff lasts 5 or 6 turns, and then ends with 63, 75, 88 and 100%") {
    for (const auto& [skill, turns] :
         std::to_array<std::pair<const char*, Hp>>({{"oomph", 5},
                                                    {"channel-anger", 5},
                                                    {"care-prayer", 5},
                                                    {"magic-barrier", 5},
                                                    {"insulate", 5},
                                                    {"buff", 6},
                                                    {"accelerate", 6},
                                                    {"extreme-makeover", 6}})) {
        INFO(std::string{skill});
        const Timeline fight = casting({skill}, 12);
        // It is cast in round 1, and that turn counts.
        CHECK(rounds_of(fight, "ending") == Amounts{turns + 1, turns + 2, turns + 3, turns + 4});
        CHECK(permilles_of(fight, "ending") == Amounts{630, 750, 880, 1000});
        CHECK(states_of(fight, ann).empty());
    }
    CHECK(stat_of(casting({"oomph"}, 7, {{"ending", 1}}), ann, "attack") == 100);
}

TEST_CASE("when decompiled, a spell ward ends with 38, 63, 88 and 100%") {
    CHECK(permilles_of(casting({"magic-barrier"}, 12, {}, "spell_ward = 'decompiled'"), "ending") ==
          Amounts{380, 630, 880, 1000});
}

TEST_CASE("casting a buff again starts its count again, except at the limit") {
    CHECK(rounds_of(casting({"buff", "buff"}, 8), "ending") == Amounts{8});
    CHECK(rounds_of(casting({"oomph", "oomph"}, 6), "ending") == Amounts{6});
}

TEST_CASE("sleep takes 2 to 5 turns and paralysis 4 to 7, the turn of recovery included") {
    CHECK(turns_lost(hexed("sleep", 9, {{"ending", 1}}), imp) == 2);
    CHECK(turns_lost(hexed("sleep", 9), imp) == 5);
    CHECK(permilles_of(hexed("sleep", 9), "ending") == Amounts{380, 630, 880, 1000});
    CHECK(turns_lost(hexed("paralysis", 9, {{"ending", 1}}), imp) == 4);
    CHECK(turns_lost(hexed("paralysis", 9), imp) == 7);
    CHECK(permilles_of(hexed("paralysis", 9), "ending") == Amounts{630, 750, 880, 1000});
    CHECK(turns_lost(hexed("lost-turn", 9), imp) == 1);
}

TEST_CASE("keyed dice give the guide's shares of turns lost, within four standard errors") {
    const auto check = [](const char* ailment, std::size_t fewest, std::array<double, 4> shares) {
        constexpr int fights = 1'000;
        constexpr int monsters = 8;
        constexpr double samples = fights * monsters;
        Encounter encounter = with_hex(ailment);
        encounter.rules("round_cap = 8").define("skills", "hex", "reach = 'all'");
        encounter.member(plan({"hex"}, wary));
        for (int i = 0; i < monsters; ++i) encounter.monster();
        const Scenario scenario = encounter.scenario();
        std::array<int, 4> counts{};
        for (Seed seed = 1; seed <= fights; ++seed) {
            const Timeline fight = play(scenario, seed);
            for (int i = 1; i <= monsters; ++i)
                ++counts.at(turns_lost(fight, static_cast<FighterId>(i)) - fewest);
        }
        for (std::size_t i = 0; i < shares.size(); ++i)
            CHECK(std::abs(counts[i] / samples - shares[i]) <
                  4 * std::sqrt(shares[i] * (1 - shares[i]) / samples));
    };
    check("sleep", 2, {0.38, 0.391, 0.202, 0.028});
    check("paralysis", 4, {0.63, 0.277, 0.081, 0.011});
}

TEST_CASE("a blow rouses a member surely from sleep and half the time from confusion") {
    const auto rousing = [](const char* ailment, const char* move) {
        return permilles_of(with_hex(ailment).moves(once({"hex", move})).member().monster().play(2),
                            "rousing");
    };
    CHECK(rousing("sleep", "attack") == Amounts{1000});
    CHECK(rousing("confusion", "attack") == Amounts{500});
    CHECK(rousing("paralysis", "attack").empty());
    CHECK(rousing("sleep", "frizz").empty());
    CHECK(rousing("sleep", "dark-breath").empty());
    CHECK(rousing("sleep", "magic-burst").empty());
    CHECK(rousing("sleep", "lightning-storm") == Amounts{1000});
}

TEST_CASE("a blow that hurts rouses a monster half the time, or a quarter from confusion") {
    const auto struck = [](const char* ailment, const char* monster, Script script = {}) {
        return with_hex(ailment).member(plan({"hex"})).monster(monster).play(2, std::move(script));
    };
    CHECK(permilles_of(struck("sleep", ""), "rousing") == Amounts{500});
    CHECK(permilles_of(struck("confusion", ""), "rousing") == Amounts{250});
    CHECK(casts_of(struck("sleep", "", {{"rousing", 1}}), imp) == Texts{"laugh"});
    CHECK(rolls_of(struck("sleep", "stats.defence = 999"), "rousing").empty());
}

TEST_CASE("a confused member attacks an ally half the time, and else draws one of 4 reactions") {
    Encounter encounter = with_hex("confusion");
    encounter.moves(once({"hex"})).member(slow).member().monster();
    CHECK(damage_to(encounter.play(1, {{"betrayal", 1}}), bob) == Amounts{50});
    CHECK(permilles_of(encounter.play(), "betrayal") == Amounts{500});
    CHECK(weights_of(encounter.play(), "reaction") == Amounts{1, 1, 1, 1});
}

TEST_CASE("alone, a confused member only reacts, and one reaction paralyses whatever its gear") {
    Encounter encounter = with_hex("confusion");
    encounter.moves(once({"hex"})).member("stats.agility = 0, hazards.paralysis = 0").monster();
    int paralysing = 0;
    for (const double reaction : {0, 1, 2, 3}) {
        const Timeline fight = encounter.play(1, {{"reaction", reaction}});
        CHECK(rolls_of(fight, "betrayal").empty());
        paralysing += std::ranges::contains(states_of(fight, ann), "paralysis") ? 1 : 0;
    }
    CHECK(paralysing == 1);
}

TEST_CASE("a confused monster may also call for backup, and flee unless the fight is scripted") {
    Encounter encounter = with_hex("confusion");
    encounter.member(plan({"hex"})).monster();
    CHECK(weights_of(encounter.play(), "reaction") == Amounts(4, 1));
    CHECK(states_of(encounter.play(1, {{"reaction", 2}}), imp) == Texts{"confusion", "paralysis"});
    CHECK(all<event::Arrival>(encounter.play(1, {{"reaction", 3}})).size() == 1);
    encounter.rules("scripted = false");
    CHECK(weights_of(encounter.play(), "reaction") == Amounts(5, 1));
    CHECK(last_scene(encounter.play(1, {{"reaction", 4}}))[imp].presence == Presence::gone);
}

TEST_CASE("confusion never paralyses metal") {
    Encounter encounter = with_hex("confusion");
    encounter.define("monsters", "dummy", "metal = true, hazards.confusion = 200");
    const Timeline fight = encounter.member(plan({"hex"})).monster().play(1, {{"reaction", 2}});
    CHECK(states_of(fight, imp) == Texts{"confusion"});
}

TEST_CASE("confusion lasts 3 turns before it can end, and the turn in which it ends is lost") {
    const Timeline fight = hexed("confusion", 5, {{"ending", 1}});
    CHECK(rounds_of(fight, "reaction") == Amounts{1, 2, 3});
    CHECK(casts_of(fight, imp) == Texts{"laugh"});
}

TEST_CASE("poison takes max HP ÷ 16 a round; when decompiled only envenomation does, 1 to 999") {
    CHECK(damage_to(hexed("poison", 2), imp) == Amounts{562, 562});
    const auto decompiled = [](const char* ailment, const char* monster) {
        Encounter encounter = with_hex(ailment);
        encounter.rules("poison = 'decompiled'").member(plan({"hex"})).monster(monster);
        return damage_to(encounter.play(), imp);
    };
    CHECK(decompiled("poison", "").empty());
    CHECK(decompiled("envenomation", "") == Amounts{562});
    CHECK(decompiled("envenomation", "stats.hp = 15") == Amounts{1});
    CHECK(decompiled("envenomation", "stats.hp = 20000") == Amounts{999});
}

TEST_CASE("a dazzled fighter misses 5 blows in 8, and no spell") {
    Encounter encounter = with_hex("dazzle");
    encounter.moves("'attack', 'frizz', 'attack'").member(plan({"hex"})).monster();
    const Timeline fight = encounter.play(3, {{"dazzle", 1}});
    CHECK(permilles_of(fight, "dazzle") == Amounts{625, 625});
    CHECK(damage_to(fight, ann) == Amounts{14, 50});
}

TEST_CASE("dazzle lasts 4 turns and Fizzle 6 before they can end") {
    CHECK(rounds_of(hexed("dazzle", 5), "ending") == Amounts{5});
    CHECK(permilles_of(hexed("dazzle", 5), "ending") == Amounts{380});
    CHECK(rounds_of(hexed("fizzle", 7), "ending") == Amounts{7});
    CHECK(permilles_of(hexed("fizzle", 7), "ending") == Amounts{630});
}

TEST_CASE("under Fizzle a spell fails and costs nothing, and an ability works") {
    Encounter encounter = with_hex("fizzle");
    encounter.moves(once({"hex"})).member(plan({"frizz", "clap-trap"}, slow)).monster();
    const Timeline fight = encounter.play(2);
    CHECK(damage_to(fight, imp) == Amounts{60});
    CHECK(mp_of(fight, ann) == 99);
}

TEST_CASE("sleep, paralysis and a lost turn take tension away, and confusion does not") {
    const auto tense_after = [](const char* ailment) {
        return std::ranges::contains(states_of(hexed(ailment, 1, {}, "tension = 3"), imp),
                                     "tension");
    };
    for (const char* ailment : {"sleep", "paralysis", "lost-turn"})
        CHECK_FALSE(tense_after(ailment));
    CHECK(tense_after("confusion"));
}

TEST_CASE("tension 100 keeps off every ailment but dazzle and Fizzle") {
    for (const char* ailment :
         {"sleep", "paralysis", "confusion", "lost-turn", "poison", "envenomation"})
        CHECK(states_of(hexed(ailment, 1, {}, "tension = 4"), imp) == Texts{"tension"});
    for (const char* ailment : {"dazzle", "fizzle"})
        CHECK(states_of(hexed(ailment, 1, {}, "tension = 4"), imp) == Texts{"tension", ailment});
}

TEST_CASE("Roaring Tirade and Disco Tech get past tension 100, and take it away") {
    for (const char* vocation : {"martial-artist", "luminary"}) {
        const Timeline fight =
            Encounter{}
                .member(fmt::format("vocation = '{}', level = 10, glowing = true, plan = ['coup']",
                                    vocation))
                .monster("tension = 4")
                .play();
        CHECK(turns_lost(fight, imp) == 1);
        CHECK(states_of(fight, imp).empty());
    }
}

TEST_CASE("reaching tension 100 cures poison") {
    Encounter encounter = with_hex("poison");
    encounter.moves("'hex'")
        .member(plan({"psyche-up"}, "tension = 3, stats.agility = 0"))
        .monster();
    CHECK(states_of(encounter.play(), ann) == Texts{"tension", "poison"});
    CHECK(states_of(encounter.play(1, {{"tension", 1}}), ann) == Texts{"tension"});
}

TEST_CASE("Squelch, Tingle and Cock-a-doodle-doo each cure their own ailment") {
    const auto after = [](const char* ailment, const char* cure) {
        Encounter encounter = with_hex(ailment);
        encounter.moves("'hex'").member("hp = 800").member(plan({cure}, slow)).monster();
        return states_of(encounter.play(), ann);
    };
    CHECK(after("poison", "squelch").empty());
    CHECK(after("paralysis", "tingle").empty());
    CHECK(after("sleep", "cock-a-doodle-doo").empty());
    CHECK(after("sleep", "tingle") == Texts{"sleep"});
}

TEST_CASE("Disruptive Wave clears tension, tiers, Fizzle and helpful states, not other ailments") {
    const auto after = [](const char* ailment) {
        Encounter encounter = with_hex(ailment);
        encounter.moves(once({"laugh", "laugh", "hex", "disruptive-wave"}));
        encounter.member(plan({"oomph", "bounce", "focus-pocus", "psyche-up"})).monster();
        return encounter.play(4);
    };
    CHECK(stat_of(after("fizzle"), ann, "attack") == 100);
    CHECK(states_of(after("fizzle"), ann).empty());
    for (const char* ailment : {"sleep", "paralysis", "poison", "dazzle"})
        CHECK(states_of(after(ailment), ann) == Texts{ailment});
}

} // namespace
} // namespace rollscope::test
