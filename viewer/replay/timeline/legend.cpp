#include "viewer/replay/timeline/legend.hpp"

#include "viewer/replay/inspector/luck_panel.hpp"
#include "viewer/replay/timeline/contradiction_list.hpp"
#include "viewer/replay/timeline/glyphs.hpp"
#include "viewer/ui/moment_mark.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {
namespace {

struct LegendEntry {
    std::string_view meaning;
    std::function<void(Box)> sample;
};

LegendEntry hit_entry(std::string_view meaning, ImpactKind kind) {
    return {meaning, [kind](Box box) { draw_hit_glyph(kind, box.centre(), px(4), colour::text); }};
}

LegendEntry block_entry(std::string_view meaning, BlockLook look) {
    return {meaning, [look](Box box) { draw_block_shape(box, look, colour::left, true); }};
}

LegendEntry status_entry(std::string_view meaning, Tone tone) {
    return {meaning,
            [tone](Box box) { draw_status_shape(box.inset(0, px(2)), colour_of(tone), 0); }};
}

LegendEntry moment_entry(std::string_view meaning, MomentKind kind) {
    return {meaning, [kind](Box box) { draw_moment_mark(kind, box.centre(), px(6.5F)); }};
}

std::vector<LegendEntry> action_entries() {
    return {block_entry("An action", BlockLook::cast),
            block_entry("A special action", BlockLook::special),
            block_entry("A summon's action", BlockLook::summon),
            block_entry("A turn with no action", BlockLook::idle),
            hit_entry("A hit, in its element's colour", ImpactKind::hit),
            hit_entry("A critical hit", ImpactKind::critical),
            hit_entry("A blocked hit", ImpactKind::blocked),
            hit_entry("A miss or a dodge", ImpactKind::missed),
            hit_entry("A heal", ImpactKind::heal),
            {"Larger for more of the HP", [](Box box) {
                 for (const auto& [across, share] :
                      {std::pair{0.08F, 0.0F}, {0.35F, 0.05F}, {0.8F, 1.0F}})
                     draw_hit_glyph(ImpactKind::hit, box.point(across, 0.5F),
                                    mark_radius(share, px(6)), colour::text);
             }}};
}

std::vector<LegendEntry> status_entries() {
    return {status_entry("A status that helps", Tone::buff),
            status_entry("One that harms", Tone::debuff),
            status_entry("One that controls", Tone::control),
            status_entry("A shield", Tone::shield),
            {"Stacks, as they rise",
             [](Box box) {
                 for (const float part : {1.0F, 2.0F, 3.0F})
                     draw_status_shape(box.inset(0, px(2)).slice((part - 1) / 3, part / 3),
                                       colour::text, part / 3);
             }},
            {"A tick, on whoever has it",
             [](Box box) { draw_tick_glyph(box.centre(), px(4), colour::status); }},
            {"Statuses held but not shown", [](Box box) { draw_status_count(box.centre(), 2); }},
            {"This fight's HP or chance",
             [](Box box) { fill(Box::around(box.centre(), {box.width(), px(2)}), colour::left); }},
            {"The pinned or unforced fight", [](Box box) {
                 draw_dashed(box.point(0, 0.5F), box.point(1, 0.5F), colour::left, 1.5F);
             }}};
}

std::vector<LegendEntry> story_entries() {
    return {moment_entry("A lethal hit survived", MomentKind::save),
            moment_entry("A fall", MomentKind::fall),
            moment_entry("A revival", MomentKind::revival),
            moment_entry("A lost turn", MomentKind::lost_turn),
            {"A turning point, by rank", [](Box box) { draw_rank(box.centre(), 0); }},
            {"A note", [](Box box) { draw_note_mark(box.centre(), px(6.5F)); }},
            {"The log contradicts itself",
             [](Box box) { draw_contradiction_mark(box.centre(), px(6.5F)); }},
            {"Where two fights part",
             [](Box box) {
                 draw_dashed(box.point(0.5F, 0), box.point(0.5F, 1), colour::critical, 1.6F);
             }},
            {"A round begins",
             [](Box box) { draw_text(box, "R3", colour::muted, font::tiny, Align::centre); }},
            {"The selected span", [](Box box) {
                 fill(box, fade(colour::white, 0.14));
                 for (const float end : {0.0F, 1.0F})
                     fill(Box::around(box.point(end, 0.5F), {px(4), box.height()}), colour::text,
                          2);
             }}};
}

constexpr float legend_row_height = 20;
constexpr std::string_view where_hits_are = "Hits are in the lane of whoever dealt them. In a tall "
                                            "lane, those of passives are in the lower row.";

void draw_entry(Box row, const LegendEntry& entry) {
    entry.sample(row.cut_left(px(26), px(8)).inset(0, px(2.5F)));
    draw_text(row, entry.meaning, colour::text, font::small);
}

void show_legend() {
    const std::array columns{action_entries(), status_entries(), story_entries()};
    Box table =
        next_row(legend_row_height * static_cast<float>(columns[0].size()) + 8).inset(px(8), px(4));
    probe::mark("legend.marks", table);
    const float width = table.width() / columns.size();
    for (const auto& entries : columns) {
        Box column = table.cut_left(width);
        for (const LegendEntry& entry : entries)
            draw_entry(column.cut_top(px(legend_row_height)), entry);
    }
    for (const std::string_view hint :
         {where_hits_are,
          {"Drag to scrub, or in the ruler to select a span. The wheel zooms, "
           "and the right button pans."}})
        draw_text(next_row(19).inset(px(8), 0), hint, colour::muted, font::small);
}

void show_legend_in_one_column() {
    paragraph("Drag to scrub. Two fingers zoom and pan.", colour::muted, font::small);
    for (const auto& entries : {action_entries(), status_entries(), story_entries()}) {
        gap(8);
        for (const LegendEntry& entry : entries)
            draw_entry(next_row(legend_row_height).inset(px(4), 0), entry);
    }
    gap(8);
    paragraph(where_hits_are, colour::muted, font::small);
}

} // namespace

void draw_legend(Box button_box) {
    if (clickable("legend", button_box)) ImGui::OpenPopup("legend");
    const bool lit = ImGui::IsItemHovered();
    fill(button_box, lit ? colour::hovered : colour::raised, 4);
    draw_text(button_box, "Legend", lit ? colour::text : colour::muted, font::tiny, Align::centre);
    popup_under("legend", button_box, is_narrow() ? 290 : 670,
                is_narrow() ? show_legend_in_one_column : show_legend);
}

} // namespace rollscope::viewer
