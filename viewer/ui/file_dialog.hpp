// Choosing a file to open or to save to, inside the window.
#pragma once

#include "viewer/ui/box.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace rollscope::viewer {

class FileDialog {
public:
    struct FileRequest {
        std::string title;
        std::vector<std::string> endings; // a name to save to gets the first if it has none of them
        std::string name;                 // or path, to save to; empty to open
        std::function<void(const std::filesystem::path&)> chosen;
    };

    // For a shell that has its own means of choosing files. No dialog is then drawn.
    static void hand_requests_to(std::function<void(FileRequest)> chooser);

    void ask(FileRequest purpose);
    void draw();

private:
    struct Entry {
        bool file = false; // folders sort first
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    void enter(const std::filesystem::path& folder);
    void confirm();
    void draw_content(Box box);

    FileRequest purpose_;
    bool saving_ = false;
    bool to_open_ = false;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::filesystem::path replacing_; // the user has been warned that this exists
    std::string warning_;
};

} // namespace rollscope::viewer
