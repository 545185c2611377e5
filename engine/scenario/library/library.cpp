#include "engine/scenario/library/library.hpp"

#include "engine/base/text.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "engine/scenario/library/folder.hpp"
#include "engine/scenario/library/item_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace rollscope {
namespace {

namespace fs = std::filesystem;

std::string_view without_prefix(std::string_view key) {
    return key.substr(is_own_key(key) ? own_prefix.size() : 0);
}

// Of two files of one item, that which is named after it is the one that opens.
void sort_items(std::vector<LibraryItem>& items) {
    using Place = std::tuple<std::string_view, std::string, std::string, std::string, bool>;
    std::multimap<Place, LibraryItem> sorted;
    for (LibraryItem& item : items) {
        Place place{item.game->key, item.collection, folded(item.key), item.key,
                    item.file.stem() != file_stem_for(without_prefix(item.key))};
        sorted.emplace(std::move(place), std::move(item));
    }
    items.clear();
    for (auto& [place, item] : sorted) items.push_back(std::move(item));
}

} // namespace

bool is_own_key(std::string_view key) { return key.starts_with(own_prefix); }

std::string own_key(std::string_view name) { return fmt::format("{}{}", own_prefix, name); }

bool LibraryItem::has_key_of(const LibraryItem& other) const {
    return game == other.game && key == other.key && collection == other.collection;
}

const LibraryItem* Library::find(const Game& game, std::string_view collection,
                                 std::string_view key) const {
    const auto found = std::ranges::find_if(items, [&](const LibraryItem& item) {
        return item.game == &game && item.key == key && item.collection == collection;
    });
    return found == items.end() ? nullptr : &*found;
}

std::vector<const LibraryItem*> Library::entries(const Game& game,
                                                 std::string_view collection) const {
    std::vector<const LibraryItem*> found;
    for (const LibraryItem& item : items)
        if (item.game == &game && item.collection == collection) found.push_back(&item);
    return found;
}

std::vector<const LibraryItem*> Library::characters(const Game& game) const {
    return entries(game, character_collection);
}

Checked<const LibraryItem*> Library::named(const Game* game, std::string_view collection,
                                           const Value& name) const {
    const std::string& typed = name.text();
    const auto meant_in = [&](const Game* within) {
        auto found = items_meant(items, within, collection, typed);
        return found.empty() ? items_meant(items, within, collection, own_key(typed)) : found;
    };
    const auto meant = meant_in(game);
    if (meant.size() == 1) return meant.front();
    const auto refusal = [&](std::string_view why) {
        return refuse(name.origin(), fmt::format("{} {}", in_quotes(typed), why));
    };
    const auto as_typed = [&](const LibraryItem* item) {
        return std::string{is_own_key(typed) ? item->key : without_prefix(item->key)};
    };
    if (!meant.empty() && meant[0]->game != meant[1]->game)
        return refusal(fmt::format("is in both {} and {}; give --game", meant[0]->game->key,
                                   meant[1]->game->key));
    if (!meant.empty())
        return refusal(fmt::format("could be {} or {}; write it exactly",
                                   in_quotes(as_typed(meant[0])), in_quotes(as_typed(meant[1]))));
    for (const DamagedFile& one : damaged)
        if (one.file.stem() == file_stem_for(without_prefix(typed)))
            return refusal("is in a file that does not open: " + one.problems.front().text());
    if (const auto elsewhere = meant_in(nullptr); game && !elsewhere.empty())
        return refusal(
            fmt::format("is of {}, not of {}", elsewhere.front()->game->name, game->name));

    std::vector<std::string> known;
    for (const LibraryItem& item : items)
        if ((!game || item.game == game) && item.collection == collection)
            known.push_back(as_typed(&item));
    return refusal(fmt::format("is not among the {} of your library; {}",
                               collection == character_collection ? "characters" : collection,
                               !known.empty() ? suggestion(typed, known)
                               : game         ? fmt::format("it has none of {}", game->name)
                                              : "it has none"));
}

std::string Library::unused_name(const Game& game, std::string_view name) const {
    return first_free(name, ' ', [&](const std::string& tried) {
        return find(game, character_collection, own_key(tried)) != nullptr;
    });
}

std::string Library::unused_key(const Game& game, std::string_view collection,
                                std::string_view name) const {
    return own_key(first_free(file_stem_for(name), '-', [&](const std::string& tried) {
        return find(game, collection, own_key(tried)) != nullptr;
    }));
}

std::vector<fs::path> library_files() {
    const auto home = library_dir();
    if (!home) return {};
    fetch_kept_files();
    std::vector<fs::path> files;
    for (const std::string_view folder : {characters_folder, entries_folder})
        std::ranges::move(files_in(*home / folder, ".toml"), std::back_inserter(files));
    // Editors and other systems leave hidden files of their own beside the user's.
    std::erase_if(files,
                  [](const fs::path& file) { return file.filename().string().starts_with('.'); });
    return files;
}

Checked<LibraryItem> read_item(const fs::path& file) {
    // A pipe would never end.
    if (std::error_code unreadable; !fs::is_regular_file(file, unreadable))
        return refuse(Origin::named(file.string()), "is not a file that can be read");
    auto text = read_file(file, limit::scenario_bytes, "a file of the library");
    if (!text) return std::unexpected{std::move(text.error())};

    static std::mutex mutex;
    static std::map<fs::path, LibraryItem> parsed;
    if (const std::scoped_lock lock{mutex}; parsed.contains(file) && parsed[file].text == *text)
        return parsed[file];
    auto item = parse_item(std::move(*text), file);
    if (!item) return item;
    item->entry.share();
    const std::scoped_lock lock{mutex};
    return parsed[file] = *item;
}

Library read_unchecked_library() {
    Library library;
    for (fs::path& file : library_files()) {
        if (auto item = read_item(file))
            library.items.push_back(std::move(*item));
        else
            library.damaged.emplace_back(std::move(file), std::move(item.error()));
    }
    sort_items(library.items);
    for (LibraryItem& item : std::exchange(library.items, {})) {
        if (library.items.empty() || !library.items.back().has_key_of(item)) {
            library.items.push_back(std::move(item));
            continue;
        }
        const auto refusal =
            refuse(Origin::named(item.file.string()),
                   fmt::format("{} is also in {}; give one of them another {}", in_quotes(item.key),
                               library.items.back().file.filename().string(),
                               item.is_character() ? "name" : "key"));
        library.damaged.emplace_back(item.file, refusal.error());
    }
    return library;
}

Library read_library() {
    Library library = read_unchecked_library();
    std::vector<LibraryItem> sound;
    for (const LibraryItem& item : library.items) {
        if (Problems problems = check_item(item, library.items); problems.empty())
            sound.push_back(item);
        else
            library.damaged.emplace_back(item.file, std::move(problems));
    }
    library.items = std::move(sound);
    std::ranges::sort(library.damaged, {}, &DamagedFile::file);
    return library;
}

std::string library_stamp() {
    std::string stamp;
    for (const fs::path& file : library_files()) {
        std::error_code gone;
        const auto written = fs::last_write_time(file, gone).time_since_epoch();
        stamp += fmt::format("{} {} {}\n", file.string(), fs::file_size(file, gone),
                             static_cast<std::int64_t>(written.count()));
    }
    return stamp;
}

} // namespace rollscope
