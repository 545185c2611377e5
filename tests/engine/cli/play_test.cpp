// The commands play, show and verify.
#include "engine/base/text.hpp"
#include "engine/replay/replay.hpp"
#include "tests/engine/cli/command.hpp"

namespace rollscope::test {
namespace {

Timeline timeline_of(Words arguments) {
    arguments.insert(arguments.end(), {"--format", "jsonl"});
    return must(parse_replay(output_of(arguments), "output")).timeline;
}

struct Saved {
    Scratch scratch;
    std::string path = scratch / "a.replay";
    std::string printed = output_of({"play", "sxs-plain", "-o", path});
    std::string text = scratch.read("a.replay");
};

TEST_CASE("play prints the fight of seed 1 unless another is given") {
    const std::string text = output_of({"play", "sxs-plain"});
    check_has(text, {"Round 1", "Fire Blast", "Edge Strike", " wins"});
    CHECK((text == output_of({"play", "sxs-plain", "--seed", "1"})));
    CHECK(std::ranges::equal(timeline_of({"play", "sxs-plain", "--seed", "42"}).events(),
                             play(shipped("sxs-plain"), 42).events()));
}

TEST_CASE("a seed runs from 0 to 2^53 - 1") {
    CHECK(json_of({"play", "sxs-plain", "--seed", "0"})["seed"] == Value{0});
    CHECK(json_of({"play", "sxs-plain", "--seed", "9007199254740991"})["seed"] ==
          Value{limit::seed});
    for (const char* seed : {"9007199254740992", "-1", "1.5", "x", "99999999999999999999999"})
        check_has(complaint_of({"play", "sxs-plain", "--seed", seed}), {"--seed"});
}

TEST_CASE("play takes several settings") {
    const Timeline fight =
        timeline_of({"play", "--set", "rules.round_cap=2", "--set", "rules.at_cap=draw",
                     "sxs-plain", "--set", "fighters.1.name=Bob"});
    CHECK(fight.end()->outcome == Outcome::draw);
    CHECK(fight.fighters()[1].name == "Bob");
}

TEST_CASE("the saved replay has the same bytes as the jsonl format, in any locale") {
    const Saved saved;
    CHECK((saved.text == output_of({"play", "sxs-plain", "--format", "jsonl"})));
    CHECK((saved.text ==
           run_rollscope({"play", "sxs-plain", "--format", "jsonl"}, {"LC_ALL=fr_FR.UTF-8"}).out));
}

TEST_CASE("a replay that cannot be saved is bad input") {
    const Scratch scratch;
    check_has(complaint_of({"play", "sxs-plain", "-o", scratch / "none/a.replay"}),
              {"cannot be written"});
}

TEST_CASE("the CSV has a row for each event, and all rows have as many cells") {
    const std::string csv = output_of({"play", "sxs-plain", "--format", "csv"});
    auto rows = split(csv, '\n');
    rows.pop_back();
    CHECK(rows.size() == play(shipped("sxs-plain"), 1).size() + 1);
    CHECK(std::ranges::all_of(rows, [&](std::string_view row) {
        return split(row, ',').size() == split(rows[0], ',').size();
    }));
}

// The first hit of the plain duel rolls Blind, Dodge, a block at 0% and then the critical, roll 3.
TEST_CASE("a forced critical deals the critical's damage") {
    const auto damage = [](const char* force) {
        const Timeline fight = timeline_of({"play", "sxs-plain", "--set", "rules.stage=false",
                                            "--set", "rules.governor=false", "--force", force});
        CHECK(all<event::Roll>(fight).at(3).forced);
        return all<event::Damage>(fight).at(0).amount;
    };
    CHECK(damage("3=true") == 774'222);
    CHECK(damage("3=false") == 475'566);
}

TEST_CASE("a forced whole number is read as one, so a point in it marks thousands") {
    const Timeline fight =
        timeline_of({"play", "bloodwars-duel", "--set", "content.weapons.desert-eagle.min=1000",
                     "--set", "content.weapons.desert-eagle.max=2000", "--force", "5=3.500"});
    CHECK(all<event::Roll>(fight).at(5).outcome == 3'500);
}

TEST_CASE("a force that cannot be is refused with the reason") {
    const auto refused = [](const char* force) {
        return complaint_of({"play", "sxs-plain", "--force", force});
    };
    check_has(refused("2=true"), {"--force 2=true", "0%"});
    check_has(refused("3=maybe"), {"true or false"});
    check_has(refused("99999=true"), {"no roll 99999"});
    check_has(refused("3"), {"ROLL=OUTCOME"});
    check_has(complaint_of({"play", "sxs-plain", "--force", "3=true", "--force", "3=false"}),
              {"twice"});
}

TEST_CASE("show prints what play printed, in each format") {
    const Saved saved;
    CHECK((output_of({"show", saved.path}) == saved.printed));
    CHECK((output_of({"show", saved.path, "--format", "jsonl"}) == saved.text));
    CHECK((output_of({"show", saved.path, "--format", "csv"}) ==
           output_of({"play", "sxs-plain", "--format", "csv"})));
}

TEST_CASE("show explains one roll") {
    const Saved saved;
    check_has(output_of({"show", saved.path, "--roll", "3"}),
              {"Critical hit", "45%", "31.5%", "18.5%"});
    const Value roll = json_of({"show", saved.path, "--roll", "3"});
    CHECK(roll["rule"].text() == "critical");
    CHECK(roll["chance"].number() == doctest::Approx(0.185));
    check_has(complaint_of({"show", saved.path, "--roll", "99999"}), {"no roll 99999"});
}

TEST_CASE("a replay verifies and shows with no shipped data at hand") {
    const Saved saved;
    const Words no_data{"ROLLSCOPE_DATA=" + saved.scratch / "none"};
    const Finished verified = run_rollscope({"verify", saved.path}, no_data);
    CHECK(verified.status == 0);
    check_has(verified.out, {"verified"});
    CHECK((run_rollscope({"show", saved.path}, no_data).out == saved.printed));
}

TEST_CASE("verify exits with 1 and names the first event that differs") {
    const Saved saved;
    const EventIndex first = indices_of<event::Damage>(play(shipped("sxs-plain"), 1)).at(0);
    const std::string path =
        saved.scratch.write("b.replay", replaced(saved.text, "\"amount\":", "\"amount\":1"));
    check_has(output_of({"verify", path}, 1),
              {"event " + std::to_string(first) + " differs", "amount"});
    const Value report = json_of({"verify", path}, 1);
    CHECK(report["verified"] == Value{false});
    CHECK(report["event"] == Value{first});
    check_has(complaint_of({"show", path}), {"altered"});
}

TEST_CASE("verify exits with 1 for a change that only the digest shows") {
    const Saved saved;
    check_has(
        output_of({"verify", saved.scratch.write(
                                 "b.replay", replaced(saved.text, "Rolled first", "Rolled last"))},
                  1),
        {"digest"});
}

TEST_CASE("a cut, missing or mistaken replay is bad input") {
    const Saved saved;
    const std::string cut =
        saved.scratch.write("cut.replay", saved.text.substr(0, saved.text.size() / 2));
    for (const char* command : {"show", "verify"}) {
        check_has(complaint_of({command, cut}), {"cut.replay:", "cut short"});
        check_has(complaint_of({command, saved.scratch / "none.replay"}), {"none.replay"});
        check_has(complaint_of({command, saved.scratch.write("duel.toml", small_duel)}),
                  {"not a replay"});
    }
    check_has(complaint_of({"play", saved.path}), {"a.replay"});
}

TEST_CASE("a name with an escape code or a leading = stays text") {
    const Scratch scratch;
    const std::string path = scratch.write(
        "duel.toml",
        replaced(replaced(replaced(small_duel, "Ann", "=Ann\\u001b[2J"), "Jab", "\\u001b[31mJab"),
                 "Bob", "{} %s"));
    const std::string replay = scratch / "a.replay";
    for (const std::string& text :
         {output_of({"play", path, "-o", replay}), output_of({"check", path}),
          output_of({"show", replay, "--roll", "3"}), output_of({"play", path, "--format", "csv"}),
          scratch.read("a.replay")}) {
        check_has(text, {"Ann", "{} %s"});
        CHECK_FALSE(text.contains('\x1b'));
    }
    CHECK_FALSE(output_of({"play", path, "--format", "csv"}).contains(",=Ann"));
    CHECK_FALSE(complaint_of({"check", path, "--set", "\x1b[2J=1"}).contains('\x1b'));
    CHECK(json_of({"play", path})["fighters"].items()[0]["name"].text() == "=Ann\x1b[2J");
}

} // namespace
} // namespace rollscope::test
