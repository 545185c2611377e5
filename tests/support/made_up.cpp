#include "tests/support/made_up.hpp"

#include "engine/schema/checker.hpp"

#include <cmath>

namespace rollscope::test {
namespace {

constexpr int tries = 14;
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

// Makes up one entry of the content, one rule or one field of a fighter.
void change_something(Value& written, const Game& game, Inventor& inventor) {
    const auto change_field = [&](Value& record, const std::vector<Field>& fields) {
        const Field& field = inventor.any_of(fields);
        if (Value value = inventor.invent(field); !value.is_null())
            record.set(field.key, std::move(value));
    };
    std::vector<std::pair<const Field*, std::string>> entries;
    for (const Field& collection : game.schema.collections)
        for (const Member& entry : written["content"][collection.key].members())
            entries.emplace_back(&collection, entry.key);

    const std::size_t kind = inventor.below(entries.empty() ? 3 : 10);
    if (kind == 0) return change_field(written.slot("rules"), game.schema.rules.fields);
    if (kind <= 2) {
        Value::List& fighters = written.slot("fighters").as_list();
        return change_field(fighters[inventor.below(fighters.size())], game.schema.fighter);
    }
    const auto& [collection, key] = inventor.any_of(entries);
    Value& entry = written.slot("content").slot(collection->key).slot(key);
    if (kind <= 5)
        entry = inventor.invent(*collection);
    else
        change_field(entry, collection->fields);
}

} // namespace

MadeUp make_up(const Scenario& model, Seed seed) {
    MadeUp made{model};
    Value written = model.resolved;
    Inventor inventor{seed, model.resolved["content"]};
    for (int i = 0; i < tries; ++i) {
        Value changed = written;
        change_something(changed, *model.game, inventor);
        changed.slot("rules").set(field::round_cap().key, rounds);
        for (Value& fighter : changed.slot("fighters").as_list())
            if (std::ranges::contains(model.game->schema.fighter, field::unrestricted().key,
                                      &Field::key))
                fighter.set(field::unrestricted().key, true);
        if (auto scenario = resolve(changed, Shipped::unused)) {
            made = {std::move(*scenario), made.changes + 1};
            written = std::move(changed);
        }
    }
    return made;
}

} // namespace rollscope::test
