// Capacities, fights that must end, bad scenarios, and what holds for any fight.
#include "engine/grid/cells.hpp"
#include "tests/engine/games/dofus/arena.hpp"
#include "tests/engine/games/invariants.hpp"

#include <random>

namespace rollscope::test {
namespace {

using doctest::Contains;

doctest::String why(const Arena& arena) { return refusal(arena.checked()).c_str(); }

TEST_CASE("the 25th effect on a fighter is dropped visibly, and then steals nothing") {
    Arena arena;
    arena.stats(ann, "ap = 24").spell(ann, "mark", boost(1, "pods"));
    for (int cast = 0; cast < 24; ++cast) arena.casts(ann, "mark", "Bob");
    arena.spell(ann, "steal", loss(1, "mp", "certain = true, steal = true"));
    const Timeline fight = arena.casts(ann, "steal", "Bob").play();
    CHECK(all<event::Overflow>(fight) ==
          std::vector<event::Overflow>{{bob, "has too many effects; the newest is dropped"}});
    CHECK(points_at_start(fight, bob) == Texts{"6/3"});
    CHECK(points_at_end(fight, ann) == Texts{"5/3"});
}

TEST_CASE("the 25th glyph is dropped visibly") {
    Arena arena;
    arena.stats(ann, "ap = 19").spell(ann, "mark", glyph("turn-start", 0, 1, damage(1)));
    const Timeline fight = arena.priorities(ann, "{ do = 'cast', spell = 'mark' }").play();
    CHECK(all<event::Overflow>(fight).size() == 1);
    CHECK(damage_to(fight, bob).size() == 24);
}

TEST_CASE("a spell that gives back its AP runs out when its effects fill the fighter") {
    Arena arena;
    arena.spell(ann, "again", boost(1, "ap"));
    const Timeline fight =
        arena.priorities(ann, "{ do = 'cast', spell = 'again', on = 'self' }").play();
    CHECK(casts_of(fight, ann).size() == 30); // 6 AP and 24 gains
    CHECK(all<event::Overflow>(fight).size() == 6);
}

TEST_CASE("a turn that feeds itself ends the fight in a draw at the limit of effects") {
    Arena arena;
    arena.spell(ann, "again", boost(10'000, "ap"));
    arena.priorities(ann, "{ do = 'cast', spell = 'again', on = 'self' }");
    const Scenario scenario = arena.scenario();
    const Progress progress = scenario.matchup->play_out(1, nullptr)->progress();
    CHECK(progress.outcome == Outcome::draw);
    CHECK(progress.round == 1);
    CHECK(progress.rolls + progress.effects == limit::rolls_and_effects);
}

TEST_CASE("fighters who are walled off come as near as they can, and draw") {
    Arena arena;
    const Timeline fight =
        arena.map("...#../...#../...#..").priorities(ann, "").priorities(bob, "").play(20);
    CHECK(moves_of(fight, ann) == Texts{"walk to [2, 2]"});
    CHECK(moves_of(fight, bob) == Texts{"walk to [4, 2]"});
    CHECK(*fight.end() == event::End{Outcome::draw, "the round cap was reached"});
}

TEST_CASE("priorities that undo each other stop with the MP") {
    Arena arena;
    arena.priorities(ann, "{ do = 'retreat', when = 'target.distance < 5' }, { do = 'approach' }");
    CHECK(points_at_end(arena.play(2), ann) == Texts{"6/0", "6/0"});
}

TEST_CASE("a fighter that cannot be is refused, with the reason") {
    CHECK(why(Arena{}.fighter(ann, "hp = 1001")) ==
          Contains("Ann starts with 1001 HP, over its maximum of 1000"));
    CHECK(why(Arena{}.put(ann, 5, 2)) == Contains("Bob cannot stand on [5, 2]"));
    CHECK(why(Arena{}.stats(ann, "wisdon = 1")) == Contains("did you mean \"wisdom\"?"));
    CHECK(why(Arena{}.knows(ann, "slow-dawn")) == Contains("did you mean \"slow-down\"?"));
    CHECK(why(Arena{}.fighter(ann, "class = 'iop'").knows(ann, "slow-down")) ==
          Contains("Slow Down is a spell of the class Xelor, not of Iop"));
    CHECK(why(Arena{}.map("..../...")) == Contains("row 1 has 3 cells, and row 0 has 4"));
}

TEST_CASE("a ninth fighter on a side is refused") {
    std::string text = "format = 2\ngame = 'dofus'\n[[fighters]]\nside = 'right'\npreset = 'cra'\n";
    for (int i = 0; i < 9; ++i) text += "[[fighters]]\nside = 'left'\npreset = 'iop'\n";
    CHECK(refusal(parse_scenario(text, "big.toml")).contains("over the limit of 8 fighters"));
}

TEST_CASE("orders that cannot be read are refused, with the reason") {
    CHECK(why(Arena{}.casts(ann, "jump", "Bob")) == Contains("which is not among its spells"));
    CHECK(why(Arena{}.strikes(ann, "Bobb")) == Contains("did you mean \"Bob\"?"));
    CHECK(why(Arena{}.walks(ann, 30, 2)) ==
          Contains("[30, 2] of a script is not on the map's floor"));
    CHECK(why(Arena{}.fighter(ann, "script = [{ do = 'strike', on = 'Bob', at = [0, 0] }]")) ==
          Contains("a fighter or a cell, not both"));
    CHECK(why(Arena{}.priorities(ann, "{ do = 'retreat', when = 'self.hpp < 3' }")) ==
          Contains("did you mean \"self.hp\"?"));
    CHECK(why(Arena{}.priorities(ann, "{ do = 'retreat', when = 'self.has(jump)' }")) ==
          Contains("\"jump\" is not a spell of anyone in this fight"));
}

TEST_CASE("a spell that makes no sense is refused, with the reason") {
    CHECK(why(Arena{}.spell(ann, "odd", damage(1), "min_range = 4, range = 3")) ==
          Contains("odd: min_range is over range"));
    CHECK(why(Arena{}.spell(ann, "odd", "{ type = 'heal', min = 4, max = 3 }")) ==
          Contains("odd: an effect's min is over its max"));
    CHECK(why(Arena{}.spell(ann, "odd", glyph("entry", 1, 1, "{ type = 'push', min = 1 }"))) ==
          Contains("\"push\" is not a known"));
}

// Shipped spells are mild, so these add what can go wrong in the middle of a cast.
constexpr auto wild_spells = R"(
[content.spells.quake]
name = "Quake"
ap = 2
min_range = 0
range = 5
area = 2
effects = [{ type = "push", min = 1, max = 4 }, { type = "damage", element = "air", min = 9, steal = true }]
[content.spells.mine]
name = "Mine"
ap = 1
range = 6
effects = [{ type = "glyph", radius = 1, turns = 4, trigger = "entry", effects = [
  { type = "remove", points = "mp", min = 2, steal = true },
  { type = "damage", element = "fire", min = 20, on = "caster" },
  { type = "poison", element = "water", min = 1, max = 30, turns = 3 }] }]
[content.spells.blink]
name = "Blink"
ap = 1
range = 3
effects = [{ type = "teleport" }, { type = "boost", stat = "agility", min = -50, max = 50, on = "caster" }]
)";

std::string random_scenario(std::mt19937& random, const Value& content) {
    const auto below = [&](std::size_t count) { return random() % count; };
    const auto any_of = [&](std::string_view collection) {
        const auto entries = content[collection].members();
        return entries[below(entries.size())].key;
    };
    std::string text = "format = 2\ngame = 'dofus'\n[rules]\nround_cap = 5\nmap = '''\n........\n";
    for (std::size_t rows = 1 + below(7); rows > 0; --rows) {
        for (int x = 0; x < 8; ++x) text += rows == 1 ? '.' : "......#~LR"[below(10)];
        text += '\n';
    }
    text += std::string{"'''"} + wild_spells;
    for (std::size_t i = 0, count = below(8) == 0 ? 16 : 2 + below(5); i < count; ++i) {
        std::set<std::string> known{std::array{"quake", "mine", "blink"}.at(below(3))};
        for (std::size_t more = below(6); more > 0; --more) known.insert(any_of("spells"));
        text += fmt::format("[[fighters]]\nname = 'F{}'\nside = '{}'\n", i,
                            i % 2 == 0 ? "left" : "right");
        text += fmt::format("weapon = '{}'\nspells = [", any_of("weapons"));
        for (const std::string& spell : known) text += fmt::format("'{}', ", spell);
        text += fmt::format("]\nlevel = {}\n", 1 + below(60));
        for (const char* stat : {"wisdom", "strength", "intelligence", "agility", "fire_percent"})
            text += fmt::format("stats.{} = {}\n", stat, static_cast<int>(below(300)) - 50);
        for (const char* stat : {"ap", "mp", "range", "neutral_flat"})
            text += fmt::format("stats.{} = {}\n", stat, static_cast<int>(below(9)) - 3);
        if (below(2) == 0) continue;
        text += "priorities = [";
        for (const std::string& spell : known)
            text += fmt::format("{{ do = 'cast', spell = '{}', on = '{}' }}, ", spell,
                                std::array{"nearest-enemy", "weakest-ally", "self"}.at(below(3)));
        text += below(2) == 0 ? "{ do = 'default' }]\n" : "{ do = 'approach' }]\n";
    }
    return text;
}

std::string misplaced(const Timeline& fight) {
    const Terrain& map = fight.header().map;
    Scene scene = Scene::opening(fight.header());
    for (const Event& now : fight.events()) {
        if (const auto* move = now.as<event::Move>()) {
            Cell from = *scene[move->target].cell;
            for (const Cell cell : move->path) {
                if (!map.contains(cell) || !walkable(map[cell])) return "a move leaves the floor";
                if (grid::distance(std::exchange(from, cell), cell) != 1 &&
                    move->kind != MoveKind::jump)
                    return "a move skips a cell";
                for (const FighterScene& other : scene.fighters)
                    if (other.hp > 0 && other.cell == cell) return "a move meets a fighter";
            }
        }
        if (const auto* points = now.as<event::ResourceChange>(); points && points->now.value < 0)
            return "points are under 0";
        if (const auto* action = now.as<event::Action>(); action && scene[action->actor].hp == 0)
            return "a fallen fighter acts";
        scene.apply(now);
    }
    return "";
}

TEST_CASE("any roster on any map keeps the invariants, and its fighters on free floor") {
    const Content content = Arena{}.scenario().content;
    for (unsigned seed = 1; seed <= 40; ++seed) {
        std::mt19937 random{seed};
        const std::string text = random_scenario(random, *content);
        INFO("seed ", seed, "\n", text);
        const Scenario scenario = must(parse_scenario(text, "random.toml"));
        const Timeline fight = play(scenario, seed);
        for (const auto breach :
             {disorder, reused_place, hp_out_of_range, broken_derivation, misplaced})
            CHECK(breach(fight) == "");
        CHECK(fold_drift(scenario, seed) == "");
        CHECK(recorders_differ(scenario, seed) == "");
    }
}

} // namespace
} // namespace rollscope::test
