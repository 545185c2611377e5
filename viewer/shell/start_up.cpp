#include "viewer/shell/start_up.hpp"

#include "engine/base/text.hpp"
#include "engine/cli/options.hpp"
#include "engine/scenario/loading.hpp"
#include "engine/schema/numbers.hpp"
#include "viewer/model/document/left_off.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr Seconds between_looks_at_work{1.0 / 6};

Checked<std::unique_ptr<App>> app_around(Session session, const cli::Arguments& arguments,
                                         std::string_view tab, Preferences preferences,
                                         std::optional<std::int64_t> play_outs) {
    auto looks = Looks::load();
    if (!looks) return std::unexpected{looks.error()};

    if (arguments.has("--rollouts")) play_outs = arguments.number("--rollouts", 0);
    auto app = std::make_unique<App>(std::move(session), std::move(*looks), std::move(preferences),
                                     play_outs);
    if (arguments.has("--goal"))
        if (auto set = app->session().set_goal(arguments.text("--goal")); !set)
            return std::unexpected{std::move(set.error())};
    if (auto turned = app->turn_to(arguments.text("--tab", tab)); !turned)
        return std::unexpected{std::move(turned.error())};
    if (const std::string pinned = arguments.text("--pin"); arguments.has("--pin")) {
        if (const auto seed = read_count(pinned))
            app->session().pin_seed(*seed);
        else if (const auto found = locate(pinned); found || is_code(pinned))
            app->session().pin_file(pinned);
        else
            return std::unexpected{found.error()};
    }
    return app;
}

} // namespace

Checked<Size> size_from(const cli::Arguments& arguments, Size usual, Size least) {
    if (!arguments.has("--size")) return usual;
    const std::string text = arguments.text("--size");
    const auto parts = split(text, 'x');
    const auto pixels = [&](std::size_t i) {
        return static_cast<int>(parts.size() == 2 ? read_count(parts[i], 8192).value_or(0) : 0);
    };
    if (pixels(0) >= least.width && pixels(1) >= least.height) return Size{pixels(0), pixels(1)};
    return refuse(Origin::named("--size " + text),
                  fmt::format("expected WxH, from {}x{} to 8192x8192", least.width, least.height));
}

Checked<std::unique_ptr<App>> make_app(const cli::Arguments& arguments, std::string file,
                                       Preferences preferences,
                                       std::optional<std::int64_t> play_outs) {
    const auto settings = arguments.all("--set");
    const auto forces = arguments.all("--force");
    auto opened = open_file({std::move(file),
                             arguments.number("--seed", 1),
                             {settings.begin(), settings.end()},
                             {forces.begin(), forces.end()},
                             arguments.has("--seed")});
    if (!opened) return std::unexpected{opened.error()};
    if (opened->is_replay && (arguments.has("--seed") || !settings.empty()))
        return refuse(Origin::named(opened->file.string()),
                      "is a replay, so --seed and --set do not apply");
    const auto at = cli::event_from(arguments, opened->recording->timeline);
    if (!at) return std::unexpected{at.error()};
    auto app = app_around(Session{std::move(*opened)}, arguments, "replay", std::move(preferences),
                          play_outs);
    if (app && arguments.has("--at")) (*app)->session().playback().inspect(*at);
    return app;
}

Checked<std::unique_ptr<App>> make_or_resume_app(const cli::Arguments& arguments,
                                                 Preferences preferences) {
    constexpr auto naming = names("FILE", "--seed", "--set", "--force", "--at", "--screenshot");
    if (std::ranges::any_of(naming,
                            [&](std::string_view key) { return arguments.has(std::string{key}); }))
        return make_app(arguments, arguments.text("FILE", default_scenario),
                        std::move(preferences));
    auto left = load_left_off(left_off_file());
    auto app = left ? app_around(std::move(left->session), arguments,
                                 name_of(from_name<Tab>(left->tab).value_or(Tab::replay)),
                                 std::move(preferences), {})
                    : make_app(arguments, std::string{default_scenario}, std::move(preferences));
    if (!app) return app;
    if (std::error_code unknown; !left && std::filesystem::exists(left_off_file(), unknown))
        (*app)->session().complain("What was open is not back; this is another fight",
                                   left.error());
    (*app)->offer_way_in();
    return app;
}

void draw_frame(Window& window, App& app) {
    const Size size = window.size();
    const ImVec2 display{static_cast<float>(size.width), static_cast<float>(size.height)};
    scale_theme_to(display, window.monitor_scale(), app.preferences().zoom);
    window.begin_frame();
    app.draw();
    window.render_frame();
}

void settle(Window& window, App& app) {
    app.session().playback().pause();
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouse;
    const auto unsettled = [&] { return app.restless() || app.working(); };
    for (int settled = 0; settled < frames_to_settle; settled = unsettled() ? 0 : settled + 1) {
        if (unsettled()) std::this_thread::sleep_for(between_looks_at_work);
        window.wait({});
        app.session().poll();
        draw_frame(window, app);
    }
}

} // namespace rollscope::viewer
