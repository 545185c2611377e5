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

#include "engine/schema/untyped_fields.hpp"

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

template <class Held>
void read_member(void* member, const Value& checked);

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

template <class Held>
void binding::read_member(void* member, const Value& checked) {
    *static_cast<Held*>(member) = read_as<Held>(checked);
}

// One field, and where its value goes. A member keeps its own default when the key is left out.
template <class Record>
struct Binding : binding::UntypedBinding {
    template <class Held, class Owner>
    Binding(Held Owner::* member, Field described)
        : UntypedBinding(std::move(described), binding::Path::to_member<Record>(member),
                         binding::read_member<Held>) {
        if (!binding::fits<Held>(field, field.optional)) binding::misfit(field);
    }

    // For what is not one member, such as an item of an array.
    template <std::invocable<Record&, const Value&> Read>
    Binding(Field described, Read reader)
        : UntypedBinding(std::move(described),
                         [reader = std::move(reader)](void* record, const Value& checked) {
                             reader(*static_cast<Record*>(record), checked);
                         }) {}
};

// The fields of a record. A Record with a member `origin` also learns where it was written.
template <class Record>
class Fields {
public:
    Fields() = default;
    Fields(std::initializer_list<Binding<Record>> bindings) {
        for (const Binding<Record>& binding : bindings) add(binding);
    }

    Fields& add(const Binding<Record>& binding) {
        untyped_.add(binding);
        return *this;
    }

    // The same struct's, or those of one of its bases.
    template <class Base>
    Fields& add_all(const Fields<Base>& others) {
        untyped_.add_all(binding::Path::to_base<Record, Base>(), others.untyped_);
        return *this;
    }

    // Keys that stand beside the record's own, and are kept in one of its members.
    template <class Part, class Owner>
    Fields& add_all(Part Owner::* member, const Fields<Part>& parts) {
        untyped_.add_all(binding::Path::to_member<Record>(member), parts.untyped_);
        return *this;
    }

    std::span<const binding::UntypedBinding> bindings() const { return untyped_.bindings(); }
    std::vector<Field> described() const { return untyped_.described(); }

    void read_into(Record& record, const Value& checked) const {
        if constexpr (requires { record.origin = checked.origin(); })
            record.origin = checked.origin();
        untyped_.read_into(&record, checked);
    }

    Record read(const Value& checked) const {
        Record record{};
        read_into(record, checked);
        return record;
    }

private:
    template <class>
    friend class Fields;

    binding::UntypedFields untyped_;
};

// The cases of a variant field, such as the kinds of effect. Each is described and read by one
// entry, so that none can be allowed and then left unread.
template <class Record>
class Cases {
public:
    explicit Cases(std::string tag) : tag_(std::move(tag)) {}

    // `make` turns what was read into a Record.
    template <class Part>
    Cases& add(std::string_view key, std::string_view label, Fields<Part> fields, auto make) {
        records_.push_back(field::record(key, label, fields.described()));
        readers_.emplace_back([fields = std::move(fields), make](const Value& checked) -> Record {
            return make(fields.read(checked));
        });
        return *this;
    }

    // For a Record that holds a std::variant of the parts.
    template <class Part>
    Cases& add(std::string_view key, std::string_view label, Fields<Part> fields) {
        return add(key, label, std::move(fields),
                   [](Part part) { return Record{std::move(part)}; });
    }

    // For a Record that holds the members of every case, and says which it is in `member`.
    template <Named Kind, class Owner>
    Cases& add(Kind Owner::* member, Kind kind, std::string_view label, Fields<Record> fields) {
        return add(name_of(kind), label, std::move(fields), [=](Record record) {
            record.*member = kind;
            return record;
        });
    }

    Field described(std::string_view label) const { return field::variant(label, tag_, records_); }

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
Field record(std::string_view key, std::string_view label) {
    return record(key, label, Record::fields().described());
}

template <std::derived_from<ContentEntry> Entry>
Field collection(std::string_view label) {
    return collection(Entry::collection, label, Entry::fields().described());
}

template <std::derived_from<ContentEntry> Entry>
Field reference(std::string_view key, std::string_view label) {
    return reference(key, label, Entry::collection);
}

} // namespace field
} // namespace rollscope
