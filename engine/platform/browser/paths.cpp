// The page's files are in its own memory, where the build puts the data.
#include "engine/platform/paths.hpp"

namespace rollscope {

std::filesystem::path program_dir() { return "/"; }
std::filesystem::path data_dir() { return "/rollscope"; }
std::optional<std::filesystem::path> home_dir() { return std::nullopt; }
std::optional<std::filesystem::path> config_dir() { return "/settings"; }
std::optional<std::filesystem::path> library_dir() { return "/library"; }

} // namespace rollscope
