// Starting other programs. A command is the program's name or path, then its arguments.
#pragma once

#include <expected>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <vector>

namespace reproc {
class process; // NOLINT(readability-identifier-naming): the library's name
} // namespace reproc

namespace rollscope {

// A program that reads what this one writes to it. Destroying this object kills the program.
class ChildProcess {
public:
    // A name is looked for on the PATH. The program's standard error goes to `error_log`, if there
    // is one; the rest of what it prints is dropped.
    static std::expected<ChildProcess, std::error_code>
    start(const std::vector<std::string>& command, const std::filesystem::path& error_log = {});

    ChildProcess(ChildProcess&& other) noexcept;
    ChildProcess& operator=(ChildProcess&& other) noexcept;
    ~ChildProcess();

    // Waits for the program to take the bytes. False if it no longer reads.
    bool write(std::span<const unsigned char> bytes);
    void close_input();

    // Nothing while the program runs. It does not wait.
    std::optional<int> exit_status();

private:
    ChildProcess();

    std::unique_ptr<reproc::process> process_;
};

// The program takes this one's place, with its streams, signals and exit status. The call returns
// only if it cannot be started.
std::error_code hand_over_to(std::vector<std::string> command);

} // namespace rollscope
