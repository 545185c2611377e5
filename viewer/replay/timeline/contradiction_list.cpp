#include "viewer/replay/timeline/contradiction_list.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/wording.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <algorithm>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_contradictions_in_view = 7;
constexpr float contradiction_row_height = 46;

std::string count_in_words(const Recording& recording) {
    const auto count = std::ssize(recording.contradictions);
    return is_narrow() ? grouped(count) : counted(count, "contradiction");
}

// A replay of ours has its header on line 1, and then an event a line.
std::string line_in_file(const Recording& recording, EventIndex event) {
    return "line " + std::to_string(recording.log ? recording.log->lines[event] : event + 2);
}

void draw_contradiction_row(Box row, const Recording& recording, const Contradiction& one) {
    row = row.inset(px(8), px(5));
    draw_contradiction_mark(row.cut_left(px(14), px(8)).centre(), px(6.5F));
    const std::string last_line = line_in_file(recording, recording.contradictions.back().event);
    Box place = row.cut_left(std::max(px(46), text_width(last_line, font::small) + px(4)), px(6));
    draw_text(place.cut_top(place.height() / 2), line_in_file(recording, one.event), colour::text,
              font::small);
    draw_text(place, clock_text(recording.timeline[one.event].time), colour::muted, font::small);
    const auto lines = lines_of_paragraph(one.text, row.width(), font::small, 2);
    const float height = row.height() / static_cast<float>(lines.size());
    for (const std::string& line : lines)
        draw_text(row.cut_top(height), line, colour::text, font::small);
}

void list_contradictions(Playback& playback) {
    const auto& all = playback.recording()->contradictions;
    const auto rows = static_cast<float>(std::min(all.size(), most_contradictions_in_view));
    // It opens where the user left off.
    std::optional<std::size_t> reveal;
    if (const auto selected = playback.selected_event(); selected && ImGui::IsWindowAppearing())
        reveal = std::min<std::size_t>(
            std::ranges::upper_bound(all, *selected, {}, &Contradiction::event) - all.begin(),
            all.size() - 1);
    std::optional<EventIndex> chosen;
    long_list("contradictions.list", next_row(contradiction_row_height * rows + 4), all.size(),
              contradiction_row_height, reveal, [&](std::size_t i, Box row) {
                  if (list_row("contradictions." + std::to_string(i), row,
                               all[i].event == playback.selected_event()))
                      chosen = all[i].event;
                  draw_contradiction_row(row, *playback.recording(), all[i]);
              });
    if (!chosen) return;
    playback.inspect(*chosen);
    ImGui::CloseCurrentPopup();
}

} // namespace

void draw_contradiction_mark(ImVec2 centre, float radius) {
    const auto at = [&](float x, float y) { return centre + ImVec2{x, y} * radius; };
    canvas().AddTriangleFilled(at(0, -1.1F), at(1.15F, 0.95F), at(-1.15F, 0.95F),
                               contradiction_colour);
    fill({at(-0.14F, -0.4F), at(0.14F, 0.3F)}, colour::ink);
    fill({at(-0.14F, 0.48F), at(0.14F, 0.76F)}, colour::ink);
}

float contradiction_count_width(const Recording& recording) {
    if (recording.contradictions.empty()) return 0;
    return text_width(count_in_words(recording), font::tiny) + px(30);
}

void draw_contradiction_count(Box box, Playback& playback) {
    if (playback.recording()->contradictions.empty()) return;
    if (clickable("contradictions", box)) ImGui::OpenPopup("contradictions");
    fill(box, blend(colour::panel, contradiction_colour, ImGui::IsItemHovered() ? 0.4 : 0.22), 4);
    tip("List where this log contradicts itself");
    Box inner = box.inset(px(5), 0);
    draw_contradiction_mark(inner.cut_left(px(13), px(4)).centre(), px(5.5F));
    draw_text(inner, count_in_words(*playback.recording()), colour::text, font::tiny);
    popup_under("contradictions", box, 520, [&] { list_contradictions(playback); });
}

void show_contradiction_at(const Recording& recording, EventIndex event) {
    for (const Contradiction& one :
         std::ranges::equal_range(recording.contradictions, event, {}, &Contradiction::event)) {
        constexpr float line_height = 17;
        constexpr std::size_t most_lines = 8;
        gap(6);
        const auto lines =
            lines_of_paragraph(one.text, next_row(0).width() - px(16), font::small, most_lines);
        Box box = next_row(line_height * static_cast<float>(lines.size()) + 32);
        probe::mark("inspector.contradiction", box);
        fill(box, blend(colour::panel, contradiction_colour, 0.16), 6);
        box = box.inset(px(8), px(6));
        Box title = box.cut_top(px(18), px(2));
        draw_contradiction_mark(title.cut_left(px(15), px(6)).centre(), px(6.5F));
        draw_text(title, "Contradiction on " + line_in_file(recording, event), colour::text,
                  font::strong);
        for (const std::string& line : lines)
            draw_text(box.cut_top(px(line_height)), line, colour::text, font::small);
    }
}

} // namespace rollscope::viewer
