// Changes to one value of a scenario by its path, as --set and the editor make them.
#pragma once

#include "engine/schema/field.hpp"

namespace rollscope {

// What a user typed for a value: TOML where it is that, else plain text. The names in a list
// need no quotes.
Value typed_value(std::string_view text, const Origin& origin);

// The same for a known field. A number is read by the grammar of numbers, and refused if it is
// ambiguous. A name is text, whatever it looks like.
Checked<Value> typed_for(const Field& field, std::string_view text, const Origin& origin);

// A number that is typed for the field, and is within its range.
Checked<double> typed_number(const Field& field, std::string_view text, const Origin& origin);

// `path` is like fighters.0.stats.atk. The position after a list's last item adds one. A list
// that the scenario only inherits, from a preset or from shipped content, is copied in first. A
// null leaves the key out.
Checked<void> set_at(Value& scenario, std::string_view path, Value value);

// `setting` is PATH=VALUE.
Checked<void> apply_setting(Value& scenario, std::string_view setting);

} // namespace rollscope
