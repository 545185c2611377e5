#include "engine/schema/condition_text.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace rollscope {
namespace {

constexpr auto quote_pairs = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"\"", "\""}, {"'", "'"}, {"“", "”"}});

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; }

// Of text that is not empty.
std::string_view first_character(std::string_view text) {
    return {text.begin(), std::find_if(text.begin() + 1, text.end(), starts_character)};
}

bool is_blank(std::string_view character) {
    return character == "\n" || trimmed(character).empty();
}

bool in_word(std::string_view character) {
    const char first = character.front();
    if (static_cast<unsigned char>(first) >= 0x80) return !is_blank(character);
    return (first >= '0' && first <= '9') || (first >= 'a' && first <= 'z') ||
           (first >= 'A' && first <= 'Z') || std::string_view{"_-."}.contains(first);
}

std::size_t length_while(std::string_view text, bool (*holds)(std::string_view character)) {
    std::size_t length = 0;
    while (length < text.size() && holds(first_character(text.substr(length))))
        length += first_character(text.substr(length)).size();
    return length;
}

bool starts_with_connective(std::string_view text) {
    const std::string word = lower_case(leading_word(text));
    return word == "and" || word == "or";
}

// Words and signs, with the blanks between them, up to the first at which `ends(rest)` holds.
std::string_view phrase_until(std::string_view text, const auto& ends) {
    std::size_t length = 0;
    for (std::string_view rest = text; !rest.empty() && !ends(rest);) {
        rest.remove_prefix(std::max(leading_word(rest).size(), first_character(rest).size()));
        length = text.size() - rest.size();
        rest = after_blanks(rest);
    }
    return text.substr(0, length);
}

// A quote closes a name only where a name could end, so the name itself may have quotes.
std::optional<LeadingName> leading_quotation(std::string_view text) {
    for (const auto& [open, close] : quote_pairs) {
        if (!text.starts_with(open)) continue;
        for (std::size_t at = open.size(); (at = text.find(close, at)) != std::string_view::npos;
             ++at) {
            const std::string_view after = after_blanks(text.substr(at + close.size()));
            if (after.empty() || after.find_first_of(",)") == 0 || starts_with_connective(after))
                return LeadingName{text.substr(open.size(), at - open.size()), at + close.size()};
        }
    }
    return std::nullopt;
}

} // namespace

std::size_t count_characters(std::string_view text) {
    return std::ranges::count_if(text, starts_character);
}

std::string_view after_blanks(std::string_view text) {
    return text.substr(length_while(text, is_blank));
}

std::string_view leading_word(std::string_view text) {
    return text.substr(0, length_while(text, in_word));
}

bool is_word(std::string_view text) { return leading_word(text) == text; }

std::string_view leading_number(std::string_view text) {
    bool had_percent_sign = false;
    return phrase_until(text, [&](std::string_view rest) {
        return std::exchange(had_percent_sign, rest.starts_with('%')) ||
               rest.find_first_of("<>=!()&|") == 0 || starts_with_connective(rest);
    });
}

LeadingName leading_name(std::string_view text, NameEnd end) {
    if (const auto quoted = leading_quotation(text)) return *quoted;
    int open_brackets = 0;
    const std::string_view name = phrase_until(text, [&](std::string_view rest) {
        if (rest.starts_with('(')) ++open_brackets;
        if (rest.starts_with(')')) return open_brackets-- == 0;
        if (open_brackets > 0) return false;
        return end == NameEnd::at_comma ? rest.starts_with(',')
                                        : rest.size() < text.size() && starts_with_connective(rest);
    });
    return {name, name.size()};
}

} // namespace rollscope
