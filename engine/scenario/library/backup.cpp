#include "engine/scenario/library/backup.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/toml.hpp"
#include "engine/platform/files.hpp"
#include "engine/scenario/file_kinds.hpp"
#include "engine/scenario/library/carried.hpp"
#include "engine/scenario/library/folder.hpp"
#include "engine/scenario/library/item_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t backup_bytes = std::size_t{64} << 20;

// Even with every byte escaped, a piece is within the reader's limit for text in quotes.
constexpr std::size_t backup_piece_bytes = limit::toml_quoted_bytes / 8;

// One text, or for a long file a list of them, which are cut at the ends of lines if they can be.
Value in_pieces(std::string_view text) {
    if (text.size() <= backup_piece_bytes) return text;
    Value::List pieces;
    while (!text.empty()) {
        std::size_t size = text.substr(0, backup_piece_bytes).rfind('\n') + 1;
        if (size == 0) size = std::min(text.size(), backup_piece_bytes);
        while (size < text.size() && !begins_character(text[size])) --size;
        pieces.emplace_back(text.substr(0, size));
        text.remove_prefix(size);
    }
    return pieces;
}

struct BackedUpFile {
    fs::path name;
    std::string text;
};

Checked<std::vector<BackedUpFile>> files_of_backup(const fs::path& path) {
    const auto text = read_text(path, backup_bytes, "a backup");
    const auto backup =
        text.and_then([&](const std::string& read) { return parse_toml(read, path.string()); });
    if (const auto known = backup.and_then(check_library_format); !known)
        return std::unexpected{known.error()};
    if (!(*backup)["game"].is_null()) return std::vector<BackedUpFile>{{path, *text}};

    const Value& count = (*backup)["count"];
    const auto listed = (*backup)["files"].items();
    if (count != Value{listed.size()})
        return refuse(count.is_null() ? Origin::named(path.string()) : count.origin(),
                      fmt::format("the backup has {}, which is not its count; it may be cut short",
                                  counted(std::ssize(listed), "file")));
    std::vector<BackedUpFile> files;
    for (const Value& file : listed) {
        const Value& held = file["text"];
        if (!file["name"].is_text() || !(held.is_text() || held.is_list()))
            return refuse(file.origin(), "a file of a backup has a name and a text");
        files.emplace_back(file["name"].text(), held.text());
        for (const Value& piece : held.items()) files.back().text += piece.text();
    }
    return files;
}

// An earlier restoring may have given it a number.
bool has_already(const Library& library, const LibraryItem& item) {
    const auto unnamed = [](Value entry) { return std::move(entry.set("name", "")); };
    return std::ranges::any_of(library.items, [&](const LibraryItem& own) {
        const bool numbered =
            own.key.size() > item.key.size() + 1 && own.key.starts_with(item.key) &&
            own.key[item.key.size()] == (item.is_character() ? ' ' : '-') &&
            own.key.find_first_not_of("0123456789", item.key.size() + 1) == std::string::npos &&
            library.find(*item.game, item.collection, item.key);
        return own.game == item.game && own.collection == item.collection &&
               (own.key == item.key || numbered) &&
               same_in_any_order(unnamed(own.entry), unnamed(item.entry)) &&
               same_in_any_order(own.content, item.content) &&
               (own.is_character() || own.name() == item.name());
    });
}

// An entry whose key the library has for another gets a new key. So that those who used it mean
// what they did, they carry it.
void carry_displaced(LibraryItem& item, std::span<const LibraryItem> all, const Library& library) {
    for (bool grew = true; std::exchange(grew, false);) {
        for (const LibraryItem* used : items_used(item, all)) {
            const LibraryItem* own = library.find(*used->game, used->collection, used->key);
            if (!own || used->has_key_of(item) || same_in_any_order(own->entry, used->entry) ||
                !item.content[used->collection][used->key].is_null())
                continue;
            if (!used->content.is_null()) item.content.overlay(used->content);
            item.content.slot(used->collection).set(used->key, used->entry);
            grew = true;
        }
    }
    set_carried_apart(item, library, all);
}

} // namespace

