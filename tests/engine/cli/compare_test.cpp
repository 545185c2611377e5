// rollscope compare, weights, optimize and matrix.
#include "tests/engine/cli/command.hpp"

using namespace rollscope;
using namespace rollscope::test;

TEST_CASE("compare prints its fixed keys: B's left wins less A's") {
    const auto wins = [](Words more) {
        more.insert(more.begin(), {"odds", "sxs-plain"});
        return json_of(more)["outcomes"]["left"]["count"].number();
    };
    const Value edited =
        json_of({"compare", "sxs-plain", "--with", "rules.stage=false", "--fights", "1000"});
    CHECK(edited["difference"].number() ==
          (wins({"--set", "rules.stage=false"}) - wins({})) / 1000);
    CHECK(edited["low"].number() < edited["difference"].number());
    CHECK(edited["high"].number() > edited["difference"].number());
    CHECK(edited ==
          json_of({"compare", "sxs-plain", "--set", "rules.stage=false", "--fights", "1000"}));

    const Value same = json_of({"compare", "sxs-plain", "sxs-plain", "--set", "rules.stage=false"});
    for (const char* key : {"difference", "low", "high"}) CHECK(same[key] == Value{0});
    check_has(output_of({"compare", "sxs-plain", "--with", "rules.stage=false"}),
              {"B is worse by", "on → off", "ended otherwise", "Independent seeds"});
    check_has(complaint_of({"compare", "sxs-plain"}), {"--with"});
}

TEST_CASE("weights measures the win of the fighter's own side, by the steps that are asked for") {
    const Value report = json_of({"weights", "sxs-duel", "--fighter", "Archmage", "--stat",
                                  "atk=20000,crit_rate=5%", "--fights", "1000"});
    CHECK(report["goal"] == Value{"winner == right"});
    REQUIRE(report["weights"].items().size() == 2);
    for (const Value& weight : report["weights"].items()) {
        CHECK(weight["low"].number() > 0);
        CHECK(weight["step"].number() == (weight["stat"].text() == "atk" ? 20'000 : 0.05));
    }
    check_has(
        output_of({"weights", "sxs-duel", "--set", "fighters.0.stats.hp=1000", "--fights", "100"}),
        {"too near 0%"});
    CHECK(json_of({"weights", "sxs-duel", "--sweep", "crit_rate", "--from", "40%", "--to", "60%",
                   "--points", "3", "--fights", "100"})["points"]
              .items()[1]["value"] == Value{0.5});
    check_has(complaint_of({"weights", "sxs-duel", "--fighter", "2"}), {"2 fighters"});
    check_has(complaint_of({"weights", "sxs-duel", "--from", "2"}), {"needs --sweep"});
    check_has(complaint_of({"weights", "sxs-duel", "--stat", "atk=lots"}),
              {"--stat atk=lots", "a number"});
}

TEST_CASE("compare, weights and optimize take a measure, and matrix does not") {
    const Value odds = json_of({"odds", "sxs-plain", "--measure", "rounds"});
    const Value compared = json_of({"compare", "sxs-plain", "--with", "rules.stage=false",
                                    "--measure", "rounds", "--fights", "1000"});
    for (const char* key : {"mean", "low", "high"})
        CHECK(compared["a"][key] == odds["measure"][key]);
    check_has(output_of({"weights", "sxs-plain", "--measure", "rounds", "--lowest", "--sweep",
                         "atk", "--points", "2", "--fights", "100"}),
              {"lower is better", "Change in rounds"});
    check_has(
        complaint_of({"optimize", "sxs-plain", "--measure", "rounds", "--goal", "rounds < 9"}),
        {"--measure", "--goal"});
    check_has(complaint_of({"matrix", "sxs-plain", "--measure", "rounds"}), {"--measure"});
}

TEST_CASE("optimize never offers or writes a loadout that measured worse") {
    const Scratch folder;
    int with_losses = 0;
    for (int seed = 1; seed <= 12; ++seed) {
        CAPTURE(seed);
        const Value finalists =
            json_of({"optimize", "bloodwars-duel", "--fights", "10000", "--seed",
                     std::to_string(seed), "-o", folder / "best.toml"})["finalists"];
        const Value& best = finalists.items().front();
        CHECK(best["gain"].number() >= 0);
        with_losses += finalists.items().back()["gain"].number() < 0 ? 1 : 0;
        const Value edits =
            json_of({"compare", "bloodwars-duel", folder / "best.toml", "--fights", "1"})["edits"];
        CHECK(edits == best["edits"]);
    }
    CHECK(with_losses > 0); // so few fights do mislead the race
}

TEST_CASE("optimize writes a scenario that compare finds better") {
    const Scratch folder;
    const std::string owned = folder.write(
        "owned.txt", "# mine\r\nKatana\r\n{ item = 'thunderfist', quality = 'perfect' }\n"
                     "{ item = 'thunderfist', quality = 'perfect' }\n");
    const Value report =
        json_of({"optimize", "bloodwars-duel", "--fighter", "0", "--lock", "armour", "--own-file",
                 owned, "--fights", "100000", "-o", folder / "better.toml"});
    const Value& best = report["finalists"].items().front();
    CHECK(to_json(best["fields"]["weapons"].items()[1]) ==
          R"({"item":"thunderfist","quality":"perfect"})");
    const Value check = json_of({"compare", "bloodwars-duel", folder / "better.toml"});
    CHECK(check["low"].number() > 0);
    CHECK(check["low"].number() < best["high"].number());
    check_has(complaint_of({"optimize", "bloodwars-duel", "--own-file",
                            folder.write("bad.txt", "fist\nkatanna\n")}),
              {"bad.txt:2", "\"katana\""});
}

TEST_CASE("matrix prints a heat map, and the same cells as JSON and CSV") {
    const Scratch folder;
    check_has(output_of({"matrix", "bloodwars-duel", "-o", folder / "m.csv"}),
              {"Blade", "Archer", "Mean"});
    CHECK(folder.read("m.csv") == output_of({"matrix", "bloodwars-duel", "--format", "csv"}));
    const Value report = json_of({"matrix", "bloodwars-duel"});
    REQUIRE(report["cells"].items().size() == 9);
    const Value share = json_of({"odds", "bloodwars-duel"})["outcomes"]["left"]["share"];
    CHECK(report["cells"].items()[1]["share"] == share);
    check_has(folder.read("m.csv"), {"\nmelee,gun,1000," + to_json(share) + ","});
}
