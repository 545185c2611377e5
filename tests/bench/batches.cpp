// Fights a second against the baseline, memory, and recording.
#include "engine/formats/json.hpp"
#include "engine/platform/paths.hpp"
#include "engine/play/play.hpp"
#include "tests/bench/allocations.hpp"
#include "tests/bench/figures.hpp"
#include "tests/bench/programs.hpp"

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
                                 Race{"dq9-solo", 300'000, "0.18 or more"},
                                 Race{"dq9-boss", 200'000, "none: its orders have conditions"},
                                 Race{"dq9-tactics", 20'000, "0.02 or more"}};

// From the JSON of `odds`, or from the baseline's mean count of casts.
double actions_in(const std::string& output, int fights) {
    constexpr std::string_view casts = "casts=";
    if (const auto report = parse_json(output)) return (*report)["actions"].number();
    const std::size_t at = output.find(casts);
    return at == std::string::npos ? 0 : std::strtod(&output[at + casts.size()], nullptr) * fights;
}

void add_program(const std::string& name, const std::vector<std::string>& command, int fights,
                 int copies, int repetitions) {
    add(name, repetitions, [=](benchmark::State& state) {
        const Cost cost = run_program(command, copies);
        if (!cost.succeeded) return state.SkipWithError("the program failed");
        keep(state, "fights/s", fights * copies / cost.seconds);
        keep(state, "actions/s", actions_in(cost.output, fights) * copies / cost.seconds);
    });
}

void add_odds(const std::string& name, const char* scenario, int fights, int threads,
              int repetitions, const char* measure = nullptr) {
    std::vector<std::string> command{program_dir() / "rollscope",
                                     "odds",
                                     scenario,
                                     "--json",
                                     "--fights",
                                     std::to_string(fights),
                                     "--threads",
                                     std::to_string(threads)};
    if (measure) command.insert(command.end(), {"--measure", measure});
    add_program(name, command, fights, 1, repetitions);
}

void peak_memory(benchmark::State& state) {
    keep(state, "MB",
         run_apart({program_dir() / "rollscope", "odds", "sxs-plain", "--json", "--threads", "2",
                    "--fights", "10000000"})
             .megabytes);
}

void record(benchmark::State& state) {
    constexpr Seed fights = 200;
    const Scenario scenario = load_scenario("sxs-duel").value();
    keep(state, "ms", 1000.0 / fights * seconds_for([&] {
                          for (Seed seed = 1; seed <= fights; ++seed)
                              benchmark::DoNotOptimize(play(scenario, seed));
                      }));
}

void silent(benchmark::State& state) {
    std::vector<Scenario> scenarios;
    for (const ShippedScenario& shipped : shipped_scenarios())
        scenarios.push_back(load_scenario(shipped.name).value());
    Tally tally;
    Result result;
    const std::int64_t before = allocations();
    for (Seed seed = 0; seed < 20'000; ++seed)
        scenarios[seed / 2 % scenarios.size()].matchup->play(seed, {&result, 1},
                                                             seed % 2 == 0 ? &tally : nullptr);
    keep(state, "allocations", static_cast<double>(allocations() - before));
}

} // namespace

void add_batches(const char* baseline) {
    constexpr int repetitions = 9;
    constexpr int fights = 500'000;
    if (baseline) {
        add_program("baseline", {baseline, std::to_string(fights)}, fights, 1, repetitions);
        add_program("baseline_twice", {baseline, std::to_string(fights)}, fights, 2, repetitions);
    }
    add_odds("plain", "sxs-plain", fights, 1, repetitions);
    add_odds("plain_two_threads", "sxs-plain", 2 * fights, 2, repetitions);
    add_odds("duel", "sxs-duel", fights / 5, 1, repetitions);
    add_odds("duel_measured", "sxs-duel", fights / 5, 1, repetitions, "damage(left)");
    add_odds("duel_two_threads", "sxs-duel", 2 * fights / 5, 2, repetitions);
    add_odds("four_a_side", "sxs-team", fights / 200, 1, repetitions);
    for (const Race& race : other_games)
        add_odds(race.scenario, race.scenario, race.fights, 1, repetitions);
    add("ten_million", 1, peak_memory);
    add("record", repetitions, record);
    add("silent", 1, silent);
}

void print_batches() {
    print_line("baseline duels a second", best("baseline fights/s"), "");
    print_line("odds sxs-plain, one thread, against the baseline",
               ratio("plain fights/s", "baseline fights/s"), "0.5 or more");
    print_line("odds sxs-duel, one thread, against the baseline",
               ratio("duel fights/s", "baseline fights/s"), "0.055 or more");
    print_line("odds sxs-duel with a measure of damage, against none",
               ratio("duel_measured fights/s", "duel fights/s"), "");
    print_line("odds sxs-team, one thread, fights for 1,000 of the baseline",
               ratio("four_a_side fights/s", "baseline fights/s").transform([](double one) {
                   return 1000 * one;
               }),
               "2 or more");
    for (const auto& [scenario, fights, target] : other_games)
        print_line(fmt::format("odds {}, actions against baseline casts", scenario),
                   ratio(fmt::format("{} actions/s", scenario), "baseline actions/s"), target);
    print_line("odds sxs-plain, two threads against one",
               ratio("plain_two_threads fights/s", "plain fights/s"), "1.7 or more");
    print_line("odds sxs-duel, two threads against one",
               ratio("duel_two_threads fights/s", "duel fights/s"), "1.7 or more");
    print_line("two baselines at once against one",
               ratio("baseline_twice fights/s", "baseline fights/s"), "what the machine gives");
    print_line("allocations in 20,000 quiet fights", best("silent allocations"), "0");
    print_line("peak MB for ten million fights", best("ten_million MB"), "under 50");
    print_line("ms to record sxs-duel with its derivations", best("record ms"), "under 2");
}

} // namespace rollscope::bench
