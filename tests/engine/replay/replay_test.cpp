// The replay format, and what its reader does with a damaged file.
#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"
#include "engine/replay/codec.hpp"
#include "engine/replay/replay.hpp"
#include "engine/replay/verify.hpp"
#include "tests/engine/scenario/small_duel.hpp"

#include <map>
#include <set>

namespace rollscope::test {
namespace {

constexpr FighterId ann{0};
constexpr FighterId bob{1};

Fighter fighter(FighterId id) {
    return {id,
            "Zoé",
            Side::right,
            5,
            9,
            "Role",
            "look",
            {"jab"},
            {"aura"},
            {2},
            {{1.5, {{"Aura", 0.5}}}},
            {{"MP", 1, 2}},
            Cell{3, -4}};
}

// One event of each type and each kind of roll, with no field at its default.
Timeline every_event() {
    const Steps steps{
        {"Base", Op::multiply, 1.0 / 3, 0.1, Unit::rate, {{"Part", Op::add, 1e-300, 2}}}};
    const std::vector<EventBody> bodies{
        event::Round{1},
        event::Turn{2, bob, 153.2129},
        event::Action{bob, "jab", Time{1001}, ActionKind::skip, ann},
        event::Trigger{bob, "aura", EntryKind::skill, Time{7}},
        event::Hit{bob, ann, 2, 3, "fire"},
        event::Roll{
            RollId{0}, "luck", bob, ann, "Stun", RollKind::chance, 0x1p-53, 1, true, {0.3}, steps},
        event::Roll{.id = RollId{1},
                    .kind = RollKind::range,
                    .draw = 0.125,
                    .outcome = -2,
                    .low = -3,
                    .high = 6,
                    .whole = true},
        event::Roll{.id = RollId{2},
                    .kind = RollKind::pick,
                    .draw = 0.125,
                    .outcome = 1,
                    .choices = {{"a", 0}, {"b", 2.5}}},
        event::Miss{ann, bob, "dodged", true},
        event::Damage{ann, bob, "jab", limit::amount, 2, 3, true, true, "fire", steps},
        event::Heal{ann, bob, "jab", 1, 4, steps},
        event::Status{ann, StatusChange::ended, {"ward", 4, bob, 2, 3, 9}, "broken", steps},
        event::StatChange{bob, "atk", 0, {2, {{"Might", -1}}}},
        event::MaxHp{bob, 12},
        event::ResourceChange{bob, {"MP", 0, 2}},
        event::Cooldowns{bob, {-1}},
        event::Battlefield{"fog", 2, "thick", {{1, 2}}, steps, 7, ann},
        event::Move{bob, {{1, 2}, {1, 3}}, Time{300}, MoveKind::push},
        event::Decision{bob, "Waits", "Nothing else", {{"Run", 2.5, "slow", true}, {"Hide"}}},
        event::Reward{ann, "experience", 10 * limit::amount, steps},
        event::Arrival{fighter(FighterId{2})},
        event::Departure{FighterId{2}, "fled"},
        event::Defeat{bob},
        event::Revival{bob, 1},
        event::Note{bob, "line\nbreak \"quoted\""},
        event::Overflow{bob, "full"},
        event::Impact{bob, {{1, 2}, {0, 0}}, "fire"},
        event::End{Outcome::fled, "ran"}};
    std::vector<Event> events;
    events.reserve(bodies.size());
    for (const EventBody& body : bodies)
        events.push_back({Time{333 * std::ssize(events)},
                          events.empty() ? std::nullopt : std::optional{events.size() - 1}, body});
    return {{"game",
             "Title",
             limit::seed,
             25,
             Terrain::parse(".#\n~L").value(),
             {fighter(ann), fighter(bob)},
             {{"atk", "ATK", Unit::rate}},
             {{EntryKind::status,
               "ward",
               ann,
               "Ward",
               "Buff",
               {"line"},
               {"gap"},
               Basis::guide,
               "note",
               "fire",
               Tone::shield,
               Motion::sky}},
             {{"luck", "Luck", "A roll.", Basis::community, "yes", "no", true, true}},
             {{RollId{0}, 1}},
             "A branch",
             Value::Table{{"format", 1}}},
            std::move(events)};
}

std::string sample() { return must(to_replay(every_event())); }

std::vector<Value> lines_of(const std::string& text) {
    std::vector<Value> lines;
    for (const std::string_view line : split(text, '\n'))
        if (!line.empty()) lines.push_back(parse_json(line).value());
    return lines;
}

void check_keys(const Value& line, std::string_view keys) {
    for (const std::string_view key : split(keys, ' '))
        CHECK_MESSAGE(!line[key].is_null(), key, " in ", to_json(line));
}

TEST_CASE("every type of event and every field of a header survives the format") {
    const Timeline timeline = every_event();
    const Replay replay = must(parse_replay(sample(), "a.replay"));
    CHECK_MESSAGE(replay.integrity == Integrity::whole, replay.flaw.text());
    CHECK(replay.timeline.header() == timeline.header());
    REQUIRE(replay.timeline.size() == timeline.size());
    std::set<std::size_t> types;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        CHECK_MESSAGE(replay.timeline[i] == timeline[i], timeline[i].type());
        types.insert(timeline[i].body.index());
    }
    CHECK(types.size() == std::variant_size_v<EventBody>);
}

TEST_CASE("a replay has the keys that scripts rely on") {
    const std::map<std::string, std::string_view> fixed{
        {"round", "number"},
        {"turn", "number actor clock"},
        {"action", "actor key duration"},
        {"roll", "id rule actor kind draw outcome"},
        {"damage", "target amount hp steps source critical blocked"},
        {"heal", "target amount hp steps source"},
        {"status", "target key change"},
        {"end", "outcome"}};
    const auto lines = lines_of(sample());
    check_keys(lines.front(), "format game seed fighters scenario rules forced");
    check_keys(lines.front()["fighters"].items()[0], "id name side hp max_hp");
    check_keys(lines.back(), "digest");
    for (std::size_t i = 0; i + 2 < lines.size(); ++i) {
        const Value& line = lines[i + 1];
        CHECK(line["i"] == Value{i});
        check_keys(line, i == 0 ? "time type" : "time type cause");
        if (const auto keys = fixed.find(line["type"].text()); keys != fixed.end())
            check_keys(line, keys->second);
        if (line["kind"].text() != "chance") continue;
        check_keys(line, "chance steps forced");
        check_keys(line["steps"].items()[0], "label value");
    }
    CHECK(lines[2]["time"].number() == 0.333);
    CHECK(sample().contains("\"seed\":9007199254740991"));
}

TEST_CASE("critical, blocked and forced are written only when true") {
    CHECK(encode(Event{.body = event::Damage{}}, 0)["critical"].is_null());
    CHECK(encode(Event{.body = event::Damage{}}, 0)["blocked"].is_null());
    CHECK(encode(Event{.body = event::Roll{}}, 0)["forced"].is_null());
}

TEST_CASE("a replay cut at any byte is refused or opens as broken, with its whole events") {
    const Timeline whole = every_event();
    const std::string text = sample();
    int wrong = 0;
    for (std::size_t size = 0; size + 1 < text.size(); ++size) {
        const std::string_view cut = std::string_view{text}.substr(0, size);
        const auto complete = std::ranges::count(text.substr(0, size + 1), '\n') - 1;
        const auto replay = parse_replay(cut, "a.replay");
        const bool right = complete < 1 ? !replay
                                        : replay && replay->integrity == Integrity::broken &&
                                              std::ranges::equal(replay->timeline.events(),
                                                                 whole.events().first(complete));
        wrong += right ? 0 : 1;
    }
    CHECK(wrong == 0);
}

TEST_CASE("no change of one byte passes for a whole replay") {
    const std::string text = sample();
    int passed = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string changed = text;
        changed[at] ^= 1;
        const auto replay = parse_replay(changed, "a.replay");
        passed += replay && replay->integrity == Integrity::whole ? 1 : 0;
    }
    CHECK(passed == 0);
}

