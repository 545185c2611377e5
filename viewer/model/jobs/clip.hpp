// An animated clip, encoded by ffmpeg from frames that are handed to it one by one.
#pragma once

#include "engine/base/problem.hpp"
#include "engine/base/types.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/process.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace rollscope::viewer {

// Three bytes a pixel, the bottom row first.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<unsigned char> pixels;
};

struct ClipPlan {
    static constexpr Seconds longest{600};

    std::filesystem::path path; // .mp4 or .gif
    Seconds from{};
    Seconds to{};
    double speed = 1;
};

// Nothing is at the path until the clip is whole. Destroying it before then cancels it.
class ClipWriter {
public:
    static bool available(); // ffmpeg is on the PATH

    explicit ClipWriter(ClipPlan plan);

    const ClipPlan& plan() const { return plan_; }
    double progress() const { return static_cast<double>(added_) / frames_; }

    // Of the frame that it wants next; nothing once it has them all.
    std::optional<Seconds> next_time() const;
    void add(const Picture& picture);

    // Nothing while there is more to do.
    std::optional<Checked<void>> poll();

private:
    bool is_gif() const { return plan_.path.extension() == ".gif"; }
    int frame_rate() const { return is_gif() ? 20 : 30; }
    void start(const Picture& first);

    ClipPlan plan_;
    int frames_;
    int added_ = 0;
    std::pair<int, int> size_;
    Checked<TemporaryFolder> folder_ = TemporaryFolder::make(); // for the draft and the log
    std::optional<ChildProcess> ffmpeg_; // after the folder, so that it ends before that goes
    std::string failure_;
};

} // namespace rollscope::viewer
