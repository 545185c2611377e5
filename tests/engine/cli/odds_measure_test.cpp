// odds --measure and --per-fight.
#include "engine/formats/csv.hpp"
#include "tests/engine/cli/command.hpp"

#include <csignal>
#include <thread>

using namespace rollscope;
using namespace rollscope::test;

namespace {

std::vector<CsvRecord> whole_rows_of(const std::string& text, std::size_t columns) {
    REQUIRE(text.ends_with('\n'));
    auto rows = must(parse_csv(text, ',', {}));
    std::size_t sound = 1;
    while (sound < rows.size() && rows[sound].cells.size() == columns &&
           rows[sound].cells[0] == std::to_string(sound))
        ++sound;
    CHECK(sound == rows.size());
    return rows;
}

} // namespace

TEST_CASE("odds give a measure beside a goal, as JSON and as text") {
    const Words command{"odds",   "dofus-slow-down", "--measure", "removed(ap, left)",
                        "--goal", "removed(ap) == 2"};
    const Value report = json_of(command);
    const Value& measure = report["measure"];
    CHECK(measure["term"] == "removed(ap, left)");
    CHECK(measure["low"].number() < 0.99 * 1.74);
    CHECK(measure["high"].number() > 0.99 * 1.74);
    REQUIRE(measure["histogram"].items().size() == 3);
    CHECK(measure["histogram"].items()[2]["count"] == report["goal"]["count"]);
    CHECK(measure["greatest"]["seed"] == report["goal"]["seed"]);
    check_has(output_of(command), {"AP removed by Légumisator: 1.7", "Best 2 (seed 1), worst 0"});
    CHECK(json_of({"odds", "dofus-slow-down"})["measure"].is_null());

    check_has(complaint_of({"odds", "dq9-solo", "--lowest"}), {"needs a --measure"});
    check_has(complaint_of({"odds", "dq9-solo", "--measure", "gold", "--measure", "rounds"}),
              {"only with --per-fight"});
}

TEST_CASE("--precision also waits for the mean of a measure") {
    const Value measure =
        json_of({"odds", "dq9-solo", "--measure", "hp(Hero)", "--precision", "2%"})["measure"];
    CHECK(measure["high"].number() - measure["low"].number() <= 0.04 * measure["mean"].number());
}

TEST_CASE("shards of a measure merge to exactly the whole, and not with those of another") {
    const Finished run = in_shell(R"(set -e
        for batch in "dq9-solo --measure margin --lowest --fights 700" \
                     "sxs-plain --measure damage --fights 2"; do
            for i in 3 1 2; do rollscope odds $batch --shard $i/3; done > parts
            rollscope odds $batch --json > whole
            rollscope merge parts | cmp - whole
            rollscope odds $batch > text
            rollscope merge parts --format text | cmp - text
        done
        rollscope odds sxs-plain --fights 2 --shard 1/3 | rollscope merge parts - || echo refused)");
    CHECK_MESSAGE(run.out == "refused\n", run.err);
    check_has(run.err, {"its --measure is left out"});
}

