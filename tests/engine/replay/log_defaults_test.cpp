// What the reader makes of a log that says only what happened.
#include "engine/replay/log_warnings.hpp"
#include "engine/timeline/unstated.hpp"
#include "tests/engine/replay/logs.hpp"

#include <set>

namespace rollscope::test {
namespace {

using LogNumbers = std::vector<std::int64_t>;

LogNumbers log_times(const Timeline& log) {
    LogNumbers times;
    for (const Event& event : log.events()) times.push_back(event.time.count());
    return times;
}

// -1 for none.
LogNumbers log_causes(const Timeline& log) {
    LogNumbers causes;
    for (const Event& event : log.events())
        causes.push_back(event.cause ? static_cast<std::int64_t>(*event.cause) : -1);
    return causes;
}

const std::string a_turn_of_blows = R"(
{"type":"round"}
{"type":"turn","actor":"Ann"}
{"type":"action","key":"twin_cut","target":"Bob"}
{"type":"hit"}
{"type":"roll","rule":"crit","chance":0.25,"draw":0.5}
{"type":"damage","amount":4}
{"type":"hit"}
{"type":"damage","hp":11}
{"type":"roll","rule":"venom","chance":0.5,"draw":0.1}
{"type":"status","target":"Bob","key":"poison","turns":2}
{"type":"turn","actor":"Bob"}
{"type":"damage","target":"Bob","key":"poison","amount":11}
{"type":"defeat","target":"Bob"}
{"type":"end","outcome":"left"})";

TEST_CASE("a log's events get their causes, and from those who does what to whom") {
    const Timeline log = log_of_three(a_turn_of_blows);
    CHECK(log_causes(log) == LogNumbers{-1, -1, 1, 2, 3, 3, 2, 6, 2, 8, -1, 10, 11, -1});
    CHECK(all<event::Hit>(log) ==
          std::vector<event::Hit>{{log_ann, log_bob, 1, 2}, {log_ann, log_bob, 2, 2}});
    CHECK(all<event::Damage>(log) ==
          std::vector<event::Damage>{{log_bob, log_ann, "twin_cut", 4, 0, 16},
                                     {log_bob, log_ann, "twin_cut", 5, 0, 11},
                                     {log_bob, log_ann, "poison", 11, 0, 0}});
    CHECK_FALSE(log.roll(RollId{0}).succeeded());
    CHECK(log.roll(RollId{1}).succeeded());
    CHECK(log.roll(RollId{1}).target == log_bob);
    CHECK(log.result_of(4) == 5);
    CHECK(log.result_of(8) == 9);
}

TEST_CASE("a log is paced: a wind-up, blows in a row, and a moment for a tick") {
    const Timeline log = log_of_three(a_turn_of_blows);
    CHECK(log_times(log) == LogNumbers{0, 450, 700, 1200, 1200, 1200, 1420, 1420, 1640, 1640, 2190,
                                       2440, 2440, 3840});
    CHECK(all<event::Action>(log).at(0).duration == Time{2190 - 700});
}

TEST_CASE("a growing log's earlier events keep their times and causes, at any byte") {
    const std::string text = three_fighters + a_turn_of_blows;
    const Timeline whole = whole_log(text);
    for (std::size_t size = 0; size < text.size(); ++size) {
        CAPTURE(size);
        const auto part = parse_replay(text.substr(0, size), "a.log");
        const auto events = std::ranges::count(text.substr(0, size + 1), '\n') - 1;
        REQUIRE(part.has_value() == (events > 0));
        if (!part) {
            CHECK(awaits_events(part.error()));
            continue;
        }
        CHECK(part->integrity == Integrity::whole);
        LogNumbers times = log_times(whole);
        LogNumbers causes = log_causes(whole);
        times.resize(events);
        causes.resize(events);
        CHECK(log_times(part->timeline) == times);
        CHECK(log_causes(part->timeline) == causes);
    }
}

TEST_CASE("a log's own times are kept, and the others fit between them") {
    const Timeline log = log_of_three(R"(
{"type":"action","actor":"Ann","target":"Bob","time":1}
{"type":"damage","amount":1}
{"type":"action","actor":"Bob","target":"Ann","time":1.21,"duration":0.4}
{"type":"damage","amount":1}
{"type":"action","actor":"Ann","target":"Bob"}
{"type":"damage","amount":1,"time":5})");
    // The first blow was due 500 ms into 1,050, and has 210 in all.
    CHECK(log_times(log) == LogNumbers{1000, 1100, 1210, 1410, 1610, 5000});
    CHECK(all<event::Action>(log).at(0).duration == Time{210});
}

TEST_CASE("a log's damage is not credited to an action that it may not belong to") {
    const Timeline log = log_of_three(R"(
{"type":"action","actor":"Ann","key":"sweep"}
{"type":"damage","target":"Bob","amount":1}
{"type":"damage","target":"Cy","amount":1}
{"type":"damage","target":"Ann","amount":1}
{"type":"damage","target":"Ann","source":"Bob","amount":1}
{"type":"damage","target":"Bob","key":"sandstorm","amount":1}
{"type":"trigger","actor":"Cy","key":"thorns"}
{"type":"damage","target":"Ann","amount":1})");
    CHECK(log_causes(log) == LogNumbers{-1, 0, 0, -1, -1, -1, 0, 6});
    const auto damage = all<event::Damage>(log);
    CHECK(log[1].time == log[2].time);
    CHECK(
        (!damage[2].source && damage[2].key.empty() && damage[3].key.empty() && !damage[4].source));
    CHECK((damage[5].source == log_cy && damage[5].key == "thorns"));
    CHECK(log.fighter(log_cy).passives == std::vector<std::string>{"thorns"});
}

TEST_CASE("a log's HP follow from its amounts, and a contradiction stays as stated") {
    const Timeline log = log_of_three(R"(
{"type":"heal","target":"Ann","amount":25}
{"type":"damage","target":"Ann","amount":5,"hp":44}
{"type":"damage","target":"Bob","hp":-3}
{"type":"damage","target":"Bob","amount":2,"hp":-5}
{"type":"damage","target":"Cy","amount":25,"hp":-1}
{"type":"end"})");
    CHECK(all<event::Heal>(log).at(0).hp == 50);
    const auto damage = all<event::Damage>(log);
    CHECK(LogNumbers{damage[0].hp, damage[1].amount, damage[1].hp, damage[2].hp, damage[3].hp} ==
          LogNumbers{44, 23, 0, 0, -1});
    CHECK(log.end()->outcome == Outcome::left);
}

TEST_CASE("a log's statuses, stats and resources go by key") {
    const Timeline log = log_of_three(R"(
{"type":"status","target":"Ann","key":"burn","turns":3,"stacks":2}
{"type":"status","target":"Ann","key":"ward","shield":7,"instance":0}
{"type":"status","target":"Ann","key":"burn","change":"aged"}
{"type":"status","target":"Ann","key":"ward"}
{"type":"stat","target":"Bob","key":"attack","value":2}
{"type":"resource","target":"Ann","key":"Rage","value":40}
{"type":"resource","target":"Ann","key":"MP","value":12}
{"type":"status","target":"Ann","key":"burn","stacks":0})");
    const FighterScene ann = log.scene_after(6)[log_ann];
    REQUIRE(ann.statuses.size() == 2);
    CHECK(LogNumbers{ann.statuses[0].turns, ann.statuses[0].stacks, ann.shield()} ==
          LogNumbers{2, 2, 7});
    CHECK(log[3].as<event::Status>()->change == StatusChange::renewed);
    CHECK(ann.resources == std::vector<Resource>{{"Rage", 40, 40}, {"MP", 12, 9}});
    CHECK(log.scene_after(6)[log_bob].stats.at(0).value == 2);
    CHECK(log.scene_after(7)[log_ann].statuses.size() == 1);
}

TEST_CASE("a log's rolls are known by their keys, and its steps are worked out") {
    const Timeline log = log_of_three(R"(
{"type":"turn","actor":"Ann"}
{"type":"roll","rule":"d6","low":1,"high":6,"outcome":7}
{"type":"roll","rule":"aim","choices":["head",{"label":"leg","weight":3}],"outcome":"leg"}
{"type":"roll","rule":"hit","chance":0.5,"draw":0.9,"outcome":true}
{"type":"damage","target":"Bob","amount":13,"steps":[{"value":12},{"op":"subtract","operand":3},{"op":"multiply","operand":1.5},{"op":"round_down"}]})");
    const auto rolls = all<event::Roll>(log);
    CHECK((rolls[0].kind == RollKind::range && rolls[0].whole && rolls[0].outcome == 7));
    CHECK((rolls[1].kind == RollKind::pick && rolls[1].outcome == 1));
    CHECK(rolls[1].choices == std::vector<Choice>{{"head", 1}, {"leg", 3}});
    CHECK(rolls[2].succeeded());
    std::vector<double> values;
    for (const Step& step : log[4].as<event::Damage>()->steps) values.push_back(step.value);
    CHECK(values == std::vector<double>{12, 9, 13.5, 13});
    CHECK(log.rule("d6")->title == "D6");
}

TEST_CASE("a log gets cards from what each key did, and its own are completed") {
    std::string header = three_fighters;
    header.insert(
        1,
        R"("cards":[{"key":"zap","element":"light"},{"key":"hex","name":"Curse"},{"key":"wave","motion":"self"}],)");
    const Timeline log = whole_log(header + R"(
{"type":"action","actor":"Ann","key":"rusty_axe","target":"Bob"}
{"type":"miss"}
{"type":"action","actor":"Ann","key":"zap","target":"Bob"}
{"type":"damage","amount":1}
{"type":"status","target":"Bob","key":"hex"}
{"type":"action","actor":"Ann","key":"spinAround"}
{"type":"damage","target":"Bob","amount":1}
{"type":"damage","target":"Cy","amount":1}
{"type":"action","actor":"Ann","key":"potion"}
{"type":"heal","amount":1}
{"type":"status","target":"Ann","key":"vigour"}
{"type":"action","actor":"Bob","key":"wave","target":"Ann"}
{"type":"action","actor":"Cy","kind":"skip","key":"sleep"})");
    const auto card = [&](EventIndex i) { return *log.card_of(i); };
    CHECK((card(0).name == "Rusty Axe" && card(0).motion == Motion::melee));
    CHECK((card(2).motion == Motion::projectile && log[3].as<event::Damage>()->element == "light"));
    CHECK((card(4).name == "Curse" && card(4).tone == Tone::debuff));
    CHECK((card(5).name == "Spin Around" && card(5).motion == Motion::area));
    CHECK((card(8).motion == Motion::self && card(10).tone == Tone::buff));
    CHECK((card(11).motion == Motion::self && card(12).tone == Tone::control));
    CHECK(log.fighter(log_ann).skills ==
          std::vector<std::string>{"rusty_axe", "zap", "spinAround", "potion"});
}

TEST_CASE("a log's fighters look unlike each other, arrive, and come back from the bench") {
    const Timeline log = log_of_three(R"(
{"type":"arrival","fighter":{"name":"Grey Wolf","side":"left","hp":5,"owner":"Ann","stats":{"speed":9}}}
{"type":"damage","target":"Grey Wolf","amount":5}
{"type":"arrival","fighter":{"name":"Grey Wolf","side":"left","hp":5}}
{"type":"damage","target":"Grey Wolf","amount":1}
{"type":"damage","target":"Bob","amount":6}
{"type":"departure","target":"Bob"}
{"type":"arrival","fighter":{"name":"Bob"}})");
    REQUIRE(log.fighters().size() == 5);
    std::set<std::string> looks;
    for (const Fighter& fighter : log.fighters()) looks.insert(fighter.look);
    CHECK((looks.size() == 4 && looks.contains("wolf")));
    CHECK(log[3].as<event::Damage>()->target == FighterId{4});
    CHECK(log.fighter(log_ann).stats.size() == 2);
    const FighterScene bob = log.scene_after(6)[log_bob];
    CHECK((bob.presence == Presence::standing && bob.hp == 14 && bob.max_hp == 20));
}

TEST_CASE("a log's set-up takes one moment, and a replacement has its own") {
    const Timeline log = log_of_three(R"(
{"type":"departure","target":"Cy"}
{"type":"status","target":"Ann","key":"ward"}
{"type":"action","actor":"Ann","target":"Bob"}
{"type":"damage","hp":0}
{"type":"arrival","fighter":{"name":"Cy"}})");
    CHECK(log_times(log) == LogNumbers{0, 0, 550, 1050, 1600});
    CHECK(log_causes(log) == LogNumbers{-1, -1, -1, 2, -1});
}

TEST_CASE("a log's fighters on cells get a floor") {
    const Timeline log = whole_log(
        R"({"format":1,"game":"G","fighters":[{"name":"A","side":"left","hp":1,"cell":[0,2]}]}
{"type":"move","target":"A","path":[[1,2],{"x":2,"y":2}]})");
    CHECK(log.header().map.text() == ". . .\n. . .\n. . .\n");
    CHECK(all<event::Move>(log).at(0).duration == Time{400});
}

TEST_CASE("a log's miss of a friend is part of the action before it") {
    const Timeline log = log_of_three(R"(
{"type":"action","actor":"Bob","key":"quake","target":"Ann"}
{"type":"miss","target":"Cy","reason":"immune"})");
    CHECK(log_causes(log) == LogNumbers{-1, 0});
    CHECK(all<event::Miss>(log).at(0).source == log_bob);
}

TEST_CASE("a log's rule has a title that fits into a sentence") {
    const Timeline log = log_of_three(R"(
{"type":"roll","actor":"Ann","rule":"body_part","low":1,"high":6,"outcome":2}
{"type":"roll","actor":"Ann","rule":"lost_MP","low":1,"high":6,"outcome":2})");
    CHECK(log.rule("body_part")->title == "Body part");
    CHECK(log.rule("lost_MP")->title == "Lost MP");
}

TEST_CASE("a log's maximum HP, if it gives none, is the most that it shows") {
    const auto bob_after = [](const std::string& events) {
        const Timeline log = log_of_three(events);
        return LogNumbers{log.fighter(log_bob).max_hp, log.scene_after(0)[log_bob].hp};
    };
    const std::string heal = "\n"
                             R"({"type":"heal","target":"Bob","amount":10)";
    CHECK(bob_after(heal + R"(,"hp":30})") == LogNumbers{30, 30});
    CHECK(bob_after(heal + R"(,"hp":35})") == LogNumbers{20, 35}); // a contradiction
    CHECK(bob_after(heal + "}") == LogNumbers{20, 20});
    CHECK(bob_after(heal + R"(}
{"type":"damage","target":"Bob","amount":4,"hp":22})") == LogNumbers{26, 26});
    CHECK(bob_after(heal + R"(}
{"type":"damage","target":"Bob","amount":25}
{"type":"action","actor":"Bob"})") == LogNumbers{30, 30});
    CHECK(log_of_three(R"(
{"type":"departure","target":"Bob"}
{"type":"arrival","fighter":{"name":"Bob","hp":28}})")
              .fighter(log_bob)
              .max_hp == 28);
}

TEST_CASE("a log is warned of a heal whose end is a guess, and of a look that is not known") {
    const Problems warnings = warnings_about(must(parse_replay(three_fighters + R"(
{"type":"heal","target":"Ann","amount":99}
{"type":"heal","target":"Bob","amount":1}
{"type":"heal","target":"Bob","amount":1}
{"type":"arrival","fighter":{"name":"D","side":"left","hp":1,"look":"Martial Artist"}}
{"type":"arrival","fighter":{"name":"E","side":"left","hp":1,"look":"skelleton"}})",
                                                               "a.log")));
    REQUIRE(warnings.size() == 2);
    CHECK(warnings[0].text().starts_with(R"(a.log:3: "Bob" has no "max_hp")"));
    CHECK(warnings[1].where.line == 6);
    CHECK(warnings[1].what.ends_with(R"(did you mean "skeleton"?)"));
}

TEST_CASE("in a log, an effect with a key of its own is no part of its source's action") {
    CHECK(log_causes(log_of_three(R"(
{"type":"action","actor":"Ann","key":"curse"}
{"type":"heal","target":"Ann","source":"Ann","key":"leftovers","amount":7}
{"type":"damage","target":"Bob","source":"Ann","key":"spikes","amount":1}
{"type":"action","actor":"Ann"}
{"type":"damage","target":"Bob","source":"Ann","key":"sword","amount":1})")) ==
          LogNumbers{-1, -1, -1, -1, 3});
}

TEST_CASE("in a log, an action that has hurt a foe is not what heals it") {
    CHECK(log_causes(log_of_three(R"(
{"type":"action","actor":"Bob","target":"Ann"}
{"type":"heal","target":"Ann","amount":1}
{"type":"damage","amount":5}
{"type":"heal","target":"Ann","amount":1})")) == LogNumbers{-1, 0, 0, -1});
}

TEST_CASE("a log's roll may be nobody's, and its seed may be 0 or none") {
    const Timeline log = log_of_three(R"(
{"type":"action","actor":"Ann","target":"Bob"}
{"type":"roll","rule":"rain","actor":false,"chance":0.3,"outcome":true})");
    CHECK(log_causes(log) == LogNumbers{-1, -1});
    CHECK(log.roll(RollId{0}).actor == no_fighter);
    CHECK_FALSE(seed_of(log.header()));
    const Timeline seeded =
        whole_log(R"({"seed":0,)" + three_fighters.substr(1) + R"({"type":"round"})");
    CHECK(seed_of(seeded.header()) == Seed{0});
}

} // namespace
} // namespace rollscope::test
