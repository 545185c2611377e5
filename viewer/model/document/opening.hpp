// From a name to what the window shows: a scenario, a replay, a log or a share code.
#pragma once

#include "engine/play/log_text.hpp"
#include "viewer/model/document/log_watch.hpp"
#include "viewer/model/playback/tracks.hpp"

namespace rollscope::viewer {

struct OpenRequest {
    std::string name; // a path, a shipped scenario or a share code
    Seed seed = 1;    // a replay or a code has its own
    std::vector<std::string> settings;
    std::vector<std::string> forces;
    bool seed_was_given = false; // so that it takes the place of a code's
};

struct Opened {
    OpenRequest request;
    std::filesystem::path file; // empty for a code, which is neither followed nor saved over
    std::filesystem::file_time_type written_at;
    bool is_replay = false;           // a log is one too
    std::optional<Scenario> scenario; // none for a replay that today's rules cannot set up
    std::shared_ptr<const Recording> recording;
    std::shared_ptr<const Recording> plain; // the same seed without its forced rolls, if it has any
    std::optional<Problem> flaw;            // of a replay that opens only in part
    std::string code;                       // that it came from, if any
    std::optional<SharedPlayhead> playhead; // where that opens
    std::optional<std::uintmax_t> size;     // of the file at `written_at`, if it is known
    bool is_log = false;
    Problems warnings; // about a log

    void note_stamp(); // of the file, before it is read
};

// A log that has no event yet gives a stand-in for its fight, and that as its flaw.
Checked<Opened> open_file(OpenRequest request, const Workers& workers = {});
Opened open_unfiled(Scenario scenario, Seed seed); // a new one, which has no file yet

std::filesystem::file_time_type
written_at(const std::filesystem::path& file); // least if it is gone

std::shared_ptr<const Recording> recording_of(Timeline timeline, Checked<Scenario> scenario);

// As `open_file`, for the text of a replay or a log. `opened` has the request and the file. A log
// that has only grown since `earlier` continues it.
Checked<Opened> open_replay_text(Opened opened, ReplayText read, const Workers& workers = {},
                                 const Recording* earlier = nullptr);

} // namespace rollscope::viewer
