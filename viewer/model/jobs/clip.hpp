// An animated clip, encoded by ffmpeg from frames that are handed to it one by one.
#pragma once

#include "viewer/model/jobs/job.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace rollscope::viewer {

// Red, green, blue and alpha, the bottom row first.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<unsigned char> pixels;
};

struct ClipPlan {
    static constexpr Seconds longest{600};

    std::filesystem::path path; // .mp4 or .gif, in either case
    Seconds from{};
    Seconds to{};
    double speed = 1;
};

class FrameQueue;

// ffmpeg is fed from another thread, so no call here waits for it. Nothing is at the path until the
// clip is whole. Destroying the writer before then cancels it.
class ClipWriter {
public:
    static bool available(); // ffmpeg is on the PATH

    explicit ClipWriter(ClipPlan plan);

    const ClipPlan& plan() const { return plan_; }
    double progress() const { return static_cast<double>(added_) / frames_; }

    // Of the frame that it wants now; nothing while ffmpeg is behind, or once it has them all.
    std::optional<Seconds> next_time() const;
    void add(Picture picture);

    // Nothing while there is more to do.
    std::optional<Checked<void>> poll();

private:
    ClipPlan plan_;
    int frames_;
    int added_ = 0;
    std::shared_ptr<FrameQueue> queue_;
    Job<std::filesystem::path> encoding_;
};

} // namespace rollscope::viewer
