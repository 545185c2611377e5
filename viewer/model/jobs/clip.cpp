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

// One palette for the whole clip lets each frame hold only what has changed. It is known only at
// the end, so the frames wait in a lossless file.
Command gif_palette_options(const std::filesystem::path& folder) {
    return {"-filter_complex",
            "vflip,format=rgb24,split[frames][all];[all]palettegen[palette]",
            "-map",
            "[frames]",
            "-c:v",
            "qtrle",
            "-g",
            "10000",
            "file:" + (folder / "frames.mov").string(),
            "-map",
            "[palette]",
            "file:" + (folder / "palette.png").string()};
}

Command gif_options(const std::filesystem::path& folder, const std::filesystem::path& draft) {
    return {"-i",     "file:" + (folder / "frames.mov").string(),
            "-i",     "file:" + (folder / "palette.png").string(),
            "-lavfi", "paletteuse=dither=none:diff_mode=rectangle",
            "-f",     "gif",
            "-y",     "file:" + draft.string()};
}

// Most players want even sizes and 4:2:0, and guess at a colour space that is not named. The cap on
// the rate keeps ten seconds at 1280 × 720, with their holds, under 2 MB however much moves.
Command mp4_options(Size size, const std::filesystem::path& draft) {
    constexpr const char* filters =
        "vflip,crop=trunc(iw/2)*2:trunc(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv:"
        "flags=accurate_rnd,format=yuv420p,setparams=range=tv:colorspace=bt709:"
        "color_primaries=bt709:color_trc=iec61966-2-1";
    const std::string bits_a_second = std::to_string(std::max(size.width * size.height, 400'000));
    return {
        "-vf",       filters,       "-c:v",     "libx264",     "-crf",    "22",
        "-maxrate",  bits_a_second, "-bufsize", bits_a_second, "-preset", "veryfast",
        "-movflags", "+faststart",  "-f",       "mp4",         "-y",      "file:" + draft.string()};
}

// One clip's work, off the drawing thread. What it refuses after a stop, nobody reads.
struct Encoder {
    const std::filesystem::path& path;
    ClipFormat format;
    int frames;
    FrameQueue& queue;
    std::stop_token stop;
    std::filesystem::path folder; // a temporary one

    std::unexpected<Problems> fail(const std::string& why) const {
        return refuse(Origin::named(path.string()), why);
    }

    // Gives what ffmpeg printed.
    Checked<std::string> run(Command command,
                             const std::function<void(ChildProcess&)>& feed = {}) const {
        const std::filesystem::path log = folder / "log";
        command.insert(command.begin(), {"ffmpeg", "-loglevel", "error"});
        auto ffmpeg = ChildProcess::start(command, log);
        if (!ffmpeg) return fail("ffmpeg cannot be started: " + ffmpeg.error().message());
        if (feed) feed(*ffmpeg);
        const auto status = ffmpeg->finish(stop);
        if (!status) return fail("it was cancelled");
        std::string printed = read_file(log, limit::scenario_bytes, "a log").value_or("");
        if (status != 0) return fail("ffmpeg failed: " + printed.substr(0, printed.find('\n')));
        return printed;
    }

    // Every other encoder that an ffmpeg is sure to have smears small text, or plays in no browser.
    Checked<void> check_format() const {
        if (format == ClipFormat::gif) return {};
        return run({"-encoders"}).and_then([&](const std::string& encoders) -> Checked<void> {
            if (encoders.contains(" libx264 ")) return {};
            return fail("an MP4 needs an ffmpeg that has libx264, and this one does not; "
                        "install one that does, or export a GIF");
        });
    }

    Checked<void> encode(const std::filesystem::path& draft) const {
        std::optional<Picture> frame = queue.take(stop);
        if (!frame) return fail("it was cancelled");
        const Size size{frame->width, frame->height};
        Command command{"-f",
                        "rawvideo",
                        "-pixel_format",
                        "rgba",
                        "-video_size",
                        fmt::format("{}x{}", size.width, size.height),
                        "-framerate",
                        std::to_string(frame_rate(format)),
                        "-i",
                        "pipe:0"};
        const bool gif = format == ClipFormat::gif;
        std::ranges::move(gif ? gif_palette_options(folder) : mp4_options(size, draft),
                          std::back_inserter(command));

        int written = 0;
        const auto feed = [&](ChildProcess& ffmpeg) {
            // If it stops reading, its log says why.
            while (frame && ffmpeg.write(frame->pixels, stop))
                frame = ++written < frames ? queue.take(stop) : std::nullopt;
        };
        return run(std::move(command), feed).and_then([&](const std::string&) -> Checked<void> {
            if (written < frames) return fail("ffmpeg ended before the last frame");
            if (!gif) return {};
            return run(gif_options(folder, draft)).transform([](const std::string&) {});
        });
    }
};

} // namespace

Size Size::times(float factor) const {
    return {static_cast<int>(std::lround(static_cast<float>(width) * factor)),
            static_cast<int>(std::lround(static_cast<float>(height) * factor))};
}

Checked<ClipFormat> clip_format_of(const std::filesystem::path& path) {
    const std::string ending = lower_case(path.extension().string());
    if (const auto format = from_name<ClipFormat>(ending.substr(ending.empty() ? 0 : 1)))
        return *format;
    return refuse(Origin::named(path.string()),
                  "the name of a clip ends in .gif or .mp4, and that of a picture in .png");
}

int frame_rate(ClipFormat format) { return format == ClipFormat::gif ? 20 : 30; }

Checked<void> ClipWriter::find_ffmpeg() {
    if (ChildProcess::start({"ffmpeg", "-version"})) return {};
    return refuse({}, "a clip needs ffmpeg, which is not on the PATH; install it, or save a "
                      "picture as .png");
}

ClipWriter::ClipWriter(std::filesystem::path path, ClipFormat format, int frames)
    : queue_(std::make_shared<FrameQueue>()) {
    encoding_.start([path = std::move(path), format, frames, queue = queue_](
                        const Workers& workers, const auto&) -> Checked<std::filesystem::path> {
        const auto folder = TemporaryFolder::make();
        if (!folder) return std::unexpected{folder.error()};
        const Encoder encoder{path, format, frames, *queue, workers.stop, folder->path()};
        return guard_output(path, FileKind::exported)
            .and_then([&] { return encoder.check_format(); })
            .and_then(
                [&] { return write_file_by(path, std::bind_front(&Encoder::encode, &encoder)); })
            .transform([&] { return path; });
    });
}

bool ClipWriter::has_room() const { return queue_->has_room(); }

void ClipWriter::add(Picture picture) { queue_->put(std::move(picture)); }

std::optional<Checked<void>> ClipWriter::poll() {
    return encoding_.take().transform(
        [](const auto& written) { return written.transform([](const auto&) {}); });
}

} // namespace rollscope::viewer
