#include "viewer/shell/clip_command.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/cli/progress.hpp"
#include "engine/report/wording.hpp"
#include "engine/scenario/loading.hpp"
#include "engine/schema/numbers.hpp"
#include "viewer/shell/filming.hpp"
#include "viewer/shell/start_up.hpp"
#include "viewer/ui/theme.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr Seconds between_looks_for_ctrl_c{0.05};
constexpr Size smallest_clip{640, 360};

Origin where_typed(const cli::Arguments& arguments, const std::string& option) {
    return Origin::named(option + " " + arguments.text(option));
}

// A colon tells a time, as the clock shows it, from an event's number.
std::optional<Seconds> time_from(const cli::Arguments& arguments, const std::string& option) {
    const std::string text = arguments.text(option);
    return text.contains(':') ? read_clock(text) : std::nullopt;
}

Checked<EventIndex> event_from(const cli::Arguments& arguments, const std::string& option,
                               const Timeline& timeline) {
    const bool is_start = option == "--from";
    if (!arguments.has(option)) return is_start ? 0 : timeline.size() - 1;
    const std::string text = arguments.text(option);
    const Origin where = where_typed(arguments, option);
    if (const auto time = time_from(arguments, option)) {
        if (*time > Seconds{timeline.length()})
            return refuse(where, "the fight ends at " + clock_text(timeline.length()));
        return (is_start ? first_event_for : last_event_for)(timeline, *time);
    }
    const auto event = read_count(text);
    if (!event) return refuse(where, "expected an event's number, or a time such as 1:24.0");
    if (*event < timeline.size()) return *event;
    return refuse(where, fmt::format("the fight has {} events, counted from 0", timeline.size()));
}

Checked<double> speed_from(const cli::Arguments& arguments) {
    const auto speed = double_from(arguments.text("--speed", "1"));
    if (speed && std::ranges::contains(Playback::speeds, *speed)) return *speed;
    std::string known;
    for (const double one : Playback::speeds)
        known += (known.empty() ? "" : ", ") + decimal(one, 2);
    return refuse(where_typed(arguments, "--speed"), "expected one of " + known);
}

Checked<ClipPlan> plan_from(const cli::Arguments& arguments, const Timeline& timeline) {
    ClipPlan plan{.path = arguments.text("--output"),
                  .whole_window = arguments.has("--whole-window")};
    const auto format = clip_format_of(plan.path);
    if (!format) return std::unexpected{format.error()};
    const auto size = size_from(arguments, usual_size(*format, plan.whole_window), smallest_clip);
    const auto speed = speed_from(arguments);
    const auto first = event_from(arguments, "--from", timeline);
    const auto last = event_from(arguments, "--to", timeline);
    if (!size) return std::unexpected{size.error()};
    if (!speed) return std::unexpected{speed.error()};
    if (!first || !last) return std::unexpected{(first ? last : first).error()};
    if (*first > *last)
        return refuse(where_typed(arguments, "--from"), "is after --to " + arguments.text("--to"));
    plan.format = *format;
    plan.size = *size;
    plan.speed = *speed;
    plan.span = {*first, *last};
    return plan;
}

Checked<ClipScript> script_from(const cli::Arguments& arguments, Playback playback) {
    const auto plan = plan_from(arguments, playback.timeline());
    if (!plan) return std::unexpected{plan.error()};
    playback.set_holds(!arguments.has("--no-holds"));
    if (plan->format == ClipFormat::png) {
        const bool at_start = arguments.has("--from") && !arguments.has("--to");
        if (const auto time = time_from(arguments, at_start ? "--from" : "--to"))
            playback.seek(*time);
        else
            playback.inspect(at_start ? plan->span.first : plan->span.last);
    } else if (auto found = ClipWriter::find_ffmpeg(); !found) {
        return std::unexpected{std::move(found.error())};
    }
    ClipScript script{std::move(playback), *plan};
    if (const auto objection = script.objection())
        return refuse({}, *objection + "; give --from and --to, or a higher --speed");
    return script;
}

Checked<cli::Exit> film(App& app, ClipScript script) {
    const ClipPlan plan = script.plan();
    const std::string what =
        plan.format == ClipFormat::png
            ? fmt::format("at {}", clock_text(script.playback().playhead().time))
            : fmt::format("events {} to {}, lasting {}", plan.span.first, plan.span.last,
                          clock_text(script.length()));
    app.clip().start(std::move(script));
    Filming filming;
    cli::ProgressBar bar;
    std::optional<Checked<void>> ended;
    while (!ended && !interrupted()) {
        ended = filming.work(app, between_looks_for_ctrl_c);
        bar.show(app.clip().script()->progress(), "");
    }
    // Ctrl+C reaches ffmpeg too, whose failure is then no news.
    if (!ended || (!*ended && interrupted())) return cli::unless_interrupted();
    if (!*ended) return std::unexpected{ended->error()};
    bar.erase();
    log::info(fmt::format("Saved {}: {}x{}, {}", plan.path.string(), plan.size.width,
                          plan.size.height, what));
    return cli::Exit::done;
}

} // namespace

Checked<cli::Exit> run_clip(const cli::Arguments& arguments) {
    if (arguments.has("--pin") && !arguments.has("--whole-window"))
        return refuse(where_typed(arguments, "--pin"),
                      "a pin is drawn on the timeline, which only --whole-window shows");
    // The stage needs the luck only for its turning points, which are not worth the wait unasked.
    const auto play_outs = arguments.has("--whole-window") ? std::nullopt : std::optional{0};
    const auto made = make_app(arguments, arguments.text("SCENARIO"), {}, play_outs);
    if (!made) return std::unexpected{made.error()};
    App& app = **made;
    if (const auto& flaw = app.session().opened().flaw) return std::unexpected{Problems{*flaw}};
    if (const Warning* changed = changed_fight_in(app.session().trust().warnings)) {
        log::warn(changed->text);
        app.session().dismiss();
    }
    if (auto script = script_from(arguments, app.session().playback()); !script)
        return std::unexpected{std::move(script.error())};

    const auto window = Window::open(Window::smallest, Window::Fit::off_screen);
    if (!window) return std::unexpected{window.error()};
    if (auto loaded = load_fonts(); !loaded) return std::unexpected{std::move(loaded.error())};
    settle(**window, app);
    if (const auto& message = app.session().message(); message && message->bad)
        return refuse({}, message->lines.empty() ? message->title : message->lines.front());
    catch_requests_to_end();
    // Made again, since the luck may have added moments, and so holds.
    return script_from(arguments, app.session().playback()).and_then([&](ClipScript&& script) {
        return film(app, std::move(script));
    });
}

} // namespace rollscope::viewer
