#include "viewer/panels/trust_view.hpp"

#include "engine/core/figures.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

void show_warnings(const Trust& trust, const Unfinished& unfinished) {
    for (const Warning& warning : with_unfinished({trust.warnings}, unfinished).warnings) {
        gap(4);
        paragraph(warning.text, colour::critical, font::small);
        gap(2);
    }
}

void show_assumptions(const std::string& id, const Trust& trust) {
    if (trust.assumptions.empty()) return;
    const ImGuiID open = ImGui::GetID((id + ".open").c_str());
    gap(6);
    Box row = next_row(24);
    const bool shown = ImGui::GetStateStorage()->GetBool(open) != list_row(id, row, false);
    ImGui::GetStateStorage()->SetBool(open, shown);
    tip("Rules and figures for which no source is known");
    fill_arrow(row.cut_left(px(16), px(2)).centre(), shown ? ImVec2{0, 1} : ImVec2{1, 0}, px(4),
               colour::muted);
    draw_text(row, "This rests on " + counted(std::ssize(trust.assumptions), "assumption"),
              colour::muted, font::small);
    if (!shown) return;
    for (const Assumption& assumption : trust.assumptions) {
        gap(4);
        paragraph(assumption.name, colour::text, font::small);
        paragraph(assumption.note, colour::muted, font::tiny);
    }
}

} // namespace rollscope::viewer