TEST_CASE("--per-fight has a row for each fight as it plays alone, on any number of threads") {
    const Scratch folder;
    for (const char* threads : {"1", "3"})
        output_of({"odds", "dq9-solo", "--fights", "3000", "--threads", threads, "--measure",
                   "gold", "--measure", "damage(1)", "--per-fight", folder / threads});
    CHECK(folder.read("1") == folder.read("3"));
    const auto rows = whole_rows_of(folder.read("1"), 7);
    REQUIRE(rows.size() == 3'001);
    CHECK(rows[0].cells ==
          Words{"seed", "outcome", "rounds", "hp(Hero)", "hp(Lleviathan)", "gold", "damage(1)"});
    for (const Seed seed : {1, 777, 3'000}) {
        const Timeline fight = play(shipped("dq9-solo"), seed);
        const Scene end = fight.scene_after(fight.size() - 1);
        CHECK(rows[seed].cells ==
              Words{std::to_string(seed), std::string{name_of(*end.outcome)},
                    std::to_string(end.round), std::to_string(end.fighters[0].hp),
                    std::to_string(end.fighters[1].hp), end.outcome == Outcome::left ? "960" : "0",
                    std::to_string(420 - end.fighters[0].hp)});
    }
}

TEST_CASE("--per-fight has a column for each of 32 fighters, whatever they are called") {
    std::string scenario = "format = 2\ngame = 'bloodwars'\n";
    for (int i = 0; i < 32; ++i)
        scenario += "[[fighters]]\nname = '=A,\"" + std::to_string(i) + "'\nside = '" +
                    (i < 16 ? "left" : "right") + "'\nweapons = ['club']\nstats.hp = 100\n";
    scenario += "[content.weapons]\n"
                "club = { name = 'Club', class = 'one-handed-melee', min = 9, max = 9 }\n";
    const Scratch folder;
    const auto rows = whole_rows_of(output_of({"odds", folder.write("many.toml", scenario),
                                               "--fights", "5", "--per-fight", "/dev/stdout"}),
                                    35);
    REQUIRE(rows.size() == 6);
    CHECK(rows[0].cells.back() == "hp(=A,\"31)");
}

TEST_CASE("--per-fight spares other files, and keeps whole rows when the disk is full") {
    const Scratch folder;
    const std::string scenario = folder.write("duel.toml", small_duel);
    complaint_of({"odds", scenario, "--per-fight", scenario});
    CHECK(folder.read("duel.toml") == small_duel);
    const std::string rows = folder.write("rows.csv", "old\n");
    complaint_of({"odds", scenario, "--measure", "gold", "--per-fight", rows});
    CHECK(folder.read("rows.csv") == "old\n");

    const Finished full =
        in_shell("ulimit -f 8; rollscope odds dq9-solo --fights 1000000000 --per-fight " + rows);
    CHECK(full.status == 2);
    check_has(full.err, {"rows.csv", "cannot be written"});
    CHECK(whole_rows_of(folder.read("rows.csv"), 5).size() > 100);
}

TEST_CASE("--per-fight writes rows as they come, and after Ctrl+C has those of the report") {
    using namespace std::chrono_literals;
    const Scratch folder;
    Process program{{built("rollscope"), "odds", "sxs-duel", "--fights", "1000000000", "--json",
                     "--measure", "margin", "--per-fight", folder / "rows.csv"}};
    for (int tries = 0; tries < 6'000 && folder.read("rows.csv").size() < 1'000; ++tries)
        std::this_thread::sleep_for(10ms);
    program.signal(SIGINT);
    const Finished finished = program.wait();
    CHECK(finished.status == 130);
    const auto rows = whole_rows_of(folder.read("rows.csv"), 6);
    const Value report = parse_json(finished.out).value();
    CHECK(report["fights"] == rows.size() - 1);
    double sum = 0;
    for (const CsvRecord& row : std::span{rows}.subspan(1)) sum += std::stod(row.cells.back());
    CHECK(sum / report["fights"].number() == doctest::Approx(report["measure"]["mean"].number()));
}

TEST_CASE("rows and JSON are not mixed on the standard output") {
    check_has(complaint_of({"odds", "dq9-solo", "--json", "--per-fight", "/dev/stdout"}),
              {"--per-fight", "name a file"});
}

TEST_CASE("the mean of a count that no fight gave is not given an upper end") {
    check_has(output_of({"odds", "dq9-boss", "--fights", "20", "--measure", "gold", "--set",
                         "fighters.0.stats.hp=1"}),
              {"0 or more, since no fight gave any"});
}

TEST_CASE("a measure of two line-ups is not named after one of them") {
    const std::string text = output_of(
        {"compare", "dq9-boss", "dq9-solo", "--measure", "damage(right)", "--fights", "20"});
    check_has(text, {"damage(right)"});
    CHECK_FALSE(text.contains("Damage by"));
}

TEST_CASE("tuning a fighter on the right for the highest margin gets a warning") {
    const auto warnings_with = [](const std::string& option) {
        return json_of({"weights", "dq9-boss", "--fighter", "1", "--stat", "attack", "--fights",
                        "20", "--measure", "margin", option})["warnings"];
    };
    CHECK(warnings_with("--threads=1").items().front()["kind"].text() == "other_side");
    CHECK(warnings_with("--lowest").items().empty());
}
