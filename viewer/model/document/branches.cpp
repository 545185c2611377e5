#include "viewer/model/document/branches.hpp"

#include "engine/base/text.hpp"
#include "engine/play/play.hpp"
#include "engine/replay/difference.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {

std::string default_branch_name(const Timeline& timeline, RollId forced) {
    return fmt::format("Roll {}: {}", index(forced), outcome_of(timeline, timeline.roll(forced)));
}

std::string recorded_branch_name(const Timeline& timeline, EventIndex fork) {
    const std::string& name = timeline.header().branch;
    const auto* forced = timeline[fork].as<event::Roll>();
    return name.empty() && forced ? default_branch_name(timeline, forced->id) : name;
}

std::shared_ptr<const Recording> plain_fight_of(const Recording& recording) {
    const Header& header = recording.timeline.header();
    if (header.forces.empty() || !recording.scenario) return nullptr;
    return std::make_shared<const Recording>(play(*recording.scenario, header.seed),
                                             recording.scenario);
}

void Branches::start(std::shared_ptr<const Recording> recording,
                     const std::shared_ptr<const Recording>& plain) {
    const Header& header = recording->timeline.header();
    const std::string seed = recording->log ? "The log" : fmt::format("Seed {}", header.seed);
    const auto annotated = std::ranges::find_if(all_, [&](const Branch& one) {
        const Header& listed = one.recording->timeline.header();
        return !one.notes.empty() && one.fit == BranchFit::current && one.recording->scenario &&
               listed.seed == header.seed && listed.forces == header.forces &&
               listed.scenario == header.scenario;
    });
    if (annotated != all_.end()) return choose(annotated - all_.begin());
    if (!plain) {
        all_.emplace_back(seed, std::move(recording));
    } else {
        const EventIndex last = recording->timeline.size() - 1;
        const auto first = first_difference(recording->timeline, plain->timeline);
        const EventIndex fork = first ? std::min(first->event, last) : last;
        std::string name = recorded_branch_name(recording->timeline, fork);
        all_.emplace_back(seed, plain);
        all_.emplace_back(std::move(name), std::move(recording), plain, fork);
    }
    choose(all_.size() - 1);
}

Checked<Branch> branch_of(const std::shared_ptr<const Recording>& parent, Force force) {
    auto played = parent->scenario.and_then(
        [&](const Scenario& scenario) { return branch(scenario, parent->timeline, force); });
    if (!played) return std::unexpected{std::move(played.error())};
    const auto made = std::make_shared<const Recording>(std::move(*played), parent->scenario);
    return Branch{default_branch_name(made->timeline, force.roll), made, parent,
                  made->timeline.rolls()[index(force.roll)]};
}

void Branches::add(Branch made) {
    if (all_[*position_of(made.parent)].fit != BranchFit::current) made.fit = BranchFit::earlier;
    all_.push_back(std::move(made));
    choose(all_.size() - 1);
}

void Branches::bring_in(Branch fight) {
    if (const auto listed = position_of(fight.recording)) return choose(*listed);
    if (!position_of(fight.parent)) fight.parent = nullptr;
    all_.push_back(std::move(fight));
    choose(all_.size() - 1);
}

void Branches::outdate(const std::shared_ptr<const Recording>& of_the_file,
                       const EventNotes& on_disk) {
    for (Branch& one : all_) {
        one.fit = BranchFit::earlier;
        // The new fight has these very notes, as when this one was saved over the file.
        const bool carried = !on_disk.empty() && one.notes == on_disk;
        if (carried) one.notes.clear();
        if (carried || one.recording == of_the_file) one.saved_notes.clear();
    }
}

void Branches::set_note(EventIndex event, std::string text) {
    rollscope::set_note(all_[chosen_].notes, event, std::move(text));
}

void Branches::mark_saved(const Branch& as_saved) {
    if (const auto listed = position_of(as_saved.recording))
        all_[*listed].saved_notes = as_saved.notes;
}

void Branches::merge_notes(std::size_t which, const EventNotes& on_disk) {
    Branch& fight = all_[which];
    fight.notes = merged_notes(fight.saved_notes, fight.notes, on_disk);
    fight.saved_notes = on_disk;
}

void Branches::choose(std::size_t which) {
    chosen_ = which;
    drop_bare_fights();
}

void Branches::rename(std::string name) {
    if (!trimmed(name).empty() && name.size() <= longest_name) all_[chosen_].name = std::move(name);
}

void Branches::remove() {
    const Branch gone = current();
    if (!gone.parent) return;
    all_.erase(all_.begin() + static_cast<std::ptrdiff_t>(chosen_));
    for (Branch& child : all_) {
        if (child.parent != gone.recording) continue;
        child.parent = gone.parent;
        child.fork = std::min(child.fork, gone.fork);
    }
    choose(*position_of(gone.parent));
}

std::optional<std::size_t>
Branches::position_of(const std::shared_ptr<const Recording>& recording) const {
    const auto found = std::ranges::find(all_, recording, &Branch::recording);
    return found == all_.end() ? std::nullopt : std::optional<std::size_t>{found - all_.begin()};
}

std::string Branch::label() const {
    switch (fit) {
    case BranchFit::earlier: return name + " (earlier file)";
    case BranchFit::misfit: return name + " (no longer fits)";
    case BranchFit::current: break;
    }
    return name;
}

Timeline Branch::annotated_timeline() const {
    const Timeline& timeline = recording->timeline;
    Header header = timeline.header();
    if (parent) header.branch = name;
    header.notes = notes;
    return {std::move(header), {timeline.events().begin(), timeline.events().end()}};
}

void Branches::drop_bare_fights() {
    const auto kept = current().recording;
    for (std::size_t i = all_.size(); i-- > 0;)
        if (const Branch& one = all_[i];
            !one.parent && one.recording != kept && one.notes.empty() && one.saved_notes.empty() &&
            !std::ranges::contains(all_, one.recording, &Branch::parent))
            all_.erase(all_.begin() + static_cast<std::ptrdiff_t>(i));
    chosen_ = *position_of(kept);
}

} // namespace rollscope::viewer
