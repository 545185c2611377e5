// What is open in the window: a scenario, a replay or a share code, its file, and the fight being
// played.
#pragma once

#include "engine/analysis/goal.hpp"
#include "engine/report/divergence.hpp"
#include "engine/scenario/shared_fight.hpp"
#include "viewer/model/document/branches.hpp"
#include "viewer/model/document/editor.hpp"
#include "viewer/model/document/opening.hpp"
#include "viewer/model/jobs/job.hpp"
#include "viewer/model/playback/playback.hpp"

#include <filesystem>

namespace rollscope::viewer {

// The one fight that is drawn dashed beside the one on show: the pin, else a branch's parent.
struct DashedFight {
    std::shared_ptr<const Recording> recording;
    std::string name;

    // The first event that differs, or the last that both have. None for a pin that is the same, or
    // has not been compared yet.
    std::optional<EventIndex> fork;
    bool pinned = false;
    const Divergence* divergence = nullptr; // once it is compared, until the next `poll`
};

struct Message {
    bool bad = false; // it stays until it is dismissed
    std::string title;
    std::vector<std::string> lines;
    bool warns = false; // it stays too, though nothing has failed
};

std::vector<std::string> lines_of(const Problems& problems); // for a Message

enum class Export : std::uint8_t { replay, csv, text };

enum class OpensAt : bool { start, playhead };

// How the window stands to a log that may still be written to.
enum class FollowState : std::uint8_t {
    none,         // nothing is followed, or the fight has ended
    no_event_yet, // the file is empty or has only its header
    waiting,      // at the last event, for more
    behind,       // paused, or yet to come to the last event
    held_back,    // a new run waits until the note that is being written is done
    has_errors,
};
constexpr auto names_of(FollowState) {
    return names("none", "no_event_yet", "waiting", "behind", "held_back", "has_errors");
}

class Session {
public:
    using Completion = std::function<void(Session&)>; // what finished work does on this thread

    explicit Session(Opened opened);

    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }
    const Opened& opened() const { return opened_; }
    const Scenario* scenario() const { return opened_.scenario ? &*opened_.scenario : nullptr; }
    const Trust& trust() const { return trust_; } // in the scenario
    Seed seed() const { return seed_; }
    std::size_t openings() const { return openings_; } // of files and codes; a reload is none

    // Opening, saving and playing finish in a later `poll`. On failure the current fight stays.
    void open(std::string name);
    void start(Scenario scenario); // a new one, at once
    // `afterwards` is called once it is saved.
    void save(Export kind, const std::filesystem::path& path,
              std::function<void()> afterwards = {});
    void save(const std::filesystem::path& path, std::function<Checked<void>()> write_it,
              Completion once_saved = {});

    void play_seed(Seed seed);                                               // of the open scenario
    void show_event(Seed seed, std::vector<Force> forces, EventIndex event); // paused on it

    // Another seed of what is on show, which may be a visitor.
    void play_again(Seed seed);
    void play_random_seed();
    void watch_from_start(); // a fight of the open scenario

    // A scenario that is watched, such as one being compared, while the open one stays open.
    struct Visitor {
        Scenario scenario;
        std::string name; // "build A"
    };
    void show_visitor(Visitor visitor, Seed seed);
    const Visitor* visitor() const; // null unless the fight on show is a visitor's

    // A version of the open scenario that Compare sets beside it, until the open one changes.
    void try_build(Scenario build) { tried_ = {std::move(build), scenario()->matchup}; }
    void drop_tried_build() { tried_.reset(); }
    const Scenario* tried_build() const;

    // Each shows the fight that is then chosen, paused where it parts from its parent. A new branch
    // comes in a later `poll`.
    void what_if(Force force);
    void choose_branch(std::size_t which);
    void remove_branch();
    void rename_branch(std::string name) { branches_.rename(std::move(name)); }
    const Branches& branches() const { return branches_; }

    // A pin stays while other seeds and files of its game are shown. That of a seed or a file comes
    // in a later `poll`; a scenario is played with the seed on show.
    void pin_shown();
    void pin_seed(Seed seed);
    void pin_file(std::string name);
    void unpin();
    void swap_with_pin(); // the playhead keeps its time
    const Branch* pin() const { return pin_ ? &*pin_ : nullptr; }
    std::optional<DashedFight> dashed() const;

    // On the fight on show. A blank text removes the note.
    void set_note(EventIndex event, std::string text);
    bool has_unsaved_notes() const; // on any fight of the list

    // The fight on show is the one that the open replay holds, so `save_notes` can write to that.
    // It is not while a change on disk has been seen and not read, or while a log has no end.
    bool shows_opened_replay() const;
    void save_notes(std::function<void()> afterwards = {});

    // Of the fight on show, with its notes. Refused for a replay that today's rules cannot play. A
    // log is packed whole, which only a page can carry.
    Checked<std::string> share_code(OpensAt opens_at = OpensAt::playhead) const;

    // What the odds and the luck measure. With no text it is a left win.
    Checked<void> set_goal(std::string_view condition);
    Checked<void> edit_goal(std::string_view condition); // the same, as a step that can be undone
    const Goal& goal() const { return goal_; }           // with the measure, if there is one

    // What Odds and Compare follow beside the goal, as a step that can be undone. With no text
    // there is none.
    Checked<void> edit_measure(std::string_view term, Better better);

    // Each plays the same seed again with the scenario as it then is.
    void edit(Scenario scenario);
    void undo();
    void redo();
    void note_library_change(); // the latest, so that undo and redo cover it too
    const History& history() const { return history_; }

