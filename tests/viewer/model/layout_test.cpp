// Zooming and panning, the log's filters, looks and preferences.
#include "engine/scenario/catalogue.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/document/preferences.hpp"
#include "viewer/model/playback/looks.hpp"
#include "viewer/model/playback/outline.hpp"
#include "viewer/model/playback/time_axis.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;
using doctest::Approx;

TEST_CASE("zooming keeps the time under the mouse in place") {
    TimeAxis axis{Seconds{100}};
    axis.fit();
    axis.zoom(4, 0.6); // 60 s stays at 0.6 of a width of 25 s
    CHECK(axis.from().count() == Approx(45));
    CHECK(axis.to().count() == Approx(70));
    axis.zoom(1e9, 0.6);
    CHECK(axis.width() == TimeAxis::narrowest);
    CHECK(axis.time_at(0.6).count() == Approx(60));
}

TEST_CASE("the view stays within the fight, and follows the playhead") {
    TimeAxis axis{Seconds{100}};
    axis.pan(Seconds{-5});
    CHECK(axis.from() == Seconds{});
    axis.pan(Seconds{500});
    CHECK(axis.to() == Seconds{100});
    axis.reveal(Seconds{20});
    CHECK(axis.position_of(Seconds{20}) == Approx(0.1));
    const Seconds from = axis.from();
    axis.reveal(Seconds{25});
    CHECK(axis.from() == from);
}

TEST_CASE("a filter keeps the lines that match, under their action, turn and round") {
    const Playback playback = bare_playback({{"critical", 0}, {"critical", 1}});
    const Recording& recording = *playback.recording();
    std::vector<std::string> texts;
    for (const std::size_t line : visible_lines(recording, {.words = "CRIT berserker"}))
        texts.push_back(recording.lines[line].text);
    CHECK(texts == std::vector<std::string>{"Round 2", "Berserker · turn 2", "Eclipse Slash",
                                            "0.40 s critical"});
    CHECK(visible_lines(recording, {.words = "nobody"}).empty());
    CHECK(visible_rows(recording, "critical").size() == 1);
    CHECK(visible_rolls(playback.timeline(),
                        {.rule = "critical", .outcomes = RollOutcomes::successes})
              .size() == 1);
}

TEST_CASE("folding an action hides its hits, and a kind of line can be hidden") {
    const Playback playback = bare_playback();
    const Recording& recording = *playback.recording();
    const auto action = static_cast<std::size_t>(
        std::ranges::find(recording.lines, "Eclipse Slash", &LogLine::text) -
        recording.lines.begin());
    CHECK(visible_lines(recording, {.folded = {action}}).size() == recording.lines.size() - 6);

    // In four rounds Eclipse Slash (6 hits) is cast twice and Divine Wrath (16) once.
    LogFilter no_hits;
    no_hits.hidden.set(index(LineKind::hit));
    CHECK(visible_lines(recording, no_hits).size() == recording.lines.size() - 28);
    CHECK(visible_rolls(playback.timeline(),
                        {.rule = "dodge", .actor = FighterId{0}, .outcomes = RollOutcomes::all})
              .size() == 16);
    CHECK(visible_rolls(playback.timeline(), {.rule = "dodge"}).empty());
}

TEST_CASE("every class has a look of its own") {
    const Looks looks = must(Looks::load());
    std::set<std::string> used;
    const Content content = shipped("sxs-duel").content;
    for (const auto& [key, role] : (*content)["classes"].members()) {
        CHECK(looks.has(role["look"].text()));
        CHECK(used.insert(role["look"].text()).second);
    }
    CHECK(used.size() == 18);
    CHECK(&looks["no such look"] == &looks["plain"]);
}

TEST_CASE("preferences come back as they were saved, and a bad file gives the defaults") {
    const Scratch folder;
    Preferences changed{.width = 1300, .zoom = 1.5F, .timeline_share = 0.25F};
    for (const char* file : {"/fights/été \"a\".toml", "/b.replay", "/fights/été \"a\".toml"})
        changed.remember(file);
    CHECK(changed.recent == std::vector<std::string>{"/fights/été \"a\".toml", "/b.replay"});
    REQUIRE(save_preferences(changed, folder / "new/viewer.toml"));
    CHECK(load_preferences(folder / "new/viewer.toml") == changed);
    CHECK(load_preferences(folder.write("range.toml", "zoom = 99\nwidth = nan")) == Preferences{});
    CHECK(load_preferences(folder.write("syntax.toml", "[[[")) == Preferences{});
}

TEST_CASE("passives can be hidden with all that comes of them, and are not a skill's own hits") {
    const Playback playback = duel_playback();
    const Recording& recording = *playback.recording();
    const auto lines_with = [&](const LogFilter& filter, std::string_view text) {
        return std::ranges::count_if(visible_lines(recording, filter), [&](std::size_t i) {
            return recording.lines[i].text.contains(text);
        });
    };
    LogFilter no_passives;
    no_passives.hidden.set(index(LineKind::passive));
    for (const char* text : {"Radiant Sear", "Blind did not land", "Burn tick"}) {
        CHECK(lines_with({}, text) > 0);
        CHECK(lines_with(no_passives, text) == 0);
    }
    CHECK(std::ranges::find(recording.rows, "Divine Wrath", &TableRow::skill)->hits == 16);
    CHECK(std::ranges::find(recording.rows, "Wind's Delight", &TableRow::skill)->hits == 7);
}
