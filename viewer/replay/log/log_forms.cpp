#include "viewer/replay/log/log_forms.hpp"

#include "viewer/ui/moment_mark.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_row_marks = 3;

template <class Item>
std::span<const Item> items_on(std::span<const Item> items, EventSpan events) {
    const auto first = std::ranges::lower_bound(items, events.first, {}, &Item::event);
    const auto end = std::ranges::upper_bound(first, items.end(), events.last, {}, &Item::event);
    constexpr std::size_t most = 12;
    return {first, std::min(static_cast<std::size_t>(end - first), most)};
}

} // namespace

std::optional<std::size_t> LogList::revealed() const {
    return follow ? std::optional{std::max<std::size_t>(passed, 1) - 1} : std::nullopt;
}

RowMarks::RowMarks(const Playback& playback, EventSpan events)
    : notes(items_on(playback.notes(), events)) {
    for (const Moment& moment : items_on(playback.moments(), events)) moments.push_back(&moment);
}

void RowMarks::draw(Box& row, double opacity) const {
    const auto place = [&] { return row.cut_right(px(15), px(2)).centre(); };
    if (!notes.empty()) draw_note_mark(place(), px(6.5F), opacity);
    std::bitset<count_of<MomentKind>> drawn;
    for (const Moment* moment : moments) {
        if (drawn[index(moment->kind)] || drawn.count() == most_row_marks) continue;
        drawn.set(index(moment->kind));
        draw_moment_mark(moment->kind, place(), px(6.5F), opacity);
    }
}

void RowMarks::tint(Box row, double opacity) const {
    if (!moments.empty())
        fill(row.inset(0, px(1)), fade(colour_of(moments.front()->kind), 0.13 * opacity), 5);
}

void RowMarks::tip_with(std::string_view text) const {
    if (empty()) return tip(text);
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_DelayShort)) return;
    tooltip([&] {
        paragraph(text, colour::text, font::small);
        for (const Moment* moment : moments)
            paragraph(moment->text, colour_of(moment->kind), Font{13, true});
        for (const EventNote& note : notes)
            paragraph("Note: " + note.text, colour::text, font::small);
    });
}

std::optional<EventIndex> draw_log_story(Box box, const LogList& list) {
    const Recording& recording = *list.playback.recording();
    // All rows are as high as a long sentence needs, so that only those in view are laid out.
    const Font font = box.width() > px(600) ? font::body : font::small;
    const std::size_t lines = box.width() > px(700) ? 1 : box.width() > px(340) ? 2 : 3;
    const float pitch = font.size * 1.25F;
    std::optional<EventIndex> clicked;
    const auto draw_row = [&](std::size_t i, Box row) {
        const Passage& passage = recording.commentary[list.listed[i]];
        if (list_row("passage." + std::to_string(passage.first), row, list.is_current(i)))
            clicked = passage.first;
        const double opacity = list.opacity(i);
        const RowMarks marks{list.playback, {passage.first, passage.last}};
        marks.tint(row, opacity);
        row = row.inset(px(3), px(4));
        fill(row.cut_left(px(3), px(6)),
             fade(passage.actor ? colour_of(recording.timeline.fighter(*passage.actor).side)
                                : colour::faint,
                  opacity),
             1.5F);
        marks.draw(row, opacity);
        const auto wrapped = lines_of_paragraph(passage.sentence, row.width(), font, lines);
        marks.tip_with(text_width(wrapped.back(), font) > row.width() ? passage.sentence : "");
        row.cut_top((row.height() - px(pitch) * static_cast<float>(wrapped.size())) / 2);
        for (const std::string& line : wrapped)
            draw_text(row.cut_top(px(pitch)), line, fade(colour::text, opacity), font);
    };
    long_list("story", box, list.listed.size(), pitch * static_cast<float>(lines) + 8,
              list.revealed(), draw_row);
    return clicked;
}

} // namespace rollscope::viewer
