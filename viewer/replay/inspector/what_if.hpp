// Under a roll in the inspector: its swing, and the controls that give it another outcome.
#pragma once

#include "engine/analysis/luck/luck.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

class WhatIf {
public:
    // In units of the interface, under a page of `room` pixels. The swing has a row only if there
    // is luck to show, and on a phone only if the page can spare it.
    static float height(const Luck* luck, float room);

    // `luck` may be null. Returns what the user asked for.
    std::optional<Force> draw(Box box, const Session& session, const Luck* luck,
                              const event::Roll& roll);

private:
    std::optional<double> draw_range(Box box, const event::Roll& roll);

    std::string typed_;
};

} // namespace rollscope::viewer
