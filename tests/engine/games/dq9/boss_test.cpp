// The eight bosses, against the answers of DaisukeDaisuke's emulators.
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace rollscope::test {
namespace {

using namespace shorthand;

struct KnownMove {
    const char* key;
    double share;       // in per cent of the boss's actions
    Amounts range = {}; // of a whole action's damage or healing, zeros left out
};

struct KnownFight {
    const char* file;
    double wins; // in per cent
    double rounds;
    std::vector<KnownMove> moves;
    const char* heros_blow;
    Amounts heros_range;
};

std::vector<KnownFight> known_fights() {
    return {{"boss-wight-knight",
             3.2,
             24.1,
             {{"thrust", 33.3, {10, 14}},
              {"multithrust", 32.8, {4, 24}},
              {"attack", 17.3, {9, 12}},
              {"heal", 16.6, {30, 39}}},
             "attack",
             {15, 64}},
            {"boss-morag",
             5.1,
             24.2,
             {{"hp-hoover", 31.4, {9, 12}},
              {"attack", 16.8, {9, 12}},
              {"crack", 16.8, {12, 21}},
              {"gaze", 16.7, {8, 15}},
              {"puff-puff", 16.5},
              {"victimiser", 1.8, {13, 18}}},
             "attack",
             {15, 67}},
            {"boss-contagion",
             0.01,
             9.5,
             {{"attack", 52.7, {9, 37}},
              {"venom-attack", 20.2, {9, 31}},
              {"deceleratle", 11.5},
              {"kasap", 9.4},
              {"sweet-breath", 6.3}},
             "attack",
             {21, 86}},
            {"boss-corvus",
             0.03,
             14.7,
             {{"attack", 14.0, {45, 72}},
              {"dive", 13.0, {67, 106}},
              {"kafrizz", 10.5, {67, 99}},
              {"flurry", 10.4, {13, 60}},
              {"laugh", 7.7},
              {"blizzard", 7.0, {42, 62}},
              {"lullab-eye", 5.8},
              {"dark-breath", 5.1, {40, 54}},
              {"disruptive-wave", 4.9},
              {"burning-breath", 4.7},
              {"lightning-storm", 4.0, {48, 70}},
              {"magic-burst", 2.8, {162, 179}},
              {"meditation", 2.8, {500, 500}},
              {"monster-critical", 2.6, {210, 235}},
              {"mp-refill", 2.5},
              {"psyche-up", 2.4}},
             "lance-multithrust",
             {50, 314}}};
}

TEST_CASE(
    "100,000 fights give the emulators' wins and moves within a point, and rounds within 3%") {
    for (const KnownFight& known : known_fights()) {
        INFO(std::string{known.file});
        const Scenario scenario = must(fault(known.file));
        std::vector<Result> results(100'000);
        Tally tally;
        scenario.matchup->play(1, results, &tally);
        double wins = 0;
        double rounds = 0;
        for (const Result& result : results) {
            wins += result.outcome == Outcome::left ? 100 : 0;
            rounds += result.rounds;
        }
        CHECK(std::abs(wins / 100'000 - known.wins) < 1);
        CHECK(std::abs(rounds / 100'000 / known.rounds - 1) < 0.03);

        std::map<std::string, double> uses;
        double actions = 0;
        const auto accounts = scenario.matchup->accounts();
        for (std::size_t i = 0; i < accounts.size(); ++i)
            if (accounts[i].fighter == imp)
                actions += uses[accounts[i].key] = static_cast<double>(tally.credits[i].uses);
        for (const KnownMove& move : known.moves)
            CHECK_MESSAGE(std::abs(100 * uses[move.key] / actions - move.share) < 1,
                          std::string{move.key});
    }
}

using Ranges = std::map<std::pair<FighterId, std::string>, Amounts>;

// A heal counts as it was drawn, before the excess is lost.
void widen(Ranges& ranges, const Timeline& fight) {
    std::pair<FighterId, std::string> action;
    Hp damage = 0;
    Hp healing = 0;
    for (const Event& event : fight.events()) {
        if (const auto* begun = event.as<event::Action>()) action = {begun->actor, begun->key};
        if (const auto* hurt = event.as<event::Damage>(); hurt && hurt->key == action.second)
            damage += hurt->amount;
        if (const auto* heal = event.as<event::Heal>(); heal && heal->key == action.second)
            for (const Step& step : heal->steps)
                if (step.op != Op::at_most) healing = static_cast<Hp>(step.value);
        if (!event.is<event::Turn>() && !event.is<event::End>()) continue;
        if (const Hp amount = damage > 0 ? damage : healing; amount > 0) {
            Amounts& range = ranges.try_emplace(action, Amounts{amount, amount}).first->second;
            range = {std::min(range[0], amount), std::max(range[1], amount)};
        }
        damage = healing = 0;
    }
}

TEST_CASE("each move has the emulators' exact range, with a monster's tension as decompiled") {
    // Recording is slow, so after these it stops as soon as every end has shown.
    constexpr Seed least_fights = 5'000;
    for (const KnownFight& known : known_fights()) {
        INFO(std::string{known.file});
        const bool tense = known.moves.back().key == std::string_view{"psyche-up"};
        const Scenario scenario = must(
            fault(known.file, 1, {tense ? "rules.reading=decompiled" : "rules.reading=guide"}));
        Ranges ranges;
        Amounts& hero =
            ranges.try_emplace({ann, known.heros_blow}, Amounts{9'999, 0}).first->second;
        // Multithrust's published top is the highest of a sample. Four criticals can reach
        // 4 × 46 × 2 × 1.25.
        const auto hero_fits = [&] {
            return tense ? hero[0] == known.heros_range[0] && hero[1] <= 460
                         : hero == known.heros_range;
        };
        const auto fits = [&](const KnownMove& move) {
            const auto found = ranges.find({imp, move.key});
            return (found == ranges.end() ? Amounts{} : found->second) == move.range;
        };
        for (Seed seed = 1; seed <= 100'000; ++seed) {
            widen(ranges, play(scenario, seed));
            if (seed >= least_fights && hero_fits() && std::ranges::all_of(known.moves, fits))
                break;
        }
        CHECK_MESSAGE(hero_fits(), hero);
        for (const KnownMove& move : known.moves)
            CHECK_MESSAGE((ranges[{imp, move.key}]) == move.range, std::string{move.key});
    }
}

Timeline against(const char* boss, int rounds, const std::vector<double>& moves, Script script = {},
                 std::string_view member = "stats.defence = 100") {
    for (const double move : moves) script.emplace_back("move", move);
    return Encounter{}
        .member(fmt::format("{}, stats.agility = 999, stats.hp = 999", member))
        .monster(fmt::format("monster = '{}'", boss))
        .play(rounds, std::move(script));
}

TEST_CASE("the Wight Knight goes through his three pairs, and heals even at full HP") {
    CHECK(casts_of(against("wight-knight", 4, {1, 1, 1, 0}, {}, wary), imp) ==
          Texts{"attack", "heal", "multithrust", "thrust"});
}

TEST_CASE("Morag's Victimiser is only for the paralysed, and her gaze paralyses one time in four") {
    const Timeline fight = against("morag", 3, {0, 4, 0}, {{"landing", 1}});
    CHECK(casts_of(fight, imp) == Texts{"hp-hoover", "gaze", "victimiser"});
    CHECK(permilles_of(fight, "landing") == Amounts{250});
    CHECK(decisions_of(fight, imp).at(0).candidates.at(0).remark ==
          "unusable: it is only for a target under Paralysis");
}

TEST_CASE("Ragin' Contagion's venom hurts under both readings, from the first round") {
    for (const char* reading : {"guide", "decompiled"}) {
        Encounter encounter;
        encounter.rules(fmt::format("reading = '{}'", reading)).member("stats.hp = 160");
        const Timeline fight = encounter.monster("monster = 'ragin-contagion'")
                                   .play(1, {{"move", 1}, {"move", 1}, {"landing", 1}});
        CHECK(casts_of(fight, imp) == Texts{"venom-attack", "attack"});
        CHECK(damage_to(fight, ann) == Amounts{34, 34, 10});
    }
}

TEST_CASE("a boss that falls is beaten before that round's poison can fell the hero") {
    const Timeline fight = with_hex("envenomation")
                               .moves("'hex'")
                               .member("stats.agility = 0, hp = 1")
                               .monster("hp = 1")
                               .play();
    CHECK(fight.end()->outcome == Outcome::left);
}

TEST_CASE("Corvus's Burning Breath paralyses 13% of the time") {
    const Timeline fight = against("corvus", 1, {2, 0, 0});
    CHECK(casts_of(fight, imp) == Texts{"laugh", "burning-breath"});
    CHECK(permilles_of(fight, "landing") == Amounts{130});
}

TEST_CASE("Master of Nu'un acts twice in odd rounds and once in even ones") {
    const Timeline fight = against("master-of-nuun", 3, {1, 1, 1, 0, 0});
    CHECK(casts_of(fight, imp) ==
          Texts{"drain-magic", "lightning", "woosh-haywire", "buff", "attack"});
    CHECK(rounds_of(fight, "move") == Amounts{1, 1, 2, 3, 3});
    CHECK(damage_to(fight, ann) == Amounts{22, 22, 15});
    CHECK(mp_of(fight, ann) == 94);
}

TEST_CASE("Grand Lizzier's War Cry costs a turn and all tension 11% of the time, but not at 100") {
    CHECK(damage_to(against("grand-lizzier", 3, {1, 2, 5}), ann) == Amounts{28, 75, 93});
    const Timeline cried =
        against("grand-lizzier", 1, {3}, {{"landing", 1}}, "tension = 3, plan = ['defend']");
    CHECK(permilles_of(cried, "landing") == Amounts{110});
    CHECK(states_of(cried, ann) == Texts{"lost-turn"});
    CHECK(permilles_of(against("grand-lizzier", 1, {3}, {}, "tension = 4, plan = ['defend']"),
                       "landing") == Amounts{0});
}

TEST_CASE("Dreadmaster switches to pairs that build tension, and back") {
    const Timeline fight = against("dreadmaster", 2, {3, 1, 0, 1, 2, 4});
    CHECK(casts_of(fight, imp) == Texts{"psyche-up", "double-trouble", "zammle", "crackle"});
    CHECK(damage_to(fight, ann) == Amounts{53, 53, 40, 33}); // ⌊55 × 0.75⌋ × 1.3
}

TEST_CASE("Goresby-Purrvis has MP for three Hatchet Men") {
    CHECK(casts_of(against("goresby-purrvis-272b", 2, {2, 2, 2, 2}), imp) ==
          Texts{"hatchet-man", "hatchet-man", "hatchet-man", "upward-slice"});
}

TEST_CASE("against twice his attack in defence, Goresby-Purrvis slices and then multislashes") {
    const auto fight = [](int defence, const std::vector<double>& moves, Script script = {}) {
        return against("goresby-purrvis-272b", 1, moves, std::move(script),
                       fmt::format("{}, stats.defence = {}", wary, defence));
    };
    CHECK(casts_of(fight(467, {0, 0}), imp) == Texts{"attack", "attack"});
    CHECK(casts_of(fight(468, {0, 0}), imp) == Texts{"upward-slice", "multislash"});
    CHECK(casts_of(fight(468, {1, 1}), imp) == Texts{"upward-slice", "multislash"});
    // The slice costs a turn only if it does damage.
    CHECK(states_of(fight(468, {1, 1}), ann).empty());
    CHECK(states_of(fight(468, {1, 1}, {{"coin", 1}}), ann) == Texts{"lost-turn"});
}

TEST_CASE("a fight with a boss is scripted unless the rules say otherwise") {
    const auto rolls_hp = [](std::string_view boss, std::string_view rules = "") {
        const Value written =
            table(fmt::format("format = 2, game = 'dq9', rules = {{ round_cap = 1{} }}, fighters = "
                              "[{{ side = 'left', "
                              "preset = 'warrior' }}, {{ side = 'right', preset = '{}' }}]",
                              rules, boss));
        return !rolls_of(play(must(resolve(written)), 1), "monster-hp").empty();
    };
    for (const char* boss : {"hexagoon", "wight-knight", "morag", "ragin-contagion",
                             "master-of-nuun", "lleviathan", "grand-lizzier", "dreadmaster",
                             "goresby-purrvis-272b", "corvus-first", "corvus", "nemean"})
        CHECK_FALSE(rolls_hp(boss));
    CHECK(rolls_hp("king-slime"));
    CHECK(rolls_hp("morag", ", scripted = false"));
}

TEST_CASE("the shipped boss plan is a close fight") {
    std::vector<Result> results(10'000);
    shipped("dq9-boss").matchup->play(1, results, nullptr);
    const auto wins = std::ranges::count(results, Outcome::left, &Result::outcome);
    CHECK(wins > 4'000);
    CHECK(wins < 6'000);
}

} // namespace
} // namespace rollscope::test
