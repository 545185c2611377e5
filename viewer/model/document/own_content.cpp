#include "viewer/model/document/own_content.hpp"

#include "engine/base/text.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/scenario/library/item_file.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/original.hpp"
#include "viewer/model/document/kinds.hpp"
#include "viewer/model/document/my_library.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// Names in a condition stand between brackets and commas.
std::string with_name_replaced(std::string condition, const EntryRef& old, const Value& entry,
                               const std::string& key) {
    for (std::size_t at = 0; (at = condition.find_first_of("(,", at)) != std::string::npos;) {
        const std::size_t end = condition.find_first_of("(,)", ++at);
        if (end == std::string::npos) break;
        const std::string name = squashed(condition.substr(at, end - at));
        if (name == squashed(old.key) || name == squashed(entry["name"].text()))
            condition.replace(at, end - at, key);
    }
    return condition;
}

// Makes what refers to one entry refer to another.
struct Redirection {
    const Scenario& scenario;
    EntryRef old;
    std::string key;

    void apply(Value& checked, const Field& field) const {
        if (checked.is_null()) return;
        const bool names_it = field.collection == old.collection;
        if (field.condition) {
            checked = with_name_replaced(checked.text(), old, old.in(scenario), key);
        } else if (field.type == FieldType::reference) {
            if (names_it && checked.text() == old.key) checked = key;
        } else if (field.type == FieldType::map) {
            for (Member& member : checked.as_table())
                if (names_it && member.key == old.key) member.key = key;
        } else if (field.type == FieldType::list) {
            Value::List& items = checked.as_list();
            if (field.slots && field.item().collection == old.collection &&
                std::ranges::contains(items, key, &Value::text))
                std::erase(items, Value{old.key});
            for (Value& item : items) apply(item, field.item());
        } else if (field.type == FieldType::variant) {
            apply(checked, *field.find(checked[field.tag].text()));
        } else if (field.type == FieldType::record) {
            for (Member& member : checked.as_table())
                if (const Field* inner = field.find(member.key)) apply(member.value, *inner);
        }
    }
};

bool refers_to(const Value& checked, const Field& field, const EntryRef& entry) {
    bool found = false;
    for_each_reference(checked, field, [&](const Field& reference, const Value& key) {
        found = found || (reference.collection == entry.collection && key.text() == entry.key);
    });
    return found;
}

const Value& resolved_fighter(const Scenario& scenario, std::size_t fighter) {
    return scenario.resolved["fighters"].items()[fighter];
}

// Only the fields that differ are written, so the fighter keeps its preset. But a preset's tables
// merge with the fighter's, so where one would bring `old` back, the fighter is spelled out.
Checked<Scenario> with_fighter_as(const Scenario& scenario, std::size_t fighter, Value wanted,
                                  const EntryRef& old) {
    const Game& game = *scenario.game;
    Value written = scenario.written;
    Value& own = written.slot("fighters").as_list()[fighter];
    const Value inherited =
        over_preset(Value::Table{{"preset", own["preset"]}}, game, *scenario.content);
    bool comes_back = false;
    for (const Field& field : game.schema.fighter) {
        const bool differs = wanted[field.key] != resolved_fighter(scenario, fighter)[field.key];
        if (!differs && is_taught(field) && own[field.key].is_null() &&
            inherited[field.key].is_null())
            wanted.erase(field.key);
        if (!differs) continue;
        if (is_companion(field) && own[field.key].is_table())
            own.slot(field.key).set(field.head().key, wanted[field.key][field.head().key]);
        else if (is_companion(field))
            own.set(field.key, wanted[field.key][field.head().key]);
        else
            own.set(field.key, tidied(wanted[field.key], field));
        comes_back = comes_back || (field.type == FieldType::map && field.yields_to.empty() &&
                                    !inherited[field.key][old.key].is_null());
    }
    if (comes_back) own = std::move(tidied(wanted, fighter_field(game)).from(own.origin()));
    // Other fighters' orders may name it, and with no name or preset it is called after its kind.
    if (own["name"].is_null() && own["preset"].is_null()) own.set("name", wanted["name"]);
    return rewritten(scenario, std::move(written));
}

bool is_taken(const Scenario& scenario, const EntryRef& entry) {
    return !entry.in(scenario).is_null() ||
           my_library().get().find(*scenario.game, entry.collection, entry.key);
}

EntryRef key_for_copy(const Scenario& scenario, const std::string& collection,
                      std::string_view name) {
    std::string stem = file_stem_for(name);
    if (stem.starts_with("my-")) stem.erase(0, 3);
    return {collection, own_key(first_free(stem, '-', [&](const std::string& tried) {
                return is_taken(scenario, {collection, own_key(tried)});
            }))};
}

