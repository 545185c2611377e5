#include "engine/scenario/library/item_file.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/toml_edit.hpp"
#include "engine/platform/files.hpp"
#include "engine/scenario/library/references.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/numbers.hpp"
#include "engine/schema/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

constexpr std::size_t longest_stem = 60;

std::string cut_to(std::string text, std::size_t bytes) {
    while (text.size() > bytes) {
        while (text.size() > 1 && !begins_character(text.back())) text.pop_back();
        text.pop_back();
    }
    return text;
}

std::string_view table_key(const LibraryItem& item) {
    return item.is_character() ? "character" : "entry";
}

// Into English keys, with `on_bare` for each rate that may be meant as a percentage.
void respell_item(Value& file, const LibraryItem& item, const OnBareRate& on_bare,
                  Problems& problems) {
    const Content shipped = shipped_content(*item.game).value_or(std::make_shared<Value>());
    // As part of a scenario, since rates are read by where they are.
    const auto as_content = [&](Value content) {
        Value scenario = Value::Table{{"game", item.game->key}, {"content", std::move(content)}};
        respell(scenario, whole_field(*item.game), *shipped, on_bare, problems);
        return scenario["content"];
    };
    Value& entry = file.slot(table_key(item));
    entry = as_content(
        Value{}.set(item.collection, Value{}.set(own_prefix, entry)))[item.collection][own_prefix];
    if (!file["content"].is_null()) file.set("content", as_content(file["content"]));
}

Value file_value(const LibraryItem& item) {
    Value file = Value::Table{{std::string{library_key}, library_format}, {"game", item.game->key}};
    if (!item.is_character())
        file.set("collection", item.collection).set("key", item.key.substr(own_prefix.size()));
    file.set(table_key(item), item.entry);
    if (!item.content.members().empty()) file.set("content", item.content);
    Problems found_on_reading;
    respell_item(file, item, &BareRate::write_as_percentage, found_on_reading);
    return file;
}

// Which item the file is of.
Checked<LibraryItem> heading_of(const Value& file, const std::filesystem::path& path) {
    const Origin top{file.origin().source, 1};
    if (file["game"].is_null()) return refuse(top, "the key \"game\" is missing");
    const auto game = game_named(file["game"]);
    if (!game) return std::unexpected{game.error()};
    const bool character = file["collection"].is_null() && file["entry"].is_null();
    const auto keys =
        character
            ? std::vector<std::string>{"library", "game", "character", "content"}
            : std::vector<std::string>{"library", "game", "collection", "key", "entry", "content"};
    for (const auto& [key, value] : file.members())
        if (!std::ranges::contains(keys, key))
            return refuse(value.origin(),
                          fmt::format("unknown key {}; {}", in_quotes(key), suggestion(key, keys)));

    LibraryItem item{*game, std::string{character_collection}};
    if (!character) {
        const auto known = keys_of((*game)->schema.collections);
        item.collection = file["collection"].text();
        if (!std::ranges::contains(known, item.collection))
            return refuse(file["collection"].is_null() ? top : file["collection"].origin(),
                          fmt::format("collection: {} is not one of the game's; {}",
                                      in_quotes(item.collection),
                                      suggestion(item.collection, known)));
        const Value& given = file["key"];
        const std::string key = given.is_null() ? path.stem().string() : given.text();
        item.key = is_own_key(key) ? key : own_key(key);
        if (key.empty() || item.key.size() > own_prefix.size() + WrittenFighter::longest_name)
            return refuse(given.is_null() ? top : given.origin(), "a key is text of 1 to 80 bytes");
    }
    if (!file[table_key(item)].is_table())
        return refuse(top, fmt::format("the table [{}] is missing", table_key(item)));
    return item;
}

std::vector<EntryReference> own_references(const LibraryItem& item) {
    auto found = references_in(item.entry, *entry_field(*item.game, item.collection));
    for (const auto& [collection, entries] : item.content.members())
        if (const Field* field = entry_field(*item.game, collection))
            for (const Member& entry : entries.members())
                std::ranges::move(references_in(entry.value, *field), std::back_inserter(found));
    std::erase_if(found, [&](const EntryReference& one) {
        return !is_own_key(one.key.text()) ||
               !item.content[one.collection][one.key.text()].is_null();
    });
    return found;
}

} // namespace

Checked<void> check_library_format(const Value& file) {
    const Value& format = file[library_key];
    if (format.is_null())
        return refuse({file.origin().source, 1},
                      fmt::format("is not a file of the library, which begins with {} = {}",
                                  library_key, library_format));
    if (format.number() > library_format)
        return refuse(format.origin(),
                      fmt::format("library format {} is newer than this version reads, which is {}",
                                  format.number(), library_format));
    if (format != Value{library_format})
        return refuse(format.origin(),
                      fmt::format("expected {} = {}", library_key, library_format));
    return {};
}

