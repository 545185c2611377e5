// The description of a game's fields. The reader's checks, --set, calc and the editor all work
// from it, so a game states each key, type and range once.
#pragma once

#include "engine/base/types.hpp"
#include "engine/base/value.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rollscope {

enum class FieldType : std::uint8_t {
    flag,
    integer,
    number,
    rate,      // a fraction, which may be written "45%"
    text,      // of at most `max` bytes
    choice,    // one of `choices`
    reference, // the key of an entry in `collection`
    cell,      // [x, y]
    terrain,   // a map drawn as text
    list,      // of `min` to `max` items, each like fields[0]
    record,    // with `fields`
    map,       // from keys of `collection` to values like fields[0]
    variant,   // one of the records in `fields`, named by the member `tag`
};

// Whether the search for a better loadout may change a field, and whether its order counts.
enum class LoadoutRole : std::uint8_t { no, any_order, in_order };

struct Field {
    std::string key;
    std::string label;
    FieldType type = FieldType::flag;
    double min = 0;
    double max = 0;
    std::vector<std::string> choices;
    std::string collection;
    std::string tag;
    std::vector<Field> fields;
    Value fallback;        // stands in when the field is left out
    bool optional = false; // may be left out although it has no fallback
    std::string help;
    std::string group;           // the heading under which an editor shows it
    bool slots = false;          // a list of references that is a loadout
    bool sets_preset = false;    // choosing it in an editor loads the first preset that has it
    bool condition = false;      // text that is a Condition
    bool often_over_one = false; // a rate, so that a bare 1.5 can be taken for 150%
    bool percent_points = false; // a number that counts per cent, so that "45%" is 45
    bool wide = false;           // an editor gives it a whole row
    bool shorthand =
        false; // a record can be written as its first field alone, a variant as its tag
    std::vector<std::string> among; // a reference must be in one of these fields of its fighter
    std::optional<Side> side;       // a fighter's field that only this side has
    double step = 0; // of a stat that has a weight: the least change that is worth measuring
    LoadoutRole loadout = LoadoutRole::no;
    std::string place;     // the member of an entry that says where it is worn
    std::string yields_to; // a preset does not give it to a fighter that gives this other key
    std::string replaces;  // of a total: the earlier stat that has no effect once it is given

    Field or_else(Value value) &&;
    Field if_given() &&;
    Field explained(std::string_view text) &&;
    Field in_group(std::string_view heading) &&;
    Field in_percent_points() &&;
    Field as_slots() &&;
    Field in_loadout(LoadoutRole order = LoadoutRole::any_order, std::string worn_at = "") &&;
    Field with_shorthand() &&;
    Field chosen_among(std::vector<std::string> lists) &&;

    bool is_numeric() const {
        return is_one_of(type, FieldType::integer, FieldType::number, FieldType::rate);
    }
    const Field* find(std::string_view member) const;
    const Field& item() const { return type == FieldType::list ? fields.front() : *this; }
    const Field& head() const { return type == FieldType::record ? fields.front() : *this; }
};

namespace field {

Field flag(std::string_view key, std::string_view label, bool fallback);
Field integer(std::string_view key, std::string_view label, double min, double max);
Field number(std::string_view key, std::string_view label, double min, double max);
Field rate(std::string_view key, std::string_view label, double min, double max);
Field text(std::string_view key, std::string_view label, std::size_t max_bytes = 80);
Field choice(std::string_view key, std::string_view label,
             std::span<const std::string_view> choices);
Field reference(std::string_view key, std::string_view label, std::string_view collection);
Field round_cap(int fallback);
Field round_cap();    // for a game that has none of its own
Field unrestricted(); // every game's fighters have it
Field cell(std::string_view key, std::string_view label);
Field terrain(std::string_view key, std::string_view label);
Field list(std::string_view key, std::string_view label, Field item, std::size_t min,
           std::size_t max);
Field record(std::string_view key, std::string_view label, std::vector<Field> fields);
Field map(std::string_view key, std::string_view label, std::string_view collection, Field item);
Field variant(std::string_view label, std::string tag, std::vector<Field> cases);

template <Named Enum>
Field choice(std::string_view key, std::string_view label) {
    return choice(key, label, all_names<Enum>);
}

// A kind of content. Each entry has a name, a basis, a note and then `fields`.
Field collection(std::string_view key, std::string_view label, std::vector<Field> fields);

} // namespace field

struct Schema {
    Field rules;                    // the record under [rules]
    std::vector<Field> fighter;     // a fighter's own fields, beside name, side and preset
    std::vector<Field> collections; // presets aside, which follow from `fighter`
    std::array<std::size_t, 2> most_fighters{1, 1}; // by side
};

} // namespace rollscope
