// The shipped Techniques that heal, buff or guard their caster's side.
#include "tests/engine/games/sword_x_staff/casters.hpp"

namespace rollscope::test {
namespace {

constexpr Cell far_corner{0, 0};

double first_clock_of(const Timeline& fight, FighterId who) {
    const auto turns = all<event::Turn>(fight);
    const auto first = std::ranges::find(turns, who, &event::Turn::actor);
    REQUIRE(first != turns.end());
    return *first->clock;
}

TEST_CASE("Rejuvenating Rain heals the ally with the least HP, by a fifth more under half") {
    const auto heals = [](double missing) {
        Skirmish fight =
            casting_among("dominator", "rejuvenating-rain", {far_corner}, {{10, 12}, {10, 16}});
        wound(fight, third, 0.1);
        wound(fight, fourth, missing);
        return heals_to(fight.play(1), fourth);
    };
    const double heal = heal_worth(0.014, 0.0084, 4) * 0.45;
    check_amounts(heals(0.49), {heal});
    check_amounts(heals(0.51), {heal * 1.2});
}

TEST_CASE("Radiant Rhythm goes to and fro between two allies, and loses 35% at each return") {
    Skirmish fight = casting_among("prophet", "radiant-rhythm", {far_corner}, {{10, 12}});
    fight.define("techniques", "radiant-rhythm", "keeps_distance = false");
    wound(fight, left, 0.5);
    wound(fight, third, 0.6);
    const auto played = fight.play(1);
    const double heal = heal_worth(0.0102, 0.00612, 5) * 0.45;
    for (const FighterId who : {left, third})
        check_amounts(heals_to(played, who), {heal, heal * 0.65, heal * 0.4225});
}

TEST_CASE("Hellfire Requiem heals and takes off two debuffs as its holder's turn starts") {
    Duel duel = casting("conqueror", "hellfire-requiem");
    wound(duel, left, 0.5);
    for (const char* hex : {"a", "b", "c"}) duel.holds(left, hex, "kind = 'debuff'");
    const auto fight = duel.play(2);
    check_amounts(heals_to(fight, left), {heal_worth(0.0135, 0.0081, 3)});
    CHECK(last_scene(fight)[left].statuses.size() == 1);
}

TEST_CASE("Formation Breaker gives each ally a share of its caster's ATK, not of the ally's") {
    const auto fight = casting_among("destroyer", "formation-breaker", {far_corner}, {{10, 12}})
                           .stats(third, "atk = 1000")
                           .attack(third, "jab", from_afar)
                           .play(1);
    check_amounts(damage_from(fight, "jab"), {1000 + 216'000 + flat_stat_buff(0.0528, 4)});
}

// At an SPD of 6,400 an interval is 100,000 / 80.
TEST_CASE("Formation Breaker advances each ally by a fifth of its interval, at 50% apiece") {
    Skirmish fight = casting_among("destroyer", "formation-breaker", {far_corner}, {{10, 12}});
    fight.stats(left, "spd = 12100").stats(third, "spd = 6400");
    CHECK(first_clock_of(fight.play(1), third) == near(1250));
    const auto played = fight.play(1, {{"advance", 0}, {"advance", 1}});
    CHECK(chances_of(played, "advance") == std::vector{0.5, 0.5});
    CHECK(first_clock_of(played, third) == near(1000));
}

TEST_CASE("of two Formation Breakers the stronger stays, whichever comes first") {
    for (const FighterId stronger : {left, third}) {
        Skirmish fight =
            casting_among("destroyer", "formation-breaker", {far_corner}, {{10, 11}, {10, 12}});
        fight.fighter(third, "class = 'destroyer', techniques = ['formation-breaker']")
            .stats(stronger, "atk = 2000000")
            .attack(fourth, "jab", from_afar);
        check_amounts(damage_from(fight.play(1), "jab"),
                      {1e6 + 432'000 + flat_stat_buff(0.0528, 4)});
    }
}

TEST_CASE("Gale Dance lets an ally walk six cells") {
    const auto fight = casting_among("berserker", "gale-dance", {{11, 0}}, {{11, 10}})
                           .attack(third, "jab")
                           .play(1);
    CHECK(moves_of(fight, third).at(0) == "walk 11,4");
}

TEST_CASE("Sanctified Soul guards the allies within four cells for as long as it lasts") {
    Skirmish fight =
        casting_among("templar", "sanctified-soul", {far_corner}, {{10, 14}, {20, 10}});
    fight.attack(right, "sweep", all_around);
    const auto played = fight.play(2);
    const double guarded = (1e6 - flat_damage_buff(0.024024, 5)) / 1.216;
    check_amounts(damage_to(played, left), {guarded, 1e6});
    check_amounts(damage_to(played, third), {guarded, 1e6});
    check_amounts(damage_to(played, fourth), {1e6, 1e6});
}

TEST_CASE("an ally that walks out of Sanctified Soul loses it") {
    const auto fight = casting_among("templar", "sanctified-soul", {{10, 20}}, {{10, 13}})
                           .attack(third, "jab")
                           .play(1);
    CHECK(holders_of(fight, "sanctified-soul") == "02");
    CHECK(last_scene(fight)[third].statuses.empty());
}

TEST_CASE("Protective Rune reduces a Technique's damage by 24%, and any other by 28.8%") {
    const auto fight = casting("destroyer", "protective-rune")
                           .attack(right, "jab")
                           .when(right, "echo", "on = 'hit'", "{ do = 'strike', coefficient = 1 }")
                           .play(1);
    const double flat = flat_damage_buff(0.06, 4);
    check_amounts(damage_to(fight, left), {(1e6 - flat) / 1.24, (1e6 - 1.2 * flat) / 1.288});
}

TEST_CASE("Spirit Aegis waits for a hit over 4% of max HP, and is spent on it") {
    const auto fight = casting("dominator", "spirit-aegis")
                           .technique(right, "combo", R"(hits = [{ at = [0.1], coefficient = 4 },
                                                           { at = [0.2, 0.3], coefficient = 5 }])")
                           .play(1);
    check_amounts(damage_to(fight, left),
                  {4e6, 5 * (1e6 - flat_damage_buff(0.096, 3)) / 1.252, 5e6});
    CHECK(history_of(fight, "spirit-aegis") == Texts{"applied L1", "spent R1"});
}

TEST_CASE("Light Sword Array answers four Technique hits, each around the attacker") {
    Skirmish fight = casting_among("guardian", "light-sword-array", {{10, 5}, {10, 4}, {10, 3}});
    fight.technique(right, "flurry", R"(aim = { at = 'unit', range = 5 },
        hits = [{ at = [0.1, 0.2, 0.3, 0.4, 0.5], coefficient = 1 }])");
    const auto played = fight.play(1);
    const std::vector swords(4, hit_worth(0.8172, 0.45192, 4));
    check_amounts(damage_to(played, right), swords);
    check_amounts(damage_to(played, third), swords);
    CHECK(damage_to(played, fourth).empty());
}

TEST_CASE("Light Sword Array's swords are Technique damage") {
    const auto fight =
        casting("guardian", "light-sword-array")
            .holds(left, "keen", "modifiers = [{ stat = 'technique_bonus', add = 0.5 }]")
            .attack(right, "jab")
            .play(1);
    check_amounts(damage_to(fight, right), {hit_worth(0.8172, 0.45192, 4) * 1.5});
}

TEST_CASE("two Light Sword Arrays answer each other without running away") {
    const auto fight = casting("guardian", "light-sword-array")
                           .fighter(right, "class = 'guardian', techniques = ['light-sword-array']")
                           .attack(left, "jab")
                           .play(1);
    CHECK(all<event::Overflow>(fight).empty());
    CHECK(blows_of(fight, "light-sword-array") == Texts{"1>0", "0>1", "1>0", "0>1"});
}

TEST_CASE("Void Chant strikes an enemy that casts within five cells, and sets off its Erosion") {
    Skirmish fight = casting_among("prophet", "void-chant", {{10, 5}, {10, 16}});
    fight.attack(right, "jab", from_afar)
        .attack(third, "jab", from_afar)
        .when(left, "taint", "on = 'battle-start'",
              "{ do = 'apply', status = 'erosion', turns = 3 }");
    const auto played = fight.play(1);
    CHECK(blows_of(played, "void-chant") == Texts{"0>1"});
    check_amounts(damage_from(played, "void-chant"), {hit_worth(0.868, 0.48, 5)});
    CHECK(history_of(played, "erosion") == Texts{"applied before", "ticked R1", "ticked R1"});
}

// The foes on 9,9 and 12,13 are each in the square around one holder.
TEST_CASE("Flame Aura burns around each holder as it is given and as that one's turn starts") {
    const auto fight =
        casting_among("duelist", "flame-aura", {{9, 9}, {12, 13}}, {{11, 12}}).play(1);
    CHECK(holders_of(fight, "flame-aura") == "03");
    CHECK(blows_of(fight, "flame-aura") == Texts{"0>1", "0>2", "0>2"});
    check_amounts(damage_from(fight, "flame-aura"), std::vector(3, hit_worth(0.7425, 0.41064, 2)));
}

TEST_CASE("Flame Aura burns when its holder walks up to an enemy, or an enemy up to it") {
    for (const FighterId walker : {left, right}) {
        const auto fight =
            casting_among("duelist", "flame-aura", {{10, 6}}).attack(walker, "jab").play(1);
        CHECK(blows_of(fight, "flame-aura") == Texts{"0>1"});
    }
}

} // namespace
} // namespace rollscope::test
