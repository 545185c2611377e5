// The files of a page. What the user opens is copied into the page's memory, what is saved there is
// downloaded, and the settings and the library are kept in the browser's storage.
#pragma once

#include "engine/base/problem.hpp"
#include "viewer/ui/file_dialog.hpp"

namespace rollscope::viewer {

// While it lives it stands in for the window's file dialog, and is given every file that is
// written.
class PageFiles {
public:
    PageFiles();
    PageFiles(const PageFiles&) = delete;
    PageFiles& operator=(const PageFiles&) = delete;
    ~PageFiles();

    // Moves a file that the script has received to the user's files, and gives its path there.
    // That is not `followed`, the open file, which after a reload has a name and is not there.
    static std::filesystem::path admit(const std::string& name,
                                       const std::filesystem::path& received,
                                       const std::filesystem::path& followed);

    void answer_last_request(const std::filesystem::path& chosen);

    // The App that made them is about to go.
    void forget_requests() { to_open_ = {}; }

    // Between frames, so that no panel is changed while it is drawn. True if there were any.
    bool name_files_to_save();

private:
    std::vector<FileDialog::FileRequest> to_save_;
    FileDialog::FileRequest to_open_;
};

} // namespace rollscope::viewer
