// A fight and its what-ifs. A fight that has branches or notes stays in the list when another is
// played.
#pragma once

#include "engine/replay/notes.hpp"
#include "viewer/model/playback/tracks.hpp"

#include <memory>

namespace rollscope::viewer {

// How a fight stands to the scenario's file, once that has changed on disk.
enum class BranchFit : std::uint8_t {
    current,
    earlier, // of the file as it was, and kept for its notes or its branches
    misfit,  // the file no longer makes a roll that it forces
};
constexpr auto names_of(BranchFit) { return names("current", "earlier", "misfit"); }

struct Branch {
    std::string name;
    std::shared_ptr<const Recording> recording;
    std::shared_ptr<const Recording> parent; // null for a fight as its seed played it
    EventIndex fork = 0;                     // the forced roll, before which the two are the same
    BranchFit fit = BranchFit::current;
    EventNotes notes = recording->timeline.header().notes; // as the user has edited them
    EventNotes saved_notes = notes;

    std::string label() const; // the name, and how it fits
    bool has_unsaved_notes() const { return notes != saved_notes; }
    Timeline annotated_timeline() const; // with its name and its notes, as it is saved
    bool operator==(const Branch&) const = default;
};

// What a branch is called until the user names it: "Roll 187: not critical".
std::string default_branch_name(const Timeline& timeline, RollId forced);

// What a branch that is opened from a file is called: as the file says, else by its forced roll.
std::string recorded_branch_name(const Timeline& timeline, EventIndex fork);

// Plays the fight again with one more roll forced.
Checked<Branch> branch_of(const std::shared_ptr<const Recording>& parent, Force force);

// The same seed with no forced roll. Null if the fight has none, or cannot be played again.
std::shared_ptr<const Recording> plain_fight_of(const Recording& recording);

class Branches {
public:
    static constexpr std::size_t longest_name = 80;

    Branches() = default;

    // A parent comes before its branches, and `chosen` is among them.
    Branches(std::vector<Branch> all, const std::shared_ptr<const Recording>& chosen)
        : all_(std::move(all)), chosen_(*position_of(chosen)) {}

    // With `plain`, it comes in as a branch of that. A seed that is listed with notes is chosen
    // instead of being listed twice.
    void start(std::shared_ptr<const Recording> recording,
               const std::shared_ptr<const Recording>& plain = {});

    // Its parent must be among them. It becomes the chosen one.
    void add(Branch made);

    // Chooses a fight that was put aside, and lists it if it is no longer among them.
    void bring_in(Branch fight);

    // Those of the scenarios `before`, as resolved, played again in that of `fresh`, which is a
    // seed's own fight. One that no longer fits stays as it was, and if it was chosen, `fresh` is.
    Branches reloaded(std::span<const Value> before,
                      const std::shared_ptr<const Recording>& fresh) const;

    // Marks them all as of a replay that has since been replaced by one with the notes `on_disk`.
    // Those of `of_the_file` are then in no file, so they count as unsaved.
    void outdate(const std::shared_ptr<const Recording>& of_the_file, const EventNotes& on_disk);

    // A log has been read again, and still has all its earlier events.
    void grow(const std::shared_ptr<const Recording>& earlier,
              const std::shared_ptr<const Recording>& grown);

    void set_note(EventIndex event, std::string text); // on the current one
    void mark_saved(const Branch& as_saved);
    void merge_notes(std::size_t which, const EventNotes& on_disk);

    void choose(std::size_t which);
    void rename(std::string name); // the current one; an empty name changes nothing

    // Removes the current one and chooses its parent, which takes over its own branches.
    void remove();

    std::span<const Branch> all() const { return all_; }
    const Branch& current() const { return all_[chosen_]; }
    std::size_t chosen() const { return chosen_; }
    std::optional<std::size_t> position_of(const std::shared_ptr<const Recording>& recording) const;
    bool operator==(const Branches&) const = default;

private:
    void drop_bare_fights();

    std::vector<Branch> all_;
    std::size_t chosen_ = 0;
};

} // namespace rollscope::viewer
