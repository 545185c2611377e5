// What each of the twelve coups de grâce does.
#include "tests/engine/games/dq9/companions.hpp"

namespace rollscope::test::companions {
namespace {

using doctest::Approx;

constexpr FighterId imp{1}; // against a lone member

Encounter coup_of(std::string_view vocation, std::string_view more = "") {
    return Encounter{}.member(glowing(vocation, with("plan = ['coup']", more)));
}

std::int64_t won(const Timeline& fight, std::string_view key) {
    std::int64_t sum = 0;
    for (const auto& reward : all<event::Reward>(fight))
        if (reward.key == key) sum += reward.amount;
    return sum;
}

TEST_CASE("Critical Claim is a sure critical") {
    const Timeline fight =
        coup_of("warrior").monster("stats.defence = 999").play(1, {{"critical-size", 1}});
    REQUIRE(damage_to(fight, imp) == Amounts{100});
    CHECK(all<event::Damage>(fight).front().critical);
}

TEST_CASE("Choir of Angels heals each member by 40% of its max HP, and by 75 at least") {
    // 0.4 × 900; 0.4 × 499 = 199.6, to the nearest; 0.4 × 100 is under 75.
    const Timeline fight = coup_of("priest", "hp = 1")
                               .member("stats.hp = 499, hp = 1")
                               .member(at_percent(1))
                               .monster()
                               .play();
    CHECK(heals_to(fight, ann) == Amounts{360});
    CHECK(heals_to(fight, bob) == Amounts{200});
    CHECK(heals_to(fight, cid) == Amounts{75});
}

TEST_CASE("Choir of Angels cures ailments and lowered tiers, and keeps raised ones") {
    const Timeline fight =
        Encounter{}
            .define("skills", "hex",
                    "name = 'Hex', effects = [{ type = 'ailment', status = 'paralysis', chance = "
                    "100 }, { type = 'tier', status = 'defence', by = -1, chance = 100 }, "
                    "{ type = 'tier', status = 'attack', by = 1 }]")
            .moves("'hex', 'laugh'")
            .member(glowing("priest", "plan = ['attack', 'coup']"))
            .member()
            .monster()
            .play(2, {{"target", 1}});
    CHECK(round_of_end(fight, bob, "paralysis") == 2);
    CHECK(round_of_end(fight, bob, "defence-down") == 2);
    CHECK(held(fight, bob, "attack") == "Attack +1");
}

TEST_CASE("under 0 Zone nothing costs MP for the next 5 rounds") {
    const Timeline fight = coup_of("mage", "mp = 0, skills = ['frizz'], "
                                           "priorities = [{ do = 'skill', skill = 'frizz' }]")
                               .monster()
                               .play(7);
    CHECK(casts_of(fight, ann) ==
          Texts{"0-zone", "frizz", "frizz", "frizz", "frizz", "frizz", "attack"});
    CHECK(damage_to(fight, imp).size() == 6);
}

TEST_CASE("Roaring Tirade and Disco Tech rob every foe of one turn, whatever it resists") {
    for (const auto& [vocation, coup] :
         {std::pair{"martial-artist", "roaring-tirade"}, {"luminary", "disco-tech"}}) {
        INFO(std::string{coup});
        const Timeline fight = coup_of(vocation, "priorities = ['defend']")
                                   .define("monsters", "dummy", "metal = true")
                                   .monster("group = 1")
                                   .monster("group = 2, tension = 4")
                                   .play(2);
        CHECK(casts_of(fight, ann).front() == coup);
        CHECK(casts_of(fight, imp) == Texts{"laugh"});
        CHECK(casts_of(fight, FighterId{2}) == Texts{"laugh"});
        CHECK(round_of_end(fight, FighterId{2}, "tension") == 1);
        CHECK(held(fight, ann, "tension") == "Tension 5");
    }
}

TEST_CASE("Itemised Kill makes the common drop of one group sure") {
    const Timeline fight =
        coup_of("thief")
            .define("monsters", "dummy", "common = { item = 'Herb', rate = 0.01 }")
            .monster("stats.hp = 9, group = 1")
            .monster("stats.hp = 9, group = 1")
            .monster("stats.hp = 9, group = 2")
            .play(4);
    CHECK(permilles_of(fight, "drop") == Amounts{1000, 1000, 10});
    CHECK(won(fight, "Herb") == 2);
}

TEST_CASE("Itemised Kill works half the time on a boss that guards its drops") {
    const Timeline fight =
        coup_of("thief")
            .define("monsters", "dummy",
                    "guards_drops = true, common = { item = 'Herb', rate = 0.01 }")
            .monster()
            .play();
    CHECK(permilles_of(fight, "sure-drop") == Amounts{500});
}

TEST_CASE("Rough 'n' Tumble dodges half of all blows and counters a quarter") {
    const Timeline fight = coup_of("minstrel", "priorities = ['defend']")
                               .moves("'attack'")
                               .monster()
                               .play(3, {{"tumble", 0}, {"tumble", 1}, {"tumble", 2}});
    CHECK(damage_to(fight, imp) == Amounts{50});
    CHECK(damage_to(fight, ann) == Amounts{25});
    const auto choices = rolls_of(fight, "tumble").at(0).choices;
    REQUIRE(choices.size() == 3);
    CHECK(choices[0].weight == Approx(2 * choices[1].weight));
    CHECK(choices[2].weight == Approx(choices[1].weight));
}

TEST_CASE("Rough 'n' Tumble lasts for the next 5 rounds") {
    CHECK(round_of_end(coup_of("minstrel").monster().play(7), ann, "rough-n-tumble") == 6);
}

TEST_CASE("Tension Boost goes straight to tension 100") {
    // 50 × 6 + 4 × (1 + ⌊45 ÷ 10⌋)
    const Timeline fight = coup_of("gladiator").monster().play(2);
    CHECK(rolls_of(fight, "tension").empty());
    CHECK(damage_to(fight, imp) == Amounts{320});
}

TEST_CASE("Voice of Experience multiplies experience by the tenths that it draws") {
    const Timeline fight = coup_of("armamentalist")
                               .define("monsters", "dummy", "experience = 1000")
                               .monster("hp = 9")
                               .play(2, {{"multiplier", 14}});
    CHECK(won(fight, "experience") == 1400);
}

TEST_CASE("Voice of Experience draws from 1.1 to 1 + (level + 11) ÷ 100, and 2 at most") {
    for (const auto& [level, most] : {std::pair{10, 12}, {48, 15}, {49, 16}, {89, 20}, {99, 20}}) {
        const Timeline fight =
            Encounter{}
                .member(fmt::format(
                    "vocation = 'armamentalist', level = {}, glowing = true, plan = ['coup']",
                    level))
                .monster()
                .play();
        const event::Roll roll = rolls_of(fight, "multiplier").at(0);
        CHECK(roll.low == 11);
        CHECK(roll.high == most);
    }
}

Timeline watched_by_bob(std::string_view move, int rounds) {
    return Encounter{}
        .moves(move)
        .member()
        .member(glowing("paladin", "plan = ['coup']"))
        .monster("stats.agility = 999")
        .play(rounds);
}

TEST_CASE("Knight Watch draws every blow and takes no harm, for this round and 3 more") {
    const Timeline four = watched_by_bob("'attack'", 4);
    CHECK(damage_to(four, ann).empty());
    CHECK(damage_to(four, bob).empty());
    CHECK(damage_to(watched_by_bob("'attack'", 5), ann) == Amounts{50});
}

TEST_CASE("Knight Watch draws the hits that would fall at random") {
    const Timeline fight = watched_by_bob("'multithrust'", 1);
    CHECK(last_cast(fight, cid) == "multithrust");
    CHECK(damage_to(fight, ann).empty());
}

TEST_CASE("Knight Watch does not shield the others from a breath") {
    const Timeline fight = watched_by_bob("'blizzard'", 1);
    CHECK(damage_to(fight, ann) == Amounts{75});
    CHECK(damage_to(fight, bob).empty());
}

TEST_CASE("Spelly Breath gives back a fifth to a half of max MP, rounded down") {
    const Timeline fight =
        coup_of("sage", "stats.mp = 103, mp = 0").monster().play(1, {{"mp", 0.25}});
    CHECK(last_scene(fight)[ann].resources.at(0).value == 25);
    CHECK(rolls_of(fight, "mp").at(0).low == Approx(0.2));
    CHECK(rolls_of(fight, "mp").at(0).high == Approx(0.5));
}

TEST_CASE("Brownie Boost raises its user's attack, defence and breath ward by a tier") {
    const Timeline fight = coup_of("ranger").member().monster().play();
    CHECK(held(fight, ann, "attack") == "Attack +1");
    CHECK(held(fight, ann, "defence") == "Defence +1");
    CHECK(held(fight, ann, "breath-ward") == "Breath ward +1");
    CHECK(last_scene(fight)[bob].statuses.empty());
}

} // namespace
} // namespace rollscope::test::companions
