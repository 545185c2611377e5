#include "engine/scenario/library/copies.hpp"

#include "engine/base/text.hpp"
#include "engine/scenario/library/folder.hpp"
#include "engine/scenario/library/item_file.hpp"
#include "engine/scenario/library/references.hpp"
#include "engine/schema/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

// The item of the library that has a copy in `content`, and carries that entry as it is there.
const LibraryItem* carrier_of(const Value& content, const Game& game, const Library& library,
                              const std::string& collection, const std::string& key) {
    for (const LibraryItem& item : library.items)
        if (const Value& carried = item.content[collection][key];
            item.game == &game && !carried.is_null() &&
            !content[item.collection][item.key].is_null() &&
            same_in_any_order(carried, content[collection][key]))
            return &item;
    return nullptr;
}

// Follows references to the library's keys, and those of what it copies in turn.
class LibraryCopier {
public:
    LibraryCopier(Value& written, const Game& game, const Value& known, Problems& problems)
        : written_(written), game_(game), known_(known), problems_(problems) {}

    void follow(const Value& value, const Field& field) {
        for (EntryReference& reference : references_in(value, field)) want(std::move(reference));
    }

    void follow_content(const Value& content) {
        for (const auto& [collection, entries] : content.members())
            if (const Field* field = entry_field(game_, collection))
                for (const Member& entry : entries.members()) follow(entry.value, *field);
    }

    void want(EntryReference reference) {
        if (is_own_key(reference.key.text())) wanted_.push_back(std::move(reference));
    }

    void copy_all() {
        while (!wanted_.empty())
            for (const auto& [collection, key] : std::exchange(wanted_, {})) copy(collection, key);
        for (const auto& [item, where] : copied_) check_not_displaced(*item, where);
    }

private:
    void complain(const Origin& where, const std::string& what) {
        if (!std::ranges::contains(problems_, what, &Problem::what))
            problems_.emplace_back(where, what);
    }

    // What one item carries must not stand in for an entry of the library that another uses.
    void check_not_displaced(const LibraryItem& item, const Origin& where) {
        for (const LibraryItem* used : items_used(item, library_->items)) {
            const Value& content = written_["content"];
            const LibraryItem* carrier =
                carrier_of(content, game_, *library_, used->collection, used->key);
            if (carrier && !same_in_any_order(content[used->collection][used->key], used->entry))
                complain(where, fmt::format("{} has its own {}, but {} uses your library's, and "
                                            "all fighters share one content",
                                            in_quotes(carrier->key), in_quotes(used->key),
                                            in_quotes(item.key)));
        }
    }

    void copy(const std::string& collection, const Value& key) {
        const std::array<const Value*, 2> held{&written_["content"][collection],
                                               &known_[collection]};
        const auto is_held = [&](const std::string& exact) {
            return !(*held[0])[exact].is_null() || !(*held[1])[exact].is_null();
        };
        if (is_held(key.text())) return;
        if (!library_) library_ = read_unchecked_library();
        // Case and accents count only where the library has both spellings.
        for (const Value* entries : held)
            if (const Member* alike = entry_named(*entries, key.text());
                alike && !(library_->find(game_, collection, key.text()) &&
                           library_->find(game_, collection, alike->key)))
                return;
        const auto item = library_->named(&game_, collection, key);
        if (item && is_held((*item)->key)) return;
        const auto put =
            item.and_then([&](const auto* found) { return put_copy(written_, *found); });
        if (!put) return complain(key.origin(), put.error().front().what);
        copied_.emplace_back(*item, key.origin());
        follow((*item)->entry, *entry_field(game_, collection));
        follow_content((*item)->content);
    }

    Value& written_;
    const Game& game_;
    const Value& known_;
    Problems& problems_;
    std::vector<EntryReference> wanted_;
    std::optional<Library> library_; // read only if it is needed
    std::vector<std::pair<const LibraryItem*, Origin>> copied_;
};

std::string copied_character(const Value& fighter, const Value& presets) {
    const std::string& preset = fighter["preset"].text();
    const Member* named = is_own_key(preset) ? entry_named(presets, preset) : nullptr;
    return named ? named->key : "";
}

void erase_from_content(Value& written, std::string_view collection, std::string_view key) {
    Value& content = written.slot("content");
    content.slot(collection).erase(key);
    if (content[collection].members().empty()) content.erase(collection);
    if (content.members().empty()) written.erase("content");
}

// Whether anything but the entry itself refers to it, or names it in a condition.
bool is_still_used(Value written, const Game& game, const std::string& collection,
                   const std::string& key) {
    const Value entries = Value::Table{{key, written["content"][collection][key]}};
    erase_from_content(written, collection, key);
    bool used = false;
    const auto look = [&](const Field& field, const Value& value) {
        used |= field.condition
                    ? squashed(value.text()).contains(squashed(key))
                    : field.type == FieldType::reference && field.collection == collection &&
                          entry_named(entries, value.text()) != nullptr;
    };
    const Value content = written["content"];
    written.erase("content");
    for_each_written(written, whole_field(game), look);
    for (const auto& [kind, others] : content.members())
        if (const Field* field = entry_field(game, kind))
            for (Member other : others.members()) for_each_written(other.value, *field, look);
    return used;
}

