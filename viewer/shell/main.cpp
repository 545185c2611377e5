// rollscope-viewer: opens the window, and draws a frame whenever one is needed.
#include "engine/base/log.hpp"
#include "engine/cli/window_commands.hpp"
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/signals.hpp"
#include "viewer/model/document/left_off.hpp"
#include "viewer/shell/clip_command.hpp"
#include "viewer/shell/filming.hpp"
#include "viewer/shell/start_up.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/theme.hpp"

namespace rollscope::viewer {
namespace {

constexpr Seconds disk_check{0.25}; // how often a sleeping window looks at its file

Checked<void> take_screenshot(Window& window, App& app, const std::filesystem::path& path) {
    settle(window, app);
    draw_frame(window, app);
    return save_png(window.picture(), path);
}

Checked<void> run_until_closed(Window& window, App& app, const std::string& probe_file) {
    catch_requests_to_end();
    FramePace pace;
    std::optional<Filming> filming;
    while (!interrupted() && !app.closed()) {
        const bool input = window.wait(pace.rest(app).value_or(disk_check));
        if (auto file = window.take_dropped_file()) app.open(std::move(*file));
        if (window.take_close_request()) app.ask_to_close();
        if (!pace.begin_frame(app, input)) continue;

        window.set_title(app.title());
        go_on_filming(filming, app);
        if (!probe_file.empty()) probe::begin_frame();
        const auto wanted = app.take_frame_request();
        draw_frame(window, app);
        if (wanted) app.session().tell_of_saving(*wanted, save_png(window.picture(), *wanted));
        window.show_frame();
        pace.end_frame(app);
        if (probe_file.empty()) continue;
        if (auto written = write_file(probe_file, to_json(pace.probe_state(app))); !written)
            return written;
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
    const auto made = make_or_resume_app(arguments, std::move(preferences));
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
        const auto unsaved = app.closed() ? UnsavedWork::discarded : UnsavedWork::kept;
        for (const auto& saved :
             {save_preferences(app.preferences(), preferences_file()),
              save_left_off(app.session(), name_of(app.tab()), unsaved, left_off_file())})
            if (!saved) log::warn(saved.error().front().text());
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
