// Time and memory at a usual size and at ten times it: content, shards and forced rolls.
#include "engine/analysis/odds/shards.hpp"
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "engine/play/play.hpp"
#include "tests/bench/figures.hpp"
#include "tests/bench/programs.hpp"

#include <fmt/format.h>

namespace rollscope::bench {
namespace {

using CommandWords = std::vector<std::string>;

// With this many Techniques that nobody has equipped.
std::string duel_with_techniques(const std::filesystem::path& file, int count) {
    std::string text = read_file(locate("sxs-duel").value(), limit::scenario_bytes, "").value();
    for (int i = 0; i < count; ++i)
        text += fmt::format(
            "\n[content.techniques.t{0}]\nname = 'T {0}'\nhits = [{{ at = [0.1] }}]\n", i);
    write_file(file, text).value();
    return file;
}

CommandWords matrix_with_techniques(const std::filesystem::path& file, int count) {
    return {"matrix", duel_with_techniques(file, count), "--fights", "1000"};
}

// It owns none of them, so the search is the same.
CommandWords search_with_techniques(const std::filesystem::path& file, int count) {
    return {"optimize", duel_with_techniques(file, count), "--own", "charms", "--fights", "20000"};
}

CommandWords matrix_of_presets(const std::filesystem::path& file, int count) {
    std::string text =
        "format = 2\ngame = 'bloodwars'\n"
        "fighters = [{ side = 'left', preset = 'melee' }, { side = 'right', preset = 'gun' }]\n";
    CommandWords command{"matrix", file, "--fights", "1"};
    for (int i = 0; i < count; ++i) {
        text += fmt::format("[content.presets.p{0}]\nname = 'P {0}'\nstats.hp = {1}\n", i, 500 + i);
        command.insert(command.end(), {"--preset", fmt::format("p{}", i)});
    }
    write_file(file, text).value();
    return command;
}

// Of one fight each.
CommandWords merge_of_shards(const std::filesystem::path& file, int count) {
    const OddsRequest whole{load_scenario("dq9-tactics").value(), {}, {1, count}};
    std::string text;
    for (int number = 1; number <= count; ++number) {
        const Shard shard{number, count};
        const Odds odds =
            analyse(OddsRequest{whole.scenario, {}, shard.part_of(whole.sampling)}).value();
        text += to_json(shard_report(odds, whole, shard)) + '\n';
    }
    write_file(file, text).value();
    return {"merge", file};
}

// Each roll is forced to the outcome that it has, so that all of them can be.
CommandWords play_with_forces(const std::filesystem::path& /*file*/, int count) {
    CommandWords command{"play", fault_file("rounds-1000")};
    const Timeline fight = play(load_scenario(command.back()).value(), 1);
    for (const EventIndex at : fight.rolls().first(count)) {
        const event::Roll& roll = *fight[at].as<event::Roll>();
        const std::string outcome = roll.kind == RollKind::chance ? fmt::to_string(roll.succeeded())
                                    : roll.kind == RollKind::pick
                                        ? roll.choices[static_cast<std::size_t>(roll.outcome)].label
                                        : fmt::to_string(roll.outcome);
        command.insert(command.end(), {"--force", fmt::format("{}={}", index(roll.id), outcome)});
    }
    return command;
}

struct Growth {
    const char* name;
    const char* what;
    int usual;
    CommandWords (*command)(const std::filesystem::path& file, int count);
    const char* target; // for the time at ten times the size
};

constexpr std::array growths{
    Growth{"unused_matrix", "a matrix, unequipped Techniques", 100, matrix_with_techniques,
           "the same, and reading them"},
    Growth{"unused_search", "a search, unequipped Techniques", 100, search_with_techniques,
           "the same, and reading them"},
    Growth{"presets", "a matrix, presets", 10, matrix_of_presets,
           "100 times at most, as its cells"},
    Growth{"shards", "merging, shards", 250, merge_of_shards, "10 times at most"},
    Growth{"forces", "1,000 rounds, forced rolls", 100, play_with_forces, "the same"}};

} // namespace

void add_scaling() {
    for (const Growth& growth : growths) {
        add(growth.name, 1, [&growth](benchmark::State& state) {
            const TemporaryFolder folder = TemporaryFolder::make().value();
            for (const int count : {growth.usual, 10 * growth.usual}) {
                CommandWords command = growth.command(folder.path() / "input", count);
                command.insert(command.begin(), program_dir() / "rollscope");
                const Cost cost = run_apart(command);
                if (!cost.succeeded) return state.SkipWithError("the program failed");
                keep(state, fmt::format("{} s", count), cost.seconds);
                keep(state, fmt::format("{} MB", count), cost.megabytes);
            }
        });
    }
}

void print_scaling() {
    for (const auto& [name, what, usual, command, target] : growths) {
        for (const std::string_view unit : {"s", "MB"}) {
            print_line(fmt::format("{} for {}: {}", unit, what, usual),
                       best(fmt::format("{} {} {}", name, usual, unit)), "");
            print_line(fmt::format("the same with {}", 10 * usual),
                       best(fmt::format("{} {} {}", name, 10 * usual, unit)),
                       unit == "s" ? target : "");
        }
    }
}

} // namespace rollscope::bench
