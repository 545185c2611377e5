// Capacities, fights that must end, and bad scenarios.
#include "engine/base/text.hpp"
#include "tests/engine/games/dofus/arena.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

using doctest::Contains;

doctest::String why(const Arena& arena) { return refusal(arena.checked()).c_str(); }

std::int64_t unfinished_of(const Scenario& scenario, std::size_t fights) {
    std::vector<Result> results(fights);
    scenario.matchup->play(1, results, nullptr);
    return std::ranges::count(results, Outcome::unfinished, &Result::outcome);
}

// Each fighter has these fields, and the default map.
Scenario teams_of(int size, std::string_view left, std::string_view right) {
    std::string text = "format = 2\ngame = 'dofus'\n";
    for (int i = 0; i < size; ++i)
        text += fmt::format("[[fighters]]\nside = 'left'\n{}\n[[fighters]]\nside = 'right'\n{}\n",
                            left, right);
    return must(parse_scenario(text, "teams.toml"));
}

constexpr auto presets = names("xelor", "enutrof", "feca", "sadida", "cra", "iop", "eniripsa");

TEST_CASE("five Fecas a side have room for all their glyphs") {
    CHECK(unfinished_of(fault("fecas-5"), 20) == 0);
}

TEST_CASE("eight a side have room for all their effects and glyphs") {
    for (const std::string_view key : {"feca", "cra", "xelor"}) {
        const std::string fighter = fmt::format("preset = '{}'", key);
        CHECK_MESSAGE(unfinished_of(teams_of(8, fighter, fighter), 5) == 0, key);
    }
}

TEST_CASE("sixteen Fecas can each keep up every glyph and armour that its spells allow") {
    std::string spells;
    for (const char* key :
         {"earth-armour", "glowing-armour", "aggressive-glyph", "burning-glyph", "paralyzing-glyph",
          "glyph-of-blindness", "aura-of-blindness", "glyph-of-silence"})
        spells += fmt::format("'{}', ", key);
    std::string text = "format = 2\ngame = 'dofus'\n[rules]\nround_cap = 8\nmap = '''\n";
    for (int y = 0; y < 8; ++y) text += "......\n";
    text += "'''\n";
    for (int i = 0; i < 16; ++i) {
        text += fmt::format("[[fighters]]\nname = 'F{}'\nside = '{}'\ncell = [{}, {}]\n"
                            "totals = {{ hp = 100000, ap = 100 }}\nspells = [{}]\nscript = [",
                            i, i < 8 ? "left" : "right", i < 8 ? 1 : 4, i % 8, spells);
        for (int turn = 1; turn <= 8; ++turn)
            for (const std::string_view key : split(spells, '\''))
                if (key.contains('-'))
                    text += fmt::format(
                        "{{ turn = {}, do = 'cast', spell = '{}'{} }}, ", turn, key,
                        key.ends_with("armour") ? "" : fmt::format(", at = [3, {}]", i % 8));
        text += "]\n";
    }
    const Scenario scenario = must(parse_scenario(text, "fecas.toml"));
    const auto end = scenario.matchup->play_out(1, nullptr);
    CHECK(end->progress().outcome == Outcome::draw);
    CHECK(end->scene().battlefield.size() > 140);
}

TEST_CASE("the 1,025th effect ends the fight as unfinished, and one fighter may hold the rest") {
    Arena arena;
    arena.spell(ann, "again", boost(1, "ap"));
    const Timeline fight =
        arena.priorities(ann, "{ do = 'cast', spell = 'again', on = 'self' }").play();
    CHECK(casts_of(fight, ann).size() == 1025);
    CHECK(all<event::Overflow>(fight).size() == 1);
    CHECK(fight.end()->outcome == Outcome::unfinished);
}

TEST_CASE("the 257th glyph ends the fight as unfinished") {
    Arena arena;
    arena.fighter(ann, "totals.ap = 100").spell(ann, "mark", glyph("entry", 0, 9, damage(1)));
    const Timeline fight = arena.priorities(ann, "{ do = 'cast', spell = 'mark' }").play(5);
    CHECK(casts_of(fight, ann).size() == 257);
    CHECK(all<event::Overflow>(fight).size() == 1);
    CHECK(fight.end()->outcome == Outcome::unfinished);
}

TEST_CASE("a turn that feeds itself ends the fight as unfinished at the limit of rolls") {
    Arena arena;
    arena.spell(ann, "again", boost(10'000, "ap"), "per_turn = 1").spell(ann, "tap", damage(0));
    arena.priorities(ann, R"({ do = 'cast', spell = 'again', on = 'self' },
                             { do = 'cast', spell = 'tap' })");
    const Progress progress = arena.scenario().matchup->play_out(1, nullptr)->progress();
    CHECK(progress.outcome == Outcome::unfinished);
    CHECK(progress.rolls + progress.effects >= limit::rolls_and_effects);
}

TEST_CASE(
    "with no round cap a slow fight plays on, with its cooldowns and script, to round 1,000") {
    Arena arena;
    arena.fighter(bob, "hp = 12").spell(ann, "tap", damage(1), "cooldown = 99");
    arena.priorities(ann, "{ do = 'cast', spell = 'tap' }"); // in rounds 1, 100, … 991
    const Timeline stalled = scripted(arena.scenario());
    CHECK(damage_to(stalled, bob).size() == 11);
    CHECK(stalled.end()->outcome == Outcome::unfinished);
    const Timeline won =
        scripted(arena.spell(ann, "kill", damage(1)).casts(ann, "kill", "Bob", 1000).scenario());
    CHECK(won.end()->outcome == Outcome::left);
    CHECK(last_scene(won).round == 1000);
}

TEST_CASE("presets with no orders finish their fights, alone and three a side") {
    for (const std::string_view left : presets)
        for (const std::string_view right : presets)
            for (const int size : {1, 3})
                CHECK_MESSAGE(unfinished_of(teams_of(size, fmt::format("preset = '{}'", left),
                                                     fmt::format("preset = '{}'", right)),
                                            20) == 0,
                              size, " ", left, " against ", right);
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

} // namespace
} // namespace rollscope::test
