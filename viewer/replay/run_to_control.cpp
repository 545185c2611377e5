#include "viewer/replay/run_to_control.hpp"

#include "viewer/replay/inspector/roll_list.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr double remark_seconds = 3;

Direction way_by_shift() { return ImGui::GetIO().KeyShift ? Direction::back : Direction::forward; }

} // namespace

void RunToControl::run(Playback& playback, const EventFilter& filter, Direction direction) {
    remark_.clear();
    if (run_to(playback, filter, direction)) return;
    const bool any = filter.sought > Sought::rolls && filter.words.empty();
    remark_ = fmt::format("No {} {}{}", direction == Direction::forward ? "later" : "earlier",
                          names("line", "roll", "moment", "note")[index(filter.sought)],
                          any ? "" : " meets the filter");
    remarked_at_ = ImGui::GetTime();
}

// Over the panels, which are drawn after the transport.
void RunToControl::draw_remark(Box anchor) const {
    const ImVec2 size{text_width(remark_, font::strong) + px(24), px(30)};
    const float rightmost = ImGui::GetIO().DisplaySize.x - size.x / 2 - px(4);
    const Box box =
        Box::around({std::min(anchor.centre().x, rightmost), anchor.min.y - px(24)}, size);
    ImDrawList& over = *ImGui::GetForegroundDrawList();
    over.AddRectFilled(box.min, box.max, colour::raised, px(6));
    over.AddRect(box.min, box.max, colour::critical, px(6));
    over.AddText(font::strong.face(), font::strong.pixels(),
                 {box.min.x + px(12), box.centre().y - font::strong.pixels() / 2}, colour::text,
                 remark_.c_str());
    probe::mark("run.none", box);
}

void RunToControl::handle_keys(Playback& playback) {
    if (ImGui::IsKeyPressed(ImGuiKey_F3)) run(playback, filter_, way_by_shift());
    if (ImGui::IsKeyPressed(ImGuiKey_F, false) && ImGui::GetIO().KeyCtrl) to_open_ = true;
}

void RunToControl::draw(Box box, Playback& playback, RollFilter& rolls) {
    fit_to_fight(rolls, playback.timeline());
    filter_.rolls = rolls;
    const Box anchor = box;
    const auto arrow = [&](const char* id, Box part, Direction direction, const char* hint) {
        if (button(id, part, "")) run(playback, filter_, direction);
        tip(hint, direction == Direction::back ? "Shift + F3" : "F3");
        fill_arrow(part.centre(), {direction == Direction::back ? -1.0F : 1.0F, 0}, px(4.5F),
                   colour::text);
    };
    arrow("run.back", box.cut_left(px(target_size(26)), px(2)), Direction::back,
          "To the previous event that meets the filter");
    arrow("run.forward", box.cut_right(px(target_size(26)), px(2)), Direction::forward,
          "To the next event that meets the filter");
    const bool set = filter_ != EventFilter{.rolls = rolls};
    to_open_ |= button("run", box, "Run to…", set ? Emphasis::chosen : Emphasis::plain);
    tip("Choose what to run to: words or kinds of line, a roll, a moment or a note", "Ctrl + F");
    if (std::exchange(to_open_, false)) {
        ImGui::OpenPopup("run");
        to_focus_ = true;
    }
    if (ImGui::GetTime() - remarked_at_ > remark_seconds) remark_.clear();
    if (!remark_.empty() && !ImGui::IsPopupOpen("run")) draw_remark(anchor);
    popup_under("run", anchor, 320, [&] { show_filter(playback, rolls); });
}

void RunToControl::show_filter(Playback& playback, RollFilter& rolls) {
    if (const auto clicked =
            segments("run.sought", next_row(target_size(28)),
                     names("Log", "Rolls", "Moments", "Notes"), index(filter_.sought))) {
        filter_.sought = static_cast<Sought>(*clicked);
        to_focus_ = true;
    }
    gap(6);
    if (filter_.sought == Sought::rolls)
        draw_roll_filter("run.rolls", next_row(roll_filter_height()), playback.timeline(), rolls);
    else
        show_words(playback);
    if (filter_.sought == Sought::lines) show_kinds();
    draw_text(next_row(20).inset(px(4), 0), remark_, colour::critical, font::small);
    Box row = next_row(target_size(28));
    if (button("run.previous", row.cut_left(row.width() / 2 - px(2), px(4)), "Previous"))
        run(playback, filter_, Direction::back);
    if (button("run.next", row, "Next", Emphasis::primary))
        run(playback, filter_, Direction::forward);
    if (ImGui::IsKeyPressed(ImGuiKey_F3)) run(playback, filter_, way_by_shift());
}

// Enter runs and puts the filter away, so that the fight can be seen and F3 can go on.
void RunToControl::show_words(Playback& playback) {
    const Box row = next_row(target_size(28));
    if (std::exchange(to_focus_, false)) focus_next_field();
    text_field("run.words", row, filter_.words,
               filter_.sought == Sought::lines ? "Words: a skill, a status, a name…"
                                               : "Words, if any",
               ImGuiInputTextFlags_AutoSelectAll);
    if (!enter_pressed()) return;
    run(playback, filter_, way_by_shift());
    ImGui::CloseCurrentPopup();
}

void RunToControl::show_kinds() {
    gap(4);
    Box row;
    for (std::size_t i = 0; i < line_kind_labels.size(); ++i) {
        const auto [kind, label] = line_kind_labels[i];
        if (i % 2 == 0) row = next_row(row_size(24)).inset(px(4), 0);
        if (checkbox("run.kind." + std::string{name_of(kind)},
                     row.cut_left(i % 2 == 0 ? row.width() / 2 : row.width()), label,
                     filter_.kinds[index(kind)]))
            filter_.kinds.flip(index(kind));
    }
}

} // namespace rollscope::viewer
