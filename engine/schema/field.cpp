#include "engine/schema/field.hpp"

#include "engine/base/types.hpp"

#include <algorithm>

namespace rollscope {

Field Field::or_else(Value value) && {
    fallback = std::move(value);
    return std::move(*this);
}

Field Field::if_given() && {
    optional = true;
    return std::move(*this);
}

Field Field::explained(std::string_view text) && {
    help = text;
    return std::move(*this);
}

Field Field::in_group(std::string_view heading) && {
    group = heading;
    return std::move(*this);
}

Field Field::in_loadout(LoadoutRole order, std::string worn_at) && {
    loadout = order;
    place = std::move(worn_at);
    return std::move(*this);
}

Field Field::in_percent_points() && {
    percent_points = true;
    return std::move(*this);
}

Field Field::as_slots() && {
    slots = true;
    return std::move(*this);
}

Field Field::with_shorthand() && {
    shorthand = true;
    return std::move(*this);
}

Field Field::chosen_among(std::vector<std::string> lists) && {
    among = std::move(lists);
    return std::move(*this);
}

const Field* Field::find(std::string_view member) const {
    const auto found = std::ranges::find(fields, member, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

namespace field {
namespace {

Field make(std::string_view key, std::string_view label, FieldType type, double min = 0,
           double max = 0) {
    return {
        .key = std::string{key}, .label = std::string{label}, .type = type, .min = min, .max = max};
}

} // namespace

Field flag(std::string_view key, std::string_view label, bool fallback) {
    return make(key, label, FieldType::flag).or_else(fallback);
}

Field integer(std::string_view key, std::string_view label, double min, double max) {
    return make(key, label, FieldType::integer, min, max);
}

Field number(std::string_view key, std::string_view label, double min, double max) {
    return make(key, label, FieldType::number, min, max);
}

Field rate(std::string_view key, std::string_view label, double min, double max) {
    return make(key, label, FieldType::rate, min, max);
}

Field text(std::string_view key, std::string_view label, std::size_t max_bytes) {
    return make(key, label, FieldType::text, 0, static_cast<double>(max_bytes));
}

Field choice(std::string_view key, std::string_view label,
             std::span<const std::string_view> choices) {
    Field made = make(key, label, FieldType::choice);
    made.choices.assign(choices.begin(), choices.end());
    return made;
}

Field reference(std::string_view key, std::string_view label, std::string_view collection) {
    Field made = make(key, label, FieldType::reference);
    made.collection = collection;
    return made;
}

Field round_cap(int fallback) {
    return integer("round_cap", "Round cap", 1, limit::rounds).or_else(fallback);
}

Field round_cap() {
    return integer("round_cap", "Round cap", 1, limit::rounds)
        .if_given()
        .explained("The game has none. With one, the fight is a draw after that round");
}

Field unrestricted() {
    return flag("unrestricted", "Unrestricted", false)
        .explained("For designers: lifts the game's limits on what this fighter may have");
}

Field cell(std::string_view key, std::string_view label) {
    return make(key, label, FieldType::cell, 0, limit::grid - 1);
}

Field terrain(std::string_view key, std::string_view label) {
    return make(key, label, FieldType::terrain);
}

Field list(std::string_view key, std::string_view label, Field item, std::size_t min,
           std::size_t max) {
    Field made =
        make(key, label, FieldType::list, static_cast<double>(min), static_cast<double>(max));
    made.fields.push_back(std::move(item));
    if (min == 0) made.fallback = Value::List{};
    return made;
}

Field record(std::string_view key, std::string_view label, std::vector<Field> fields) {
    Field made = make(key, label, FieldType::record);
    made.fields = std::move(fields);
    return made;
}

Field map(std::string_view key, std::string_view label, std::string_view collection, Field item) {
    Field made = make(key, label, FieldType::map);
    made.collection = collection;
    made.fields.push_back(std::move(item));
    made.fallback = Value::Table{};
    return made;
}

Field variant(std::string_view label, std::string tag, std::vector<Field> cases) {
    Field made = make("", label, FieldType::variant);
    made.tag = std::move(tag);
    made.fields = std::move(cases);
    return made;
}

} // namespace field
} // namespace rollscope
