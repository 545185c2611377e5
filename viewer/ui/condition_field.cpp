#include "viewer/ui/condition_field.hpp"

#include "engine/games/registry.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/ranges.h>

namespace rollscope::viewer {
namespace {

void show_vocabulary() {
    const std::string own_counts = fmt::format("{}", fmt::join(counter_keys(), ", "));
    const auto lines = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"winner == left", "or right, draw, a name"},
        {"rounds <= 6", "also actions"},
        {"hp(WHO) > 50%", "at the end; also winner.hp"},
        {"margin > -20%", "left's HP less right's"},
        {"damage(WHO)", "dealt; also healing(WHO)"},
        {"kills >= 2", "also falls(WHO)"},
        {own_counts, "where the game has them"},
        {"removed(ap, WHO)", "likewise; also drops(ITEM)"},
        {"uptime(STATUS, WHO)", "share of its turns"},
        {"casts(SKILL, WHO)", ""},
        {"landed(STATUS, WHO)", "on that fighter or side"},
        {"successes(critical, WHO)", "any rule; also rolls(…)"},
    });
    for (const auto& [term, remark] : lines) {
        Box row = next_row(19);
        draw_text(row.cut_left(px(160)), term, colour::text, font::small);
        draw_text(row, remark, colour::muted, font::small);
    }
    gap(4);
    paragraph("WHO is left, right or a fighter's name, and can be left out of a count. Join tests "
              "with and, or, not. Enter applies it.",
              colour::muted, font::small);
}

// The bytes before a column, which counts code points from 1.
std::string_view before_column(std::string_view text, std::uint32_t column) {
    std::size_t bytes = 0;
    for (std::uint32_t seen = 0; bytes < text.size(); ++bytes)
        if ((text[bytes] & 0xC0) != 0x80 && ++seen >= column) break;
    return text.substr(0, bytes);
}

} // namespace

bool ConditionField::draw(const std::string& id, Box box, const char* hint) {
    if (text_field(id, box, text_, hint)) problem_.reset();
    const bool entered =
        ImGui::IsItemDeactivatedAfterEdit() || (ImGui::IsItemDeactivated() && enter_pressed());
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_DelayNormal))
        tooltip([&] {
            if (!problem_) return show_vocabulary();
            paragraph(problem_->what, colour::bad, font::small);
        });
    if (problem_) {
        frame(box, colour::bad, 6);
        const Clip clip{box};
        const float from =
            box.min.x + px(8) + text_width(before_column(text_, problem_->where.column));
        const float to = std::max(from + px(8), box.min.x + px(8) + text_width(text_));
        fill({{from, box.max.y - px(5)}, {to, box.max.y - px(3)}}, colour::bad);
    }
    return entered;
}

void ConditionField::draw_goal(Box box, Session& session) {
    if (std::exchange(goal_, session.goal().text()) != session.goal().text()) {
        text_ = goal_;
        problem_.reset();
    }
    if (draw("goal", box, "winner == left")) judge(session.edit_goal(text_));
}

void ConditionField::judge(const Checked<void>& verdict) {
    problem_ = verdict ? std::nullopt : std::optional{verdict.error().front()};
}

} // namespace rollscope::viewer
