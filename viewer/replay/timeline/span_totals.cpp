#include "viewer/replay/timeline/span_totals.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/wording.hpp"
#include "viewer/model/playback/event_times.hpp"
#include "viewer/replay/fight_writer.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// The widths of the two columns of figures; 0 for one that would be empty.
struct TotalColumns {
    Hp largest = 1; // of one source
    float damage = 0;
    float healing = 0;
};

TotalColumns columns_for(std::span<const SpanRow> rows) {
    TotalColumns columns;
    Hp damage = 0;
    Hp healing = 0;
    for (const SpanRow& row : rows) {
        damage = std::max(damage, row.damage);
        healing = std::max(healing, row.healing);
        if (!row.whole) columns.largest = std::max(columns.largest, row.damage + row.healing);
    }
    if (damage > 0) columns.damage = text_width(grouped(damage), font::label) + px(10);
    if (healing > 0) columns.healing = text_width("+" + grouped(healing), font::label) + px(10);
    return columns;
}

void draw_total(Box box, const SpanRow& row, const TotalColumns& columns) {
    const Rgba side = row.side ? colour_of(*row.side) : colour::muted;
    const Font face{font::label.size, row.whole};
    if (!row.whole) {
        box.cut_left(px(6));
        const auto share = [&](Hp amount) {
            return static_cast<float>(amount) / static_cast<float>(columns.largest);
        };
        const Box bar = box.inset(0, px(1));
        fill(bar.slice(0, share(row.damage)), fade(side, 0.17), 2);
        fill(bar.slice(share(row.damage), share(row.damage + row.healing)),
             fade(colour::good, 0.17), 2);
    }
    box = box.inset(px(3), 0);
    draw_text(box.cut_right(columns.healing), row.healing > 0 ? "+" + grouped(row.healing) : "",
              colour::good, face, Align::right);
    draw_text(box.cut_right(columns.damage), row.damage > 0 ? grouped(row.damage) : "",
              colour::text, face, Align::right);
    draw_text(box, row.name, row.whole ? side : colour::text, face);
}

} // namespace

void SpanTotals::follow(const Playback& playback) {
    if (recording_ != playback.recording() || span_ != playback.selected_span()) {
        if (!recording_ || !playback.recording()->continues(*recording_) ||
            !playback.selected_span())
            rows_.clear();
        recording_ = playback.recording();
        span_ = playback.selected_span();
        job_.forget();
        if (span_)
            job_.start([recording = recording_, span = *span_](const Workers&, const auto&) {
                return span_rows(recording->timeline, span);
            });
    }
    if (auto rows = job_.take()) rows_ = std::move(*rows).value_or(std::vector<SpanRow>{});
}

void SpanTotals::draw(Box box, Playback& playback, TimeAxis& axis) const {
    const Stretch times = times_of(playback.timeline(), *playback.selected_span());
    fill(box, colour::well, 6);
    box = box.inset(px(6), px(4));
    Box top = box.cut_top(px(row_size(22)), px(3));
    const bool cleared = button("span.clear", top.cut_right(px(target_size(24)), px(3)), "×");
    tip("Clear the span", "Escape");
    if (button("span.zoom", top.cut_right(px(54), px(4)), "Zoom"))
        axis.show(times.start, times.end);
    tip("Fill the timeline with the span");
    top.cut_left(px(3));
    const std::string title =
        fmt::format("{} to {}", clock_text(times.start), clock_text(times.end));
    draw_text(top.cut_left(text_width(title, font::label), px(6)), title, colour::text,
              font::label);
    const std::string length = decimal((times.end - times.start).count(), 1) + " s";
    if (text_width(length, font::tiny) <= top.width())
        draw_text(top, length, colour::muted, font::tiny);

    Box foot = box.cut_bottom(px(row_size(22)), px(2));
    long_result_buttons("span", foot, "totals", [&] {
        return fight_writer(playback.recording(), title,
                            [span = *playback.selected_span()](const Recording& fight) {
                                return totals_table(fight.timeline, span);
                            });
    });
    if (rows_.empty() && !busy())
        draw_text(box, "No damage or healing", colour::muted, font::small, Align::centre);
    const TotalColumns columns = columns_for(rows_);
    long_list("span.totals", box, rows_.size(), is_narrow() ? 22 : 17, std::nullopt,
              [&](std::size_t i, Box row) {
                  const SpanRow& total = rows_[i];
                  const bool clicked = clickable(fmt::format("span.total.{}", i), row);
                  if (ImGui::IsItemHovered())
                      tip(fmt::format("{}: {} damage, {} healing", total.name,
                                      grouped(total.damage), grouped(total.healing)));
                  if (clicked && total.fighter) playback.select(*total.fighter);
                  draw_total(row, total, columns);
              });
    if (cleared) playback.select_span(std::nullopt);
}

} // namespace rollscope::viewer
