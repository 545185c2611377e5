#include "viewer/replay/clip/clip_frame.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/wording.hpp"
#include "engine/timeline/unstated.hpp"
#include "viewer/replay/stage/stage.hpp"
#include "viewer/ui/draw.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {

void draw_clip_title(Box strip, const Playback& playback, const Branch& fight) {
    const float height = strip.height();
    fill(strip, colour::window);
    strip = strip.inset(height * 0.4F, 0);
    const Font strong{height * 0.52F / px(1), true};
    const Font plain{height * 0.46F / px(1)};
    const float space = height * 0.45F;

    // As wide as it will ever be, so that nothing beside it moves.
    const Timeline& timeline = playback.timeline();
    const std::string speed = playback.speed() == 1 ? "" : decimal(playback.speed(), 2) + "×   ";
    const std::string of_all = " / " + clock_text(timeline.length());
    draw_text(strip.cut_right(
                  text_width(speed + clock_text(timeline.length()) + of_all, plain) + space, space),
              speed + clock_text(playback.playhead().time) + of_all, colour::muted, plain,
              Align::right);

    // Whoever is shown the clip must be able to tell a what-if from the seed's own fight.
    const Header& header = timeline.header();
    std::string origin = seed_of(header) ? fmt::format("Seed {}", header.seed) : "";
    if (!header.forces.empty())
        origin += " · What if: " +
                  (fight.parent ? fight.name : counted(std::ssize(header.forces), "forced roll"));
    const float room =
        strip.width() - space - std::min(text_width(origin, plain), strip.width() / 2);
    draw_text(strip.cut_left(std::min(text_width(header.title, strong), room), space), header.title,
              colour::text, strong);
    draw_text(strip, origin, header.forces.empty() ? colour::muted : colour::critical, plain);
}

void draw_clip_frame(Box box, const Playback& playback, const Branch& fight, const Looks& looks) {
    const Clip clip{box};
    fill(box, colour::window);
    draw_clip_title(box.cut_top(std::round(std::min(box.height() / 15, box.width() / 22))),
                    playback, fight);
    draw_stage_picture(box, playback, looks);
}

} // namespace rollscope::viewer
