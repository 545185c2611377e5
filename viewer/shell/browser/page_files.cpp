#include "viewer/shell/browser/page_files.hpp"

#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "viewer/shell/browser/bridge.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

namespace fs = std::filesystem;

// It is the working folder, so that messages name a file as the user knows it.
constexpr const char* users_folder = "/files";

// Two files of one name may both be in use, as when one is pinned beside the other.
fs::path unused_name(const fs::path& wanted, const fs::path& taken = {}) {
    fs::path name = wanted.filename();
    for (int copy = 2; fs::exists(name) || name == taken; ++copy)
        name = fmt::format("{} ({}){}", wanted.stem().string(), copy, wanted.extension().string());
    return name;
}

bool is_stored(const fs::path& path) {
    return path.parent_path() == config_dir() ||
           path.string().starts_with(library_dir()->string() + "/");
}

// A file of the library that the storage has refused is put right by the next fetch.
Checked<void> keep_file(const fs::path& path) {
    const bool removed = !fs::exists(path);
    if (!is_stored(path)) {
        if (!removed) script::download(path.c_str());
        return {};
    }
    if (removed ? script::unstore(path.c_str()) : script::store(path.c_str())) return {};
    return refuse({}, "the browser's storage is full or turned off");
}

} // namespace

PageFiles::PageFiles() {
    fs::create_directory(users_folder);
    fs::current_path(users_folder);
    set_file_keeper(keep_file, [] { script::fetch_stored(library_dir()->c_str()); });
    FileDialog::hand_requests_to([this](FileDialog::FileRequest request) {
        if (!request.name.empty()) return to_save_.push_back(std::move(request));
        to_open_ = std::move(request);
        script::choose_file();
    });
}

PageFiles::~PageFiles() {
    FileDialog::hand_requests_to({});
    set_file_keeper({});
}

fs::path PageFiles::admit(const std::string& name, const fs::path& received,
                          const fs::path& followed) {
    fs::path path = unused_name(name, followed);
    std::error_code told_when_it_is_opened;
    fs::rename(received, path, told_when_it_is_opened);
    return path;
}

void PageFiles::answer_last_request(const fs::path& chosen) {
    if (const auto request = std::exchange(to_open_, {}); request.chosen) request.chosen(chosen);
}

bool PageFiles::name_files_to_save() {
    const auto requests = std::exchange(to_save_, {});
    for (const auto& request : requests) request.chosen(unused_name(request.name));
    return !requests.empty();
}

} // namespace rollscope::viewer
