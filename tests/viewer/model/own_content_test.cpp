// Copying and changing entries of the content, and keeping them in the library.
#include "engine/scenario/edit.hpp"
#include "engine/scenario/saving.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/original.hpp"
#include "tests/support/fights.hpp"
#include "viewer/model/document/editor.hpp"
#include "viewer/model/document/entry_facts.hpp"
#include "viewer/model/document/kept_content.hpp"
#include "viewer/model/document/my_library.hpp"
#include "viewer/model/document/offers.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

Copied copied_in_place(const Scenario& scenario, const EntryRef& original,
                       std::size_t fighter = 0) {
    Copied copied = must(with_copy(scenario, original, name_for_copy(scenario, original)));
    copied.scenario = must(with_in_place_of(copied.scenario, fighter, original, copied.copy.key));
    return copied;
}

// What the rules read of a fight, with each copy's key turned into its original's.
Value as_the_originals(Value value, const Scenario& scenario) {
    const auto original = [&](const std::string& key) {
        for (const auto& [collection, entries] : scenario.written["content"].members())
            if (!entries[key].is_null()) return original_of(*scenario.content, collection, key);
        return key;
    };
    if (value.is_text()) return original(value.text());
    if (value.is_list())
        for (Value& item : value.as_list()) item = as_the_originals(item, scenario);
    if (!value.is_table()) return value;
    Value plain = Value::Table{};
    for (const auto& [key, member] : value.members())
        if (!std::ranges::contains(names("name", "french", "note", "basis", "copy_of", "when"),
                                   key))
            plain.set(original(key), as_the_originals(member, scenario));
    return plain;
}

Hp damage_dealt(const Scenario& scenario) {
    return all<event::Damage>(play(scenario, 1)).front().amount;
}

void check_blank_parts(const Scenario& scenario, const Field& field) {
    for (const Field& inner : field.fields) {
        Problems problems;
        if (inner.type == FieldType::record)
            check(blank_of(scenario, {}, inner, {}), inner, inner.key, *scenario.content, problems);
        CHECK_MESSAGE(problems.empty(), text_of(problems));
        check_blank_parts(scenario, inner);
    }
}

// With no stats and no critical, a spell deals just its base damage.
constexpr std::string_view sparring = R"(format = 2
game = "dofus"
rules = { map = "L R" }
[[fighters]]
name = "Ann"
side = "left"
class = "iop"
spells = ["pressure"]
priorities = [{ do = "cast", spell = "pressure" }]
stats = { initiative = 1000 }
[[fighters]]
name = "Bob"
side = "right"
class = "none"
)";

} // namespace

TEST_CASE("a copy of each kind of entry takes its original's place and has the same rules") {
    const std::array scenarios{shipped("sxs-duel"),
                               shipped("sxs-team"),
                               shipped("dq9-co-op"),
                               shipped("dq9-boss"),
                               shipped("dofus-glyphs"),
                               shipped("bloodwars-duel", {"fighters.0.armour.0.affixes=[horned]"})};
    std::set<std::string> untried;
    for (const Scenario& scenario : scenarios)
        for (const Field& kind : scenario.game->schema.collections)
            untried.insert(std::string{scenario.game->key} + "." + kind.key);
    for (const Scenario& scenario : scenarios) {
        for (const auto& [collection, entries] : scenario.resolved["content"].members()) {
            for (const Member& member : entries.members()) {
                const EntryRef original{collection, member.key};
                if (!untried.contains(std::string{scenario.game->key} + "." + collection)) break;
                const auto users = users_of(scenario, original);
                if (users.empty()) continue;
                untried.erase(std::string{scenario.game->key} + "." + collection);
                INFO(original.path());
                const auto [after, copy] = copied_in_place(scenario, original, users.front());
                CHECK(copy.key.starts_with("my/"));
                CHECK(copy.in(after)["basis"] == Basis::assumed);
                CHECK(std::ranges::contains(users_of(after, copy), users.front()));
                for (const char* part : {"fighters", "content"})
                    CHECK(same_in_any_order(as_the_originals(after.resolved[part], after),
                                            as_the_originals(scenario.resolved[part], scenario)));
                CHECK(after.matchup->header().fighters[users.front()].max_hp ==
                      scenario.matchup->header().fighters[users.front()].max_hp);
                CHECK_FALSE(all<event::Damage>(play(after, 1)).empty());
                CHECK(same_fight(must(parse_scenario(scenario_toml(after), "")), after));
            }
        }
    }
    for (const std::string& kind : untried) FAIL_CHECK("no scenario has " << kind);
}

