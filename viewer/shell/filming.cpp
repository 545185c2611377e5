#include "viewer/shell/filming.hpp"

#include "viewer/ui/probe.hpp"

namespace rollscope::viewer {
namespace {

constexpr std::chrono::milliseconds encoder_nap{2};
constexpr Seconds filming_spell{0.1}; // between two frames of the window
constexpr int frames_to_lay_out = 4;  // lists take a few to scroll to the playhead

// The window is laid out as on a screen of 1280 × 720, whatever the clip's size.
float clip_scale(Size size) {
    return std::min(static_cast<float>(size.width) / 1280, static_cast<float>(size.height) / 720);
}

} // namespace

Checked<void> Filming::begin(App& app) {
    const ClipScript& script = *app.clip().script();
    const ClipPlan& plan = script.plan();
    auto canvas = OffScreenCanvas::make(plan.size, clip_scale(plan.size));
    if (!canvas) return std::unexpected{std::move(canvas.error())};
    canvas_ = std::move(*canvas);
    for (int i = 0; i < (plan.whole_window ? frames_to_lay_out : 1); ++i)
        drawn_ = canvas_->draw([&] { app.draw_clip(); });
    if (plan.format != ClipFormat::png) writer_.emplace(plan.path, plan.format, script.frames());
    return {};
}

std::optional<Checked<void>> Filming::work(App& app, Seconds time) {
    ClipScript& script = *app.clip().script();
    if (!canvas_)
        if (auto begun = begin(app); !begun) return begun;
    if (!writer_) return save_png(drawn_, script.plan().path);

    const auto until = std::chrono::steady_clock::now() + time;
    while (std::chrono::steady_clock::now() < until) {
        if (auto ended = writer_->poll()) return ended;
        if (script.ended() || !writer_->has_room()) {
            std::this_thread::sleep_for(encoder_nap);
            continue;
        }
        // The stage is a function of the playhead, so a hold is drawn once.
        const Playhead playhead = script.playback().playhead();
        if (std::exchange(drawn_at_, playhead) != playhead || script.plan().whole_window)
            drawn_ = canvas_->draw([&] { app.draw_clip(); });
        writer_->add(drawn_);
        script.next_frame();
    }
    return std::nullopt;
}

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

} // namespace rollscope::viewer
