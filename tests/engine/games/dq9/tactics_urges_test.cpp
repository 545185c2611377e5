// The 21 urges, and what a companion may choose because of them.
#include "engine/games/dq9/ai/urges.hpp"
#include "tests/engine/games/dq9/companions.hpp"

#include <cmath>
#include <map>

namespace rollscope::test::companions {
namespace {

using doctest::Approx;

struct Entry {
    int chance = 0;
    int gate = 0; // in tenths of a round
    int least = 0;
    int most = 0;
};

using Column = std::map<int, Entry>;

// The minstrel simulator's table, by urge. One that is left out has no chance.
Column column_of(std::string_view tactic) {
    // clang-format off
    if (tactic == "show-no-mercy") return {{0, {100, 0, 100, 100}}, {4, {100, 10, 60, 80}}};
    if (tactic == "mix-it-up")
        return {{0, {100, 0, 100, 100}},  {1, {90, 5, 100, 199}},   {2, {80, 10, 100, 199}},
                {3, {80, 10, 100, 199}},  {4, {50, 0, 50, 90}},     {5, {80, 20, 100, 199}},
                {6, {50, 30, 100, 199}},  {7, {50, 30, 100, 199}},  {8, {70, 20, 100, 199}},
                {9, {70, 30, 100, 199}},  {10, {60, 30, 100, 199}}, {11, {60, 30, 100, 199}},
                {12, {20, 30, 50, 90}},   {13, {50, 30, 100, 199}}, {14, {50, 20, 100, 199}},
                {15, {50, 15, 100, 199}}, {16, {50, 15, 100, 199}}, {17, {50, 40, 100, 199}},
                {18, {100, 0, 150, 200}}, {19, {50, 0, 0, 199}},    {20, {80, 20, 100, 199}}};
    if (tactic == "focus-on-healing")
        return {{0, {100, 0, 100, 100}}, {1, {70, 5, 50, 99}},   {3, {70, 10, 50, 99}},
                {6, {60, 30, 50, 99}},   {7, {30, 30, 40, 80}},  {9, {50, 20, 50, 99}},
                {10, {60, 30, 50, 99}},  {11, {60, 30, 50, 99}}, {12, {40, 30, 50, 90}},
                {13, {50, 30, 50, 99}},  {16, {30, 30, 30, 60}}, {18, {100, 0, 100, 100}}};
    return {{0, {100, 0, 100, 100}}, {1, {35, 5, 50, 99}},    {2, {40, 10, 50, 99}},
            {3, {35, 10, 50, 99}},   {4, {30, 0, 50, 90}},    {5, {70, 20, 50, 99}},
            {8, {60, 20, 50, 99}},   {9, {40, 40, 50, 99}},   {10, {30, 30, 50, 99}},
            {11, {30, 30, 50, 99}},  {12, {20, 30, 50, 90}},  {13, {30, 30, 50, 99}},
            {14, {50, 30, 50, 99}},  {15, {20, 70, 50, 99}},  {18, {50, 0, 100, 100}},
            {20, {70, 20, 50, 99}}};
    // clang-format on
}

// One turn's rolls: these urges hold with these weights, and those that can fail do.
Script holding(std::string_view tactic, const std::map<int, int>& weights) {
    Script script;
    for (const auto& [urge, entry] : column_of(tactic)) {
        const bool wanted = weights.contains(urge);
        if (entry.chance < 100) script.emplace_back("urge", wanted ? 1 : 0);
        if ((wanted || entry.chance == 100) && entry.least < entry.most)
            script.emplace_back("weight", wanted ? weights.at(urge) : entry.least);
    }
    return script;
}

Script holding_all(std::string_view tactic) {
    std::map<int, int> weights;
    for (const auto& [urge, entry] : column_of(tactic)) weights[urge] = entry.most;
    return holding(tactic, weights);
}

Timeline turn_of(std::string_view tactic, std::string_view fields, const std::map<int, int>& urges,
                 std::string_view monster = "stats.hp = 1000") {
    return Encounter{}
        .define("skills", "doom",
                "name = 'Doom', kind = 'spell', mp = 10, urges = [4], "
                "effects = [{ type = 'death', chance = 50 }]")
        .define("skills", "stab",
                "name = 'Stab', effects = [{ type = 'blow' }, { type = 'death', chance = 50 }]")
        .member(on(tactic, fields))
        .monster(monster)
        .play(1, holding(tactic, urges));
}

TEST_CASE("each tactic rolls its urges with the chances and the weights of its table") {
    for (const std::string tactic : tactics) {
        Texts expected;
        for (const auto& [urge, entry] : column_of(tactic)) {
            const std::string_view name = dq9::urge_names[urge];
            expected.push_back(fmt::format("{}: {}%", name, entry.chance));
            if (entry.least < entry.most)
                expected.push_back(fmt::format("{}: {} to {}", name, entry.least, entry.most));
        }
        Texts rolled;
        for (const auto& roll : all<event::Roll>(
                 Encounter{}.member(on(tactic)).monster().play(1, holding_all(tactic)))) {
            const std::string& urge = roll.about;
            if (roll.rule == "urge" && roll.chance.value > 0)
                rolled.push_back(
                    fmt::format("{}: {}%", urge, std::lround(roll.chance.value * 100)));
            if (roll.rule == "weight")
                rolled.push_back(fmt::format("{}: {} to {}", urge, roll.low, roll.high));
        }
        INFO(tactic);
        CHECK(rolled == expected);
    }
}

TEST_CASE("urges are rolled afresh each turn, and not for a member who follows orders") {
    const Timeline fight = Encounter{}.member(on("show-no-mercy")).member().monster().play(3);
    CHECK(rolls_of(fight, "weight").size() == 3);
    for (const auto& roll : rolls_of(fight, "urge")) CHECK(roll.actor == ann);
}

TEST_CASE("an urge counts once the attacks needed, over the living members, reach its gate") {
    for (const std::string tactic : tactics) {
        Encounter encounter;
        std::string skills;
        for (const auto& [urge, entry] : column_of(tactic)) {
            encounter.define("skills", fmt::format("probe-{}", urge),
                             fmt::format("name = 'Probe {0}', urges = [{0}], "
                                         "effects = [{{ type = 'blow' }}]",
                                         urge));
            skills += fmt::format("'probe-{}', ", urge);
        }
        encounter.member(on(tactic, fmt::format("skills = [{}]", skills)))
            .member()
            .member()
            .member();
        // Each side of every gate, for four members.
        for (const int attacks : {2, 3, 4, 5, 6, 7, 8, 11, 12, 15, 16, 27, 28}) {
            const Timeline fight =
                Encounter{encounter}.monster(lasting(attacks)).play(1, holding_all(tactic));
            Texts expected;
            Texts open;
            for (const auto& [urge, entry] : column_of(tactic)) {
                const std::string name = fmt::format("Probe {}", urge);
                if (10 * attacks >= 4 * entry.gate) expected.push_back(name);
                if (candidate(fight, name).score) open.push_back(name);
            }
            INFO(tactic, " in ", attacks);
            CHECK(open == expected);
        }
    }
}

TEST_CASE("a fallen member does not count against a gate") {
    // Oomph's urge 5 wants 2 rounds: 4 attacks for two members, and 2 for one.
    const auto beside = [](std::string_view ally) {
        return Encounter{}
            .member(on("mix-it-up", "skills = ['oomph']"))
            .member(ally)
            .monster(lasting(3))
            .play(1, holding_all("mix-it-up"));
    };
    CHECK(candidate(beside(""), "Oomph").remark == "the fight seems too short");
    CHECK(last_cast(beside("hp = 0")) == "oomph");
}

TEST_CASE("Buff needs both urges 3 and 6, and Sap both 2 and 14") {
    const auto cast_with = [](const std::map<int, int>& urges) {
        return last_cast(turn_of("mix-it-up", "skills = ['buff', 'sap']", urges));
    };
    CHECK(cast_with({{3, 150}, {6, 150}}) == "buff");
    CHECK(cast_with({{2, 150}, {14, 150}}) == "sap");
    CHECK(cast_with({{3, 150}, {14, 150}}) == "attack");
    CHECK(cast_with({{2, 150}, {6, 150}}) == "attack");
}

TEST_CASE("an urge's weight multiplies the score, and so decides between two supports") {
    const std::string_view both = "skills = ['buff', 'sap']";
    const Timeline fight = turn_of("mix-it-up", both, {{2, 100}, {3, 100}, {6, 120}, {14, 180}});
    CHECK(score_of(fight, "Sap") / score_of(fight, "Buff") == Approx(180.0 / 120));
    CHECK(last_cast(fight) == "sap");
    CHECK(last_cast(turn_of("mix-it-up", both, {{2, 100}, {3, 100}, {6, 180}, {14, 120}})) ==
          "buff");
}

TEST_CASE("Mix It Up counts damage for 0.3, and Focus On Healing puts any support before it") {
    const std::string_view alma = "skills = ['alma-mater']";
    CHECK(last_cast(turn_of("mix-it-up", alma, {{3, 100}, {12, 50}})) == "alma-mater");
    CHECK(last_cast(turn_of("focus-on-healing", alma, {{3, 50}, {12, 50}})) == "alma-mater");
}

TEST_CASE("support is worth the best damage and a quarter for each further round, up to double") {
    const auto worth_in = [](int attacks) {
        const Timeline fight =
            turn_of("mix-it-up", "skills = ['snooze']", {{1, 100}}, lasting(attacks));
        return score_of(fight, "Snooze") / score_of(fight, "Attack");
    };
    CHECK(worth_in(3) == Approx(1.5));
    CHECK(worth_in(5) == Approx(2));
    CHECK(worth_in(50) == Approx(2));
}

TEST_CASE(
    "a weight over ×1 puts support before damage, and Fight Wisely takes it in a long fight") {
    CHECK(last_cast(turn_of("mix-it-up", "skills = ['oomph']", {{2, 100}, {5, 101}}, lasting(2))) ==
          "oomph");
    const std::string_view both = "skills = ['oomph', 'sap']";
    CHECK(last_cast(turn_of("fight-wisely", both, {{2, 50}, {5, 51}})) == "oomph");
    CHECK(last_cast(turn_of("fight-wisely", both, {{2, 50}, {14, 51}})) == "sap");
    CHECK(last_cast(turn_of("fight-wisely", both, {{2, 99}, {5, 99}}, lasting(3))) == "attack");
}

TEST_CASE("a companion casts no ailment on a monster that is immune") {
    const std::string_view snooze = "skills = ['snooze']";
    CHECK(last_cast(turn_of("mix-it-up", snooze, {{1, 150}})) == "snooze");
    CHECK(last_cast(turn_of("mix-it-up", snooze, {{1, 150}}, "hazards.sleep = 0")) == "attack");
}

TEST_CASE("a companion does not dispel what the party has put on a monster") {
    Script script = holding("mix-it-up", {{2, 150}});
    script.emplace_back("landing", 1);
    const Timeline fight = Encounter{}
                               .member("skills = ['sap'], plan = [{ do = 'skill', skill = 'sap' }]")
                               .member(on("mix-it-up", "skills = ['disruptive-wave']"))
                               .monster("stats.defence = 40")
                               .play(1, script);
    CHECK(last_cast(fight, bob) == "attack");
}

TEST_CASE("a chance to kill scores the HP left times its square, times urge 4's weight") {
    const auto score_against = [](std::string_view monster) {
        return score_of(turn_of("show-no-mercy", "skills = ['doom']", {{4, 80}}, monster), "Doom");
    };
    // In per cent of max HP: 100 × 0.5² × 0.8; half of that; 100 × 0.25² × 0.8.
    CHECK(score_against("stats.hp = 1000") == Approx(20));
    CHECK(score_against("stats.hp = 1000, hp = 500") == Approx(10));
    CHECK(score_against("hazards.death = 50") == Approx(5));
    // A sure kill counts for 90%.
    CHECK(score_against("hazards.death = 200") == Approx(72));
}

TEST_CASE("outside Show No Mercy each MP takes 0.005 off the chance to kill") {
    // 100 × (0.5 − 10 × 0.005)² × 0.8
    const Timeline fight = turn_of("fight-wisely", "skills = ['doom']", {{4, 80}});
    CHECK(score_of(fight, "Doom") == Approx(16.2));
    CHECK(last_cast(fight) == "doom");
}

TEST_CASE("without urge 4 a chance to kill counts for nothing") {
    CHECK(last_cast(turn_of("fight-wisely", "skills = ['doom']", {})) == "attack");
    // The blow is 4.7, and its chance adds 100 × 0.5² × 0.8.
    CHECK(score_of(turn_of("fight-wisely", "skills = ['stab']", {}), "Stab") == Approx(4.7));
    CHECK(score_of(turn_of("fight-wisely", "skills = ['stab']", {{4, 80}}), "Stab") ==
          Approx(24.7));
}

TEST_CASE("no tactic thinks of an action on the never-chosen list, whatever its urges") {
    for (const std::string tactic : tactics) {
        for (const std::string_view skills :
             {"'psyche-up', 'egg-on', 'care-prayer', 'channel-anger', 'caster-sugar', "
              "'extreme-makeover', 'm-pathy', 'drain-magic', 'kamikazee', 'magic-mirror', "
              "'bounce', 'half-inch', 'right-as-rain', 'wave-of-relief', 'mens-sana'",
              "'twocus-pocus', 'holy-impregnable', 'immense-defence', 'vanish', 'venom-mist', "
              "'weird-dance', 'eerie-light', 'pincushion', 'focus-pocus', 'counter-wait', "
              "'back-atcha', 'defending-champion', 'whipping-boy', 'selflessness', 'forbearance'",
              "'blockenspiel'"}) {
            const Timeline fight =
                Encounter{}
                    .member(on(tactic, fmt::format("gear = ['shield'], skills = [{}]", skills)))
                    .monster()
                    .play(1, holding_all(tactic));
            Texts considered;
            for (const Alternative& one : last_decision(fight).candidates)
                if (one.remark != "a companion never chooses it") considered.push_back(one.label);
            INFO(tactic);
            CHECK(considered == Texts{"Attack on Imp"});
        }
    }
}

TEST_CASE("a coup de grâce needs a glow and urge 18, which Show No Mercy never has") {
    CHECK(last_cast(turn_of("fight-wisely", glowing("warrior"), {{18, 100}})) == "critical-claim");
    CHECK(last_cast(turn_of("fight-wisely", glowing("warrior"), {})) == "attack");
    CHECK(last_cast(turn_of("fight-wisely", "level = 45", {{18, 100}})) == "attack");
    CHECK(last_cast(turn_of("show-no-mercy", glowing("warrior"), {})) == "attack");
    CHECK(last_cast(turn_of("mix-it-up", glowing("gladiator"), {})) == "tension-boost");
}

TEST_CASE("Roaring Tirade and Disco Tech go by the tactic, the fight's length and tension") {
    for (const auto& [vocation, coup] :
         {std::pair{"martial-artist", "Roaring Tirade"}, {"luminary", "Disco Tech"}}) {
        INFO(std::string{coup});
        const auto weighed = [&](std::string_view tactic, int attacks, int tension = 0) {
            const std::string member = glowing(vocation, fmt::format("tension = {}", tension));
            return candidate(turn_of(tactic, member, {{18, tactic == "mix-it-up" ? 150 : 100}},
                                     lasting(attacks)),
                             coup);
        };
        CHECK_FALSE(weighed("show-no-mercy", 50).score.has_value());
        CHECK(weighed("mix-it-up", 2).chosen);
        for (const std::string tactic : {"fight-wisely", "focus-on-healing", "dont-use-mp"}) {
            INFO(tactic);
            CHECK_FALSE(weighed(tactic, 2).score.has_value());
            CHECK(weighed(tactic, 3).score.has_value());
        }
        CHECK(weighed("mix-it-up", 50, 2).chosen);
        CHECK(weighed("mix-it-up", 50, 3).remark == "its tension is too high");
    }
}

} // namespace
} // namespace rollscope::test::companions
