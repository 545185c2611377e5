// The App's top bar in the narrow layout: the tabs, and a menu for what does not fit beside them.
#include "engine/base/figures.hpp"
#include "viewer/shell/app.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {
namespace {

constexpr float main_menu_width = 300;
constexpr float room_for_picker = 640; // the width from which the scenario and Share are in the bar

// A dot on it tells that the menu has news.
bool menu_button(Box box, bool news) {
    const bool clicked = button("menu", box, "", Emphasis::quiet);
    for (const float offset : {-6.0F, 0.0F, 6.0F})
        fill(Box::around(box.centre() + ImVec2{0, px(offset)}, {px(18), px(2)}), colour::text, 1);
    if (!news) return clicked;
    const ImVec2 corner = box.centre() + ImVec2{px(9), px(-7)};
    canvas().AddCircleFilled(corner, px(6), colour::panel);
    canvas().AddCircleFilled(corner, px(4), colour::critical);
    return clicked;
}

void menu_rule() { fill(next_row(9).inset(px(4), px(4)), colour::line); }

} // namespace

void App::draw_narrow_top_bar(Box box) {
    fill(box, colour::panel);
    const bool roomy = box.width() >= px(room_for_picker);
    box = box.inset(px(4), px(3));
    const Box menu = box.cut_right(px(finger_size + 4), px(4));
    if (menu_button(menu, session_.visitor() || !session_.trust().warnings.empty()))
        ImGui::OpenPopup("menu");
    draw_logo(box.cut_left(px(34), px(4)).centre());
    if (has_log_open())
        draw_log_heading(box);
    else
        draw_tabs(box, std::clamp((box.width() - px(200)) / count_of<Tab>, px(10), px(24)));
    if (roomy) {
        if (!session_.awaits_fight() &&
            button("share", box.cut_right(button_width("Share"), px(6)), "Share"))
            share_.ask(session_, file_stem());
        box.cut_left(px(8));
        draw_scenario_picker(box.cut_right(px(320)));
    }

    // A list that an item leads to takes the menu's place.
    const char* next = nullptr;
    popup_under("menu", menu, main_menu_width, [&] { next = draw_main_menu(!roomy); });
    if (next) ImGui::OpenPopup(next);
    if (!roomy) popup_under("scenario", menu, 400, [&] { list_scenarios(); });
    popup_under("new", menu, main_menu_width, [&] { draw_new_menu(); });
    popup_under("pin", menu, main_menu_width, [&] { draw_pin_menu(); });
    popup_under("export", menu, main_menu_width, [&] { draw_export_menu(); });
}

const char* App::draw_main_menu(bool with_picker) {
    const char* next = nullptr;
    if (with_picker && menu_item("scenario", shown_title(), "Change…")) next = "scenario";
    if (has_log_open()) {
        draw_why_no_rules(next_row(52).inset(px(8), px(2)));
    } else {
        Box row = next_row(finger_size + 8).inset(px(4), px(4));
        if (button("new_seed", row.cut_right(px(120), px(6)), "New seed")) {
            session_.play_random_seed();
            ImGui::CloseCurrentPopup();
        }
        draw_seed(row);
    }
    if (const auto* visitor = session_.visitor();
        visitor && menu_item("visitor", "Stop watching " + visitor->name))
        session_.play_seed(session_.seed());
    if (const Warnings& warnings = session_.trust().warnings;
        !warnings.empty() &&
        menu_item("warnings", counted(std::ssize(warnings), "warning"), "beside the odds"))
        tab_ = Tab::odds;
    if (const auto& forces = session_.playback().timeline().header().forces; !forces.empty())
        draw_text(next_row(24).inset(px(8), 0),
                  "This fight has " + counted(std::ssize(forces), "forced roll"), colour::critical,
                  font::small);
    menu_rule();
    const bool has_fight = !session_.awaits_fight();
    if (with_picker && has_fight && menu_item("share", "Share…")) share_.ask(session_, file_stem());
    if (menu_item("new", "New…")) next = "new";
    if (menu_item("open", "Open…")) ask_to_open();
    if (has_fight &&
        menu_item("save", tab_ == Tab::replay ? "Save this fight" : "Save the scenario"))
        ask_to_save();
    if (has_fight && menu_item("export", "Export…")) next = "export";
    if (has_fight && menu_item("pin", "Pin a fight beside this one…")) {
        tab_ = Tab::replay;
        next = "pin";
    }
    menu_rule();
    if (menu_item("keys", "Gestures")) notices_.show_keys();
    return next;
}

} // namespace rollscope::viewer
