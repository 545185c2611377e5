#include "viewer/shell/app.hpp"

#include "engine/base/text.hpp"
#include "engine/scenario/loading.hpp"
#include "viewer/model/document/my_library.hpp"
#include "viewer/replay/clip/clip_frame.hpp"
#include "viewer/ui/widgets.hpp"

#include <imgui_internal.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

Box begin_whole_display() {
    const Box box{{0, 0}, ImGui::GetIO().DisplaySize};
    ImGui::SetNextWindowPos(box.min);
    ImGui::SetNextWindowSize(box.size());
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("Rollscope", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    return box;
}

} // namespace

App::App(Opened opened, Looks looks, Preferences preferences, std::optional<std::int64_t> play_outs)
    : App(Session{std::move(opened)}, std::move(looks), std::move(preferences), play_outs) {}

App::App(Session session, Looks looks, Preferences preferences,
         std::optional<std::int64_t> play_outs)
    : session_(std::move(session)), looks_(std::move(looks)), preferences_(std::move(preferences)),
      luck_(play_outs) {}

Checked<void> App::turn_to(const std::string& name) {
    const std::string key = lower_case(name);
    if (has_log_open() && (key == "luck" || from_name<ComparePage>(key) ||
                           from_name<Tab>(key).value_or(Tab::replay) != Tab::replay))
        return refuse(Origin::named("--tab " + name), std::string{log_has_no_rules});
    if (const auto page = from_name<ComparePage>(key)) {
        tab_ = Tab::compare;
        compare_.turn_to(*page);
    } else if (const auto tab = from_name<Tab>(key)) {
        tab_ = *tab;
    } else if (key == "luck") {
        replay_.turn_to_luck();
    } else if (key == "summary") {
        replay_.turn_to_summary();
    } else {
        std::vector<std::string> known{"replay", "luck", "summary", "builds", "odds"};
        known.insert(known.end(), all_names<ComparePage>.begin(), all_names<ComparePage>.end());
        return refuse(Origin::named("--tab " + name), "no such tab; " + suggestion(name, known));
    }
    return {};
}

std::string App::title() const {
    return session_.playback().timeline().header().title + " – Rollscope";
}

void App::draw() {
    my_library().begin_frame();
    const auto& file = session_.opened().file;
    if (std::exchange(remembered_, file) != file && !file.empty() &&
        !std::ranges::contains(shipped_, file, &ShippedScenario::path))
        preferences_.remember(file);

    if (has_log_open()) tab_ = Tab::replay;

    Box box = begin_whole_display();
    if (clip_.recording()) {
        clip_.draw_progress(box, session_, looks_);
    } else {
        const Box top = box.cut_top(std::round(px(44)));
        box = box.inset(px(gutter_size()));
        handle_keys();
        const auto due = std::exchange(after_typing_, {});
        if (due) ImGui::ClearActiveID();
        is_narrow() ? draw_narrow_top_bar(top) : draw_top_bar(top);
        grant(draw_tab(box));
        session_.set_writing_note(replay_.writes_note());
        if (auto errand = builds_.take_errand()) run(std::move(*errand));
        if (due) due();
        draw_game_question();
        draw_unsaved_question();
        clip_.draw_question(session_, looks_, dialog_);
        if (auto code = share_.draw(session_, preferences_, dialog_)) open(std::move(*code));
        results_.serve(session_, dialog_);
        dialog_.draw();
        if (auto added = table_.draw()) session_.tell({.title = std::move(*added)});
        notices_.draw(session_);
    }
    ImGui::End();
}

void App::draw_clip() {
    Box box = begin_whole_display();
    Playback& playback = clip_.script()->playback();
    if (clip_.script()->plan().whole_window) {
        draw_clip_title(box.cut_top(std::round(px(32))), playback, session_.branches().current());
        // The panels follow the session's playback, so the clip's stands in for it.
        std::swap(playback, session_.playback());
        replay_.draw(box.inset(px(7), px(4)), session_, luck_, looks_, preferences_);
        std::swap(playback, session_.playback());
    } else {
        draw_clip_frame(box, playback, session_.branches().current(), looks_);
    }
    ImGui::End();
}

