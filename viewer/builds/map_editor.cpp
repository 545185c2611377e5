#include "viewer/builds/map_editor.hpp"

#include "viewer/model/document/lineup.hpp"
#include "viewer/ui/figure.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/touch.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr const char* map_path = "map";
constexpr int most_cells_across = 16; // of a map whose cells are all large enough to drag to
constexpr int usual_cells_across = 9;

// It leaves room for a scroll bar, whether or not there is one. What shrank for a scroll bar would
// move under the mouse, and might then fit without it, and flicker.
float steady_width() { return ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize - px(6); }

void draw_ground(Box box, Ground ground, Cell cell) {
    box = box.inset(0.5F);
    if (ground == Ground::pit) return fill(box, colour::window, 2);
    fill(box, (cell.x + cell.y) % 2 == 0 ? rgb(0x3b3d59) : rgb(0x34364f), 2);
    if (ground == Ground::wall) fill(box.inset(box.width() * 0.08F), rgb(0x8b88ad), 3);
    if (ground != Ground::left_start && ground != Ground::right_start) return;
    const Rgba side = colour_of(ground == Ground::left_start ? Side::left : Side::right);
    fill(box, fade(side, 0.16), 2);
    frame(box.inset(box.width() * 0.2F), fade(side, 0.5), 3);
}

// Where a part of the map is drawn.
struct MapFrame {
    MapPart part;
    Box box;
    float pitch = 1;

    Box box_of(Cell cell) const {
        const ImVec2 offset{static_cast<float>(cell.x - part.left),
                            static_cast<float>(cell.y - part.top)};
        return Box::at(box.min + offset * pitch, {pitch, pitch});
    }
    bool shows(Cell cell) const { return box.contains(box_of(cell).centre()); }
};

MapFrame next_frame(MapPart part, float height) {
    const ImVec2 cells{static_cast<float>(part.width), static_cast<float>(part.height)};
    const float pitch = std::max(
        1.0F, std::floor(std::min({steady_width() / cells.x, px(height) / cells.y, px(36)})));
    return {part, Box::around(next_row(pitch * cells.y / px(1)).centre(), cells * pitch), pitch};
}

// Gives the cell under the mouse.
std::optional<Cell> draw_grounds(const MapFrame& view, const Terrain& map) {
    std::optional<Cell> pointed;
    for (const Cell cell : map.cells()) {
        if (!view.shows(cell)) continue;
        draw_ground(view.box_of(cell), map[cell], cell);
        if (view.box_of(cell).contains(ImGui::GetMousePos())) pointed = cell;
    }
    return pointed;
}

} // namespace

std::optional<Cell> pick_cell(const std::string& id, const Header& header, const Looks& looks,
                              std::optional<Cell> marked) {
    const Terrain& map = header.map;
    const MapFrame view = next_frame({0, 0, map.width(), map.height()}, 300);
    auto pointed = draw_grounds(view, map);
    if (pointed && !walkable(map[*pointed])) pointed.reset();
    const bool clicked = clickable(id, view.box);
    for (const Fighter& fighter : header.fighters)
        draw_portrait(looks[fighter.look], view.box_of(fighter.cell.value_or(Cell{})).centre(),
                      std::max(view.pitch * 0.45F, px(5)), fighter.side, 1);
    if (marked) {
        fill(view.box_of(*marked), fade(colour::critical, 0.3), 2);
        frame(view.box_of(*marked), colour::critical, 2, 2);
    }
    if (pointed && ImGui::IsItemHovered()) {
        frame(view.box_of(*pointed), colour::white, 2);
        tip(cell_text(*pointed));
    }
    return clicked ? pointed : std::nullopt;
}

void MapEditor::draw_tools(const Scenario& scenario, Form& form) {
    const Terrain& map = scenario.matchup->header().map;
    if (const auto clicked =
            segments("map.brush", next_row(target_size(28)).cut_left(steady_width()),
                     names("Floor", "Wall", "Pit"), index(brush_)))
        brush_ = static_cast<Ground>(*clicked);
    gap(4);
    Box row = next_row(row_size(26)).cut_left(steady_width());
    const float half = row.width() / 2;
    for (const bool across : {true, false}) {
        Box part = row.cut_left(half - px(4), px(8));
        const int size = across ? map.width() : map.height();
        for (const int by : {1, -1}) {
            const bool possible = size + by >= 1 && size + by <= limit::grid;
            if (button(
                    fmt::format("map.{}.{}", across ? "width" : "height", by > 0 ? "more" : "less"),
                    part.cut_right(px(target_size(24)), px(2)), by > 0 ? "+" : "−",
                    possible ? Emphasis::plain : Emphasis::disabled))
                form.submit(map_path,
                            with_map(scenario, map.resized(map.width() + (across ? by : 0),
                                                           map.height() + (across ? 0 : by))));
        }
        draw_text(part, fmt::format("{} {}", size, across ? "wide" : "high"), colour::muted,
                  font::small);
    }
}

