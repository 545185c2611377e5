#include "viewer/ui/explain.hpp"

#include "engine/base/figures.hpp"

namespace rollscope::viewer {
namespace {

// A step stays open from one hit to the next, since its identity is its label, and which of the
// steps with that label it is.
void show_step_rows(const Steps& steps, int depth) {
    const Font font = depth == 0 ? font::body : font::small;
    const Rgba ink = depth == 0 ? colour::text : colour::muted;
    for (const Step& step : steps) {
        Box row = next_row(is_narrow() && !step.parts.empty() ? 30 : font.size + 5);
        ImGui::PushID(step.label.data(), step.label.data() + step.label.size());
        ImGui::PushID(
            static_cast<int>(std::ranges::count(steps.data(), &step, step.label, &Step::label)));
        bool open = ImGui::GetStateStorage()->GetBool(ImGui::GetID("open"));
        if (list_row("step", row, false) && !step.parts.empty())
            ImGui::GetStateStorage()->SetBool(ImGui::GetID("open"), open = !open);
        tip(step.label + " → " + figure(step.value, step.unit));

        const std::string operand = operation(step);
        draw_text(row.cut_right(text_width(operand, font), px(8)), operand, ink, font,
                  Align::right);
        row.cut_left(px(12) * static_cast<float>(depth));
        const float room = row.width() - (step.parts.empty() ? 0 : px(14));
        draw_text(row.cut_left(std::min(room, text_width(step.label, font))), step.label, ink,
                  font);
        if (!step.parts.empty()) {
            fill_arrow(row.cut_left(px(16)).centre(), open ? ImVec2{0, 1} : ImVec2{1, 0}, px(3.2F),
                       colour::faint);
            if (open) show_step_rows(step.parts, depth + 1);
        }
        ImGui::PopID();
        ImGui::PopID();
    }
}

} // namespace

void show_basis(Basis basis, std::string_view subject) {
    constexpr auto meanings =
        names("stated by the game's guide", "from fans' research", "a plausible guess");
    Box row = next_row(20);
    draw_chip(row.cut_left(chip_width(name_of(basis)), px(7)), name_of(basis), colour_of(basis));
    draw_text(row, std::string{subject} + ": " + std::string{meanings[index(basis)]}, colour::muted,
              font::small);
}

void show_card(const Card& card, WithBasis basis) {
    paragraph(card.name, colour::text, font::title);
    paragraph(card.subtitle, colour::muted, font::small);
    for (const std::string& line : card.lines) {
        gap(4);
        paragraph(line);
    }
    for (const std::string& line : card.unmodelled) {
        gap(4);
        paragraph("Not modelled: " + line, colour::left, font::small);
    }
    if (basis == WithBasis::yes) {
        gap(8);
        show_basis(card.basis, "Basis");
    }
    if (card.note.empty()) return;
    gap(3);
    paragraph(card.note, colour::muted, font::small);
}

void show_steps(const Steps& steps, std::string_view result) {
    if (steps.empty()) return;
    ImGui::PushID(result.data(), result.data() + result.size());
    show_step_rows(steps, 0);
    ImGui::PopID();
    fill(next_row(5).inset(0, px(2)), colour::line);
    pair_row(result, figure(steps.back().value, steps.back().unit), colour::text, font::strong);
}

void card_on_hover(const Card* card, WithBasis basis) {
    if (card && ImGui::IsItemHovered()) tooltip([&] { show_card(*card, basis); });
}

} // namespace rollscope::viewer
