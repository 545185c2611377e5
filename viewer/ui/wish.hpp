// What drawing a tab returns: the one thing that the user asked for and only the app can do.
#pragma once

#include <cstdint>

namespace rollscope::viewer {

// A tab that asks for another to be shown has already set the session up for it.
enum class Wish : std::uint8_t {
    none,
    show_replay,
    show_builds,
    show_odds,
    show_two_builds,
    save_replay,
    save_scenario,
    save_scenario_as
};

} // namespace rollscope::viewer