    // As it was opened or last saved in this window. A change on disk does not move it.
    const Scenario* baseline() const { return baseline_ ? &*baseline_ : nullptr; }
    bool unsaved() const { return saved_ && opened_.scenario->written != saved_->written; }
    // For a scenario with no file that holds nothing worth one, so that leaving it asks nothing.
    void take_as_saved() { baseline_ = saved_ = opened_.scenario; }
    bool save_scenario(const std::filesystem::path& path);

    // Saving over the open file would change only what was edited here. It would not if the file
    // has changed since the version on show was read, as after undoing a reload, or with a `--set`.
    bool can_save_in_place() const;

    // Unsaved edits that a reload replaced. They are kept until they are back, or another file
    // opens.
    bool has_replaced_edits() const { return replaced_edits_.has_value(); }
    void restore_replaced_edits() { edit(*std::exchange(replaced_edits_, std::nullopt)); }

    bool has_unsaved_work() const {
        return unsaved() || has_replaced_edits() || has_unsaved_notes();
    }

    // The fight on show took the place of the last by a reload, so the view of it should stay.
    bool shows_reloaded() const { return reloaded_.lock() == playback_.recording(); }

    // A log is read again in the background as its file changes. That does not count as `busy`.
    FollowState follow_state() const;
    bool awaits_fight() const; // there is only a stand-in to show
    bool reads_log() const { return log_reading_.busy(); }
    std::size_t growths() const { return growths_; } // readings that only added to the fight
    std::span<const std::string> log_errors() const { return following_.errors; }
    void show_log_errors();
    void set_writing_note(bool writing);

    // Takes finished work, and reloads a file that changed on disk. True if anything changed.
    bool poll();
    bool busy() const;
    double progress() const { return opening_.progress(); }
    void cancel(); // the fight on show stays, and a save goes on

    const std::optional<Message>& message() const { return message_; }
    void tell(Message message) { message_ = std::move(message); }
    void complain(std::string title, const Problems& problems);
    void tell_of_saving(const std::filesystem::path& path, const Checked<void>& saved);
    void dismiss() { message_.reset(); }

private:
    friend Value draft_of(const Session& session);
    friend Checked<Session> restore_draft(const Value& draft);

    struct SaveVerdict {
        std::filesystem::path path;
        Checked<void> saved;
        Completion once_saved;
    };
    using SaveVerdicts = std::vector<SaveVerdict>;
    using SharedFileTime = std::atomic<std::filesystem::file_time_type>;

    struct TriedBuild {
        Scenario build;
        std::shared_ptr<const Matchup> made_from;
    };

    struct LogReading {
        std::string digest;                    // of the file's bytes
        std::optional<Checked<Opened>> opened; // none if they are those of the last reading
    };
    struct Following {
        LogWatch watch;
        std::string digest;
        std::vector<std::string> errors;
        std::optional<LogWatch::Clock::time_point> shorter_since; // than the fight on show
        bool emptied = false;
        bool held_back = false;
        std::shared_ptr<const Recording> retired;
    };

    bool follows_log() const;
    bool follow_log(); // true if a reading brought news
    bool may_be_mid_write(const Opened& opened);
    void take_log(Checked<Opened> opened);
    void tell_log_warnings();
    void take_growth(Opened opened, const std::shared_ptr<const Recording>& earlier);
    void reload();
    void reload_replay();
    void adopt_reloaded_replay(Opened opened, bool same_fight);
    void show_reloaded();
    void adopt(Opened opened);
    void adopt_another(Opened opened);
    void adopt_reloaded(Opened opened, Branches branches);
    void show(std::shared_ptr<const Recording> recording);
    void show_fight(const Scenario& scenario, Seed seed);
    void show_branch(EventIndex at);
    void load_chosen();
    void play_edited(const WrittenGoal& goal);
    WrittenGoal written_goal() const;
    Checked<Goal> read_goal(const WrittenGoal& written) const;
    Checked<void> take_goal(const WrittenGoal& written);
    Checked<void> take_goal_as_edit(const WrittenGoal& written);
    std::optional<Message> keep_what_fits(WrittenGoal written); // says what was dropped
    History::Version present_version() const { return {*opened_.scenario, written_goal()}; }
    void step_through_history(bool back);
    void return_to(History::Version version);
    bool take_work();
    bool take_saves();
    bool compare_with_dashed(); // true when the answer comes
    void carry_pin_to(const Recording& next);
    void tell_why_no_seeds();
    void tell_if_changed(const Recording& fight); // of a code that today's rules play otherwise

    Opened opened_;
    Branches branches_;
    Goal goal_;
    Trust trust_;
    std::optional<Visitor> visitor_;
    std::optional<TriedBuild> tried_;
    std::optional<Scenario> baseline_;
    std::optional<Scenario> saved_;            // as its file has it
    std::filesystem::file_time_type saved_at_; // of the version that was last read or written
    std::shared_ptr<SharedFileTime> notes_written_at_ = std::make_shared<SharedFileTime>();
    std::optional<Scenario> replaced_edits_;
    std::weak_ptr<const Recording> reloaded_;
    std::weak_ptr<const Recording> replay_fight_; // the one that the open replay holds
    std::optional<Branch> pin_;
    std::pair<std::shared_ptr<const Recording>, std::shared_ptr<const Recording>> compared_;
    History history_;
    Playback playback_;
    std::optional<Message> message_;
    Seed seed_ = 1; // of the fight on show, or of the one on its way
    std::size_t openings_ = 0;
    Following following_;
    std::size_t growths_ = 0;
    bool writing_note_ = false;
    Job<LogReading> log_reading_;
    Job<Completion> opening_;
    Job<Completion> fight_;
    Job<Completion> pinning_;
    Job<Divergence> comparing_;
    Job<SaveVerdicts> saving_;
    std::shared_ptr<SaveVerdicts>
        verdicts_; // only the saves touch what it points to, one at a time
};

} // namespace rollscope::viewer
