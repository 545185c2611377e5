// What the user's characters need of the rest of the window.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope::viewer {

struct Errand {
    enum class Kind : std::uint8_t {
        enter_character,
        paste_character,
        add_table, // of characters, from a CSV file
        start_scenario,
        show_first_fight,
        add_to_matrix,
        add_to_search
    };

    Kind kind = Kind::enter_character;
    std::optional<Scenario> scenario; // to start
    std::string character;            // the key of the one to add
};

} // namespace rollscope::viewer