TEST_CASE("an edited value opens as altered") {
    const Replay replay = must(parse_replay(replaced(sample(), "thick", "light"), "a.replay"));
    CHECK(replay.integrity == Integrity::altered);
    CHECK(replay.timeline.size() == every_event().size());
}

TEST_CASE("an event that the fold could trip over ends the replay at its line") {
    const auto flaw = [](std::string_view from, std::string_view to) {
        const Replay replay = must(parse_replay(replaced(sample(), from, to), "a.replay"));
        CHECK(replay.integrity == Integrity::broken);
        CHECK(replay.timeline.size() + 2 == replay.flaw.where.line);
        return replay.flaw.text();
    };
    check_has(flaw(R"("actor":1)", R"("actor":2)"), {"a.replay:3:", "actor"});
    check_has(flaw(R"("target":0)", R"("target":60000)"), {"a.replay:4:", "target"});
    check_has(flaw(R"("source":1)", R"("source":2)"), {"a.replay:10:", "source"});
    check_has(flaw(R"("cause":0)", R"("cause":1)"), {"a.replay:3:", "cause"});
    check_has(flaw(R"("i":2)", R"("i":3)"), {"a.replay:4:", "expected event 2"});
    check_has(flaw(R"("time":0.666)", R"("time":0.1)"), {"a.replay:4:", "backwards"});
    check_has(flaw(R"("type":"hit")", R"("type":"hug")"), {"a.replay:6:", "hug"});
    check_has(flaw(R"("id":1,"rule")", R"("id":7,"rule")"), {"a.replay:8:", "out of order"});
    check_has(flaw(R"("outcome":1,"choices")", R"("outcome":2,"choices")"), {"choices"});
    check_has(flaw(R"("stat":0)", R"("stat":1)"), {"no such stat"});
    check_has(flaw(R"("max_hp":12)", R"("max_hp":0)"), {"out of range"});
}

