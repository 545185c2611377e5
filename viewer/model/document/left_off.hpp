// What the desktop's window had open when it closed, so that the next opens there.
#pragma once

#include "viewer/model/document/session.hpp"

namespace rollscope::viewer {

// Beside the preferences. Empty if the user has no folder for settings.
std::filesystem::path left_off_file();

// Work is `kept` when the window was made to close without asking, as at a logout.
enum class UnsavedWork : bool { discarded, kept };

Checked<void> save_left_off(const Session& session, std::string_view tab, UnsavedWork unsaved,
                            const std::filesystem::path& file);

struct LeftOff {
    Session session;
    std::string tab;
};

// Refused if there is no such file, or what it names no longer opens.
Checked<LeftOff> load_left_off(const std::filesystem::path& file);

} // namespace rollscope::viewer
