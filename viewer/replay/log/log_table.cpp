// The log as a table, in which each fighter's HP can be followed.
#include "engine/base/figures.hpp"
#include "viewer/replay/log/log_forms.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

enum class LogColumn : std::uint8_t { clock, turn, actor, skill, hits, target, change, hp };
constexpr auto names_of(LogColumn) {
    return names("Turn clock", "Turn", "Actor", "Skill", "Hits", "Target", "Change", "HP left");
}

template <class Item>
using ByColumn = std::array<Item, count_of<LogColumn>>;

// The figures of HP keep their room. As the rest shrinks, the clock, the turn and the hits go.
ByColumn<float> widths_in(float width, const Recording& recording) {
    Hp largest = 0;
    for (const Fighter& fighter : recording.timeline.header().fighters)
        largest = std::max(largest, fighter.max_hp);
    const float figure = std::max(px(50), text_width("−" + grouped(largest), font::small) + px(6));
    float names = width - 2 * figure;
    const auto if_room = [&](float wanted) {
        if (names - px(wanted) < px(236)) return 0.0F;
        names -= px(wanted);
        return px(wanted);
    };
    const float hits = if_room(31);
    const float turn = recording.tracks.turns.empty() ? 0 : if_room(34);
    const float clock = recording.rows.back().clock ? if_room(68) : 0;
    return {clock, turn, names * 0.28F, names * 0.44F, hits, names * 0.28F, figure, figure};
}

ByColumn<Box> cells_of(Box row, const ByColumn<float>& widths) {
    ByColumn<Box> cells;
    for (std::size_t i = 0; i < cells.size(); ++i)
        cells[i] = row.cut_left(widths[i]).inset(widths[i] > 0 ? px(3) : 0, 0);
    return cells;
}

void draw_cell(const ByColumn<Box>& cells, LogColumn column, std::string_view text, Rgba ink,
               Font font = font::small) {
    using enum LogColumn;
    draw_text(cells[index(column)], text, ink, font,
              is_one_of(column, actor, skill, target) ? Align::left : Align::right);
}

// What shields absorbed is no change of HP, so it is told beside the skill.
std::string skill_words(const TableRow& row) {
    if (!row.change || row.change->absorbed == 0) return row.skill;
    return fmt::format("{} ({} absorbed)", row.skill, grouped(row.change->absorbed));
}

std::string row_words(const Timeline& timeline, const TableRow& row) {
    std::string text = row.actor ? timeline.fighter(*row.actor).name + ": " : "";
    text += skill_words(row);
    if (row.change)
        text += fmt::format(". {} goes from {} to {} HP", timeline.fighter(row.change->target).name,
                            grouped(row.change->before), grouped(row.change->after));
    return text;
}

// Rows of one action overlap in time, so a save or a fall goes on the row of whom it befell.
RowMarks marks_on(const Playback& playback, std::size_t position) {
    const auto& rows = playback.recording()->rows;
    const TableRow& row = rows[position];
    const EventIndex next =
        position + 1 < rows.size() ? rows[position + 1].event : playback.timeline().size();
    RowMarks marks{playback, {row.event, next - 1}};
    std::erase_if(marks.moments, [](const Moment* moment) {
        return !is_one_of(moment->kind, MomentKind::lost_turn, MomentKind::turning_point);
    });
    if (!row.change) return marks;
    constexpr EventIndex reach_of_fall = 2; // a loss of max HP can come between a blow and a fall
    const EventIndex last = row.change->event + (row.change->after == 0 ? reach_of_fall : 0);
    for (const Moment* moment : RowMarks{playback, {row.event, last}}.moments)
        if (moment->fighter == row.change->target &&
            !is_one_of(moment->kind, MomentKind::lost_turn, MomentKind::turning_point))
            marks.moments.push_back(moment);
    return marks;
}

void draw_table_row(Box box, const ByColumn<float>& widths, const Timeline& timeline,
                    const TableRow& row, const RowMarks& marks, double opacity) {
    using enum LogColumn;
    marks.tint(box, opacity);
    ByColumn<Box> cells = cells_of(box, widths);
    marks.draw(cells[index(skill)], opacity);
    const auto cell = [&](LogColumn column, std::string_view text, Rgba ink) {
        draw_cell(cells, column, text, fade(ink, opacity));
    };
    const auto name = [&](LogColumn column, FighterId id) {
        cell(column, timeline.fighter(id).name, colour_of(timeline.fighter(id).side));
    };
    if (row.clock) cell(clock, decimal(*row.clock, 0), colour::muted);
    if (row.turn > 0) cell(turn, std::to_string(row.turn), colour::muted);
    if (row.actor) name(actor, *row.actor);
    cell(skill, skill_words(row), row.is_action ? colour::text : colour::muted);
    if (row.hits > 0) cell(hits, std::to_string(row.hits), colour::muted);
    if (row.miss) {
        name(target, row.miss->target);
        draw_text({cells[index(change)].min, cells[index(hp)].max}, row.miss->reason,
                  fade(colour::muted, opacity), font::small);
    }
    if (!row.change) return;
    const Hp amount = row.change->amount - row.change->absorbed;
    const bool loss = row.change->is_loss();
    name(target, row.change->target);
    cell(change, amount == 0 ? "0" : with_sign(loss ? -amount : amount),
         loss || amount == 0 ? colour::text : colour::good);
    cell(hp, grouped(row.change->after), colour::text);
}

} // namespace

std::optional<EventIndex> draw_log_table(Box box, const LogList& list) {
    const Recording& recording = *list.playback.recording();
    const ByColumn<float> widths = widths_in(box.width() - px(16), recording);
    const ByColumn<Box> heads = cells_of(box.cut_top(px(LogList::row_height)), widths);
    for (std::size_t i = 0; i < heads.size(); ++i)
        draw_cell(heads, static_cast<LogColumn>(i), all_names<LogColumn>[i], colour::muted,
                  font::label);

    std::optional<EventIndex> clicked;
    const auto draw_row = [&](std::size_t i, Box place) {
        const TableRow& row = recording.rows[list.listed[i]];
        if (list_row("row." + std::to_string(row.event), place, list.is_current(i)))
            clicked = row.event;
        const RowMarks marks = marks_on(list.playback, list.listed[i]);
        if (ImGui::IsItemHovered()) marks.tip_with(row_words(recording.timeline, row));
        draw_table_row(place, widths, recording.timeline, row, marks, list.opacity(i));
    };
    long_list("table", box, list.listed.size(), row_size(LogList::row_height), list.revealed(),
              draw_row);
    return clicked;
}

} // namespace rollscope::viewer
