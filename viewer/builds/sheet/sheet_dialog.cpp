#include "viewer/builds/sheet/sheet_dialog.hpp"

#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {

void SheetDialog::ask(std::size_t fighter) {
    panel_ = {};
    fighter_ = fighter;
    to_open_ = true;
}

void SheetDialog::draw(const Scenario& scenario, Form& form) {
    if (std::exchange(to_open_, false)) ImGui::OpenPopup("sheet");
    modal("sheet", {860, is_narrow() ? 900.0F : 640.0F}, [&](Box box) {
        // The scenario's file may have been changed meanwhile.
        if (fighter_ >= scenario.matchup->header().fighters.size())
            return ImGui::CloseCurrentPopup();
        draw_content(box, scenario, form);
    });
}

void SheetDialog::draw_content(Box box, const Scenario& scenario, Form& form) {
    draw_text(box.cut_top(px(28), px(6)),
              "Paste a sheet for " + scenario.matchup->header().fighters[fighter_].name,
              colour::text, font::title);
    Box last = box.cut_bottom(px(target_size(30)), px(10));
    panel_.draw(box, scenario, fighter_);

    const Refit* result = panel_.sheet().result();
    const float width = is_narrow() ? last.width() / 2 - px(3) : px(110);
    const bool clicked = button("sheet.apply", last.cut_right(width, px(6)), "Apply",
                                result ? Emphasis::primary : Emphasis::disabled);
    tip("Changes only what was read", "Ctrl+Enter");
    const bool apply = result && (clicked || (ImGui::GetIO().KeyCtrl && enter_pressed()));
    if (apply) form.submit(fmt::format("fighters.{}.sheet", fighter_), Checked<Refit>{*result});
    const bool cancel = button("sheet.cancel", last.cut_right(width, px(6)), "Cancel");
    if (apply || cancel) ImGui::CloseCurrentPopup();
}

} // namespace rollscope::viewer
