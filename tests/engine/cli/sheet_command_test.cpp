// `sheet`, and `characters add` with a CSV file.
#include "tests/engine/cli/command.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("the fighter that sheet prints plays in a scenario") {
    const Scratch folder;
    const Finished sheet =
        in_shell("printf 'Archmage 5\\nPV 1,2 M\\nCrit Rate 45' | rollscope sheet sword-x-staff");
    CHECK(sheet.status == 0);
    CHECK(sheet.err.contains("in per cent: Crit Rate is 45%"));
    CHECK(sheet.err.contains("stand-ins"));
    CHECK(sheet.err.contains("Line 1, \"5\", is not read"));
    const std::string duel = "format = 2\ngame = 'sword-x-staff'\n" + sheet.out +
                             "[[fighters]]\nside = 'right'\npreset = 'player-03'\n";
    CHECK(output_of({"play", folder.write("duel.toml", duel), "--format", "jsonl"})
              .contains("1200000"));
}

TEST_CASE("sheet gives the fighter and the unread lines as JSON, and refuses a text with no stat") {
    const Scratch folder;
    const Value report =
        json_of({"sheet", "dq9", folder.write("me.txt", "Attack 90\nStrength 70")});
    CHECK(report["fighter"]["stats"] == Value{Value::Table{{"attack", 90}}});
    REQUIRE(report["unread"].items().size() == 1);
    CHECK(report["unread"].items()[0]["line"].number() == 2);
    CHECK(complaint_of({"sheet", "dq9", folder.write("no.txt", "Force 70")}).contains("no.txt:1"));
}

TEST_CASE("a CSV file of characters is added whole or not at all") {
    const Scratch folder;
    const std::string rows = "name,hp,guild\nVlad,900,Night\n";
    CHECK(complaint_of({"characters", "add", folder.write("bad.csv", rows + "Mina,lots,Night"),
                        "--game", "bloodwars"})
              .contains("bad.csv:3"));
    CHECK(json_of({"characters", "list"})["characters"].items().empty());

    const Value added =
        json_of({"characters", "add", folder.write("good.csv", rows + "Mina,800,Night"), "--game",
                 "bloodwars"});
    CHECK(added["warnings"].items()[0]["text"].text().starts_with("\"guild\" is not read"));
    CHECK(json_of({"characters", "list"})["characters"].items().size() == 2);
}

} // namespace
} // namespace rollscope::test
