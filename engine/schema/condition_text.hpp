// Where the words, names and numbers of a condition begin and end.
#pragma once

#include <string_view>

namespace rollscope {

std::size_t count_characters(std::string_view text); // code points

// Blanks are line ends and any kind of space, such as the no-break one.
std::string_view after_blanks(std::string_view text);

// A word is letters of any alphabet, digits, hyphens, underscores and points.
std::string_view leading_word(std::string_view text);
bool is_word(std::string_view text);

// All that could belong to a number, which may have blanks and a unit: "2 640 K", "50 %".
std::string_view leading_number(std::string_view text);

// Besides ending at a bracket that it did not open, a name that is not in quotes ends here.
enum class NameEnd : bool { at_comma, at_connective }; // the connectives are `and` and `or`

struct LeadingName {
    std::string_view name;  // without its quotes
    std::size_t length = 0; // with them
};
LeadingName leading_name(std::string_view text, NameEnd end);

} // namespace rollscope
