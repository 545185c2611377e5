// How the Session follows another engine's log while it is being written.
#include "engine/base/figures.hpp"
#include "viewer/model/document/session.hpp"

namespace rollscope::viewer {
namespace {

constexpr std::chrono::seconds longest_rewrite{1};
constexpr std::string_view bad_log_title =
    "The log has errors, so the fight on show stays as it was";

} // namespace

bool Session::awaits_fight() const { return playback_.recording()->is_stand_in(); }

bool Session::follows_log() const {
    const auto fight = replay_fight_.lock();
    return fight && fight->log && fight->log->followed;
}

FollowState Session::follow_state() const {
    if (!follows_log()) return FollowState::none;
    if (!following_.errors.empty()) return FollowState::has_errors;
    if (following_.held_back) return FollowState::held_back;
    if (following_.emptied || awaits_fight()) return FollowState::no_event_yet;
    if (playback_.recording() != replay_fight_.lock() || !playback_.may_grow())
        return FollowState::none;
    return playback_.waiting() ? FollowState::waiting : FollowState::behind;
}

void Session::show_log_errors() {
    tell({.bad = true, .title = std::string{bad_log_title}, .lines = following_.errors});
}

void Session::set_writing_note(bool writing) {
    writing_note_ = writing;
    if (!writing && std::exchange(following_.held_back, false)) following_.watch.ask_again();
}

bool Session::follow_log() {
    if (!follows_log()) return false;
    if (auto answer = log_reading_.take()) {
        const bool news = !*answer || (*answer)->opened;
        following_.watch.note_reading(news);
        if (!news) return false;
        following_.digest = *answer ? (*answer)->digest : "";
        Checked<Opened> opened =
            *answer ? std::move(*(*answer)->opened) : std::unexpected{answer->error()};
        if (opened && may_be_mid_write(*opened)) {
            following_.digest.clear();
            following_.watch.ask_again();
            return false;
        }
        // More bytes may be no more than a part of the next line.
        const auto shown = replay_fight_.lock();
        const bool settled =
            following_.errors.empty() && !following_.emptied && !following_.held_back;
        if (settled && !shown->timeline.end() && opened && opened->recording->log &&
            opened->recording->log->text == shown->log->text) {
            saved_at_ = opened_.written_at = opened->written_at;
            return false;
        }
        take_log(std::move(opened));
        return true;
    }
    const bool watched = playback_.playing() || playback_.waiting();
    if (log_reading_.busy() || !following_.watch.is_due(opened_.file, watched)) return false;
    // Freeing a long fight takes several frames' time, so the last but one goes with the work.
    log_reading_.start([file = opened_.file, known = following_.digest,
                        earlier = replay_fight_.lock(), retired = std::move(following_.retired)](
                           const Workers& workers, const auto&) -> Checked<LogReading> {
        Opened opened{.request = {file.string()}, .file = file};
        opened.note_stamp();
        auto read = read_replay_text(file);
        if (!read) return std::unexpected{std::move(read.error())};
        LogReading reading{digest_of(read->text)};
        if (reading.digest != known)
            reading.opened =
                open_replay_text(std::move(opened), std::move(*read), workers, earlier.get());
        return reading;
    });
    return false;
}

// An engine that writes its whole file afresh each turn leaves only its start there for a moment.
bool Session::may_be_mid_write(const Opened& opened) {
    const Recording& read = *opened.recording;
    const auto earlier = replay_fight_.lock();
    const bool is_start_of_earlier =
        read.log && !earlier->is_stand_in() &&
        (read.is_stand_in() || (read.timeline.size() < earlier->timeline.size() &&
                                log_continues(read.log->text, earlier->log->text)));
    auto& since = following_.shorter_since;
    const auto now = LogWatch::Clock::now();
    since = is_start_of_earlier ? std::optional{since.value_or(now)} : std::nullopt;
    return since && now - *since < longest_rewrite;
}

void Session::tell_log_warnings() {
    if (opened_.warnings.empty()) return;
    tell({.title = "The log has " + counted(std::ssize(opened_.warnings), "warning"),
          .lines = lines_of(opened_.warnings),
          .warns = true});
}

void Session::take_log(Checked<Opened> opened) {
    const bool emptied = opened && opened->recording->is_stand_in();
    if (opened && opened->flaw && !emptied) opened = std::unexpected{Problems{*opened->flaw}};
    following_.emptied = emptied;
    following_.held_back = false;

    // Errors that were dismissed do not come back with each line that is added after them.
    const auto errors_before =
        std::exchange(following_.errors, lines_of(opened.error_or(Problems{})));
    const bool on_show = message_ && message_->title == bad_log_title;
    if (!opened) {
        if (on_show || following_.errors.size() != errors_before.size()) show_log_errors();
        return;
    }
    if (on_show) dismiss();
    if (emptied) return;

    const auto earlier = replay_fight_.lock();
    if (opened->recording->continues(*earlier)) return take_growth(std::move(*opened), earlier);
    if (writing_note_) {
        following_.held_back = true;
        following_.digest.clear();
        return;
    }
    const bool first = earlier->is_stand_in();
    const bool watched = playback_.playing() || playback_.waiting();
    if (first) {
        adopt_another(std::move(*opened));
    } else {
        adopt_reloaded_replay(std::move(*opened), false);
        if (!message_ || !message_->bad) tell_log_warnings();
        if (!watched) return;
        reloaded_.reset();
        playback_.to_start();
        playback_.play();
    }
    playback_.expect_growth();
}

void Session::take_growth(Opened opened, const std::shared_ptr<const Recording>& earlier) {
    const auto& grown = opened.recording;
    saved_at_ = opened_.written_at = opened.written_at;
    replay_fight_ = grown;
    following_.retired = earlier;
    ++growths_;
    if (opened.warnings.size() > opened_.warnings.size()) {
        opened_.warnings = std::move(opened.warnings);
        tell_log_warnings();
    }
    branches_.grow(earlier, grown);
    if (pin_ && pin_->recording == earlier) pin_->recording = grown;
    if (playback_.recording() != earlier) return;
    reloaded_ = opened_.recording = grown;
    playback_.grow(grown);
    playback_.set_notes(branches_.current().notes);
}

// An engine writes no notes, so a log without them was written anew, and they were not deleted.
void Branches::grow(const std::shared_ptr<const Recording>& earlier,
                    const std::shared_ptr<const Recording>& grown) {
    const auto listed = position_of(earlier);
    if (!listed) return;
    all_[*listed].recording = grown;
    const EventNotes& on_disk = grown->timeline.header().notes;
    if (on_disk.empty())
        all_[*listed].saved_notes.clear();
    else
        merge_notes(*listed, on_disk);
}

} // namespace rollscope::viewer
