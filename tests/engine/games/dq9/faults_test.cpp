// The small scenarios of tests/faults/dq9, each of which once had a wrong result.
#include "tests/engine/games/dq9/shorthand.hpp"
#include "tests/engine/games/invariants.hpp"

#include <set>

namespace rollscope::test {
namespace {

using namespace shorthand;

Timeline fight_of(const char* file, Script script = {}, const Texts& settings = {}) {
    return scripted(must(fault(file, 1, settings)), std::move(script));
}

bool is_assumed_in(const char* file, std::string_view key) {
    const Scenario scenario = must(fault(file));
    const auto rules = scenario.game->other_rules;
    const auto rule = std::ranges::find(rules, key, &Rule::key);
    return rule != rules.end() && rule->basis == Basis::assumed &&
           !std::ranges::contains(scenario.matchup->remarks().idle_rules, key);
}

TEST_CASE("a batch plays the same fights as a recording, even of a blow on the fallen") {
    const Scenario scenario = must(fault("fallen"));
    for (Seed seed = 1; seed <= 200; ++seed) CHECK(recorders_differ(scenario, seed) == "");
}

TEST_CASE("a companion with nothing that it may choose attacks a monster, and not itself") {
    const Timeline fight = Encounter{}
                               .define("skills", "attack", "never_chosen = true")
                               .member("tactic = 'fight-wisely'")
                               .monster()
                               .play();
    CHECK(damage_to(fight, ann).empty());
    CHECK(damage_to(fight, imp) == Amounts{50});
}

TEST_CASE("a companion aims a stance that strikes no blow at someone whom it can reach") {
    const Timeline fight =
        Encounter{}
            .define("skills", "taunt",
                    "name = 'Taunt', effects = [{ type = 'state', status = 'knight-watch' }]")
            .member("tactic = 'mix-it-up', skills = ['taunt']")
            .monster()
            .play();
    CHECK(all<event::Action>(fight).at(0).key == "taunt");
    CHECK(all<event::Action>(fight).at(0).target == imp);
}

TEST_CASE("four attacks in a row build a combo, with no option") {
    // (95 − 90 ÷ 2) ÷ 2 = 25, after the boss has acted.
    CHECK(damage_to(fight_of("combo", {}, {"rules.round_cap=1"}), FighterId{4}) ==
          Amounts{25, 30, 37, 50});
}

TEST_CASE("a priest of level 45 heals, and a warrior of level 1 cannot have Kafrizzle") {
    CHECK(casts_of(fight_of("vocation-spells"), ann).at(0).ends_with("heal"));
    CHECK(refusal(fault("vocation-spells", 2)).contains("never learns Kafrizzle"));
}

TEST_CASE("Multithrust is not free, and Back Atcha needs a shield") {
    const Timeline fight = fight_of("free-abilities");
    CHECK(casts_of(fight, ann) == Texts{"attack"});
    CHECK(casts_of(fight, bob) == Texts{"attack"});
    CHECK(refusal(fault("free-abilities", 2)).contains(R"(gear = ["shield"])"));
}

TEST_CASE("Oomph or Magic Mirror on oneself first rolls to end in round 6") {
    CHECK(rounds_of(fight_of("own-buff"), "ending").at(0) == 6);
    CHECK(rounds_of(fight_of("mirror", {}, {"rules.round_cap=6"}), "ending") == Amounts{6});
}

TEST_CASE("Fight Wisely casts Oomph and Sap in a long fight") {
    const Scenario scenario = must(fault("fight-wisely"));
    std::set<std::string> cast;
    for (Seed seed = 1; seed <= 10; ++seed)
        for (const std::string& skill : casts_of(play(scenario, seed), ann)) cast.insert(skill);
    CHECK(Texts{cast.begin(), cast.end()} == Texts{"attack", "oomph", "sap"});
}

TEST_CASE("a boomerang's Attack reaches all foes, and a whip's a group") {
    const Timeline fight =
        fight_of("boomerang", {{"initiative", 1}, {"initiative", 0.75}}, {"fighters.5.group=2"});
    Amounts amounts;
    for (const auto& damage : all<event::Damage>(fight)) amounts.push_back(damage.amount);
    CHECK(amounts == Amounts{75, 60, 45, 30, 75, 60, 45});
}

TEST_CASE("a sword is ×1.1 against a dragon, and Dragon Slash has half the critical chance") {
    const Timeline fight = fight_of("family-and-critical");
    CHECK(damage_to(fight, imp) == Amounts{82, 123}); // 75, and ⌊75 × 1.5⌋
    CHECK(permilles_of(fight, "critical") == Amounts{20, 10});
}

TEST_CASE("Fight Wisely wakes an ally in a fight of three attacks") {
    CHECK(casts_of(fight_of("cocorico"), ann) == Texts{"cock-a-doodle-doo"});
}

TEST_CASE("no call fails, and no battle is unfinished for want of room") {
    for (const char* file : {"backup", "warrior-and-slime"}) {
        CAPTURE(file);
        const Scenario scenario = must(fault(file));
        std::size_t most_fighters = 0;
        for (Seed seed = 1; seed <= 5; ++seed) {
            const Timeline fight = play(scenario, seed);
            most_fighters = std::max(most_fighters, fight.fighters().size());
            CHECK(all<event::Overflow>(fight).empty());
            CHECK(all<event::Note>(fight).empty());
        }
        CHECK(most_fighters > limit::fighters);
    }
}

TEST_CASE("a monster's Magic Burst goes by its level, and spends no MP") {
    // 6 × 30 × 0.9 to 1, where the draw falls just short of 1.
    CHECK(damage_to(fight_of("magic-burst", {{"by-level", 0.9F}}), ann) == Amounts{162});
    const Timeline fight = fight_of("magic-burst", {{"by-level", 0.999F}}, {"fighters.1.mp=0"});
    CHECK(damage_to(fight, ann) == Amounts{179});
    CHECK(mp_of(fight_of("magic-burst"), imp) == 255);
}

TEST_CASE(
    "a monster's spell comes back at the party's least amount, and is critical 1% of the time") {
    const auto returned = [](Script script) {
        return fight_of("mirror", std::move(script), {"rules.round_cap=1"});
    };
    CHECK(damage_to(returned({{"spread", -12}}), imp) == Amounts{222});
    CHECK(damage_to(returned({{"spread", 12}}), imp) == Amounts{252});
    CHECK(damage_to(returned({{"critical", 1}, {"critical-size", 2}}), imp) == Amounts{475});
    CHECK(permilles_of(returned({}), "critical") == Amounts{10});
}

TEST_CASE("Whack cannot kill a mimic") {
    CHECK(permilles_of(fight_of("mimic-and-metal"), "landing") == Amounts{0});
}

TEST_CASE("a metal slime flees 85 times in 256") {
    const Alternative flight = decisions_of(fight_of("metal-flees"), imp).at(0).candidates.at(0);
    CHECK(flight.label == "Flee");
    CHECK(flight.score == 100.0 * 85 / 256);
}

TEST_CASE("a sleeper rolls neither to dodge nor to block") {
    const Timeline fight = fight_of("asleep-dodges");
    CHECK(damage_to(fight, ann) == Amounts{75});
    CHECK(rolls_of(fight, "dodge").empty());
    CHECK(rolls_of(fight, "block").empty());
}

TEST_CASE("when both sides fall the party has lost, which is an assumed rule") {
    CHECK(fight_of("double-fall", {{"landing", 1}}).end()->outcome == Outcome::right);
    CHECK(is_assumed_in("double-fall", "double-fall"));
}

TEST_CASE("recoil counts overkill and does not follow the last kill, which is an assumed rule") {
    const Timeline fight = fight_of("overkill-recoil", {}, {"rules.round_cap=1"});
    CHECK(damage_to(fight, ann).at(0) == damage_to(fight, imp).at(0) / 4);
    const Timeline last = Encounter{}.member(plan({"double-edged-slash"})).monster("hp = 1").play();
    CHECK(damage_to(last, ann).empty());
    CHECK(is_assumed_in("overkill-recoil", "recoil"));
}

TEST_CASE("an order that names a monster is skipped once that monster has fallen") {
    CHECK(casts_of(fight_of("order-names-fallen-monster"), ann) ==
          Texts{"attack", "frizzle", "frizzle"});
}

} // namespace
} // namespace rollscope::test
