#include "engine/platform/process.hpp"

#include "engine/platform/signals.hpp"

#include <reproc++/reproc.hpp>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace rollscope {
namespace {

constexpr reproc::milliseconds between_looks_for_a_stop{20};

} // namespace

bool can_start_programs() { return true; }

ChildProcess::ChildProcess() : process_(std::make_unique<reproc::process>()) {}
ChildProcess::ChildProcess(ChildProcess&& other) noexcept = default;
ChildProcess& ChildProcess::operator=(ChildProcess&& other) noexcept = default;
ChildProcess::~ChildProcess() = default;

std::expected<ChildProcess, std::error_code>
ChildProcess::start(const std::vector<std::string>& command, const std::filesystem::path& log) {
    survive_closed_pipes();
    const std::string log_path = log.string();
    reproc::options options;
    if (log.empty())
        options.redirect.out.type = reproc::redirect::discard;
    else
        options.redirect.out.path = log_path.c_str();
    options.redirect.err.type = reproc::redirect::stdout_;
    options.nonblocking = true;
    options.stop.first = {reproc::stop::kill, reproc::infinite};

    ChildProcess child;
    if (const std::error_code error = child.process_->start(command, options))
        return std::unexpected{error};
    return child;
}

bool ChildProcess::write(std::span<const unsigned char> bytes, const std::stop_token& stop) {
    while (!bytes.empty() && !stop.stop_requested()) {
        const auto [written, error] = process_->write(bytes.data(), bytes.size());
        if (error == std::errc::operation_would_block)
            std::ignore = process_->poll(reproc::event::in, between_looks_for_a_stop);
        else if (error)
            return false;
        else
            bytes = bytes.subspan(written);
    }
    return bytes.empty();
}

std::optional<int> ChildProcess::finish(const std::stop_token& stop) {
    // It can fail only for a program that has ended, which its exit status then tells.
    std::ignore = process_->close(reproc::stream::in);
    while (!stop.stop_requested()) {
        const auto [status, error] = process_->wait(between_looks_for_a_stop);
        if (error != std::errc::timed_out && error != std::errc::interrupted) return status;
    }
    return std::nullopt;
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