TEST_CASE("a file that is no replay of this format is refused") {
    check_has(refusal(parse_replay(small_duel, "a.replay")), {"a.replay:1:", "not a replay"});
    check_has(refusal(parse_replay(std::string(100'000, '['), "a.replay")), {"not a replay"});
    check_has(refusal(parse_replay(replaced(sample(), "\"format\":1", "\"format\":2"), "a.replay")),
              {"format 1, not 2"});
    check_has(refusal(parse_replay(replaced(sample(), "\"owner\":0", "\"owner\":2"), "a.replay")),
              {"a.replay:1:", "owner"});
    check_has(must(parse_replay(sample() + "{}", "a.replay")).flaw.text(), {"after the digest"});
}

TEST_CASE("a fight with forced rolls verifies") {
    const Scenario scenario = must(parse_scenario(small_duel, "duel.toml"));
    const event::Roll roll = rolls_of(play(scenario, 1), "critical").at(0);
    const Timeline forced =
        must(play(scenario, 1, std::vector<Force>{{roll.id, 1 - roll.outcome}}));
    CHECK_FALSE(
        must(verify(must(parse_replay(must(to_replay(forced)), "a.replay")).timeline)).has_value());
}

TEST_CASE("verifying names the first event that differs, a missing end, or a changed fighter") {
    const Timeline real = play(must(parse_scenario(small_duel, "duel.toml")), 1);
    std::vector<Event> events{real.events().begin(), real.events().end()};
    Header header = real.header();
    ++header.fighters[1].max_hp;
    check_has(must(verify({header, events})).value().what, {"fighters.1.max_hp"});

    events.pop_back();
    CHECK(must(verify({real.header(), events})).value().event == events.size());

    const auto damages = indices_of<event::Damage>(real);
    for (const EventIndex i : {damages.at(2), damages.at(4)})
        std::get<event::Damage>(events[i].body).amount = 1;
    const Difference difference = must(verify({real.header(), events})).value();
    CHECK(difference.event == damages[2]);
    check_has(difference.what, {"amount is 1 in the file"});
}

} // namespace
} // namespace rollscope::test
