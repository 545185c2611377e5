#include "engine/scenario/library/characters.hpp"

#include "engine/base/text.hpp"
#include "engine/scenario/entry_edit.hpp"
#include "engine/scenario/library/carried.hpp"
#include "engine/scenario/library/copies.hpp"
#include "engine/scenario/library/folder.hpp"
#include "engine/scenario/library/item_file.hpp"
#include "engine/scenario/library/references.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

LibraryItem character_over(const Game& game, const Value& fighter, const Value& content) {
    Value whole = over_preset(fighter, game, content);
    const Member* preset = entry_named(content[character_collection], fighter["preset"].text());
    // An unknown preset stays, and is refused when the character is stored.
    if (preset) whole.erase("preset");
    if (preset && whole[owns_key].is_null() && !preset->value[owns_key].is_null())
        whole.set(owns_key, preset->value[owns_key]);
    for (const char* of_the_scenario : {"side", "assumed"}) whole.erase(of_the_scenario);
    for (const Field& field : game.schema.fighter)
        if (field.type == FieldType::cell) whole.erase(field.key);
    return {&game, std::string{character_collection}, own_key(whole["name"].text()),
            tidied(std::move(whole), *entry_field(game, character_collection))};
}

// What a condition can name only because another fighter of the scenario has it, or is it.
std::vector<std::string> keys_of_others(const Scenario& scenario, std::size_t fighter) {
    const Field& described = whole_field(*scenario.game).find("fighters")->item();
    const auto fighters = scenario.resolved["fighters"].items();
    std::vector<std::string> keys;
    for (const Value& one : fighters)
        for (const EntryReference& used : references_in(one, described))
            keys.push_back(used.key.text());
    for (const EntryReference& used : references_in(fighters[fighter], described))
        std::erase(keys, used.key.text());
    return keys;
}

// An order's only free text is a fighter's name.
bool is_tied_to_scenario(Value order, const Field& field, std::span<const std::string> others) {
    bool tied = false;
    for_each_written(order, field, [&](const Field& inner, const Value& value) {
        if (!inner.condition) {
            tied |= is_one_of(inner.type, FieldType::cell, FieldType::text);
            return;
        }
        for (const std::string& key : others)
            tied |= squashed(value.text()).contains("(" + squashed(key) + ")");
    });
    return tied;
}

bool takes_a_condition(const Field& field) {
    return field.condition || std::ranges::any_of(field.fields, takes_a_condition);
}

// A line with a condition stands alone. A plan or a script means another thing with one line less.
void leave_out_tied_orders(LibraryItem& character, std::span<const std::string> others,
                           Warnings& left_out) {
    for (const Field& field : character.game->schema.fighter) {
        if (field.type != FieldType::list || !character.entry[field.key].is_list()) continue;
        Value::List& lines = character.entry.slot(field.key).as_list();
        const std::size_t tied = std::erase_if(lines, [&](const Value& line) {
            return is_tied_to_scenario(line, field.item(), others);
        });
        if (tied == 0) continue;
        const bool whole = lines.empty() || !takes_a_condition(field);
        if (whole) character.entry.erase(field.key);
        left_out.emplace_back(
            "left_out",
            fmt::format("{} is kept without {}its {}, for naming a fighter or a cell of this fight",
                        character.name(), whole ? "" : fmt::format("{} of ", tied), field.key));
    }
}

// Those of the entries that it has met which use one that it carries in place of the library's.
void carry_users_of_changed(LibraryItem& item, const Value& met, const Library& library) {
    const auto is_changed = [&](const EntryReference& used) {
        const Member* carried = entry_named(item.content[used.collection], used.key.text());
        return carried && library.find(*item.game, used.collection, carried->key);
    };
    for (bool grew = true; std::exchange(grew, false);) {
        for (const LibraryItem& own : library.items) {
            if (own.game != item.game || own.has_key_of(item) ||
                met[own.collection][own.key].is_null() ||
                !item.content[own.collection][own.key].is_null() ||
                std::ranges::none_of(
                    references_in(own.entry, *entry_field(*own.game, own.collection)), is_changed))
                continue;
            item.content.slot(own.collection).set(own.key, own.entry);
            grew = true;
        }
    }
}

