// The grid against figures that were worked out apart from this engine. Their cells count y upward.
#include "engine/games/sword_x_staff/ai/search.hpp"
#include "engine/games/sword_x_staff/formulas/governor.hpp"
#include "engine/games/sword_x_staff/parts.hpp"
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

constexpr Cell on_map(int x, int y) { return grid::cell_at(x, 19 - y); }
constexpr Cell offset_up(int x, int y) { return grid::cell_at(x, -y); }

// The left fighter stands on (10, 8), behind its three allies.
Skirmish in_formation() {
    Skirmish skirmish{on_map(10, 8), on_map(10, 11), Shipped::used};
    for (const int x : {9, 10, 11})
        skirmish.join(Side::left, on_map(x, 9)).join(Side::right, on_map(x, 10));
    return skirmish.on_the_real_map();
}

// The Technique is ready on turn 1.
Skirmish& left_casts(Skirmish& skirmish, std::string_view key) {
    skirmish.fighter(left, fmt::format("class = 'archmage', techniques = ['{}']", key))
        .define("techniques", key, "zero_initial_cd = true")
        .stats(left, "atk = 1");
    for (const FighterId who : {right, third}) skirmish.stats(who, "hp = 100000000");
    return skirmish;
}

// Real players, by number, on the default cells.
Value real_teams(std::initializer_list<int> lefts, std::initializer_list<int> rights) {
    Value written = table("format = 2, game = 'sword-x-staff', fighters = []");
    for (const auto& [side, players] : {std::pair{"left", lefts}, {"right", rights}})
        for (const int player : players)
            written.slot("fighters")
                .as_list()
                .push_back(
                    table(fmt::format("side = '{}', preset = 'player-{:02}'", side, player)));
    return written;
}

// Player 3 on the left, 3 cells from player 5, and neither with a Technique or a Charm.
Value third_and_fifth_players(std::string_view thirds, std::string_view fifths) {
    Value written = real_teams({3}, {5});
    written.set("rules", table("stage = false, governor = false, round_cap = 1"));
    Value::List& fighters = written.slot("fighters").as_list();
    for (Value& fighter : fighters)
        fighter.overlay(table("techniques = [], charms = [], fantomon = 'none'"));
    fighters[0].overlay(table(thirds));
    fighters[1].overlay(table(fifths));
    return written;
}

TEST_CASE("known answer 1: the cells of diamonds and squares") {
    const auto cells_of = [](sxs::Shape shape, int size) {
        int count = 0;
        sxs::WrittenArea{shape, size}.on_grid().for_each_cell({}, {}, [&](Cell) { ++count; });
        return count;
    };
    for (const auto& [size, cells] : {std::pair{1, 5}, {2, 13}, {3, 25}, {5, 61}})
        CHECK(cells_of(sxs::Shape::diamond, size) == cells);
    CHECK(cells_of(sxs::Shape::square, 1) == 9);
    CHECK(cells_of(sxs::Shape::square, 3) == 49);
}

TEST_CASE("known answer 2: a local cell is mirrored, then turned") {
    const auto check = [](Cell aim, Cell way, Cell cell) {
        CHECK(grid::facing({}, aim) == way);
        for (const bool before : {false, true})
            CHECK(sxs::cell_from({}, way, sxs::mirrored_after(before, {}, aim), {1, 2}) == cell);
    };
    check(offset_up(2, 2), offset_up(1, 0), offset_up(2, -1));
    check(offset_up(-2, 2), offset_up(-1, 0), offset_up(-2, -1));
    check(offset_up(1, 3), offset_up(0, 1), offset_up(1, 2));
    check(offset_up(-1, -3), offset_up(0, -1), offset_up(1, -2));
}

TEST_CASE("known answer 3: a front 3 wide and 2 deep, facing right") {
    Cells cells;
    sxs::WrittenArea{sxs::Shape::front, 2, 3}.on_grid().for_each_cell(
        on_map(10, 8), on_map(11, 8), [&](Cell cell) { cells.push_back(cell); });
    CHECK(std::ranges::is_permutation(cells, Cells{on_map(11, 7), on_map(11, 8), on_map(11, 9),
                                                   on_map(12, 7), on_map(12, 8), on_map(12, 9)}));
}

TEST_CASE("known answer 4: the order in which a free cell is looked for") {
    Cells tried;
    sxs::first_around({}, 2, [&](Cell cell) {
        tried.push_back(offset_up(cell.x, cell.y));
        return false;
    });
    // clang-format off
    CHECK(tried == Cells{{0, 0}, {0, -1}, {-1, 0}, {0, 1}, {1, 0}, {0, -2}, {-1, -1}, {1, -1},
                         {-2, 0}, {-1, 1}, {0, 2}, {1, 1}, {2, 0}});
    // clang-format on
}

TEST_CASE("known answer 5: the cells within a walk of 4") {
    const auto stops_from = [](const Duel& duel, Cell cell) {
        const sxs::Setup setup = must(sxs::prepare(sxs::Battle{duel.scenario().resolved}));
        sxs::State state = setup.opening;
        state.phase = sxs::Phase::mid_turn;
        return stops_of(setup, state, state[state.occupancy.at(cell).value()]).size();
    };
    const auto alone = [&](Cell cell) {
        return stops_from(
            Skirmish{cell, on_map(12, 13)}.on_the_real_map().fighter(left, "unrestricted = true"),
            cell);
    };
    CHECK(alone(on_map(10, 8)) == 41);
    CHECK(alone(on_map(6, 7)) == 38);
    CHECK(stops_from(in_formation(), on_map(10, 9)) == 1);
    CHECK(stops_from(in_formation(), on_map(9, 9)) == 25);
    CHECK(stops_from(in_formation(), on_map(10, 8)) == 31);
}

