// What multiplies a blow, a spell or a heal, in both readings. A plain blow here deals 50.
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

using namespace shorthand;

constexpr const char* guide = "reading = 'guide'";

// What one member deals to one dummy.
Amounts dealt(std::string_view member, std::string_view monster = "",
              std::string_view rules = guide, Script script = {}) {
    return damage_to(
        Encounter{}.rules(rules).member(member).monster(monster).play(1, std::move(script)), imp);
}

// What one dummy deals with a move to a member who has acted first.
Amounts taken(std::string_view move, std::string_view member = "", std::string_view rules = guide,
              std::string_view monster = "") {
    return damage_to(Encounter{}.rules(rules).moves(move).member(member).monster(monster).play(),
                     ann);
}

Script critical(double size) { return {{"critical", 1}, {"critical-size", size}}; }

TEST_CASE("a member's tension is ×1.5, 2.5, 4 and 6, plus tier × (1 + level ÷ 10)") {
    CHECK(dealt("level = 45, tension = 1") == Amounts{75 + 5});
    CHECK(dealt("level = 45, tension = 2") == Amounts{125 + 10});
    CHECK(dealt("level = 45, tension = 3") == Amounts{200 + 15});
    CHECK(dealt("level = 45, tension = 4") == Amounts{300 + 20});
}

TEST_CASE("tension's bonus by level is the decompiled game's") {
    for (const auto& [level, first, fourth] :
         std::to_array<std::array<int, 3>>({{9, 1, 4}, {10, 2, 8}, {45, 5, 20}, {99, 10, 40}})) {
        CHECK(calc("dq9.tension", fmt::format("damage = 0, tier = 1, level = {}", level)) == first);
        CHECK(calc("dq9.tension", fmt::format("damage = 0, tier = 4, level = {}", level)) ==
              fourth);
    }
}

TEST_CASE("a monster's tension is ×1.3, 2, 3 and 4.5, with the bonus only when decompiled") {
    // Its blow is 110 ÷ 2 = 55, and at level 1 the bonus is the tier.
    for (const auto& [tier, damage] :
         std::to_array<std::array<int, 2>>({{1, 71}, {2, 110}, {3, 165}, {4, 247}})) {
        const std::string tense = fmt::format("stats.attack = 110, tension = {}", tier);
        CHECK(taken("'attack'", "", guide, tense) == Amounts{damage});
        CHECK(taken("'attack'", "", "monster_tension = 'decompiled'", tense) ==
              Amounts{damage + tier});
    }
}

TEST_CASE("tension outlasts a stance, and the next blow spends it") {
    const Timeline fight = Encounter{}.member(plan({"psyche-up", "defend"})).monster().play(4);
    CHECK(damage_to(fight, imp) == Amounts{76, 50});
}

TEST_CASE("only the step from tension 50 to 100 is a coin") {
    Encounter encounter;
    encounter.member(plan(Texts(4, "psyche-up"))).monster();
    const Timeline failed = encounter.play(5);
    CHECK(rounds_of(failed, "tension") == Amounts{4});
    CHECK(permilles_of(failed, "tension") == Amounts{500});
    CHECK(damage_to(failed, imp) == Amounts{203});
    CHECK(damage_to(encounter.play(5, {{"tension", 1}}), imp) == Amounts{304});
}

TEST_CASE("a target at tension 100 takes half") {
    CHECK(dealt("", "tension = 4") == Amounts{25});
    CHECK(dealt(plan({"crack"}), "tension = 4") == Amounts{15});
    CHECK(dealt("", "tension = 3") == Amounts{50});
}

TEST_CASE("a monster's next damaging action spends its tension, even if it is dodged") {
    Encounter encounter;
    encounter.moves("'heal', 'attack', 'attack'")
        .member(plan({"heal", "heal", "heal"}))
        .monster("tension = 2");
    CHECK(damage_to(encounter.play(3), ann) == Amounts{100, 50});
    CHECK(damage_to(encounter.play(3, {{"dodge", 1}}), ann) == Amounts{50});
    CHECK(taken("'double-trouble'", "", guide, "tension = 2") == Amounts{74, 74});
    CHECK(taken("'zammle'", "", guide, "tension = 2") == Amounts{80});
}

