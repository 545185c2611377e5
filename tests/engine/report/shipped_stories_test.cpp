// What holds of the story of every shipped fight, and of the replays of 1.0.0.
#include "engine/base/text.hpp"
#include "engine/platform/files.hpp"
#include "engine/replay/replay.hpp"
#include "engine/report/narration.hpp"
#include "engine/report/story/commentary.hpp"
#include "engine/report/story/summary.hpp"
#include "engine/report/story/table_rows.hpp"
#include "engine/report/wording.hpp"
#include "tests/engine/games/shipped.hpp"
#include "tests/engine/scenario/small_duel.hpp"

#include <map>

namespace rollscope::test {
namespace {

void for_each_story(const auto& check) {
    for_each_fight(6, [&](const Scenario& scenario, Seed seed) { check(play(scenario, seed)); });
    for (const auto& file :
         files_in(ROLLSCOPE_SOURCE_DIR "/tests/stored/1.0.0/replays", ".replay")) {
        CAPTURE(file);
        check(must(load_replay(file)).timeline);
    }
}

TEST_CASE("the summary's sums equal those of the events, source by source") {
    for_each_story([](const Timeline& fight) {
        using Sums = std::map<std::pair<std::optional<FighterId>, std::string>, std::pair<Hp, Hp>>;
        Sums of_events;
        const auto credit = [&](std::optional<FighterId> source) {
            return source.transform(
                [&](FighterId id) { return fight.fighter(id).owner.value_or(id); });
        };
        for (const auto& damage : all<event::Damage>(fight))
            of_events[{credit(damage.source), damage.key}].first += damage.amount + damage.absorbed;
        for (const auto& heal : all<event::Heal>(fight))
            of_events[{credit(heal.source), heal.key}].second += heal.amount;
        const Summary summary = summary_of(fight, moments_of(fight));
        Sums of_summary;
        for (const SourceTotal& source : summary.sources)
            of_summary[{source.fighter, source.key}] = {source.damage, source.healing};
        CHECK(summary.sources.size() == of_events.size());
        CHECK(of_summary == of_events);

        const auto of_character = [&](const event::Defeat& fall) {
            return !fight.fighter(fall.target).owner;
        };
        CHECK(std::ssize(summary.falls) ==
              std::ranges::count_if(all<event::Defeat>(fight), of_character));
        for (const Fall& fall : summary.falls) {
            REQUIRE_FALSE(fall.blows.empty());
            CHECK(fall.blows.back().hp_after == 0);
            for (std::size_t i = 1; i < fall.blows.size(); ++i)
                CHECK(fall.blows[i].hp_before == fall.blows[i - 1].hp_after);
        }
    });
}

TEST_CASE("every verdict gives a reason in 130 characters, and calls no fighter \"it\"") {
    for_each_story([](const Timeline& fight) {
        const Summary summary = summary_of(fight, moments_of(fight));
        CAPTURE(summary.verdict);
        CHECK_FALSE(summary.reason.empty());
        CHECK(columns(summary.verdict) <= 130);
        for (const char* vague : {" it ", " its ", "left side", "right side"})
            CHECK_FALSE(summary.verdict.contains(vague));
    });
}

TEST_CASE(
    "each action, damage and character's fall is in one short sentence, with the action's total") {
    for_each_story([](const Timeline& fight) {
        const auto passages = commentary_on(fight);
        for (std::size_t i = 0; i < passages.size(); ++i) {
            CHECK_MESSAGE(columns(passages[i].sentence) < 90, passages[i].sentence);
            if (i > 0) CHECK(passages[i - 1].last < passages[i].first);
        }
        for (const LogLine& line : narrate(fight)) {
            if (!fight[line.event].is<event::Action>()) continue;
            const Passage* passage = passage_with(passages, line.event);
            REQUIRE(passage);
            CHECK(passage->first == line.event);
            check_has(passage->sentence, {" " + line.amount});
        }
        for (const EventIndex at : indices_of<event::Damage>(fight))
            CHECK(passage_with(passages, at));
        for (const EventIndex at : indices_of<event::Defeat>(fight)) {
            if (fight.fighter(fight[at].as<event::Defeat>()->target).owner) continue;
            const std::string& sentence = passage_with(passages, at)->sentence;
            CHECK_MESSAGE((sentence.contains("fells") || sentence.contains("falls")), sentence);
        }
    });
}

TEST_CASE("in the table every fighter's HP follows from row to row, to the last") {
    for_each_story([](const Timeline& fight) {
        const auto rows = table_rows(fight);
        CHECK(std::ranges::is_sorted(rows, {}, &TableRow::event));
        CHECK(std::cmp_equal(std::ranges::count(rows, true, &TableRow::is_action),
                             all<event::Action>(fight).size()));
        std::vector<Hp> hp;
        for (const Fighter& fighter : fight.fighters()) hp.push_back(fighter.hp);
        for (const TableRow& row : rows) {
            if (!row.change) continue;
            const Hp amount = row.change->amount - row.change->absorbed;
            Hp& left = hp[index(row.change->target)];
            left = std::max<Hp>(0, row.change->is_loss() ? left - amount : left + amount);
            CHECK(left == row.change->after);
        }
        const Scene last = fight.scene_after(fight.size() - 1);
        for (const Fighter& fighter : fight.fighters())
            CHECK(hp[index(fighter.id)] == last[fighter.id].hp);
    });
}

TEST_CASE("a fighter is saved exactly when Indomitable Will fires, and the log says so") {
    int saves = 0;
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Timeline fight = play(shipped("sxs-duel"), seed);
        std::vector<EventIndex> expected;
        for (const EventIndex at : indices_of<event::Trigger>(fight))
            if (fight[at].as<event::Trigger>()->key == "indomitable-will")
                expected.push_back(*fight[at].cause);
        std::vector<EventIndex> found;
        for (const Moment& moment : moments_of(fight))
            if (moment.kind == MomentKind::save) found.push_back(moment.event);
        CHECK(found == expected);
        CHECK(std::ranges::contains(narrate(fight), "Indomitable Will saves Berserker",
                                    &LogLine::text) == !expected.empty());
        saves += expected.empty() ? 0 : 1;
    }
    CHECK(saves > 0);
}

TEST_CASE("no roll is told by a key, a list's number or a bare draw") {
    for_each_fight(2, [](const Scenario& scenario, Seed seed) {
        const Timeline fight = play(scenario, seed);
        for (const auto& roll : all<event::Roll>(fight)) {
            const std::string title = title_of(fight, roll);
            CHECK_MESSAGE((title.front() >= 'A' && title.front() <= 'Z'), title);
            CHECK_FALSE_MESSAGE(roll.about.contains(','), title);
            if (!roll.in_doubt()) continue;
            const std::string story = what_came_of(fight, roll.id);
            CHECK_FALSE_MESSAGE(story.contains("0."), story);
            if (roll.rule == "move") CHECK_MESSAGE(story.contains(" chose "), story);
        }
    });
}

} // namespace
} // namespace rollscope::test