bool MapEditor::draw_heading(const Scenario& scenario, Form& form) {
    const Terrain& map = scenario.matchup->header().map;
    const bool large = std::max(map.width(), map.height()) > most_cells_across;
    gap(8);
    Box row = next_row(row_size(26)).cut_left(steady_width());
    if (large) {
        if (button("map.whole", row.cut_right(px(84), px(4)), "Whole map",
                   opened_ ? Emphasis::chosen : Emphasis::plain))
            opened_ = !opened_;
        tip("Show all of the map, to paint it");
    }
    const bool whole = !large || opened_;
    if (large && whole && has_own_map(scenario)) {
        if (button("map.reset", row.cut_right(px(56), px(4)), "Reset"))
            form.submit(map_path, with_usual_map(scenario));
        tip("Go back to the game's own map");
    }
    draw_text(row,
              in_touch_words(!whole  ? "MAP: DRAG A FIGHTER"
                             : large ? "MAP: CLICK TO PAINT"
                                     : "MAP: DRAG A FIGHTER, CLICK TO PAINT"),
              colour::muted, font::label);
    gap(4);
    return whole;
}

// Each cell that it comes over is tried, so that a refusal shows before the fighter is let go.
void MapEditor::follow_drag(const Scenario& scenario, Form& form, std::optional<Cell> pointed) {
    const std::size_t fighter = index(drag_->fighter);
    const bool moved = pointed && pointed != scenario.matchup->header().fighters[fighter].cell;
    if (ImGui::IsItemDeactivated() && moved)
        form.submit(map_path, with_fighter_on(scenario, fighter, *pointed));
    if (std::exchange(drag_->over, pointed) != pointed) {
        drag_->refusal.clear();
        if (const auto tried = moved ? with_fighter_on(scenario, fighter, *pointed) : scenario;
            !tried)
            drag_->refusal = tried.error().front().what;
    }
    if (!drag_->refusal.empty())
        tooltip([&] { paragraph(drag_->refusal, colour::bad, font::small); });
}

std::optional<FighterId> MapEditor::draw(const Scenario& scenario, Form& form, const Looks& looks,
                                         std::span<const std::size_t> marked) {
    const Header& header = scenario.matchup->header();
    const Terrain& map = header.map;
    const bool whole = draw_heading(scenario, form);
    // The tools come first, so that they keep still as the map grows.
    if (whole) {
        draw_tools(scenario, form);
        gap(6);
    }
    const MapFrame view = whole ? next_frame({0, 0, map.width(), map.height()}, 300)
                                : next_frame(part_in_use(header, usual_cells_across), 260);
    const std::optional<Cell> pointed = draw_grounds(view, map);

    const bool clicked = clickable(map_path, view.box);
    const auto there = std::ranges::find(header.fighters, pointed, &Fighter::cell);
    const bool on_fighter = there != header.fighters.end();
    const bool pressed = ImGui::IsItemActivated() && on_fighter;
    if (pressed) drag_ = Drag{there->id};
    if (drag_ && index(drag_->fighter) < header.fighters.size()) {
        follow_drag(scenario, form, pointed);
    } else if (clicked && pointed && whole) {
        Terrain painted = map;
        painted[*pointed] = map[*pointed] == brush_ ? Ground::floor : brush_;
        form.submit(map_path, with_map(scenario, painted));
    }
    if (pointed && (ImGui::IsItemHovered() || drag_)) {
        const bool refused = drag_ && !drag_->refusal.empty();
        frame(view.box_of(*pointed), refused ? colour::bad : colour::white, 2,
              refused ? 2.0F : 1.0F);
        if (!refused) tip((on_fighter ? there->name + ", " : "") + cell_text(*pointed));
    }
    if (!ImGui::IsItemActive()) drag_.reset();

    const float radius = std::max(view.pitch * 0.5F, px(6));
    for (const Fighter& fighter : header.fighters) {
        const Box home = view.box_of(fighter.cell.value_or(Cell{}));
        claim_drags(home);
        probe::mark(fmt::format("map.fighter.{}", index(fighter.id)), home);
        const ImVec2 at =
            drag_ && drag_->fighter == fighter.id ? ImGui::GetMousePos() : home.centre();
        draw_portrait(looks[fighter.look], at, radius, fighter.side, 1);
        if (header.fighters.size() > 2 && std::ranges::contains(marked, index(fighter.id)))
            canvas().AddCircle(at, radius, colour::white, 0, px(1.5F));
    }
    form.show_refusal(std::array<std::string, 1>{map_path});
    return pressed ? std::optional{there->id} : std::nullopt;
}

} // namespace rollscope::viewer
