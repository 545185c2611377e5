// The check against the game, on ranges that are worked out on paper.
#include "engine/analysis/seen/seen.hpp"
#include "engine/report/seen_report.hpp"
#include "tests/engine/analysis/paper.hpp"

namespace rollscope::test {
namespace {

using Ends = std::pair<Hp, Hp>;

SeenCheck check_seen(const Scenario& scenario, const std::string& skill, const std::string& number,
                     std::size_t target = 1) {
    return must(analyse(SeenRequest{scenario, 0, skill, target, must(read_seen_number(number))}));
}

Ends plain_ends(const SeenCheck& check, HitKind kind, int hits = 0) {
    for (const SeenCheck::Range& range : check.ranges)
        if (range.plain && range.kind == kind && range.hits == hits) return {range.low, range.high};
    return {-1, -1};
}

// The fight that it names has that amount at that event.
void check_watchable(const Scenario& scenario, const SeenCheck& check, Hp amount) {
    const SeenCheck::Nearest& nearest = check.nearest.value();
    const Timeline fight = must(play(scenario, nearest.seed, nearest.forces));
    const auto* damage = fight[nearest.event.value()].as<event::Damage>();
    REQUIRE(damage != nullptr);
    CHECK(damage->amount + damage->absorbed == amount);
}

// The known answers are before the stage and the governor. The chance to block is no part of them.
Scenario bare_mage_duel(std::vector<std::string> settings = {}) {
    settings.insert(settings.end(), {"rules.stage=false", "rules.governor=false",
                                     "fighters.1.stats.block_rate=50%"});
    return shipped("sxs-plain", settings);
}

TEST_CASE("a number with a unit stands for all that round or are cut to it") {
    CHECK(must(read_seen_number("1 250")) == SeenNumber{1'250, 1'250, 1'250});
    CHECK(must(read_seen_number("-42")) == SeenNumber{42, 42, 42});
    CHECK(must(read_seen_number("1.2M")) == SeenNumber{1'200'000, 1'150'000, 1'299'999});
    CHECK(must(read_seen_number("429 k")) == SeenNumber{429'000, 428'500, 429'999});
    CHECK(must(read_seen_number("1,20M")) == SeenNumber{1'200'000, 1'195'000, 1'209'999});
    for (const char* bad : {"", "lots", "12.5", "K", "11B"})
        CHECK(refusal(read_seen_number(bad)).contains("not a whole number"));
}

TEST_CASE("a skill to check is named as elsewhere, and a wrong name lists the fighter's") {
    const Scenario boss = shipped("dq9-boss");
    CHECK(must(skill_to_check(boss, 0, "premiers secours")).key == "heal");
    CHECK(must(skill_to_check(boss, 0, "Medicinal herb")).key == "item:medicinal-herb");
    CHECK(refusal(skill_to_check(boss, 0, "kazap")).contains("attack, heal, crack"));
}

// Attack 30 on defence 22 is 9.5 ± 0.59 ± 1, so 7 to 11. A critical is 30 × 0.95 to 1.05.
TEST_CASE("a plain attack of Dragon Quest IX is checked to both its ends") {
    const Scenario boss =
        shipped("dq9-boss", {"fighters.0.stats.attack=30", "fighters.1.stats.defence=22"});
    const SeenCheck top = check_seen(boss, "attack", "11");
    CHECK(plain_ends(top, HitKind::ordinary) == Ends{7, 11});
    CHECK(plain_ends(top, HitKind::critical) == Ends{28, 31});
    CHECK(top.verdict == SeenVerdict::fits);
    check_watchable(boss, top, 11);
    CHECK(check_seen(boss, "attack", "7").verdict == SeenVerdict::fits);
    CHECK(check_seen(boss, "attack", "12").verdict != SeenVerdict::fits);
    const SeenCheck under = check_seen(boss, "attack", "6");
    CHECK(under.verdict == SeenVerdict::outside);
    CHECK(seen_verdict(under).contains("1 (14%) below"));

    // The two draws add up to a density of 1/2 within 0.406, which then falls to 0 over 1.1875. So
    // 9 has (1 − 0.094² / 1.1875) / 2 of the 98% that are not critical.
    CHECK(check_seen(boss, "attack", "9").chance == doctest::Approx(0.4864).epsilon(0.003));
}

// Heal is 35 ± 5, and half as much again to twice as much when it is critical.
TEST_CASE("a heal is checked as it is before full HP stop it") {
    const SeenCheck check = check_seen(shipped("dq9-boss"), "heal", "12", 0);
    CHECK(plain_ends(check, HitKind::ordinary) == Ends{30, 40});
    CHECK(plain_ends(check, HitKind::critical) == Ends{45, 80});
    CHECK(seen_text(check).contains("may have lacked only that much"));
}

// Crack is 30 ± 5 under 50 magical might, and the knight takes half of ice.
TEST_CASE("a skill that the orders never use is checked, and one that does no harm is not") {
    const Scenario boss = shipped("dq9-boss");
    const SeenCheck crack = check_seen(boss, "crack", "15");
    CHECK(plain_ends(crack, HitKind::ordinary) == Ends{12, 17});
    CHECK(crack.verdict == SeenVerdict::fits);
    CHECK(crack.steered_fights > 0);
    CHECK_FALSE(crack.nearest.value().event.has_value());
    const SeenCheck defend = check_seen(boss, "defend", "30");
    CHECK(defend.verdict == SeenVerdict::no_hit);
    CHECK(seen_verdict(defend).contains("never harmed or healed Wight knight"));
}

// Pressure rolls 8 to 12, or 10 to 14, × 4.6 + 8, with the sword's 30 Strength: so 44, 49, 54, 58,
// 63, 67 and 72.
TEST_CASE("a number of Dofus that falls between two rolls is told apart") {
    const Scenario duel = shipped("dofus-duel");
    const SeenCheck gap = check_seen(duel, "pression", "45");
    CHECK(plain_ends(gap, HitKind::ordinary) == Ends{44, 63});
    CHECK(plain_ends(gap, HitKind::critical) == Ends{54, 72});
    CHECK(gap.verdict == SeenVerdict::between);
    CHECK(gap.every_roll);
    CHECK(gap.nearest.value().amount == 44);
    const SeenCheck least = check_seen(duel, "pressure", "44");
    CHECK(least.verdict == SeenVerdict::fits);
    CHECK(least.chance == doctest::Approx(0.2 * least.ranges.at(0).chance));
    CHECK(check_seen(duel, "pressure", "72").verdict == SeenVerdict::fits);
    CHECK(check_seen(duel, "pressure", "43").verdict == SeenVerdict::outside);
    CHECK(check_seen(duel, "pressure", "73").verdict == SeenVerdict::outside);
}

// 33 to 68, + 10 Strength, − half of 20 Toughness. A critical is × 2.45 before that comes off, and
// a round's first blow × 1.1, so that a roll of 62 gives 69.
TEST_CASE("a blow of BloodWars names the condition that it needs") {
    const Scenario ambush = must(
        Ambush{.ann = "weapons = [{ item = 'wakizashi', quality = 'good' }], stats.strength = 10, "
                      "stats.critical_chance = 10",
               .bob = "stats.toughness = 20"}
            .checked());
    const auto seen = [&](const char* number) {
        return check_seen(ambush, "wakizashi+good", number);
    };
    const SeenCheck first = seen("69");
    CHECK(plain_ends(first, HitKind::ordinary) == Ends{33, 68});
    CHECK(plain_ends(first, HitKind::critical) == Ends{95, 181});
    CHECK(first.verdict == SeenVerdict::fits_sometimes);
    CHECK(seen_verdict(first).contains("First blow of the round × 1.1"));
    check_watchable(ambush, first, 69);
    CHECK(seen("33").verdict == SeenVerdict::fits);
    CHECK(seen("68").verdict == SeenVerdict::fits);
    CHECK(seen("32").verdict == SeenVerdict::outside);
}

// The known answers are 475,566.54, 774,222.33 and 264,299.71.
TEST_CASE("a hit of Sword x Staff has one number for each way to land") {
    const Scenario duel = bare_mage_duel();
    const SeenCheck exact = check_seen(duel, "plain-fire-blast", "774,222");
    CHECK(plain_ends(exact, HitKind::ordinary) == Ends{475'566, 475'566});
    CHECK(plain_ends(exact, HitKind::blocked) == Ends{264'299, 264'299});
    CHECK(exact.nearest.value().range.kind == HitKind::critical);
    check_watchable(duel, exact, 774'222);
    for (const char* shown : {"475K", "476K", "0.4M"})
        CHECK(check_seen(duel, "plain-fire-blast", shown).verdict == SeenVerdict::fits);
    for (const char* shown : {"474K", "477K", "475567"})
        CHECK(check_seen(duel, "plain-fire-blast", shown).verdict == SeenVerdict::outside);
}

// Each of five hits is 176,139, 286,755 or 97,891.
TEST_CASE("the total of an action is told from one of its hits") {
    const Scenario duel = bare_mage_duel();
    const SeenCheck total =
        check_seen(duel, "plain-howling-hurricane", std::to_string(3 * 176'139 + 286'755 + 97'891));
    CHECK(plain_ends(total, HitKind::critical, 5) == Ends{5 * 286'755, 5 * 286'755});
    CHECK(total.verdict == SeenVerdict::fits);
    CHECK(total.nearest.value().parts.size() == 5);
    check_watchable(duel, total, total.nearest->parts.back());
}

TEST_CASE("a mistyped stat is found from the number that the right one gives") {
    // Attack 91 on defence 50 gives about (91 − 25) / 2.
    const SeenCheck swapped =
        check_seen(shipped("dq9-boss", {"fighters.0.stats.attack=19"}), "attack", "33");
    CHECK(swapped.verdict == SeenVerdict::outside);
    CHECK(swapped.stat_fits.at(0).path == "fighters.0.stats.attack");
    CHECK(swapped.stat_fits.at(0).slip == 91);

    // A wide band of Strength has 43 in its range, so that 303 does is no sign of a slip.
    const SeenCheck near_miss = check_seen(shipped("dofus-duel"), "pressure", "43");
    CHECK(near_miss.stat_fits.at(0).to == 319); // 8 × 4.49 + 8 = 43.92
    CHECK_FALSE(near_miss.stat_fits.at(0).slip.has_value());

    // With less Agility the Iop prefers other spells. Its sword gives 40 more, so the least roll is
    // 26 × (100 + 25 + 40)% + 8 = 50.9.
    const SeenCheck unchosen = check_seen(shipped("dofus-duel"), "celestial-sword", "50");
    CHECK(unchosen.stat_fits.at(0).to == 25);

    const SeenCheck short_of_a_zero =
        check_seen(bare_mage_duel({"fighters.0.stats.atk=49400"}), "plain-fire-blast", "475566");
    CHECK(short_of_a_zero.stat_fits.at(0).slip == 494'000);
    CHECK(seen_text(short_of_a_zero).contains("Is 49,400 a slip for 494,000?"));
}

TEST_CASE("a weapon to check goes by the name that the log gives it") {
    CHECK(must(skill_to_check(shipped("bloodwars-duel"), 1, "Magnum")).key ==
          "magnum+legendary-perfect");
}

// The log of seed 1 has this total, with two hits of Radiant Sear.
TEST_CASE("the total of an action may include the hits that it set off") {
    const SeenCheck check = must(analyse(SeenRequest{shipped("sxs-duel"), 1, "Wind's Delight", 0,
                                                     must(read_seen_number("153632"))}));
    CHECK(check.verdict == SeenVerdict::fits_sometimes);
    CHECK(check.nearest.value().amount == 153'632);
}

} // namespace
} // namespace rollscope::test
