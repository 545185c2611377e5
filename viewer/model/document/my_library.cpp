#include "viewer/model/document/my_library.hpp"

#include "engine/platform/paths.hpp"

namespace rollscope::viewer {

const Library& MyLibrary::get() {
    return std::chrono::steady_clock::now() < next_look_ ? library_ : refresh();
}

const Library& MyLibrary::refresh() {
    if (library_stamp() != stamp_) read();
    next_look_ = std::chrono::steady_clock::now() + std::chrono::seconds{1};
    return library_;
}

void MyLibrary::read() {
    stamp_ = library_stamp();
    library_ = read_library();
    ++revision_;
}

void MyLibrary::start_afresh() {
    done_.clear();
    undone_.clear();
    read();
}

std::uint64_t MyLibrary::revision() {
    get();
    return revision_;
}

Checked<LibraryChange> MyLibrary::change(std::string label, LibraryChange steps, IfTaken if_taken) {
    auto made = change_library(std::move(steps), if_taken);
    if (made) note(std::move(label), *made);
    read();
    return made;
}

Checked<RestoredBackup> MyLibrary::restore(const std::filesystem::path& backup) {
    auto restored = restore_backup(backup);
    if (restored) note("Restored a backup", restored->added);
    read();
    return restored;
}

void MyLibrary::note(std::string label, const LibraryChange& steps) {
    if (steps.empty()) return;
    done_.emplace_back(std::move(label), steps);
    undone_.clear();
}

Checked<void> MyLibrary::reverse(std::vector<Made>& from, std::vector<Made>& to) {
    if (from.empty()) return {};
    Made last = std::move(from.back());
    from.pop_back();
    auto made = change_library(undoing(std::move(last.steps)));
    read();
    if (!made) return std::unexpected{std::move(made.error())};
    to.emplace_back(std::move(last.label), std::move(*made));
    return {};
}

MyLibrary& my_library() {
    static MyLibrary shared;
    // It starts afresh when it is given another folder, as tests do.
    static std::optional<std::filesystem::path> folder;
    if (auto now = library_dir(); now != folder) {
        folder = std::move(now);
        shared.start_afresh();
    }
    return shared;
}

} // namespace rollscope::viewer
