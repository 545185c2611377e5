#include "viewer/model/jobs/clip.hpp"

#include "engine/scenario/file_kinds.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

// A palette for each frame, so that ffmpeg need not hold them all. Most players want even sizes.
constexpr auto gif_filter = "vflip,scale='min(960,iw)':-1,split[a][b];[a]palettegen=stats_mode="
                            "single[p];[b][p]paletteuse=new=1:dither=none";
constexpr auto video_filter = "vflip,crop=trunc(iw/2)*2:trunc(ih/2)*2,format=yuv420p";

} // namespace

bool ClipWriter::available() { return ChildProcess::start({"ffmpeg", "-version"}).has_value(); }

ClipWriter::ClipWriter(ClipPlan plan)
    : plan_(std::move(plan)),
      frames_(1 + static_cast<int>(
                      std::lround((plan_.to - plan_.from).count() / plan_.speed * frame_rate()))) {}

std::optional<Seconds> ClipWriter::next_time() const {
    if (added_ == frames_ || !failure_.empty()) return std::nullopt;
    return plan_.from + Seconds{added_ * plan_.speed / frame_rate()};
}

void ClipWriter::start(const Picture& first) {
    size_ = {first.width, first.height};
    if (!folder_) {
        failure_ = folder_.error().front().what;
        return;
    }
    auto started = ChildProcess::start(
        {"ffmpeg", "-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgb24", "-video_size",
         fmt::format("{}x{}", first.width, first.height), "-framerate",
         std::to_string(frame_rate()), "-i", "pipe:0", "-vf", is_gif() ? gif_filter : video_filter,
         "-f", is_gif() ? "gif" : "mp4", (folder_->path() / "draft").string()},
        folder_->path() / "log");
    if (started)
        ffmpeg_ = std::move(*started);
    else
        failure_ = "ffmpeg cannot be started: " + started.error().message();
}

void ClipWriter::add(const Picture& picture) {
    if (added_++ == 0) start(picture);
    if (size_ != std::pair{picture.width, picture.height}) failure_ = "the window's size changed";
    if (!failure_.empty()) return;
    if (!ffmpeg_->write(picture.pixels)) added_ = frames_; // it has ended, and `poll` learns why
    if (added_ == frames_) ffmpeg_->close_input();
}

std::optional<Checked<void>> ClipWriter::poll() {
    const auto fail = [&](const std::string& why) {
        return refuse(Origin::named(plan_.path.string()), why);
    };
    if (!failure_.empty()) return fail(failure_);
    const auto status = next_time() ? std::nullopt : ffmpeg_->exit_status();
    if (!status) return std::nullopt;
    if (*status != 0) {
        const std::string log =
            read_file(folder_->path() / "log", limit::scenario_bytes, "a log").value_or("");
        return fail("ffmpeg failed: " + log.substr(0, log.find('\n')));
    }
    return read_file(folder_->path() / "draft", limit::replay_bytes, "a clip")
        .and_then([&](const std::string& bytes) {
            return save_file(plan_.path, FileKind::exported, bytes);
        });
}

} // namespace rollscope::viewer
