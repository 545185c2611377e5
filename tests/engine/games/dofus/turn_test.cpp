// The sheet, the order of turns, what can be cast and when, and the end of a fight.
#include "tests/engine/games/dofus/arena.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

Arena with_spell(std::string_view fields) { return Arena{}.spell(ann, "hit", damage(1), fields); }

// Fighters count from 1. Each has 250 of initiative from its life, on top of what is given.
Amounts order_of(std::initializer_list<std::pair<Side, int>> fighters, Script script = {},
                 int rounds = 1) {
    Arena arena;
    for (int i = 0; const auto& [side, initiative] : fighters) {
        if (i >= 2) arena.add(side, i, 0);
        arena.fighter(static_cast<FighterId>(i++),
                      fmt::format("side = '{}', stats.initiative = {}", name_of(side), initiative));
    }
    Amounts order;
    for (const auto& turn : all<event::Turn>(arena.play(rounds, std::move(script))))
        order.push_back(static_cast<Hp>(index(turn.actor)) + 1);
    return order;
}

TEST_CASE("life is 50, 5 more a level and 1 for each Vitality, or 2 for a Sacrier") {
    Arena arena;
    arena.fighter(ann, "level = 1, stats.vitality = 7");
    const Timeline fight = arena.fighter(bob, "level = 11, class = 'sacrier'").play();
    CHECK(fight.fighter(ann).max_hp == 57);
    CHECK(fight.fighter(bob).max_hp == 1020);
}

TEST_CASE("a fighter has 3 MP and 6 AP, or 7 from level 100, and nothing carries over") {
    Arena arena = with_spell("ap = 2").fighter(bob, "level = 100");
    const Timeline fight = arena.casts(ann, "hit", "Bob").walks(ann, 0, 2).play(2);
    CHECK(points_at_end(fight, ann) == Texts{"4/2", "6/3"});
    CHECK(points_at_start(fight, bob) == Texts{"7/3", "7/3"});
}

TEST_CASE("Strength gives 5 pods a point, and Chance gives prospecting") {
    const Timeline fight = Arena{}.stats(ann, "strength = 30, chance = 59, prospecting = 2").play();
    CHECK(opening_stat(fight, bob, "pods") == 1000);
    CHECK(opening_stat(fight, ann, "pods") == 1150);
    CHECK(opening_stat(fight, bob, "prospecting") == 100);
    CHECK(opening_stat(fight, ann, "prospecting") == 107);
}

TEST_CASE("initiative adds the four elements, the bonus and a quarter of life, and falls with HP") {
    Arena arena;
    arena.fighter(ann, "level = 50");
    arena.stats(ann, "vitality = 0, strength = 50, intelligence = 150, initiative = 200");
    const auto initiative = [&] { return opening_stat(arena.play(), ann, "initiative"); };
    CHECK(initiative() == 473);
    arena.stats(ann, "chance = 10, agility = 20, wisdom = 500").fighter(ann, "class = 'sacrier'");
    CHECK(initiative() == 466); // 430 + ⌊295 ÷ 8⌋
    arena.fighter(ann, "hp = 59");
    CHECK(initiative() == 93); // a fifth
    arena.stats(ann, "initiative = -1000");
    CHECK(initiative() == 1);
}

TEST_CASE("the team with the best initiative starts, teams alternate, and the surplus is last") {
    using enum Side;
    CHECK(order_of({{left, 100}, {right, 500}}) == Amounts{2, 1});
    CHECK(order_of(
              {{left, 100}, {right, 500}, {left, 450}, {left, 220}, {right, 100}, {right, 120}}) ==
          Amounts{2, 3, 6, 4, 5, 1});
    CHECK(order_of(
              {{left, 100}, {left, 500}, {left, 450}, {left, 220}, {right, 100}, {right, 120}}) ==
          Amounts{2, 6, 3, 5, 4, 1});
}

TEST_CASE("teams whose best initiatives are equal toss a coin for the first turn, once a fight") {
    using enum Side;
    CHECK(order_of({{right, 5}, {left, 5}}, {{"first-turn", 1}}, 2) == Amounts{2, 1, 2, 1});
    CHECK(order_of({{right, 5}, {left, 5}}, {{"first-turn", 0}}, 2) == Amounts{1, 2, 1, 2});
}

TEST_CASE("team-mates of equal initiative draw lots for their places") {
    using enum Side;
    const auto drawn = [](double first, double second) {
        return order_of({{left, 9}, {right, 5}, {right, 5}, {right, 5}},
                        {{"order-ties", first}, {"order-ties", second}});
    };
    CHECK(drawn(0, 0) == Amounts{1, 2, 3, 4});
    CHECK(drawn(2, 0) == Amounts{1, 4, 2, 3});
    CHECK(drawn(1, 1) == Amounts{1, 3, 4, 2});
}