TEST_CASE("the guide caps before the element, and the decompiled code last") {
    // Frizzle at its most, with tension 100: 199 × 6 + 4 = 1,198, under its cap until doubled.
    const std::string mage = plan({"frizzle"}, "stats.might = 999, tension = 4");
    CHECK(dealt(mage, "elements.fire = 200") == Amounts{2396});
    CHECK(dealt(mage, "elements.fire = 200", "caps = 'decompiled'") == Amounts{1999});
    // Kafrizzle: 600 × 6 + 4 = 3,604, over its cap of 2,999 until halved.
    const std::string sage = plan({"kafrizzle"}, "stats.might = 999, tension = 4");
    CHECK(dealt(sage, "elements.fire = 50") == Amounts{1499});
    CHECK(dealt(sage, "elements.fire = 50", "caps = 'decompiled'") == Amounts{1802});
}

TEST_CASE("Magic Burst spends every MP for 1.5 each, up to 4,017") {
    const Timeline fight = Encounter{}.member(plan({"magic-burst"})).monster().play();
    CHECK(damage_to(fight, imp) == Amounts{150});
    CHECK(mp_of(fight, ann) == 0);
    CHECK(dealt(plan({"magic-burst"}, "stats.mp = 999, tension = 4")) == Amounts{4017});
}

TEST_CASE("a skill's factor is on the rounded blow, and an entry may give one on the attack") {
    CHECK(dealt(plan({"miracle-slash"}, "gear = ['sword']"), "stats.defence = 42") ==
          Amounts{48}); // ⌊39.5⌋ × 1.25
    Encounter encounter;
    encounter.define("skills", "heave",
                     "name = 'Heave', effects = [{ type = 'blow', attack_factor = 1.25 }]");
    CHECK(damage_to(encounter.member(plan({"heave"})).monster("stats.defence = 40").play(), imp) ==
          Amounts{52}); // (125 − 20) ÷ 2
}

TEST_CASE("a monster's greatest spells take the greater of a fixed amount and one by its level") {
    const auto from = [](const char* spell, int level, double share) {
        Encounter encounter;
        encounter.moves(spell).define("monsters", "dummy", fmt::format("level = {}", level));
        return damage_to(encounter.member().monster().play(1, {{"by-level", share}}), ann);
    };
    CHECK(from("'kafrizzle'", 30, 1) == Amounts{280});
    CHECK(from("'kafrizzle'", 50, 1) == Amounts{350});
    CHECK(from("'kacrackle'", 52, 1) == Amounts{254}); // 52² ÷ 26 + 150
    CHECK(from("'magic-burst'", 10, 1) == Amounts{160});
}

TEST_CASE("a member's critical is the greater of 1.2 times the damage and the drawn attack") {
    CHECK(dealt("", "stats.defence = 150", guide, critical(1.03125)) == Amounts{103});
    CHECK(dealt("tension = 3", "", guide, critical(1)) == Amounts{243}); // 203 × 1.2
}

TEST_CASE("a skill's critical is 1.5 to 2 times its damage") {
    CHECK(dealt(plan({"dragon-slash"}, "gear = ['sword']"), "", guide, critical(1.75)) ==
          Amounts{87});
}

TEST_CASE("a critical takes the attack without its tiers") {
    CHECK(damage_to(Encounter{}.member(plan({"oomph"})).monster().play(2, critical(1)), imp) ==
          Amounts{100});
}

TEST_CASE("a critical spell or heal is 1.5 to 2 times") {
    CHECK(dealt(plan({"crack"}), "", guide, critical(1.75)) == Amounts{52});
    const Timeline fight =
        Encounter{}.member(plan({"heal"}, "hp = 1")).monster().play(1, critical(2));
    CHECK(heals_to(fight, ann) == Amounts{70});
    CHECK(rolls_of(fight, "critical-size").at(0).low == 1.5);
    CHECK(rolls_of(fight, "critical-size").at(0).high == 2);
}

