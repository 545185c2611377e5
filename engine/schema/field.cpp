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

Field Field::explained(std::string text) && {
    help = std::move(text);
    return std::move(*this);
}

Field Field::in_group(std::string heading) && {
    group = std::move(heading);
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

Field make(std::string key, std::string label, FieldType type, double min = 0, double max = 0) {
    return {.key = std::move(key), .label = std::move(label), .type = type, .min = min, .max = max};
}

} // namespace

Field flag(std::string key, std::string label, bool fallback) {
    return make(std::move(key), std::move(label), FieldType::flag).or_else(fallback);
}

Field integer(std::string key, std::string label, double min, double max) {
    return make(std::move(key), std::move(label), FieldType::integer, min, max);
}

Field number(std::string key, std::string label, double min, double max) {
    return make(std::move(key), std::move(label), FieldType::number, min, max);
}

Field rate(std::string key, std::string label, double min, double max) {
    return make(std::move(key), std::move(label), FieldType::rate, min, max);
}

Field text(std::string key, std::string label, std::size_t max_bytes) {
    return make(std::move(key), std::move(label), FieldType::text, 0,
                static_cast<double>(max_bytes));
}

Field choice(std::string key, std::string label, std::span<const std::string_view> choices) {
    Field made = make(std::move(key), std::move(label), FieldType::choice);
    made.choices.assign(choices.begin(), choices.end());
    return made;
}

Field reference(std::string key, std::string label, std::string collection) {
    Field made = make(std::move(key), std::move(label), FieldType::reference);
    made.collection = std::move(collection);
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

Field cell(std::string key, std::string label) {
    return make(std::move(key), std::move(label), FieldType::cell, 0, limit::grid - 1);
}

Field terrain(std::string key, std::string label) {
    return make(std::move(key), std::move(label), FieldType::terrain);
}

Field list(std::string key, std::string label, Field item, std::size_t min, std::size_t max) {
    Field made = make(std::move(key), std::move(label), FieldType::list, static_cast<double>(min),
                      static_cast<double>(max));
    made.fields.push_back(std::move(item));
    if (min == 0) made.fallback = Value::List{};
    return made;
}

Field record(std::string key, std::string label, std::vector<Field> fields) {
    Field made = make(std::move(key), std::move(label), FieldType::record);
    made.fields = std::move(fields);
    return made;
}

Field map(std::string key, std::string label, std::string collection, Field item) {
    Field made = make(std::move(key), std::move(label), FieldType::map);
    made.collection = std::move(collection);
    made.fields.push_back(std::move(item));
    made.fallback = Value::Table{};
    return made;
}

Field variant(std::string label, std::string tag, std::vector<Field> cases) {
    Field made = make("", std::move(label), FieldType::variant);
    made.tag = std::move(tag);
    made.fields = std::move(cases);
    return made;
}

} // namespace field
} // namespace rollscope
