#include "viewer/model/session.hpp"

#include "engine/io/csv.hpp"
#include "engine/io/files.hpp"
#include "engine/io/log.hpp"
#include "engine/io/play.hpp"
#include "engine/io/replay.hpp"
#include "engine/io/text_log.hpp"
#include "engine/io/toml.hpp"

#include <random>

namespace rollscope::viewer {
namespace {

namespace fs = std::filesystem;

constexpr Seed largest_random_seed = 999'999; // short enough to read out

fs::file_time_type time_of(const fs::path& file) {
    std::error_code missing;
    return fs::last_write_time(file, missing);
}

std::shared_ptr<const Recording> recording_of(Timeline timeline) {
    return std::make_shared<const Recording>(std::move(timeline));
}

Checked<void> write(Export kind, const Timeline& timeline, const fs::path& path) {
    if (kind == Export::replay) return save_replay(timeline, path);
    return write_file(path,
                      kind == Export::csv ? to_csv(timeline) : to_text(timeline, Colour::off));
}

} // namespace

Checked<Opened> open_file(Request request, const Going& going) {
    const auto file = locate(request.name);
    if (!file) return std::unexpected{file.error()};
    log::debug("opening " + file->string());
    Opened opened{.request = std::move(request),
                  .file = *file,
                  .written_at = time_of(*file),
                  .is_replay = is_replay_file(*file)};
    if (opened.is_replay) {
        auto replay = load_replay(*file, going);
        if (!replay) return std::unexpected{std::move(replay.error())};
        if (replay->integrity != Integrity::whole) opened.flaw = replay->flaw;
        if (auto scenario = resolve(replay->timeline.header().scenario))
            opened.scenario = std::move(*scenario);
        opened.recording = recording_of(std::move(replay->timeline));
        return opened;
    }
    auto scenario = load_scenario(file->string(), opened.request.settings);
    if (!scenario) return std::unexpected{std::move(scenario.error())};
    opened.recording = recording_of(play(*scenario, opened.request.seed));
    opened.scenario = std::move(*scenario);
    return opened;
}

Session::Session(Opened opened) : playback_(opened.recording) { adopt(std::move(opened), false); }

void Session::open(std::string name) { load({.name = std::move(name), .seed = seed()}, false); }

void Session::load(Request request, bool keep_place) {
    job_.start([request = std::move(request), keep_place](const Going& going, const auto& deliver) {
        deliver([opened = open_file(request, going), keep_place](Session& session) {
            if (opened) return session.adopt(*opened, keep_place);
            session.complain(keep_place ? "The scenario changed on disk and no longer opens"
                                        : "The file does not open",
                             opened.error());
        });
    });
}

void Session::adopt(Opened opened, bool keep_place) {
    // A reload can be undone, so it loses none of the window's edits.
    const bool had_edits = keep_place && unsaved();
    if (keep_place)
        history_.record(*opened_.scenario);
    else
        history_ = {};
    fight_.abandon();
    opened_ = std::move(opened);
    seed_ = opened_.recording->timeline.header().seed;
    saved_ = opened_.scenario ? opened_.scenario->written : Value{};
    show(opened_.recording, keep_place);
    dismiss();
    if (opened_.flaw)
        complain("The replay is damaged; this is the part that reads", {*opened_.flaw});
    if (!keep_place) return;
    Message reloaded{.bad = had_edits, .title = "Reloaded " + opened_.file.filename().string()};
    if (had_edits) reloaded.lines = {"Undo in the Builds tab brings back your unsaved edits."};
    tell(std::move(reloaded));
}

void Session::show(std::shared_ptr<const Recording> recording, bool keep_place) {
    const Playhead place = playback_.playhead();
    opened_.recording = recording;
    playback_.load(std::move(recording));
    if (!keep_place) return playback_.play();
    const Timeline& timeline = playback_.timeline();
    if (place.event < timeline.size() && Seconds{timeline[place.event].time} == place.time)
        playback_.seek(place.event);
    else
        playback_.seek(place.time);
}

void Session::save(Export kind, const fs::path& path) {
    job_.start([kind, path, recording = playback_.recording()](const Going&, const auto& deliver) {
        deliver([path, saved = write(kind, recording->timeline, path)](Session& session) {
            if (!saved) return session.complain("Nothing was saved", saved.error());
            session.tell({.title = "Saved " + path.string()});
        });
    });
}

void Session::play_seed(Seed seed) {
    if (!opened_.scenario)
        return tell(
            {.bad = true, .title = "Today's rules cannot play this replay's scenario again"});
    seed_ = std::min(seed, limit::seed);
    fight_.start([scenario = *opened_.scenario, seed = seed_](const Going&, const auto& deliver) {
        deliver(recording_of(play(scenario, seed)));
    });
}

void Session::play_random_seed() {
    const Seed drawn = 1 + std::random_device{}() % largest_random_seed;
    play_seed(drawn == seed() ? drawn + 1 : drawn);
}

void Session::edit(Scenario scenario) {
    if (scenario.resolved == opened_.scenario->resolved) return;
    history_.record(std::exchange(*opened_.scenario, std::move(scenario)));
    play_seed(seed());
}

void Session::undo() {
    if (!history_.can_undo()) return;
    opened_.scenario = history_.undo(std::move(*opened_.scenario));
    play_seed(seed());
}

void Session::redo() {
    if (!history_.can_redo()) return;
    opened_.scenario = history_.redo(std::move(*opened_.scenario));
    play_seed(seed());
}

bool Session::save_scenario(const fs::path& path) {
    const std::string text = to_toml(opened_.scenario->written);
    const auto saved = parse_scenario(text, path.string()).and_then([&](const Scenario&) {
        return write_file(path, text);
    });
    if (!saved) {
        complain("Nothing was saved", saved.error());
        return false;
    }
    saved_ = opened_.scenario->written;
    opened_.request = {.name = path.string()};
    opened_.file = path;
    opened_.written_at = time_of(path);
    opened_.is_replay = false;
    tell({.title = "Saved " + path.string()});
    return true;
}

bool Session::poll() {
    if (auto recording = fight_.take()) {
        show(std::move(*recording), false);
        return true;
    }
    if (const auto outcome = job_.take()) {
        (*outcome)(*this);
        return true;
    }
    if (opened_.is_replay || busy()) return false;
    const auto now = time_of(opened_.file);
    if (now == opened_.written_at || now == fs::file_time_type::min()) return false;
    opened_.written_at = now;
    load({opened_.file.string(), seed(), opened_.request.settings}, true);
    return true;
}

void Session::complain(std::string title, const Problems& problems) {
    Message message{.bad = true, .title = std::move(title)};
    for (const Problem& problem : problems) message.lines.push_back(problem.text());
    tell(std::move(message));
}

} // namespace rollscope::viewer