// Gives the item what it uses, directly or not, that is the scenario's alone.
void carry_content(LibraryItem& item, const Scenario& scenario, const Library& library) {
    const Game& game = *scenario.game;
    const Content shipped = shipped_content(game).value_or(std::make_shared<Value>());
    const Value& content = *scenario.content;
    Value met;
    auto wanted = references_in(item.entry, *entry_field(game, item.collection));
    while (!wanted.empty()) {
        for (const auto& [collection, spelled] : std::exchange(wanted, {})) {
            const Member* entry = entry_named(content[collection], spelled.text());
            if (!entry || !met[collection][entry->key].is_null()) continue;
            const auto& [key, checked] = *entry;
            met.slot(collection).set(key, true);
            if (collection == item.collection && key == item.key) continue;
            const Field& field = *entry_field(game, collection);
            std::ranges::move(references_in(checked, field), std::back_inserter(wanted));

            const Value& written = scenario.written["content"][collection][key];
            const LibraryItem* stored = library.find(game, collection, key);
            Problems differs;
            const Value usual = stored ? check(stored->entry, field, "", content, differs)
                                       : (*shipped)[collection][key];
            if (!same_in_any_order(checked, usual))
                item.content.slot(collection).set(key, written.is_null() ? checked : written);
        }
    }
    carry_users_of_changed(item, met, library);
    set_carried_apart(item, library);
}

// Gives a carried entry another key.
LibraryItem with_key_changed(LibraryItem item, const EntryReference& old, const std::string& key,
                             const Library& library) {
    const Value carried = item.content[old.collection];
    const std::string was = "(" + old.key.text() + ")";
    const auto redirect = [&](const Field& field, Value& value) {
        std::string text = value.text();
        if (field.condition && text.contains(was)) {
            for (auto at = text.find(was); at != std::string::npos; at = text.find(was, at + 1))
                text.replace(at + 1, was.size() - 2, key);
            value = text;
        } else if (field.type == FieldType::reference && field.collection == old.collection &&
                   is_own_key(text)) {
            const Member* named = entry_named(carried, text);
            if (named && named->key == old.key.text() &&
                (text == named->key || !library.find(*item.game, old.collection, text)))
                value = key;
        }
    };
    for_each_written(item.entry, *entry_field(*item.game, item.collection), redirect);
    for (auto& [collection, entries] : item.content.as_table()) {
        const Field* field = entry_field(*item.game, collection);
        for (Member& entry : entries.as_table()) {
            if (field) for_each_written(entry.value, *field, redirect);
            if (collection == old.collection && entry.key == old.key.text()) entry.key = key;
        }
    }
    return item;
}

// A carried entry that differs from the library's. One that uses no other such comes first, so that
// it is as it will stay when its key is chosen.
std::optional<EntryReference> next_to_set_apart(const LibraryItem& item, const Library& library) {
    const auto differs = [&](const EntryReference& one) {
        const Value& carried = item.content[one.collection][one.key.text()];
        const LibraryItem* own = library.find(*item.game, one.collection, one.key.text());
        return own && !carried.is_null() && !same_in_any_order(own->entry, carried);
    };
    std::optional<EntryReference> found;
    for (const auto& [collection, entries] : item.content.members()) {
        for (const auto& [key, entry] : entries.members()) {
            if (!differs({collection, key})) continue;
            found = EntryReference{collection, key};
            if (std::ranges::none_of(references_in(entry, *entry_field(*item.game, collection)),
                                     differs))
                return found;
        }
    }
    return found;
}

const Field& owns_field_of(const LibraryItem& character) {
    return *entry_field(*character.game, character_collection)->find(owns_key);
}

} // namespace

void set_carried_apart(LibraryItem& item, const Library& library,
                       std::span<const LibraryItem> others) {
    while (const auto old = next_to_set_apart(item, library)) {
        const std::string& collection = old->collection;
        const auto is_taken = [&](const std::string& key) {
            if (key == item.key || !item.content[collection][key].is_null()) return true;
            const Value ours = with_key_changed(item, *old, key, library).content[collection][key];
            const auto means_another = [&](const LibraryItem& other) {
                const bool is_it = other.collection == collection && other.key == key;
                const Value& theirs = is_it ? other.entry : other.content[collection][key];
                return other.game == item.game && !theirs.is_null() &&
                       !same_in_any_order(theirs, ours);
            };
            return std::ranges::any_of(library.items, means_another) ||
                   std::ranges::any_of(others, means_another);
        };
        item = with_key_changed(item, *old, first_free(old->key.text(), '-', is_taken), library);
    }
}

