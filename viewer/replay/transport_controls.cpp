#include "viewer/replay/transport_controls.hpp"

#include "engine/base/figures.hpp"
#include "viewer/ui/moment_mark.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

void draw_bar(ImVec2 centre, float offset, Rgba ink) {
    fill(Box::around(centre + ImVec2{px(offset), 0}, {px(2.6F), px(11)}), ink, 1);
}

void draw_arrow(ImVec2 centre, float offset, float way, Rgba ink) {
    fill_arrow(centre + ImVec2{px(offset), 0}, {way, 0}, px(5.5F), ink);
}

} // namespace

void draw_play_buttons(Box& row, Playback& playback) {
    ImVec2 centre;
    const auto pressed = [&](const char* id, std::string_view hint, std::string_view key,
                             Emphasis emphasis = Emphasis::plain) {
        const Box box =
            row.cut_left(px(target_size(30) + (emphasis == Emphasis::primary ? 10.0F : 0)), px(3));
        centre = box.centre();
        const bool clicked = button(id, box, "", emphasis);
        tip(hint, key);
        return clicked;
    };
    const std::string_view stride = name_of(playback.stride());
    if (pressed("start", "To the start", "Home")) playback.to_start();
    draw_bar(centre, -6, colour::text);
    draw_arrow(centre, 1, -1, colour::text);
    if (pressed("back", fmt::format("Back one {}", stride), "Left"))
        playback.step(playback.stride(), Direction::back);
    for (const float offset : {-4.0F, 4.0F}) draw_arrow(centre, offset, -1, colour::text);
    if (pressed("play", "Play or pause", "Space", Emphasis::primary)) playback.toggle();
    if (playback.playing() || playback.waiting())
        for (const float offset : {-3.0F, 3.0F}) draw_bar(centre, offset, colour::ink);
    else
        draw_arrow(centre, 0.5F, 1, colour::ink);
    if (pressed("forward", fmt::format("Play the next {}, and stop on its result", stride),
                "Right"))
        playback.step(playback.stride(), Direction::forward);
    for (const float offset : {-4.0F, 4.0F}) draw_arrow(centre, offset, 1, colour::text);
    if (pressed("end", "To the end", "End")) playback.to_end();
    draw_arrow(centre, -1, 1, colour::text);
    draw_bar(centre, 6, colour::text);
}

void draw_stride(Box& row, Playback& playback, bool spread) {
    if (spread) {
        if (const auto clicked = segments("stride", row.cut_left(px(is_narrow() ? 216 : 184)),
                                          all_names<Stride>, index(playback.stride())))
            playback.set_stride(static_cast<Stride>(*clicked));
        return;
    }
    dropdown("stride", row.cut_left(px(96)), fmt::format("by {}", name_of(playback.stride())), [&] {
        for (std::size_t i = 0; i < count_of<Stride>; ++i)
            if (menu_item(fmt::format("stride.{}", i),
                          fmt::format("Step by {}", all_names<Stride>[i]), "",
                          i == index(playback.stride())))
                playback.set_stride(static_cast<Stride>(i));
    });
}

void draw_speed(Box& row, Playback& playback) {
    if (button("slower", row.cut_left(px(target_size(24))), "−")) playback.change_speed(-1);
    tip("Slower", " [ ");
    draw_text(row.cut_left(px(46)), decimal(playback.speed(), 2) + "×", colour::text, font::body,
              Align::centre);
    if (button("faster", row.cut_left(px(target_size(24))), "+")) playback.change_speed(1);
    tip("Faster", " ] ");
}

void draw_moments(Box& row, Playback& playback, RunToControl& run_to) {
    for (const auto& [id, direction, way, hint] :
         {std::tuple{"moment.back", Direction::back, -1.0F, "To the previous moment"},
          {"moment.forward", Direction::forward, 1.0F,
           "To the next moment: a lethal hit survived, a fall, a revival, a lost turn or a "
           "turning point"}}) {
        const Box box = row.cut_left(px(target_size(34)), px(2));
        if (button(id, box, "")) run_to.run(playback, any_moment(), direction);
        tip(hint, way < 0 ? "Shift + M" : "M");
        fill_arrow(box.centre() - ImVec2{px(7 * way), 0}, {way, 0}, px(4), colour::text);
        draw_moment_mark(MomentKind::turning_point, box.centre() + ImVec2{px(5 * way), 0}, px(6));
    }
    row.cut_left(px(5));
    if (checkbox("holds", row.cut_left(px(28) + text_width("Hold")), "Hold", playback.holds()))
        playback.set_holds(!playback.holds());
    tip("Play rests briefly on each moment and note", "H");
}

void draw_zoom(Box& row, TimeAxis& axis, Seconds playhead) {
    const bool spread = row.width() >= px(92);
    const bool whole = axis.width() >= axis.length();
    const std::string_view label = whole ? "Zoom in" : "Whole fight";
    const Box box = row.cut_left(px(spread ? 92 : 32));
    if (button("fit", box, spread ? label : "")) {
        whole ? axis.zoom(axis.width() / TimeAxis::usual, 0) : axis.fit();
        axis.reveal(playhead);
    }
    tip(fmt::format("{}. {}", label,
                    is_narrow() ? "Two fingers zoom and pan the timeline"
                                : "The wheel zooms the timeline, and the right button pans it"));
    if (spread) return;
    for (const float side : {-1.0F, 1.0F})
        fill_arrow(box.centre() + ImVec2{px(6 * side), 0}, {whole ? -side : side, 0}, px(4),
                   colour::text);
}

} // namespace rollscope::viewer
