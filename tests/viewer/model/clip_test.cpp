// Clips, through the real ffmpeg and through stand-ins that misbehave.
#include "tests/support/display.hpp"
#include "tests/support/fights.hpp"
#include "tests/support/process.hpp"
#include "viewer/model/jobs/clip.hpp"

#include <cstdlib>

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

constexpr std::array<unsigned char, 4> orange{230, 120, 30, 255};

// Larger than a pipe holds.
Picture orange_picture(int side = 160) {
    Picture picture{side, side};
    for (int i = 0; i < side * side; ++i)
        picture.pixels.insert(picture.pixels.end(), orange.begin(), orange.end());
    return picture;
}

Checked<void> record_clip(const std::string& path, int frames, int side = 160) {
    const Picture picture = orange_picture(side);
    ClipWriter writer{path, must(clip_format_of(path)), frames};
    for (;; std::this_thread::yield()) {
        if (auto ended = writer.poll()) return *ended;
        if (writer.has_room()) writer.add(picture);
    }
}

std::string probed(const std::string& path, const std::string& entries) {
    return Process{{"ffprobe", "-v", "error", "-count_frames", "-show_entries", "stream=" + entries,
                    "-of", "csv=p=0", path}}
        .wait()
        .out;
}

// While it lives, `ffmpeg` is this script.
class FakeFfmpeg {
public:
    explicit FakeFfmpeg(const std::string& script) {
        std::filesystem::permissions(folder_.write("ffmpeg", "#!/bin/sh\n" + script),
                                     std::filesystem::perms::owner_all);
        ::setenv("PATH", (folder_ / "" + ":" + path_).c_str(), 1);
    }
    FakeFfmpeg(const FakeFfmpeg&) = delete;
    FakeFfmpeg& operator=(const FakeFfmpeg&) = delete;
    ~FakeFfmpeg() { ::setenv("PATH", path_.c_str(), 1); }

private:
    Scratch folder_;
    std::string path_ = std::getenv("PATH");
};

} // namespace

TEST_CASE("an MP4 is H.264 in a named colour space, and gives back the colour that went in") {
    const Scratch folder;
    must(record_clip(folder / "a.MP4", 5));
    CHECK(probed(folder / "a.MP4",
                 "codec_name,pix_fmt,color_range,color_space,color_transfer,color_primaries") ==
          "h264,yuv420p,tv,bt709,iec61966-2-1,bt709\n");
    const std::string pixels = Process{{"ffmpeg", "-i", folder / "a.MP4", "-frames:v", "1", "-f",
                                        "rawvideo", "-pix_fmt", "rgb24", "-"}}
                                   .wait()
                                   .out;
    for (std::size_t i = 0; i < 3; ++i)
        CHECK(std::abs(static_cast<unsigned char>(pixels.at(i)) - orange[i]) <= 3);
}

TEST_CASE("a clip's ending tells its format, in either case") {
    const Scratch folder;
    must(record_clip(folder / "x.GIF", 5));
    CHECK(probed(folder / "x.GIF", "codec_name,nb_read_frames") == "gif,5\n");
    CHECK(refusal(clip_format_of("x.webm")).contains(".gif or .mp4"));
}

TEST_CASE("a clip larger than any file that is read whole is saved") {
    const Scratch folder;
    const std::size_t bytes = limit::replay_bytes + 1;
    const FakeFfmpeg large{"cat >/dev/null; for last; do :; done; truncate -s " +
                           std::to_string(bytes) + " \"${last#file:}\""};
    must(record_clip(folder / "long.gif", 20, 2));
    CHECK(std::filesystem::file_size(folder / "long.gif") == bytes);
}

TEST_CASE("an ffmpeg that lacks libx264, or fails, is told of, and the old file stays") {
    const Scratch folder;
    const FakeFfmpeg lacking{R"(case $* in *-encoders) echo ' V.S... mpeg4  MPEG-4 part 2';;
                             *) echo 'No space left' >&2; exit 1;; esac)"};
    CHECK(refusal(record_clip(folder / "a.mp4", 20)).contains("has libx264"));
    CHECK(refusal(record_clip(folder.write("a.gif", "old"), 20)).contains("No space left"));
    CHECK(folder.read("a.gif") == "old");
    CHECK(std::ranges::distance(std::filesystem::directory_iterator{folder / ""}) == 1);
}

TEST_CASE("an ffmpeg that hangs holds up no frame, and a cancel leaves no file or process") {
    const Scratch folder;
    const Scratch notes;
    const FakeFfmpeg hanging{"printf $$ >" + notes / "id" + "; exec sleep 1000"};
    {
        ClipWriter writer{folder / "a.gif", ClipFormat::gif, 12'000};
        int taken = 0;
        REQUIRE(eventually([&] {
            for (; writer.has_room(); ++taken) writer.add(orange_picture());
            return !notes.read("id").empty();
        }));
        CHECK(taken <= 3); // one in the pipe, and two that wait
        CHECK_FALSE(writer.poll());
    }
    CHECK_FALSE(std::filesystem::exists("/proc/" + notes.read("id")));
    CHECK(std::filesystem::is_empty(folder / ""));
}
