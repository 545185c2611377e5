#include "viewer/model/document/opening.hpp"

#include "engine/base/log.hpp"
#include "engine/play/play.hpp"
#include "engine/play/share.hpp"
#include "engine/replay/log_warnings.hpp"
#include "engine/replay/verify.hpp"
#include "engine/scenario/file_kinds.hpp"
#include "engine/scenario/shared_page.hpp"
#include "viewer/model/document/branches.hpp"
#include "viewer/model/jobs/job_runner.hpp"

namespace rollscope::viewer {
namespace {

namespace fs = std::filesystem;

// A page has only a copy of a file, to which no engine adds.
bool can_grow(const fs::path& file) {
    return !file.empty() && !is_page_name(file) && JobHost::current() == nullptr;
}

Timeline stand_in_fight(const fs::path& file) {
    return {{.title = file.filename().string(), .fighters = {{.hp = 1, .max_hp = 1}}},
            {Event{.body = event::Round{}}}};
}

Checked<Opened> with_log(Opened opened, Replay replay, std::string text, const Recording* earlier) {
    const auto why = refuse({replay.flaw.where.source}, std::string{log_has_no_rules});
    if (!opened.request.forces.empty()) return why;
    opened.warnings = warnings_about(replay);
    LogSource source{replay.lines.empty() ? "" : through_last_event(std::move(text), replay),
                     replay.lines, can_grow(opened.file)};
    if (earlier && earlier->log && log_continues(earlier->log->text, source.text))
        source.run = earlier->log->run;
    const auto recording = std::make_shared<Recording>(std::move(replay.timeline), why);
    recording->log = std::move(source);
    opened.recording = recording;
    opened.is_log = true;
    if (auto& place = opened.playhead) {
        place->event = std::min(place->event, recording->timeline.size() - 1);
        if (place->selected >= recording->timeline.size()) place->selected.reset();
    }
    return opened;
}

Checked<Opened> with_replay(Opened opened, Replay replay) {
    if (replay.integrity != Integrity::whole) opened.flaw = flaw_of(replay);
    if (auto scenario = resolve(replay.timeline.header().scenario, Shipped::used, FromLibrary::no))
        opened.scenario = std::move(*scenario);
    const auto verified = verified_scenario(replay);
    const auto& forces = opened.request.forces;
    if (!forces.empty() && !verified) return std::unexpected{verified.error()};
    Checked<Timeline> timeline =
        forces.empty() ? std::move(replay.timeline) : branch(*verified, replay.timeline, forces);
    if (!timeline) return std::unexpected{std::move(timeline.error())};
    opened.recording = recording_of(std::move(*timeline), verified);
    opened.plain = plain_fight_of(*opened.recording);
    return opened;
}

Checked<Opened> with_scenario_or_code(Opened opened) {
    const OpenRequest& request = opened.request;
    auto fight =
        load_fight(opened.file.empty() ? request.name : opened.file.string(),
                   {.seed = request.seed_was_given ? std::optional{request.seed} : std::nullopt,
                    .usual_seed = request.seed,
                    .settings = request.settings,
                    .forces = request.forces});
    if (!fight) return std::unexpected{std::move(fight.error())};
    const auto& [scenario, shared, code] = fight->source;
    opened.scenario = scenario;
    opened.recording = recording_of(std::move(fight->timeline), scenario);
    if (!shared) return opened;
    opened.file.clear();
    opened.code = code;
    opened.playhead = fight->playhead;
    // As with a replay, the editor has all the shipped content to choose from.
    if (shared->shipped == Shipped::unused)
        if (auto editable = resolve(scenario.written, Shipped::used, FromLibrary::no)) {
            editable->warnings = scenario.warnings;
            opened.scenario = std::move(*editable);
        }
    return opened;
}

// An empty file is taken for a log whose engine has just started, unless its name says otherwise.
bool holds_events(const Opened& opened) {
    return is_replay_file(opened.file) || is_page_of_log(opened.file) ||
           (opened.size == 0U && can_grow(opened.file) &&
            kind_by_ending(opened.file) != FileKind::scenario);
}

} // namespace

std::shared_ptr<const Recording> recording_of(Timeline timeline, Checked<Scenario> scenario) {
    return std::make_shared<const Recording>(std::move(timeline), std::move(scenario));
}

fs::file_time_type written_at(const fs::path& file) { return FileStamp::of(file).time; }

void Opened::note_stamp() {
    const FileStamp stamp = FileStamp::of(file);
    written_at = stamp.time;
    size = stamp.size;
}

Checked<Opened> open_replay_text(Opened opened, ReplayText read, const Workers& workers,
                                 const Recording* earlier) {
    opened.is_replay = true;
    opened.playhead = read.playhead;
    auto replay = parse_replay(
        read.text, opened.file.empty() ? opened.request.name : opened.file.string(), workers);
    if (!replay && awaits_events(replay.error()) && can_grow(opened.file)) {
        opened.flaw = replay.error().front();
        replay = Replay{stand_in_fight(opened.file)};
    }
    if (!replay) return std::unexpected{std::move(replay.error())};
    if (replay->timeline.header().is_from_another_engine())
        return with_log(std::move(opened), std::move(*replay), std::move(read.text), earlier);
    return with_replay(std::move(opened), std::move(*replay));
}

Checked<Opened> open_file(OpenRequest request, const Workers& workers) {
    Opened opened{.request = std::move(request)};
    const auto open_text = [&](ReplayText&& read) {
        return open_replay_text(std::move(opened), std::move(read), workers);
    };
    if (is_packed_log(opened.request.name))
        return unpack_log(std::exchange(opened.request.name, "the shared log"), {})
            .and_then(open_text);
    if (!is_code(opened.request.name)) {
        const auto file = locate(opened.request.name);
        if (!file) return std::unexpected{file.error()};
        log::debug("opening " + file->string());
        opened.file = *file;
        opened.note_stamp();
        try {
            if (holds_events(opened)) return read_replay_text(*file).and_then(open_text);
        } catch (const std::bad_alloc&) {
            return refuse(Origin::named(file->string()), "there is not enough memory to read it");
        }
    }
    auto whole = with_scenario_or_code(std::move(opened));
    if (whole) whole->plain = plain_fight_of(*whole->recording);
    return whole;
}

Opened open_unfiled(Scenario scenario, Seed seed) {
    auto recording = recording_of(play(scenario, seed), scenario);
    return {.written_at = written_at({}),
            .scenario = std::move(scenario),
            .recording = std::move(recording)};
}

} // namespace rollscope::viewer
