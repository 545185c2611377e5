// How a log reads that lacks the events and the words of our own games.
#include "engine/report/roll_story.hpp"
#include "engine/report/story/commentary.hpp"
#include "engine/report/story/summary_report.hpp"
#include "engine/report/text_log.hpp"
#include "engine/report/timeline_csv.hpp"
#include "tests/support/logs.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

using Sentences = std::vector<std::string>;

Sentences sentences_about_log(const Timeline& log) {
    Sentences sentences;
    for (const Passage& passage : commentary_on(log)) sentences.push_back(passage.sentence);
    return sentences;
}

std::string all_text_of_log(const Timeline& log) {
    const std::vector<Moment> moments = moments_of(log);
    return to_text(log, Colour::off) + summary_text(log, summary_of(log, moments), moments, {});
}

} // namespace

TEST_CASE("a bare log has a sentence for each blow") {
    CHECK(sentences_about_log(barest_log()) ==
          Sentences{"Ann deals 7 to Bob.", "Bob deals a critical 4 to Ann.", "Ann loses 1 HP.",
                    "Ann deals 15 and fells Bob."});
}

TEST_CASE("in a bare log a fighter at 0 HP falls, and the fatal blow is in the recap") {
    const Timeline log = barest_log();
    CHECK(log.scene_after(3).fighters[1].presence == Presence::defeated);
    const Summary summary = summary_of(log, moments_of(log));
    REQUIRE(summary.falls.size() == 1);
    CHECK(summary.falls[0].text == "Bob falls to Ann");
    CHECK(recap_words(log, summary.falls[0]) == "Bob took 22: 100% from Ann.");
    CHECK(summary.verdict == "Ann is left standing: Ann has 75% HP left and Bob 0%.");
}

TEST_CASE("a bare log's text tells of no round, seed, role or luck") {
    const std::string text = all_text_of_log(barest_log());
    for (const char* absent : {"round", "seed", "()", "Luck", "roll", "cut short"})
        CHECK_MESSAGE(!text.contains(absent), absent);
    CHECK(text.contains("Bob hits Ann, critical"));
    CHECK(text.contains("★ Bob falls to Ann"));
}

