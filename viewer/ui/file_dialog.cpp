#include "viewer/ui/file_dialog.hpp"

#include "engine/base/text.hpp"
#include "engine/platform/paths.hpp"
#include "engine/scenario/file_kinds.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

namespace fs = std::filesystem;

namespace {

std::function<void(FileDialog::FileRequest)> shells_chooser;

} // namespace

void FileDialog::hand_requests_to(std::function<void(FileRequest)> chooser) {
    shells_chooser = std::move(chooser);
}

void FileDialog::ask(FileRequest purpose) {
    if (shells_chooser) return shells_chooser(std::move(purpose));
    purpose_ = std::move(purpose);
    const fs::path suggested = purpose_.name;
    name_ = purpose_.name = suggested.filename().string();
    if (suggested.has_parent_path()) folder_ = suggested.parent_path();
    saving_ = !name_.empty();
    to_open_ = true;
    std::error_code unknown;
    enter(folder_.empty() ? fs::current_path(unknown) : folder_);
}

void FileDialog::enter(const fs::path& folder) {
    std::error_code error;
    folder_ = fs::weakly_canonical(folder, error);
    entries_ = {{false, ".."}};
    replacing_.clear();
    for (fs::directory_iterator entry{folder_, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        std::error_code unreadable;
        const bool file = !entry->is_directory(unreadable);
        const std::string name = entry->path().filename().string();
        if (!name.starts_with('.') &&
            (!file || std::ranges::contains(purpose_.endings, entry->path().extension().string())))
            entries_.push_back({file, name});
    }
    std::sort(entries_.begin() + 1, entries_.end());
    warning_ = error ? "This folder cannot be read: " + error.message() : "";
}

void FileDialog::confirm() {
    if (name_.empty()) return;
    const auto home = home_dir();
    fs::path path = home && name_.starts_with("~/") ? *home / name_.substr(2) : folder_ / name_;
    std::error_code unreadable;
    if (fs::is_directory(path, unreadable)) {
        name_ = purpose_.name;
        return enter(path);
    }
    // The "2" of build-v1.2 is no ending. That of another kind of file is left for the guard.
    if (saving_ && kind_by_ending(path) == FileKind::exported &&
        !std::ranges::contains(purpose_.endings, lower_case(path.extension().string())))
        path += purpose_.endings.front();
    if (const auto guarded = saving_ ? guard_output(path, kind_by_ending(purpose_.endings.front()))
                                     : Checked<void>{};
        !guarded) {
        warning_ = path.filename().string() + " " + guarded.error().front().what;
        return;
    }
    if (saving_ && fs::exists(path, unreadable) && replacing_ != path) {
        replacing_ = path;
        warning_ = path.filename().string() + " exists already.";
        return;
    }
    ImGui::CloseCurrentPopup();
    purpose_.chosen(path);
}

void FileDialog::draw() {
    if (to_open_) ImGui::OpenPopup("file");
    modal("file", {620, 470}, [&](Box box) { draw_content(box); });
    to_open_ = false;
}

void FileDialog::draw_content(Box box) {
    draw_text(box.cut_top(px(24), px(2)), purpose_.title, colour::text, font::title);
    draw_text(box.cut_top(px(20), px(6)), folder_.string(), colour::muted, font::small);
    Box buttons = box.cut_bottom(px(30), px(4));
    const Box warning = box.cut_bottom(px(20), px(4));
    const Box field = box.cut_bottom(px(30), px(10));

    fill(box, colour::well, 6);
    bool confirmed = false;
    std::optional<fs::path> entered;
    long_list(
        "file.list", box.inset(px(4)), entries_.size(), 25, std::nullopt,
        [&](std::size_t i, Box row) {
            const Entry& entry = entries_[i];
            if (list_row("file." + std::to_string(i), row, entry.file && entry.name == name_)) {
                confirmed = entry.file && entry.name == name_; // a second click
                if (entry.file) name_ = entry.name;
                if (!entry.file) entered = folder_ / entry.name;
            }
            draw_text(row.inset(px(8), 0), entry.file ? entry.name : entry.name + "/",
                      entry.file ? colour::text : colour::accent);
        });
    if (entered) enter(*entered);

    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    if (text_field("file.name", field, name_, "A name or a path")) {
        replacing_.clear();
        warning_.clear();
    }
    const char* verb = !saving_ ? "Open" : replacing_.empty() ? "Save" : "Replace";
    confirmed |= button("file.confirm", buttons.cut_right(px(96), px(8)), verb, Emphasis::primary);
    if (button("file.cancel", buttons.cut_right(px(96), px(8)), "Cancel"))
        ImGui::CloseCurrentPopup();
    draw_text(warning, warning_, colour::critical);
    if (confirmed || enter_pressed()) confirm();
}

} // namespace rollscope::viewer
