#include "viewer/model/jobs/clip.hpp"

#include "engine/base/text.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/process.hpp"
#include "engine/scenario/file_kinds.hpp"

#include <fmt/format.h>

#include <cmath>
#include <condition_variable>
#include <deque>

namespace rollscope::viewer {

// The few frames that are on their way from the drawing thread to ffmpeg.
class FrameQueue {
public:
    bool has_room() {
        const std::scoped_lock lock{mutex_};
        return frames_.size() < 2;
    }

    void put(Picture frame) {
        const std::scoped_lock lock{mutex_};
        frames_.push_back(std::move(frame));
        arrived_.notify_one();
    }

    std::optional<Picture> take(const std::stop_token& stop) {
        std::unique_lock lock{mutex_};
        if (!arrived_.wait(lock, stop, [&] { return !frames_.empty(); })) return std::nullopt;
        Picture frame = std::move(frames_.front());
        frames_.pop_front();
        return frame;
    }

private:
    std::mutex mutex_;
    std::condition_variable_any arrived_;
    std::deque<Picture> frames_;
};

namespace {

using Command = std::vector<std::string>;

bool has_ending(const ClipPlan& plan, std::string_view ending) {
    return lower_case(plan.path.extension().string()) == ending;
}

int frame_rate(const ClipPlan& plan) { return has_ending(plan, ".gif") ? 20 : 30; }

// A palette for each frame, so that ffmpeg need not hold them all.
Command gif_options() {
    return {"-vf",
            "vflip,scale='min(960,iw)':-1,split[a][b];[a]palettegen=stats_mode=single[p];"
            "[b][p]paletteuse=new=1:dither=none",
            "-f", "gif"};
}

// Most players want even sizes and 4:2:0, and guess at a colour space that is not named.
Command mp4_options() {
    constexpr const char* filters =
        "vflip,crop=trunc(iw/2)*2:trunc(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv:"
        "flags=accurate_rnd,format=yuv420p,setparams=range=tv:colorspace=bt709:"
        "color_primaries=bt709:color_trc=iec61966-2-1";
    return {"-vf",     filters,    "-c:v",      "libx264",    "-crf", "18",
            "-preset", "veryfast", "-movflags", "+faststart", "-f",   "mp4"};
}

// One clip's work, off the drawing thread. What it refuses after a stop, nobody reads.
struct Encoder {
    const ClipPlan& plan;
    int frames;
    FrameQueue& queue;
    std::stop_token stop;
    std::filesystem::path log;

    std::unexpected<Problems> fail(const std::string& why) const {
        return refuse(Origin::named(plan.path.string()), why);
    }

    // Gives what ffmpeg printed.
    Checked<std::string> run(Command command,
                             const std::function<Checked<void>(ChildProcess&)>& feed) const {
        command.insert(command.begin(), {"ffmpeg", "-loglevel", "error"});
        auto ffmpeg = ChildProcess::start(command, log);
        if (!ffmpeg) return fail("ffmpeg cannot be started: " + ffmpeg.error().message());
        if (auto fed = feed(*ffmpeg); !fed) return std::unexpected{std::move(fed.error())};
        const auto status = ffmpeg->finish(stop);
        if (!status) return fail("it was cancelled");
        std::string printed = read_file(log, limit::scenario_bytes, "a log").value_or("");
        if (status != 0) return fail("ffmpeg failed: " + printed.substr(0, printed.find('\n')));
        return printed;
    }

    // Every other encoder that an ffmpeg is sure to have smears small text, or plays in no browser.
    Checked<void> check_format() const {
        if (has_ending(plan, ".gif")) return {};
        if (!has_ending(plan, ".mp4")) return fail("the name of a clip ends in .mp4 or .gif");
        return run({"-encoders"}, [](ChildProcess&) { return Checked<void>{}; })
            .and_then([&](const std::string& encoders) -> Checked<void> {
                if (encoders.contains(" libx264 ")) return {};
                return fail("an MP4 needs an ffmpeg that has libx264, and this one does not; "
                            "install one that does, or export a GIF");
            });
    }

    Checked<void> encode(const std::filesystem::path& draft) const {
        std::optional<Picture> frame = queue.take(stop);
        if (!frame) return fail("it was cancelled");
        const std::pair size{frame->width, frame->height};
        Command command{"-f",
                        "rawvideo",
                        "-pixel_format",
                        "rgba",
                        "-video_size",
                        fmt::format("{}x{}", size.first, size.second),
                        "-framerate",
                        std::to_string(frame_rate(plan)),
                        "-i",
                        "pipe:0"};
        std::ranges::move(has_ending(plan, ".gif") ? gif_options() : mp4_options(),
                          std::back_inserter(command));
        command.insert(command.end(), {"-y", "file:" + draft.string()});

        int written = 0;
        const auto feed = [&](ChildProcess& ffmpeg) -> Checked<void> {
            for (; frame; frame = ++written < frames ? queue.take(stop) : std::nullopt) {
                if (size != std::pair{frame->width, frame->height})
                    return fail("the window's size changed");
                if (!ffmpeg.write(frame->pixels, stop)) break; // its log says why
            }
            return {};
        };
        return run(std::move(command), feed).and_then([&](const std::string&) -> Checked<void> {
            if (written < frames) return fail("ffmpeg ended before the last frame");
            return {};
        });
    }
};

} // namespace

bool ClipWriter::available() { return ChildProcess::start({"ffmpeg", "-version"}).has_value(); }

ClipWriter::ClipWriter(ClipPlan plan)
    : plan_(std::move(plan)),
      frames_(1 + static_cast<int>(std::lround((plan_.to - plan_.from).count() / plan_.speed *
                                               frame_rate(plan_)))),
      queue_(std::make_shared<FrameQueue>()) {
    encoding_.start([clip = plan_, frames = frames_, queue = queue_](
                        const Workers& workers, const auto&) -> Checked<std::filesystem::path> {
        const auto folder = TemporaryFolder::make();
        if (!folder) return std::unexpected{folder.error()};
        const Encoder encoder{clip, frames, *queue, workers.stop, folder->path() / "log"};
        return guard_output(clip.path, FileKind::exported)
            .and_then([&] { return encoder.check_format(); })
            .and_then([&] {
                return write_file_by(clip.path, std::bind_front(&Encoder::encode, &encoder));
            })
            .transform([&] { return clip.path; });
    });
}

std::optional<Seconds> ClipWriter::next_time() const {
    if (added_ == frames_ || !queue_->has_room()) return std::nullopt;
    return plan_.from + Seconds{added_ * plan_.speed / frame_rate(plan_)};
}

void ClipWriter::add(Picture picture) {
    ++added_;
    queue_->put(std::move(picture));
}

std::optional<Checked<void>> ClipWriter::poll() {
    return encoding_.take().transform(
        [](const auto& written) { return written.transform([](const auto&) {}); });
}

} // namespace rollscope::viewer