Wish App::draw_tab(Box box) {
    const Scenario* scenario = session_.scenario();
    const bool edits_entry = tab_ == Tab::builds && builds_.editor().is_open();
    if (!edits_entry) builds_.editor().odds().suspend();
    const bool shows_odds = scenario && !edits_entry &&
                            (tab_ == Tab::builds || tab_ == Tab::odds ||
                             (tab_ == Tab::replay && way_in_.strip() == WayIn::Strip::odds));
    if (shows_odds)
        odds_.follow(session_);
    else
        odds_.job.suspend();
    if (tab_ != Tab::compare || !scenario) compare_.suspend();
    odds_tab_.poll(scenario);
    if (session_.awaits_fight()) {
        luck_.job.suspend();
        draw_wait_for_log(box);
        return Wish::none;
    }
    if (tab_ == Tab::replay) {
        luck_.follow(session_.branches().current(), session_.goal(), session_.pin());
        luck_.mark_turning_points(session_.playback(), session_.goal());
        grant(way_in_.draw_strip(box, session_, odds_));
        if (way_in_.was_declined()) preferences_.offers_entry = false;
        return replay_.draw(box, session_, luck_, looks_, preferences_);
    }

    luck_.job.suspend();
    session_.playback().pause();
    if (!scenario) {
        const auto lines = lines_of_paragraph(
            "Today's rules cannot set up this replay's scenario, so it can only be watched",
            box.width() - px(24), font::body);
        Box place =
            Box::around(box.centre(), {box.width(), px(20) * static_cast<float>(lines.size())});
        for (const std::string& line : lines)
            draw_text(place.cut_top(px(20)), line, colour::muted, font::body, Align::centre);
        return Wish::none;
    }
    if (tab_ == Tab::builds) return builds_.draw(box, session_, odds_, looks_, dialog_);
    if (tab_ == Tab::odds) return odds_tab_.draw(box, session_, odds_);
    return compare_.draw(box, session_, dialog_, looks_);
}

void App::grant(Wish wish) {
    switch (wish) {
    case Wish::none: break;
    case Wish::show_replay: tab_ = Tab::replay; break;
    case Wish::show_builds: tab_ = Tab::builds; break;
    case Wish::show_odds: tab_ = Tab::odds; break;
    case Wish::show_two_builds:
        tab_ = Tab::compare;
        compare_.turn_to(ComparePage::pair);
        break;
    case Wish::save_replay: ask_to_export(Export::replay); break;
    case Wish::save_scenario: save_scenario(); break;
    case Wish::save_scenario_as: ask_to_save_scenario(); break;
    }
}

void App::open(std::string name) {
    if (is_table_file(name)) return table_.ask(name);
    unless_unsaved([this, name = std::move(name)] { session_.open(name); });
}

void App::ask_to_close() {
    clip_.end();
    unless_unsaved([this] { closed_ = true; });
}

void App::unless_unsaved(std::function<void()> action) {
    after_typing([this, action = std::move(action)] {
        if (session_.has_unsaved_work())
            held_back_ = action;
        else
            action();
    });
}

// Edits come first, and then the notes of one fight after another.
void App::keep_unsaved() {
    const auto go_on = [this, action = held_back_] { unless_unsaved(action); };
    if (session_.unsaved()) return save_scenario(go_on);
    if (session_.has_replaced_edits()) return session_.restore_replaced_edits();
    if (const auto fights = session_.branches().all();
        !session_.branches().current().has_unsaved_notes())
        session_.choose_branch(std::ranges::find_if(fights, &Branch::has_unsaved_notes) -
                               fights.begin());
    save_replay(go_on);
}

