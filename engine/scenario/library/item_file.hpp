// The file of one character or entry: its text, its checks and its name.
#pragma once

#include "engine/scenario/library/library.hpp"

namespace rollscope {

// The key that says that a file is the library's, and of which format.
constexpr std::string_view library_key = "library";
Checked<void> check_library_format(const Value& file);

// It checks the file's own keys. `check_item` is for those of the game.
Checked<LibraryItem> parse_item(std::string text, const std::filesystem::path& file);

// What the item can refer to: the shipped content, what it carries, and `used`.
Content content_for(const LibraryItem& item, std::span<const LibraryItem* const> used,
                    Problems& problems);

// `others` are the library's items, to which it may refer.
Problems check_item(const LibraryItem& item, std::span<const LibraryItem> others);

// Those of the library's keys that it refers to, and does not carry.
std::vector<const LibraryItem*> items_used(const LibraryItem& item,
                                           std::span<const LibraryItem> others);

// With the comments and the layout of `item.text`, if it has any.
std::string item_text(const LibraryItem& item);

// Small letters, digits and hyphens, with the letters of other scripts. It is never empty.
std::string file_stem_for(std::string_view name);

// The items that this key can mean. An exact one wins; else case and accents do not count.
std::vector<const LibraryItem*> items_meant(std::span<const LibraryItem> items, const Game* game,
                                            std::string_view collection, std::string_view key);

// `name`, then with 2, 3... after `separator`, until it is free. It is cut to fit a name's limit.
std::string first_free(std::string_view name, char separator,
                       const std::function<bool(const std::string&)>& is_taken);

} // namespace rollscope
