#include "viewer/model/document/my_library.hpp"

#include "engine/platform/paths.hpp"

#include <algorithm>

namespace rollscope::viewer {
namespace {

// Its item has changed since, or another has taken the name.
bool is_outdated(const LibraryStep& step, const Library& library) {
    const auto now = [&](const LibraryItem& item) {
        return library.find(*item.game, item.collection, item.key);
    };
    const auto& [before, after] = step;
    if (before && (!now(*before) || now(*before)->text != before->text)) return true;
    return after && now(*after) && !(before && before->has_key_of(*after));
}

} // namespace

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
    replaced_.push_back(std::exchange(library_, read_library()));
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
    const LibraryChange steps = undoing(from.back().steps);
    auto made = change_library(steps);
    read();
    if (made) to.emplace_back(std::move(from.back().label), *made);
    // One that failed for a passing cause, such as full storage, can be tried again.
    if (made || std::ranges::any_of(
                    steps, [&](const LibraryStep& step) { return is_outdated(step, library_); }))
        from.pop_back();
    if (!made) return std::unexpected{std::move(made.error())};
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
