#include "viewer/model/jobs/clip.hpp"

#include "engine/base/text.hpp"
#include "engine/platform/files.hpp"
#include "engine/scenario/file_kinds.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <csignal>
#include <cstring>

namespace rollscope::viewer {
namespace {

// A palette for each frame, so that ffmpeg need not hold them all. Most players want even sizes.
constexpr auto gif_filter = "vflip,scale='min(960,iw)':-1,split[a][b];[a]palettegen=stats_mode="
                            "single[p];[b][p]paletteuse=new=1:dither=none";
constexpr auto video_filter = "vflip,crop=trunc(iw/2)*2:trunc(ih/2)*2,format=yuv420p";

} // namespace

bool ClipWriter::available() {
    const char* path = std::getenv("PATH");
    return path && std::ranges::any_of(split(path, ':'), [](std::string_view folder) {
               return ::access((std::filesystem::path{folder} / "ffmpeg").c_str(), X_OK) == 0;
           });
}

ClipWriter::ClipWriter(ClipPlan plan)
    : plan_(std::move(plan)),
      frames_(1 + static_cast<int>(
                      std::lround((plan_.to - plan_.from).count() / plan_.speed * frame_rate()))) {}

ClipWriter::~ClipWriter() {
    close_input();
    if (process_ > 0) {
        ::kill(process_, SIGKILL);
        ::waitpid(process_, nullptr, 0);
    }
    std::error_code ignored;
    if (!folder_.empty()) std::filesystem::remove_all(folder_, ignored);
}

std::optional<Seconds> ClipWriter::next_time() const {
    if (added_ == frames_ || !failure_.empty()) return std::nullopt;
    return plan_.from + Seconds{added_ * plan_.speed / frame_rate()};
}

// Its input is a socket, on which a write to a program that has gone raises no signal.
void ClipWriter::start(const Picture& first) {
    size_ = {first.width, first.height};
    std::error_code ignored;
    std::string pattern = std::filesystem::temp_directory_path(ignored) / "rollscope-XXXXXX";
    std::array<int, 2> ends{};
    if (!::mkdtemp(pattern.data()) ||
        ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        failure_ = std::strerror(errno);
        return;
    }
    folder_ = pattern;
    input_ = ends[0];
    std::vector<std::string> words{"ffmpeg",
                                   "-loglevel",
                                   "error",
                                   "-f",
                                   "rawvideo",
                                   "-pixel_format",
                                   "rgb24",
                                   "-video_size",
                                   fmt::format("{}x{}", first.width, first.height),
                                   "-framerate",
                                   std::to_string(frame_rate()),
                                   "-i",
                                   "pipe:0",
                                   "-vf",
                                   is_gif() ? gif_filter : video_filter,
                                   "-f",
                                   is_gif() ? "gif" : "mp4",
                                   folder_ / "draft"};
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (folder_ / "log").c_str(),
                                     O_WRONLY | O_CREAT, 0600);
    if (const int error =
            ::posix_spawnp(&process_, "ffmpeg", &actions, nullptr, argv.data(), environ))
        failure_ = std::string{"ffmpeg cannot be started: "} + std::strerror(error);
    posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
}

void ClipWriter::add(const Picture& picture) {
    if (added_++ == 0) start(picture);
    if (size_ != std::pair{picture.width, picture.height}) failure_ = "the window's size changed";
    for (std::span rest = picture.pixels; !rest.empty() && failure_.empty();) {
        const ssize_t sent = ::send(input_, rest.data(), rest.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            added_ = frames_; // it has ended, and `poll` learns why
            break;
        }
        rest = rest.subspan(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    }
    if (added_ == frames_) close_input();
}

void ClipWriter::close_input() {
    if (input_ >= 0) ::close(std::exchange(input_, -1));
}

std::optional<Checked<void>> ClipWriter::poll() {
    const auto fail = [&](const std::string& why) {
        return refuse(Origin::named(plan_.path.string()), why);
    };
    if (!failure_.empty()) return fail(failure_);
    int status = 0;
    if (next_time() || ::waitpid(process_, &status, WNOHANG) == 0) return std::nullopt;
    process_ = 0;
    if (status != 0) {
        const std::string log =
            read_file(folder_ / "log", limit::scenario_bytes, "a log").value_or("");
        return fail("ffmpeg failed: " + log.substr(0, log.find('\n')));
    }
    return read_file(folder_ / "draft", limit::replay_bytes, "a clip")
        .and_then([&](const std::string& bytes) {
            return save_file(plan_.path, FileKind::exported, bytes);
        });
}

} // namespace rollscope::viewer
