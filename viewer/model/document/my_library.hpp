// The window's view of the user's library, with undo of what it changes there.
#pragma once

#include "engine/scenario/library/backup.hpp"

#include <chrono>

namespace rollscope::viewer {

class MyLibrary {
public:
    // It can be called each frame: at most once a second it looks whether the folder has changed.
    // Its items stay valid for the rest of the frame, and after that until `revision` changes.
    const Library& get();
    const Library& refresh(); // looks at once
    void begin_frame() { replaced_.clear(); }

    // It differs whenever `get` does, so what is worked out from the library can be kept by it.
    std::uint64_t revision();

    // As `change_library`. `label` says what it did, for the button that undoes it: "Removed Aria".
    Checked<LibraryChange> change(std::string label, LibraryChange steps,
                                  IfTaken if_taken = IfTaken::refuse);
    Checked<RestoredBackup> restore(const std::filesystem::path& backup);

    // Empty if there is nothing to undo, or to redo.
    std::string undo_label() const { return done_.empty() ? "" : done_.back().label; }
    std::string redo_label() const { return undone_.empty() ? "" : undone_.back().label; }

    // Each is refused, and forgotten, if another window has changed those items since. After any
    // other failure it can be tried again.
    Checked<void> undo() { return reverse(done_, undone_); }
    Checked<void> redo() { return reverse(undone_, done_); }

private:
    friend MyLibrary& my_library();

    struct Made {
        std::string label;
        LibraryChange steps;
    };

    void note(std::string label, const LibraryChange& steps);
    Checked<void> reverse(std::vector<Made>& from, std::vector<Made>& to);
    void read();
    void start_afresh();

    Library library_;
    std::vector<Library> replaced_; // in this frame, so panels may still point into them
    std::string stamp_;
    std::uint64_t revision_ = 0;
    std::chrono::steady_clock::time_point next_look_;
    std::vector<Made> done_;
    std::vector<Made> undone_;
};

// The one that every panel shares. It is for the drawing thread alone.
MyLibrary& my_library();

} // namespace rollscope::viewer