TEST_CASE("a monster's critical is an action: 0.85 to 0.95 of its attack, through any defence") {
    const Timeline fight = Encounter{}
                               .moves("'monster-critical', 'attack'")
                               .member(plan({"heal", "heal"}, "stats.defence = 120"))
                               .monster()
                               .play(2, {{"critical-size", 0.875}});
    CHECK(damage_to(fight, ann) == Amounts{87, 20});
    CHECK(rolls_of(fight, "critical-size").at(0).low == 0.85F);
    CHECK(rolls_of(fight, "critical-size").at(0).high == 0.95F);
    for (const auto& roll : rolls_of(fight, "critical")) CHECK(roll.actor == ann);
}

TEST_CASE("a desperate attack is 2.5 times a blow, defence included") {
    CHECK(taken("'desperate-attack'", "stats.defence = 40") == Amounts{100});
}

TEST_CASE("Thunder Thrust and Hatchet Man are a critical or nothing, on a coin") {
    for (const std::string& member :
         {plan({"thunder-thrust"}, "gear = ['spear']"), plan({"hatchet-man"}, "gear = ['axe']")}) {
        CHECK(dealt(member).empty());
        CHECK(dealt(member, "stats.defence = 999", guide, {{"gamble", 1}, {"critical-size", 1}}) ==
              Amounts{100});
    }
}

TEST_CASE("an element multiplies by the target's percentage, and immunity gets no coin") {
    CHECK(dealt(plan({"crack"}), "elements = { ice = 125, fire = 0 }") == Amounts{37});
    const Timeline immune = Encounter{}.member(plan({"crack"})).monster("elements.ice = 0").play();
    CHECK(damage_to(immune, imp) == Amounts{0});
    CHECK(rolls_of(immune, "coin").empty());
}

TEST_CASE(
    "a weapon is ×1.1 against its type's family or has its own factor, and Dragon Slash ×1.5") {
    const auto against = [](const char* family, const std::string& member) {
        return damage_to(Encounter{}
                             .define("monsters", "dummy", fmt::format("family = '{}'", family))
                             .member(member)
                             .monster()
                             .play(),
                         imp);
    };
    for (const auto& [weapon, family] : {std::pair{"sword", "dragon"},
                                         {"spear", "beast"},
                                         {"bow", "bird"},
                                         {"axe", "plant"},
                                         {"knife", "bug"},
                                         {"claws", "machine"},
                                         {"wand", "demon"},
                                         {"fan", "aquatic"},
                                         {"whip", "humanoid"}})
        CHECK(against(family, fmt::format("gear = ['{}']", weapon)) == Amounts{55});
    CHECK(against("dragon", "gear = ['dragon-slaying-sword']") == Amounts{60});
    CHECK(against("slime", "gear = ['dragon-slaying-sword']") == Amounts{50});
    CHECK(against("dragon", plan({"crack"}, "gear = ['dragon-slaying-sword']")) == Amounts{30});
    CHECK(against("dragon", plan({"dragon-slash"}, "gear = ['sword']")) == Amounts{82});
    CHECK(against("slime", plan({"dragon-slash"}, "gear = ['sword']")) == Amounts{50});
}

TEST_CASE("a Fource gives blows its element and 10%, and takes 50 points off that element") {
    const Timeline fight = Encounter{}
                               .moves("'frizz'")
                               .member(plan({"fire-fource"}))
                               .monster("elements.fire = 200")
                               .play(2);
    CHECK(damage_to(fight, imp) == Amounts{110});
    CHECK(damage_to(fight, ann) == Amounts{7, 7});
}

TEST_CASE("Gale Fource is of wind and blast, and a blow takes the better") {
    const Timeline fight = Encounter{}
                               .moves("'woosh', 'lightning-storm'")
                               .member(plan({"gale-fource"}))
                               .monster("elements = { wind = 50, blast = 200 }")
                               .play(2);
    CHECK(damage_to(fight, imp) == Amounts{110});
    CHECK(damage_to(fight, ann) == Amounts{7, 40});
}

