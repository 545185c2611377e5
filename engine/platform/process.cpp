#include "engine/platform/process.hpp"

#include "engine/platform/signals.hpp"

#include <reproc++/reproc.hpp>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace rollscope {

ChildProcess::ChildProcess() : process_(std::make_unique<reproc::process>()) {}
ChildProcess::ChildProcess(ChildProcess&& other) noexcept = default;
ChildProcess& ChildProcess::operator=(ChildProcess&& other) noexcept = default;
ChildProcess::~ChildProcess() = default;

std::expected<ChildProcess, std::error_code>
ChildProcess::start(const std::vector<std::string>& command,
                    const std::filesystem::path& error_log) {
    survive_closed_pipes();
    const std::string log = error_log.string();
    reproc::options options;
    options.redirect.out.type = reproc::redirect::discard;
    if (log.empty())
        options.redirect.err.type = reproc::redirect::discard;
    else
        options.redirect.err.path = log.c_str();
    options.stop.first = {reproc::stop::kill, reproc::infinite};

    ChildProcess child;
    if (const std::error_code error = child.process_->start(command, options))
        return std::unexpected{error};
    return child;
}

bool ChildProcess::write(std::span<const unsigned char> bytes) {
    while (!bytes.empty()) {
        const auto [written, error] = process_->write(bytes.data(), bytes.size());
        if (error) return false;
        bytes = bytes.subspan(written);
    }
    return true;
}

// It can fail only for a program that has ended, which its exit status then tells.
void ChildProcess::close_input() { std::ignore = process_->close(reproc::stream::in); }

std::optional<int> ChildProcess::exit_status() {
    const auto [status, error] = process_->wait(reproc::milliseconds{0});
    if (error == std::errc::timed_out || error == std::errc::interrupted) return std::nullopt;
    return status;
}

// Not through reproc, which starts only children: a child would miss the signals sent to its
// parent.
std::error_code hand_over_to(std::vector<std::string> command) {
    std::vector<char*> argv(command.size() + 1);
    std::ranges::transform(command, argv.begin(), [](std::string& word) { return word.data(); });
    ::execv(argv.front(), argv.data());
    return {errno, std::generic_category()};
}

} // namespace rollscope
