// `rollscope clip`, on a machine with no display.
#include "tests/support/display.hpp"
#include "tests/support/fights.hpp"
#include "tests/support/process.hpp"

#include <csignal>

namespace rollscope::test {
namespace {

Finished run_clip(Words arguments, Words environment = {}) {
    arguments.insert(arguments.begin(), "clip");
    environment.insert(environment.end(), {"DISPLAY", "WAYLAND_DISPLAY"});
    return run_rollscope(arguments, environment);
}

std::string size_and_frames(const std::string& path) {
    return Process{{"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                    "stream=width,height,nb_read_frames", "-of", "csv=p=0", path}}
        .wait()
        .out;
}

TEST_CASE("clip makes each format with no display") {
    const Scratch folder;
    // A span of one event has only the frame that lingers, for a second and a half.
    for (const auto& [name, expected] : {std::pair{"a.gif", "800,450,30\n"},
                                         {"a.MP4", "1280,720,45\n"},
                                         {"a.png", "1600,900,1\n"}}) {
        const Finished finished = run_clip({"dq9-solo", "--to", "0", "-o", folder / name});
        REQUIRE_MESSAGE(finished.status == 0, finished.err);
        CHECK(size_and_frames(folder / name) == expected);
    }
}

TEST_CASE("a picture depends on the event, the notes and the framing, and on nothing else") {
    const Scratch folder;
    const auto picture = [&](Words arguments) {
        arguments.insert(arguments.end(),
                         {"--rollouts", "0", "--size", "640x360", "-o", folder / "a.png"});
        REQUIRE(run_clip(arguments).status == 0);
        return folder.read("a.png");
    };
    const std::string replay = folder / "a.replay";
    must(save_replay(play(shipped("sxs-plain"), 3), replay));
    const std::string plain = picture({"sxs-plain", "--seed", "3", "--to", "90"});
    CHECK((picture({replay, "--to", "90"}) == plain));
    CHECK((picture({replay, "--to", "200"}) != plain));
    CHECK((picture({replay, "--from", "0:02.2"}) == picture({replay, "--to", "0:02.2"})));
    CHECK((picture({replay, "--to", "90", "--whole-window"}) != plain));
    must(save_notes(replay, {{90, "## %s {} 'x':\x1b[0m"}}));
    CHECK((picture({replay, "--to", "90"}) != plain));
}

TEST_CASE("ten seconds of a clip fit in a chat") {
    const Scratch folder;
    for (const auto& [name, most] : {std::pair{"a.gif", 8'000'000U}, {"a.mp4", 2'000'000U}}) {
        REQUIRE(
            run_clip({"sxs-duel", "--from", "0:02", "--to", "0:12", "-o", folder / name}).status ==
            0);
        CHECK(std::filesystem::file_size(folder / name) < most);
    }
}

TEST_CASE("clip says what is wrong, and writes nothing") {
    const Scratch folder;
    const std::string gif = folder / "a.gif";
    const auto refusal_of = [](const Words& arguments, const Words& environment = {}) {
        const Finished finished = run_clip(arguments, environment);
        CHECK(finished.status == 2);
        return finished.err;
    };
    CHECK(refusal_of({"dq9-solo", "-o", folder / "a.webm"}).contains(".gif or .mp4"));
    CHECK(refusal_of({"dq9-solo", "--to", "99999", "-o", gif}).contains("events, counted from 0"));
    CHECK(refusal_of({"dq9-solo", "--from", "9", "--to", "3", "-o", gif}).contains("after --to"));
    CHECK(refusal_of({"dq9-solo", "--from", "1.5", "-o", gif}).contains("1:24.0"));
    CHECK(refusal_of({"dq9-solo", "--speed", "3", "-o", gif}).contains("0.25, 0.5"));
    CHECK(refusal_of({"dq9-solo", "-o", gif}, {"PATH=" + (folder / "")}).contains("needs ffmpeg"));
    CHECK(std::filesystem::is_empty(folder / ""));

    const std::string replay = must(to_replay(play(shipped("dq9-solo"), 1)));
    CHECK(refusal_of({"dq9-solo", "-o", folder.write("a.gif", replay)}).contains("holds a replay"));
    CHECK((folder.read("a.gif") == replay));
}

TEST_CASE("Ctrl+C stops a clip, and leaves no file") {
    const Scratch folder;
    const Scratch temporary;
    Process clip{{built("rollscope"), "clip", "sxs-duel", "-o", folder / "a.gif"},
                 {"DISPLAY", "WAYLAND_DISPLAY", "TMPDIR=" + (temporary / "")}};
    REQUIRE(eventually([&] { return !std::filesystem::is_empty(folder / ""); }));
    clip.signal(SIGINT);
    CHECK(clip.wait().status == 130);
    CHECK(std::filesystem::is_empty(folder / ""));
    CHECK(std::filesystem::is_empty(temporary / ""));
}

} // namespace
} // namespace rollscope::test