// What a character that has left brought with it, unless it was edited or is still needed.
void drop_carried(Value& written, const LibraryItem& departed, const Library& library) {
    const Game& game = *departed.game;
    const Content shipped = shipped_content(game).value_or(std::make_shared<Value>());
    for (bool dropped = true; std::exchange(dropped, false);) {
        for (const auto& [collection, entries] : departed.content.members()) {
            for (const auto& [key, entry] : entries.members()) {
                if (!same_in_any_order(written["content"][collection][key], entry) ||
                    carrier_of(written["content"], game, library, collection, key) ||
                    ((*shipped)[collection][key].is_null() &&
                     is_still_used(written, game, collection, key)))
                    continue;
                erase_from_content(written, collection, key);
                dropped = true;
            }
        }
    }
}

} // namespace

void copy_from_library(Value& written, const Game& game, const Value& known, Problems& problems) {
    if (!written["content"].is_null() && !written["content"].is_table()) return;
    LibraryCopier copier{written, game, known, problems};
    for (const Field& field : whole_field(game).fields)
        if (field.key != "content") copier.follow(written[field.key], field);
    copier.follow_content(written["content"]);
    copier.copy_all();
}

void spell_copies_exactly(Value& written, const Game& game, const Value& known) {
    if (written["content"].is_null()) return;
    const auto respell_key = [&](const Field& field, Value& value) {
        if (field.type != FieldType::reference || !is_own_key(value.text()) ||
            !known[field.collection][value.text()].is_null())
            return;
        const Member* copy = entry_named(written["content"][field.collection], value.text());
        if (copy && copy->key != value.text()) value = Value{copy->key}.from(value.origin());
    };
    for (const Field& field : whole_field(game).fields)
        if (field.key != "content" && !written[field.key].is_null())
            for_each_written(written.slot(field.key), field, respell_key);
}

void drop_departed_copies(Value& written, const Game& game, const Value& before) {
    for (const Value& fighter : before["fighters"].items()) {
        const Value& presets = written["content"][character_collection];
        const std::string key = copied_character(fighter, presets);
        // A copy that this very edit has changed is wanted.
        if (key.empty() || presets[key] != before["content"][character_collection][key] ||
            std::ranges::any_of(written["fighters"].items(), [&](const Value& one) {
                return copied_character(one, presets) == key;
            }))
            continue;
        erase_from_content(written, character_collection, key);
        if (written["content"].is_null()) return;
        const Library library = read_unchecked_library();
        if (const LibraryItem* departed = library.find(game, character_collection, key))
            drop_carried(written, *departed, library);
    }
}

Checked<void> put_copy(Value& written, const LibraryItem& item) {
    Value content = written["content"];
    for (const auto& [collection, entries] : item.content.members()) {
        for (const auto& [key, entry] : entries.members()) {
            const Value& ours = content[collection][key];
            if (ours.is_null())
                content.slot(collection).set(key, entry);
            else if (!same_in_any_order(ours, entry))
                return refuse(entry.origin(),
                              fmt::format("{} has its own {}, which this scenario defines "
                                          "otherwise, and all fighters share one content",
                                          in_quotes(item.key), in_quotes(key)));
        }
    }
    content.slot(item.collection).set(item.key, item.entry);
    written.set("content", std::move(content));
    return {};
}

Checked<Scenario> with_copies(const Scenario& scenario, std::string_view collection,
                              std::span<const Value> keys) {
    Value written = scenario.written;
    Problems problems;
    LibraryCopier copier{written, *scenario.game, *scenario.content, problems};
    for (const Value& key : keys) copier.want({std::string{collection}, key});
    copier.copy_all();
    if (!problems.empty()) return std::unexpected{std::move(problems)};
    if (written == scenario.written) return scenario;
    auto with = resolve_edit(scenario, std::move(written));
    if (with) with->warnings = scenario.warnings;
    return with;
}

std::string character_key(const Scenario& scenario, std::size_t fighter) {
    const auto fighters = scenario.written["fighters"].items();
    if (fighter >= fighters.size()) return "";
    return copied_character(fighters[fighter], (*scenario.content)[character_collection]);
}

bool has_stale_copy(const Scenario& scenario, const LibraryItem& item) {
    const Value& copy = scenario.written["content"][item.collection][item.key];
    return item.game == scenario.game && !copy.is_null() && !same_in_any_order(copy, item.entry);
}

Value with_copies_listed(Value report, const Scenario& scenario) {
    for (const auto& [collection, entries] : scenario.written["content"].members()) {
        for (const auto& [key, entry] : entries.members()) {
            if (!is_own_key(key)) continue;
            Value copy = Value::Table{{"kind", collection}, {"key", key}, {"entry", entry}};
            if (collection == character_collection) copy.slot("entry").erase("note");
            Value::List& copies = report.slot("copies").as_list();
            if (!std::ranges::contains(copies, copy)) copies.push_back(copy);
        }
    }
    return report;
}

} // namespace rollscope