TEST_CASE("a bare log's fall is told once, however late its defeat comes") {
    for (const std::string time : {"1", "5"}) {
        const auto moments = moments_of(log_of_ann_and_bob(R"(
{"type":"damage","source":"Ann","target":"Bob","amount":20,"time":1}
{"type":"defeat","target":"Bob","time":)" + time + "}"));
        REQUIRE(moments.size() == 1);
        CHECK(moments[0].event == (time == "1" ? 1 : 0));
    }
}

TEST_CASE("in a bare log a heal from 0 HP is a revival") {
    const Timeline log = log_of_ann_and_bob(R"(
{"type":"damage","target":"Bob","amount":20}
{"type":"heal","target":"Bob","amount":5})");
    CHECK(log.scene_after(1).fighters[1].presence == Presence::standing);
    const auto moments = moments_of(log);
    REQUIRE(moments.size() == 2);
    CHECK(moments[0].text == "Bob falls");
    CHECK(moments[1].text == "Bob is revived with 5 HP");
}

TEST_CASE("a bare log's damages count as hits, so one critical is not said of them all") {
    CHECK(sentences_about_log(log_of_ann_and_bob(R"(
{"type":"action","actor":"Ann","key":"flurry","target":"Bob"}
{"type":"damage","target":"Bob","amount":2}
{"type":"damage","target":"Bob","amount":4,"critical":true})")) ==
          Sentences{"Ann's Flurry deals 6 in 2 hits (1 critical)."});
}

TEST_CASE("a bare log tells of weather, stat stages, and an end that spoils follow") {
    CHECK(sentences_about_log(log_of_ann_and_bob(R"(
{"type":"action","actor":"Ann","key":"dance"}
{"type":"battlefield","key":"rain","source":"Ann"}
{"type":"action","actor":"Bob","key":"growl","target":"Ann"}
{"type":"stat","target":"Ann","key":"attack","value":-1}
{"type":"end","outcome":"left"}
{"type":"reward","target":"Ann","key":"gold","amount":3})")) ==
          Sentences{"Ann uses Dance; Rain takes effect.",
                    "Bob uses Growl on Ann; Ann's Attack drops to −1.", "Ann wins with 100% HP."});
}

TEST_CASE("a bare log's note goes on from its fighter's name, or is a sentence of its own") {
    CHECK(sentences_about_log(log_of_ann_and_bob(R"(
{"type":"note","target":"Bob","text":"is charging"}
{"type":"action","actor":"Ann","key":"wait"}
{"type":"note","text":"The bridge gives way."})")) ==
          Sentences{"Bob is charging.", "Ann uses Wait; The bridge gives way."});
}

TEST_CASE("a bare log's rule has no basis, and its text stays text") {
    const Timeline log = log_of_ann_and_bob(R"(
{"type":"roll","rule":"luck\u001b[2J","actor":"Ann","chance":0.5,"outcome":true}
{"type":"damage","source":"Ann","target":"Bob","amount":20,"key":"=A1\u001b[2J"})");
    const std::string text = all_text_of_log(log) + roll_text(log, RollId{0});
    CHECK_FALSE(text.contains("assumed"));
    CHECK_FALSE(text.contains('\x1b'));
    CHECK_FALSE(to_csv(log).contains(",=A1"));
}

TEST_CASE("in a bare log one who is slain outright has no HP left to its side") {
    const Timeline log = log_of_ann_and_bob(R"(
{"type":"roll","actor":"Ann","rule":"doom","chance":0.5,"outcome":true}
{"type":"defeat","target":"Ann"}
{"type":"arrival","fighter":{"name":"Cy","side":"left","hp":20}}
{"type":"damage","source":"Cy","target":"Bob","amount":20}
{"type":"end","outcome":"left"})");
    CHECK(log.scene_after(1).fighters[0].hp == 0);
    CHECK(all_text_of_log(log).contains("with 50% HP"));
}

TEST_CASE("a bare log's luck is a side's, though it began with one fighter") {
    const Timeline log = log_of_ann_and_bob(R"(
{"type":"arrival","fighter":{"name":"Cy","side":"left","hp":20}}
{"type":"action","actor":"Cy","target":"Bob"}
{"type":"roll","rule":"hit","chance":0.5,"outcome":true}
{"type":"damage","amount":20})");
    CHECK(all_text_of_log(log).contains("  Ann's side: "));
}

TEST_CASE("a bare log tells an item's heal by its name, and any reason for leaving") {
    CHECK(sentences_about_log(log_of_ann_and_bob(R"(
{"type":"action","actor":"Ann","key":"jab","target":"Bob"}
{"type":"damage","amount":9}
{"type":"note","text":"It works!"}
{"type":"action","actor":"Bob","key":"curse"}
{"type":"trigger","actor":"Bob","key":"leftovers"}
{"type":"heal","amount":7}
{"type":"action","actor":"Ann","key":"switch"}
{"type":"departure","target":"Ann","reason":"switched out"})")) ==
          Sentences{"Ann's Jab deals 9; It works!",
                    "Bob uses Curse and regains 7 HP from Leftovers.",
                    "Ann uses Switch and leaves (switched out)."});
}

TEST_CASE("a bare log's roll that is nobody's names no fighter, and is no side's luck") {
    const Timeline log = log_of_ann_and_bob(R"(
{"type":"roll","rule":"weather","actor":false,"choices":["rain","sun"],"outcome":"sun"}
{"type":"roll","rule":"hail","actor":false,"target":"Bob","about":"frostbite","chance":0.1,"outcome":false})");
    CHECK(story_of(log, RollId{0}) == "the weather roll gave “sun” (50%)");
    CHECK_FALSE(roll_text(log, RollId{0}).contains("Ann"));
    CHECK_FALSE(to_csv(log).contains("Ann"));
    CHECK(all_text_of_log(log).contains("No frostbite (90% likely)"));
    for (const SideLuck& luck : summary_of(log, moments_of(log)).luck) CHECK(luck.chances == 0);
}
