// The benchmark. Its one argument, if any, is the baseline program; the rest go to Google
// Benchmark.
#include "engine/io/files.hpp"
#include "engine/io/json.hpp"
#include "engine/io/play.hpp"
#include "tests/bench/allocations.hpp"
#include "tests/bench/programs.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace rollscope::bench {
namespace {

struct Race {
    const char* scenario;
    int fights;
    const char* target;
};

constexpr std::array other_games{Race{"bloodwars-duel", 500'000, "0.3 or more"},
                                 Race{"dofus-duel", 40'000, "0.01 or more"},
                                 Race{"dq9-solo", 300'000, "0.2 or more; aim 0.35"},
                                 Race{"dq9-boss", 200'000, "none: its orders have conditions"},
                                 Race{"dq9-tactics", 20'000, "0.02 or more"}};

// Each figure's samples, for the summary.
std::map<std::string, std::vector<double>> samples;

void keep(benchmark::State& state, const std::string& figure, double value) {
    samples[state.name().substr(0, state.name().find('/')) + " " + figure].push_back(value);
    state.counters[figure] = value;
}

// A shared machine runs at one of two speeds for seconds at a time, so two medians may be of
// different speeds. Each figure is that of its quickest repetition instead.
std::optional<double> best(const std::string& figure) {
    const std::vector<double>& values = samples[figure];
    if (values.empty()) return std::nullopt;
    return figure.ends_with("/s") ? std::ranges::max(values) : std::ranges::min(values);
}

// From the JSON of `odds`, or from the baseline's mean count of casts.
double actions_in(const std::string& output, int fights) {
    constexpr std::string_view casts = "casts=";
    if (const auto report = parse_json(output)) return (*report)["actions"].number();
    const std::size_t at = output.find(casts);
    return at == std::string::npos ? 0 : std::strtod(&output[at + casts.size()], nullptr) * fights;
}

void add_program(const std::string& name, const std::vector<std::string>& command, int fights,
                 int copies, int repetitions) {
    benchmark::RegisterBenchmark(
        name,
        [=](benchmark::State& state) {
            for ([[maybe_unused]] const auto iteration : state) {
                const Cost cost = run_program(command, copies);
                if (!cost.succeeded) return state.SkipWithError("the program failed");
                state.SetIterationTime(cost.seconds);
                keep(state, "fights/s", fights * copies / cost.seconds);
                keep(state, "actions/s", actions_in(cost.output, fights) * copies / cost.seconds);
                keep(state, "MB", cost.peak_megabytes);
            }
        })
        ->UseManualTime()
        ->Iterations(1)
        ->Repetitions(repetitions)
        ->DisplayAggregatesOnly()
        ->Unit(benchmark::kMillisecond);
}

void add_odds(const std::string& name, const char* scenario, int fights, int threads,
              int repetitions) {
    add_program(name,
                {program_dir() / "rollscope", "odds", scenario, "--json", "--fights",
                 std::to_string(fights), "--threads", std::to_string(threads)},
                fights, 1, repetitions);
}

void record(benchmark::State& state) {
    const Scenario scenario = load_scenario("sxs-duel").value();
    Seed seed = 0;
    const auto start = std::chrono::steady_clock::now();
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(play(scenario, ++seed));
    const Seconds taken = std::chrono::steady_clock::now() - start;
    keep(state, "ms", taken.count() * 1000 / static_cast<double>(seed));
}

void silent(benchmark::State& state) {
    std::vector<Scenario> scenarios;
    for (const ShippedScenario& shipped : shipped_scenarios())
        scenarios.push_back(load_scenario(shipped.name).value());
    Tally tally;
    Result result;
    Seed seed = 0;
    std::int64_t allocated = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const std::int64_t before = allocations();
        ++seed;
        scenarios[seed / 2 % scenarios.size()].matchup->play(seed, {&result, 1},
                                                             seed % 2 == 0 ? &tally : nullptr);
        allocated += allocations() - before;
    }
    keep(state, "allocations", static_cast<double>(allocated));
}

void print_summary() {
    const auto ratio = [](const char* top, const char* bottom,
                          const char* figure = " fights/s") -> std::optional<double> {
        const auto a = best(std::string{top} + figure);
        const auto b = best(std::string{bottom} + figure);
        return a && b ? std::optional{*a / *b} : std::nullopt;
    };
    const auto line = [](const char* what, std::optional<double> value, const char* target) {
        fmt::print("{:<58}{:>14}   {}\n", what,
                   value ? fmt::format("{:.3f}", *value) : "not measured", target);
    };
    fmt::print("\n{:<58}{:>14}   {}\n", "Quickest repetitions", "Measured", "Target");
    line("odds sxs-plain, one thread, against the baseline", ratio("plain", "baseline"),
         "0.5 or more; aim 1");
    line("odds sxs-duel, one thread, against the baseline", ratio("duel", "baseline"),
         "0.08 or more; aim 0.2");
    for (const auto& [scenario, fights, target] : other_games)
        line(fmt::format("odds {}, actions against baseline casts", scenario).c_str(),
             ratio(scenario, "baseline", " actions/s"), target);
    line("odds sxs-plain, two threads against one", ratio("plain_two_threads", "plain"),
         "1.7 or more");
    line("odds sxs-duel, two threads against one", ratio("duel_two_threads", "duel"),
         "1.7 or more");
    line("two baselines at once against one", ratio("baseline_twice", "baseline"),
         "what the machine gives");
    line("allocations in 20,000 silent and tallied fights", best("silent allocations"), "0");
    line("peak MB for ten million fights", best("ten_million MB"), "under 50");
    line("ms to record sxs-duel with its derivations", best("record ms"), "under 2");
}

} // namespace
} // namespace rollscope::bench

int main(int argc, char** argv) {
    using namespace rollscope::bench;
    constexpr int repetitions = 9;
    constexpr int fights = 500'000;
    benchmark::Initialize(&argc, argv);
    if (argc > 1) {
        add_program("baseline", {argv[1], std::to_string(fights)}, fights, 1, repetitions);
        add_program("baseline_twice", {argv[1], std::to_string(fights)}, fights, 2, repetitions);
    }
    add_odds("plain", "sxs-plain", fights, 1, repetitions);
    add_odds("plain_two_threads", "sxs-plain", 2 * fights, 2, repetitions);
    add_odds("duel", "sxs-duel", fights / 5, 1, repetitions);
    add_odds("duel_two_threads", "sxs-duel", 2 * fights / 5, 2, repetitions);
    for (const Race& race : other_games)
        add_odds(race.scenario, race.scenario, race.fights, 1, repetitions);
    add_odds("ten_million", "sxs-plain", 10'000'000, 2, 1);
    benchmark::RegisterBenchmark("record", record)
        ->Iterations(200)
        ->Repetitions(repetitions)
        ->DisplayAggregatesOnly()
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("silent", silent)
        ->Iterations(20'000)
        ->Unit(benchmark::kMicrosecond);
    benchmark::RunSpecifiedBenchmarks();
    print_summary();
}