TEST_CASE("Defend halves spells, breaths and Magic Burst too, but not Hatchet Man") {
    CHECK(taken("'frizz'", plan({"defend"})) == Amounts{7});
    CHECK(taken("'dark-breath'", plan({"defend"})) == Amounts{32});
    CHECK(taken("'magic-burst'", plan({"defend"})) == Amounts{80});
    const Timeline fight = Encounter{}
                               .moves("'hatchet-man'")
                               .member(plan({"defend"}))
                               .monster()
                               .play(1, {{"gamble", 1}, {"critical-size", 1}});
    CHECK(damage_to(fight, ann) == Amounts{100});
}

TEST_CASE("each tier of a ward takes 25% off its own kind of damage alone") {
    const auto under = [](const char* ward, const char* move) {
        return damage_to(Encounter{}.moves(move).member(plan({ward, ward})).monster().play(2), ann);
    };
    CHECK(under("magic-barrier", "'kafrizz'") == Amounts{87, 58}); // of 116
    CHECK(under("insulate", "'dark-breath'") == Amounts{48, 32});  // of 65
    CHECK(under("insulate", "'kafrizz'") == Amounts{116, 116});
    CHECK(under("magic-barrier", "'dark-breath', 'attack'") == Amounts{65, 50});
}

TEST_CASE("a lowered spell ward adds 25%") {
    const Timeline fight =
        Encounter{}.member(plan({"eerie-light", "crack"})).monster().play(2, {{"landing", 1}});
    CHECK(damage_to(fight, imp) == Amounts{37});
}

TEST_CASE("falloff is ×1, 0.8, 0.6, 0.4 and then 0.2 by the target's rank") {
    Encounter encounter;
    encounter.member(plan({"boomerang-throw"}, "gear = ['boomerang'], stats.attack = 102"));
    for (int i = 0; i < 6; ++i) encounter.monster();
    Amounts amounts;
    for (const auto& damage : all<event::Damage>(encounter.play()))
        amounts.push_back(damage.amount);
    CHECK(amounts == Amounts{51, 40, 30, 20, 10, 10});
}

TEST_CASE("the combo chain is ×1.2, 1.5 and 2, and starts again each round") {
    CHECK(damage_to(Encounter{}.member().member().member().member().monster().play(2),
                    FighterId{4}) == Amounts{50, 60, 75, 100, 50, 60, 75, 100});
}

TEST_CASE("a monster has a combo too, with the same chaining move twice in one round") {
    const auto twice = [](const char* moves, Script script = {}) {
        Encounter encounter;
        encounter.moves(moves).define("monsters", "dummy", "actions = 2");
        return damage_to(encounter.member(plan({"heal"})).monster().play(1, std::move(script)),
                         ann);
    };
    CHECK(twice("'attack'") == Amounts{50, 60});
    CHECK(twice("'attack'", {{"dodge", 1}}) == Amounts{50});
    CHECK(twice("'dive'") == Amounts{75, 90});
    CHECK(twice("'kafrizz'") == Amounts{116, 139});
    CHECK(twice("'double-trouble'") == Amounts{37, 37, 44, 44});
    CHECK(twice("'attack', 'venom-attack'") == Amounts{50, 50});
    CHECK(twice("'crackle'") == Amounts{33, 33});
}

TEST_CASE("a miss, another action or another target breaks a combo") {
    const auto with = [](const std::string& second, Script script = {}) {
        return damage_to(Encounter{}
                             .member()
                             .member(second)
                             .member("plan = [{ do = 'attack', on = 'first' }]")
                             .monster("bonuses.evasion = 2")
                             .monster()
                             .play(1, std::move(script)),
                         FighterId{3});
    };
    CHECK(with("", {{"dodge", 0}, {"dodge", 1}}) == Amounts{50, 50});
    CHECK(with(plan({"heal"})) == Amounts{50, 50});
    CHECK(with("plan = [{ do = 'attack', on = 'last' }]") == Amounts{50, 50});
}

