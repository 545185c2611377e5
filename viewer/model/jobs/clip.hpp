// An animated clip, encoded by ffmpeg from frames that are handed to it one by one.
#pragma once

#include "viewer/model/jobs/job.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace rollscope::viewer {

struct Size {
    int width = 0;
    int height = 0;

    Size times(float factor) const;
    bool operator==(const Size&) const = default;
};

// Red, green, blue and alpha, the bottom row first.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<unsigned char> pixels;
};

enum class ClipFormat : std::uint8_t { gif, mp4, png };
constexpr auto names_of(ClipFormat) { return names("gif", "mp4", "png"); }

Checked<ClipFormat> clip_format_of(const std::filesystem::path& path); // by its ending, in any case
int frame_rate(ClipFormat format);

class FrameQueue;

// ffmpeg is fed from another thread, so no call here waits for it. Nothing is at the path until the
// clip is whole. Destroying the writer before then cancels it.
class ClipWriter {
public:
    static Checked<void> find_ffmpeg();

    // Of a GIF or an MP4, whose frames all have one size.
    ClipWriter(std::filesystem::path path, ClipFormat format, int frames);

    bool has_room() const; // false while ffmpeg is behind
    void add(Picture picture);

    // Nothing while there is more to do.
    std::optional<Checked<void>> poll();

private:
    std::shared_ptr<FrameQueue> queue_;
    Job<std::filesystem::path> encoding_;
};

} // namespace rollscope::viewer
