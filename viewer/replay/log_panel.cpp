#include "viewer/replay/log_panel.hpp"

#include "engine/base/figures.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {
namespace {

constexpr float line_height = 22;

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

// The last of `listed` that begins at or before the event.
std::optional<std::size_t> position_at(std::span<const std::size_t> listed, const auto& items,
                                       EventIndex event) {
    const auto after =
        std::ranges::upper_bound(listed, event, {}, [&](std::size_t i) { return items[i].event; });
    if (after == listed.begin()) return std::nullopt;
    return after - listed.begin() - 1;
}

} // namespace

void LogPanel::draw(Box box, Playback& playback) {
    fill(box, colour::panel, 8);
    box = box.inset(px(8));
    if (listed_ != playback.recording()) {
        listed_ = playback.recording();
        listed_filter_.reset();
        filter_.folded.clear();
    }
    draw_controls(box.cut_top(px(28), px(6)), *listed_);
    if (listed_filter_ != filter_) {
        if (!listed_filter_ || listed_filter_->folded == filter_.folded) followed_.reset();
        listed_filter_ = filter_;
        lines_ = visible_lines(*listed_, filter_);
        rows_ = visible_rows(*listed_, filter_.words);
    }
    const bool follow = followed_ != playback.playhead().event;
    if (table_ ? rows_.empty() : lines_.empty())
        draw_text(box.cut_top(px(40)), "Nothing matches the filter", colour::muted, font::body,
                  Align::centre);
    else
        table_ ? draw_table(box, playback, follow) : draw_tree(box, playback, follow);
}

void LogPanel::draw_controls(Box box, const Recording& recording) {
    if (const auto clicked =
            segments("log.form", box.cut_left(px(104), px(6)), names("Log", "Table"), table_)) {
        table_ = *clicked == 1;
        followed_.reset();
    }
    if (!table_) {
        const Box more = box.cut_right(px(28), px(4));
        if (button("log.options", more, "…",
                   filter_.hidden.any() ? Emphasis::chosen : Emphasis::plain))
            ImGui::OpenPopup("log.options");
        popup_under("log.options", more, 200, [&] { draw_options(recording); });
    }
    text_field("log.filter", box, filter_.words,
               box.width() < px(130) ? "Filter" : "Filter: crit, name…");
}

void LogPanel::draw_options(const Recording& recording) {
    constexpr std::array kinds = std::to_array<std::pair<LineKind, std::string_view>>({
        {LineKind::hit, "Plain hits"},
        {LineKind::critical, "Criticals"},
        {LineKind::blocked, "Blocks"},
        {LineKind::miss, "Misses"},
        {LineKind::heal, "Heals"},
        {LineKind::status, "Statuses"},
        {LineKind::resource, "Resources"},
        {LineKind::passive, "Passives and ticks"},
        {LineKind::battlefield, "Battlefield"},
        {LineKind::decision, "Decisions"},
    });
    for (const auto& [kind, label] : kinds)
        if (checkbox("log.show." + std::string{name_of(kind)}, next_row(26).inset(px(6), 0), label,
                     !filter_.hidden[index(kind)]))
            filter_.hidden.flip(index(kind));
    if (menu_item("log.fold", "Fold all actions"))
        for (std::size_t i = 0; i < recording.lines.size(); ++i)
            if (recording.lines[i].kind == LineKind::action) filter_.folded.insert(i);
    if (menu_item("log.unfold", "Unfold all")) filter_.folded.clear();
}

void LogPanel::draw_tree(Box box, Playback& playback, bool follow) {
    const auto current = position_at(lines_, listed_->lines, playback.playhead().event);
    followed_ = playback.playhead().event;
    long_list("log", box, lines_.size(), line_height,
              follow ? std::optional{current.value_or(0)} : std::nullopt,
              [&](std::size_t i, Box row) { draw_line(row, lines_[i], i == current, playback); });
}