TEST_CASE("one reading sets every disputed point, and a point of its own overrides it") {
    CHECK(taken("'attack'", "", "reading = 'decompiled'", "tension = 2") == Amounts{102});
    CHECK(taken("'attack'", "", "reading = 'decompiled', monster_tension = 'guide'",
                "tension = 2") == Amounts{100});
}

TEST_CASE("the rules that only add to the guide have no option") {
    for (const char* gone :
         {"skill_factor", "criticals", "defend", "pincushion", "combo", "tension_guard"})
        CHECK(refusal(
                  Encounter{}.rules(fmt::format("{} = 'guide'", gone)).member().monster().checked())
                  .contains("unknown key"));
}

TEST_CASE("a spell rises with might between its two ends, and a monster's is fixed") {
    CHECK(dealt(plan({"frizz"}, "stats.might = 50")) == Amounts{14});
    CHECK(dealt(plan({"frizz"}, "stats.might = 500")) == Amounts{54}); // 14 + 450 × 85 ÷ 949
    CHECK(dealt(plan({"frizz"}, "stats.might = 999"), "", guide, {{"spread", -1.5}}) ==
          Amounts{97});
    CHECK(taken("'crack'", "", guide, "stats.might = 999") == Amounts{17});
}

TEST_CASE("Frizz, Crack and Bang are within 1 of the rough means measured in play") {
    const auto off = [](const char* spell, int might, Hp mean) {
        return std::abs(dealt(plan({spell}, fmt::format("stats.might = {}", might))).at(0) - mean);
    };
    CHECK(std::max({off("frizz", 98, 18), off("frizz", 335, 38), off("crack", 98, 35),
                    off("crack", 335, 56), off("bang", 98, 28), off("bang", 335, 38)}) <= 1);
}

TEST_CASE("a heal rises with mending, costs its MP, and stops at max HP") {
    // 85 + (550 − 100) × 215 ÷ 899 = 192.
    const Timeline fight =
        Encounter{}
            .member(plan({"midheal", "midheal"}, "stats.mending = 550, hp = 700"))
            .monster()
            .play(2);
    CHECK(heals_to(fight, ann) == Amounts{192, 8});
    CHECK(mp_of(fight, ann) == 92);
}

TEST_CASE("Miracle Slash heals a quarter of its damage, and Multithrust hits 3 or 4 times") {
    const Timeline fight =
        Encounter{}.member(plan({"miracle-slash"}, "gear = ['sword'], hp = 1")).monster().play();
    CHECK(heals_to(fight, ann) == Amounts{15}); // of 62
    const std::string thrusts = plan({"multithrust"}, "gear = ['spear']");
    CHECK(dealt(thrusts, "", guide, {{"hits", 3}}) == Amounts(3, 25));
    CHECK(dealt(thrusts, "", guide, {{"hits", 4}}) == Amounts(4, 25));
}

TEST_CASE("metal takes the coin from a blow, 1 more from Metal Slash, and all of a critical") {
    const char* const metal = "monster = 'metal-king-slime', stats.defence = 0";
    CHECK(dealt("tension = 4", metal) == Amounts{0});
    CHECK(dealt("", metal, guide, {{"coin", 1}}) == Amounts{1});
    CHECK(dealt(plan({"metal-slash"}, "gear = ['sword']"), metal) == Amounts{1});
    CHECK(dealt(plan({"metal-slash"}, "gear = ['sword']"), metal, guide, {{"coin", 1}}) ==
          Amounts{2});
    CHECK(dealt("", metal, guide, critical(1)) == Amounts{100});
}

TEST_CASE("no attack spell, ailment or instant death touches metal") {
    const Timeline fight = Encounter{}
                               .define("monsters", "dummy", "metal = true")
                               .member(plan({"frizz", "snooze", "whack"}))
                               .monster()
                               .play(3);
    CHECK(damage_to(fight, imp).empty());
    CHECK(permilles_of(fight, "landing") == Amounts{0, 0});
}

} // namespace
} // namespace rollscope::test
