#include "viewer/replay/stage/grid_stage.hpp"

#include "viewer/replay/stage/effects.hpp"
#include "viewer/replay/stage/moment_captions.hpp"
#include "viewer/replay/stage/plates.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace rollscope::viewer {
namespace {

constexpr float tiles_tall = 1.3F; // a figure, in tile widths
constexpr float lunge = 0.4F;      // of the way to the target of a blow
constexpr Rgba path_colour = rgb(0x57c98a);

const event::Action* action_of(const Playback& playback) {
    return playback.block() ? playback.timeline()[playback.block()->event].as<event::Action>()
                            : nullptr;
}

Rgba colour_of_card(const Card* card, const Looks& looks) {
    return !card                         ? colour::muted
           : !card->element.empty()      ? element_colour(looks, card->element)
           : card->tone == Tone::neutral ? colour::status
                                         : colour_of(card->tone);
}

// Along its walk, else toward what it aims at, else toward its nearest enemy.
float facing_on(const Isometric& board, const Playback& playback, FighterId id,
                const Whereabouts& where) {
    const Timeline& timeline = playback.timeline();
    const Side side = timeline.fighter(id).side;
    const ImVec2 here = board.at(where.x, where.y);
    std::optional<ImVec2> sought;
    float nearest = FLT_MAX;
    for (const Fighter& other : timeline.fighters().first(playback.scene().fighters.size())) {
        const FighterScene& scene = playback.scene()[other.id];
        if (other.side == side || scene.presence != Presence::standing) continue;
        const ImVec2 there = board.at(scene.cell.value_or(Cell{}));
        if (const float gap = std::hypot(there.x - here.x, 2 * (there.y - here.y)); gap < nearest)
            std::tie(nearest, sought) = std::pair{gap, there};
    }
    if (const auto* action = action_of(playback); action && action->actor == id && action->cell)
        sought = board.at(*action->cell);
    if (where.travel && where.travel->kind != MoveKind::push)
        sought = board.at(where.travel->path.back());
    if (!sought || std::abs(sought->x - here.x) < 1 ||
        playback.scene()[id].presence != Presence::standing)
        return facing_of(side);
    return sought->x > here.x ? 1 : -1;
}

void draw_glyphs(StageFrame& stage) {
    const Isometric& board = *stage.board;
    const Playback& playback = stage.playback;
    for (const event::Battlefield& effect : playback.scene().battlefield) {
        if (effect.cells.empty()) continue;
        const Rgba colour = colour_of_card(
            playback.timeline().card(EntryKind::status, effect.key, effect.source), stage.looks);
        board.mark_area(effect.cells, colour, 0.8);
        const ImVec2 centre = board.at(effect.cells.front());
        const ImVec2 radius = ImVec2{0.26F, 0.13F} * board.tile_width();
        for (const float ring : {1.0F, 0.55F})
            canvas().AddEllipse(centre, radius * ring, colour, 0, 24, px(1.3F));
        stage.marks.emplace_back(fmt::format("glyph.{}", effect.instance),
                                 Box::around(centre, radius * 2));
    }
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
    board.mark_area(action->area, colour, strength);
    board.fill_tile(*action->cell, fade(colour, 0.5 * strength), 0.6F);
    stage.marks.emplace_back(
        "area", Box::around(board.at(*action->cell), ImVec2{1, 0.5F} * board.tile_width()));

    const Whereabouts caster = whereabouts_of(playback, action->actor);
    const ImVec2 from = board.at(caster.x, caster.y);
    const ImVec2 way = board.at(*action->cell) - from;
    const int dots = static_cast<int>(std::hypot(way.x, way.y) / px(8));
    for (int dot = 1; dot < dots; ++dot)
        canvas().AddCircleFilled(from + way * (static_cast<float>(dot) / static_cast<float>(dots)),
                                 px(1.4F), fade(colour, 0.85 * strength), 6);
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

void draw_on_cell(const StageFrame& stage, const FighterLayout& placed, const Pose& pose) {
    const Playback& playback = stage.playback;
    const Fighter& fighter = playback.timeline().fighter(placed.id);
    const bool marked = playback.selected_fighter() == placed.id || stage.focus == placed.id;
    if (playback.scene()[placed.id].presence == Presence::standing)
        canvas().AddEllipse(placed.now.feet, ImVec2{30, 15} * placed.now.unit,
                            marked ? colour::white : colour_of(fighter.side), 0, 28, px(1.6F));
    draw_figure(stage.looks[fighter.look], placed.now, pose, colour_of(fighter.side));
    draw_auras(playback, placed.id, placed.now);
}

// Sets where the fighter is, and gives its pose there.
Pose place_on_board(StageFrame& stage, FighterLayout& placed) {
    const Isometric& board = *stage.board;
    const Playback& playback = stage.playback;
    const float tile = board.tile_width();
    const Whereabouts where = whereabouts_of(playback, placed.id);
    Pose pose = pose_of(playback, placed.id);
    placed.home = {board.at(where.x, where.y) - ImVec2{0, tile * static_cast<float>(where.lift)},
                   tile * tiles_tall / figure_height, facing_on(board, playback, placed.id, where)};
    placed.now = placed.home;
    if (const auto* action = action_of(playback); action && action->cell)
        placed.now.feet += (board.at(*action->cell) - placed.home.feet) *
                           (lunge * static_cast<float>(pose.advance));
    if (where.travel) draw_path(stage, *where.travel);
    if (where.travel && where.travel->kind == MoveKind::walk)
        pose.stride = std::sin((where.x + where.y) * 2 * std::numbers::pi);
    return pose;
}

std::string summary_of(const Playback& playback, FighterId id) {
    const FighterScene& scene = playback.scene()[id];
    std::string text = fmt::format("{}: {} HP", playback.timeline().fighter(id).name, scene.hp);
    for (const Resource& resource : scene.resources)
        text += fmt::format(", {} {}", resource.value, resource.key);
    return text;
}

} // namespace

// The plates go down the sides, and the counter in a corner that the board's diamond leaves.
Layout grid_layout(StageFrame& stage, const Sides& sides, BoardView& view) {
    Layout layout{.counter_align = Align::left};
    Box sides_room = stage.arena;
    layout.counter = sides_room.cut_bottom(px(counter_height), px(2)).slice(0, 0.42F);
    stage.board_buttons = Box{stage.arena}.cut_bottom(px(26)).cut_right(px(158)).inset(0, px(2));
    stage.taken.push_back(stage.board_buttons);
    const float width = plate_width(stage.arena) * 0.94F;
    place_plates(layout, sides_room, sides, width);
    Box room = stage.arena.inset(width, 0);
    room.cut_top(px(16)); // for the number of whoever stands furthest back
    const Terrain& map = stage.playback.timeline().header().map;
    const BoardRect used = framing_at(stage.playback);
    const double shape = std::max(1.0F, room.width()) / std::max(1.0F, room.height());
    view.show(map, used.grown_toward(BoardRect::whole(map).centre(), used.height() * shape,
                                     used.width() / shape));
    stage.board.emplace(map, room, view.shown());
    return layout;
}

void draw_grid_stage(StageFrame& stage, Box scene, Layout& layout,
                     std::span<const MomentCaption> moments) {
    const Playback& playback = stage.playback;
    const Terrain& terrain = playback.timeline().header().map;
    const Isometric& board = *stage.board;
    const Clip clip{scene};
    fill_gradient(scene, rgb(0x15172b), rgb(0x0f101b));
    fill_glow(scene.centre(), scene.size() * 0.6F, fade(rgb(0x6a4f8f), 0.5));
    board.draw_floor(scene);
    draw_glyphs(stage);
    draw_cast(stage);
    stage.marks.emplace_back("origin",
                             Box::around(board.at(0, 0), ImVec2{1, 0.5F} * board.tile_width()));

    // Walls and fighters are drawn from the back to the front, and the fallen under them all.
    std::vector<std::pair<float, std::function<void()>>> standing;
    for (const Cell cell : terrain.cells())
        if (terrain[cell] == Ground::wall && board.shows_in(scene, cell))
            standing.emplace_back(board.at(cell).y, [&board, cell] { board.draw_wall(cell); });
    std::vector<Footing> footings(playback.scene().fighters.size(), {{-1e4F, -1e4F}});
    for (FighterLayout& placed : layout.fighters) {
        const Pose pose = place_on_board(stage, placed);
        footings[index(placed.id)] = placed.now;
        draw_ground_effects(playback, placed.id, placed.now, stage.looks);
        standing.emplace_back(pose.fallen == 1 ? -FLT_MAX : placed.now.feet.y,
                              [&, pose] { draw_on_cell(stage, placed, pose); });
    }
    draw_spotlights(playback, scene, layout, moments);
    std::ranges::stable_sort(standing, {}, &decltype(standing)::value_type::first);
    for (const auto& [depth, draw] : standing) draw();
    for (const FighterLayout& placed : layout.fighters) {
        if (!stage.arena.contains(placed.now.chest())) continue;
        if (playback.scene()[placed.id].presence == Presence::standing)
            draw_hp_bar(Box::around(placed.now.at(0, figure_height - 6),
                                    {board.tile_width() * 0.6F, px(3)}),
                        playback, placed.id);
        stage.offer_fighter("figure", placed.now.bounds(), placed.id,
                            summary_of(playback, placed.id));
    }
    draw_blows(playback, footings, stage.looks);
    fill_gradient({scene.min, {scene.max.x, stage.arena.min.y + px(6)}}, fade(colour::ink, 0.95),
                  fade(colour::ink, 0));
}

} // namespace rollscope::viewer
