// What the Session and its Branches do when the open file changes on disk.
#include "engine/play/play.hpp"
#include "viewer/model/document/session.hpp"

namespace rollscope::viewer {
namespace {

// The same force in another fight of that seed. Rolls are numbered afresh there, but a draw comes
// from the roll's place, so it tells which is which.
std::optional<Force> force_like(const event::Roll& forced, const Timeline& fight) {
    for (const EventIndex event : fight.rolls()) {
        const event::Roll& roll = *fight[event].as<event::Roll>();
        if (roll.draw != forced.draw || roll.rule != forced.rule || roll.kind != forced.kind)
            continue;
        if (roll.kind != RollKind::pick) return Force{roll.id, forced.outcome};
        const auto choice = std::ranges::find(
            roll.choices, forced.choices[static_cast<std::size_t>(forced.outcome)].label,
            &Choice::label);
        if (choice == roll.choices.end()) break;
        return Force{roll.id, static_cast<double>(choice - roll.choices.begin())};
    }
    return std::nullopt;
}

// The branch under a new parent; nothing if a roll that it forces is gone or cannot go that way.
std::optional<Branch> grafted(const Branch& old, const std::shared_ptr<const Recording>& parent) {
    const Timeline& was = old.recording->timeline;
    Branch made{.name = old.name, .recording = parent, .parent = parent};
    std::optional<EventIndex> fork;
    for (const Force& own : was.header().forces) {
        if (std::ranges::contains(old.parent->timeline.header().forces, own)) continue;
        const auto force = force_like(was.roll(own.roll), made.recording->timeline);
        if (!force) return std::nullopt;
        const auto next = branch_of(made.recording, *force);
        if (!next) return std::nullopt;
        made.recording = next->recording;
        if (old.name == default_branch_name(was, own.roll)) made.name = next->name;
        fork = std::min(next->fork, fork.value_or(next->fork));
    }
    // One that forces nothing more than its parent cannot be told from it.
    if (!fork) return std::nullopt;
    made.fork = *fork;
    return made;
}

bool same_line(const Branch& one, const Branch& other) {
    return one.name == other.name && one.parent == other.parent &&
           one.recording->timeline.header().forces == other.recording->timeline.header().forces;
}

// Notes move only if the fight is the same as far as the last of them, since they speak of it.
bool hand_notes_over(const Branch& old, Branch& successor) {
    if (old.notes.empty()) return true;
    const auto first = first_difference(old.recording->timeline, successor.recording->timeline);
    if (!successor.notes.empty() || (first && first->event <= old.notes.back().event)) return false;
    successor.notes = old.notes;
    successor.saved_notes = old.saved_notes;
    return true;
}

bool same_but_for_notes(const Timeline& one, const Timeline& other) {
    Header header = one.header();
    header.notes = other.header().notes;
    return header == other.header() && std::ranges::equal(one.events(), other.events());
}

} // namespace

Branches Branches::reloaded(std::span<const Value> before,
                            const std::shared_ptr<const Recording>& fresh) const {
    const auto of_the_file = [&](const Branch& one) {
        const auto& scenario = one.recording->scenario;
        return one.fit != BranchFit::current ||
               (scenario && std::ranges::contains(before, scenario->resolved));
    };
    Branches next;
    next.start(fresh);
    std::vector<std::optional<std::size_t>> successors(all_.size()); // as positions in `next`
    const auto play_again = [&](const Branch& old) -> std::optional<Branch> {
        if (old.parent)
            return successors[*position_of(old.parent)].and_then(
                [&](std::size_t parent) { return grafted(old, next.all_[parent].recording); });
        if (!old.recording->timeline.header().forces.empty()) return std::nullopt;
        const Seed seed = old.recording->timeline.header().seed;
        if (seed == fresh->timeline.header().seed) return next.all_.front();
        return Branch{old.name, std::make_shared<const Recording>(play(*fresh->scenario, seed),
                                                                  fresh->scenario)};
    };
    // A parent comes before its branches.
    for (std::size_t i = 0; i < all_.size(); ++i) {
        const auto made = of_the_file(all_[i]) ? play_again(all_[i]) : std::nullopt;
        if (!made) continue;
        successors[i] =
            std::ranges::find_if(next.all_, std::bind_front(same_line, *made)) - next.all_.begin();
        if (successors[i] == next.all_.size()) next.all_.push_back(*made);
    }

    // What was not played again stays, as does one whose notes no longer fit, and so do the fights
    // that they branch from.
    std::vector<Branch> kept;
    for (std::size_t i = all_.size(); i-- > 0;) {
        Branch old = all_[i];
        if (successors[i] && hand_notes_over(old, next.all_[*successors[i]])) {
            if (!std::ranges::contains(kept, old.recording, &Branch::parent)) continue;
            old.notes = old.saved_notes = {};
        }
        if (of_the_file(old)) old.fit = successors[i] ? BranchFit::earlier : BranchFit::misfit;
        kept.push_back(std::move(old));
    }
    next.all_.insert(next.all_.end(), kept.rbegin(), kept.rend());
    next.choose(successors[chosen_].value_or(0));
    return next;
}

void Session::reload() {
    opening_.start([request = OpenRequest{opened_.file.string(), seed(), opened_.request.settings},
                    before = std::array{saved_->resolved, scenario()->resolved},
                    branches = branches_](const Workers& workers, const auto&) -> Completion {
        const auto opened = open_file(request, workers);
        if (!opened || opened->is_replay)
            return [problems = opened.error_or(Problems{})](Session& session) {
                session.complain("The scenario changed on disk and no longer opens", problems);
            };
        return [opened = *opened, branches,
                next = branches.reloaded(before, opened->recording)](Session& session) {
            // The user has moved on since, and would lose that.
            if (session.branches_ != branches) return session.reload();
            session.adopt_reloaded(opened, next);
        };
    });
}

void Session::adopt_reloaded(Opened opened, Branches branches) {
    if (unsaved()) replaced_edits_ = opened_.scenario;
    if (opened_.scenario && opened.scenario)
        history_.record(present_version());
    else
        history_ = {};
    branches_ = std::move(branches);
    opened.recording = branches_.current().recording;
    adopt(std::move(opened));
    if (replaced_edits_ && replaced_edits_->written == scenario()->written) replaced_edits_.reset();
    show_reloaded();
}

void Session::reload_replay() {
    opening_.start([request = opened_.request, file = opened_.file, before = replay_fight_.lock()](
                       const Workers& workers, const auto&) -> Completion {
        const auto opened = open_file({.name = file.string(), .forces = request.forces}, workers);
        if (!opened || opened->flaw || !opened->is_replay)
            return [problems = opened && opened->flaw
                                   ? Problems{*opened->flaw}
                                   : opened.error_or(Problems{})](Session& session) {
                session.complain("The replay changed on disk and no longer opens", problems);
            };
        const bool same_fight =
            before && same_but_for_notes(before->timeline, opened->recording->timeline);
        return [opened = *opened, same_fight](Session& session) {
            session.adopt_reloaded_replay(opened, same_fight);
        };
    });
}

void Session::adopt_reloaded_replay(Opened opened, bool same_fight) {
    const auto before = replay_fight_.lock();
    if (const auto listed = branches_.position_of(before); listed && same_fight) {
        branches_.merge_notes(*listed, opened.recording->timeline.header().notes);
        saved_at_ = opened_.written_at = opened.written_at;
        opened_.size = opened.size;
        opened_.flaw.reset();
        playback_.set_notes(branches_.current().notes);
        return tell({.title = "Reloaded the notes of " + opened_.file.filename().string()});
    }
    if (!opened.scenario && (unsaved() || has_replaced_edits()))
        return tell({.bad = true,
                     .title = "The replay changed on disk, and was not reloaded",
                     .lines = {"Today's rules cannot set up its scenario, so that would drop your "
                               "unsaved edits."}});
    Branches next = branches_;
    next.outdate(before, opened.recording->timeline.header().notes);
    next.start(opened.recording, std::exchange(opened.plain, nullptr));
    adopt_reloaded(std::move(opened), std::move(next));
}

void Session::show_reloaded() {
    const Playhead place = playback_.playhead();
    load_chosen();
    reloaded_ = opened_.recording;
    const Timeline& timeline = playback_.timeline();
    if (place.event < timeline.size() && Seconds{timeline[place.event].time} == place.time)
        playback_.seek(place.event);
    else
        playback_.seek(place.time);

    Message reloaded{.title = "Reloaded " + opened_.file.filename().string()};
    if (replaced_edits_)
        reloaded.lines.emplace_back("Undo in the Builds tab brings back your unsaved edits.");
    for (const Branch& branch : branches_.all())
        if (branch.fit == BranchFit::misfit)
            reloaded.lines.push_back("The branch \"" + branch.name +
                                     "\" no longer fits, and stays in the list as it was.");
        else if (branch.fit == BranchFit::earlier && !branch.notes.empty())
            reloaded.lines.push_back("The notes on \"" + branch.name +
                                     "\" stay with that fight as it was, in the list.");
    reloaded.bad = !reloaded.lines.empty();
    tell(std::move(reloaded));
}

} // namespace rollscope::viewer