void LogPanel::draw_line(Box row, std::size_t position, bool current, Playback& playback) {
    const LogLine& line = listed_->lines[position];
    const bool parent =
        position + 1 < listed_->lines.size() && listed_->lines[position + 1].parent == position;
    Box text = row.inset(px(2), 0);
    text.cut_left(px(9) * static_cast<float>(std::clamp(line.depth - 1, 0, 5)));
    const Box handle = text.cut_left(px(14));
    const bool folded = filter_.folded.contains(position);

    if (list_row("line." + std::to_string(line.subject), row, current)) {
        if (!parent || !handle.inset(-px(3)).contains(ImGui::GetMousePos())) {
            playback.inspect(line.subject);
            followed_ = playback.playhead().event; // the row stays under the mouse
        } else if (folded) {
            filter_.folded.erase(position);
        } else {
            filter_.folded.insert(position);
        }
    }
    const Font font = font_of(line);
    const double opacity = line.event <= playback.playhead().event ? 1 : 0.45;
    const Rgba ink = fade(colour_of_line(line, listed_->timeline), opacity);
    if (parent && (folded || ImGui::IsItemHovered() || is_heading(line.kind)))
        fill_arrow(handle.centre(), folded ? ImVec2{1, 0} : ImVec2{0, 1}, px(3.2F),
                   fade(colour::faint, opacity));
    draw_text(text.cut_right(text_width(line.amount, font) + px(2), px(4)), line.amount, ink, font);
    if (text_width(line.text, font) > text.width()) tip(line.text);
    draw_text(text, line.text, ink, font);
    if (line.kind != LineKind::round) return;
    text.cut_left(text_width(line.text, font), px(8));
    fill(Box::around(text.centre(), {text.width(), 1}), colour::line);
}

void LogPanel::draw_table(Box box, Playback& playback, bool follow) {
    using Cells = std::array<std::string, 7>;
    const float width = box.width() - px(16);
    const auto draw_cells = [&](Box row, const Cells& cells, Rgba ink, Rgba actor_ink, Font font) {
        // The figures keep their room, and the two names share what is left.
        const float clock = !listed_->rows.empty() && listed_->rows.back().clock ? px(44) : 0;
        const float names = std::max(0.0F, width - px(196) - clock);
        const std::array widths{clock,  px(33), names * 0.38F, names * 0.62F,
                                px(31), px(64), px(68)};
        for (std::size_t column = clock > 0 ? 0 : 1; column < cells.size(); ++column)
            draw_text(row.cut_left(widths[column]).inset(px(3), 0), cells[column],
                      column == 2 ? actor_ink : ink, font,
                      column == 2 || column == 3 ? Align::left : Align::right);
    };
    draw_cells(box.cut_top(px(line_height)),
               {"Clock", "Turn", "Actor", "Skill", "Hits", "Damage", "HP left"}, colour::muted,
               colour::muted, font::label);

    const auto current = position_at(rows_, listed_->rows, playback.playhead().event);
    followed_ = playback.playhead().event;
    const auto draw_row = [&](std::size_t i, Box row) {
        const ActionRow& action = listed_->rows[rows_[i]];
        if (list_row("row." + std::to_string(action.event), row, i == current)) {
            playback.inspect(action.event);
            followed_ = action.event;
        }
        const Fighter& actor = listed_->timeline.fighter(action.actor);
        const double opacity = action.event <= playback.playhead().event ? 1 : 0.45;
        draw_cells(row,
                   {action.clock ? decimal(*action.clock, 0) : "", std::to_string(action.turn),
                    actor.name, action.skill, action.hits > 0 ? std::to_string(action.hits) : "",
                    action.damage > 0 ? grouped(action.damage) : "",
                    action.target_hp ? grouped(*action.target_hp) : ""},
                   fade(colour::text, opacity), fade(colour_of(actor.side), opacity), font::small);
    };
    long_list("table", box, rows_.size(), line_height,
              follow ? std::optional{current.value_or(0)} : std::nullopt, draw_row);
}

} // namespace rollscope::viewer
