#include "viewer/replay/stage/grid_stage.hpp"

#include "viewer/replay/stage/effects.hpp"
#include "viewer/replay/stage/hud.hpp"
#include "viewer/replay/stage/isometric.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace rollscope::viewer {
namespace {

constexpr float tiles_tall = 1.2F; // a figure, in tile widths
constexpr float lunge = 0.4F;      // of the way to the target of a blow
constexpr Rgba path_colour = rgb(0x57c98a);

// The plates go in the corners that the map's diamond leaves. Gives the room for the map, which
// narrows as they reach down toward its widest point.
Box place_plates_around(Layout& layout, Box arena, const Sides& sides) {
    const bool duel = sides[0].size() <= 1 && sides[1].size() <= 1;
    const float width = duel ? std::min(px(230), arena.width() * 0.28F) : plate_width(arena) * 0.9F;
    place_plates(layout, arena, sides, width);
    float reach = 0;
    for (FighterLayout& placed : layout.fighters) {
        if (duel) placed.vitals.max.y = placed.vitals.min.y + px(103);
        reach = std::max(reach, (placed.vitals.max.y - arena.min.y) / arena.height());
    }
    const float room = (arena.width() - 2 * width) / std::clamp(2 * reach - 0.15F, 0.1F, 1.0F);
    return arena.inset(std::max(0.0F, arena.width() - room) / 2, 0);
}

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

void draw_glyphs(const Isometric& board, const Playback& playback, const Looks& looks) {
    for (const event::Battlefield& effect : playback.scene().battlefield) {
        if (effect.cells.empty()) continue;
        const Rgba colour = colour_of_card(
            playback.timeline().card(EntryKind::status, effect.key, effect.source), looks);
        board.mark_area(effect.cells, colour, 0.8);
        const ImVec2 centre = board.at(effect.cells.front());
        const ImVec2 radius = ImVec2{0.26F, 0.13F} * board.tile_width();
        for (const float ring : {1.0F, 0.55F})
            canvas().AddEllipse(centre, radius * ring, colour, 0, 24, px(1.3F));
        probe::mark(fmt::format("glyph.{}", effect.instance), Box::around(centre, radius * 2));
    }
}

void draw_cast(const Isometric& board, const Playback& playback, const Looks& looks) {
    const event::Action* action = action_of(playback);
    if (!action || !action->cell) return;
    const Block& block = *playback.block();
    const double end = block.end.count();
    const double strength = 1 - ease(playback.playhead().time.count(), end - 0.2, end);
    const Rgba colour = colour_of_card(playback.timeline().card_of(block.event), looks);
    board.mark_area(action->area, colour, strength);
    board.fill_tile(*action->cell, fade(colour, 0.5 * strength), 0.6F);
    probe::mark("area", Box::around(board.at(*action->cell), ImVec2{1, 0.5F} * board.tile_width()));

    const Whereabouts caster = whereabouts_of(playback, action->actor);
    const ImVec2 from = board.at(caster.x, caster.y);
    const ImVec2 way = board.at(*action->cell) - from;
    const int dots = static_cast<int>(std::hypot(way.x, way.y) / px(8));
    for (int dot = 1; dot < dots; ++dot)
        canvas().AddCircleFilled(from + way * (static_cast<float>(dot) / static_cast<float>(dots)),
                                 px(1.4F), fade(colour, 0.85 * strength), 6);
}

void draw_path(const Isometric& board, const Travel& travel) {
    const Rgba colour = travel.kind == MoveKind::walk ? path_colour : colour::critical;
    for (std::size_t step = 1; step < travel.path.size(); ++step) {
        const ImVec2 centre = board.at(travel.path[step]);
        board.fill_tile(travel.path[step], fade(colour, 0.5), 0.9F);
        canvas().AddLine(board.at(travel.path[step - 1]), centre, colour, px(1.5F));
        canvas().AddCircleFilled(centre, px(step + 1 == travel.path.size() ? 4 : 2), colour);
    }
    probe::mark("path", Box::around(board.at(travel.path.back()), {px(8), px(8)}));
}

// HP over the head, and under the feet the points of whoever's turn it is.
void draw_counters(const FighterLayout& placed, const Playback& playback, float tile) {
    const FighterScene& scene = playback.scene()[placed.id];
    if (scene.presence != Presence::standing) return;
    draw_hp_bar(Box::around(placed.home.at(0, figure_height - 4), {tile * 0.6F, px(3)}), playback,
                placed.id);
    // In a small, crowded grid they would hide a neighbour, and its plate has them too.
    if (playback.scene().actor != placed.id ||
        (playback.scene().fighters.size() > 2 && tile < px(70)))
        return;
    const float width = px(38);
    Box row = Box::around(placed.home.feet + ImVec2{0, tile * 0.2F + px(8)},
                          {width * static_cast<float>(scene.resources.size()), px(15)});
    for (std::size_t i = 0; i < scene.resources.size(); ++i) {
        const Box pill = row.cut_left(width).inset(px(1), 0);
        fill(pill, resource_colour(i), 8);
        draw_text(pill, fmt::format("{} {}", scene.resources[i].value, scene.resources[i].key),
                  colour::ink, Font{11, true}, Align::centre);
    }
}

void draw_fighter(const FighterLayout& placed, const Pose& pose, Playback& playback,
                  const Looks& looks) {
    const Fighter& fighter = playback.timeline().fighter(placed.id);
    const bool marked =
        playback.selected_fighter() == placed.id || playback.scene().actor == placed.id;
    if (playback.scene()[placed.id].presence == Presence::standing)
        canvas().AddEllipse(placed.home.feet, ImVec2{30, 15} * placed.home.unit,
                            marked ? colour::white : colour_of(fighter.side), 0, 28, px(1.6F));
    draw_figure(looks[fighter.look], placed.home, pose, colour_of(fighter.side));
    draw_auras(playback, placed.id, placed.home);
}

std::string summary_of(const Playback& playback, FighterId id) {
    const FighterScene& scene = playback.scene()[id];
    std::string text = fmt::format("{}: {} HP", playback.timeline().fighter(id).name, scene.hp);
    for (const Resource& resource : scene.resources)
        text += fmt::format(", {} {}", resource.value, resource.key);
    return text;
}

void describe_cell(const Isometric& board, const Playback& playback) {
    const auto cell = board.cell_under(ImGui::GetMousePos());
    if (!cell || !ImGui::IsWindowHovered() || ImGui::IsAnyItemHovered()) return;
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

Layout draw_grid_stage(Box stage, Box arena, const Sides& sides, Playback& playback,
                       const Looks& looks) {
    const Terrain& terrain = playback.timeline().header().map;
    Layout layout;
    arena = place_plates_around(layout, arena, sides);
    const Isometric board{terrain, arena, 0.45F};
    const float tile = board.tile_width();
    layout.line = std::clamp(tile * 0.24F, px(13), px(16));

    fill_gradient(stage, rgb(0x15172b), rgb(0x0f101b));
    fill_glow(arena.centre(), arena.size() * 0.75F, fade(rgb(0x6a4f8f), 0.5));
    board.draw_floor();
    draw_glyphs(board, playback, looks);
    draw_cast(board, playback, looks);
    describe_cell(board, playback);

    // Walls and fighters are drawn from the back to the front, and the fallen under them all.
    std::vector<std::pair<float, std::function<void()>>> standing;
    for (const Cell cell : terrain.cells())
        if (terrain[cell] == Ground::wall)
            standing.emplace_back(board.at(cell).y, [&board, cell] { board.draw_wall(cell); });
    std::vector<Footing> footings(playback.scene().fighters.size(), {{-1e4F, -1e4F}});
    for (FighterLayout& placed : layout.fighters) {
        const Whereabouts where = whereabouts_of(playback, placed.id);
        Pose pose = pose_of(playback, placed.id);
        ImVec2 feet = board.at(where.x, where.y);
        if (const auto* action = action_of(playback); action && action->cell)
            feet += (board.at(*action->cell) - feet) * (lunge * static_cast<float>(pose.advance));
        if (where.travel) draw_path(board, *where.travel);
        if (where.travel && where.travel->kind == MoveKind::walk)
            pose.stride = std::sin((where.x + where.y) * 2 * std::numbers::pi);
        placed.home = {feet - ImVec2{0, tile * static_cast<float>(where.lift)},
                       tile * tiles_tall / figure_height,
                       facing_on(board, playback, placed.id, where)};
        const float x = std::clamp(feet.x, stage.min.x + px(70),
                                   std::max(stage.min.x + px(70), stage.max.x - px(70)));
        placed.floaters = {{x - px(70), stage.min.y},
                           {x + px(70), placed.home.at(0, figure_height).y}};
        footings[index(placed.id)] = placed.home;
        draw_ground_effects(playback, placed.id, placed.home, looks);
        standing.emplace_back(pose.fallen == 1 ? -FLT_MAX : feet.y,
                              [&, pose] { draw_fighter(placed, pose, playback, looks); });
    }
    std::ranges::stable_sort(standing, {}, &decltype(standing)::value_type::first);
    for (const auto& [depth, draw] : standing) draw();
    for (const FighterLayout& placed : layout.fighters) {
        if (playback.scene().actor != placed.id) draw_counters(placed, playback, tile);
        if (clickable("figure." + std::to_string(index(placed.id)), placed.home.bounds()))
            playback.select(placed.id);
        tip(summary_of(playback, placed.id));
    }
    for (const FighterLayout& placed : layout.fighters)
        if (playback.scene().actor == placed.id) draw_counters(placed, playback, tile);
    draw_blows(playback, footings, looks);
    return layout;
}

} // namespace rollscope::viewer
