#include "viewer/replay/run_to_control.hpp"

#include "viewer/replay/inspector/roll_list.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::array sought_kinds = std::to_array<std::pair<LineKind, std::string_view>>({
    {LineKind::hit, "Plain hits"},
    {LineKind::critical, "Criticals"},
    {LineKind::blocked, "Blocks"},
    {LineKind::miss, "Misses"},
    {LineKind::heal, "Heals"},
    {LineKind::status, "Statuses"},
    {LineKind::resource, "Resources"},
    {LineKind::passive, "Passives, ticks"},
    {LineKind::action, "Actions"},
    {LineKind::decision, "Decisions"},
    {LineKind::battlefield, "Battlefield"},
    {LineKind::round, "Rounds"},
});

Direction way_by_shift() { return ImGui::GetIO().KeyShift ? Direction::back : Direction::forward; }

} // namespace

void run_or_tell(Session& session, const EventFilter& filter, Direction direction) {
    if (run_to(session.playback(), filter, direction)) {
        if (session.message() && !session.message()->bad) session.dismiss();
        return;
    }
    const bool open = filter.sought > Sought::rolls && filter.words.empty();
    session.tell({.title = fmt::format(
                      "No {} {}{}", direction == Direction::forward ? "later" : "earlier",
                      names("line of the log", "roll", "moment", "note")[index(filter.sought)],
                      open ? "" : " meets the filter")});
}

void RunToControl::handle_keys(Session& session) {
    if (ImGui::IsKeyPressed(ImGuiKey_F3)) run_or_tell(session, filter_, way_by_shift());
    if (ImGui::IsKeyPressed(ImGuiKey_F, false) && ImGui::GetIO().KeyCtrl) to_open_ = true;
}

void RunToControl::draw(Box box, Session& session, RollFilter& rolls) {
    fit_to_fight(rolls, session.playback().timeline());
    filter_.rolls = rolls;
    const Box anchor = box;
    const auto arrow = [&](const char* id, Box part, Direction direction, const char* hint) {
        if (button(id, part, "")) run_or_tell(session, filter_, direction);
        tip(hint);
        fill_arrow(part.centre(), {direction == Direction::back ? -1.0F : 1.0F, 0}, px(4.5F),
                   colour::text);
    };
    arrow("run.back", box.cut_left(px(26), px(2)), Direction::back,
          "To the previous event that meets the filter (Shift + F3)");
    arrow("run.forward", box.cut_right(px(26), px(2)), Direction::forward,
          "To the next event that meets the filter (F3)");
    const bool set = filter_ != EventFilter{.rolls = rolls};
    to_open_ |= button("run", box, "Run to…", set ? Emphasis::chosen : Emphasis::plain);
    tip("Choose what to run to: words or kinds of line, a roll, a moment or a note (Ctrl + F)");
    if (std::exchange(to_open_, false)) {
        ImGui::OpenPopup("run");
        to_focus_ = true;
    }
    popup_under("run", anchor, 320, [&] { show_filter(session, rolls); });
}

void RunToControl::show_filter(Session& session, RollFilter& rolls) {
    if (const auto clicked =
            segments("run.sought", next_row(28), names("Log", "Rolls", "Moments", "Notes"),
                     index(filter_.sought))) {
        filter_.sought = static_cast<Sought>(*clicked);
        to_focus_ = true;
    }
    gap(6);
    if (filter_.sought == Sought::rolls)
        draw_roll_filter("run.rolls", next_row(roll_filter_height), session.playback().timeline(),
                         rolls);
    else
        show_words(session);
    if (filter_.sought == Sought::lines) show_kinds();
    gap(6);
    Box row = next_row(28);
    if (button("run.previous", row.cut_left(row.width() / 2 - px(2), px(4)), "Previous"))
        run_or_tell(session, filter_, Direction::back);
    if (button("run.next", row, "Next", Emphasis::primary))
        run_or_tell(session, filter_, Direction::forward);
    if (ImGui::IsKeyPressed(ImGuiKey_F3)) run_or_tell(session, filter_, way_by_shift());
}

// Enter runs and puts the filter away, so that the fight can be seen and F3 can go on.
void RunToControl::show_words(Session& session) {
    const Box row = next_row(28);
    if (std::exchange(to_focus_, false)) ImGui::SetKeyboardFocusHere();
    text_field("run.words", row, filter_.words,
               filter_.sought == Sought::lines ? "Words: a skill, a status, a name…"
                                               : "Words, if any",
               ImGuiInputTextFlags_AutoSelectAll);
    if (!enter_pressed()) return;
    run_or_tell(session, filter_, way_by_shift());
    ImGui::CloseCurrentPopup();
}

void RunToControl::show_kinds() {
    gap(4);
    Box row;
    for (std::size_t i = 0; i < sought_kinds.size(); ++i) {
        const auto [kind, label] = sought_kinds[i];
        if (i % 2 == 0) row = next_row(24).inset(px(4), 0);
        if (checkbox("run.kind." + std::string{name_of(kind)},
                     row.cut_left(i % 2 == 0 ? row.width() / 2 : row.width()), label,
                     filter_.kinds[index(kind)]))
            filter_.kinds.flip(index(kind));
    }
}

} // namespace rollscope::viewer
