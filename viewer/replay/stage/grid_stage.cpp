#include "viewer/replay/stage/grid_stage.hpp"

#include "engine/report/sides.hpp"
#include "viewer/replay/stage/board_marks.hpp"
#include "viewer/replay/stage/effects.hpp"
#include "viewer/replay/stage/moment_captions.hpp"
#include "viewer/replay/stage/plates.hpp"
#include "viewer/replay/stage/summon_tokens.hpp"

#include <cmath>
#include <numbers>
#include <ranges>

namespace rollscope::viewer {
namespace {

constexpr float lunge = 0.4F;        // of a cell, toward the target of a blow
constexpr float summon_size = 0.86F; // against a character
constexpr float pet_size = 0.42F;
constexpr float size_in_crowd = 0.75F; // so that neighbours hide less of each other
constexpr ImVec2 board_buttons_size{158, 22};

// In tile widths. Any closer, and two fighters would leave no board to be seen.
constexpr BoardPoint least_team_view{5.2, 3.6};
constexpr BoardPoint least_crowd_view{4.4, 3};
constexpr BoardPoint least_duel_view{3.4, 2.5};

// With the shape of the room, and about its own centre unless that would show less of the board.
BoardRect filling(BoardRect part, Box room, BoardPoint least, const BoardRect& whole) {
    const double shape = std::max(1.0F, room.width()) / std::max(1.0F, room.height());
    const double height =
        std::max({part.height(), least.down, std::max(part.width(), least.across) / shape});
    const auto within = [](double centre, double from, double to, double size) {
        return to - from <= size ? (from + to) / 2
                                 : std::clamp(centre, from + size / 2, to - size / 2);
    };
    return part.grown_toward(
        {within(part.centre().across, whole.min.across, whole.max.across, height * shape),
         within(part.centre().down, whole.min.down, whole.max.down, height)},
        height * shape, height);
}

// What the actor turns to: its target where that now is, or else the cell that it aims at.
std::optional<ImVec2> aim_of(const Isometric& board, const Playback& playback, FighterId id) {
    const Block* block = playback.block();
    if (!block || block->actor != id) return std::nullopt;
    if (block->target && block->target != id &&
        index(*block->target) < playback.scene().fighters.size()) {
        const Whereabouts target = whereabouts_of(playback, *block->target);
        return board.at(target.x, target.y);
    }
    const event::Action* action = action_of(playback);
    return action && action->cell ? std::optional{board.at(*action->cell)} : std::nullopt;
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
    if (const auto aim = aim_of(board, playback, id)) sought = aim;
    if (where.travel && where.travel->kind != MoveKind::push)
        sought = board.at(where.travel->path.back());
    if (!sought || std::abs(sought->x - here.x) < 1 ||
        playback.scene()[id].presence != Presence::standing)
        return facing_of(side);
    return sought->x > here.x ? 1 : -1;
}

// 0 from when it acts, arrives or is about to be hit, and 1 a moment after that.
double idleness_of(const StageFrame& stage, FighterId id, const Pose& pose) {
    constexpr Seconds notice{0.6};
    constexpr std::size_t most_marks = 256;
    if (stage.focus == id || stage.playback.selected_fighter() == id) return 0;
    const Seconds now = stage.playback.playhead().time;
    Seconds nearest = notice;
    for (const HitMark& mark : stage.playback.tracks().impacts_between(now - notice, now + notice) |
                                   std::views::take(most_marks))
        if (mark.target == id) nearest = std::min(nearest, std::chrono::abs(mark.time - now));
    return ease(nearest / notice, 0.5, 1) * (1 - pose.arriving);
}

// Sets where the fighter is, and gives its pose there.
Pose place_on_board(StageFrame& stage, FighterLayout& placed) {
    const Isometric& board = *stage.board;
    const Playback& playback = stage.playback;
    const Fighter& fighter = playback.timeline().fighter(placed.id);
    const float tile = board.tile_width();
    const Whereabouts where = whereabouts_of(playback, placed.id);
    Pose pose = pose_of(playback, placed.id);
    placed.home = {board.at(where.x, where.y) - ImVec2{0, tile * static_cast<float>(where.lift)},
                   board.figure_unit(), facing_on(board, playback, placed.id, where)};
    const bool crowded = is_crowded(playback.timeline());
    if (crowded) {
        placed.home.unit *= size_in_crowd;
        if (!playback.scene().outcome)
            pose.dimmed = (is_character(fighter) ? 0.7 : 1) * idleness_of(stage, placed.id, pose);
    }
    if (!is_character(fighter)) {
        placed.home.unit *= summon_size;
        placed.home.height = std::max(40.0F, stage.looks[fighter.look].height - 8);
    }
    placed.now = placed.home;
    if (const auto aim = aim_of(board, playback, placed.id); aim && pose.advance > 0) {
        const ImVec2 way = *aim - board.at(where.x, where.y);
        const float cells = std::hypot(way.x, 2 * way.y) / tile * std::numbers::sqrt2_v<float>;
        placed.now.feet += way * (lunge * static_cast<float>(pose.advance) / std::max(1.0F, cells));
    }
    if (!where.travel) return pose;
    draw_path(stage, *where.travel);
    if (where.travel->kind == MoveKind::walk)
        pose.stride = std::sin((where.x + where.y) * 2 * std::numbers::pi);
    else if (where.travel->kind == MoveKind::jump)
        pose.stride = std::min(1.0, 3 * where.lift);
    else if (pose.fallen == 0)
        pose.recoil = std::max(pose.recoil, 0.5);
    return pose;
}

// It hovers at its owner's back.
void draw_pet(StageFrame& stage, const Fighter& owner, const Footing& beside, const Pose& pose) {
    const auto bob = static_cast<float>(3 * pose.breath);
    const Footing footing{beside.at(-38, 44 + bob), beside.unit * pet_size, beside.facing};
    draw_still(stage.looks[owner.pet], footing, colour_of(owner.side));
    stage.marks.emplace_back("pet." + std::to_string(index(owner.id)), footing.bounds());
}

void draw_on_cell(StageFrame& stage, const FighterLayout& placed, const Pose& pose) {
    const Playback& playback = stage.playback;
    const Fighter& fighter = playback.timeline().fighter(placed.id);
    const bool marked = playback.selected_fighter() == placed.id || stage.focus == placed.id;
    const Rgba side = colour_of(fighter.side);
    Footing footing = placed.now;
    if (playback.scene()[placed.id].presence == Presence::standing)
        canvas().AddEllipse(footing.feet, ImVec2{30, 15} * footing.unit,
                            marked ? colour::white : fade(side, is_character(fighter) ? 1 : 0.6), 0,
                            28, px(is_character(fighter) || marked ? 1.6F : 1));
    if (has_pet_beside(playback, placed.id)) draw_pet(stage, fighter, footing, pose);
    draw_coming_or_going(footing, pose);
    draw_figure(stage.looks[fighter.look], footing, pose, side);
    draw_auras(playback, placed.id, footing);
}

// A summon's is shorter. A lone resource, such as a gauge, is a line under it, but in a crowd only
// on the plate.
void draw_bars_over_head(const StageFrame& stage, const FighterLayout& placed) {
    const Playback& playback = stage.playback;
    const bool character = is_character(playback.timeline().fighter(placed.id));
    const bool crowded = is_crowded(playback.timeline());
    const float width = stage.board->tile_width() * (character ? 0.6F : 0.4F);
    const Box bar = Box::around(placed.now.at(0, placed.now.height + 12),
                                {width * (crowded ? size_in_crowd : 1), px(character ? 3 : 2)});
    draw_hp_bar(bar, playback, placed.id);
    if (const auto& resources = playback.scene()[placed.id].resources;
        resources.size() == 1 && !crowded)
        draw_resource_line(Box::at({bar.min.x, bar.max.y + px(1.5F)}, {bar.width(), px(1.5F)}),
                           resources[0]);
}

// A large board runs on under the plates and the numbers, which read better on a dark ground.
void shade_sides(Box scene) {
    const Rgba dark = fade(colour::ink, 0.75);
    const Rgba clear = fade(colour::ink, 0);
    const Box left = scene.slice(0, 0.27F);
    const Box right = scene.slice(0.73F, 1);
    canvas().AddRectFilledMultiColor(left.min, left.max, dark, clear, clear, dark);
    canvas().AddRectFilledMultiColor(right.min, right.max, clear, dark, dark, clear);
}

void place_board_buttons(StageFrame& stage) {
    stage.board_buttons = Box{stage.arena}
                              .cut_bottom(px(board_buttons_size.y + 4))
                              .cut_right(px(board_buttons_size.x))
                              .inset(0, px(2));
    stage.taken.push_back(stage.board_buttons);
}

// The plates go down the sides, and the counter under the left ones. Gives the room between them.
Box lay_out_teams(StageFrame& stage, Layout& layout, const Sides& characters) {
    Box sides_room = stage.arena;
    layout.counter = sides_room.cut_bottom(px(counter_height), px(2)).slice(0, 0.42F);
    layout.counter_align = Align::left;
    place_board_buttons(stage);
    const float width = plate_width(stage.arena) * 0.94F;
    Box room = place_plates_down(layout, sides_room, characters, width);
    room.max.y = stage.arena.max.y;
    return stage.playback.recording()->lanes.summons.empty() ? room : room.inset(px(token_room), 0);
}

// The plates go across the top, and the counter beside the buttons. Gives the room between them.
Box lay_out_narrow(StageFrame& stage, Layout& layout, const Sides& characters) {
    Box room = place_plates_across(layout, stage.arena, characters);
    place_board_buttons(stage);
    layout.counter = stage.board_buttons;
    layout.counter.min.x = room.min.x;
    layout.counter.max.x = stage.board_buttons.min.x - px(1);
    layout.counter_align = Align::left;
    room.cut_bottom(px(counter_line_height / 2)); // the cell at the very front has no figure there
    return room;
}

// The action's name is over the board, and the buttons, which show only when wanted, on its edge.
Box lay_out_duel(StageFrame& stage, Layout& layout, const Sides& characters) {
    Box room = stage.arena;
    const float width = std::clamp(room.width() * 0.25F, px(150), px(198));
    for (const Side side : {Side::left, Side::right}) {
        Box column = side == Side::left ? room.cut_left(width) : room.cut_right(width);
        const Box plate = column.cut_top(px(column.height() < px(260) ? 66 : 84), px(2));
        for (const FighterId id : characters[index(side)])
            layout.fighters.push_back({.id = id, .plate = plate, .numbers = column});
    }
    layout.counter = Box{room}.inset(px(token_room + 2), 0).cut_top(px(18));
    stage.board_buttons =
        Box::around(room.point(0.5F, 1) - ImVec2{0, px(13)}, board_buttons_size * px(1));
    stage.shy_buttons = true;
    return room;
}

} // namespace

Layout grid_layout(StageFrame& stage, const Sides& sides, bool duel, BoardView& view) {
    const Timeline& timeline = stage.playback.timeline();
    const auto is_summon = [&](FighterId id) { return !is_character(timeline.fighter(id)); };
    Sides characters = sides;
    for (auto& ids : characters) std::erase_if(ids, is_summon);
    Layout layout;
    Box room = stage.narrow ? lay_out_narrow(stage, layout, characters)
               : duel       ? lay_out_duel(stage, layout, characters)
                            : lay_out_teams(stage, layout, characters);
    for (const auto& ids : sides)
        for (const FighterId id : ids | std::views::filter(is_summon))
            layout.fighters.push_back({.id = id});

    room.cut_top(px(stage.terse ? 8 : 16)); // for the number of whoever stands furthest back
    const BoardPoint least = is_crowded(timeline)   ? least_crowd_view
                             : duel || stage.narrow ? least_duel_view
                                                    : least_team_view;
    const Terrain& map = timeline.header().map;
    view.show(map,
              filling(stage.playback.recording()->stage.framing.at(stage.playback.playhead().time),
                      room, least, BoardRect::whole(map)));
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
    const std::vector<AreaFlash> flashes = area_flashes_at(playback);
    draw_board_marks(stage, flashes);

    // Walls and fighters are drawn from the back to the front, and the fallen under them all.
    std::vector<std::pair<float, std::function<void()>>> standing;
    for (const Cell cell : terrain.cells())
        if (terrain[cell] == Ground::wall && board.shows_in(scene, cell))
            standing.emplace_back(board.at(cell).y, [&board, cell] { board.draw_wall(cell); });
    std::vector<Footing> footings(playback.scene().fighters.size(), {{-1e4F, -1e4F}});
    for (FighterLayout& placed : layout.fighters) {
        const Pose pose = place_on_board(stage, placed);
        footings[index(placed.id)] = placed.now;
        if (!scene.inset(-1.5F * board.tile_width()).contains(placed.now.feet)) continue;
        draw_ground_effects(playback, placed.id, placed.now, stage.looks);
        standing.emplace_back(pose.fallen == 1 ? -FLT_MAX : placed.now.feet.y,
                              [&, pose] { draw_on_cell(stage, placed, pose); });
    }
    draw_spotlights(playback, scene, layout, moments);
    std::ranges::stable_sort(standing, {}, &decltype(standing)::value_type::first);
    for (const auto& [depth, draw] : standing) draw();

    // Whoever is in front gets the pointer.
    std::vector<const FighterLayout*> in_view;
    for (const FighterLayout& placed : layout.fighters)
        if (stage.arena.contains(placed.now.chest())) in_view.push_back(&placed);
    std::ranges::stable_sort(in_view, {}, [&](const FighterLayout* placed) {
        return std::pair{playback.scene()[placed->id].presence == Presence::standing,
                         placed->now.feet.y};
    });
    for (const FighterLayout* placed : in_view) {
        if (playback.scene()[placed->id].presence == Presence::standing)
            draw_bars_over_head(stage, *placed);
        stage.offer_fighter("figure", placed->now.bounds(), placed->id);
    }
    draw_blows(playback, footings, stage.looks);
    draw_stray_missiles(stage, flashes);
    if (!stage.narrow) shade_sides(scene);
    // What is along the top needs a dark ground too.
    float shaded = stage.arena.min.y;
    for (const FighterLayout& placed : layout.fighters)
        if (stage.narrow && placed.plate) shaded = std::max(shaded, placed.plate->max.y);
    const float solid = scene.min.y + shaded - stage.arena.min.y + (stage.terse ? px(22) : 0);
    fill({scene.min, {scene.max.x, solid}}, fade(colour::ink, 0.95));
    fill_gradient({{scene.min.x, solid}, {scene.max.x, shaded + px(6)}}, fade(colour::ink, 0.95),
                  fade(colour::ink, 0));
}

} // namespace rollscope::viewer