TEST_CASE("known answer 6: Fireball from behind the default formation") {
    Skirmish skirmish = in_formation();
    const auto last = play_checked(left_casts(skirmish, "fireball"), 1);
    CHECK(aims_of(last, "fireball").at(0) == on_map(10, 10));
    CHECK(all<event::Move>(last).at(0).path.back() == on_map(10, 5));

    const auto not_last = play_checked(skirmish.bolt(left, "later", 9), 1);
    CHECK(all<event::Move>(not_last).empty());
    CHECK(aims_of(not_last, "fireball").at(0) == on_map(10, 10));
    CHECK(blows_of(not_last, "fireball").size() == 4);
}

TEST_CASE("known answer 7: Fire Blast goes for the lower share of HP") {
    Skirmish skirmish{on_map(10, 8), on_map(10, 11), Shipped::used};
    skirmish.on_the_real_map().join(Side::right, on_map(12, 9));
    skirmish.wounded(right, 0.9).wounded(third, 0.4).fighter(third, "unrestricted = true");
    const auto fight = play_checked(left_casts(skirmish, "fire-blast").bolt(left, "later", 9), 1);
    CHECK(all<event::Move>(fight).empty());
    CHECK(aims_of(fight, "fire-blast") == Cells{on_map(12, 9)});
}

TEST_CASE("known answer 8: the governor over two teams of real players") {
    const auto check = [](const Value& teams, double survival, int rank, double governor) {
        const sxs::Setup setup = must(sxs::prepare(sxs::Battle{must(resolve(teams)).resolved}));
        const Steps& steps = setup.governor.steps();
        CHECK(steps.at(0).value == near(survival, 1e-6));
        CHECK(steps.at(1).parts.at(1).label == fmt::format("Weight of the fight's rank, {}", rank));
        CHECK(setup.governor.value() == near(governor, 1e-6));
        return steps.at(0).parts.at(1).operand;
    };
    const double lowest_ratio = check(real_teams({1, 3, 4, 7}, {2, 5, 6, 8}), 1, 24, 0.610996);
    CHECK(lowest_ratio == near(0.080509, 1e-6));
    check(real_teams({3, 4, 7, 10}, {5, 6, 11, 12}), 0.800346, 23, 0.560528);
}

TEST_CASE("known answer 9: the stats of an Archmage's summons at rank 22 and level 127") {
    const auto check = [](const char* technique, const Texts& keys, const Amounts& figures) {
        Skirmish skirmish{{10, 14}, {10, 0}, Shipped::used};
        skirmish.preset(left, "archmage")
            .fighter(left, fmt::format("techniques = ['{}'], unrestricted = true", technique));
        const auto fight = play_checked(skirmish, 1);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const auto known = static_cast<double>(figures[i]);
            CHECK(opening_stat(fight, third, keys[i]) == near(known, known / 10'000));
        }
    };
    check("stonechief-summon", {"hp", "atk", "def", "spd"}, {835'617, 345'800, 313'600, 298'200});
    check("flame-wolf-summon", {"hp", "atk"}, {211'200, 731'113});
}

TEST_CASE("known answer 10: the turn on which an adult Fantomon appears if its owner is not hit") {
    for (const auto& [kind, turn] : {std::pair{"nyxarchon", 1}, {"aegiswing", 4}, {"falko", 8}}) {
        Skirmish skirmish{{10, 20}, {10, 0}, Shipped::used};
        skirmish.fighter(left, fmt::format("fantomon = {{ kind = '{}', adult = true }}", kind));
        const auto fight = play_checked(skirmish.stats(right, "hp = 1000000000"), 9);
        const auto in_turn = fight.enclosing<event::Turn>(indices_of<event::Arrival>(fight).at(0));
        CHECK(fight[in_turn.value()].as<event::Turn>()->actor == left);
        CHECK(fight[in_turn.value()].as<event::Turn>()->number == turn);
    }
}

TEST_CASE("known answer 11: the collision when player 3 pushes player 5") {
    Value written = third_and_fifth_players("techniques = ['gust']", "cell = [10, 6]");
    written.set("content",
                table(R"(techniques.gust = { name = 'Gust', aim = { at = 'unit', range = 9 },
        hits = [{ at = [0], effects = [{ do = 'push', cells = 20 }] }] })"));
    const Scenario scenario = must(resolve(written));
    Script script{{"push", 1}}; // it is left over if Effect Hit makes the push sure
    CHECK(damage_from(play(scenario, script), "gust") == Amounts{131'774});
}

TEST_CASE("known answer 12: the hit of player 3's Repelling Wind on player 5") {
    Value written =
        third_and_fifth_players("charms = ['repelling-wind']", "techniques = ['nudge']");
    written.set("content", table(R"(techniques.nudge = { name = 'Nudge',
        hits = [{ at = [0], coefficient = 0.01 }] })"));
    const auto fight = scripted(must(resolve(written)), {{"trigger", 1}});
    CHECK(static_cast<double>(damage_from(fight, "repelling-wind").at(0)) == near_hp(161'016));
}

TEST_CASE("known answer 13: four against their mirror win half of 3,000 fights, within 4 points") {
    const Scenario mirror = must(resolve(real_teams({1, 4, 5, 3}, {1, 4, 5, 3})));
    std::vector<Result> results(3000);
    mirror.matchup->play(1, results, nullptr);
    const auto share = [&](Outcome outcome) {
        return static_cast<double>(std::ranges::count(results, outcome, &Result::outcome)) / 3000;
    };
    CHECK(share(Outcome::left) == near(0.5, 0.04));
    CHECK(share(Outcome::right) == near(0.5, 0.04));
}

} // namespace
} // namespace rollscope::test
