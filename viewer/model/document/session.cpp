#include "viewer/model/document/session.hpp"

#include "engine/base/text.hpp"
#include "engine/play/play.hpp"
#include "engine/play/share.hpp"
#include "engine/scenario/saving.hpp"
#include "engine/timeline/unstated.hpp"
#include "viewer/model/document/my_library.hpp"
#include "viewer/model/document/newcomer.hpp"
#include "viewer/model/document/renamed_goal.hpp"
#include "viewer/model/document/sharing.hpp"

#include <random>

namespace rollscope::viewer {
namespace {

namespace fs = std::filesystem;

constexpr Seed largest_random_seed = 999'999; // short enough to read out

Trust trust_with_stand_ins(const Scenario& scenario) {
    Trust trust = trust_in(scenario);
    trust.add({stand_in_warnings(scenario)});
    return trust;
}

} // namespace

Session::Session(Opened opened) : playback_(opened.recording) { adopt_another(std::move(opened)); }

void Session::open(std::string name) {
    const Value given_up = scenario() ? scenario()->written : Value{};
    opening_.start([request = OpenRequest{.name = std::move(name), .seed = seed()}, given_up,
                    fights = branches_](const Workers& workers, const auto&) -> Completion {
        const std::string what = is_code(request.name) ? "The code" : "The file";
        return [opened = open_file(request, workers), what, given_up, fights](Session& session) {
            if (!opened) return session.complain(what + " does not open", opened.error());
            if ((session.unsaved() && session.scenario()->written != given_up) ||
                (session.has_unsaved_notes() && session.branches_ != fights))
                return session.tell(
                    {.bad = true,
                     .title = what + " was not opened",
                     .lines = {"That would drop the edit made while it was read."}});
            session.adopt_another(*opened);
        };
    });
}

void Session::start(Scenario scenario) {
    opening_.forget();
    adopt_another(open_unfiled(std::move(scenario), seed()));
}

void Session::adopt(Opened opened) {
    fight_.forget();
    visitor_.reset();
    // A goal may read in another game too, and mean nothing there.
    if (!scenario() || !opened.scenario || scenario()->game != opened.scenario->game) {
        goal_ = {};
        baseline_ = opened.scenario;
    }
    opened_ = std::move(opened);
    log_reading_.forget();
    following_ = {LogWatch{{opened_.written_at, opened_.size}}};
    seed_ = seed_of(opened_.recording->timeline.header()).value_or(seed_);
    saved_ = opened_.scenario;
    saved_at_ = opened_.written_at;
    replay_fight_ =
        opened_.is_replay && opened_.request.forces.empty() ? opened_.recording : nullptr;
    trust_ = opened_.scenario.transform(trust_with_stand_ins).value_or(Trust{});
    keep_what_fits(written_goal());
    dismiss();
}

void Session::adopt_another(Opened opened) {
    ++openings_;
    carry_pin_to(*opened.recording);
    history_ = {};
    branches_ = {};
    replaced_edits_.reset();
    baseline_ = opened.scenario;
    adopt(std::move(opened));
    show(opened_.recording);
    if (opened_.playhead) go_to(playback_, *opened_.playhead);
    tell_if_changed(*opened_.recording);
    tell_log_warnings();
    if (opened_.flaw && !awaits_fight())
        complain("The replay is damaged; this is the part that reads", {*opened_.flaw});
}

void Session::show(std::shared_ptr<const Recording> recording) {
    branches_.start(std::move(recording), std::exchange(opened_.plain, nullptr));
    load_chosen();
    playback_.play();
}

void Session::load_chosen() {
    opened_.recording = branches_.current().recording;
    seed_ = seed_of(opened_.recording->timeline.header()).value_or(seed_);
    playback_.load(opened_.recording);
    playback_.set_notes(branches_.current().notes);
}

void Session::set_note(EventIndex event, std::string text) {
    branches_.set_note(event, std::move(text));
    playback_.set_notes(branches_.current().notes);
}

bool Session::has_unsaved_notes() const {
    return std::ranges::any_of(branches_.all(), &Branch::has_unsaved_notes);
}

void Session::tell_why_no_seeds() {
    if (opened_.is_log)
        return complain("No seed was played", {{{}, std::string{log_has_no_rules}}});
    tell({.bad = true, .title = "Today's rules cannot play this replay's scenario again"});
}

void Session::play_seed(Seed seed) {
    if (!opened_.scenario) return tell_why_no_seeds();
    visitor_.reset();
    show_fight(*opened_.scenario, seed);
}

void Session::play_again(Seed seed) {
    visitor() ? show_fight(visitor_->scenario, seed) : play_seed(seed);
}

void Session::show_visitor(Visitor visitor, Seed seed) {
    visitor_ = std::move(visitor);
    show_fight(visitor_->scenario, seed);
}

const Session::Visitor* Session::visitor() const {
    const auto& shown = playback_.recording()->scenario;
    return visitor_ && shown && shown->matchup == visitor_->scenario.matchup ? &*visitor_ : nullptr;
}

const Scenario* Session::tried_build() const {
    return tried_ && scenario() && tried_->made_from == scenario()->matchup ? &tried_->build
                                                                            : nullptr;
}

void Session::show_fight(const Scenario& scenario, Seed seed) {
    seed_ = std::min(seed, limit::seed);
    fight_.start([scenario, seed = seed_](const Workers&, const auto&) -> Completion {
        return [recording = recording_of(play(scenario, seed), scenario)](Session& session) {
            session.show(recording);
        };
    });
}

void Session::show_event(Seed seed, std::vector<Force> forces, EventIndex event) {
    visitor_.reset();
    fight_.start([scenario = *opened_.scenario, seed, forces = std::move(forces),
                  event](const Workers&, const auto&) -> Completion {
        auto fight = play(scenario, seed, forces);
        if (!fight)
            return [problems = fight.error()](Session& session) {
                session.complain("That fight cannot be played", problems);
            };
        const auto recording = recording_of(std::move(*fight), scenario);
        return [recording, plain = plain_fight_of(*recording), event](Session& session) {
            session.branches_.start(recording, plain);
            session.load_chosen();
            session.playback_.inspect(event);
        };
    });
}

void Session::play_random_seed() {
    const Seed drawn = 1 + std::random_device{}() % largest_random_seed;
    play_again(drawn == seed() ? drawn + 1 : drawn);
}

void Session::what_if(Force force) {
    fight_.start(
        [parent = branches_.current().recording, force](const Workers&, const auto&) -> Completion {
            return [made = branch_of(parent, force)](Session& session) {
                if (!made) return session.complain("No branch was made", made.error());
                session.branches_.add(*made);
                session.show_branch(made->fork);
            };
        });
}

void Session::choose_branch(std::size_t which) {
    const Branch left = branches_.current();
    branches_.choose(which);
    const Branch& chosen = branches_.current();
    show_branch(chosen.recording == left.parent ? left.fork : chosen.fork);
}

void Session::remove_branch() {
    const EventIndex fork = branches_.current().fork;
    branches_.remove();
    show_branch(fork);
}

void Session::show_branch(EventIndex at) {
    reloaded_.reset();
    fight_.forget();
    load_chosen();
    playback_.inspect(at);
}

void Session::play_edited(const WrittenGoal& goal) {
    if (replaced_edits_ && replaced_edits_->written == scenario()->written) replaced_edits_.reset();
    trust_ = trust_with_stand_ins(*opened_.scenario);
    if (auto dropped = keep_what_fits(goal)) tell(std::move(*dropped));
    play_seed(seed());
}

void Session::edit(Scenario scenario) {
    // An entry that no fighter has is not among what is resolved.
    if (scenario.resolved == opened_.scenario->resolved &&
        scenario.written["content"] == opened_.scenario->written["content"])
        return;
    const auto& before = opened_.scenario->matchup->header().fighters;
    const auto& after = scenario.matchup->header().fighters;
    WrittenGoal goal = written_goal();
    if (before.size() == after.size())
        for (std::string* text : {&goal.condition, &goal.measure})
            *text = renamed_goal(*text, before, after);
    history_.record(present_version());
    opened_.scenario = std::move(scenario);
    play_edited(goal);
}

// A step that changed only the goal leaves the fight on show.
void Session::return_to(History::Version version) {
    const bool same_fight = version.scenario.matchup == scenario()->matchup;
    opened_.scenario = std::move(version.scenario);
    if (!same_fight || !take_goal(version.goal)) play_edited(version.goal);
}

void Session::note_library_change() {
    history_.record({*scenario(), written_goal(), my_library().undo_label()});
}

void Session::step_through_history(bool back) {
    History::Version version =
        back ? history_.undo(present_version()) : history_.redo(present_version());
    // The library has buttons of its own, which may have taken this step already.
    if (const std::string& label = version.library_change;
        !label.empty() && label == (back ? my_library().undo_label() : my_library().redo_label()))
        if (const auto done = back ? my_library().undo() : my_library().redo(); !done)
            complain("The library is unchanged", done.error());
    return_to(std::move(version));
}

void Session::undo() {
    if (history_.can_undo()) step_through_history(true);
}

void Session::redo() {
    if (history_.can_redo()) step_through_history(false);
}

void Session::watch_from_start() {
    if (visitor()) play_seed(seed());
    playback_.to_start();
    playback_.play();
}

bool Session::save_scenario(const fs::path& path) {
    const auto saved = rollscope::save_scenario(*opened_.scenario, path);
    tell_of_saving(path, saved);
    if (!saved) return false;
    baseline_ = saved_ = opened_.scenario;
    opened_.request = {.name = path.string()};
    opened_.file = path;
    opened_.code.clear();
    saved_at_ = opened_.written_at = written_at(path);
    opened_.is_replay = false;
    replay_fight_.reset();
    return true;
}

bool Session::can_save_in_place() const {
    std::error_code missing;
    return !opened_.is_replay && fs::is_regular_file(opened_.file, missing) &&
           written_at(opened_.file) == saved_at_ && opened_.scenario->text == saved_->text &&
           opened_.request.settings.empty();
}

bool Session::busy() const {
    return opening_.busy() || fight_.busy() || saving_.busy() || pinning_.busy() ||
           comparing_.busy();
}

bool Session::poll() {
    const bool changed = take_work();
    return compare_with_dashed() || changed;
}

bool Session::take_work() {
    for (Job<Completion>* job : {&fight_, &opening_, &pinning_})
        if (const auto completion = job->take()) {
            if (*completion)
                (**completion)(*this);
            else
                complain("Nothing was changed", completion->error());
            return true;
        }
    if (take_saves()) return true;
    if (busy()) return false;
    if (opened_.is_log) return follow_log();
    const auto [now, size] = FileStamp::of(opened_.file);
    const bool resized = opened_.is_replay && opened_.size && size != opened_.size;
    if ((now == opened_.written_at && !resized) || now == fs::file_time_type::min()) return false;
    opened_.written_at = now;
    opened_.size = size;
    opened_.is_replay ? reload_replay() : reload();
    return true;
}

void Session::cancel() {
    if (fight_.busy())
        tell({.bad = true,
              .title = "Cancelled",
              .lines = {"The fight on show is the one from before, without any edit made since."}});
    opening_.forget();
    fight_.forget();
    pinning_.forget();
    comparing_.suspend();
    seed_ = seed_of(playback_.timeline().header()).value_or(seed_);
}

std::vector<std::string> lines_of(const Problems& problems) {
    std::vector<std::string> lines;
    for (const Problem& problem : problems) lines.push_back(problem.text());
    return lines;
}

void Session::complain(std::string title, const Problems& problems) {
    tell({.bad = true, .title = std::move(title), .lines = lines_of(problems)});
}

} // namespace rollscope::viewer
