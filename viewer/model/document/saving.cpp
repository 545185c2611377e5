// How the Session writes fights, tables and notes, off the drawing thread.
#include "engine/replay/replay.hpp"
#include "engine/report/text_log.hpp"
#include "engine/report/timeline_csv.hpp"
#include "engine/scenario/file_kinds.hpp"
#include "viewer/model/document/session.hpp"

namespace rollscope::viewer {
namespace {

Checked<void> write_fight(Export kind, const Timeline& timeline,
                          const std::filesystem::path& path) {
    if (kind == Export::replay) return save_replay(timeline, path);
    return save_file(path, FileKind::exported,
                     kind == Export::csv ? to_csv(timeline) : to_text(timeline, Colour::off));
}

} // namespace

void Session::save(Export kind, const std::filesystem::path& path,
                   std::function<void()> afterwards) {
    const Branch& shown = branches_.current();
    // Saving puts a new file in the old one's place, and the engine would write on into the old.
    const auto followed = replay_fight_.lock();
    if (std::error_code missing; follows_log() && !followed->timeline.end() &&
                                 playback_.is_live() &&
                                 std::filesystem::equivalent(path, opened_.file, missing))
        return tell_of_saving(path, refuse(Origin::named(path.string()),
                                           "is still being written; choose another name"));
    const auto write_it = [kind, path, shown] {
        if (const auto& log = shown.recording->log; log && kind == Export::replay)
            return noted_log(log->text, shown.notes).and_then([&](const std::string& text) {
                return save_file(path, FileKind::replay, text);
            });
        // A name or notes cost a copy of the fight.
        const Timeline& plain = shown.recording->timeline;
        return shown.parent || shown.notes != plain.header().notes
                   ? write_fight(kind, shown.annotated_timeline(), path)
                   : write_fight(kind, plain, path);
    };
    save(path, write_it, [kind, shown, afterwards = std::move(afterwards)](Session& session) {
        if (kind == Export::replay) session.branches_.mark_saved(shown);
        if (afterwards) afterwards();
    });
}

bool Session::shows_opened_replay() const {
    const Branch& shown = branches_.current();
    std::error_code missing;
    return !opened_.flaw && replay_fight_.lock() == shown.recording &&
           opened_.written_at == saved_at_ &&
           (!opened_.is_log || (follows_log() && shown.recording->timeline.end() &&
                                follow_state() == FollowState::none)) &&
           (!shown.parent ||
            shown.name == recorded_branch_name(shown.recording->timeline, shown.fork)) &&
           std::filesystem::is_regular_file(opened_.file, missing);
}

void Session::save_notes(std::function<void()> afterwards) {
    const Branch& shown = branches_.current();
    const auto write_it = [path = opened_.file, read_at = saved_at_, notes = shown.notes,
                           own = notes_written_at_]() -> Checked<void> {
        // An earlier save of this session may have ended since this one was asked for.
        if (const auto now = written_at(path); now != read_at && now != own->load())
            return refuse(Origin::named(path.string()),
                          "has changed on disk; save again once it has been reloaded");
        return rollscope::save_notes(path, notes).transform([&] { own->store(written_at(path)); });
    };
    save(opened_.file, write_it, [shown, afterwards = std::move(afterwards)](Session& session) {
        session.branches_.mark_saved(shown);
        session.opened_.size.reset();
        session.log_reading_.forget(); // it may have the notes from before
        session.following_.digest.clear();
        if (session.replay_fight_.lock() == shown.recording)
            session.saved_at_ = session.opened_.written_at = session.notes_written_at_->load();
        if (afterwards) afterwards();
    });
}

// Nothing stops a save, not even the next one, so each adds its verdict to a list.
void Session::save(const std::filesystem::path& path, std::function<Checked<void>()> write_it,
                   Completion once_saved) {
    if (!saving_.busy()) verdicts_ = std::make_shared<SaveVerdicts>();
    saving_.start([path, write_it = std::move(write_it), once_saved = std::move(once_saved),
                   verdicts = verdicts_](const Workers&, const auto&) {
        const std::stop_source never; // with no token at all it would not give way in a page
        run_until_stopped(never.get_token(),
                          [&] { verdicts->emplace_back(path, write_it(), once_saved); });
        return *verdicts;
    });
}

bool Session::take_saves() {
    const auto verdicts = saving_.take();
    if (!verdicts) return false;
    if (!*verdicts) complain("Nothing was saved", verdicts->error());
    bool failed = false; // a failure stays on show, whatever was saved after it
    for (const auto& [path, saved, once_saved] : verdicts->value_or(SaveVerdicts{})) {
        if (saved && once_saved) once_saved(*this);
        if (!failed) tell_of_saving(path, saved);
        failed = failed || !saved;
    }
    return true;
}

void Session::tell_of_saving(const std::filesystem::path& path, const Checked<void>& saved) {
    if (!saved) return complain("Nothing was saved", saved.error());
    tell({.title = "Saved " + path.string()});
}

} // namespace rollscope::viewer
