#include "viewer/builds/map_editor.hpp"

#include "viewer/model/document/lineup.hpp"
#include "viewer/ui/figure.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr const char* map_path = "map";

// It leaves room for a scroll bar, whether or not there is one. What shrank for a scroll bar would
// move under the mouse, and might then fit without it, and flicker.
float steady_width() { return ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize - px(6); }

void draw_ground(Box box, Ground ground, Cell cell) {
    box = box.inset(0.5F);
    if (ground == Ground::pit) return fill(box, colour::window, 2);
    fill(box, (cell.x + cell.y) % 2 == 0 ? rgb(0x3b3d59) : rgb(0x34364f), 2);
    if (ground == Ground::wall) fill(box.inset(box.width() * 0.08F), rgb(0x8b88ad), 3);
    if (ground == Ground::left_start || ground == Ground::right_start)
        frame(box.inset(box.width() * 0.2F),
              fade(colour_of(ground == Ground::left_start ? Side::left : Side::right), 0.5), 3);
}

} // namespace

void MapEditor::draw_tools(const Scenario& scenario, Form& form) {
    const Terrain& map = scenario.matchup->header().map;
    if (const auto clicked = segments("map.brush", next_row(28).cut_left(steady_width()),
                                      names("Floor", "Wall", "Pit"), index(brush_)))
        brush_ = static_cast<Ground>(*clicked);
    gap(4);
    Box row = next_row(26).cut_left(steady_width());
    const float half = row.width() / 2;
    for (const bool across : {true, false}) {
        Box part = row.cut_left(half - px(4), px(8));
        const int size = across ? map.width() : map.height();
        for (const int by : {1, -1}) {
            const bool possible = size + by >= 1 && size + by <= limit::grid;
            if (button(
                    fmt::format("map.{}.{}", across ? "width" : "height", by > 0 ? "more" : "less"),
                    part.cut_right(px(24), px(2)), by > 0 ? "+" : "−",
                    possible ? Emphasis::plain : Emphasis::disabled))
                form.submit(map_path,
                            with_map(scenario, map.resized(map.width() + (across ? by : 0),
                                                           map.height() + (across ? 0 : by))));
        }
        draw_text(part, fmt::format("{} {}", size, across ? "wide" : "high"), colour::muted,
                  font::small);
    }
}

std::optional<FighterId> MapEditor::draw(const Scenario& scenario, Form& form, const Looks& looks) {
    const Header& header = scenario.matchup->header();
    const Terrain& map = header.map;
    const ImVec2 cells{static_cast<float>(map.width()), static_cast<float>(map.height())};
    heading("Map: drag a fighter, click to paint");
    // The tools come first, so that they keep still as the map grows.
    draw_tools(scenario, form);
    gap(6);
    const float room = steady_width();
    const float pitch =
        std::max(1.0F, std::floor(std::min({room / cells.x, px(300) / cells.y, px(36)})));
    const Box board = Box::around(next_row(pitch * cells.y / px(1)).centre(), cells * pitch);
    const auto box_of = [&](Cell cell) {
        return Box::at(board.min +
                           ImVec2{static_cast<float>(cell.x), static_cast<float>(cell.y)} * pitch,
                       {pitch, pitch});
    };

    std::optional<Cell> pointed;
    for (const Cell cell : map.cells()) {
        draw_ground(box_of(cell), map[cell], cell);
        if (box_of(cell).contains(ImGui::GetMousePos())) pointed = cell;
    }
    const bool clicked = clickable(map_path, board);
    std::optional<FighterId> pressed;
    if (const auto found = std::ranges::find(header.fighters, pointed, &Fighter::cell);
        ImGui::IsItemActivated() && found != header.fighters.end())
        pressed = dragged_ = found->id;
    if (pointed && (ImGui::IsItemHovered() || dragged_)) {
        frame(box_of(*pointed), colour::white, 2);
        tip(cell_text(*pointed));
    }
    if (dragged_ && index(*dragged_) < header.fighters.size()) {
        if (ImGui::IsItemDeactivated() && pointed &&
            pointed != header.fighters[index(*dragged_)].cell)
            form.submit(map_path, with_fighter_on(scenario, index(*dragged_), *pointed));
    } else if (clicked && pointed) {
        Terrain painted = map;
        painted[*pointed] = map[*pointed] == brush_ ? Ground::floor : brush_;
        form.submit(map_path, with_map(scenario, painted));
    }
    if (!ImGui::IsItemActive()) dragged_.reset();

    for (const Fighter& fighter : header.fighters) {
        const Box home = box_of(fighter.cell.value_or(Cell{}));
        probe::mark(fmt::format("map.fighter.{}", index(fighter.id)), home);
        draw_portrait(looks[fighter.look],
                      dragged_ == fighter.id ? ImGui::GetMousePos() : home.centre(),
                      std::max(pitch * 0.55F, px(6)), fighter.side, 1);
    }
    form.show_refusal(std::array<std::string, 1>{map_path});
    return pressed;
}

} // namespace rollscope::viewer
