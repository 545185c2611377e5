// The log as a tree of rounds, turns, actions and hits.
#include "engine/base/figures.hpp"
#include "viewer/replay/log/log_forms.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {
namespace {

Rgba colour_of_line(const LogLine& line, const Timeline& timeline) {
    switch (line.kind) {
    case LineKind::turn: return colour_of(timeline.fighter(*line.fighter).side);
    case LineKind::action:
    case LineKind::note:
    case LineKind::ending: return colour::text;
    case LineKind::critical: return colour::critical;
    case LineKind::blocked: return colour::shield;
    case LineKind::heal: return colour::good;
    case LineKind::status: return colour::status;
    case LineKind::passive: return rgb(0xe0b8a0);
    default: return colour::muted;
    }
}

bool is_heading(LineKind kind) {
    return kind == LineKind::round || kind == LineKind::battlefield || kind == LineKind::turn ||
           kind == LineKind::action;
}

Font font_of(const LogLine& line) {
    if (line.kind == LineKind::turn || line.kind == LineKind::ending) return font::strong;
    if (line.kind == LineKind::round) return Font{13, true};
    return line.kind == LineKind::action ? font::body : font::small;
}

// The figure that ends a line, which a narrow one keeps: "80.6%" of "Blind did not land (80.6%
// likely)", or "2 turns". Gives the words before it, and the figure.
std::pair<std::string_view, std::string_view> split_at_figure(std::string_view text) {
    for (const std::string_view before : {" (", " · ", ", "}) {
        const std::size_t at = text.rfind(before);
        if (at == std::string_view::npos) continue;
        std::string_view figure = text.substr(at + before.size());
        if (before == " (") figure = figure.substr(0, figure.find_first_of(" )"));
        if (figure.find_first_of("0123456789") < 4) return {text.substr(0, at), figure};
    }
    return {text, ""};
}

// An action's line has its sentence beside it where there is room, and else as its tip. A wide
// list also has the HP that each blow leaves.
void draw_line_words(Box text, const Recording& recording, const LogLine& line,
                     const RowMarks& marks, double opacity, bool wide) {
    const Font font = font_of(line);
    const Rgba ink = fade(colour_of_line(line, recording.timeline), opacity);
    if (wide) {
        Box hp = text.cut_right(px(190), px(8));
        if (line.affected) {
            const Fighter& affected = recording.timeline.fighter(*line.affected);
            draw_text(hp.cut_right(px(92)), grouped(line.hp) + " HP", fade(colour::muted, opacity),
                      font::small, Align::right);
            draw_text(hp, affected.name, fade(colour_of(affected.side), opacity), font::small,
                      Align::right);
        }
    }
    if (!line.amount.empty())
        draw_text(text.cut_right(text_width(line.amount, font) + px(2), px(4)), line.amount, ink,
                  font);
    marks.draw(text, opacity);
    const Passage* passage = recording.timeline[line.event].is<event::Action>()
                                 ? passage_with(recording.commentary, line.event)
                                 : nullptr;
    const float width = text_width(line.text, font);
    marks.tip_with(passage                ? passage->sentence
                   : !line.aside.empty()  ? line.text + " · " + line.aside
                   : width > text.width() ? line.text
                                          : "");
    if (width > text.width() && line.amount.empty()) {
        const auto [words, figure] = split_at_figure(line.text);
        draw_text(text.cut_right(text_width(figure, font) + px(2), px(4)), figure, ink, font);
        return draw_text(text, words, ink, font);
    }
    draw_text(text, line.text, ink, font);
    text.cut_left(width, px(10));
    if (line.kind == LineKind::round)
        fill(Box::around(text.centre(), {text.width(), 1}), colour::line);
    if (!line.aside.empty() &&
        text.width() >= std::min(px(150), text_width(line.aside, font::tiny)))
        draw_text(text.cut_left(text_width(line.aside, font::tiny), px(10)), line.aside,
                  fade(colour::faint, opacity), font::tiny);
    if (text.width() < px(300)) return;
    if (!marks.notes.empty())
        draw_text(text, "“" + marks.notes.front().text + "”", fade(colour::text, opacity),
                  font::small);
    else if (passage)
        draw_text(text, passage->sentence, fade(colour::muted, opacity), font::small);
    else if (!marks.moments.empty())
        draw_text(text, marks.moments.front()->text, fade(colour::muted, opacity), font::small);
}

} // namespace

std::optional<EventIndex> draw_log_tree(Box box, const LogList& list,
                                        std::set<std::size_t>& folded) {
    const Recording& recording = *list.playback.recording();
    const std::vector<LogLine>& lines = recording.lines;
    std::optional<EventIndex> clicked;
    const auto draw_row = [&](std::size_t i, Box row) {
        const std::size_t position = list.listed[i];
        const LogLine& line = lines[position];
        const bool parent = position + 1 < lines.size() && lines[position + 1].parent == position;
        const bool is_folded = folded.contains(position);
        Box text = row.inset(px(2), 0);
        text.cut_left(px(9) * static_cast<float>(std::clamp(line.depth - 1, 0, 5)));
        const Box handle = text.cut_left(px(14));
        if (list_row("line." + std::to_string(line.subject), row, list.is_current(i))) {
            if (!parent || !handle.inset(-px(is_narrow() ? 8 : 3)).contains(ImGui::GetMousePos()))
                clicked = line.subject;
            else if (!folded.insert(position).second)
                folded.erase(position);
        }
        // A folded line has the marks of all that it hides.
        const std::size_t next = !is_folded                   ? position + 1
                                 : i + 1 < list.listed.size() ? list.listed[i + 1]
                                                              : lines.size();
        const EventIndex end = next < lines.size() ? lines[next].event : recording.timeline.size();
        const RowMarks marks{list.playback, {position == 0 ? 0 : line.event, end - 1}};
        const double opacity = list.opacity(i);
        marks.tint(row, opacity);
        if (parent && (is_folded || ImGui::IsItemHovered() || is_heading(line.kind)))
            fill_arrow(handle.centre(), is_folded ? ImVec2{1, 0} : ImVec2{0, 1}, px(3.2F),
                       fade(colour::faint, opacity));
        draw_line_words(text, recording, line, marks, opacity, box.width() > px(640));
    };
    long_list("log", box, list.listed.size(), row_size(LogList::row_height), list.revealed(),
              draw_row);
    return clicked;
}

} // namespace rollscope::viewer
