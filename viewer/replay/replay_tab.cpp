#include "viewer/replay/replay_tab.hpp"

#include "viewer/replay/stage/stage.hpp"
#include "viewer/ui/widgets.hpp"

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr float gutter = 7;
constexpr float narrowest_panel = 230;
constexpr float narrowest_stage = 440;
constexpr float roomy_stage = 540; // the inspector narrows to keep this beside the log's table
constexpr float lowest_timeline = 180;
constexpr float lowest_stage = 360;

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

Wish ReplayTab::draw(Box box, Session& session, BranchLuck& luck, const Looks& looks,
                     Preferences& preferences) {
    Playback& playback = session.playback();
    const Wish wish =
        session.branches().all().size() > 1
            ? branches_.draw(box.cut_bottom(px(BranchBar::height), px(gutter)), session)
            : Wish::none;
    const Box timeline = cut_panel("split.timeline", box, &Box::cut_bottom, {0, -1},
                                   preferences.timeline_share, ImGui::GetIO().DisplaySize.y,
                                   px(lowest_timeline), box.height() - px(lowest_stage));
    const Box inspector =
        cut_panel("split.inspector", box, &Box::cut_right, {-1, 0}, preferences.inspector_width,
                  px(1), px(narrowest_panel),
                  box.width() - px(log_.shows_table() ? preferences.table_width + roomy_stage
                                                      : narrowest_stage + narrowest_panel));
    const Box log = cut_panel("split.log", box, &Box::cut_left, {1, 0},
                              log_.shows_table() ? preferences.table_width : preferences.log_width,
                              px(1), px(narrowest_panel), box.width() - px(narrowest_stage));
    timeline_.draw(timeline, session, luck, looks);
    log_.draw(log, playback);
    draw_stage(box, playback, looks);
    inspector_.draw(inspector, session, luck);
    return wish;
}

void handle_playback_keys(Playback& playback) {
    const ImGuiIO& io = ImGui::GetIO();
    const Stride stride = io.KeyShift ? Stride::roll : io.KeyCtrl ? Stride::turn : Stride::action;
    if (ImGui::IsKeyPressed(ImGuiKey_Space, false)) playback.toggle();
    if (ImGui::IsKeyPressed(ImGuiKey_LeftArrow)) playback.step(stride, Direction::back);
    if (ImGui::IsKeyPressed(ImGuiKey_RightArrow)) playback.step(stride, Direction::forward);
    if (ImGui::IsKeyPressed(ImGuiKey_Home, false)) playback.to_start();
    if (ImGui::IsKeyPressed(ImGuiKey_End, false)) playback.to_end();
    if (ImGui::IsKeyPressed(ImGuiKey_Escape, false)) playback.deselect();

    // As letters, not keys: on a French keyboard the brackets have no key of their own. Russian and
    // Ukrainian ones have no brackets at all, so the letters on those two keys count.
    for (const char32_t letter : io.InputQueueCharacters) {
        if (std::u32string_view{U"[х"}.contains(letter)) playback.change_speed(-1);
        if (std::u32string_view{U"]ъї"}.contains(letter)) playback.change_speed(1);
    }
}

} // namespace rollscope::viewer
