#include "tests/support/made_up.hpp"

#include "engine/schema/checker.hpp"

#include <cmath>

namespace rollscope::test {
namespace {

// Checking a scenario costs more than playing it, so changes are tried a few at a time.
constexpr int most_tries = 10;
constexpr int changes_a_try = 3;
constexpr int changes_wanted = 9;
constexpr int rounds = 12; // enough for statuses to come and go, and short enough to record

class Inventor {
public:
    Inventor(Seed seed, const Value& content) : bits_(mix(seed)), content_(content) {}

    std::size_t below(std::size_t count) { return mix(++bits_) % count; }

    template <class Items>
    const auto& any_of(const Items& items) {
        return items[below(items.size())];
    }

    // Null where nothing can be made up, as for a reference to an empty collection.
    Value invent(const Field& field) {
        switch (field.type) {
        case FieldType::flag: return below(2) == 0;
        case FieldType::integer: return std::round(number(field));
        case FieldType::number:
        case FieldType::rate: return number(field);
        case FieldType::text: return field.condition ? any_of(conditions) : "Made up";
        case FieldType::choice: return any_of(field.choices);
        case FieldType::reference: return key_in(field.collection);
        case FieldType::cell: return Value::List{below(8), below(8)};
        case FieldType::terrain: return {};
        case FieldType::list: return list(field);
        case FieldType::record: return record(field);
        case FieldType::map: return map(field);
        case FieldType::variant: break;
        }
        const Field& chosen = any_of(field.fields);
        return record(chosen).set(field.tag, chosen.key);
    }

private:
    static constexpr auto conditions =
        names("round > 1", "self.hp < 60%", "target.hp > 30%", "enemies > 1 or allies > 0");

    // Small figures are likelier than large ones, so that a fight lasts a few rounds.
    double number(const Field& field) {
        const double low = below(4) == 0 ? field.min : std::clamp(0.0, field.min, field.max);
        const double width = std::min(field.max - low, field.type == FieldType::rate ? 2.0 : 999.0);
        const double share = static_cast<double>(below(101)) / 100;
        return low + (width > 10 ? std::pow(width + 1, share) - 1 : width * share);
    }

    Value key_in(const std::string& collection) {
        const auto entries = content_[collection].members();
        return entries.empty() ? Value{} : Value{any_of(entries).key};
    }

    Value list(const Field& field) {
        const double wanted = std::clamp(static_cast<double>(1 + below(3)), field.min, field.max);
        Value::List items;
        for (int i = 0; i < wanted; ++i)
            if (Value item = invent(field.item()); !item.is_null())
                items.push_back(std::move(item));
        return items;
    }

    Value map(const Field& field) {
        Value made = Value::Table{};
        if (const Value key = key_in(field.collection); !key.is_null())
            made.set(key.text(), invent(field.fields.front()));
        return made;
    }

    // Lists and choices say the most of what an entry does, so they are given most often.
    Value record(const Field& field) {
        Value made = Value::Table{};
        for (const Field& inner : field.fields) {
            const bool needed = inner.fallback.is_null() && !inner.optional;
            const bool telling = is_one_of(inner.type, FieldType::list, FieldType::choice);
            if (!needed && below(6) >= (telling ? 4 : 1)) continue;
            if (Value value = invent(inner); !value.is_null())
                made.set(inner.key, std::move(value));
        }
        return made;
    }

    std::uint64_t bits_;
    const Value& content_;
};

struct EntryName {
    const Field* collection = nullptr;
    std::string key;
};

// The entries of a scenario's content. Many never come into play, and changing those tests little.
struct Entries {
    std::vector<EntryName> all;
    std::vector<EntryName> used;   // in one fight
    std::vector<EntryName> by_use; // the same, once for each use

