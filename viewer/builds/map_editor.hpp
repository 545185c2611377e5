// The map in the Builds tab, seen from above as the scenario draws it. Fighters are dragged, and a
// click on a cell paints it. A large map shows only the part where they begin until it is opened.
#pragma once

#include "viewer/builds/form.hpp"
#include "viewer/model/playback/looks.hpp"

namespace rollscope::viewer {

// The whole map, flowing down a scrolling region, with `marked` ringed. Gives a cell of its floor
// that was clicked.
std::optional<Cell> pick_cell(const std::string& id, const Header& header, const Looks& looks,
                              std::optional<Cell> marked);

class MapEditor {
public:
    // Flows down a scrolling region. `marked` are the fighters being edited. Gives the fighter that
    // was pressed, if one was.
    std::optional<FighterId> draw(const Scenario& scenario, Form& form, const Looks& looks,
                                  std::span<const std::size_t> marked);

private:
    // A fighter in the hand, and why it cannot be put down where it is held.
    struct Drag {
        FighterId fighter{};
        std::optional<Cell> over;
        std::string refusal;
    };

    // True if the whole map is on show, and can be painted.
    bool draw_heading(const Scenario& scenario, Form& form);
    void draw_tools(const Scenario& scenario, Form& form);
    void follow_drag(const Scenario& scenario, Form& form, std::optional<Cell> pointed);

    Ground brush_ = Ground::wall;
    bool opened_ = false;
    std::optional<Drag> drag_;
};

} // namespace rollscope::viewer
