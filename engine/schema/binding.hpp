// Fields bound to the members of a struct, so that a key is spelled once: the same list describes
// a record to the checker and the editor, and reads a checked record into the struct.
//
//     const Fields<Sword>& Sword::fields() {
//         static const Fields<Sword> bound{{&Sword::damage, integer("damage", "Damage", 1, 99)}};
//         return bound;
//     }
//
// A member that cannot hold all that its field allows throws std::logic_error when it is bound.
#pragma once

#include "engine/schema/field.hpp"

#include <algorithm>
#include <concepts>
#include <functional>
#include <limits>
#include <optional>

namespace rollscope {

// A member that also knows where it was written, for a problem that only the game can see.
template <class Held>
struct Written {
    Held value{};
    Origin origin;

    const Held& operator*() const { return value; }
    const Held* operator->() const { return &value; }
};

// What a map field is read into, in the order written.
template <class Held>
using Keyed = std::vector<std::pair<std::string, Held>>;

// A struct whose `fields()` gives its Fields or its Cases.
template <class Record>
concept Bound = requires { Record::fields(); };

namespace binding {

template <class, template <class...> class>
constexpr bool is = false;
template <template <class...> class Kind, class... Parts>
constexpr bool is<Kind<Parts...>, Kind> = true;

template <class Held>
concept Map = is<Held, std::vector> && is<typename Held::value_type, std::pair>;

[[noreturn]] void misfit(const Field& field);

// Whether a member of this type can hold every value that the field allows.
template <class Held>
bool fits(const Field& field, bool may_be_absent) {
    using enum FieldType;
    const FieldType type = field.type;
    if constexpr (std::same_as<Held, Value>) {
        return true;
    } else if constexpr (is<Held, std::optional>) {
        return fits<typename Held::value_type>(field, false);
    } else if constexpr (is<Held, Written>) {
        return fits<decltype(Held::value)>(field, may_be_absent);
    } else if constexpr (std::same_as<Held, std::string>) {
        return type == text || type == choice || type == reference || type == terrain;
    } else if constexpr (Map<Held>) {
        return type == map && fits<typename Held::value_type::second_type>(field.fields[0], false);
    } else if constexpr (is<Held, std::vector>) {
        return type == list && fits<typename Held::value_type>(field.fields[0], false);
    } else if constexpr (Bound<Held>) {
        return !may_be_absent && (type == record || type == variant);
    } else if constexpr (Named<Held>) {
        return !may_be_absent && type == choice &&
               std::ranges::all_of(field.choices, [](const std::string& name) {
                   return from_name<Held>(name).has_value();
               });
    } else if constexpr (std::same_as<Held, bool>) {
        return !may_be_absent && type == flag;
    } else if constexpr (std::integral<Held>) {
        return !may_be_absent && type == integer &&
               field.min >= static_cast<double>(std::numeric_limits<Held>::min()) &&
               field.max <= static_cast<double>(std::numeric_limits<Held>::max());
    } else if constexpr (std::floating_point<Held>) {
        return !may_be_absent && (type == integer || type == number || type == rate);
    } else {
        return !may_be_absent && std::same_as<Held, Cell> && type == cell;
    }
}

} // namespace binding

// From a value that has passed its field.
template <class Held>
Held read_as(const Value& checked) {
    if constexpr (std::same_as<Held, Value>) {
        return checked;
    } else if constexpr (binding::is<Held, std::optional>) {
        return read_as<typename Held::value_type>(checked);
    } else if constexpr (binding::is<Held, Written>) {
        return {read_as<decltype(Held::value)>(checked), checked.origin()};
    } else if constexpr (std::same_as<Held, std::string>) {
        return checked.text();
    } else if constexpr (binding::Map<Held>) {
        Held items;
        for (const auto& [key, item] : checked.members())
            items.emplace_back(key, read_as<typename Held::value_type::second_type>(item));
        return items;
    } else if constexpr (binding::is<Held, std::vector>) {
        Held items;
        items.reserve(checked.items().size());
        for (const Value& item : checked.items())
            items.push_back(read_as<typename Held::value_type>(item));
        return items;
    } else if constexpr (Bound<Held>) {
        return Held::fields().read(checked);
    } else if constexpr (Named<Held>) {
        return checked.choice<Held>();
    } else if constexpr (std::same_as<Held, bool>) {
        return checked.flag();
    } else if constexpr (std::same_as<Held, Cell>) {
        const auto xy = checked.items();
        return xy.size() == 2 ? Cell{read_as<std::int16_t>(xy[0]), read_as<std::int16_t>(xy[1])}
                              : Cell{};
    } else {
        return static_cast<Held>(checked.number());
    }
}

// One field, and where its value goes. A member keeps its own default when the key is left out.
template <class Record>
struct Binding {
    Field field;
    std::function<void(Record&, const Value&)> read;

