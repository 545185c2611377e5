#include "viewer/compare/parts.hpp"

#include "engine/base/text.hpp"

#include <cmath>

namespace rollscope::viewer {

Box cut_first_result(Box& results, float share) {
    return is_narrow() ? results.cut_top(std::round(results.height() * share), px(gutter_size()))
                       : results.cut_left(std::round(results.width() * share), px(gutter_size()));
}

void show_options(const std::string& id, std::string_view title,
                  std::span<const std::string_view> labels, std::size_t& chosen) {
    if (ImGui::GetCursorPosY() > 0) gap(10);
    draw_text(next_row(20), upper_case(title), colour::muted, font::label);
    chosen = segments(id, next_row(target_size(28)), labels, chosen).value_or(chosen);
}

void Effort::show(const std::string& id, std::string_view title,
                  std::span<const std::string_view> labels, const Scenario& scenario) {
    std::size_t chosen = in(scenario);
    show_options(id, title, labels, chosen);
    if (chosen != in(scenario)) picked_ = chosen;
}

void show_fighter_choice(const std::string& id, const Scenario& scenario, std::size_t& fighter) {
    const auto& fighters = scenario.matchup->header().fighters;
    if (fighter >= fighters.size()) fighter = 0;
    draw_text(next_row(20), "FIGHTER", colour::muted, font::label);
    dropdown(id, next_row(target_size(28)), fighters[fighter].name, [&] {
        for (const Fighter& one : fighters)
            if (menu_item(id + "." + std::to_string(index(one.id)), one.name, name_of(one.side),
                          index(one.id) == fighter))
                fighter = index(one.id);
    });
}

} // namespace rollscope::viewer
