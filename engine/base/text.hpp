// Handling of users' text: measuring it, making it safe to print, and finding the nearest name.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rollscope {

bool is_utf8(std::string_view text);
bool begins_character(char byte); // of UTF-8

// Control characters become visible escapes, so that a name cannot steer a terminal or turn a line.
std::string printable(std::string_view text);

std::size_t columns(std::string_view text); // in a terminal, where 剣 takes two
std::string pad_right(std::string_view text, std::size_t width);
std::string pad_left(std::string_view text, std::size_t width);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

// In lower case, without accents, and with a hyphen for each run of spaces or punctuation, so that
// "Épée Céleste" and "epee_celeste" are the same.
std::string folded(std::string_view name);
std::string squashed(std::string_view name); // the same with no hyphen, for comparing

std::string_view trimmed(std::string_view text); // of spaces of any kind, tabs and returns
std::vector<std::string_view> split(std::string_view text, char separator);

// The nearest double to the whole of a text such as "-12.5e3", whatever the locale.
std::optional<double> double_from(std::string_view digits);

// Whether each of the words is somewhere in the text, whatever its case and accents.
bool has_words(std::string_view text, std::string_view words);

// The positions of the names that `written` can mean: those that it is exactly, or with none of
// these, those that it is once both are folded. Several make it doubtful.
std::vector<std::size_t> names_meant(std::string_view written, std::span<const std::string> names);
// `"BOB" could be "bob" or "Bob"`
std::string doubt_between(std::string_view written, std::span<const std::string> names,
                          std::span<const std::size_t> meant);

// In quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

// `did you mean "crit_rate"?`, or what the valid names are when none is close.
std::string suggestion(std::string_view wrong, std::span<const std::string> valid);

} // namespace rollscope
