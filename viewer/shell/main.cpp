// rollscope-viewer: opens the window, and draws a frame whenever one is needed.
#include "engine/base/text.hpp"
#include "engine/cli/options.hpp"
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/signals.hpp"
#include "engine/schema/numbers.hpp"
#include "viewer/shell/app.hpp"
#include "viewer/shell/window.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/theme.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

using FrameClock = std::chrono::steady_clock;

constexpr Seconds disk_check{0.25};  // how often a sleeping window looks at its file
constexpr Seconds after_change{0.5}; // frames go on this long, for tooltips and scrolling
constexpr Seconds shortest_frame{1.0 / 120};
constexpr Seconds progress_frame{1.0 / 12};
constexpr Seconds longest_step{0.5}; // a stall does not skip a stretch of the fight
constexpr int frames_to_settle = 4;

Checked<Size> size_from(const std::string& text) {
    const auto parts = split(text, 'x');
    const auto pixels = [&](std::size_t i) {
        return static_cast<int>(parts.size() == 2 ? read_count(parts[i], 8192).value_or(0) : 0);
    };
    if (pixels(0) >= 640 && pixels(1) >= 360) return Size{pixels(0), pixels(1)};
    return refuse(Origin::named("--size " + text), "expected WxH, from 640x360 to 8192x8192");
}

// The monitor's scale, or more in a very large window, but never so much that panels would clip.
// A zoom past that point is taken back, so that zooming out has an effect at once.
float scale_for(const Window& window, float& zoom) {
    const auto fit = [size = window.size()](float width, float height) {
        return std::min(static_cast<float>(size.width) / width,
                        static_cast<float>(size.height) / height);
    };
    const float natural =
        std::min(std::max(window.monitor_scale(), fit(1600, 900)), fit(1280, 720));
    zoom = std::min(zoom, std::max(1.0F, fit(1024, 576) / natural));
    return std::max(0.5F, std::round(natural * zoom * 20) / 20);
}

Checked<void> draw_frame(Window& window, App& app,
                         const std::optional<std::filesystem::path>& screenshot) {
    if (const float scale = scale_for(window, app.preferences().zoom);
        ImGui::GetFrameCount() == 0 || scale != px(1))
        apply_theme(scale);
    window.begin_frame();
    app.draw();
    window.render_frame();
    const auto saved = screenshot ? save_png(window.picture(), *screenshot) : Checked<void>{};
    if (app.clip().wants_picture()) app.clip().add(window.picture(App::top_bar_height()));
    window.show_frame();
    return saved;
}

Checked<void> take_screenshot(Window& window, App& app, const std::filesystem::path& path) {
    app.session().playback().pause();
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouse;
    const auto unsettled = [&] { return app.restless() || app.working(); };
    for (int settled = 0; settled < frames_to_settle; settled = unsettled() ? 0 : settled + 1) {
        window.wait(unsettled() ? 2 * progress_frame : Seconds{});
        app.session().poll();
        if (auto drawn = draw_frame(window, app, std::nullopt); !drawn) return drawn;
    }
    return draw_frame(window, app, path);
}

Checked<void> run_until_closed(Window& window, App& app, const std::string& probe_file) {
    catch_requests_to_end();
    Session& session = app.session();
    auto last_frame = FrameClock::now();
    auto last_change = last_frame;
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
        if (!probe_file.empty()) probe::begin_frame();
        const auto wanted = app.take_frame_request();
        const auto drawn = draw_frame(window, app, wanted);
        if (wanted) session.tell_of_saving(*wanted, drawn);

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

Checked<std::unique_ptr<App>> make_app(const cli::Arguments& arguments, Preferences preferences) {
    const auto settings = arguments.all("--set");
    const auto forces = arguments.all("--force");
    auto opened = open_file({arguments.text("FILE", default_scenario),
                             arguments.number("--seed", 1),
                             {settings.begin(), settings.end()},
                             {forces.begin(), forces.end()}});
    if (!opened) return std::unexpected{opened.error()};
    if (opened->is_replay && (arguments.has("--seed") || !settings.empty()))
        return refuse(Origin::named(opened->file.string()),
                      "is a replay, so --seed and --set do not apply");
    const std::size_t events = opened->recording->timeline.size();
    if (arguments.number("--at", 0) >= events)
        return refuse(Origin::named("--at " + arguments.text("--at")),
                      fmt::format("the fight has {} events, counted from 0", events));
    auto looks = Looks::load();
    if (!looks) return std::unexpected{looks.error()};

    auto app = std::make_unique<App>(
        std::move(*opened), std::move(*looks), std::move(preferences),
        arguments.has("--rollouts") ? std::optional<std::int64_t>{arguments.number("--rollouts", 0)}
                                    : std::nullopt);
    if (auto set = app->session().set_goal(arguments.text("--goal")); !set)
        return std::unexpected{std::move(set.error())};
    if (auto turned = app->turn_to(arguments.text("--tab", "replay")); !turned)
        return std::unexpected{std::move(turned.error())};
    if (const std::string pinned = arguments.text("--pin"); arguments.has("--pin")) {
        if (const auto seed = read_count(pinned))
            app->session().pin_seed(*seed);
        else if (const auto file = locate(pinned))
            app->session().pin_file(pinned);
        else
            return std::unexpected{file.error()};
    }
    if (arguments.has("--at")) app->session().playback().inspect(arguments.number("--at", 0));
    return app;
}

Checked<cli::Exit> run(const cli::Arguments& arguments) {
    // A screenshot is the same whatever the user has changed, and changes nothing.
    const bool screenshot = arguments.has("--screenshot");
    Preferences preferences = screenshot ? Preferences{} : load_preferences(preferences_file());
    if (arguments.has("--scale"))
        preferences.zoom = static_cast<float>(arguments.number("--scale", 100)) / 100;
    const auto size = arguments.has("--size") ? size_from(arguments.text("--size"))
                                              : Size{static_cast<int>(preferences.width),
                                                     static_cast<int>(preferences.height)};
    if (!size) return std::unexpected{size.error()};
    const auto made = make_app(arguments, std::move(preferences));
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
    return rollscope::cli::run_alone(rollscope::cli::view_command(rollscope::viewer::run), argc,
                                     argv);
}
