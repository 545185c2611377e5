// The command `characters`, and characters in the other commands.
#include "tests/engine/cli/command.hpp"
#include "tests/support/library.hpp"
#include "tests/support/reading.hpp"

namespace rollscope::test {
namespace {

Texts characters_listed(const Words& more = {}) {
    Words words{"characters", "list"};
    words.insert(words.end(), more.begin(), more.end());
    const Value report = json_of(words);
    Texts names;
    for (const Value& one : report["characters"].items()) names.push_back(one["name"].text());
    return names;
}

void add_blade(const std::string& name, int hp) {
    output_of({"characters", "add", "bloodwars-duel", "--name=" + name, "--replace", "--set",
               "fighters.0.stats.hp=" + std::to_string(hp)});
}

TEST_CASE("characters are added, renamed, removed and restored in the terminal") {
    CHECK(output_of({"characters"}).contains("None yet"));
    output_of({"characters", "add", "bloodwars-duel", "--fighter", "1"});
    CHECK(complaint_of({"characters", "add", "bloodwars-duel", "--fighter", "Gunner"})
              .contains("already has \"Gunner\""));
    add_blade("-x", 500);
    add_blade("-x", 600);
    output_of({"characters", "rename", "gunner", "Doc"});
    output_of({"characters", "copy", "Doc", "Kid"});
    CHECK(characters_listed() == Texts{"-x", "Doc", "Kid"});

    output_of({"characters", "remove", "Doc", "my/Kid"});
    CHECK(characters_listed({"--removed"}) == Texts{"Kid", "Doc", "-x"});
    output_of({"characters", "restore"});
    output_of({"characters", "restore", "my/-x"});
    CHECK(characters_listed() == Texts{"-x", "Kid"});
    CHECK(json_of({"characters", "show", "my/-x"})["entry"]["stats"]["hp"] == Value{500});
    CHECK(complaint_of({"characters", "remove", "Kidd"}).contains("did you mean \"Kid\""));
    CHECK(complaint_of({"characters", "rename", "Kid"}).contains("characters rename NAME NEW"));
    CHECK(complaint_of({"characters", "purge", "--game", "dofus"}).contains("is not for"));

    const Scratch scratch;
    output_of({"characters", "export", scratch / "all.toml"});
    const OwnLibrary elsewhere;
    CHECK(json_of({"characters", "import", scratch / "all.toml"})["stored"].items().size() == 2);
    CHECK(characters_listed() == Texts{"-x", "Kid"});
}

TEST_CASE("what is saved with a character means the same with no library, or an edited one") {
    const Scratch scratch;
    add_blade("Ann", 777);
    const auto with_ann = [](Words words) {
        words.insert(words.begin() + 1, {"bloodwars-duel", "--set", "fighters.0.preset=my/Ann"});
        return words;
    };
    const std::string fight = output_of(with_ann({"play", "-o", scratch / "ann.replay"}));
    scratch.write("ann.code", output_of(with_ann({"share"})));
    output_of(with_ann({"optimize", "--fights", "10000", "--lock", "weapons,armour", "--own",
                        "trousers", "-o", scratch / "ann.toml"}));
    const std::string saved_fight = output_of({"play", scratch / "ann.toml"});
    const Value odds = json_of(with_ann({"odds", "--fights", "200"}));
    CHECK(odds["copies"].items()[0]["entry"]["stats"]["hp"] == Value{777});
    scratch.write("1.json", output_of(with_ann({"odds", "--fights", "200", "--shard", "1/2"})));
    scratch.write("2.json", output_of(with_ann({"odds", "--fights", "200", "--shard", "2/2"})));

    const auto check_all = [&] {
        output_of({"verify", scratch / "ann.replay"});
        CHECK(output_of({"show", scratch / "ann.replay"}) == fight);
        CHECK(output_of({"play", scratch / "ann.code"}) == fight);
        CHECK(output_of({"play", scratch / "ann.toml"}) == saved_fight);
        CHECK(json_of({"merge", scratch / "1.json", scratch / "2.json"}) == odds);
    };
    add_blade("Ann", 5);
    CHECK(output_of(with_ann({"play"})) != fight);
    check_all();
    const OwnLibrary none;
    check_all();
}

TEST_CASE("a character stands in the matrix and among a search's opponents") {
    add_blade("Frail", 1);
    const Value matrix =
        json_of({"matrix", "bloodwars-duel", "--preset", "my/frail,gun", "--fights", "20"});
    CHECK(matrix["left"].items().size() == 2);
    CHECK(matrix["copies"].items()[0]["key"] == Value{"my/Frail"});
    const Value search = json_of({"optimize", "bloodwars-duel", "--against", "my/Frail", "--own",
                                  "trousers", "--fights", "10000"});
    CHECK(search["base"]["share"].number() > 0.9);
    CHECK(search["copies"] == matrix["copies"]);
    add_blade("A,B", 1);
    const Value comma =
        json_of({"matrix", "bloodwars-duel", "--preset", "my/A,B", "--fights", "20"});
    CHECK(comma["copies"].items()[0]["key"] == Value{"my/A,B"});
    CHECK(complaint_of({"optimize", "bloodwars-duel", "--against", "my/Fraill"})
              .contains("did you mean"));
    CHECK(
        complaint_of({"matrix", "dofus-duel", "--preset", "my/Frail"}).contains("is of BloodWars"));
}

TEST_CASE("the search keeps to what a character owns, unless it is given other pieces") {
    add_blade("Ann", 900);
    const auto search = [](const Words& more) {
        Words words{"optimize", "bloodwars-duel", "--set",  "fighters.0.preset=my/Ann",
                    "--fights", "10000",          "--lock", "armour"};
        words.insert(words.end(), more.begin(), more.end());
        return json_of(words);
    };
    CHECK(search({})["stock"] == Value{"everything"});
    CHECK(json_of({"characters", "owns", "Ann", "Katana"})["owns"] ==
          table("weapons = [\"katana\"]"));
    const Value owned = search({});
    const Value given = search({"--own", "katana"});
    CHECK(owned["stock"] == Value{"owned"});
    CHECK(given["stock"] == Value{"given"});
    CHECK(owned["finalists"] == given["finalists"]);
    CHECK(search({"--own", "trousers"})["tried"].integer() < owned["tried"].integer());
    CHECK(complaint_of({"characters", "owns", "Ann", "katanna"}).contains("did you mean"));
    CHECK(json_of({"characters", "owns", "Ann", "--clear"})["owns"].is_null());
}

} // namespace
} // namespace rollscope::test
