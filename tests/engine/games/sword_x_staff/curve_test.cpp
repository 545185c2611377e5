// The curves of flat parts from skill level 1 to 250, and the rules that fill their gaps.
#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "tests/engine/games/sword_x_staff/duel.hpp"

namespace rollscope::test {
namespace {

double basic_figure(sxs::Stat stat, int level) {
    return sxs::stat_curve(sxs::Curve::basic, stat, 1, level).value();
}

TEST_CASE("each tier and the Fantomon have a curve from level 1 to level 250") {
    CHECK(sxs::skill_curve(1, 1) == 8);
    CHECK(sxs::skill_curve(2, 64) == 2367);
    CHECK(sxs::skill_curve(3, 180) == 245'555);
    CHECK(sxs::skill_curve(4, 191) == 556'326);
    CHECK(sxs::skill_curve(5, 250) == 1'565'279);
    CHECK(sxs::skill_curve(sxs::fantomon_tier, 103) == 30'806);
}

TEST_CASE("a flat-stat Charm of rank 16 and level 100 gives the published figures") {
    const sxs::Scaling scaling{.rank = 16, .level = 100};
    using enum sxs::Stat;
    CHECK(*scaling.flat_stat(def, sxs::Curve::basic, 0.224) == near(23'330, 0.5));
    CHECK(*scaling.flat_stat(physical_mastery, sxs::Curve::basic, 0.28) == near(17'654, 0.5));
    CHECK(*scaling.flat_stat(elemental_mastery, sxs::Curve::advanced, 0.21) == near(19'409, 0.5));
}

TEST_CASE("from level 70 to 140 a flat-stat Charm lies on a straight line between its rows") {
    CHECK(basic_figure(sxs::Stat::def, 75) == near((6416 + 7429) / 2.0));
    CHECK(basic_figure(sxs::Stat::hp, 131) == near(75'542 + (84'462 - 75'542) / 5.0));
    CHECK(basic_figure(sxs::Stat::spd, 140) == 14'948);
}

TEST_CASE("below level 70 a flat-stat Charm rises in step with a figure that is known") {
    CHECK(basic_figure(sxs::Stat::def, 1) == 222);
    // The curve of tier 4 is 378, 7,608 and 10,999 at levels 1, 40 and 70.
    CHECK(basic_figure(sxs::Stat::def, 40) == near(222 + 6194 * 7230.0 / 10'621));
    // The Mastery base is 36, 3,651 and 4,007 at levels 1, 64 and 70.
    CHECK(basic_figure(sxs::Stat::physical_mastery, 64) == near(1040 + 5127 * 3615.0 / 3971));
}

TEST_CASE("past level 140 a flat-stat Charm keeps its proportion to a figure that is known") {
    CHECK(basic_figure(sxs::Stat::def, 180) == near(18'685.0 * 343'815 / 69'221));
    CHECK(basic_figure(sxs::Stat::effect_hit, 180) == near(10'731.0 * 356'829 / 112'896));
    CHECK(basic_figure(sxs::Stat::fire_affinity, 250) == near(1003.0 * 23'029 / 9819));
}

TEST_CASE("flat DEF and DEF ignored take ATK's share of a skill's curve") {
    for (const sxs::Stat stat : {sxs::Stat::def, sxs::Stat::def_ignore_flat})
        CHECK(*sxs::stat_curve(sxs::Curve::skill, stat, 4, 127) == near(33'984 * 5.0 / 6));
}

TEST_CASE("a summon's scaled stat has its quality's factor and a flat part") {
    // The published Stonechief and Flame Wolf of a sheet with 2,640,000 HP and 494,000 ATK.
    const sxs::Scaling first{.rank = 22, .level = 127, .tier = 1};
    CHECK(2'640'000 * 0.18 * first.buff_column() + first.flat_summon_hp(0.336) ==
          near(835'617, 84));
    const sxs::Scaling second{.rank = 22, .level = 127, .tier = 2};
    CHECK(494'000 * 0.75 * second.summon_atk() + second.flat_summon_atk(0.96) == near(731'113, 73));
    CHECK(sxs::Scaling{.rank = 24}.decoy_hp() == 1.3455);
}

} // namespace
} // namespace rollscope::test
