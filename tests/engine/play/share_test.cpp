// What a share code holds, and that it means the same wherever it is opened.
#include "engine/formats/code_text.hpp"
#include "engine/formats/json.hpp"
#include "engine/play/share.hpp"
#include "engine/replay/difference.hpp"
#include "engine/replay/verify.hpp"
#include "engine/scenario/fight_digest.hpp"
#include "engine/scenario/opponents.hpp"
#include "engine/scenario/saving.hpp"
#include "engine/scenario/shared_page.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/process.hpp"

namespace rollscope::test {
namespace {

const std::string stored_folder = ROLLSCOPE_SOURCE_DIR "/tests/stored/";

std::string code_for(const Scenario& scenario, Seed seed = 1, Annotations annotations = {}) {
    return must(share_code(scenario, play(scenario, seed), std::move(annotations)));
}

std::string json_in(const std::string& code) { return unpack_code(code).value().bytes; }

std::string with_keys(const std::string& code, std::string_view json) {
    Value value = parse_json(json_in(code)).value();
    value.overlay(parse_json(json).value());
    return pack_code(to_json(value)).value();
}

bool has_changed(const LoadedFight& fight) {
    return changed_fight_in(fight.source.scenario.warnings) != nullptr;
}

void check_opens_as(const std::string& code, const Scenario& scenario, Seed seed = 1) {
    const LoadedFight opened = must(load_fight(code));
    CHECK_FALSE(has_changed(opened));
    CHECK(same_fight(opened.source.scenario, scenario));
    CHECK(std::ranges::equal(opened.timeline.events(), play(scenario, seed).events()));
}

// The scenario as a replay has it: whole, and with no preset or shipped content behind it.
Scenario as_in_replay(const Scenario& scenario) {
    return must(resolve(scenario.resolved, Shipped::unused));
}

std::string digest_of_fight(const Timeline& fight) {
    return fight_digest(fight.header().fighters, fight.events());
}

// A branch of the BloodWars duel, whose first roll is event 3, with notes on both sides of its
// fork.
std::string noted_code() {
    const Scenario duel = shipped("bloodwars-duel");
    const Timeline fight = must(play(duel, 42, std::vector<std::string>{"0=Blade"}));
    return must(share_code(duel, fight,
                           {.branch = "Blade first",
                            .notes = {{1, "Before"}, {20, "After"}},
                            .playhead = SharedPlayhead{20}}));
}

TEST_CASE("a code of each game opens as the same scenario and fight, also from a replay") {
    for (const char* name :
         {"sxs-duel", "sxs-plain", "dq9-ambush", "dofus-glyphs", "bloodwars-duel"}) {
        CAPTURE(name);
        const Scenario scenario = shipped(name);
        check_opens_as(code_for(scenario, 7), scenario, 7);
        const std::string of_replay = code_for(as_in_replay(scenario), 7);
        check_opens_as(of_replay, scenario, 7);
        CHECK_FALSE(json_in(of_replay).contains("\"alone\""));
    }
}

TEST_CASE("two real players with typed sheets fit a chat message, with notes and an address") {
    const Content content = shipped("sxs-duel").content;
    for (const auto& [left, right] :
         {std::pair{"player-03", "player-04"}, {"player-09", "player-12"}}) {
        Value written = Value::Table{{"format", 2}, {"game", "sword-x-staff"}};
        for (const auto& [key, side] : {std::pair{left, "left"}, {right, "right"}}) {
            Value sheet = (*content)["presets"][key];
            for (const char* not_typed : {"basis", "note", "french"}) sheet.erase(not_typed);
            REQUIRE(sheet["stats"].members().size() > 25);
            written.slot("fighters").as_list().push_back(sheet.set("side", side));
        }
        const Scenario typed = must(parse_scenario(
            fresh_toml(*must(game_named(written["game"])), written), "two-players.toml"));
        for (const Scenario& scenario : {typed, as_in_replay(typed)}) {
            const std::string code =
                code_for(scenario, 123'456,
                         {.notes = {{12, "This is where I should have blocked"},
                                    {40, "And then a critical"}},
                          .playhead = SharedPlayhead{40, Time{8'250}, 38}});
            CHECK_FALSE(json_in(code).contains("preset"));
            CHECK(must(share_link("https://example.org/rollscope/", code)).size() < 2'000);
        }
    }
}

TEST_CASE("a code has the settings and the content that its fight uses, and nothing of the file") {
    const Scratch folder;
    const std::string file = folder.write("private-name.toml", small_duel + R"(# a private remark
[content.techniques.unused-secret]
name = "Secret"
hits = [{ at = [0.5], coefficient = "900%" }]
[content.presets.berserker]
stats = { def = 123456 }
)");
    const Scenario scenario =
        must(load_scenario(file, std::vector<std::string>{"fighters.0.stats.atk=470001"}));
    const std::string code = code_for(scenario);
    check_opens_as(code, scenario);
    const std::string json = json_in(code);
    check_has(json, {"470001", "123456", R"("jab":{)", R"("preset":"berserker")"});
    for (const char* secret : {"private", "ecret", "/"}) CHECK_FALSE(json.contains(secret));
}

TEST_CASE("a scenario that leans on another's content, or has left its own out, is shared whole") {
    const Scratch folder;
    const Scenario against =
        must(opposition_of(shipped("sxs-duel"), 0, folder.write("other.toml", small_duel)))
            .scenario;
    const Scenario lean = lean_copy(must(parse_scenario(small_duel, "duel.toml")));
    for (const Scenario& scenario : {against, lean}) check_opens_as(code_for(scenario), scenario);
}

TEST_CASE("each replay of 1.0.0 that verifies is shared as the same fight") {
    int shared = 0;
    for (const auto& file : files_in(stored_folder + "1.0.0/replays", ".replay")) {
        CAPTURE(file.string());
        const Replay replay = must(load_replay(file));
        const auto scenario = verified_scenario(replay);
        if (!scenario) continue;
        const LoadedFight opened =
            must(load_fight(must(share_code(*scenario, replay.timeline, {}))));
        CHECK_FALSE(has_changed(opened));
        CHECK_FALSE(first_difference(replay.timeline, opened.timeline, Older::first));
        ++shared;
    }
    CHECK(shared > 3);
}

// These come from a script that follows docs/sharing.md and reads the replays as JSON.
TEST_CASE("the digest of a stored fight is as the format says, for ever") {
    for (const auto& [name, digest] : {std::pair{"arrivals", "3735e125c62b0b17"},
                                       {"bloodwars", "2b87679376a27802"},
                                       {"corvus", "876530a10304e401"},
                                       {"glyphs", "3facf044b2ddb4ae"},
                                       {"overflow", "95fb66e8c7b982dc"},
                                       {"sword-x-staff", "de3b5ebf21907aba"}})
        CHECK(digest_of_fight(must(load_replay(stored_folder + "1.0.0/replays/" + name + ".replay"))
                                  .timeline) == digest);
}

TEST_CASE("the digest is of the fight and not of its wording") {
    const Timeline fight = play(shipped("sxs-duel"), 1);
    const auto differs_after = [&](const auto& change) {
        std::vector<Event> events{fight.events().begin(), fight.events().end()};
        for (Event& event : events) std::visit(Overloaded{change, [](auto&) {}}, event.body);
        REQUIRE_FALSE(std::ranges::equal(events, fight.events()));
        return fight_digest(fight.header().fighters, events) != digest_of_fight(fight);
    };
    CHECK_FALSE(differs_after([](event::Damage& damage) { damage.steps.clear(); }));
    CHECK_FALSE(differs_after([](event::Status& status) { status.reason = "wore off"; }));
    CHECK_FALSE(differs_after([](event::Roll& roll) { roll.about = "something"; }));
    CHECK(differs_after([](event::Damage& damage) { ++damage.amount; }));
    CHECK(differs_after([](event::Roll& roll) { roll.chance.value /= 2; }));
    CHECK(differs_after([](event::End& end) { end.outcome = Outcome::fled; }));
}

TEST_CASE("the stored codes open with all that they hold") {
    const auto stored = [](const std::string& name) {
        return must(load_fight(stored_folder + "2.0.0/codes/" + name + ".txt"));
    };
    const LoadedFight noted = stored("branch-with-notes");
    CHECK(noted.timeline.header().seed == 42);
    CHECK(noted.timeline.header().forces == std::vector<Force>{{RollId{0}, 1}});
    CHECK(noted.timeline.header().branch == "Gunner first");
    CHECK(noted.timeline.header().notes ==
          EventNotes{{3, "Élodie: <b>look</b>\n\"here\""}, {9, "%s ##"}});
    CHECK(noted.playhead == SharedPlayhead{9, Time{900}, 3});

    const LoadedFight players = stored("two-players");
    CHECK(players.timeline.header().seed == limit::seed);
    CHECK(players.timeline.header().title == "Player 03 against Player 04");
    CHECK(players.playhead == SharedPlayhead{20});

    // Its fight is that of a stored replay, so it has changed only if that has.
    const Replay replay = must(load_replay(stored_folder + "1.0.0/replays/forced.replay"));
    const LoadedFight old = stored("of-a-replay");
    CHECK(old.timeline.header().forces == replay.timeline.header().forces);
    CHECK((!has_changed(old) || must(verify(replay.timeline))));
}

TEST_CASE("a code that today's rules play otherwise opens with a warning, and keeps its notes") {
    CHECK_FALSE(has_changed(must(load_fight(noted_code()))));
    const std::string code = with_keys(
        noted_code(), R"({"forced": [{"roll": 0, "outcome": 7}, {"roll": 9999, "outcome": 1}],
                                    "notes": [{"event": 9999, "text": "Late"}], "at": 9999})");
    const LoadedFight fight = must(load_fight(code));
    const EventIndex last = fight.timeline.size() - 1;
    CHECK(has_changed(fight));
    CHECK(fight.timeline.header().forces.empty());
    CHECK(fight.timeline.header().notes == EventNotes{{last, "On event 9999: Late"}});
    CHECK(fight.playhead == SharedPlayhead{last});
    CHECK(changed_fight_in(
        must(opposition_of(shipped("bloodwars-duel"), 0, code)).scenario.warnings));
}

TEST_CASE("another seed or a setting leaves a code's forces and notes, and a force branches it") {
    const std::string code = noted_code();
    const std::vector<std::string> setting{"fighters.0.name=Ann"};
    const std::vector<std::string> force{"0=Gunner"};
    CHECK(must(load_fight(code, {.seed = 42})).timeline.header().notes.size() == 2);
    CHECK(must(load_fight(code, {.usual_seed = 5})).timeline.header().seed == 42);
    for (const auto& [options, seed] :
         {std::pair{FightOptions{.seed = 43}, 43U}, {{.settings = setting}, 42U}}) {
        const LoadedFight other = must(load_fight(code, options));
        CHECK(other.timeline.header().seed == seed);
        CHECK(other.timeline.header().forces.empty());
        CHECK(other.timeline.header().notes.empty());
        CHECK_FALSE(other.playhead);
        CHECK_FALSE(has_changed(other));
    }
    const LoadedFight branched = must(load_fight(code, {.forces = force}));
    CHECK(branched.timeline.header().forces == std::vector<Force>{{RollId{0}, 1}});
    CHECK(branched.timeline.header().notes == EventNotes{{1, "Before"}});
    CHECK_FALSE(branched.playhead);
}

TEST_CASE("a code with a right check and wrong keys is refused, and a later key is passed over") {
    const std::string code = noted_code();
    for (const auto& [keys, cause] :
         {std::pair{R"({"seed": -1})", "\"seed\""},
          {R"({"seed": 9007199254740992})", "\"seed\""},
          {R"({"at": 1.5})", "\"at\""},
          {R"({"forced": [{"roll": 1, "outcome": 0}, {"roll": 1, "outcome": 1}]})", "\"forced\""},
          {R"({"notes": "hello"})", "\"notes\""},
          {R"({"digest": 1})", "digest"},
          {R"({"choices": [{"decision": 0, "key": "pass"}]})", "later version"},
          {R"({"scenario": {"game": "chess"}})", "not a known game"}})
        check_has(refusal(load_fight(with_keys(code, keys))), {cause});
    CHECK_FALSE(has_changed(must(load_fight(with_keys(code, R"({"later": 1, "choices": []})")))));
}

TEST_CASE("a file that holds a code is that code, and a scenario that mentions one is not") {
    const Scratch folder;
    const std::string code = noted_code();
    for (const char* name : {"fight.txt", "fight.toml", "fight"})
        CHECK(
            must(load_fight(folder.write(name, "\uFEFFLook:\r\n> " + code + "\r\n"))).source.code ==
            code);
    CHECK_FALSE(
        must(load_fight(folder.write("own.toml", "# " + code + "\n" + small_duel))).source.shared);
    check_has(refusal(load_fight(folder.write("cut.txt", code.substr(0, 99)))),
              {"cut.txt: the code is cut short"});
    CHECK(is_code(code + " is from example.org"));
    for (const char* missing : {"rs1.toml", "runs/rs1.0/duel.replay"})
        check_has(refusal(load_fight(missing)), {"no such file"});
}

TEST_CASE("a page takes the code in its one element, and opens as that code") {
    const std::string element = R"(<meta name="rollscope-fight" content="">)";
    const std::string code = noted_code();
    const std::string page = must(page_with_code("<head>" + element + "</head> rs1.0 ", code));
    CHECK(page == R"(<head><meta name="rollscope-fight" content=")" + code + "\"></head> rs1.0 ");
    CHECK_FALSE(page_with_code(page, code));
    CHECK_FALSE(page_with_code(element + element, code));

    const Scratch folder;
    CHECK(must(load_fight(folder.write("fight.html", page))).source.code == code);
    check_has(refusal(load_fight(folder.write("bare.html", element))), {"no fight in it"});
}

TEST_CASE("a link is the address, less any code of its own, and the code") {
    CHECK(must(share_link(" ", "rs1.0")) == "rs1.0");
    CHECK(must(share_link(" https://a.org/r.html#rs1.0old ", "rs1.0")) ==
          "https://a.org/r.html#rs1.0");
    check_has(refusal(share_link("https://a.org/my page", "rs1.0")), {"%20"});
    CHECK_FALSE(share_link("https://a.org/\x1b[2J", "rs1.0"));
}

} // namespace
} // namespace rollscope::test
