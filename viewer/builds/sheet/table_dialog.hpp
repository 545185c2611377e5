// The preview of a CSV file of characters, before they are added to the library.
#pragma once

#include "viewer/model/document/table_import.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

class TableDialog {
public:
    void ask(const std::filesystem::path& file);

    // Once they are added, a sentence that says so.
    std::optional<std::string> draw();

private:
    bool draw_content(Box box); // true once they are added
    void draw_games(Box row);
    void show_preview();

    std::optional<TableImport> import_;
    bool replace_ = false;
    bool to_open_ = false;
};

} // namespace rollscope::viewer
