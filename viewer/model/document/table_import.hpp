// A CSV file of characters on its way into the library.
#pragma once

#include "engine/scenario/sheet/character_table.hpp"

namespace rollscope::viewer {

class TableImport {
public:
    explicit TableImport(const std::filesystem::path& file);

    void read_as(const Game* game); // null for the one that its columns suggest

    const std::string& file_name() const { return file_name_; }
    const Game* game() const { return table_ ? table_->game : chosen_; }
    const CharacterTable* table() const { return table_ ? &*table_ : nullptr; }
    const std::vector<std::string>& refusals() const { return refusals_; } // "Line 3: ..."
    std::size_t taken() const { return taken_; } // names that the library has already

    // All or none, as one change that can be undone. If none, `refusals` says why.
    bool add(IfTaken if_taken);

private:
    void refuse_with(const Problems& problems);

    std::string file_name_;
    Checked<std::string> bytes_; // kept, since a page's copy of the file does not last
    const Game* chosen_ = nullptr;
    std::optional<CharacterTable> table_;
    std::vector<std::string> refusals_;
    std::size_t taken_ = 0;
};

} // namespace rollscope::viewer
