// A CSV file of many characters: a row of labels, and then a row for each.
#pragma once

#include "engine/scenario/library/library.hpp"
#include "engine/scenario/sheet/sheet.hpp"

namespace rollscope {

namespace limit {
constexpr std::size_t table_bytes = std::size_t{1} << 20;
constexpr std::size_t table_rows = 500;
} // namespace limit

struct CharacterTable {
    const Game* game = nullptr;
    std::vector<LibraryItem> characters; // not yet stored
    std::vector<std::string> summaries;  // of each: "Paladin, Level 103"
    std::vector<std::string> columns;    // what each one that was read is
    std::vector<UnreadText> unread;      // the other columns, and any titles above them
    std::vector<std::string> notes;

    Warnings remarks() const; // the last two, as sentences
};

bool is_table_file(const std::filesystem::path& path); // by its ending

// All or nothing: a cell that is not read refuses the file, as does a row that lacks what a fighter
// must have. With no game, it is that whose labels the columns have.
Checked<CharacterTable> parse_character_table(std::string_view bytes, const Origin& file,
                                              const Game* game = nullptr);
Checked<CharacterTable> read_character_table(const std::filesystem::path& path,
                                             const Game* game = nullptr);

} // namespace rollscope
