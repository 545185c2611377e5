// Levels and ranks: what each gives, which go together, and what is assumed about them.
#include "engine/games/sword_x_staff/content/levels.hpp"
#include "engine/games/sword_x_staff/content/ranks.hpp"
#include "engine/games/sword_x_staff/game.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/scenario/trust.hpp"
#include "engine/scenario/tunable.hpp"
#include "tests/engine/games/sword_x_staff/champion.hpp"

namespace rollscope::test {
namespace {

const Value& shipped_entries() {
    static const Content content = must(shipped_content(sxs::game()));
    return *content;
}

sxs::RankBases bases_of(std::string_view rank, int level) {
    return entry_of<sxs::RankEntry>(shipped_entries(), rank).bases_at(level);
}

// The left fighter has only what `standing` gives.
Duel duel_at(std::string_view standing, Duel duel = champion("")) {
    return duel.without(left, "rank").without(left, "skill_level").fighter(left, standing);
}

Duel preset_with(std::string_view preset, std::string_view changes) {
    return Duel{Shipped::used}.preset(left, preset).fighter(left, changes);
}

// "103 champion-1 100": the level, the rank and the skill level.
std::string standing_in(const Scenario& scenario) {
    const Value& fighter = scenario.resolved["fighters"].items()[0];
    return fmt::format("{} {} {}", fighter["level"].integer(), fighter["rank"].text(),
                       fighter["skill_level"].integer());
}

std::string standing_in(const Duel& duel) { return standing_in(duel.scenario()); }

bool assumes(const Duel& duel, std::string_view rule) {
    return std::ranges::contains(trust_in(duel.scenario()).assumptions, rule, &Assumption::key);
}

TEST_CASE("a level gives the rank whose cap it has not passed, and the skill level") {
    CHECK(standing_in(duel_at("level = 1")) == "1 unranked 1");
    CHECK(standing_in(duel_at("level = 64")) == "64 elite-3 64");
    CHECK(standing_in(duel_at("level = 100")) == "100 expert-3 100");
    CHECK(standing_in(duel_at("level = 102")) == "102 champion-1 102");
    CHECK(standing_in(duel_at("level = 180, skill_level = 171")) == "180 paragon-2 171");
    CHECK(standing_in(duel_at("level = 250")) == "250 ethereal-3 250");
}

TEST_CASE("a rank alone gives its level cap, and level 250 if the cap is past that") {
    CHECK(standing_in(duel_at("rank = 'Master II'")) == "150 master-2 150");
    CHECK(standing_in(duel_at("rank = 'champion-1-102'")) == "102 champion-1-102 102");
    CHECK(standing_in(duel_at("rank = 'Demigod3_3'")) == "250 demigod3-3 250");
    CHECK(bases_of("demigod3-3", 250).mastery == 92'897'626);
    CHECK(bases_of("godtouched2-1", 250).effect == 3'874'175);
}

TEST_CASE("the bases are those of the level") {
    const sxs::RankBases bases = bases_of("elite-3", 64);
    CHECK(bases.mastery == 3651);
    CHECK(bases.affinity == 3455);
    CHECK(bases.rating == 2966);
    CHECK(bases.effect == 2637);

    // A rating of half the base is 50%, on top of the 5% that everyone has.
    Duel duel = duel_at("level = 64").stats(left, "crit_rate_flat = 1483");
    CHECK(chances_of(duel.attack(left, "jab").play(1), "critical").at(0) == near(0.55));
}

TEST_CASE(
    "each of the 40 ranks begins at the cap of the last, and has the table's bases at its own") {
    int cap = 1;
    for (const Member& member : shipped_entries()["ranks"].members().first(40)) {
        CAPTURE(member.key);
        const auto rank = entry_of<sxs::RankEntry>(shipped_entries(), member.key);
        CHECK(rank.from_level == cap);
        cap = cap / 10 * 10 + 10;
        REQUIRE(rank.level_cap == cap);
        if (cap > sxs::highest_level) continue;
        const sxs::LevelRow& row = sxs::level_row(cap);
        CHECK(std::tie(rank.mastery, rank.affinity, rank.rating, rank.effect) ==
              std::tie(row.mastery, row.affinity, row.rating, row.effect));
    }
    CHECK(cap == 400);
}

TEST_CASE("the second PvP divisor rises through Champion, and elsewhere is the cap's") {
    CHECK(bases_of("champion-1", 101).second_pvp == 1.22);
    CHECK(bases_of("champion-1", 103).second_pvp == 1.22);
    CHECK(bases_of("champion-1", 110).second_pvp == 1.2245);
    CHECK(bases_of("champion-2", 115).second_pvp == near((1.2245 + 1.2695) / 2));
    CHECK(bases_of("elite-3", 64).second_pvp == 1.1);
    CHECK(damage_to(duel_at("level = 115").attack(right, "jab").play(1), left).at(0) ==
          static_cast<Hp>(1e6 / 1.14 / 1.247));
}

TEST_CASE("the governor's balance follows the level through Paragon and Saint") {
    CHECK(bases_of("master-3", 155).balance == 1);
    CHECK(bases_of("paragon-1", 165).balance == 0.4798);
    CHECK(bases_of("paragon-2", 180).balance == 0.5095);
    CHECK(bases_of("saint-1", 190).balance == 0.83);
    CHECK(bases_of("saint-1", 195).balance == 0.88);
    CHECK(bases_of("saint-2", 206).balance == 0.99);
    CHECK(bases_of("ethereal-1", 225).balance == 1);
    CHECK(bases_of("paragon-3", 185).speed_scale == 10);
    CHECK(bases_of("ethereal-1", 225).speed_scale == 150);
}

TEST_CASE(
    "a character at a level cap may have been promoted, and then has the next level's bases") {
    CHECK(standing_in(duel_at("level = 100, rank = 'champion-1'")) == "100 champion-1 100");
    CHECK(bases_of("champion-1", 100).mastery == 52'871);
    CHECK(bases_of("expert-3", 100).mastery == 10'987);
}

TEST_CASE("a rank that the level cannot have is refused with the levels that it has") {
    const std::string why = refusal(duel_at("level = 64, rank = 'champion-3'").checked());
    CHECK(why.contains("Champion III, which has levels 120 to 130; write rank = \"elite-3\""));
    CHECK(refusal(duel_at("level = 131, rank = 'champion-3'").checked()).contains("master-1"));
    CHECK(refusal(duel_at("level = 105, rank = 'champion-1-103'").checked())
              .contains("has only level 103"));
    CHECK(refusal(duel_at("level = 200, rank = 'demigod1-1'").checked())
              .contains("takes only level = 250"));
    CHECK(standing_in(duel_at("level = 64, rank = 'champion-3', unrestricted = true")) ==
          "64 champion-3 64");
}

TEST_CASE("a level out of range is refused with the range, and nothing else is held against it") {
    for (const char* standing : {"level = 0", "level = 251", "level = 9, skill_level = 251",
                                 "level = 9, charm_levels = { insight = 0 }"}) {
        const auto checked = duel_at(standing).checked();
        CHECK(refusal(checked).contains("outside the range 1 to 250"));
        CHECK(checked.error().size() == 1);
    }
}

TEST_CASE("a fighter with no level and no rank that gives one is told what to write") {
    for (const char* standing : {"", "skill_level = 127", "rank = 'plain'"}) {
        const std::string why = refusal(duel_at(standing).checked());
        CHECK(why.contains("Left has no level"));
        CHECK(why.contains("as in level = 127"));
    }
}

TEST_CASE("a rank with no level cap suits any level, and keeps its own bases") {
    Duel duel = duel_at("rank = 'plain', level = 64").stats(left, "crit_rate_flat = 500");
    CHECK(standing_in(duel) == "64 plain 64");
    CHECK(chances_of(duel.attack(left, "jab").play(1), "critical").at(0) == near(0.55));
}

TEST_CASE("a change to a shipped rank's base holds in proportion at all of its levels") {
    Duel duel = duel_at("level = 64").stats(left, "crit_rate_flat = 1483");
    duel.define("ranks", "elite-3", "rating = 6510"); // twice the table's 3,255
    CHECK(chances_of(duel.attack(left, "jab").play(1), "critical").at(0) == near(0.30));
}

TEST_CASE("a fighter's level replaces its preset's rank and skill level, and its rank the level") {
    CHECK(standing_in(preset_with("archmage", "")) == "130 champion-3 127");
    CHECK(standing_in(preset_with("player-08", "")) == "101 champion-1 100");
    CHECK(standing_in(preset_with("archmage", "level = 64")) == "64 elite-3 64");
    CHECK(standing_in(preset_with("player-08", "level = 180")) == "180 paragon-2 180");
    CHECK(standing_in(preset_with("player-08", "rank = 'master-1'")) == "140 master-1 100");
    CHECK(standing_in(shipped("sxs-duel", {"fighters.0.level=180"})) == "180 paragon-2 180");
    CHECK(standing_in(shipped("sxs-duel", {"content.presets.berserker.level=64"})) ==
          "64 elite-3 64");
}

TEST_CASE("an edit of the level or the rank takes the other along only when it must") {
    const Scenario both = duel_at("level = 103, rank = 'champion-1'").scenario();
    const auto after = [&](const char* key, const Value& value) {
        return standing_in(must(with_value(both, fmt::format("fighters.0.{}", key), value)));
    };
    CHECK(after("level", 100) == "100 champion-1 100");
    CHECK(after("level", 64) == "64 elite-3 64");
    CHECK(after("rank", "master-1") == "140 master-1 140");
    CHECK(refusal(with_value(both, "fighters.0.level", 300)).contains("1 to 250"));
    CHECK(must(tunable_at(shipped("sxs-duel"), "fighters.0.level")).value == 130);
}

TEST_CASE("skills above the character's level get a warning") {
    const Warnings warnings = preset_with("archmage", "rank = 'expert-3'").scenario().warnings;
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].text.contains("is level 100 and has skills of level 127"));
    CHECK(preset_with("archmage", "level = 100").scenario().warnings.empty());
}

TEST_CASE("a fighter's role names its level when that is below the cap") {
    CHECK(preset_with("player-01", "").play(1).fighter(left).role ==
          "Paladin, Champion I (level 103)");
    CHECK(preset_with("archmage", "").play(1).fighter(left).role == "Archmage, Champion III");
}

TEST_CASE("each Technique and Charm can have a level of its own, which its card shows") {
    Duel duel = duel_at("level = 180, skill_rank = 1");
    duel.technique(left, "a", "tier = 5, hits = [{ at = [0], flat = 1 }]")
        .technique(left, "b", "tier = 5, hits = [{ at = [0], flat = 1 }]")
        .charm(left, "life", "modifiers = [{ stat = 'hp', flat = 1 }]")
        .fighter(left, "technique_levels = { b = 64 }, charm_levels = { life = 70 }");
    const Timeline fight = duel.play(1);
    // A Paragon's speed scale gives it both turns of the round.
    CHECK(damage_to(fight, right) == Amounts{417'501, 24'922, 417'501, 24'922});
    CHECK(fight.fighter(left).hp == 100'000'000 + 32'081);
    const auto& cards = fight.header().cards;
    CHECK(std::ranges::find(cards, "b", &Card::key)->subtitle.ends_with("Rare rank 1, level 64"));
}

TEST_CASE("a report lists what is assumed about a level or a rank, and only where it is") {
    CHECK(assumes(duel_at("level = 115"), "level-divisors"));
    for (const char* known : {"level = 101", "level = 103", "level = 120", "level = 250"})
        CHECK_FALSE(assumes(duel_at(known), "level-divisors"));
    CHECK(assumes(duel_at("level = 100, rank = 'champion-1'"), "new-rank"));
    CHECK_FALSE(assumes(duel_at("level = 100"), "new-rank"));
    CHECK(assumes(duel_at("rank = 'demigod1-1'"), "last-ranks"));
    CHECK_FALSE(assumes(duel_at("level = 250"), "last-ranks"));

    const Duel edge_strike = casting("warrior", "edge-strike");
    CHECK_FALSE(assumes(duel_at("level = 64", edge_strike), "rank-curve"));
    CHECK(assumes(duel_at("level = 101, skill_level = 100", edge_strike), "rank-curve"));
    const Duel insight = wearing("mage", "insight");
    CHECK(assumes(duel_at("level = 64", insight), "rank-curve"));
    for (const auto& [level, expected] :
         {std::pair{64, "early-curve"}, {75, "level-curve"}, {110, ""}, {180, "late-curve"}})
        for (const std::string_view rule : {"early-curve", "level-curve", "late-curve"})
            CHECK(assumes(duel_at(fmt::format("level = {}", level), insight), rule) ==
                  (rule == expected));
}

TEST_CASE("a card says when its figure is assumed at its level") {
    const auto note = [](const char* standing) {
        const Timeline fight = duel_at(standing, wearing("mage", "insight")).play(1);
        return std::ranges::find(fight.header().cards, "insight", &Card::key)->note;
    };
    CHECK(note("level = 180").contains("Assumed: Past skill level 140"));
    CHECK_FALSE(note("level = 110").contains("Assumed"));
}

TEST_CASE("a class of tier 5 equips from its whole line, and is told what that is") {
    const auto equips = [](const char* own, const char* needed) {
        Duel duel = champion(fmt::format("class = '{}'", own));
        return duel.attack(left, "jab", fmt::format("classes = ['{}']", needed)).checked();
    };
    CHECK(shipped_entries()["classes"].members().size() == 18);
    for (const char* needed : {"mage", "sage", "arcanist", "dominator", "prophet"})
        CHECK(equips("prophet", needed).has_value());
    CHECK(refusal(equips("guardian", "templar"))
              .contains("Guardian, which equips from Guardian, Paladin, Knight and Warrior"));
    CHECK(refusal(equips("magister", "dominator")).contains("belongs to the class Dominator"));
    CHECK(refusal(equips("ravager", "knight")).contains("Ravager, Conqueror, Berserker, Duelist"));
}

TEST_CASE("an Accuracy rating written as the rate is sent to its own key") {
    CHECK(refusal(Duel{}.stats(left, "accuracy = 37700").checked()).contains("in accuracy_flat"));
}

} // namespace
} // namespace rollscope::test
