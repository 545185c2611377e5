#include "viewer/model/document/log_watch.hpp"

#include <algorithm>

namespace rollscope::viewer {
namespace {

constexpr std::chrono::seconds coarsest_tick{2}; // of a file's clock: FAT's
constexpr std::chrono::milliseconds rest_when_watched{100};
constexpr std::chrono::milliseconds rest_when_paused{500};

} // namespace

FileStamp FileStamp::of(const std::filesystem::path& file) {
    std::error_code missing;
    FileStamp stamp{std::filesystem::last_write_time(file, missing)};
    if (const auto size = std::filesystem::file_size(file, missing); !missing) stamp.size = size;
    return stamp;
}

LogWatch::LogWatch(FileStamp read) : stamp_(read) {
    if (read.time > std::filesystem::file_time_type::clock::now() - coarsest_tick)
        in_doubt_until_ = Clock::now() + coarsest_tick;
}

bool LogWatch::is_due(const std::filesystem::path& file, bool watched) {
    const auto now = Clock::now();
    const FileStamp stamp = FileStamp::of(file);
    const bool changed = stamp != stamp_;
    if (!stamp.size || (!changed && began_ >= in_doubt_until_)) return false;
    const Clock::duration least = changed && watched ? rest_when_watched : rest_when_paused;
    if ((news_ || !changed) &&
        now < ended_ + std::max(least, (ended_ - began_) * (watched ? 2 : 8)))
        return false;
    if (changed) in_doubt_until_ = now + coarsest_tick;
    stamp_ = stamp;
    began_ = now;
    return true;
}

void LogWatch::note_reading(bool news) {
    ended_ = Clock::now();
    news_ = news;
}

} // namespace rollscope::viewer
