// A page can start no program.
#include "engine/platform/process.hpp"

namespace reproc {
class process {}; // NOLINT(readability-identifier-naming): the library's name
} // namespace reproc

namespace rollscope {

bool can_start_programs() { return false; }

ChildProcess::ChildProcess() = default;
ChildProcess::ChildProcess(ChildProcess&& other) noexcept = default;
ChildProcess& ChildProcess::operator=(ChildProcess&& other) noexcept = default;
ChildProcess::~ChildProcess() = default;

std::expected<ChildProcess, std::error_code>
ChildProcess::start(const std::vector<std::string>& /*command*/,
                    const std::filesystem::path& /*log*/) {
    return std::unexpected{std::make_error_code(std::errc::function_not_supported)};
}

bool ChildProcess::write(std::span<const unsigned char> /*bytes*/,
                         const std::stop_token& /*stop*/) {
    return false;
}

std::optional<int> ChildProcess::finish(const std::stop_token& /*stop*/) { return std::nullopt; }

} // namespace rollscope
