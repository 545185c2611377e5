// Where things are on this system: the program, its data, and the user's folders.
#pragma once

#include <filesystem>
#include <optional>

namespace rollscope {

std::filesystem::path program_dir();

// ../share/rollscope from the program or the library, or $ROLLSCOPE_DATA. It holds assets/ and
// fonts/.
std::filesystem::path data_dir();

std::optional<std::filesystem::path> home_dir();

// rollscope/ in $XDG_CONFIG_HOME, or else in ~/.config. It may not exist yet.
std::optional<std::filesystem::path> config_dir();

// $ROLLSCOPE_HOME, or else rollscope-library/ in $XDG_DATA_HOME or in ~/.local/share. It may not
// exist yet.
std::optional<std::filesystem::path> library_dir();

} // namespace rollscope
