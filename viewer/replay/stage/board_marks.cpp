#include "viewer/replay/stage/board_marks.hpp"

#include "viewer/replay/stage/effects.hpp"
#include "viewer/replay/stage/scatter.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr Rgba path_colour = rgb(0x57c98a);
constexpr std::size_t most_sparked_cells = 64;

Rgba colour_of_card(const Card* card, const Looks& looks) {
    return !card                         ? colour::muted
           : !card->element.empty()      ? element_colour(looks, card->element)
           : card->tone == Tone::neutral ? colour::status
                                         : colour_of(card->tone);
}

Box box_of_cell(const Isometric& board, Cell cell) {
    return Box::around(board.at(cell), ImVec2{1, 0.5F} * board.tile_width());
}

// Each flickers at a pace of its own.
void draw_on_each_cell(const StageFrame& stage, const event::Battlefield& effect,
                       const Look& look) {
    const Isometric& board = *stage.board;
    const Timeline& timeline = stage.playback.timeline();
    const Rgba side =
        effect.source ? colour_of(timeline.fighter(*effect.source).side) : colour::muted;
    const double time = stage.playback.playhead().time.count();
    const double usual_size = is_crowded(timeline) ? 0.7 : 1; // so as not to outshine the fighters
    for (const Cell cell : effect.cells) {
        if (!board.shows_in(stage.arena, cell)) continue;
        const double phase = time * (7 + cell.x % 3) + cell.x * 2.1 + cell.y * 4.3;
        const auto size = static_cast<float>(usual_size * (1 + 0.08 * std::sin(phase)));
        draw_still(
            look,
            {board.at(cell), size * board.figure_unit(), (cell.x + cell.y) % 2 == 0 ? 1.0F : -1.0F},
            side);
    }
}

// One with no look of its own is a glyph, with a ring on its first cell.
void draw_ground_status(StageFrame& stage, const event::Battlefield& effect) {
    const Isometric& board = *stage.board;
    const Rgba colour = colour_of_card(
        stage.playback.timeline().card(EntryKind::status, effect.key, effect.source), stage.looks);
    const ImVec2 centre = board.at(effect.cells.front());
    const ImVec2 radius = ImVec2{0.26F, 0.13F} * board.tile_width();
    stage.marks.emplace_back(fmt::format("glyph.{}", effect.instance),
                             Box::around(centre, radius * 2));
    if (const Look* look = stage.looks.ground(effect.key)) {
        for (const Cell cell : effect.cells) board.fill_tile(cell, fade(colour, 0.2), 0.94F);
        return draw_on_each_cell(stage, effect, *look);
    }
    board.mark_area(effect.cells, colour, 0.8);
    for (const float ring : {1.0F, 0.55F})
        canvas().AddEllipse(centre, radius * ring, colour, 0, 24, px(1.3F));
}

void draw_cast(StageFrame& stage) {
    const Isometric& board = *stage.board;
    const Playback& playback = stage.playback;
    const event::Action* action = action_of(playback);
    if (!action || !action->cell) return;
    const Block& block = *playback.block();
    const double end = block.end.count();
    const double strength = 1 - ease(playback.playhead().time.count(), end - 0.2, end);
    const Rgba colour = colour_of_card(playback.timeline().card_of(block.event), stage.looks);
    board.mark_area(action->area, colour, strength, action->area.size() > 9 ? 0.14 : 0.3);
    board.fill_tile(*action->cell, fade(colour, 0.5 * strength), 0.6F);
    stage.marks.emplace_back("area", box_of_cell(board, *action->cell));

    // One who has leapt or dashed is no longer where it aimed from.
    const Travel* travel = last_travel_of(playback, action->actor);
    if (travel && travel->event > block.event) return;
    const Whereabouts caster = whereabouts_of(playback, action->actor);
    const ImVec2 from = board.at(caster.x, caster.y);
    const ImVec2 way = board.at(*action->cell) - from;
    const int dots = static_cast<int>(std::hypot(way.x, way.y) / px(8));
    for (int dot = 1; dot < dots; ++dot)
        canvas().AddCircleFilled(from + way * (static_cast<float>(dot) / static_cast<float>(dots)),
                                 px(1.4F), fade(colour, 0.85 * strength), 6);
}

