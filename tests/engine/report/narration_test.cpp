// A fight in words: the outline, the table of actions and the text log.
#include "engine/replay/replay.hpp"
#include "engine/report/narration.hpp"
#include "engine/report/story/table_rows.hpp"
#include "engine/report/text_log.hpp"
#include "engine/report/timeline_csv.hpp"
#include "tests/engine/report/skirmish.hpp"
#include "tests/engine/scenario/small_duel.hpp"

namespace rollscope::test {
namespace {

// The Archmage opens with a Fire Blast of 475,566, or 774,222 on a critical, against 3,420,000 HP.
Timeline opening_critical() {
    return scripted(shipped("sxs-plain", {"rules.stage=false", "rules.governor=false",
                                          "rules.round_cap=1", "rules.at_cap=draw"}),
                    {{"critical", 1}});
}

TEST_CASE("the table of actions gives each cast's turn, hits, damage and the HP left") {
    const auto rows = table_rows(opening_critical());
    REQUIRE(rows.size() == 2);
    CHECK(rows[0].skill == "Fire Blast");
    CHECK(rows[0].turn == 1);
    CHECK(rows[0].clock.value() == doctest::Approx(153.2129));
    CHECK(rows[0].hits == 1);
    CHECK(rows[0].criticals == 1);
    CHECK(rows[0].change.value().amount == 774'222);
    CHECK(rows[0].change.value().after == 2'645'778);
    CHECK(rows[1].actor == FighterId{1});
}

TEST_CASE("the text log shows the hit and the ending, in colour only when asked") {
    const std::string plain = to_text(opening_critical(), Colour::off);
    check_has(plain, {"critical", "774,222", "2,645,778", "Draw", "round cap"});
    CHECK_FALSE(plain.contains('\x1b'));
    CHECK(to_text(opening_critical(), Colour::on).contains('\x1b'));
}

TEST_CASE("the outline follows the events, nests under earlier lines and leaves out no damage") {
    for (const ShippedScenario& entry : shipped_scenarios()) {
        CAPTURE(entry.name);
        const Timeline timeline = play(shipped(entry.name), 1);
        const auto lines = narrate(timeline);
        CHECK(std::ranges::is_sorted(lines, {}, &LogLine::event));
        CHECK(std::ranges::all_of(lines, [&](const LogLine& line) {
            return !line.parent || (lines[*line.parent].event < line.event &&
                                    lines[*line.parent].depth == line.depth - 1);
        }));
        CHECK(std::ranges::all_of(indices_of<event::Damage>(timeline), [&](EventIndex i) {
            return std::ranges::contains(lines, i, &LogLine::subject);
        }));
    }
}

TEST_CASE("whatever whole number of its events is changed, a replay can still be told") {
    const std::string text = must(to_replay(opening_critical()));
    int told = 0;
    for (std::size_t at = text.find("\":", text.find('\n')); at != std::string::npos;
         at = text.find("\":", at + 1)) {
        const std::size_t digits = text.find_first_not_of("0123456789", at + 2) - (at + 2);
        if (digits == 0 || text[at + 2 + digits] == '.') continue;
        for (const char* number : {"-1", "60000", "1e300"}) {
            const auto replay =
                parse_replay(std::string{text}.replace(at + 2, digits, number), "a.replay");
            if (!replay) continue;
            const Timeline& timeline = replay->timeline;
            std::string words = to_text(timeline, Colour::off) + to_csv(timeline);
            for (const auto& roll : all<event::Roll>(timeline))
                words += roll_text(timeline, roll.id);
            told += words.contains("Archmage") ? 1 : 0;
        }
    }
    CHECK(told > 100);
}

TEST_CASE("the table says that an action missed, and whom") {
    Skirmish fight;
    const EventIndex jab = fight.cast(Skirmish::ann, "jab");
    fight.add(jab, event::Miss{Skirmish::bob, Skirmish::ann, "dodged"});
    const EventIndex flurry = fight.cast(Skirmish::ann, "flurry");
    fight.add(flurry, event::Miss{Skirmish::bob, Skirmish::ann, "dodged"});
    fight.hit(flurry, {.target = Skirmish::bob, .amount = 20});
    const auto rows = table_rows(fight.timeline());
    REQUIRE(rows.size() == 2);
    CHECK(rows[0].miss == event::Miss{Skirmish::bob, Skirmish::ann, "dodged"});
    CHECK_FALSE(rows[1].miss);
}

} // namespace
} // namespace rollscope::test
