#include "viewer/replay/stage/board_controls.hpp"

#include "viewer/ui/touch.hpp"
#include "viewer/ui/widgets.hpp"

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr double board_zoom_step = 1.25;

void describe_cell(const Isometric& board, const Playback& playback) {
    const auto cell = board.cell_under(ImGui::GetMousePos());
    if (!cell) return;
    const Timeline& timeline = playback.timeline();
    board.mark_area({&*cell, 1}, colour::white, 0.5);
    tooltip([&] {
        const Ground ground = timeline.header().map[*cell];
        pair_row("Cell " + cell_text(*cell), name_of(walkable(ground) ? Ground::floor : ground),
                 colour::muted, font::small);
        for (const event::Battlefield& effect : playback.scene().battlefield) {
            const Card* card = timeline.card(EntryKind::status, effect.key, effect.source);
            if (!card || !std::ranges::contains(effect.cells, *cell)) continue;
            pair_row(card->name +
                         (effect.source ? " of " + timeline.fighter(*effect.source).name : ""),
                     effect.summary);
            for (const std::string& line : card->lines) paragraph(line, colour::muted, font::small);
        }
    });
}

} // namespace

void draw_board_buttons(const StageFrame& stage, BoardView& view) {
    // A finger cannot hover, and needs them only to undo a pinch or a drag.
    if (stage.shy_buttons &&
        (by_touch() ? view.fits_fight() : !stage.arena.contains(ImGui::GetMousePos())))
        return;
    Box row = stage.board_buttons;
    const auto pressed = [&](const char* id, std::string_view label, std::string_view help,
                             bool chosen) {
        const Box box =
            row.cut_right(std::max(row.height(), text_width(label, font::small) + px(14)), px(3));
        const bool clicked = clickable(id, box);
        fill(box,
             ImGui::IsItemHovered() ? colour::hovered
             : chosen               ? colour::selected
                                    : colour::raised,
             6);
        draw_text(box, label, chosen ? colour::white : colour::muted, font::small, Align::centre);
        tip(help);
        return clicked;
    };
    if (pressed("board.whole", "All", "Show the whole board", view.fits_board())) view.fit_board();
    if (pressed("board.fight", "Follow", "Follow the fighters", view.fits_fight()))
        view.fit_fight();
    if (pressed("board.in", "+", "Zoom in. The wheel zooms too, and dragging pans", false))
        view.zoom(board_zoom_step, view.shown().centre());
    if (pressed("board.out", "−", "Zoom out", false))
        view.zoom(1 / board_zoom_step, view.shown().centre());
}

void move_board_by_mouse(const StageFrame& stage, BoardView& view, bool covered) {
    const ImGuiIO& io = ImGui::GetIO();
    const Isometric& board = *stage.board;
    const Clip clip{stage.arena};
    clickable("board", stage.arena);
    if (!covered && ImGui::IsItemHovered() && !ImGui::IsItemActive())
        describe_cell(board, stage.playback);

    claim_drags(stage.arena);
    if (const auto pinch = pinch_over(stage.arena)) {
        view.zoom(pinch->spread, board.point_under(pinch->centre));
        view.pan({-pinch->travel.x / board.tile_width(), -pinch->travel.y / board.tile_width()});
    }

    // A drag or a turn of the wheel counts even where it begins on a fighter.
    if (!ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) return;
    if (io.MouseWheel != 0 && stage.arena.contains(io.MousePos))
        view.zoom(std::pow(board_zoom_step, io.MouseWheel), board.point_under(io.MousePos));
    for (const ImGuiMouseButton held :
         {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
        if (!ImGui::IsMouseDragging(held) || !stage.arena.contains(io.MouseClickedPos[held]))
            continue;
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
        return view.pan(
            {-io.MouseDelta.x / board.tile_width(), -io.MouseDelta.y / board.tile_width()});
    }
}

} // namespace rollscope::viewer
