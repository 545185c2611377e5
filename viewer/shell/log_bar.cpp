// What the App shows of another engine's log in place of all that needs rules: its game, how it is
// being followed, and why the rest is put away.
#include "engine/base/figures.hpp"
#include "engine/report/english.hpp"
#include "engine/scenario/loading.hpp"
#include "viewer/shell/app.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {
namespace {

constexpr float reason_line = 15;

struct FollowSign {
    std::string label;
    const char* hint = "";
    Rgba ink = colour::muted;
};

FollowSign sign_for(const Session& session) {
    switch (session.follow_state()) {
    case FollowState::none: break;
    case FollowState::no_event_yet:
        return {"Waiting for events", "The file has no event yet. Its fight shows once it has one",
                colour::good};
    case FollowState::waiting:
        return {"Following", "Play goes on as events are added to the file. Click to pause",
                colour::good};
    case FollowState::behind:
        return {"Go to latest",
                "The log has no end yet. Click to go to its last event and follow it",
                colour::accent};
    case FollowState::held_back:
        return {"New run waiting", "It shows once you have finished the note", colour::critical};
    case FollowState::has_errors:
        return {counted(std::ssize(session.log_errors()), "error"), "Click to list them",
                colour::bad};
    }
    return {};
}

void draw_centred_lines(Box box, const std::vector<std::string>& lines, Font font, Align align) {
    const float pitch = px(font.size + 2);
    Box place = Box::around(box.centre(), {box.width(), pitch * static_cast<float>(lines.size())});
    for (const std::string& line : lines)
        draw_text(place.cut_top(pitch), line, colour::muted, font, align);
}

} // namespace

void App::draw_log_heading(Box& row) {
    const FollowSign sign = sign_for(session_);
    // The sign keeps its room while it changes, so that nothing beside it moves.
    const float sign_room = sign.label.empty() ? 0 : chip_width("Waiting for events") + px(4);
    const std::string& game = session_.playback().timeline().header().game;
    if (!game.empty()) {
        const Box name = row.cut_left(
            std::min({text_width(game, font::strong), px(170), row.width() - sign_room - px(16)}),
            px(12));
        draw_text(name, game, colour::text, font::strong);
        probe::mark("game", name);
    }
    if (sign.label.empty()) return;
    const Box place = row.cut_left(sign_room, px(4));
    const bool clicked = clickable("follow", place);
    tip(sign.hint);
    draw_chip(Box::around(place.centre(), {place.width(), px(22)}), sign.label, sign.ink);
    if (!clicked) return;
    const FollowState state = session_.follow_state();
    if (state == FollowState::has_errors) session_.show_log_errors();
    if (state == FollowState::waiting) session_.playback().pause();
    if (state == FollowState::behind) session_.playback().wait_at_end();
}

void App::draw_why_no_rules(Box box) {
    const std::string reason = capitalised(std::string{log_has_no_rules});
    clickable("no_rules", box);
    tip(reason);
    draw_centred_lines(
        box,
        lines_of_paragraph(reason, box.width(), font::small,
                           static_cast<std::size_t>(box.height() / px(reason_line) + 0.1F)),
        font::small, Align::left);
}

void App::draw_wait_for_log(Box box) const {
    fill(box, colour::panel, 8);
    probe::mark("awaited", box);
    box = box.inset(px(16));
    draw_text(box.cut_top(box.height() / 2 - px(14)).cut_bottom(px(30)),
              "Waiting for the first event", colour::text, font::title, Align::centre);
    const auto lines = lines_of_paragraph(session_.opened().file.filename().string() +
                                              " has no event yet. The fight plays here as its "
                                              "engine writes it. If nothing comes, have "
                                              "the engine flush the file after each line.",
                                          std::min(box.width(), px(520)), font::body);
    draw_centred_lines(box.cut_top(px(12 + 17 * static_cast<float>(lines.size()))), lines,
                       font::body, Align::centre);
}

} // namespace rollscope::viewer