    Entries(const Scenario& model, Seed seed) {
        for (const Field& collection : model.game->schema.collections)
            for (const Member& entry : model.resolved["content"][collection.key].members())
                all.emplace_back(&collection, entry.key);
        const auto tally = std::make_unique<Tally>();
        model.matchup->play_out(seed, tally.get());
        const auto accounts = model.matchup->accounts();
        for (const EntryName& entry : all) {
            std::int64_t uses = 0;
            for (std::size_t i = 0; i < accounts.size(); ++i)
                if (accounts[i].key == entry.key) uses += tally->credits[i].uses;
            if (uses > 0) used.push_back(entry);
            by_use.insert(by_use.end(), uses, entry);
        }
    }
};

class Changer {
public:
    Changer(const Scenario& model, Seed seed)
        : model_(model), entries_(model, seed), inventor_(seed, model.resolved["content"]) {}

    // Makes up one rule, one field of a fighter, or all or part of one entry of the content.
    void change_something(Value& written) {
        const Schema& schema = model_.game->schema;
        const Change change = entries_.all.empty() ? inventor_.any_of(std::span{mixture}.first(3))
                                                   : inventor_.any_of(mixture);
        if (change == Change::rule) return change_field(written.slot("rules"), schema.rules.fields);
        if (change == Change::fighter) {
            Value::List& fighters = written.slot("fighters").as_list();
            return change_field(fighters[inventor_.below(fighters.size())], schema.fighter);
        }
        const bool among_used =
            !entries_.used.empty() && (change == Change::near_copy || inventor_.below(2) == 0);
        const auto& [collection, key] = inventor_.any_of(among_used ? entries_.used : entries_.all);
        Value& entry = written.slot("content").slot(collection->key).slot(key);
        if (change == Change::whole_entry)
            entry = inventor_.invent(*collection);
        else if (change == Change::near_copy && among_used)
            make_near_copy(entry, *collection);
        else
            change_field(entry, collection->fields);
    }

private:
    enum class Change : std::uint8_t { rule, fighter, whole_entry, field_of_entry, near_copy };

    // The first three need no content.
    static constexpr std::array mixture{
        Change::rule,        Change::fighter,        Change::fighter,        Change::whole_entry,
        Change::whole_entry, Change::field_of_entry, Change::field_of_entry, Change::field_of_entry,
        Change::near_copy,   Change::near_copy,      Change::near_copy,      Change::near_copy};

    void change_field(Value& record, const std::vector<Field>& fields) {
        const Field& field = inventor_.any_of(fields);
        if (Value value = inventor_.invent(field); !value.is_null())
            record.set(field.key, std::move(value));
    }

    // Code that is tuned for the commonest content goes wrong on what is almost like it. So this
    // copies a much used entry and changes one choice, each value of each choice being as likely.
    void make_near_copy(Value& entry, const Field& collection) {
        if (const EntryName& common = inventor_.any_of(entries_.by_use);
            common.collection == &collection)
            entry = model_.resolved["content"][collection.key][common.key];
        std::vector<Field> choices;
        for (const Field& field : collection.fields)
            if (field.type == FieldType::choice)
                choices.insert(choices.end(), field.choices.size(), field);
        change_field(entry, choices);
    }

    const Scenario& model_;
    Entries entries_;
    Inventor inventor_;
};

} // namespace

MadeUp make_up(const Scenario& model, Seed seed) {
    MadeUp made{model};
    Value written = model.resolved;
    Changer changer{model, seed};
    const std::string unrestricted = field::unrestricted().key;
    for (int i = 0; i < most_tries && made.changes < changes_wanted; ++i) {
        Value changed = written;
        for (int nth = 0; nth < changes_a_try; ++nth) changer.change_something(changed);
        changed.slot("rules").set(field::round_cap().key, rounds);
        if (std::ranges::contains(model.game->schema.fighter, unrestricted, &Field::key))
            for (Value& fighter : changed.slot("fighters").as_list())
                fighter.set(unrestricted, true);
        if (auto scenario = resolve(changed, Shipped::unused)) {
            made = {std::move(*scenario), made.changes + changes_a_try};
            written = std::move(changed);
        }
    }
    return made;
}

} // namespace rollscope::test
