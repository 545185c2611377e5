#include "viewer/ui/trust_view.hpp"

#include "engine/base/figures.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

namespace {

// A line that a click opens and closes. True while it is open.
bool unfolded(const std::string& id, std::string_view label, Rgba ink) {
    const ImGuiID key = ImGui::GetID((id + ".open").c_str());
    Box row = next_row(row_size(24));
    const bool open = ImGui::GetStateStorage()->GetBool(key) != list_row(id, row, false);
    ImGui::GetStateStorage()->SetBool(key, open);
    fill_arrow(row.cut_left(px(16), px(2)).centre(), open ? ImVec2{0, 1} : ImVec2{1, 0}, px(4),
               ink);
    draw_text(row, label, ink, font::small);
    return open;
}

} // namespace

void show_warnings(const Trust& trust, const Unfinished& unfinished) {
    constexpr std::size_t always_shown = 2;
    Trust all = with_unfinished({}, unfinished);
    all.add({trust.warnings});
    for (std::size_t i = 0; i < all.warnings.size(); ++i) {
        if (i == always_shown &&
            !unfolded("warnings.more",
                      counted(static_cast<std::int64_t>(all.warnings.size() - i), "more warning"),
                      colour::critical))
            return;
        gap(4);
        paragraph(all.warnings[i].text, colour::critical, font::small);
        gap(2);
    }
}

void show_assumptions(const std::string& id, const Trust& trust) {
    if (trust.assumptions.empty()) return;
    gap(6);
    const bool open = unfolded(
        id, "This rests on " + counted(std::ssize(trust.assumptions), "assumption"), colour::muted);
    tip("Rules and figures for which no source is known");
    if (!open) return;
    for (const Assumption& assumption : trust.assumptions) {
        gap(4);
        paragraph(assumption.name, colour::text, font::small);
        paragraph(assumption.note, colour::muted, font::tiny);
    }
}

} // namespace rollscope::viewer
