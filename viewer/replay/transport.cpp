#include "viewer/replay/transport.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/wording.hpp"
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

void draw_buttons(Box& row, Playback& playback, Stride stride) {
    ImVec2 centre;
    const auto pressed = [&](const char* id, const char* hint,
                             Emphasis emphasis = Emphasis::plain) {
        const Box box = row.cut_left(px(emphasis == Emphasis::primary ? 44 : 34), px(4));
        centre = box.centre();
        const bool clicked = button(id, box, "", emphasis);
        tip(hint);
        return clicked;
    };
    if (pressed("start", "To the start (Home)")) playback.to_start();
    draw_bar(centre, -6, colour::text);
    draw_arrow(centre, 1, -1, colour::text);
    if (pressed("back", "Step back (Left; with Shift a roll, with Ctrl a turn)"))
        playback.step(stride, Direction::back);
    for (const float offset : {-4.0F, 4.0F}) draw_arrow(centre, offset, -1, colour::text);
    if (pressed("play", "Play or pause (Space)", Emphasis::primary)) playback.toggle();
    if (playback.playing())
        for (const float offset : {-3.0F, 3.0F}) draw_bar(centre, offset, colour::ink);
    else
        draw_arrow(centre, 0.5F, 1, colour::ink);
    if (pressed("forward", "Step forward (Right; with Shift a roll, with Ctrl a turn)"))
        playback.step(stride, Direction::forward);
    for (const float offset : {-4.0F, 4.0F}) draw_arrow(centre, offset, 1, colour::text);
    if (pressed("end", "To the end (End)")) playback.to_end();
    draw_arrow(centre, -1, 1, colour::text);
    draw_bar(centre, 6, colour::text);
}

void draw_label(Box& row, std::string_view text) {
    row.cut_left(px(14));
    draw_text(row.cut_left(text_width(text, font::small), px(7)), text, colour::muted, font::small);
}

} // namespace

void draw_transport(Box box, Playback& playback, TimeAxis& axis, Stride& stride) {
    const std::string time = fmt::format("{} / {}", clock_text(playback.playhead().time),
                                         clock_text(playback.timeline().length()));
    draw_text(box.cut_right(px(124)), time, colour::text, font::strong, Align::right);
    draw_buttons(box, playback, stride);

    draw_label(box, "Step by");
    if (const auto clicked = segments("stride", box.cut_left(px(168)),
                                      names("roll", "action", "turn"), index(stride)))
        stride = static_cast<Stride>(*clicked);

    draw_label(box, "Speed");
    if (button("slower", box.cut_left(px(28)), "−")) playback.change_speed(-1);
    tip("Slower ( [ )");
    draw_text(box.cut_left(px(48)), decimal(playback.speed(), 2) + "×", colour::text, font::body,
              Align::centre);
    if (button("faster", box.cut_left(px(28)), "+")) playback.change_speed(1);
    tip("Faster ( ] )");

    draw_label(box, "Zoom");
    const bool whole = axis.width() >= axis.length();
    if (button("fit", box.cut_left(px(94)), whole ? "Close up" : "Whole fight")) {
        whole ? axis.zoom(axis.width() / TimeAxis::usual, 0) : axis.fit();
        axis.reveal(playback.playhead().time);
    }
    tip("The wheel zooms; the right button or the strip below pans");
    draw_text(box, fmt::format("event {}", playback.playhead().event), colour::faint, font::small,
              Align::right);
}

} // namespace rollscope::viewer
