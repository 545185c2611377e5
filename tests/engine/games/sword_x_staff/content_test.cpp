// All of the shipped content, in random legal loadouts.
#include "engine/formats/toml.hpp"
#include "engine/games/sword_x_staff/game.hpp"
#include "engine/schema/checker.hpp"
#include "tests/engine/games/invariants.hpp"
#include "tests/support/reading.hpp"

#include <rapidcheck.h>

#include <cstdlib>

namespace rollscope::test {
namespace {

using Choose = std::function<std::size_t(std::size_t count)>;
using Keys = std::vector<std::string>;

const Value& content() {
    static const Content shipped = must(shipped_content(sxs::game()));
    return *shipped;
}

Keys legal(const Value& fighter, std::string_view collection) {
    Keys keys = keys_of(content()[collection]);
    std::erase_if(keys, [&](const std::string& key) {
        return sxs::game().objection({content(), fighter, collection, key}).has_value();
    });
    return keys;
}

std::string take(Keys& keys, const Choose& choose) {
    const auto at = keys.begin() + static_cast<std::ptrdiff_t>(choose(keys.size()));
    std::string key = std::move(*at);
    keys.erase(at);
    return key;
}

// It has a preset's sheet, and one of `classes`.
Value random_fighter(Side side, const Choose& choose,
                     Keys classes = keys_of(content()["classes"])) {
    Keys presets = keys_of(content()["presets"]);
    Value fighter = Value::Table{
        {"side", side}, {"preset", take(presets, choose)}, {"class", take(classes, choose)}};
    for (const char* collection : {"techniques", "charms"}) {
        Keys keys = legal(fighter, collection);
        Value::List slots(std::min<std::size_t>(choose(10), 4)); // mostly full
        for (Value& slot : slots) slot = take(keys, choose);
        fighter.set(collection, std::move(slots));
    }
    return fighter;
}

Value duel_of(Value first, Value second) {
    return Value::Table{{"format", 2},
                        {"game", "sword-x-staff"},
                        {"fighters", Value::List{std::move(first), std::move(second)}}};
}

Value random_duel(const Choose& choose) {
    Value first = random_fighter(Side::left, choose);
    Value duel = duel_of(std::move(first), random_fighter(Side::right, choose));
    for (Value& fighter : duel.slot("fighters").as_list()) {
        Keys ranks = keys_of(content()["ranks"]);
        if (choose(2) == 1)
            fighter.set("rank", take(ranks, choose));
        else if (choose(2) == 1)
            fighter.set("level", 1 + choose(250));
        fighter.set("skill_rank", 1 + choose(34)).set("skill_level", 1 + choose(250));
    }
    for (const Field& rule : sxs::game().schema.rules.fields) {
        Value& value = duel.slot("rules").slot(rule.key);
        if (rule.type == FieldType::flag) value = choose(2) == 1;
        if (rule.type == FieldType::choice) value = rule.choices[choose(rule.choices.size())];
        if (rule.type == FieldType::integer) value = 1 + choose(100);
    }
    return duel;
}

// Takes away what an entry does, and leaves what it costs and is called.
Value hollowed(std::string_view collection) {
    return table(collection == "techniques"
                     ? "hits = []"
                     : "modifiers = [], triggers = [], summons = { modifiers = [], life = 0 }");
}

std::vector<Result> results_of(const Value& duel) {
    std::vector<Result> results(20);
    must(resolve(duel)).matchup->play(1, results, nullptr);
    for (Result& result : results) result.actions = 0; // a cast that does nothing is an action too
    return results;
}

// Against the same entry hollowed out, so that merely filling a slot does not count as a change.
bool changes_some_fight(const char* collection, const std::string& key) {
    std::uint64_t drawn = 0;
    const Choose choose = [&](std::size_t count) { return mix(++drawn) % count; };
    for (int attempt = 0; attempt < 1000; ++attempt) {
        const Value& learner = content()[collection][key]["classes"].items()[0];
        Value fighter = random_fighter(Side::left, choose, {learner.text()});
        Value::List& slots = fighter.slot(collection).as_list();
        std::erase(slots, Value{key});
        slots.resize(std::min<std::size_t>(slots.size(), 3));
        slots.emplace(slots.begin(), key);

        Value duel = duel_of(std::move(fighter), random_fighter(Side::right, choose));
        for (const Side side : {Side::left, Side::right})
            duel.slot("fighters").as_list().push_back(random_fighter(side, choose));
        duel.slot("rules").set("governor", false);
        const auto real = results_of(duel);
        duel.slot("content").slot(collection).set(key, hollowed(collection));
        if (results_of(duel) != real) return true;
    }
    return false;
}

TEST_CASE("each Technique and Charm has a card, and changes some fight of two against two") {
    const Value reader = Value::Table{{"skill_rank", 22}, {"skill_level", 127}};
    for (const char* collection : {"techniques", "charms"}) {
        for (const auto& [key, entry] : content()[collection].members()) {
            CAPTURE(key);
            const auto card = sxs::game().card({content(), reader, collection, key});
            REQUIRE(card.has_value());
            CHECK_FALSE(card->lines.empty());
            CHECK(changes_some_fight(collection, key));
        }
    }
}

TEST_CASE("each preset's own loadout is legal") {
    for (const std::string& preset : keys_of(content()["presets"])) {
        const auto fighter = [&](Side side) {
            return Value::Table{{"side", side}, {"preset", preset}};
        };
        CHECK_MESSAGE(resolve(duel_of(fighter(Side::left), fighter(Side::right))).has_value(),
                      preset);
    }
}

TEST_CASE("each line of classes has a Champion preset with four Techniques and four Charms") {
    for (const char* role : {"paladin", "berserker", "archmage", "arcanist"}) {
        const auto presets = content()["presets"].members();
        const auto first = std::ranges::find_if(
            presets, [&](const Member& one) { return one.value["class"].text() == role; });
        REQUIRE(first != presets.end());
        CHECK(first->value["rank"].text() == "champion-3");
        CHECK(first->value["techniques"].items().size() == 4);
        CHECK(first->value["charms"].items().size() == 4);
    }
}

TEST_CASE("each preset gives its rank and its skill level") {
    for (const auto& [key, preset] : content()["presets"].members())
        CHECK_MESSAGE((preset["rank"].is_text() && preset["skill_level"].is_whole()), key);
}

TEST_CASE("of the 118 Techniques, two have assumed hit times") {
    CHECK(content()["techniques"].members().size() == 118);
    Keys assumed;
    for (const char* collection : {"techniques", "skills"})
        for (const auto& [key, entry] : content()[collection].members())
            if (entry["timing"].choice<Basis>() == Basis::assumed) assumed.push_back(key);
    CHECK(assumed == Keys{"rock-rex-summon", "thalasson-summon"});
}

TEST_CASE("each assumed entry says what is assumed") {
    for (const auto& [kind, entries] : content().members())
        for (const auto& [key, entry] : entries.members())
            if (entry["basis"].choice<Basis>() == Basis::assumed)
                CHECK_MESSAGE(!entry["note"].text().empty(), key);
}

TEST_CASE("no legal loadout of shipped content meets a capacity") {
    std::uint64_t drawn = 0;
    const Choose choose = [&](std::size_t count) { return mix(++drawn) % count; };
    for (int attempt = 0; attempt < 2000; ++attempt) {
        Value first = random_fighter(Side::left, choose);
        const Value duel = duel_of(std::move(first), random_fighter(Side::right, choose));
        CHECK_MESSAGE(
            !std::ranges::contains(results_of(duel), Outcome::unfinished, &Result::outcome),
            to_toml(duel));
    }
}

void holds_for_a_random_duel() {
    const Choose choose = [](std::size_t count) {
        return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
    };
    const Value duel = random_duel(choose);
    const Seed seed = choose(1'000'000);
    RC_LOG() << "seed " << seed << " of\n" << to_toml(duel);
    const auto scenario = resolve(duel);
    RC_ASSERT(scenario.has_value());

    const Timeline fight = play(*scenario, seed);
    const bool stalled = fight.end()->outcome == Outcome::unfinished;
    RC_ASSERT_FALSE(stalled);
    RC_ASSERT(all<event::Overflow>(fight).empty());
    for (const std::string& breach :
         {disorder(fight), hp_out_of_range(fight), reused_place(fight), broken_derivation(fight),
          fold_drift(*scenario, seed), recorders_differ(*scenario, seed)})
        if (!breach.empty()) RC_FAIL(breach);
}

// RC_PARAMS="seed=2 max_success=50000" in the environment makes a longer search.
TEST_CASE("any legal loadouts, ranks and options give a sound fight") {
    ::setenv("RC_PARAMS", "seed=1 max_success=1000", 0);
    CHECK(rc::check(&holds_for_a_random_duel));
}

} // namespace
} // namespace rollscope::test