void App::draw_unsaved_question() {
    if (!held_back_) return;
    const bool replaced = !session_.unsaved() && session_.has_replaced_edits();
    const bool edits = session_.unsaved() || replaced;
    std::string noted; // the fights that have unsaved notes
    for (const Branch& fight : session_.branches().all())
        if (fight.has_unsaved_notes()) noted += (noted.empty() ? "" : ", ") + fight.label();
    // A save that was under way may have left nothing to ask about.
    const bool moot = !edits && noted.empty();
    ImGui::OpenPopup("unsaved");
    modal("unsaved", {440, noted.empty() ? 140.0F : 162.0F}, [&](Box box) {
        draw_text(box.cut_top(px(26)),
                  replaced ? "A reload replaced unsaved edits"
                  : edits  ? "The scenario has unsaved edits"
                           : "There are unsaved notes",
                  colour::text, font::title);
        Box row = box.cut_bottom(px(target_size(30)));
        if (!noted.empty())
            draw_text(box.cut_top(px(28)),
                      (edits ? "There are also unsaved notes on " : "They are on ") + noted + ".",
                      colour::muted);
        draw_text(box,
                  replaced ? "Bring them back?"
                  : edits  ? "Save them first?"
                           : "Save them first, in a replay?",
                  colour::muted);
        const bool keep =
            button(replaced ? "unsaved.restore" : "unsaved.save", row.cut_right(px(96), px(8)),
                   replaced ? "Bring back" : "Save", Emphasis::primary);
        const bool discard =
            button("unsaved.discard", row.cut_right(px(96), px(8)), "Discard") || moot;
        const bool cancel = button("unsaved.cancel", row.cut_right(px(96)), "Cancel");
        if (keep && !moot) keep_unsaved();
        if (discard) held_back_();
        if (keep || discard || cancel) ImGui::CloseCurrentPopup();
    });
    if (!ImGui::IsPopupOpen("unsaved")) held_back_ = {};
}

void App::handle_keys() {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
    const auto pressed = [](ImGuiKey key) { return ImGui::IsKeyPressed(key, false); };
    if (pressed(ImGuiKey_F1)) notices_.show_keys();
    if (io.KeyCtrl) {
        if (pressed(ImGuiKey_O)) after_typing([this] { ask_to_open(); });
        if (pressed(ImGuiKey_S) && io.KeyShift && session_.scenario())
            after_typing([this] { ask_to_save_scenario(); });
        else if (pressed(ImGuiKey_S) && !session_.awaits_fight())
            after_typing([this] { ask_to_save(); });
        float& zoom = preferences_.zoom;
        if (pressed(ImGuiKey_Equal) || pressed(ImGuiKey_KeypadAdd))
            zoom = std::min(zoom + 0.1F, 4.0F);
        if (pressed(ImGuiKey_Minus) || pressed(ImGuiKey_KeypadSubtract))
            zoom = std::max(zoom - 0.1F, 0.5F);
        if (pressed(ImGuiKey_0) || pressed(ImGuiKey_Keypad0)) zoom = 1;
    }
    if (io.WantTextInput || session_.awaits_fight()) return;
    if (io.KeyCtrl && tab_ != Tab::replay) {
        if (ImGui::IsKeyPressed(ImGuiKey_Z) && !io.KeyShift) session_.undo();
        if (ImGui::IsKeyPressed(ImGuiKey_Y) || (ImGui::IsKeyPressed(ImGuiKey_Z) && io.KeyShift))
            session_.redo();
    }
    if (pressed(ImGuiKey_P) && !io.KeyCtrl && tab_ == Tab::replay)
        session_.pin() && session_.pin()->recording == session_.playback().recording()
            ? session_.unpin()
            : session_.pin_shown();
    if (pressed(ImGuiKey_N) && !io.KeyCtrl && !has_log_open()) session_.play_random_seed();
    if (tab_ == Tab::replay) replay_.handle_keys(session_);
}

bool App::restless() const {
    return session_.playback().playing() || session_.busy() || replay_.timeline().busy() ||
           notices_.waiting() || frame_request_ || after_typing_ || clip_.recording() ||
           clip_.previewing() || copying() || ImGui::IsAnyMouseDown();
}

std::optional<std::filesystem::path> App::take_frame_request() {
    if (!frame_request_ || --frames_to_request_ > 0) return std::nullopt;
    return std::exchange(frame_request_, std::nullopt);
}

} // namespace rollscope::viewer
