// Starting to glow, and how long a glow lasts.
#include "tests/engine/games/dq9/companions.hpp"

#include <cmath>

namespace rollscope::test::companions {
namespace {

// Ann's chances that were not nil, in per cent.
Amounts chances_in(const Timeline& fight) {
    Amounts found;
    for (const auto& roll : rolls_of(fight, "glow"))
        if (roll.actor == ann && roll.chance.value > 0)
            found.push_back(std::lround(roll.chance.value * 100));
    return found;
}

Amounts chances_of(std::string_view member) {
    return chances_in(Encounter{}.member(member).monster().play());
}

// Ann, a warrior of 900 HP, acts and then takes exactly this damage.
Encounter struck_for(int damage, std::string_view more = "") {
    return Encounter{}
        .define("skills", "zap",
                fmt::format("name = 'Zap', effects = [{{ type = 'damage', amount = {} }}]", damage))
        .moves("'zap'")
        .member(with("level = 10", more));
}

TEST_CASE("after an action a martial artist, a luminary or a ranger has 2%, and the others 1%") {
    for (const std::string vocation : {"martial-artist", "luminary", "ranger"}) {
        INFO(vocation);
        CHECK(chances_of(fmt::format("vocation = '{}', level = 10", vocation)) == Amounts{2});
    }
    for (const std::string vocation : {"warrior", "priest", "mage", "thief", "minstrel",
                                       "gladiator", "armamentalist", "paladin", "sage"}) {
        INFO(vocation);
        CHECK(chances_of(fmt::format("vocation = '{}', level = 10", vocation)) == Amounts{1});
    }
}

TEST_CASE("the four fans add 6, 7, 8 and 10 points, and the medal 3") {
    const auto wearing = [](std::string_view gear) {
        return chances_of(fmt::format("level = 10, gear = [{}]", gear));
    };
    CHECK(wearing("'critical-fan'") == Amounts{7});
    CHECK(wearing("'overcritical-fan'") == Amounts{8});
    CHECK(wearing("'hypercritical-fan'") == Amounts{9});
    CHECK(wearing("'dire-critical-fan'") == Amounts{11});
    CHECK(wearing("'combat-action-medal'") == Amounts{4});
    CHECK(wearing("'dire-critical-fan', 'combat-action-medal'") == Amounts{14});
}

TEST_CASE("the chance after damage doubles with each tenth of max HP, up to 90%") {
    CHECK(chances_in(struck_for(89).monster().play()) == Amounts{1});
    int damage = 90;
    for (const Hp chance : {1, 2, 4, 8, 16, 32, 64, 90, 90}) {
        INFO(damage);
        CHECK(chances_in(struck_for(damage).monster().play()) == Amounts{1, chance});
        CHECK(chances_in(struck_for(damage + 89).monster().play()) == Amounts{1, chance});
        damage += 90;
    }
}

TEST_CASE("the chance after damage owes nothing to gear or to the HP that were left") {
    CHECK(chances_in(struck_for(300, "gear = ['critical-fan'], hp = 301").monster().play()) ==
          Amounts{7, 4});
}

TEST_CASE("a blow, a critical, a spell and a breath can each start a glow") {
    for (const std::string move : {"'attack'", "'monster-critical'", "'kafrizz'", "'blizzard'"}) {
        INFO(move);
        const Timeline fight = Encounter{}
                                   .moves(move)
                                   .member("level = 10, stats.hp = 300")
                                   .monster()
                                   .play(1, {{"glow", 0}, {"glow", 1}});
        CHECK(held(fight, ann, "glow") == "glow");
    }
}

TEST_CASE("Defend lessens the chance with the damage") {
    // 50 of 100 HP gives 16%, and 25 gives 2%.
    const auto after = [](std::string_view order) {
        return chances_in(Encounter{}
                              .moves("'attack'")
                              .member(fmt::format("level = 10, stats.hp = 100, plan = [{}]", order))
                              .monster()
                              .play());
    };
    CHECK(after("'attack'") == Amounts{1, 16});
    CHECK(after("'defend'") == Amounts{1, 2});
}

TEST_CASE("a blow that fells gives no chance") {
    CHECK(chances_in(struck_for(500, "hp = 500").member().monster().play()) == Amounts{1});
}

TEST_CASE("both chances are multiplied by one more than the allies who glow") {
    Encounter struck = struck_for(300);
    for (const Hp factor : {2, 3, 4}) {
        struck.member(glowing("mage"));
        CHECK(chances_in(Encounter{struck}.monster().play()) == Amounts{factor, 4 * factor});
    }
}

TEST_CASE("a blow of 80% of max HP is sure to start a glow once an ally glows") {
    const Timeline fight = struck_for(720).member(glowing("mage")).monster().play();
    CHECK(chances_in(fight) == Amounts{2, 100});
    CHECK(held(fight, ann, "glow") == "glow");
}

TEST_CASE("nobody rolls to glow under level 10, or while it glows") {
    CHECK(chances_of("level = 9").empty());
    CHECK(chances_in(struck_for(800, "glowing = true").monster().play()).empty());
}

TEST_CASE("nobody rolls to glow while asleep, paralysed, confused or robbed of its turn") {
    const auto under = [](std::string_view status) {
        return chances_in(struck_for(800)
                              .define("skills", "hex", ailment(status))
                              .define("monsters", "dummy", "actions = 2")
                              .moves("'hex', 'zap'")
                              .monster()
                              .play());
    };
    for (const std::string status : {"sleep", "paralysis", "confusion", "lost-turn"}) {
        INFO(status);
        CHECK(under(status) == Amounts{1});
    }
    CHECK(under("dazzle") == Amounts{1, 90});
}

TEST_CASE("a fight that forbids coups has no glow") {
    const Timeline fight =
        struck_for(800, "glowing = true, plan = ['coup']").rules("coups = false").monster().play();
    CHECK(rolls_of(fight, "glow").empty());
    CHECK(last_cast(fight) == "attack");
}

int last_round_of_glow(std::string_view reading, int level) {
    return round_of_end(Encounter{}
                            .rules(fmt::format("reading = '{}'", reading))
                            .member(fmt::format("level = {}", level))
                            .monster()
                            .play(11, {{"glow", 1}}),
                        ann, "glow");
}

TEST_CASE("by the guide a glow lasts 7 rounds at any level") {
    CHECK(last_round_of_glow("guide", 10) == 7);
    CHECK(last_round_of_glow("guide", 99) == 7);
}

TEST_CASE("by the decompiled code a glow lasts 7, 8, 9 or 10 rounds from level 10, 25, 50, 75") {
    Amounts rounds;
    for (const int level : {10, 24, 25, 49, 50, 74, 75, 99})
        rounds.push_back(last_round_of_glow("decompiled", level));
    CHECK(rounds == Amounts{7, 7, 8, 8, 9, 9, 10, 10});
}

TEST_CASE("a glow of 7 rounds leaves 6 rounds in which to order the coup") {
    const auto cast_in = [](int round) {
        return last_cast(
            Encounter{}
                .member(fmt::format(
                    "level = 10, priorities = [{{ do = 'coup', when = 'round >= {}' }}]", round))
                .monster()
                .play(round, {{"glow", 1}}));
    };
    CHECK(cast_in(7) == "critical-claim");
    CHECK(cast_in(8) == "attack");
}

TEST_CASE("a coup needs the glow, and puts it out") {
    const Timeline fight =
        Encounter{}.member("level = 10, priorities = ['coup']").monster().play(3, {{"glow", 1}});
    CHECK(casts_of(fight, ann) == Texts{"attack", "critical-claim", "attack"});
    CHECK(round_of_end(fight, ann, "glow") == 2);
}

TEST_CASE("death ends a glow and a coup's effect, and revival brings neither back") {
    const Timeline fight = Encounter{}
                               .moves("'attack', 'laugh'")
                               .member(glowing("mage", "hp = 1, plan = ['coup']"))
                               .member(on("fight-wisely", "skills = ['kazing']"))
                               .monster()
                               .play(2, {{"glow", 1}});
    CHECK(last_scene(fight)[ann].hp == 450);
    CHECK(last_scene(fight)[ann].statuses.empty());
    CHECK(round_of_end(fight, ann, "zero-zone") == 1);
}

TEST_CASE("Disruptive Wave removes Knight Watch, 0 Zone and Rough 'n' Tumble, but not a glow") {
    const Timeline fight = Encounter{}
                               .moves("'disruptive-wave'")
                               .member(glowing("paladin", "plan = ['coup']"))
                               .member(glowing("mage", "plan = ['coup']"))
                               .member(glowing("minstrel", "plan = ['coup']"))
                               .member(glowing("warrior"))
                               .monster()
                               .play();
    CHECK(round_of_end(fight, ann, "knight-watch") == 1);
    CHECK(round_of_end(fight, bob, "zero-zone") == 1);
    CHECK(round_of_end(fight, cid, "rough-n-tumble") == 1);
    CHECK(held(fight, dot, "glow") == "glow");
}

TEST_CASE("Disruptive Wave removes Twocus Pocus and a Fource") {
    const auto using_skill = [](std::string_view key) {
        return fmt::format("skills = ['{0}'], plan = [{{ do = 'skill', skill = '{0}' }}]", key);
    };
    const Timeline fight = Encounter{}
                               .moves("'disruptive-wave'")
                               .member(using_skill("twocus-pocus"))
                               .member(using_skill("fire-fource"))
                               .monster()
                               .play();
    CHECK(round_of_end(fight, ann, "twocus-pocus") == 1);
    CHECK(round_of_end(fight, bob, "fource") == 1);
}

} // namespace
} // namespace rollscope::test::companions
