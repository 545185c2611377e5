// rollscope-viewer: opens the window, and draws a frame whenever one is needed.
#include "engine/cli/window_commands.hpp"
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/signals.hpp"
#include "viewer/shell/clip_command.hpp"
#include "viewer/shell/filming.hpp"
#include "viewer/shell/start_up.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/theme.hpp"

namespace rollscope::viewer {
namespace {

using FrameClock = std::chrono::steady_clock;

constexpr Seconds disk_check{0.25};  // how often a sleeping window looks at its file
constexpr Seconds after_change{0.5}; // frames go on this long, for tooltips and scrolling
constexpr Seconds shortest_frame{1.0 / 120};
constexpr Seconds progress_frame{1.0 / 12};
constexpr Seconds longest_step{0.5};  // a stall does not skip a stretch of the fight
constexpr Seconds filming_spell{0.1}; // between two frames of the window

Checked<void> take_screenshot(Window& window, App& app, const std::filesystem::path& path) {
    settle(window, app);
    draw_frame(window, app);
    return save_png(window.picture(), path);
}

// The App may have begun a clip or cancelled it since the last call.
void go_on_filming(std::optional<Filming>& filming, App& app) {
    if (!app.clip().recording()) return filming.reset();
    if (!filming) filming.emplace();
    probe::end_frame();
    const auto ended = filming->work(app, filming_spell);
    if (!ended) return;
    app.session().tell_of_saving(app.clip().script()->plan().path, *ended);
    app.clip().end();
    filming.reset();
}

Checked<void> run_until_closed(Window& window, App& app, const std::string& probe_file) {
    catch_requests_to_end();
    Session& session = app.session();
    auto last_frame = FrameClock::now();
    auto last_change = last_frame;
    std::optional<Filming> filming;
    std::int64_t inputs = 0;
    std::int64_t quiet_frames = 0;
    for (bool awake = true; !interrupted() && !app.closed();) {
        const Seconds nap = app.working() ? progress_frame : disk_check;
        const bool input =
            window.wait(awake ? Seconds{shortest_frame - (FrameClock::now() - last_frame)} : nap);
        if (auto file = window.take_dropped_file()) app.open(std::move(*file));
        if (window.take_close_request()) app.ask_to_close();
        const auto now = FrameClock::now();
        inputs += input ? 1 : 0;
        // A clip is of one fight, so nothing is reloaded while it is recorded.
        if ((!app.clip().recording() && session.poll()) || input) {
            last_change = now;
            quiet_frames = 0;
        }
        const Seconds elapsed = now - std::exchange(last_frame, now);
        if (!awake && last_change != now && !app.working()) continue;

        session.playback().advance(std::min(elapsed, longest_step));
        window.set_title(session.playback().timeline().header().title + " – Rollscope");
        go_on_filming(filming, app);
        if (!probe_file.empty()) probe::begin_frame();
        const auto wanted = app.take_frame_request();
        draw_frame(window, app);
        if (wanted) session.tell_of_saving(*wanted, save_png(window.picture(), *wanted));
        window.show_frame();

        if (app.restless()) last_change = now;
        awake = ++quiet_frames < frames_to_settle || now - last_change < after_change;
        if (probe_file.empty()) continue;
        Value state = app.probe_state();
        state.set("frame", ImGui::GetFrameCount())
            .set("inputs", inputs)
            .set("quiet_frames", quiet_frames);
        state.set("asleep", !awake && !app.working()).set("boxes", probe::marks());
        state.set("faults", probe::faults())
            .set("width", window.size().width)
            .set("height", window.size().height);
        if (auto written = write_file(probe_file, to_json(state)); !written) return written;
    }
    return {};
}

Checked<cli::Exit> run(const cli::Arguments& arguments) {
    // A screenshot is the same whatever the user has changed, and changes nothing.
    const bool screenshot = arguments.has("--screenshot");
    Preferences preferences = screenshot ? Preferences{} : load_preferences(preferences_file());
    if (arguments.has("--scale"))
        preferences.zoom = static_cast<float>(arguments.number("--scale", 100)) / 100;
    const auto size = size_from(
        arguments, {static_cast<int>(preferences.width), static_cast<int>(preferences.height)});
    if (!size) return std::unexpected{size.error()};
    const auto made =
        make_app(arguments, arguments.text("FILE", default_scenario), std::move(preferences));
    if (!made) return std::unexpected{made.error()};
    App& app = **made;

    const auto window = Window::open(*size, screenshot                ? Window::Fit::off_screen
                                            : arguments.has("--size") ? Window::Fit::exactly
                                                                      : Window::Fit::within_screen);
    if (!window) return std::unexpected{window.error()};
    const auto ran = load_fonts().and_then([&] {
        return screenshot ? take_screenshot(**window, app, arguments.text("--screenshot"))
                          : run_until_closed(**window, app, arguments.text("--probe"));
    });
    if (!ran) return std::unexpected{ran.error()};
    if (!screenshot) {
        const Size last = (*window)->size().times(1 / (*window)->monitor_scale());
        app.preferences().width = static_cast<float>(last.width);
        app.preferences().height = static_cast<float>(last.height);
        save_preferences(app.preferences(), preferences_file());
    }
    return cli::Exit::done;
}

} // namespace
} // namespace rollscope::viewer

int main(int argc, char** argv) {
    using namespace rollscope;
    if (argc > 1 && argv[1] == std::string_view{"clip"})
        return cli::run_alone(cli::clip_command(viewer::run_clip), argc - 1, argv + 1);
    return cli::run_alone(cli::view_command(viewer::run), argc, argv);
}
