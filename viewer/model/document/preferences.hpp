// What the window remembers from one run to the next, in the user's configuration folder.
#pragma once

#include "engine/base/problem.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace rollscope::viewer {

struct Preferences {
    float width = 1600; // of the window, in the desktop's own units
    float height = 900;
    float zoom = 1;
    float log_width = 290; // the panels are in units of the interface, before its scale
    float table_width = 470;
    float inspector_width = 320;
    float timeline_share = 0.35F; // of the window's height
    bool holds = true;            // play rests on moments and notes
    bool offers_entry = true;     // of the user's character, over the first fight
    std::vector<std::string> recent;
    std::string share_address; // of the page that a share code is a link to; may be empty

    void remember(const std::filesystem::path& file);
    bool operator==(const Preferences&) const = default;
};

// Empty if the user has no folder for settings.
std::filesystem::path preferences_file();

// Whatever is missing or out of range keeps its default.
Preferences load_preferences(const std::filesystem::path& file);
Checked<void> save_preferences(const Preferences& preferences, const std::filesystem::path& file);

} // namespace rollscope::viewer
