// Under a roll in the inspector: its swing, and the controls that give it another outcome.
#pragma once

#include "engine/analysis/luck/luck.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

class WhatIf {
public:
    // With no luck there is no swing to show, and a low inspector needs the room.
    static float height(const Luck* luck) { return luck ? 62 : 38; }

    // `luck` may be null. Returns what the user asked for.
    std::optional<Force> draw(Box box, const Session& session, const Luck* luck,
                              const event::Roll& roll);

private:
    std::optional<double> draw_range(Box box, const event::Roll& roll);

    std::string typed_;
};

} // namespace rollscope::viewer
