// The map in the Builds tab, seen from above as the scenario draws it. Fighters are dragged, and a
// click on a cell paints it.
#pragma once

#include "viewer/builds/form.hpp"
#include "viewer/model/playback/looks.hpp"

namespace rollscope::viewer {

class MapEditor {
public:
    // Flows down a scrolling region. Gives the fighter that was pressed, if one was.
    std::optional<FighterId> draw(const Scenario& scenario, Form& form, const Looks& looks);

private:
    void draw_tools(const Scenario& scenario, Form& form);

    Ground brush_ = Ground::wall;
    std::optional<FighterId> dragged_;
};

} // namespace rollscope::viewer