bool has_entry_called(const Scenario& scenario, const std::string& collection,
                      std::string_view name) {
    return std::ranges::any_of((*scenario.content)[collection].members(),
                               [&](const Member& one) { return one.value["name"].text() == name; });
}

// Whatever of the user's own refers to `old`, and is among `entries`, refers to `key`.
Checked<Scenario> redirected(const Scenario& scenario, std::span<const EntryRef> entries,
                             const EntryRef& old, const std::string& key) {
    Value written = scenario.written;
    for (const EntryRef& entry : entries) {
        Value checked = entry.in(scenario);
        Redirection{scenario, old, key}.apply(checked, entry.field(*scenario.game));
        if (checked != entry.in(scenario))
            write_entry(written, *scenario.game, entry, std::move(checked));
    }
    return resolve_edit(scenario, std::move(written));
}

} // namespace

std::vector<EntryRef> entries_behind(const Scenario& scenario, const Value& checked,
                                     const Field& field) {
    std::vector<EntryRef> met;
    const auto meet = [&](const Field& reference, const Value& key) {
        if (EntryRef entry{reference.collection, key.text()}; !std::ranges::contains(met, entry))
            met.push_back(std::move(entry));
    };
    for_each_reference(checked, field, meet);
    for (std::size_t next = 0; next < met.size();) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the list grows meanwhile
        const EntryRef entry = met[next++];
        for_each_reference(entry.in(scenario), entry.field(*scenario.game), meet);
    }
    return met;
}

std::vector<std::size_t> users_of(const Scenario& scenario, const EntryRef& entry) {
    const Field described = fighter_field(*scenario.game);
    std::vector<std::size_t> users;
    for (std::size_t i = 0; i < scenario.resolved["fighters"].items().size(); ++i) {
        const Value& fighter = resolved_fighter(scenario, i);
        // A vocation names every spell that it will ever learn, but a list of them says which
        // count.
        const Field* holder = field_holding(scenario, i, entry.collection);
        if (holder && is_taught(*holder)
                ? refers_to(fighter, described, entry)
                : std::ranges::contains(entries_behind(scenario, fighter, described), entry))
            users.push_back(i);
    }
    return users;
}

std::vector<EntryRef> own_entries(const Scenario& scenario) {
    std::vector<EntryRef> own;
    for (const auto& [collection, entries] : scenario.written["content"].members())
        for (const Member& member : entries.members())
            if (EntryRef entry{collection, member.key};
                collection != character_collection &&
                source_of(scenario, entry) != EntrySource::shipped)
                own.push_back(std::move(entry));
    return own;
}

const Field* field_holding(const Scenario& scenario, std::size_t fighter,
                           const std::string& collection) {
    const Side side = scenario.matchup->header().fighters[fighter].side;
    for (const Field& field : scenario.game->schema.fighter)
        if (field.side != other(side) && reference_in(field).collection == collection &&
            (field.type != FieldType::map || field.yields_to.empty()))
            return &field;
    return nullptr;
}

std::string name_for_copy(const Scenario& scenario, const EntryRef& original) {
    const std::string& name = original.in(scenario)["name"].text();
    return first_free(name.starts_with("My ") ? name : "My " + name, ' ',
                      [&](const std::string& tried) {
                          return tried.size() > WrittenFighter::longest_name ||
                                 has_entry_called(scenario, original.collection, tried);
                      });
}

Checked<Copied> with_copy(const Scenario& scenario, const EntryRef& original,
                          std::string_view name) {
    name = trimmed(name);
    if (name.empty()) return refuse({}, "it needs a name");
    if (has_entry_called(scenario, original.collection, name))
        return refuse({}, in_quotes(name) + " is the name of another; give it one of its own");
    const EntryRef copy = key_for_copy(scenario, original.collection, name);
    Value checked = original.in(scenario);
    for (const char* of_the_original : {"french", "note"}) checked.erase(of_the_original);
    checked.set("name", name)
        .set("basis", Basis::assumed)
        .set(copy_of_key, original_of(*scenario.content, original.collection, original.key));
    Redirection{scenario, original, copy.key}.apply(checked, copy.field(*scenario.game));
    Value written = scenario.written;
    write_entry(written, *scenario.game, copy, std::move(checked));
    return resolve_edit(scenario, std::move(written)).transform([&](Scenario&& made) {
        return Copied{std::move(made), copy};
    });
}