Rgba colour_of_flash(const AreaFlash& flash, const Looks& looks) {
    return flash.impact->element.empty() ? colour::good
                                         : element_colour(looks, flash.impact->element);
}

// A few cells flash brightly and many less so, and a spark rises from each.
void draw_flash(StageFrame& stage, const AreaFlash& flash) {
    const Isometric& board = *stage.board;
    const std::vector<Cell>& cells = flash.impact->cells;
    if (cells.empty() || flash.age < 0) return;
    const Rgba colour = colour_of_flash(flash, stage.looks);
    const double strength = 1 - flash.age;
    const double tint = cells.size() == 1 ? 0.85 : cells.size() <= 13 ? 0.55 : 0.32;
    board.mark_area(cells, colour, strength, tint * strength);
    stage.marks.emplace_back(fmt::format("impact.{}", flash.event),
                             box_of_cell(board, cells.front()));
    const float tile = board.tile_width();
    const auto age = static_cast<float>(flash.age);
    if (cells.size() == 1)
        canvas().AddEllipse(board.at(cells.front()), ImVec2{1, 0.5F} * (tile * (0.2F + 0.5F * age)),
                            fade(colour, strength), 0, 24, px(1.5F));
    for (int i = 0; std::cmp_less(i, std::min(cells.size(), most_sparked_cells)); ++i)
        fill_diamond(board.at(cells[i]) +
                         ImVec2{0.5F * scatter(flash.event, i) - 0.25F,
                                -age * (0.2F + 0.4F * scatter(flash.event + 1, i))} *
                             tile,
                     tile * 0.05F * (1 - 0.5F * age), fade(colour, strength));
}

} // namespace

const event::Action* action_of(const Playback& playback) {
    return playback.block() ? playback.timeline()[playback.block()->event].as<event::Action>()
                            : nullptr;
}

void draw_board_marks(StageFrame& stage, std::span<const AreaFlash> flashes) {
    draw_cast(stage);
    for (const event::Battlefield& effect : stage.playback.scene().battlefield)
        if (!effect.cells.empty()) draw_ground_status(stage, effect);
    for (const AreaFlash& flash : flashes) draw_flash(stage, flash);
    stage.marks.emplace_back("origin", box_of_cell(*stage.board, {0, 0}));
}

void draw_path(StageFrame& stage, const Travel& travel) {
    const Isometric& board = *stage.board;
    const Rgba colour = travel.kind == MoveKind::walk ? path_colour : colour::critical;
    for (std::size_t step = 1; step < travel.path.size(); ++step) {
        const ImVec2 centre = board.at(travel.path[step]);
        board.fill_tile(travel.path[step], fade(colour, 0.5), 0.9F);
        canvas().AddLine(board.at(travel.path[step - 1]), centre, colour, px(1.5F));
        canvas().AddCircleFilled(centre, px(step + 1 == travel.path.size() ? 4 : 2), colour);
    }
    stage.marks.emplace_back("path", Box::around(board.at(travel.path.back()), {px(8), px(8)}));
}

void draw_stray_missiles(const StageFrame& stage, std::span<const AreaFlash> flashes) {
    const Isometric& board = *stage.board;
    const Block* block = stage.playback.block();
    if (!block || block->motion != Motion::sky) return;
    for (const AreaFlash& flash : flashes) {
        if (flash.age >= 0 || flash.impact->cells.size() != 1) continue;
        const Cell cell = flash.impact->cells.front();
        if (std::ranges::any_of(stage.playback.scene().fighters, [&](const FighterScene& one) {
                return one.presence == Presence::standing && one.cell == cell;
            }))
            continue;
        const float unit = board.figure_unit();
        draw_comet(board.at(cell) + ImVec2{55, -170} * unit, board.at(cell),
                   static_cast<float>(1 + flash.age), 3.6F * unit,
                   colour_of_flash(flash, stage.looks));
    }
}

} // namespace rollscope::viewer
