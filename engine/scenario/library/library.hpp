// The user's library: a folder with a file for each character and each entry of their own content.
// docs/library.md specifies it. Each call looks at the folder as it is then.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope {

constexpr int library_format = 1;

// A scenario refers to a character as the preset "my/NAME", and to an entry as "my/KEY".
constexpr std::string_view own_prefix = "my/";
constexpr std::string_view character_collection = "presets";

bool is_own_key(std::string_view key);
std::string own_key(std::string_view name); // with the prefix

// A character, or an entry of the user's own content.
struct LibraryItem {
    const Game* game = nullptr;
    std::string collection; // `character_collection` for a character
    std::string key;        // "my/..."; a character's follows from its name
    Value entry;            // as under [content.COLLECTION.KEY]; a character's has `owns`
    Value content; // by collection, what it uses that is neither shipped nor in the library

    // Empty until it is stored. A change is refused once the file no longer has this text.
    std::filesystem::path file;
    std::string text;

    bool is_character() const { return collection == character_collection; }
    const std::string& name() const { return entry["name"].text(); }
    bool has_key_of(const LibraryItem& other) const; // with its game and its collection
};

// It does not read, is of a newer format, or repeats another's name. Nothing changes it.
struct DamagedFile {
    std::filesystem::path file;
    Problems problems;
};

struct Library {
    std::vector<LibraryItem> items; // by game, collection and name
    std::vector<DamagedFile> damaged;

    const LibraryItem* find(const Game& game, std::string_view collection,
                            std::string_view key) const; // by its exact key
    std::vector<const LibraryItem*> entries(const Game& game, std::string_view collection) const;
    std::vector<const LibraryItem*> characters(const Game& game) const;

    // By a name that a person typed, with or without the prefix. A null game is any.
    Checked<const LibraryItem*> named(const Game* game, std::string_view collection,
                                      const Value& name) const;

    // "Aria", or else "Aria 2" and so on.
    std::string unused_name(const Game& game, std::string_view name) const;
    // For a new entry of this name: "my/fire-ball", or else "my/fire-ball-2" and so on.
    std::string unused_key(const Game& game, std::string_view collection,
                           std::string_view name) const;
};

Library read_library();

// It differs once any file has changed. No file is read for it.
std::string library_stamp();

// An addition has no `before`, and a removal no `after`.
struct LibraryStep {
    std::optional<LibraryItem> before;
    std::optional<LibraryItem> after;
};

bool is_renaming(const LibraryStep& step); // only the name differs, so no old version is kept

using LibraryChange = std::vector<LibraryStep>;

// What to do with an addition whose name or key the library has already.
enum class IfTaken : std::uint8_t { refuse, number, replace };

// Makes all of the steps or none, and gives them as they were made, each `after` as it is stored.
// Each `before` is an item as it was read: if another window has changed it since, that is refused.
// So is an `after` that does not pass the checker, and removing what another item uses.
Checked<LibraryChange> change_library(LibraryChange steps, IfTaken if_taken = IfTaken::refuse);

// Steps to give it.
LibraryChange adding(std::vector<LibraryItem> items);
LibraryChange replacing(LibraryItem before, LibraryItem after);
LibraryChange renaming(const LibraryItem& item, const std::string& name); // an entry keeps its key
LibraryChange removing(LibraryItem item);
LibraryChange undoing(LibraryChange made);

// What was removed or overwritten, the latest first. To bring one back, add it.
std::vector<LibraryItem> removed_items();
Checked<void> forget_removed_items();

} // namespace rollscope
