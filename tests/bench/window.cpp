// Seeking, building a frame, opening a replay, and the cost of a paused window.
#include "engine/platform/paths.hpp"
#include "engine/play/play.hpp"
#include "tests/bench/figures.hpp"
#include "tests/bench/programs.hpp"
#include "viewer/shell/app.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/theme.hpp"

#include <fmt/format.h>
#include <malloc.h>
#include <unistd.h>

#include <ctime>
#include <fstream>

namespace rollscope::bench {
namespace {

using namespace viewer;

constexpr std::size_t long_fight = 100'000;
constexpr int places = 200;

// The default duel between fighters who hardly hurt each other, cut off after about this many
// events.
OpenRequest duel_with(std::size_t events) {
    constexpr std::size_t trial_rounds = 100;
    OpenRequest request{
        .name = "sxs-duel",
        .settings = {"rules.stage=false", "rules.governor=false", "rules.round_cap=100"}};
    for (const int fighter : {0, 1})
        request.settings.push_back(fmt::format("fighters.{}.stats.hp=1000000000", fighter));
    const std::size_t in_trial = open_file(request).value().recording->timeline.size();
    request.settings.push_back(
        fmt::format("rules.round_cap={}", trial_rounds * events * 102 / 100 / in_trial));
    return request;
}

// The interface with no window behind it.
class Headless {
public:
    Headless() {
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.BackendFlags |=
            ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
        io.DisplaySize = {1920, 1080};
        load_fonts().value();
        apply_theme(1.2F);
    }
    Headless(const Headless&) = delete;
    Headless& operator=(const Headless&) = delete;
    ~Headless() { ImGui::DestroyContext(); }