    template <class Held, class Owner>
    Binding(Held Owner::* member, Field described)
        : field(std::move(described)), read([member](Record& record, const Value& checked) {
              record.*member = read_as<Held>(checked);
          }) {
        if (!binding::fits<Held>(field, field.optional)) binding::misfit(field);
    }

    // For what is not one member, such as an item of an array.
    Binding(Field described, std::function<void(Record&, const Value&)> reader)
        : field(std::move(described)), read(std::move(reader)) {}
};

// The fields of a record. A Record with a member `origin` also learns where it was written.
template <class Record>
class Fields {
public:
    Fields() = default;
    Fields(std::initializer_list<Binding<Record>> bindings) : bindings_(bindings) {}

    Fields& add(Binding<Record> binding) {
        bindings_.push_back(std::move(binding));
        return *this;
    }

    // The same struct's, or those of one of its bases.
    template <class Base>
    Fields& add_all(const Fields<Base>& others) {
        for (const Binding<Base>& other : others.bindings()) add({other.field, other.read});
        return *this;
    }

    // Keys that stand beside the record's own, and are kept in one of its members.
    template <class Part, class Owner>
    Fields& add_all(Part Owner::* member, const Fields<Part>& parts) {
        for (const Binding<Part>& part : parts.bindings())
            add({part.field, [member, read = part.read](Record& record, const Value& checked) {
                     read(record.*member, checked);
                 }});
        return *this;
    }

    std::span<const Binding<Record>> bindings() const { return bindings_; }

    std::vector<Field> described() const {
        std::vector<Field> fields;
        fields.reserve(bindings_.size());
        for (const Binding<Record>& binding : bindings_) fields.push_back(binding.field);
        return fields;
    }

    void read_into(Record& record, const Value& checked) const {
        if constexpr (requires { record.origin = checked.origin(); })
            record.origin = checked.origin();
        for (const Binding<Record>& binding : bindings_)
            if (const Value& given = checked[binding.field.key]; !given.is_null())
                binding.read(record, given);
    }

    Record read(const Value& checked) const {
        Record record{};
        read_into(record, checked);
        return record;
    }

private:
    std::vector<Binding<Record>> bindings_;
};

// The cases of a variant field, such as the kinds of effect. Each is described and read by one
// entry, so that none can be allowed and then left unread.
template <class Record>
class Cases {
public:
    explicit Cases(std::string tag) : tag_(std::move(tag)) {}

    // `make` turns what was read into a Record.
    template <class Part>
    Cases& add(std::string_view key, std::string label, Fields<Part> fields, auto make) {
        records_.push_back(field::record(std::string{key}, std::move(label), fields.described()));
        readers_.emplace_back([fields = std::move(fields), make](const Value& checked) -> Record {
            return make(fields.read(checked));
        });
        return *this;
    }

    // For a Record that holds a std::variant of the parts.
    template <class Part>
    Cases& add(std::string_view key, std::string label, Fields<Part> fields) {
        return add(key, std::move(label), std::move(fields),
                   [](Part part) { return Record{std::move(part)}; });
    }

    // For a Record that holds the members of every case, and says which it is in `member`.
    template <Named Kind, class Owner>
    Cases& add(Kind Owner::* member, Kind kind, std::string label, Fields<Record> fields) {
        return add(name_of(kind), std::move(label), std::move(fields), [=](Record record) {
            record.*member = kind;
            return record;
        });
    }

    Field described(std::string label) const {
        return field::variant(std::move(label), tag_, records_);
    }

    Record read(const Value& checked) const {
        const auto found = std::ranges::find(records_, checked[tag_].text(), &Field::key);
        return found == records_.end() ? Record{} : readers_[found - records_.begin()](checked);
    }

private:
    std::string tag_;
    std::vector<Field> records_;
    std::vector<std::function<Record(const Value&)>> readers_;
};

// What every entry of a game's content has. A kind of content derives from it, and names its
// collection in a static member `collection`.
struct ContentEntry {
    std::string key;
    std::string name;
    std::string french;
    Basis basis = Basis::assumed;
    std::string note;
    Origin origin;

    static const Fields<ContentEntry>& common_fields();
};

// The entry that a checked reference names.
template <std::derived_from<ContentEntry> Entry>
Entry entry_of(const Value& content, std::string_view key) {
    const Value& checked = content[Entry::collection][key];
    Entry entry = Entry::fields().read(checked);
    ContentEntry::common_fields().read_into(entry, checked);
    entry.key = key;
    return entry;
}

namespace field {

template <Bound Record>
Field record(std::string key, std::string label) {
    return record(std::move(key), std::move(label), Record::fields().described());
}

template <std::derived_from<ContentEntry> Entry>
Field collection(std::string label) {
    return collection(std::string{Entry::collection}, std::move(label),
                      Entry::fields().described());
}

template <std::derived_from<ContentEntry> Entry>
Field reference(std::string key, std::string label) {
    return reference(std::move(key), std::move(label), std::string{Entry::collection});
}

} // namespace field
} // namespace rollscope