LibraryItem character_of(const Game& game, const Value& fighter) {
    const Content shipped = shipped_content(game).value_or(std::make_shared<Value>());
    Value english = fighter;
    Problems found_on_storing;
    respell(english, whole_field(game).find("fighters")->item(), *shipped,
            &BareRate::write_as_percentage, found_on_storing);
    return character_over(game, english, *shipped);
}

LibraryItem character_from(const Scenario& scenario, std::size_t fighter, Warnings* left_out) {
    LibraryItem character = character_over(
        *scenario.game, scenario.written["fighters"].items()[fighter], *scenario.content);
    Warnings unheard;
    leave_out_tied_orders(character, keys_of_others(scenario, fighter),
                          left_out ? *left_out : unheard);
    carry_content(character, scenario, read_unchecked_library());
    return character;
}

LibraryItem entry_from(const Scenario& scenario, std::string_view collection,
                       std::string_view key) {
    const Library library = read_unchecked_library();
    const Value& checked = (*scenario.content)[collection][key];
    const Value& written = scenario.written["content"][collection][key];
    LibraryItem item{scenario.game, std::string{collection}, std::string{key}, written};
    const Field* field = entry_field(*scenario.game, collection);
    if (!field) return item;
    // What is written may be only a change to a shipped entry.
    if (!is_own_key(key) || written.is_null()) item.entry = tidied(checked, *field);
    if (!is_own_key(key)) item.key = library.unused_key(*scenario.game, collection, key);
    carry_content(item, scenario, library);
    return item;
}

const Value& owned_by(const Scenario& scenario, std::size_t fighter) {
    return (*scenario.content)[character_collection][character_key(scenario, fighter)][owns_key];
}

LibraryChange owning(const LibraryItem& character, Value owns) {
    LibraryItem after = character;
    if (owns.members().empty())
        after.entry.erase(owns_key);
    else
        after.entry.set(owns_key, tidied(std::move(owns), owns_field_of(character)));
    return replacing(character, std::move(after));
}

Checked<Value> owns_with(const LibraryItem& character, std::span<const Value> pieces) {
    const Library library = read_unchecked_library();
    const std::vector<Field>& lists = owns_field_of(character).fields;
    std::vector<const LibraryItem*> own;
    for (const Field& list : lists)
        std::ranges::copy(library.entries(*character.game, list.item().head().collection),
                          std::back_inserter(own));
    Problems problems;
    const Content content = content_for(character, own, problems);
    Value owns = character.entry[owns_key];
    for (const Value& piece : pieces) {
        if (const Field* whole = field_named(lists, piece.text())) {
            owns.erase(whole->key);
            continue;
        }
        std::vector<std::string> known;
        bool placed = false;
        for (const Field& list : lists) {
            Problems unfit;
            const Value checked = check(piece, list.item(), "", *content, unfit);
            std::ranges::move(keys_of((*content)[list.item().head().collection]),
                              std::back_inserter(known));
            if (!unfit.empty() && piece.is_table() && list.item().type == FieldType::record)
                problems = unfit;
            if (!unfit.empty()) continue;
            placed = true;
            // One of a skill is all that anyone needs. A second weapon counts.
            Value::List& listed = owns.slot(list.key).as_list();
            const Field& worn = *entry_field(*character.game, character_collection)->find(list.key);
            if (!worn.slots || !std::ranges::contains(listed, checked)) listed.push_back(checked);
        }
        if (placed) continue;
        if (piece.is_table() && !problems.empty()) return std::unexpected{std::move(problems)};
        return refuse(piece.origin(),
                      fmt::format("{} is nothing that a loadout can hold; {}",
                                  in_quotes(piece.text()), suggestion(piece.text(), known)));
    }
    return owns;
}

} // namespace rollscope