Checked<Scenario> with_in_place_of(const Scenario& scenario, std::size_t fighter,
                                   const EntryRef& old, const std::string& key) {
    const Game& game = *scenario.game;
    const Field described = fighter_field(game);
    Value wanted = resolved_fighter(scenario, fighter);
    std::vector<EntryRef> leading; // to `old`
    if (!refers_to(wanted, described, old))
        for (const EntryRef& entry : entries_behind(scenario, wanted, described))
            if (entry != old &&
                std::ranges::contains(
                    entries_behind(scenario, entry.in(scenario), entry.field(game)), old))
                leading.push_back(entry);

    std::vector<std::pair<EntryRef, std::string>> moves{{old, key}};
    Scenario grown = scenario;
    for (EntryRef& entry : leading) {
        if (source_of(scenario, entry) == EntrySource::own) continue;
        auto copied = with_copy(grown, entry, name_for_copy(grown, entry));
        if (!copied) return std::unexpected{std::move(copied.error())};
        grown = std::move(copied->scenario);
        moves.emplace_back(std::exchange(entry, copied->copy), copied->copy.key);
    }
    leading.emplace_back(old.collection, key);
    for (const EntryRef& entry : leading) {
        Value checked = entry.in(grown);
        for (const auto& [from, to] : moves)
            Redirection{scenario, from, to}.apply(checked, entry.field(game));
        if (checked != entry.in(grown)) write_entry(grown.written, game, entry, std::move(checked));
    }
    for (const auto& [from, to] : moves) Redirection{scenario, from, to}.apply(wanted, described);
    return with_fighter_as(grown, fighter, std::move(wanted), old);
}

Checked<Scenario> with_entry_given(const Scenario& scenario, std::size_t fighter,
                                   const EntryRef& entry) {
    const Value& before = resolved_fighter(scenario, fighter);
    const Field* field = field_holding(scenario, fighter, entry.collection);
    if (!field)
        return refuse({},
                      fmt::format("{} cannot have one itself; choose it in another entry's form",
                                  before["name"].text()));
    Value given = before[field->key];
    const Value item = field->item().type == FieldType::record
                           ? Value{Value::Table{{reference_in(*field).key, entry.key}}}
                           : Value{entry.key};
    if (field->type == FieldType::map) {
        given.set(entry.key, field->fields.front().fallback);
    } else if (field->type != FieldType::list) {
        given = item;
    } else if (static_cast<double>(given.items().size()) >= field->max) {
        return refuse({}, fmt::format("{} has no room for more {}; empty a slot first",
                                      before["name"].text(), field->label));
    } else {
        if (const Field* kind = kind_field_of(*scenario.game, before); kind && given.is_null())
            given = scenario.game->spelled_out(*scenario.content, kind->collection,
                                               before[kind->key].text())[field->key];
        given.as_list().push_back(item);
    }
    return with_fields(scenario, fighter, Value::Table{{field->key, std::move(given)}});
}

Checked<Scenario> without_entry(const Scenario& scenario, const EntryRef& entry) {
    if (source_of(scenario, entry) == EntrySource::own) {
        std::string holders;
        const auto ask = [&](const Value& checked, const Field& field) {
            if (refers_to(checked, field, entry))
                holders += (holders.empty() ? "" : ", ") + checked["name"].text();
        };
        for (const Value& fighter : scenario.resolved["fighters"].items())
            ask(fighter, fighter_field(*scenario.game));
        for (const auto& [collection, entries] : scenario.written["content"].members())
            for (const Member& member : entries.members())
                if (const EntryRef holder{collection, member.key}; holder != entry)
                    ask(holder.in(scenario), holder.field(*scenario.game));
        if (!holders.empty()) return refuse({}, "it is in use, by " + holders);
    }
    Value written = scenario.written;
    write_entry(written, *scenario.game, entry, {});
    return resolve_edit(scenario, std::move(written));
}

std::optional<EntryRef> original_in(const Scenario& scenario, const EntryRef& copy) {
    EntryRef original{copy.collection, original_of(*scenario.content, copy.collection, copy.key)};
    if (original == copy || original.in(scenario).is_null()) return std::nullopt;
    return original;
}

Checked<Scenario> with_original_back(const Scenario& scenario, const EntryRef& copy) {
    const auto original = original_in(scenario, copy);
    if (!original) return refuse({}, "its original is not in this scenario");
    const Field described = fighter_field(*scenario.game);
    Checked<Scenario> edited = scenario;
    for (std::size_t i = 0; edited && i < scenario.resolved["fighters"].items().size(); ++i) {
        Value wanted = resolved_fighter(*edited, i);
        if (!refers_to(wanted, described, copy)) continue;
        Redirection{scenario, copy, original->key}.apply(wanted, described);
        edited = with_fighter_as(*edited, i, std::move(wanted), copy);
    }
    return edited
        .and_then([&](const Scenario& now) {
            return redirected(now, own_entries(now), copy, original->key);
        })
        .and_then([&](const Scenario& now) { return without_entry(now, copy); });
}

} // namespace rollscope::viewer
