#include "viewer/replay/replay_tab.hpp"

#include "viewer/ui/widgets.hpp"

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr float gutter = 7;
constexpr float narrowest_log = 220;
constexpr float narrowest_inspector = 270;
constexpr float narrowest_stage = 440;
constexpr float roomy_stage = 540;   // the inspector narrows to keep this beside the log's table
constexpr float roomy_tab = 1'500;   // in a narrower one the side panels give way to the stage
constexpr float widest_column = 860; // of text, in a panel that fills the window
constexpr float lowest_timeline = 180;
constexpr float lowest_stage = 330;
constexpr float team_timeline = 1.12F; // times the height of a duel's
constexpr float scrubber_height = 16;

// Cuts a panel and its splitter off one side. `kept` is its size in `unit`s, which only a drag
// changes, so a panel gets its size back when the window grows again.
Box cut_panel(const char* id, Box& from, Box (Box::*cut)(float, float), ImVec2 direction,
              float& kept, float unit, float least, float most) {
    const auto bounded = [&](float size) {
        return std::round(std::clamp(size, least, std::max(least, most)));
    };
    const float size = bounded(kept * unit);
    const Box panel = (from.*cut)(size, 0);
    float dragged = size;
    splitter(id, (from.*cut)(px(gutter), 0), direction, dragged);
    if (dragged != size) kept = bounded(dragged) / unit;
    return panel;
}

} // namespace

ReplayTab::Layout ReplayTab::split(Box box, Preferences& preferences,
                                   const Timeline& timeline) const {
    const bool team = timeline.header().fighters.size() > 2;
    const float unit = std::min(px(1), box.width() / roomy_tab);
    const Box lower =
        cut_panel("split.timeline", box, &Box::cut_bottom, {0, -1}, preferences.timeline_share,
                  ImGui::GetIO().DisplaySize.y * (team ? team_timeline : 1), px(lowest_timeline),
                  box.height() - px(lowest_stage));
    const bool table = log_.shows_table();
    const Box inspector = cut_panel("split.inspector", box, &Box::cut_right, {-1, 0},
                                    preferences.inspector_width, unit, px(narrowest_inspector),
                                    box.width() - px(table ? preferences.table_width + roomy_stage
                                                           : narrowest_stage + narrowest_log));
    const Box log =
        cut_panel("split.log", box, &Box::cut_left, {1, 0},
                  table ? preferences.table_width : preferences.log_width, table ? px(1) : unit,
                  px(narrowest_log), box.width() - px(narrowest_stage));
    return {log, box, inspector, lower};
}

// Over the timeline the two make one panel. Under any other it has a bar to scrub with.
void ReplayTab::draw_transport(Box& box, Session& session, bool over_timeline) {
    Box row;
    if (over_timeline) {
        fill(box, colour::panel, 8);
        box.cut_top(px(7));
        row = box.cut_top(px(Transport::height)).inset(px(12), 0);
    } else {
        row = box.cut_bottom(px(Transport::height + scrubber_height + 12), px(gutter));
        fill(row, colour::panel, 8);
        row = row.inset(px(12), px(5));
        draw_scrubber(row.cut_top(px(scrubber_height), px(2)), session.playback());
    }
    transport_.draw(row, session.playback(), over_timeline ? &timeline_.axis() : nullptr,
                    inspector_.roll_filter(), filling_);
}

Wish ReplayTab::draw(Box box, Session& session, BranchLuck& luck, const Looks& looks,
                     Preferences& preferences) {
    Playback& playback = session.playback();
    if (!std::exchange(drawn_, true)) playback.set_holds(preferences.holds);
    preferences.holds = playback.holds();
    if (is_narrow()) return draw_narrow(box, session, luck, looks);
    const Wish wish =
        BranchBar::is_needed(session)
            ? branches_.draw(box.cut_bottom(px(BranchBar::height), px(gutter)), session)
            : Wish::none;

    const auto filling = filling_; // a click on the transport changes it for the next frame
    const auto shows = [&](Panel panel) { return filling.value_or(panel) == panel; };
    Layout boxes{box, box, box, box};
    if (!filling) boxes = split(box, preferences, playback.timeline());
    auto& [log, stage, inspector, timeline] = boxes;
    draw_transport(boxes[index(filling.value_or(Panel::timeline))], session,
                   shows(Panel::timeline));
    if (filling == Panel::log || (filling == Panel::inspector && !inspector_.shows_summary())) {
        Box& column = boxes[index(*filling)];
        fill(column, colour::panel, 8);
        column =
            column.inset(std::max(0.0F, std::round((column.width() - px(widest_column)) / 2)), 0);
    }
    if (shows(Panel::timeline)) timeline_.draw(timeline, session, luck, looks);
    if (shows(Panel::log)) log_.draw(log, playback);
    if (shows(Panel::stage)) stage_.draw(stage, playback, looks);
    if (shows(Panel::inspector)) notes_.draw(inspector, session);
    if (shows(Panel::inspector)) inspector_.draw(inspector, session, luck);
    return wish;
}

void ReplayTab::handle_keys(Session& session) {
    transport_.handle_keys(session.playback());
    if (ImGui::IsKeyPressed(ImGuiKey_Escape, false) && !std::exchange(filling_, std::nullopt)) {
        session.playback().deselect();
        session.playback().select_span(std::nullopt);
    }
    if (ImGui::GetIO().KeyMods & (ImGuiMod_Ctrl | ImGuiMod_Alt)) return;
    if (ImGui::IsKeyPressed(ImGuiKey_T, false)) {
        if (filling_ != Panel::inspector) filling_.reset();
        if (is_narrow()) filling_ = Panel::inspector; // only then is there room for the editor
        notes_.edit(session.playback());
    }
    for (std::size_t i = 0; i < count_of<Panel>; ++i) {
        const auto pressed = [&](ImGuiKey first) {
            return ImGui::IsKeyPressed(static_cast<ImGuiKey>(first + static_cast<int>(i)), false);
        };
        const auto panel = static_cast<Panel>(i);
        if (pressed(ImGuiKey_1) || pressed(ImGuiKey_Keypad1))
            filling_ = filling_ == panel ? std::nullopt : std::optional{panel};
    }
}

} // namespace rollscope::viewer