TEST_CASE("no lots are drawn for a tie that cannot change the order") {
    Arena arena = Arena{}.add(Side::left, 0, 0).stats(cid, "initiative = 0");
    CHECK(rules_rolled(arena.play()).empty());
}

TEST_CASE("of two equal fighters each wins half of the fights") {
    const Scenario scenario = fault("mirror-tie");
    std::vector<Result> results(4'000);
    scenario.matchup->play(1, results, nullptr);
    const auto wins = std::ranges::count(results, Outcome::left, &Result::outcome);
    CHECK(std::abs(wins - 2'000) < 130); // four standard deviations
}

TEST_CASE("a cooldown of 2 refuses a cast in the same turn and in the next") {
    Arena arena = with_spell("cooldown = 2");
    for (const int turn : {1, 1, 2, 3}) arena.casts(ann, "hit", "Bob", turn);
    CHECK(casts_of(arena.play(2), ann).size() == 1);
    const Timeline fight = arena.play(3);
    CHECK(skipped(fight) == Texts{"on cooldown", "on cooldown"});
    CHECK(casts_of(fight, ann).size() == 2);
}

TEST_CASE("a limit of 2 a turn refuses the third cast, until the next turn") {
    Arena arena = with_spell("per_turn = 2");
    for (const char* aim : {"Bob", "[0, 0]", "Ann"}) arena.casts(ann, "hit", aim);
    const Timeline fight = arena.casts(ann, "hit", "Bob", 2).play(2);
    CHECK(skipped(fight) == Texts{"cast as often as a turn allows"});
    CHECK(damage_to(fight, bob).size() == 2);
    CHECK(damage_to(fight, ann).empty());
}

TEST_CASE("a limit of 2 a target leaves other targets, empty cells and the next turn open") {
    Arena arena = with_spell("per_target = 2").add(Side::right, 3, 3);
    for (const char* aim : {"Bob", "Bob", "Bob", "Cid", "[0, 0]", "[0, 0]", "[0, 0]"})
        arena.casts(ann, "hit", aim);
    const Timeline fight = arena.casts(ann, "hit", "Bob", 2).play(2);
    CHECK(skipped(fight) == Texts{"cast on that target as often as a turn allows"});
    CHECK(damage_to(fight, bob).size() == 3);
    CHECK(casts_of(fight, ann).size() == 7);
}

TEST_CASE("a range bonus moves only the maximum of a modifiable range, never under the minimum") {
    const auto reached = [](int bonus, bool modifiable) {
        Arena arena =
            with_spell(fmt::format("min_range = 2, range = 3, modifiable = {}", modifiable));
        arena.stats(ann, fmt::format("range = {}", bonus));
        for (int x = 2; x <= 7; ++x) arena.casts(ann, "hit", fmt::format("[{}, 2]", x));
        Amounts distances;
        for (const auto& action : all<event::Action>(arena.play()))
            if (action.cell) distances.push_back(action.cell->x - 1);
        return distances;
    };
    CHECK(reached(2, false) == Amounts{2, 3});
    CHECK(reached(2, true) == Amounts{2, 3, 4, 5});
    CHECK(reached(-9, true) == Amounts{2});
}

TEST_CASE("walls and fighters block sight; pits and a corner that is touched do not") {
    const auto bars = [](Arena arena) { return skipped(arena.casts(ann, "hit", "Bob").play()); };
    const Arena open = with_spell("sight = true");
    CHECK(bars(Arena{open}.map("....../....../...#..")) == Texts{"no line of sight"});
    CHECK(bars(Arena{open}.add(Side::left, 3, 2)) == Texts{"no line of sight"});
    CHECK(bars(Arena{open}.map("....../....../...~..")).empty());
    CHECK(bars(Arena{open}.map("..#.../.#.#../..#...").put(bob, 3, 0)).empty());
    CHECK(bars(with_spell("sight = false").map("....../....../...#..")).empty());
}

TEST_CASE("a cast needs its AP, a floor, and an empty cell or a straight line if it says so") {
    Arena arena = with_spell("ap = 4, line = true, empty_cell = true").map("....../.~..../......");
    for (const char* aim : {"Bob", "Ann", "[2, 1]", "[1, 0]", "[1, 0]"})
        arena.casts(ann, "hit", aim);
    CHECK(skipped(arena.play()) == Texts{"the cell is not empty", "the cell is not empty",
                                         "not in a straight line", "too few AP"});
}

TEST_CASE("a circle, a cross and a bar of size 2 cover 13, 9 and 5 cells") {
    for (const auto& [shape, cells] : {std::pair{"circle", 13U}, {"cross", 9U}, {"bar", 5U}}) {
        Arena arena = with_spell(fmt::format("area = {{ size = 2, shape = '{}' }}", shape));
        const auto area = all<event::Action>(arena.casts(ann, "hit", "Bob").play()).at(0).area;
        CHECK(area.size() == cells);
        CHECK(std::ranges::contains(area, Cell{5, 0}));
    }
}

TEST_CASE("durations count the bearer's turn ends, with one more if received in its own turn") {
    Arena arena;
    arena.spell(ann, "haste", boost(1, "mp", "turns = 2"));
    const Timeline fight = arena.casts(ann, "haste", "Ann").casts(ann, "haste", "Bob").play(4);
    CHECK(points_at_end(fight, ann) == Texts{"4/4", "6/4", "6/4", "6/3"});
    CHECK(points_at_end(fight, bob) == Texts{"6/4", "6/4", "6/3", "6/3"});
}

TEST_CASE("a team loses with its last fighter, and the fallen take no turns") {
    Arena arena;
    arena.add(Side::right, 7, 2).spell(ann, "kill", damage(1000));
    const Timeline fight = arena.casts(ann, "kill", "Bob").casts(ann, "kill", "Cid", 3).play(9);
    CHECK(points_at_start(fight, bob).empty());
    CHECK(points_at_start(fight, cid).size() == 2);
    CHECK(fight.end()->outcome == Outcome::left);
}

TEST_CASE("each point of Wisdom adds 1% to a winner's experience; a monster gains none") {
    Arena arena;
    arena.rules("experience = 250").stats(ann, "wisdom = 35").add(Side::left, 0, 0);
    arena.fighter(cid, "class = 'monster'").spell(ann, "kill", damage(1000));
    const auto rewards = all<event::Reward>(arena.casts(ann, "kill", "Bob").play());
    REQUIRE(rewards.size() == 1);
    CHECK(rewards[0].target == ann);
    CHECK(rewards[0].amount == 337);
    CHECK(calc("dofus.experience", "base = 250, wisdom = 35") == 337);
}

TEST_CASE("the round cap makes a draw, with no experience") {
    const Timeline fight = Arena{}.play(3);
    CHECK(*fight.end() == event::End{Outcome::draw, "the round cap was reached"});
    CHECK(all<event::Round>(fight).size() == 3);
    CHECK(all<event::Reward>(fight).empty());
}

TEST_CASE("a fallen caster's armour ends, so that its ally takes 55 and not 33") {
    CHECK(damage_to(scripted(fault("dead-caster"), {{"amount", 7}, {"amount", 11}}), bob) ==
          Amounts{55});
}

TEST_CASE("a fallen caster's boosts and losses end, and a waiting fighter has its points back") {
    Arena arena;
    arena.add(Side::left, 0, 0).add(Side::right, 9, 2);
    arena.spell(ann, "drain", loss(2, "ap", "certain = true, turns = 5"));
    arena.spell(ann, "haste", boost(2, "mp", "turns = 5"));
    arena.casts(ann, "drain", "Bob").casts(ann, "drain", "Dot").casts(ann, "haste", "Cid");
    const Timeline fight = arena.spell(bob, "kill", damage(1000)).casts(bob, "kill", "Ann").play(2);
    CHECK(points_at_start(fight, cid) == Texts{"6/3", "6/3"});
    CHECK(points_at_start(fight, dot) == Texts{"6/3", "6/3"});
    CHECK(points_at_end(fight, bob) == Texts{"3/3", "6/3"}); // it was playing
}

TEST_CASE("a thief keeps what it stole from a fighter who then falls") {
    Arena arena;
    arena.add(Side::right, 9, 2).spell(ann, "kill", damage(1000));
    arena.spell(ann, "steal", loss(1, "mp", "certain = true, steal = true, turns = 1"));
    const Timeline fight = arena.casts(ann, "steal", "Bob").casts(ann, "kill", "Bob").play(3);
    CHECK(points_at_end(fight, ann) == Texts{"4/4", "6/4", "6/3"});
}

TEST_CASE("of two last fighters whom one cast would fell, the nearer to its centre loses") {
    Arena arena = Arena{}.spell(ann, "blast", damage(5000), "area = 4");
    CHECK(Arena{arena}.casts(ann, "blast", "Bob").play().end()->outcome == Outcome::left);
    CHECK(arena.casts(ann, "blast", "Ann").play().end()->outcome == Outcome::right);
}

TEST_CASE("a spell that two fighters share acts with the figures of whoever cast it") {
    Arena arena;
    arena.add(Side::left, 0, 0).stats(cid, "intelligence = 100");
    arena.spell(ann, "venom", "{ type = 'poison', element = 'fire', min = 10, turns = 2 }");
    arena.knows(cid, "venom").casts(ann, "venom", "Bob").casts(cid, "venom", "Bob");
    // Ann, Bob and Cid play in that order, so Cid's first ticks in the second round.
    CHECK(damage_to(arena.play(2), bob) == Amounts{10, 10, 20});
}

} // namespace
} // namespace rollscope::test
