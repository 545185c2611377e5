// What the parts of the stage share while one frame is drawn. Drawing changes nothing and makes no
// ImGui item: it lists what can be pointed at, and only the live stage acts on that list.
#pragma once

#include "viewer/replay/stage/isometric.hpp"
#include "viewer/ui/figure.hpp"

#include <functional>

namespace rollscope::viewer {

struct Hotspot {
    std::string id;
    Box box;
    std::function<void(Playback&)> click;
    std::string tip;
    const Card* card = nullptr;       // shown in place of the tip
    std::optional<FighterId> fighter; // whose condition is shown in place of the tip
};

enum class Figures : std::uint8_t { spared, covered };

struct StageFrame {
    const Playback& playback;
    const Looks& looks;
    std::optional<FighterId> focus = fighter_in_focus(playback);

    std::vector<Hotspot> hotspots;                  // a later one lies over an earlier one
    std::vector<std::pair<std::string, Box>> marks; // for the probe
    std::vector<Box> taken;                         // what a label must keep clear of
    std::vector<Box> figures;                       // and what it keeps clear of if it can

    bool narrow = false; // as on a phone: plates go across the top, and not down the sides
    bool terse = false;  // a fighter's numbers are added up, as a list of them would hide too much

    std::optional<Isometric> board;
    Box board_buttons;
    bool shy_buttons =
        false; // they lie on the fight, and show only while the pointer is on the stage
    Box arena;

    // The free place within the arena that is nearest to `wanted`, and no farther than `reach`.
    std::optional<Box> place_near(Box wanted, Figures rule, float reach = 1e6F) const;
    bool is_free(Box box) const;

    // With no tip, pointing at it shows its condition.
    void offer_fighter(std::string_view id, Box box, FighterId fighter, std::string tip = {});
};

} // namespace rollscope::viewer
