// The shipped Techniques and statuses that the guide names.
#include "tests/engine/games/sword_x_staff/champion.hpp"

#include <fmt/format.h>

#include <numeric>

namespace rollscope::test {
namespace {

double total(const Amounts& amounts) {
    return static_cast<double>(std::accumulate(amounts.begin(), amounts.end(), Hp{0}));
}

// The left fighter's first action puts a shipped status on the right one, who attacks each turn.
Duel inflicting(std::string_view status, int turns) {
    return champion("")
        .support(left, "inflict", "uses = 1",
                 fmt::format("{{ do = 'apply', status = '{}', turns = {} }}", status, turns))
        .attack(right, "reply");
}

TEST_CASE("Eclipse Slash lands six hits at its own times, the last five times as hard") {
    const auto fight = casting("berserker", "eclipse-slash").play(1);
    CHECK(hit_milliseconds(fight) == std::vector{300, 400, 780, 900, 1040, 1480});
    std::vector expected(5, hit_worth(0.2957, 0.16356, 3));
    expected.push_back(hit_worth(1.4788, 0.8178, 3));
    check_amounts(damage_to(fight, right), expected);
}

TEST_CASE("Lion Combo uses its first, first and second coefficients") {
    const double first = hit_worth(0.2574, 0.14238, 1);
    check_amounts(damage_to(casting("warrior", "lion-combo").play(1), right),
                  {first, first, hit_worth(0.4504, 0.24912, 1)});
}

TEST_CASE("Divine Wrath lands sixteen hits from 0.85 to 2.24 s, worth two and a half") {
    const auto fight = casting("archmage", "divine-wrath").play(1);
    CHECK(hit_milliseconds(fight) == std::vector{850, 990, 1120, 1230, 1320, 1400, 1470, 1520, 1560,
                                                 1630, 1710, 1800, 1910, 2020, 2140, 2240});
    CHECK(total(damage_to(fight, right)) / hit_worth(2.0444, 1.13058, 3) == near(2.499295, 1e-5));
}

TEST_CASE("Wind's Delight deals its damage as seven waves that fade by 35%") {
    const auto fight = casting("mage", "winds-delight").play(1);
    CHECK(damage_to(fight, right).size() == 7);
    CHECK(all<event::Trigger>(fight).size() == 1);
    CHECK(total(damage_to(fight, right)) / hit_worth(0.5012, 0.2772, 1) == near(2.717079, 2e-5));
}

TEST_CASE("Heart of Challenge and Valor Surge are cast before battle and return on turn 2") {
    const auto fight =
        champion("class = 'knight', techniques = ['valor-surge', 'heart-of-challenge']").play(2);
    CHECK(turns_of(fight, "valor-surge") == Turns{0, 2});
    CHECK(turns_of(fight, "heart-of-challenge") == Turns{0, 2});
    check_amounts(damage_to(fight, right), std::vector(2, (hit_worth(0.5737, 0.31728, 2) +
                                                           0.5737 * flat_damage_buff(0.1632, 2)) *
                                                              1.204));
    CHECK(chances_of(fight, "landing") == std::vector{0.85, 0.85});
}

TEST_CASE("Heart of Challenge taunts at a plain 85%, whatever the Effect RES") {
    const auto fight =
        casting("knight", "heart-of-challenge").stats(right, "effect_res = 9000").play(1);
    CHECK(chances_of(fight, "landing") == std::vector{0.85});
}

TEST_CASE("Valor Surge multiplies with DMG Boost, and does not add to it") {
    const auto fight =
        casting("knight", "valor-surge").stats(left, "dmg_boost = 0.5").attack(left, "jab").play(1);
    check_amounts(damage_to(fight, right), {(1e6 + flat_damage_buff(0.1632, 2)) * 1.5 * 1.204});
}

TEST_CASE("Shadow of Termination sets off every tick that each Erosion has left, and ends it") {
    const auto fight = casting("arcanist", "shadow-of-termination")
                           .when(left, "taint", "on = 'battle-start'",
                                 R"({ do = 'apply', status = 'erosion', turns = 5 },
                     { do = 'apply', status = 'linked-erosion', turns = 1 })")
                           .play(1);
    CHECK(damage_from(fight, "taint").size() == 5 + 1);
    CHECK(history_of(fight, "erosion").back() == "spent L1");
    CHECK(last_scene(fight)[right].statuses.empty());
}

TEST_CASE("Void Blessing heals 5% at any quality, as it is cast and only under 30% HP") {
    const auto heals = [](double paid) {
        return heals_to(casting("mage", "void-blessing")
                            .define("statuses", "void-blessing", "modifiers = []")
                            .fighter(left, "skill_rank = 1")
                            .when(left, "bleed", "on = 'battle-start'",
                                  fmt::format("{{ do = 'pay', share = {} }}", paid))
                            .play(1),
                        left);
    };
    CHECK(heals(0.5).empty());
    check_amounts(heals(0.75), {champion_hp * 0.05 * 0.45});
}

TEST_CASE("Armor break, Weak, Slow and Chill are the same at every rank") {
    for (const auto& [status, value] : {std::pair{"armor-break-2", 700.0},
                                        {"weak-1", 850'000.0},
                                        {"slow-1", 9999 * 0.85},
                                        {"chill", 0.05}})
        for (const char* rank : {"skill_rank = 1", "skill_rank = 34"}) {
            const auto fight =
                inflicting(status, 1).fighter(left, rank).stats(right, "def = 1000").play(1);
            CHECK(all<event::StatChange>(fight).at(0).now.value == near(value, 1e-6));
        }
}

TEST_CASE("the Burns of two skills in one turn do not weaken each other") {
    const auto* const burn = "{ do = 'apply', status = 'burn', turns = 3 }";
    const auto fight =
        champion("").support(left, "a", "", burn).support(left, "b", "", burn).play(1);
    CHECK(damage_from(fight, "b").at(0) == damage_from(fight, "a").at(0));
}

TEST_CASE("the Burn cell is a 60% chance, burns at once and then for three of its caster's turns") {
    Duel duel = casting("archmage", "meteoric-flames");
    duel.define("techniques", "meteoric-flames", "uses = 1").stats(right, "effect_res = 9000");
    const auto fight = duel.play(6, {{"landing", 1}});
    CHECK(chances_of(fight, "landing") == std::vector{0.6});
    CHECK(history_of(fight, "burn") ==
          Texts{"applied L1", "ticked L1", "ticked R1", "ticked R2", "ticked R3", "expired L4"});
    const double tick = hit_worth(0.5208, 0.288, 3);
    check_amounts(damage_to(fight, right), {hit_worth(1.2482, 0.6903, 3), tick, tick, tick, tick});

    // At four times the SPD the foe starts six turns on the cell meanwhile.
    duel.stats(right, "spd = 39999");
    CHECK(damage_to(duel.play(9, {{"landing", 1}}), right).size() == 2 + 6);
}

TEST_CASE("a new Burn cell replaces the old one, and its ticks set off no Charm") {
    Duel duel = casting("archmage", "meteoric-flames");
    duel.when(right, "thorns", "on = 'damage-taken'", "");
    const auto fight = duel.play(3, {{"landing", 1}, {"landing", 1}});
    CHECK(std::ranges::contains(history_of(fight, "burn"), "replaced L3"));
    CHECK(last_scene(fight)[right].statuses.size() == 1);
    CHECK(times_fired(fight, "thorns") == 2);
}

TEST_CASE("Burn that repeats within a turn decays by 35%, three times at most") {
    const auto fight = champion("")
                           .technique(left, "embers", R"(tier = 3, hits = [{ at = [0, 0, 0, 0, 0],
        effects = [{ do = 'apply', status = 'burn', turns = 3 }] }])")
                           .play(1);
    const double tick = hit_worth(0.5208, 0.288, 3);
    check_amounts(damage_to(fight, right),
                  {tick, tick * 0.65, tick * 0.4225, tick * 0.274625, tick * 0.274625, tick});
}

TEST_CASE("the shipped Stun and Frozen cost a turn, and Stun alone halts cooldowns") {
    const auto casts = [](const char* status) {
        return turns_of(inflicting(status, 1).define("techniques", "reply", "cooldown = 1").play(3),
                        "reply");
    };
    CHECK(casts("stun") == Turns{3});
    CHECK(casts("frozen") == Turns{2});
    CHECK(turns_of(inflicting("frozen", 1).play(2), "reply") == Turns{2});
}

TEST_CASE("the stage cuts Stun, Frozen, Frenzy and Immobilize to a third, and not Blind or Taunt") {
    const auto chance = [](const char* status) {
        return chances_of(inflicting(status, 1).rules("stage = true").play(1), "landing").at(0);
    };
    for (const char* status : {"stun", "frozen", "frenzy", "immobilize"})
        CHECK(chance(status) == near(1.0 / 3));
    for (const char* status : {"blind", "taunt"}) CHECK(chance(status) == 1);
}

TEST_CASE("Blind and Dodge are 50% at any skill rank, and one attack spends Blind") {
    CHECK(chances_of(inflicting("blind", 0).fighter(left, "skill_rank = 1").play(2), "blind") ==
          std::vector{0.5, 0.0});
    CHECK(chances_of(
              inflicting("dodge", 1).fighter(left, "skill_rank = 1").attack(left, "jab").play(2),
              "dodge")
              .at(0) == 0.5);
}

TEST_CASE("Fear, Confusion, Taunt, Restrict, Frenzy and Immobilize are shown and change nothing") {
    for (const std::string status :
         {"fear", "confusion", "taunt", "restrict", "frenzy", "immobilize"}) {
        CAPTURE(status);
        const auto fight = inflicting(status, 2).support(right, "rest", "", "").play(2);
        CHECK(history_of(fight, status) == Texts{"applied L1", "expired R2"});
        CHECK(damage_to(fight, left) == Amounts{1'000'000, 1'000'000});
        CHECK(turns_of(fight, "rest") == Turns{1, 2});
    }
}

TEST_CASE("Damp from Aqua Vortex raises Ice Spike's chance of Frozen") {
    const auto fight = champion("class = 'archmage', techniques = ['aqua-vortex', 'ice-spike']")
                           .play(2, {{"landing", 1}});
    CHECK(chances_of(fight, "landing").at(1) == near(0.4 * 1.3));
}

TEST_CASE("Poison from Dark Bullet ticks at the start of three turns") {
    const auto fight = casting("sage", "dark-bullet").play(5, {{"landing", 1}});
    CHECK(history_of(fight, "erosion") ==
          Texts{"applied L1", "ticked R1", "ticked R2", "ticked R3", "expired R3"});
}

TEST_CASE("a DEF shield carries the PvP scale of 0.45") {
    const auto fight = casting("knight", "guardian-ring").stats(left, "def = 1000000").play(1);
    check_amounts(shields_of(fight, left), {(1e6 * 0.24 + flat_shield(0.0096, 2)) * 0.45});
}

} // namespace
} // namespace rollscope::test