Checked<std::string> backup_text(Warnings* left_out) {
    std::string head =
        "# A backup of a Rollscope library. `rollscope characters import` restores it.\n";
    Value::List files;
    for (const fs::path& file : library_files()) {
        if (std::error_code unreadable; !fs::is_regular_file(file, unreadable)) continue;
        const auto text = read_text(file, limit::scenario_bytes, "a file of the library");
        if (!text) {
            const std::string why = "Not in the backup: " + printable(text.error().front().text());
            head += "# " + why + '\n';
            if (left_out) left_out->emplace_back("damaged", why);
            continue;
        }
        const fs::path name = file.parent_path().filename() / file.filename();
        files.emplace_back(
            Value::Table{{"name", printable(name.generic_string())}, {"text", in_pieces(*text)}});
    }
    Value backup =
        Value::Table{{std::string{library_key}, library_format}, {"count", files.size()}};
    if (!files.empty()) backup.set("files", std::move(files));
    return head + to_toml(backup);
}

Checked<void> save_backup(const fs::path& path, Warnings* left_out) {
    return backup_text(left_out).and_then(
        [&](const std::string& text) { return save_file(path, FileKind::backup, text); });
}

std::string RestoredBackup::summary() const {
    const auto characters = std::ranges::count_if(
        added, [](const LibraryStep& step) { return step.after->is_character(); });
    const auto entries = std::ssize(added) - characters;
    std::string text = "Restored " + counted(characters, "character");
    if (entries > 0) text += fmt::format(" and {} {}", entries, entries == 1 ? "entry" : "entries");
    if (already_there > 0) text += fmt::format("; {} already there", already_there);
    return text + ".";
}

Checked<RestoredBackup> restore_backup(const fs::path& path) {
    auto files = files_of_backup(path);
    if (!files) return std::unexpected{std::move(files.error())};
    RestoredBackup restored;
    Problems damage;
    std::vector<LibraryItem> items;
    for (BackedUpFile& file : *files) {
        if (auto item = parse_item(std::move(file.text), file.name))
            items.push_back(std::move(*item));
        else
            damage.push_back(item.error().front());
    }

    const Library library = read_unchecked_library();
    // Until none is left that needs one that is damaged.
    for (std::size_t before = 0; std::exchange(before, items.size()) != items.size();) {
        std::vector<LibraryItem> known = items;
        for (const LibraryItem& own : library.items)
            if (items_meant(items, own.game, own.collection, own.key).empty()) known.push_back(own);
        std::erase_if(items, [&](const LibraryItem& item) {
            const Problems problems = check_item(item, known);
            if (!problems.empty()) damage.push_back(problems.front());
            return !problems.empty();
        });
    }
    if (items.empty() && !damage.empty()) return std::unexpected{std::move(damage)};
    for (const Problem& problem : damage)
        restored.remarks.emplace_back("damaged", "Not restored: " + problem.text());

    std::vector<LibraryItem> lacking;
    for (const LibraryItem& item : items) {
        LibraryItem carrying = item;
        carry_displaced(carrying, items, library);
        if (has_already(library, item) || has_already(library, carrying))
            ++restored.already_there;
        else
            lacking.push_back(std::move(carrying));
    }
    // Those whose names are free come first, so that no number takes one of them.
    std::ranges::stable_partition(lacking, [&](const LibraryItem& item) {
        return !library.find(*item.game, item.collection, item.key);
    });
    auto added = change_library(adding(lacking), IfTaken::number);
    if (!added) return std::unexpected{std::move(added.error())};
    restored.added = std::move(*added);
    for (std::size_t i = 0; i < lacking.size(); ++i)
        if (const std::string& key = restored.added[i].after->key; key != lacking[i].key)
            restored.remarks.emplace_back(
                "renamed", fmt::format("The library has another {}, so the backup's is now {}",
                                       in_quotes(lacking[i].key), in_quotes(key)));
    return restored;
}

} // namespace rollscope
