// Luck, branches, weights, the loadout search and `why`, for the default duel on two threads.
#include "engine/analysis/compare/weights.hpp"
#include "engine/analysis/luck/luck.hpp"
#include "engine/analysis/search/optimize.hpp"
#include "engine/platform/paths.hpp"
#include "tests/bench/figures.hpp"
#include "tests/bench/programs.hpp"
#include "viewer/model/document/session.hpp"

namespace rollscope::bench {
namespace {

Workers two_threads() { return {.threads = 2}; }

void time_luck(benchmark::State& state) {
    const Scenario scenario = load_scenario("sxs-duel").value();
    const LuckRequest request{scenario};
    const auto start = std::chrono::steady_clock::now();
    const auto elapsed = [&] { return Seconds{std::chrono::steady_clock::now() - start}.count(); };
    // The quickest of each is its first.
    const auto time_pass = [&](const Luck& so_far) {
        keep(state, "first", elapsed());
        if (so_far.curve.front().play_outs == request.play_outs) keep(state, "curve", elapsed());
    };
    const Luck luck = analyse(request, two_threads(), time_pass).value();
    keep(state, "swings", elapsed());
    double widest = 0;
    for (const Swing& swing : std::span{luck.swings}.first(Luck::most_turning_points))
        widest = std::max(widest, swing.change.margin());
    keep(state, "margin", 100 * widest);
}

void time_branch(benchmark::State& state) {
    viewer::Session session{viewer::open_file({"sxs-duel"}).value()};
    auto id = static_cast<RollId>(session.playback().timeline().rolls().size() / 2);
    const auto roll = [&] { return session.playback().timeline().roll(id); };
    while (!roll().in_doubt() || roll().kind != RollKind::chance)
        id = static_cast<RollId>(index(id) + 1);
    const Force force{id, 1 - roll().outcome};
    keep(state, "ms", 1000 * seconds_for([&] {
                          session.what_if(force);
                          while (!session.poll()) std::this_thread::yield();
                      }));
}

void time_weights(benchmark::State& state) {
    const Scenario scenario = load_scenario("sxs-duel").value();
    Weights weights;
    keep(state, "s",
         seconds_for([&] { weights = analyse(WeightsRequest{scenario}, two_threads()).value(); }));
    double paired = 0;
    double unpaired = 0;
    for (const Weight& weight : weights.stats) {
        if (const auto saving = weight.comparison.pairs.saving()) {
            paired += static_cast<double>(weight.comparison.pairs.count);
            unpaired += *saving * static_cast<double>(weight.comparison.pairs.count);
        }
    }
    keep(state, "saving", unpaired / paired);
}

void time_search(benchmark::State& state) {
    const Scenario scenario = load_scenario("sxs-duel").value();
    keep(state, "s", seconds_for([&] {
             benchmark::DoNotOptimize(analyse(OptimizeRequest{scenario}, two_threads()));
         }));
}

void add_why(const std::string& name, const std::vector<std::string>& options) {
    std::vector<std::string> command{program_dir() / "rollscope", "why", "sxs-duel", "--threads",
                                     "2"};
    command.insert(command.end(), options.begin(), options.end());
    add(name, 2, [command](benchmark::State& state) {
        const Cost cost = run_program(command);
        if (!cost.succeeded) return state.SkipWithError("the program failed");
        keep(state, "s", cost.seconds);
    });
}

} // namespace

void add_analysis() {
    add("luck", 3, time_luck);
    add("branch", 9, time_branch);
    add("weights", 3, time_weights);
    add("search", 1, time_search);
    add_why("why", {});
    // The duel as it is shipped is even, and leaves break-even nothing to search for.
    add_why("why_lopsided", {"--set", "fighters.0.stats.hp=2000000"});
}

void print_analysis() {
    print_line("s to the first curve of the win chance", best("luck first"), "under 0.3");
    print_line("s to 2,000 play-outs at every action", best("luck curve"), "under 3");
    print_line("s to all swings", best("luck swings"), "under 10");
    print_line("widest margin of the five largest swings, in points", best("luck margin"),
               "under 2");
    print_line("ms to open a branch", best("branch ms"), "under 16");
    print_line("s to weigh all stats to half a point", best("weights s"), "under 20");
    print_line("times as many fights that independent seeds would need", best("weights saving"),
               "");
    print_line("s to search Techniques and Charms", best("search s"), "under 60");
    print_line("s for why sxs-duel", best("why s"), "under 10");
    print_line("s for why sxs-duel, with too little HP ever to win", best("why_lopsided s"),
               "under 10");
}

} // namespace rollscope::bench
