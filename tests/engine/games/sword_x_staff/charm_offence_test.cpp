// The shipped Charms that strike, push and raise damage on the grid, with figures worked on paper.
#include "tests/engine/games/sword_x_staff/wearers.hpp"

namespace rollscope::test {
namespace {

constexpr std::string_view on_neighbours = "aim = 'self', area = 'diamond'";

TEST_CASE("Counter Blade answers from within two cells, and not from the air") {
    const auto rolls = [](Cell foe, std::string_view fields, double block_rate = 0) {
        return rolls_of(wearing_among("warrior", "counter-blade", {foe})
                            .stats(left, fmt::format("block_rate = {}", block_rate))
                            .attack(right, "jab", fields)
                            .play(1),
                        "trigger")
            .size();
    };
    CHECK(rolls({10, 8}, from_afar) == 1);
    CHECK(rolls({10, 7}, from_afar) == 0);
    CHECK(rolls({10, 9}, "airborne = true") == 0);
    CHECK(rolls({10, 9}, "airborne = true", 1) == 1);
}

TEST_CASE("Repelling Wind pushes back a foe that walks in, and not one that is pulled in") {
    Skirmish duel = wearing_among("archmage", "repelling-wind", {{10, 7}});
    // Two steps in, two cells back, and the last two steps.
    const auto walked = Skirmish{duel}.attack(right, "jab").play(1, {{"trigger", 1}});
    CHECK(moves_of(walked, right) == Texts{"walk 10,9", "push 10,7", "walk 10,9"});
    CHECK(chances_of(walked, "trigger") == std::vector{0.75, 0.75});
    check_amounts(damage_to(walked, right), {hit_worth(0.8137, 0.45, 3)});

    const auto pulled = duel.attack(left, "hook", from_afar, "{ do = 'pull' }").play(1);
    CHECK(moves_of(pulled, right).size() == 1);
    CHECK(rolls_of(pulled, "trigger").empty());
}

TEST_CASE("Gale Shield, as it breaks, hits and pushes every foe in the square around its wearer") {
    Skirmish duel = wearing_among("mage", "gale-shield", {{10, 9}, {11, 11}, {8, 10}});
    pound(duel, right, {12});
    const auto fight = play_checked(duel, 1);
    CHECK(blows_of(fight, "gale-shield") == Texts{"0>1", "0>2"});
    check_amounts(damage_from(fight, "gale-shield"), std::vector(2, hit_worth(0.434, 0.24, 1)));
    CHECK(last_cell(fight, right) == Cell{10, 8});
    CHECK(last_cell(fight, third) == Cell{12, 11});
}

TEST_CASE("Soul Splash deals 60% of the overkill as true damage within two cells of the victim") {
    Skirmish duel = wearing_among("berserker", "soul-splash", {{10, 9}, {10, 7}, {10, 6}});
    duel.stats(right, "hp = 1000000").stats(third, "def = 9000000, dmg_res = 1");
    duel.holds(third, "ward", "shield = { of = 'max-hp', coefficient = 1 }");
    pound(duel, left, {0.5, 3}, "uses = 1");
    const auto fight = play_checked(duel, 1);
    CHECK(blows_of(fight, "soul-splash") == Texts{"0>2"});
    check_amounts(damage_from(fight, "soul-splash"), {0.6 * 2.5e6});
}

TEST_CASE("for Soul Splash a summon's overkill counts for 20%, and a Fantomon's for 33%") {
    Skirmish duel = wearing_among("berserker", "soul-splash", {{10, 8}});
    duel.stats(left, "spd = 9998");
    pound(duel, left, {0.5, 3}, "uses = 1");

    Skirmish summoner = duel;
    summoner // at this rank a share of 1% is 1,200,000 HP
        .define("summons", "imp", "hp = 0.01, atk = 0.1, def = 0, spd = 1, cells = [{ ahead = 1 }]")
        .support(right, "call", "uses = 1", "{ do = 'summon', unit = 'imp' }");
    check_amounts(damage_from(summoner.play(1), "soul-splash"), {0.6 * 0.2 * 2.3e6});

    duel.fighter(right, R"(fantomon = { kind = 'boaro', adult = true, gauge_bonus = 999,
                                        stats.hp = 1000000 })");
    check_amounts(damage_from(duel.play(1), "soul-splash"), {0.6 * 0.33 * 2.5e6});
}

TEST_CASE("Relentless Frenzy adds 6% SPD for each kill") {
    Skirmish duel = wearing_among("warrior", "relentless-frenzy", {{10, 9}, {9, 10}, {3, 3}});
    pound(duel, left, {100}, on_neighbours);
    CHECK(last_stat(duel.play(1), left, "spd") == near(11'200, 0.01));
}

TEST_CASE("Ember Flare leaves a Blast Spirit where any target of a cast falls") {
    Skirmish duel = wearing_among("magister", "ember-flare", {{10, 9}, {9, 10}});
    duel.stats(third, "hp = 1000").attack(left, "sweep", on_neighbours);
    const auto fight = play_checked(duel, 1, {{"trigger", 1}});
    CHECK(all<event::Battlefield>(fight).at(0).cells == Cells{{9, 10}});
    // Its Affinity is 3.12 times the 985.6 of level 127, over a base of 1,000.
    check_amounts(damage_from(fight, "ember-flare"),
                  {hit_worth(2.387, 1.32, 5) * (1 + 3.12 * 0.9856)});
}

TEST_CASE("Piercing Assault ignores 39.6% of DEF and a tenth more for each buff, in a Technique") {
    Skirmish duel = wearing_among("conqueror", "piercing-assault", {{10, 9}});
    duel.stats(right, "def = 2000000").holds(left, "boon", "").holds(left, "cheer", "");
    duel.attack(left, "jab", "", "{ do = 'strike', coefficient = 1 }");
    const double def = 2e6 * (1 - 0.396 * 1.2) - flat_stat_buff(0.1368, 4);
    check_amounts(damage_to(duel.play(1), right), {1e12 / (1e6 + def), 1e6 / 3});
}

TEST_CASE("Soul Breaker adds a step for each 15% of HP that its target lacks, up to five") {
    for (const auto& [missing, steps] : {std::pair{0.14, 0}, {0.3, 2}, {0.95, 5}}) {
        Skirmish duel = wearing_among("conqueror", "soul-breaker", {{10, 9}});
        wound(duel, right, missing);
        check_amounts(damage_from(duel.attack(left, "jab").play(1), "jab"),
                      {(1e6 + steps * flat_damage_buff(0.0264, 4)) * (1 + steps * 0.066)});
    }
}

TEST_CASE("Dominant Gaze adds 36% while its target has over 70% of its HP") {
    Skirmish duel = wearing_among("ravager", "dominant-gaze", {{10, 9}});
    pound(duel, left, {25, 1});
    check_amounts(damage_to(duel.play(1), right), {3.4e7, 1e6});
}

TEST_CASE("Tactical Adaptation raises damage among three foes, and lessens it among four") {
    const auto blows = [](Cell last_foe) {
        Skirmish duel = wearing_among("conqueror", "tactical-adaptation",
                                      {{10, 9}, {8, 10}, {12, 10}, last_foe});
        const auto fight = duel.attack(left, "jab").attack(right, "reply").play(1);
        return Amounts{damage_from(fight, "jab").at(0), damage_from(fight, "reply").at(0)};
    };
    check_amounts(blows({10, 13}), {1.3e6, 1e6});
    check_amounts(blows({10, 12}), {1e6, 1e6 / 1.3});
}

TEST_CASE("Holy Bulwark raises a counter-attack and no other damage") {
    Skirmish duel = wearing_among("templar", "holy-bulwark", {{10, 9}});
    duel.attack(left, "jab").attack(right, "reply");
    duel.when(left, "riposte", "on = 'hit-taken'", "{ do = 'strike', coefficient = 1 }");
    check_amounts(damage_to(duel.play(1), right),
                  {1e6, (1e6 + flat_damage_buff(0.0624, 5)) * 1.312});
}

TEST_CASE("Holy Recuperation raises the damage of the turn after an idle one") {
    Skirmish duel = wearing_among("templar", "holy-recuperation", {{10, 9}});
    wound(duel, left, 0.5);
    duel.attack(left, "jab", "cooldown = 1").attack(right, "reply");
    duel.when(left, "riposte", "on = 'hit-taken'", "{ do = 'strike', coefficient = 1 }");
    const auto fight = duel.play(2);
    check_amounts(damage_to(fight, right), {1e6, 1.5e6, 1e6});
    check_amounts(heals_to(fight, left), {heal_worth(0.0278, 0.00468, 5) * 0.45});
}

TEST_CASE("Sacred Rhythm adds 12% a turn from the third, three times") {
    const auto fight =
        wearing_among("templar", "sacred-rhythm", {{10, 9}}).attack(left, "jab").play(6);
    check_amounts(damage_to(fight, right), {1e6, 1e6, 1.12e6, 1.24e6, 1.36e6, 1.36e6});
}

TEST_CASE("Scarlet Zeal turns six stacks into a larger buff, during which none is gained") {
    const Amounts damage = damage_to(
        wearing_among("ravager", "scarlet-zeal", {{10, 9}}).attack(left, "jab").play(9), right);
    check_amounts({damage.begin() + 5, damage.end()}, {1'084'500, 1'202'800, 1e6, 1'016'900});
}

TEST_CASE("Wind Orbs strike once each as their holder's turn ends, if a foe is within four cells") {
    const auto orbs = [](Cell foe) {
        Skirmish duel = wearing_among("conqueror", "sharp-feathers", {foe});
        pound(duel, left, {1, 1, 1}, fmt::format("uses = 1, {}", from_afar));
        return damage_from(duel.play(2, {{"trigger", 1}, {"trigger", 0}, {"trigger", 1}}),
                           "sharp-feathers");
    };
    check_amounts(orbs({10, 6}), std::vector(2, hit_worth(0.3255, 0.18, 4)));
    CHECK(orbs({10, 5}).empty());
}

TEST_CASE("Windless Lord adds four orbs in a turn at most, and raises the damage of orbs alone") {
    Skirmish duel = wearing_among("ravager", "windless-lord", {{10, 9}});
    duel.when(left, "feathers", "on = 'hit'", "{ do = 'apply', on = 'self', status = 'wind-orb' }");
    pound(duel, left, {1, 1, 1, 1, 1});
    CHECK(rolls_of(duel.play(1, Script(4, {"trigger", 1})), "trigger").size() == 4);
    const auto fight = duel.play(
        1, {{"trigger", 0}, {"trigger", 1}, {"trigger", 1}, {"trigger", 1}, {"trigger", 1}});
    check_amounts(damage_from(fight, "pound-0"), std::vector(5, 1e6));
    // The extra orbs have the figures of the Charm that gave the others, here one of tier 1.
    check_amounts(
        damage_from(fight, "feathers"),
        std::vector(9, (hit_worth(0.3255, 0.18, 1) + 0.3255 * flat_damage_buff(0.108, 5)) * 1.27));
}

TEST_CASE("Shock is spent by the next Light hit, for a hit that also jumps to a foe nearby") {
    Skirmish duel = wearing_among("magister", "thunderbolt-mark", {{10, 9}, {10, 7}, {10, 6}});
    pound(duel, left, {1, 1, 1, 1}, "element = 'light'");
    const auto fight = play_checked(duel, 1, {{"trigger", 1}, {"trigger", 1}});
    CHECK(blows_of(fight, "thunderbolt-mark") == Texts{"0>1", "0>2", "0>1", "0>2"});
    check_amounts(damage_from(fight, "thunderbolt-mark"),
                  std::vector(4, hit_worth(0.7079, 0.3915, 5)));
}

TEST_CASE("Thunder Judgment answers a cast within five cells, and always that of a Damp foe") {
    Skirmish duel = wearing_among("magister", "thunder-judgment", {{10, 5}, {10, 15}, {4, 10}});
    for (const FighterId foe : {right, third, fourth}) duel.attack(foe, "jab", from_afar);
    give(duel, third, "wet");
    give(duel, fourth, "wet");
    const auto fight = duel.play(1);
    CHECK(chances_of(fight, "trigger") == std::vector{0.5});
    CHECK(blows_of(fight, "thunder-judgment") == Texts{"0>2"});
    check_amounts(damage_to(fight, third), {hit_worth(1.085, 0.6, 5)});
}

TEST_CASE("Shattering Ice strikes as its wearer's own Frozen ends, and not as another's does") {
    Skirmish duel = wearing_among("destroyer", "shattering-ice", {{10, 9}, {3, 3}}, {{3, 4}});
    for (const FighterId who : {left, fourth})
        duel.attack(who, "freeze", "", "{ do = 'apply', status = 'frozen', turns = 1 }");
    duel.define("techniques", "freeze", "uses = 1");
    const auto fight = duel.play(2);
    CHECK(holders_of(fight, "frozen") == "12");
    check_amounts(damage_from(fight, "shattering-ice"), {hit_worth(2.4955, 1.38, 4)});
}

TEST_CASE("Frigid Aura strikes a foe that ends its turn within two cells") {
    const auto fight = wearing_among("guardian", "frigid-aura", {{10, 7}, {11, 11}}).play(1);
    CHECK(blows_of(fight, "frigid-aura") == Texts{"0>2"});
    check_amounts(damage_to(fight, third), {hit_worth(1.302, 0.72, 4)});
}

TEST_CASE("Flaming Heel strikes after its wearer's own move, and not after a push") {
    Skirmish duel = wearing_among("ravager", "flaming-heel", {{10, 7}, {10, 11}});
    duel.attack(left, "jab", "uses = 1").attack(right, "shove", "", "{ do = 'push', cells = 2 }");
    duel.stats(third, "spd = 9998").fighter(left, "cell = [10, 9]");
    wound(duel, right, 0.5);
    const auto fight = duel.play(1);
    CHECK(moves_of(fight, left) == Texts{"walk 10,8", "push 10,10"});
    check_amounts(damage_from(fight, "flaming-heel"), {hit_worth(0.953, 0.52704, 5)});
}

TEST_CASE("Mantra of Blessings goes to the unblessed ally with most ATK, until its giver's turn") {
    Skirmish duel = wearing_among("dominator", "mantra-of-blessings", {{10, 9}}, {{9, 9}, {3, 3}});
    duel.stats(third, "atk = 2000000").attack(third, "jab").stats(left, "atk = 1500000");
    duel.fighter(fourth, "class = 'dominator', charms = ['mantra-of-blessings']");
    const auto fight = play_checked(duel, 2);
    CHECK(holders_of(fight, "mantra-of-blessings") == "2020");
    check_amounts(damage_to(fight, right), std::vector(2, 2e6 * 1.252));
}

TEST_CASE("Falling Dark Star raises one of three stats by 21% until its wearer's next turn") {
    const auto fight = wearing_among("dominator", "falling-dark-star", {{10, 9}})
                           .attack(left, "jab")
                           .play(2, {{"one-of", 0}, {"one-of", 1}});
    check_amounts(damage_to(fight, right), {1.21e6, 1e6});
    CHECK(last_scene(fight)[left].max_hp == 121'000'000);
}

TEST_CASE("Ring of Omen lowers Effect RES within five cells before it rolls for Vulnerable") {
    Skirmish duel = wearing_among("prophet", "ring-of-omen", {{10, 5}, {4, 10}});
    duel.stats(right, "effect_res = 1000").attack(left, "jab", from_afar);
    const auto fight = duel.play(1, {{"landing", 1}});
    REQUIRE(chances_of(fight, "landing").size() == 1);
    CHECK(chances_of(fight, "landing")[0] == near(0.5 / 1.85));
    check_amounts(damage_to(fight, right), {1.25e6});
}

} // namespace
} // namespace rollscope::test
