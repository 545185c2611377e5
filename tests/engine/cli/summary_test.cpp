// `show --summary`.
#include "engine/replay/replay.hpp"
#include "tests/engine/cli/command.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("show --summary has the sums of the replay's events, its fall and its moments") {
    const Scratch folder;
    const std::string file = folder / "a.replay";
    const Value fight = json_of({"play", "sxs-duel", "-o", file});
    const Value summary = json_of({"show", file, "--summary"});
    std::int64_t damage = 0;
    std::int64_t healing = 0;
    Value fall;
    for (const Value& event : fight["events"].items()) {
        const std::int64_t absorbed = event["absorbed"].is_null() ? 0 : event["absorbed"].integer();
        if (event["type"].text() == "damage") damage += event["amount"].integer() + absorbed;
        if (event["type"].text() == "heal") healing += event["amount"].integer();
        if (event["type"].text() == "defeat") fall = event;
    }
    for (const Value& source : summary["sources"].items()) {
        CHECK_FALSE(source["key"].text().empty());
        damage -= source["damage"].integer();
        healing -= source["healing"].integer();
    }
    CHECK(damage == 0);
    CHECK(healing == 0);
    REQUIRE(summary["falls"].items().size() == 1);
    CHECK(summary["falls"].items()[0]["event"] == fall["i"]);
    CHECK(summary["falls"].items()[0]["fighter"] == fall["target"]);
    CHECK(summary["falls"].items()[0]["recap"].items().back()["hp"] == Value{0});

    const Value& save = summary["moments"].items().front();
    CHECK(save["kind"].text() == "save");
    check_has(output_of({"show", file, "--summary"}),
              {summary["verdict"].text(), save["text"].text(), "Falls", "Luck"});
    check_has(output_of({"show", file}), {summary["verdict"].text(), "★ " + save["text"].text()});
    check_has(output_of({"show", file, "--summary", "--format", "csv"}),
              {"fighter,key,name,damage,healing", "Berserker,eclipse-slash,Eclipse Slash,"});
    check_has(complaint_of({"show", file, "--summary", "--roll", "1"}), {"--summary", "--roll"});
}

TEST_CASE("show --summary lists the notes, as text") {
    const Scratch folder;
    const std::string file = folder / "a.replay";
    json_of({"play", "sxs-plain", "-o", file});
    const std::string note = "Look {here}\n\x1b[31mnow";
    REQUIRE(save_notes(file, {{0, note}}));
    const std::string text = output_of({"show", file, "--summary"});
    check_has(text, {"Notes\n  Look {here} ", "now (0:00.0, event 0)"});
    CHECK_FALSE(text.contains('\x1b'));
    const Value summary = json_of({"show", file, "--summary"});
    REQUIRE(summary["notes"].items().size() == 1);
    CHECK(summary["notes"].items()[0]["text"].text() == note);
}

} // namespace
} // namespace rollscope::test
