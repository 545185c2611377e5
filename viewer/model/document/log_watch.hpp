// The watch that is kept on the file of another engine's log.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>

namespace rollscope::viewer {

// Two writes may have the same time, since a file's clock is coarse.
struct FileStamp {
    std::filesystem::file_time_type time;
    std::optional<std::uintmax_t> size; // none if it is gone, or was not looked at

    static FileStamp of(const std::filesystem::path& file);
    bool operator==(const FileStamp&) const = default;
};

// Says when a log is to be read again.
class LogWatch {
public:
    using Clock = std::chrono::steady_clock;

    LogWatch() = default;
    explicit LogWatch(FileStamp read); // as the file was just before it was read

    // True if a reading is to begin. The longer the last one took, the longer the rest after it, so
    // a file that grows faster than it can be read takes only a share of a core.
    bool is_due(const std::filesystem::path& file, bool watched);
    void note_reading(bool news); // it has ended
    void ask_again() { stamp_ = {}; }

private:
    FileStamp stamp_;
    Clock::time_point began_;
    Clock::time_point ended_;
    Clock::time_point in_doubt_until_; // a write of the same size may yet have the same time
    bool news_ = false;
};

} // namespace rollscope::viewer
