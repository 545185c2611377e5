// Starting other programs. A command is the program's name or path, then its arguments.
#pragma once

#include <expected>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <system_error>
#include <vector>

namespace reproc {
class process; // NOLINT(readability-identifier-naming): the library's name
} // namespace reproc

namespace rollscope {

bool can_start_programs(); // not in a browser

// A program that reads what this one writes to it. Destroying this object kills the program.
class ChildProcess {
public:
    // A name is looked for on the PATH. What the program prints goes to `log`, if there is one.
    static std::expected<ChildProcess, std::error_code>
    start(const std::vector<std::string>& command, const std::filesystem::path& log = {});

    ChildProcess(ChildProcess&& other) noexcept;
    ChildProcess& operator=(ChildProcess&& other) noexcept;
    ~ChildProcess();

    // Waits for the program to take the bytes. False if it no longer reads, or after a stop.
    bool write(std::span<const unsigned char> bytes, const std::stop_token& stop = {});

    // Ends its input, and waits for its exit status. Nothing after a stop.
    std::optional<int> finish(const std::stop_token& stop = {});

private:
    ChildProcess();

    std::unique_ptr<reproc::process> process_;
};

// The program takes this one's place, with its streams, signals and exit status. The call returns
// only if it cannot be started.
std::error_code hand_over_to(std::vector<std::string> command);

} // namespace rollscope
