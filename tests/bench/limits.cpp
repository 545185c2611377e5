// At the limits: how soon the slowest work stops, and the memory of the heaviest recordings.
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "tests/bench/figures.hpp"
#include "tests/bench/programs.hpp"
#include "viewer/model/document/session.hpp"

#include <fmt/format.h>

namespace rollscope::bench {
namespace {

constexpr auto slowest_scenarios = names("limits/dofus-wall-16", "limits/dofus-slow-decision");
constexpr auto heaviest_fights =
    names("tick-loop4", "limits/sxs-modifiers", "limits/dofus-effects", "limits/dofus-candidates",
          "limits/dq9-arrivals", "limits/bloodwars-crowd");
constexpr Seconds before_stop{0.3};

// The slowest of the commands, from Ctrl+C to its end.
void time_ctrl_c(benchmark::State& state) {
    double slowest = 0;
    for (const std::string_view scenario : slowest_scenarios) {
        for (const char* command :
             {"odds", "compare --with fighters.0.stats.agility=5", "find --where rounds>999",
              "luck", "weights", "matrix --fights 100000000", "optimize", "play"}) {
            const Cost cost = run_program(
                {"/bin/sh", "-c",
                 fmt::format(R"(timeout -s INT {} "$0" $1 "$2" >/dev/null 2>&1; true)",
                             before_stop.count()),
                 program_dir() / "rollscope", command, fault_file(std::string{scenario})});
            slowest = std::max(slowest, cost.seconds - before_stop.count());
        }
    }
    keep(state, "s", slowest);
}

// Closing the window destroys its session, which stops the work and waits for it.
double seconds_to_close(const std::string& opening, Seconds after) {
    std::optional<viewer::Session> session{viewer::open_file({"sxs-plain"}).value()};
    session->open(opening);
    std::this_thread::sleep_for(after);
    return seconds_for([&] { session.reset(); });
}

void time_closing(benchmark::State& state) {
    keep(state, "s",
         std::max(seconds_to_close(fault_file("limits/dofus-slow-decision"), before_stop),
                  seconds_to_close(fault_file("limits/bloodwars-crowd"), before_stop)));
}

// The window reads the replay, verifies it, and draws one frame.
void weigh_recording(benchmark::State& state, const std::string& scenario) {
    const TemporaryFolder folder = TemporaryFolder::make().value();
    const std::string replay = folder.path() / "a.replay";
    const Cost saving = run_apart({program_dir() / "rollscope", "play", scenario, "-o", replay});
    if (!saving.succeeded) return state.SkipWithError("the fight was not saved");
    keep(state, "saving", saving.megabytes);
    const Cost opening = run_apart({"/bin/sh", "-ec", R"(
        cd "$1"
        Xvfb -displayfd 3 -nolisten tcp 3>display &
        trap "kill $!; wait" EXIT
        until [ -s display ]; do kill -0 $!; sleep 0.1; done
        WAYLAND_DISPLAY= DISPLAY=:$(cat display) "$0" a.replay --rollouts 0 --screenshot a.png)",
                                    program_dir() / "rollscope-viewer", folder.path()});
    if (opening.succeeded) keep(state, "opening", opening.megabytes);
}

std::string name_for_fight(std::string_view file) { return std::filesystem::path{file}.filename(); }

} // namespace

void add_limits() {
    add("ctrl_c", 1, time_ctrl_c);
    add("closing", 1, time_closing);
    for (const std::string_view fight : heaviest_fights)
        add(name_for_fight(fight), 1, [fight](benchmark::State& state) {
            weigh_recording(state, fault_file(std::string{fight}));
        });
}

void print_limits() {
    print_line("s from Ctrl+C to the end of the slowest command", best("ctrl_c s"), "under 1");
    print_line("s to close the window while it opens the slowest file", best("closing s"),
               "under 1");
    for (const std::string_view fight : heaviest_fights) {
        const std::string name = name_for_fight(fight);
        print_line("MB to play and save " + name, best(name + " saving"), "under 1,000");
        print_line("MB to open it in the window", best(name + " opening"), "under 1,000");
    }
}

} // namespace rollscope::bench