TEST_CASE("a new Dofus spell is cast, and its number is on its card and in the fight") {
    auto [scenario, spell] =
        copied_in_place(must(parse_scenario(sparring, "")), {"spells", "pressure"});
    CHECK(scenario.resolved["fighters"].items()[0]["priorities"].items()[0]["spell"] ==
          Value{"my/pressure"});
    for (const auto& [key, value] : {std::pair{".critical", 0},
                                     {".failure", 0},
                                     {".effects.0.max", 37},
                                     {".effects.0.min", 37}})
        scenario = must(with_value(scenario, spell.path() + key, value));
    CHECK(card_of_entry(scenario, 0, spell).lines.front().contains("37"));
    CHECK(damage_dealt(scenario) == 37);
    // 100 Strength doubles earth damage.
    scenario = must(with_value(scenario, "fighters.0.stats.strength", 100));
    CHECK(damage_dealt(scenario) == 74);

    const std::string text = scenario_toml(scenario);
    for (const char* at_default : {"cooldown", "critical = 0", "chance", "sight", "basis"})
        CHECK_FALSE(text.contains(at_default));
    CHECK(refusal(with_value(scenario, spell.path() + ".ap", 0)).contains("range 1 to 100"));
    CHECK(refusal(without_entry(scenario, spell)).contains("in use, by Ann"));
    CHECK(must(with_original_back(scenario, spell)).written["content"].is_null());

    // The least damage cannot pass the most, so the sweep stops there.
    const std::string least = spell.path() + ".effects.0.min";
    const SweepRequest sweep =
        must(sweep_request(scenario, {}, least, range_around(must(tunable_at(scenario, least)))));
    CHECK(sweep.from == 17); // five steps of 4, the round tenth of 37
    CHECK(sweep.to == 37);
}

TEST_CASE("a condition that named the original names the copy") {
    const Value order = Value::Table{
        {"do", "cast"}, {"spell", "poisoned-arrow"}, {"when", "not target.has(Poisoned Arrow)"}};
    const Scenario duel =
        must(with_value(shipped("dofus-duel"), "fighters.1.priorities", Value::List{order}));
    const Scenario after = copied_in_place(duel, {"spells", "poisoned-arrow"}, 1).scenario;
    CHECK(after.resolved["fighters"].items()[1]["priorities"].items()[0]["when"] ==
          Value{"not target.has(my/poisoned-arrow)"});
}

TEST_CASE("a changed shipped entry is assumed, has only its change written, and can be put back") {
    const Scenario duel = shipped("dofus-duel");
    const EntryRef spell{"spells", "pressure"};
    const Scenario changed = must(with_value(duel, spell.path() + ".ap", 9));
    CHECK(source_of(changed, spell) == EntrySource::changed);
    CHECK(same_in_any_order(changed.written["content"]["spells"]["pressure"],
                            Value::Table{{"ap", 9}, {"basis", "assumed"}}));
    CHECK(must(without_entry(changed, spell)).written == duel.written);
    CHECK(must(with_value(changed, spell.path() + ".ap", spell.in(duel)["ap"])).written ==
          duel.written);

    // No overlay can take a key away.
    const Scenario classless = must(with_value(duel, spell.path() + ".class", {}));
    CHECK(spell.in(classless)["class"].is_null());
    CHECK(same_fight(must(parse_scenario(scenario_toml(classless), "")), classless));
}

TEST_CASE("who may have the original may have its copy, and nobody else") {
    const Scenario party = shipped("dq9-boss");
    const EntryRef frizz{"skills", "frizz"};
    const Copied copied = must(with_copy(party, frizz, "Spark"));
    for (const Value& fighter : party.resolved["fighters"].items()) {
        if (fighter["vocation"].is_null()) continue;
        const auto may_have = [&](const std::string& key) {
            return !party.game->objection({*copied.scenario.content, fighter, "skills", key});
        };
        CHECK(may_have("my/spark") == may_have("frizz"));
        if (fighter["vocation"] == Value{"mage"}) CHECK(may_have("my/spark"));
    }
    CHECK(refusal(with_copy(party, frizz, "Frizz")).contains("the name of another"));
}

TEST_CASE("a kept skill brings its own status to another scenario") {
    const Scenario duel = shipped("sxs-duel");
    const EntryRef flames{"techniques", "meteoric-flames"};
    auto [scenario, skill] = must(with_copy(duel, flames, "Scorch"));
    const auto behind = entries_behind(scenario, skill.in(scenario), skill.field(*duel.game));
    const EntryRef burn = *std::ranges::find(behind, "statuses", &EntryRef::collection);
    scenario = must(with_value(scenario, "fighters.1.techniques", Value::List{skill.key}));
    scenario = must(with_value(scenario, "fighters.1.charms", Value::List{}));
    const auto [both, status] = copied_in_place(scenario, burn, 1);
    CHECK(refusal(without_entry(both, status)).contains("Scorch"));

    CHECK(kept_state(both, skill) == Kept::no);
    must(keep_entry(both, skill));
    CHECK(kept_state(both, skill) == Kept::same);
    const Scenario slower = must(with_value(both, status.path() + ".max_stacks", 77));
    CHECK(kept_state(slower, skill) == Kept::otherwise);
    CHECK(same_fight(must(with_kept_version(slower, skill)), both));
    must(keep_entry(slower, skill));

    const Value& mage = duel.resolved["fighters"].items()[1];
    const Offers offers = offers_for(duel, mage, *field_holding(duel, 1, "techniques"));
    CHECK(offers.all.front().key == "my/scorch");
    const Scenario other = must(with_value(duel, "fighters.1.techniques.0", "my/scorch"));
    CHECK(status.in(other)["max_stacks"] == Value{77});

    must(my_library().undo());
    CHECK(kept_state(both, skill) == Kept::same);
}

TEST_CASE("every part that the form can add to an entry is made whole") {
    for (const char* name : {"sxs-duel", "dq9-solo", "dofus-duel", "bloodwars-duel"}) {
        const Scenario scenario = shipped(name);
        for (const Field& kind : scenario.game->schema.collections)
            check_blank_parts(scenario, kind);
    }
}