    static void draw(App& app) {
        ImGui::NewFrame();
        app.draw();
        ImGui::Render();
    }
};

// Of this thread alone, so that a busy machine changes it little.
double processor_seconds_for(const auto& work) {
    const auto now = [] {
        timespec time{};
        ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
    };
    const double start = now();
    work();
    return now() - start;
}

// In milliseconds, at places all over the fight. The slowest place counts, each at the quickest of
// three tries. Those are a whole pass apart, so that a slow spell of the machine spoils only one.
double slowest(const Playback& playback, const auto& prepare, const auto& work) {
    std::vector<double> least(places, 1.0);
    for (int attempt = 0; attempt < 3; ++attempt)
        for (int place = 0; place < places; ++place) {
            const Seconds time =
                Seconds{playback.timeline().length()} * (place * 37 % places) / places;
            prepare(time);
            least[place] = std::min(least[place], processor_seconds_for([&] { work(time); }));
        }
    return 1000 * std::ranges::max(least);
}

// With its win chance drawn. Each figure keeps what those before it put on show.
void time_frames(benchmark::State& state, const OpenRequest& request) {
    const Headless interface;
    App app{open_file(request).value(), Looks::load().value(), {}, 1};
    Playback& playback = app.session().playback();
    playback.pause();
    const auto settle = [&] {
        do {
            std::this_thread::sleep_for(std::chrono::milliseconds{10});
            app.session().poll();
            Headless::draw(app);
        } while (app.working() || app.restless());
    };
    const auto seek = [&](Seconds time) { playback.seek(time); };
    const auto to_end = [&](Seconds) { playback.to_end(); };
    const auto frame = [&](Seconds) { Headless::draw(app); };
    settle();
    keep(state, "events", static_cast<double>(playback.timeline().size()));
    keep(state, "seek", slowest(playback, to_end, seek));
    keep(state, "frame", slowest(playback, seek, frame));

    // The wheel over the timeline, until all of the fight is in view.
    ImGuiIO& io = ImGui::GetIO();
    io.AddMousePosEvent(960, 950);
    for (int notch = 0; notch < 60; ++notch) {
        io.AddMouseWheelEvent(0, -1);
        Headless::draw(app);
    }
    io.AddMousePosEvent(-1, -1);
    if (app.probe_state()["view_from"].number() > 0)
        return state.SkipWithError("the timeline did not zoom out");
    keep(state, "whole", slowest(playback, seek, frame));
    keep(state, "end", slowest(playback, to_end, frame));

    playback.select_span(EventSpan{0, playback.timeline().size() - 1});
    app.session().pin_seed(request.seed + 1);
    io.AddMousePosEvent(960, 950);
    settle();
    keep(state, "span", slowest(playback, seek, frame));

    for (const bool down : {true, false}) {
        io.AddKeyEvent(ImGuiKey_4, down);
        Headless::draw(app);
    }
    if (app.probe_state()["filling"].text() != "timeline")
        return state.SkipWithError("the timeline did not fill the window");
    keep(state, "filled", slowest(playback, seek, frame));
}

// The picker that a control of Builds opens: the frame that opens it, the slowest that takes a
// letter of a search, and one in which nothing happens.
void time_picker(benchmark::State& state, const std::string& control, std::string_view search) {
    const Headless interface;
    App app{open_file({"dq9-story-boss"}).value(), Looks::load().value(), {}, 0};
    app.turn_to("builds").value();
    const auto slowest_frame = [&] {
        double most = 0;
        for (int frame = 0; frame < 6; ++frame)
            most = std::max(most, processor_seconds_for([&] { Headless::draw(app); }));
        return 1000 * most;
    };
    slowest_frame();
    probe::begin_frame();
    Headless::draw(app);
    const Value box = probe::marks()[control];
    probe::end_frame();
    if (box.is_null()) return state.SkipWithError(control + " is not on show");

    ImGuiIO& io = ImGui::GetIO();
    io.AddMousePosEvent(static_cast<float>(box.items()[0].number() + 4),
                        static_cast<float>(box.items()[1].number() + 4));
    for (const bool down : {true, false}) io.AddMouseButtonEvent(0, down);
    keep(state, "open", slowest_frame());
    if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
        return state.SkipWithError("the picker did not open");
    keep(state, "frame", slowest_frame());
    double letter = 0;
    for (const char typed : search) {
        io.AddInputCharacter(typed);
        letter = std::max(letter, slowest_frame());
    }
    keep(state, "letter", letter);
}

void time_opening(benchmark::State& state, std::size_t events) {
    const auto file =
        std::filesystem::temp_directory_path() / fmt::format("rollscope-{}.replay", ::getpid());
    save_replay(open_file(duel_with(events)).value().recording->timeline, file).value();
    const auto heap = [] {
        ::malloc_trim(0); // so that only what is in use is resident
        double all_pages = 0;
        double resident_pages = 0;
        std::ifstream{"/proc/self/statm"} >> all_pages >> resident_pages;
        return resident_pages * static_cast<double>(::sysconf(_SC_PAGESIZE));
    };
    const double before = heap();
    std::optional<Session> session;
    const double seconds = seconds_for([&] { session.emplace(open_file({file}).value()); });
    const auto count = static_cast<double>(session->playback().timeline().size());
    keep(state, "us", seconds * 1e6 / count);
    keep(state, "bytes", (heap() - before) / count);
    std::filesystem::remove(file);
}

// The processor time of the real window over five seconds, once it has gone to sleep.
void time_pause(benchmark::State& state) {
    const Cost cost = run_program({"/bin/sh", "-ec", R"(
        folder=$(mktemp -d)
        Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp 3>"$folder/display" 2>/dev/null &
        server=$!
        trap 'kill $window $server; wait; rm -r "$folder"' EXIT
        until [ -s "$folder/display" ]; do kill -0 $server; sleep 0.1; done
        WAYLAND_DISPLAY= DISPLAY=:$(cat "$folder/display") XDG_CONFIG_HOME=$folder "$0" --at 300 --probe "$folder/probe" &
        window=$!
        until grep -qs '"asleep":true' "$folder/probe"; do kill -0 $window; sleep 0.1; done
        nanoseconds() { cat /proc/$window/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f", sum }'; }
        before=$(nanoseconds)
        sleep 5
        echo $(($(nanoseconds) - before)))",
                                   program_dir() / "rollscope-viewer"});
    if (!cost.succeeded) return state.SkipWithError("the window did not open; it needs Xvfb");
    keep(state, "percent", std::strtod(cost.output.c_str(), nullptr) / 5e7);
}

} // namespace

void add_window() {
    add("ordinary", 2, [](benchmark::State& state) { time_frames(state, {"sxs-duel"}); });
    add("team", 2, [](benchmark::State& state) { time_frames(state, {"dq9-tactics"}); });
    add("grid", 2, [](benchmark::State& state) { time_frames(state, {"dofus-glyphs"}); });
    add("companions", 2, [](benchmark::State& state) { time_frames(state, {"sxs-team"}); });
    add("long", 1, [](benchmark::State& state) { time_frames(state, duel_with(long_fight)); });
    add("gear_picker", 3,
        [](benchmark::State& state) { time_picker(state, "fighters.0.gear.add", "metal king"); });
    add("monster_picker", 3,
        [](benchmark::State& state) { time_picker(state, "lineup.right.add", "dragon"); });
    add("open_quarter", 3, [](benchmark::State& state) { time_opening(state, long_fight / 4); });
    add("open_long", 3, [](benchmark::State& state) { time_opening(state, long_fight); });
    add("paused", 1, time_pause);
}

void print_window() {
    for (const std::string fight : {"ordinary", "team", "grid", "companions", "long"}) {
        const std::string size =
            fmt::format("{}, {} events", fight, best(fight + " events").value_or(0));
        print_line("ms for the slowest seek, " + size, best(fight + " seek"), "under 1");
        print_line("ms to build the slowest frame, " + size, best(fight + " frame"), "under 2");
        print_line("the same with the whole fight on the timeline", best(fight + " whole"),
                   "under 2");
        print_line("and at the end, with the summary", best(fight + " end"), "under 2");
        print_line("or with a span's totals, a pinned fight and a tooltip", best(fight + " span"),
                   "under 2");
        print_line("and with the timeline filling the window", best(fight + " filled"), "under 2");
    }
    for (const std::string list : {"gear", "monster"}) {
        print_line("ms to open the " + list + " picker", best(list + "_picker open"), "under 30");
        print_line("ms for a letter of its search", best(list + "_picker letter"), "under 16");
        print_line("ms to build a frame while it is open", best(list + "_picker frame"), "under 2");
    }
    print_line("microseconds an event to open the long replay", best("open_long us"), "");
    print_line("the same against a replay a quarter as long",
               ratio("open_long us", "open_quarter us"), "about 1");
    print_line("bytes an event that it then holds", best("open_long bytes"), "");
    print_line("the same against a replay a quarter as long",
               ratio("open_long bytes", "open_quarter bytes"), "about 1");
    print_line("% of a core while paused", best("paused percent"), "under 2");
}

} // namespace rollscope::bench
