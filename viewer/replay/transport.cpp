#include "viewer/replay/transport.hpp"

#include "engine/report/wording.hpp"
#include "viewer/replay/transport_controls.hpp"
#include "viewer/ui/touch.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// The widths from which the row has room for every size of step, and then for labels too.
constexpr float room_for_strides = 1'120;
constexpr float room_for_labels = 1'230;
constexpr float between_groups = 12;

// Each button is a plan of the tab with one panel lit.
void draw_panels(Box row, std::optional<Panel>& filling) {
    for (std::size_t i = 0; i < count_of<Panel>; ++i) {
        const auto panel = static_cast<Panel>(i);
        const bool chosen = filling == panel;
        const Box box = row.cut_left(px(27));
        if (button(fmt::format("fill.{}", name_of(panel)), box, "",
                   chosen ? Emphasis::chosen : Emphasis::quiet))
            filling = chosen ? std::nullopt : std::optional{panel};
        tip(chosen ? "Show all the panels again"
                   : fmt::format("Fill the window with the {}", name_of(panel)),
            chosen ? "Escape" : std::to_string(i + 1));
        Box plan = Box::around(box.centre(), {px(19), px(15)});
        const Box timeline = plan.cut_bottom(px(4.5F), px(1.5F));
        const Box log = plan.cut_left(px(4), px(1.5F));
        const Box inspector = plan.cut_right(px(4), px(1.5F));
        const std::array parts{log, plan, inspector, timeline};
        for (const Box& part : parts) fill(part, fade(colour::faint, 0.55), 1);
        fill(parts[i], chosen ? colour::accent : colour::text, 1);
    }
}

// The time keeps the room of the fight's length, so that nothing beside it moves.
void draw_clock(Box& row, const Playback& playback) {
    const std::string length = clock_text(playback.timeline().length());
    const float width = text_width(fmt::format("{0} / {0}", length), font::strong) + px(6);
    draw_text(row.cut_right(width, px(8)),
              fmt::format("{} / {}", clock_text(playback.playhead().time), length), colour::text,
              font::strong, Align::right);
}

} // namespace

void Transport::draw(Box box, Playback& playback, TimeAxis* axis, RollFilter& rolls,
                     std::optional<Panel>& filling) {
    const bool spread = box.width() >= px(room_for_strides);
    const bool labelled = box.width() >= px(room_for_labels);
    const auto begin_group = [&](std::string_view label = "") {
        box.cut_left(px(between_groups));
        if (labelled && !label.empty())
            draw_text(box.cut_left(text_width(label, font::small), px(7)), label, colour::muted,
                      font::small);
    };
    draw_panels(box.cut_right(px(27) * count_of<Panel>, px(between_groups)), filling);
    draw_clock(box, playback);
    draw_play_buttons(box, playback);
    begin_group("Step by");
    draw_stride(box, playback, spread);
    begin_group("Speed");
    draw_speed(box, playback);
    begin_group("Moments");
    draw_moments(box, playback, run_to_);
    begin_group();
    run_to_.draw(box.cut_left(px(RunToControl::width)), playback, rolls);
    begin_group();
    if (axis) draw_zoom(box, *axis, playback.playhead().time);
    if (const std::string event = fmt::format("event {}", playback.playhead().event);
        box.width() >= px(84))
        draw_text(box, event, colour::faint, font::small, Align::right);
}

void Transport::handle_keys(Playback& playback) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto pressed = [](ImGuiKey key) { return ImGui::IsKeyPressed(key, false); };
    const Stride stride = io.KeyShift  ? Stride::roll
                          : io.KeyCtrl ? Stride::turn
                                       : playback.stride();
    if (pressed(ImGuiKey_Space)) playback.toggle();
    if (ImGui::IsKeyPressed(ImGuiKey_LeftArrow)) playback.step(stride, Direction::back);
    if (ImGui::IsKeyPressed(ImGuiKey_RightArrow)) playback.step(stride, Direction::forward);
    if (pressed(ImGuiKey_UpArrow) && playback.stride() != Stride::turn)
        playback.set_stride(static_cast<Stride>(index(playback.stride()) + 1));
    if (pressed(ImGuiKey_DownArrow) && playback.stride() != Stride::roll)
        playback.set_stride(static_cast<Stride>(index(playback.stride()) - 1));
    if (pressed(ImGuiKey_Home)) playback.to_start();
    if (pressed(ImGuiKey_End)) playback.to_end();
    if (pressed(ImGuiKey_H) && !io.KeyCtrl) playback.set_holds(!playback.holds());
    if (ImGui::IsKeyPressed(ImGuiKey_M) && !io.KeyCtrl)
        run_to_.run(playback, any_moment(), io.KeyShift ? Direction::back : Direction::forward);
    run_to_.handle_keys(playback);

    // As letters, not keys: on a French keyboard the brackets have no key of their own. Russian and
    // Ukrainian ones have no brackets at all, so the letters on those two keys count.
    for (const char32_t letter : io.InputQueueCharacters) {
        if (std::u32string_view{U"[х"}.contains(letter)) playback.change_speed(-1);
        if (std::u32string_view{U"]ъї"}.contains(letter)) playback.change_speed(1);
    }
}

void draw_scrubber(Box box, Playback& playback) {
    const Seconds length = std::max<Seconds>(playback.timeline().length(), Time{1});
    clickable("scrubber", box);
    claim_drags(box);
    if (ImGui::IsItemActive()) {
        playback.pause();
        if (playback.selected_event()) playback.deselect();
        playback.seek(length * ((ImGui::GetMousePos().x - box.min.x) / box.width()));
    }
    const auto played = static_cast<float>(playback.playhead().time / length);
    const Box bar = Box::around(box.centre(), {box.width(), px(4)});
    fill(bar, colour::well, 2);
    fill(bar.slice(0, played), colour::accent, 2);
    canvas().AddCircleFilled(bar.point(played, 0.5F), px(is_narrow() ? 7 : 5), colour::white);
}

} // namespace rollscope::viewer
