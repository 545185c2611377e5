// The transport in the narrow layout: the buttons and the clock, and a menu with the rest.
#include "engine/report/wording.hpp"
#include "viewer/replay/transport.hpp"
#include "viewer/replay/transport_controls.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {
namespace {

constexpr float transport_menu_width = 310;
constexpr float strides_width = 216;

// Draws the label of a row of the menu, and gives the room for its controls.
Box option_row(std::string_view label) {
    Box row = next_row(finger_size + 6).inset(px(4), px(3));
    draw_text(row.cut_left(px(68)), label, colour::muted, font::small);
    return row;
}

void draw_stacked_clock(Box box, const Playback& playback) {
    probe::mark("clock", box);
    box = box.inset(0, px(3));
    draw_text(box.cut_top(px(19)), clock_text(playback.playhead().time), colour::text, font::strong,
              Align::right);
    draw_text(box, "of " + clock_text(playback.timeline().length()), colour::muted, font::tiny,
              Align::right);
}

void draw_filling_choice(Box row, std::optional<Panel>& filling) {
    const std::array<std::optional<Panel>, 3> choices{std::nullopt, Panel::stage, Panel::timeline};
    const auto chosen = std::ranges::find(choices, filling) - choices.begin();
    if (const auto clicked = segments("fill", row, names("All", "Stage", "Timeline"),
                                      static_cast<std::size_t>(chosen))) {
        filling = choices[*clicked];
        ImGui::CloseCurrentPopup();
    }
}

} // namespace

void Transport::draw_narrow(Box box, Playback& playback, TimeAxis* axis, RollFilter& rolls,
                            std::optional<Panel>& filling) {
    const Box more = box.cut_right(px(finger_size), px(8));
    if (button("transport.more", more, "") || run_to_.is_asked_for())
        ImGui::OpenPopup("transport.more");
    tip("The size of a step, the speed and more");
    for (const float offset : {-6.0F, 0.0F, 6.0F})
        canvas().AddCircleFilled(more.centre() + ImVec2{px(offset), 0}, px(1.8F), colour::text);

    draw_play_buttons(box, playback);
    const bool spread = box.width() >= px(strides_width + 80);
    if (spread) {
        box.cut_left(px(9));
        draw_stride(box, playback, true);
    }
    draw_stacked_clock(box, playback);

    popup_under("transport.more", more, transport_menu_width, [&] {
        Box row;
        if (!spread) draw_stride(row = option_row("Step by"), playback, true);
        draw_speed(row = option_row("Speed"), playback);
        draw_moments(row = option_row("Moments"), playback, run_to_);
        run_to_.draw(option_row("Find"), playback, rolls);
        if (axis) draw_zoom(row = option_row("Timeline"), *axis, playback.playhead().time);
        draw_filling_choice(option_row("Show"), filling);
    });
}

} // namespace rollscope::viewer
