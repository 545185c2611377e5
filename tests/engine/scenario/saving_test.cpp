// Saving a scenario keeps its comments, its order and its spelling.
#include "engine/base/text.hpp"
#include "engine/formats/toml.hpp"
#include "engine/platform/files.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/scenario/saving.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/made_up.hpp"
#include "tests/support/process.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>

namespace rollscope::test {
namespace {

const std::string commented_duel = R"(# My duel.

format = 2
Jeu = "Sword x Staff"  # the game

# Me.
[[Combattants]]
camp = "gauche"
preset = "Archmage" # from the guide
stats = { PV = "2 640 000", ATK = "494K" } # Monday's
techniques = [ # in order
  # The opener.
  "Divine Wrath", # big
  "Fire Blast",
  # "fireball",
]

# --- The others ---

# Bob.
[[Combattants]]
camp = 'droite'
preset = "berserker"
# His sheet.
stats.atk = 515_000 # a guess
# The end.)";

Scenario from_text(const std::string& text) { return must(parse_scenario(text, "duel.toml")); }

std::string saved_with(const std::string& text, const std::string& path, Value value) {
    return scenario_toml(must(with_value(from_text(text), path, std::move(value))));
}

std::string duel_with(std::string_view from, std::string_view to) {
    return replaced(commented_duel, from, to) + '\n';
}

Scenario with_fighters(const Scenario& scenario, const std::function<void(Value::List&)>& change) {
    Value written = scenario.written;
    change(written.slot("fighters").as_list());
    return must(rewritten(scenario, std::move(written)));
}

TEST_CASE("saving with no edit gives the same bytes") {
    CHECK(scenario_toml(from_text(commented_duel)) == commented_duel);
    CHECK(saved_with(commented_duel, "fighters.0.stats.atk", 494'000) == commented_duel);
}

TEST_CASE("a changed, added or removed value is all that changes in the file") {
    const auto saved = [](const char* path, Value value) {
        return saved_with(commented_duel, path, std::move(value));
    };
    CHECK(saved("fighters.0.stats.atk", 5) == duel_with(R"("494K")", "5"));
    CHECK(saved("fighters.0.stats.def", 5) == duel_with(R"("494K")", R"("494K", def = 5)"));
    CHECK(saved("fighters.0.stats.hp", {}) == duel_with(R"(PV = "2 640 000", )", ""));
    CHECK(saved("fighters.1.stats.def", 5) == duel_with("guess\n", "guess\nstats.def = 5\n"));
    CHECK(saved("fighters.1.name", "B\"") == duel_with("guess\n", "guess\nname = \"B\\\"\"\n"));
    CHECK(saved("rules.stage", false) == duel_with("game\n", "game\n\n[rules]\nstage = false\n"));
}

TEST_CASE("a value that is emptied is left out, so it is the preset's before and after saving") {
    const Scenario emptied =
        must(with_value(from_text(commented_duel), "fighters.1.stats.atk", {}));
    CHECK(emptied.resolved["fighters"].items()[1]["stats"]["atk"] ==
          (*emptied.content)["presets"]["berserker"]["stats"]["atk"]);
    CHECK(same_fight(from_text(scenario_toml(emptied)), emptied));
}

TEST_CASE("an item of a list keeps its spelling and its comments wherever it goes") {
    const auto saved = [](Value::List keys) {
        return saved_with(commented_duel, "fighters.0.techniques", std::move(keys));
    };
    const std::string wrath = "  # The opener.\n  \"Divine Wrath\", # big\n";
    const std::string blast = "  \"Fire Blast\",\n";
    CHECK(saved({"fire-blast", "divine-wrath"}) == duel_with(wrath + blast, blast + wrath));
    CHECK(saved({"divine-wrath", "fireball"}) == duel_with("Fire Blast", "fireball"));
    CHECK(saved({"divine-wrath"}) == duel_with(blast, ""));
    CHECK(saved({"divine-wrath", "fire-blast", "fireball"}) ==
          duel_with(blast, blast + "  \"fireball\",\n"));
}

TEST_CASE("a fighter's comments move with it, and stay when its preset changes") {
    const Scenario duel = from_text(commented_duel);
    const std::string swapped =
        scenario_toml(with_fighters(duel, [](Value::List& all) { std::swap(all[0], all[1]); }));
    check_has(swapped, {"game\n\n# Bob.\n[[Combattants]]\ncamp = 'droite'",
                        "others ---\n\n# Me.\n[[Combattants]]\ncamp = \"gauche\""});
    CHECK(scenario_toml(must(with_preset(duel, 1, "paladin"))) ==
          duel_with("berserker\"\n# His sheet.\nstats.atk = 515_000 # a guess",
                    "paladin\"\n# His sheet."));
}

TEST_CASE("a removed fighter takes only its own comments, and a new one comes last") {
    const auto slime = [](const char* comment) {
        return fmt::format("\n# {0}\n[[fighters]]\nside = 'right' # {0}\npreset = 'slime'\n",
                           comment);
    };
    const std::string hero =
        "format = 2\ngame = 'dq9'\n[[fighters]]\nside = 'left'\npreset = 'mage'\n\n# Monsters\n";
    const Scenario fight = from_text(hero + slime("A") + slime("B") + "# level = 3\n");
    CHECK(scenario_toml(with_fighters(
              fight,
              [](Value::List& all) {
                  all.erase(all.begin() + 1);
                  all.emplace_back(Value::Table{{"side", "right"}, {"preset", "slime"}});
              })) == hero + slime("B") +
                         "# level = 3\n\n[[fighters]]\nside = \"right\"\npreset = \"slime\"\n");
}

TEST_CASE("a byte-order mark and Windows line ends stay") {
    const auto from_windows = [](const std::string& text) {
        return fmt::format("\xEF\xBB\xBF{}", fmt::join(split(text, '\n'), "\r\n"));
    };
    CHECK(saved_with(from_windows(commented_duel), "fighters.1.stats.def", 5) ==
          from_windows(duel_with("guess\n", "guess\nstats.def = 5\n")));
}

TEST_CASE("a file of format 1 is saved as format 2, with only what the migration changed") {
    const std::string old = replaced(replaced(commented_duel, "format = 2", "format = 1 # old"),
                                     "ATK = \"494K\"", "crit_res = 2.5");
    const std::string with_rules =
        replaced(old, "# Me.", "[rules]\nfield = \"none\"\nat_cap = \"draw\"\n\n# Me.");
    CHECK(scenario_toml(from_text(old)) ==
          replaced(replaced(with_rules, "format = 1", "format = 2"), "2.5", "\"250%\"") + '\n');
}

TEST_CASE("a table in two spellings that cannot be edited in place still loses no comment") {
    const std::string text = small_duel + "Stats.def = 2 # two\nstats = { atk = 1 } # one\n";
    const Scenario edited = must(with_value(from_text(text), "fighters.1.stats.atk", {}));
    CHECK(same_fight(from_text(scenario_toml(edited)), edited));
    check_has(scenario_toml(edited), {"# two"});
}

TEST_CASE("a resolved scenario's large rates are written as percentages") {
    const Scenario scenario = from_text(small_duel + "stats.crit_res = '250%'");
    CHECK(from_text(fresh_toml(*scenario.game, scenario.resolved)).resolved == scenario.resolved);
}

TEST_CASE("a game that only a setting names is written into the file") {
    const std::string text =
        "# Mine.\nformat = 2\n[[fighters]]\nside = \"left\"\npreset = \"mage\"\n"
        "[[fighters]]\nside = \"right\"\npreset = \"mage\"\n";
    const std::vector<std::string> settings{"game=sword-x-staff", "fighters.0.preset=archmage",
                                            "fighters.1.preset=berserker"};
    check_has(scenario_toml(must(parse_scenario(text, "", settings))),
              {"# Mine.", "game = \"sword-x-staff\""});
}

TEST_CASE("optimize -o keeps the comments of the file that it read") {
    const Scratch scratch;
    const auto run = run_rollscope({"optimize", scratch.write("in.toml", commented_duel),
                                    "--fights", "10000", "-o", scratch / "out.toml"});
    REQUIRE_MESSAGE(run.status == 0, run.err);
    check_has(scratch.read("out.toml"), {"# My duel.", "\"494K\" } # Monday's", "# The end."});
}

// Each line gets a comment above it, one after it, and one that stands apart. That after line N of
// the result is "# after N.". The key of the game is respelled, which shows an edit in place.
std::string with_comments(const std::string& text) {
    std::string result;
    bool in_quotes = false;
    for (const std::string_view line : split(text, '\n')) {
        const auto number = std::ranges::count(result, '\n') + (in_quotes ? 1 : 5);
        if (!in_quotes) result += fmt::format("\n# apart {0}.\n\n# above {0}.\n", number);
        result += line.starts_with("game =") ? "Jeu" + std::string{line.substr(4)} : line;
        if (line.contains(R"(""")")) in_quotes = !in_quotes;
        result += in_quotes ? "\n" : fmt::format(" # after {}.\n", number);
    }
    return result + "\n# The end.";
}

void visit_values(const Value& value, const std::string& path,
                  const std::function<void(const Value&, const std::string&)>& visit) {
    visit(value, path);
    for (std::size_t i = 0; i < value.items().size(); ++i)
        visit_values(value.items()[i], fmt::format("{}.{}", path, i), visit);
    for (const auto& [key, inner] : value.members())
        visit_values(inner, fmt::format("{}.{}", path, key), visit);
}

// As the Builds tab makes them, from what the resolved scenario holds. Many are refused.
Checked<Scenario> made_up_edit(const Scenario& scenario, std::mt19937& random) {
    const auto below = [&](std::size_t count) { return random() % count; };
    const auto shuffle_or_resize = [&](Value::List& items, const Value& added) {
        const auto at = items.begin() + static_cast<std::ptrdiff_t>(below(items.size()));
        const auto kind = below(3);
        if (kind == 0) std::iter_swap(at, items.begin());
        if (kind == 1) items.erase(at);
        if (kind == 2) items.insert(at + 1, added);
    };
    const auto presets = (*scenario.content)["presets"].members();
    const std::string& preset = presets[below(presets.size())].key;
    const auto kind = below(8);
    if (kind == 0)
        return with_preset(scenario, below(scenario.resolved["fighters"].items().size()), preset);
    if (kind == 1) {
        Value written = scenario.written;
        shuffle_or_resize(written.slot("fighters").as_list(),
                          Value::Table{{"side", static_cast<Side>(below(2))}, {"preset", preset}});
        return rewritten(scenario, std::move(written));
    }
    std::vector<std::pair<Value, std::string>> targets;
    for (const char* top : {"rules", "fighters"})
        visit_values((kind % 2 == 0 ? scenario.written : scenario.resolved)[top], top,
                     [&](const Value& value, const std::string& path) {
                         if (path != top && (kind >= 4 || !value.items().empty()))
                             targets.emplace_back(value, path);
                     });
    if (targets.empty()) return scenario;
    auto [value, path] = targets[below(targets.size())];
    if (!value.items().empty())
        shuffle_or_resize(value.as_list(), Value{value.items().back()}.all_from({}));
    else if (value.is_table() || below(4) == 0)
        value = {};
    else
        value = value.is_flag()     ? Value{!value.flag()}
                : value.is_number() ? Value{value.number() + (value.is_whole() ? 1 : 1.0 / 300)}
                                    : Value{value.text() + " "};
    return with_value(scenario, path, std::move(value));
}

void check_saved(const Scenario& edited) {
    const std::string saved = scenario_toml(edited);
    INFO(saved);
    CHECK(same_fight(from_text(saved), edited));
    check_has(saved, {"# apart 5.", "\nJeu = ", "# The end."});
    visit_values(edited.written, "", [&](const Value& value, const std::string& path) {
        if (value.is_table() || value.is_list() || !value.origin().source) return;
        for (const char* place : {"apart", "above", "after"}) {
            const std::string comment = fmt::format("# {} {}.", place, value.origin().line);
            if (edited.text->contains(comment))
                CHECK_MESSAGE(saved.contains(comment), path, comment);
        }
    });
}

TEST_CASE("after any edits, what is saved is the same fight with the comments of all that stays") {
    const std::filesystem::path source = ROLLSCOPE_SOURCE_DIR;
    std::vector files{source / "tests/fuzz/inputs/scenario/every-form.accepted"};
    files.resize(10, files.front());
    for (const char* folder :
         {"assets/scenarios", "assets/starters", "tests/stored/1.0.0/scenarios"})
        std::ranges::copy(files_in(source / folder, ".toml"), std::back_inserter(files));
    std::mt19937::result_type seed = 0;
    int accepted = 0;
    for (const auto& file : files) {
        CAPTURE(file);
        ++seed;
        CAPTURE(seed);
        std::mt19937 random{seed};
        const std::string text = must(read_text(file, limit::scenario_bytes, "a scenario"));
        Scenario scenario = from_text(with_comments(text));
        check_saved(scenario);
        for (int i = 0; i < 16; ++i) {
            auto edited = made_up_edit(scenario, random);
            if (!edited) continue;
            ++accepted;
            check_saved(scenario = std::move(*edited));
        }
        if (seed % 4 == 0) {
            const Scenario other =
                must(resolve_edit(scenario, make_up(scenario, seed).scenario.written));
            const std::string saved = scenario_toml(other);
            CHECK_MESSAGE(same_fight(from_text(saved), other), saved);
            check_has(saved, {"\nJeu = ", "# The end."});
        }
    }
    CHECK(accepted > 4 * std::ssize(files));
}

} // namespace
} // namespace rollscope::test