Checked<LibraryItem> parse_item(std::string text, const std::filesystem::path& file) {
    auto read = as_utf8(text, Origin::named(file.string())).and_then([&](std::string_view plain) {
        return parse_toml(plain, file.string());
    });
    if (!read) return std::unexpected{std::move(read.error())};
    auto item = check_library_format(*read).and_then([&] { return heading_of(*read, file); });
    if (!item) return item;

    Problems problems;
    const auto on_bare = [&](const BareRate& rate) {
        if (rate.number > 1) problems.push_back(rate.refusal());
        rate.write_as_percentage();
    };
    respell_item(*read, *item, on_bare, problems);
    if (!problems.empty()) return std::unexpected{std::move(problems)};
    item->entry = (*read)[table_key(*item)];
    item->content = (*read)["content"];
    if (item->entry["name"].is_null())
        item->entry.set("name", Value{file.stem().string()}.from(item->entry.origin()));
    if (item->is_character()) {
        item->key = own_key(item->name());
        // A fighter that was copied from a scenario by hand has these.
        item->entry.erase("side");
        for (const Field& field : item->game->schema.fighter)
            if (field.type == FieldType::cell) item->entry.erase(field.key);
        if (const Value& preset = item->entry["preset"]; !preset.is_null())
            return refuse(preset.origin(),
                          "a character has no preset; `rollscope characters add` "
                          "takes one from a scenario with all that its preset gives");
    }
    item->file = file;
    item->text = std::move(text);
    return item;
}

std::vector<const LibraryItem*> items_used(const LibraryItem& item,
                                           std::span<const LibraryItem> others) {
    std::vector<const LibraryItem*> used;
    for (const auto& [collection, key] : own_references(item))
        if (const auto meant = items_meant(others, item.game, collection, key.text());
            meant.size() == 1)
            used.push_back(meant.front());
    return used;
}

Content content_for(const LibraryItem& item, std::span<const LibraryItem* const> used,
                    Problems& problems) {
    const auto shipped = shipped_content(*item.game);
    if (!shipped) problems = shipped.error();
    Value known = shipped ? **shipped : Value{};
    for (const LibraryItem* one : used) known.slot(one->collection).set(one->key, one->entry);
    // What it carries may refer to it.
    if (!item.content.is_null()) known.slot(item.collection).set(item.key, item.entry);
    return extend(*item.game, std::make_shared<const Value>(std::move(known)), item.content,
                  problems);
}

Problems check_item(const LibraryItem& item, std::span<const LibraryItem> others) {
    Problems problems;
    const Content content = content_for(item, items_used(item, others), problems);
    check(item.entry, *entry_field(*item.game, item.collection), "", *content, problems);
    return problems;
}

std::string item_text(const LibraryItem& item) {
    const Value wanted = file_value(item);
    std::string fresh = to_toml(wanted);
    const auto document =
        as_utf8(item.text, {}).and_then([](auto text) { return parse_toml_document(text, ""); });
    if (!document || !document->value[table_key(item)].is_table()) return fresh;

    Value read = document->value;
    Problems found_on_reading;
    respell_item(read, item, &BareRate::write_as_percentage, found_on_reading);
    std::string edited = edited_toml(*document, read, wanted).value_or(item.text);
    if (const auto again = parse_item(edited, item.file);
        again && same_in_any_order(file_value(*again), wanted))
        return edited;
    std::string comments;
    for (const std::size_t at : document->comments)
        comments += document->text.substr(at, document->text.find('\n', at) + 1 - at);
    return comments + fresh;
}

std::string file_stem_for(std::string_view name) {
    std::string stem;
    for (const char letter : printable(folded(name))) {
        const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (plain || static_cast<unsigned char>(letter) >= 0x80)
            stem += letter;
        else if (!stem.empty() && !stem.ends_with('-'))
            stem += '-';
    }
    stem = cut_to(std::move(stem), longest_stem);
    if (stem.ends_with('-')) stem.pop_back();
    // Windows keeps these for devices, and the folder may be copied there.
    const bool device = stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
                        (stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                         stem.back() >= '0' && stem.back() <= '9');
    if (device) stem += "-1";
    return stem.empty() ? "unnamed" : stem;
}

std::vector<const LibraryItem*> items_meant(std::span<const LibraryItem> items, const Game* game,
                                            std::string_view collection, std::string_view key) {
    std::vector<const LibraryItem*> meant;
    const auto gather = [&](const auto& matches) {
        for (const LibraryItem& item : items)
            if ((!game || item.game == game) && item.collection == collection && matches(item.key))
                meant.push_back(&item);
    };
    gather([&](const std::string& own) { return own == key; });
    const std::string wanted = squashed(key);
    if (meant.empty() && wanted != own_prefix)
        gather([&](const std::string& own) { return squashed(own) == wanted; });
    return meant;
}

std::string first_free(std::string_view name, char separator,
                       const std::function<bool(const std::string&)>& is_taken) {
    std::string free{name};
    for (int number = 2; is_taken(free); ++number) {
        const std::string suffix = fmt::format("{}{}", separator, number);
        free = cut_to(std::string{name}, WrittenFighter::longest_name - suffix.size()) + suffix;
    }
    return free;
}

} // namespace rollscope
