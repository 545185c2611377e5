#include "engine/scenario/sheet/tokens.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>

namespace rollscope {
namespace {

using Signs = std::initializer_list<std::string_view>;

std::size_t sign_size(std::string_view text, Signs signs) {
    for (const std::string_view sign : signs)
        if (text.starts_with(sign)) return sign.size();
    return 0;
}

std::size_t space_size(std::string_view text) {
    return sign_size(text, {" ", "\u00A0", "\u202F", "\u2009"});
}

std::size_t digit_count(std::string_view text) {
    return std::min(text.find_first_not_of("0123456789"), text.size());
}

std::size_t character_size(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && !begins_character(text[size])) ++size;
    return size;
}

// By their first byte: UTF-8 has its signs under C2, E2 and EF, and its emoji under F0.
std::size_t letter_size(std::string_view text) {
    if (text.empty() || sign_size(text, {"×", "\u3000"}) > 0) return 0;
    const auto byte = static_cast<unsigned char>(text.front());
    const bool letter = byte < 0x80 ? (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'
                                    : byte > 0xC2 && byte != 0xE2 && byte < 0xEF;
    return letter ? character_size(text) : 0;
}

std::size_t word_size(std::string_view text) {
    std::size_t size = 0;
    for (;;) {
        const std::size_t joint =
            size == 0 ? 0 : sign_size(text.substr(size), {"_", "'", "’", ".", "-"});
        const std::size_t letter = letter_size(text.substr(size + joint));
        if (letter == 0) return size;
        size += joint + letter;
    }
}

// It only finds where a number ends. What it is worth is for `read_number` to say.
std::size_t number_size(std::string_view text) {
    std::size_t size = sign_size(text, {"+", "-", "−"});
    std::size_t group = digit_count(text.substr(size));
    const bool fraction = text.substr(size).starts_with('.');
    if (group == 0 && (!fraction || digit_count(text.substr(size + 1)) == 0)) return 0;
    for (size += group;; size += group) {
        const std::string_view rest = text.substr(size);
        const std::size_t mark = sign_size(rest, {".", ",", "'", "’", "_", "E+", "e+", "E", "e"});
        const std::size_t joint = mark > 0 ? mark : group <= 3 ? space_size(rest) : 0;
        group = digit_count(rest.substr(joint));
        if (joint == 0 || group == 0 || (mark == 0 && group != 3)) break;
        size += joint;
    }
    if (text.substr(size).starts_with('%')) return size + 1;
    const std::size_t space = space_size(text.substr(size));
    const std::string_view rest = text.substr(size + space);
    const std::string unit = lower_case(rest.substr(0, word_size(rest)));
    const bool scaled = unit == "k" || unit == "m" || unit == "b" || unit == "md";
    return scaled ? size + space + unit.size() : size;
}

// A chat's own emoji, as :crossed_swords: or <:atk:1234>.
std::size_t shortcode_size(std::string_view text) {
    if (sign_size(text, {"<:", "<a:"}) > 0) return text.find('>') + 1;
    if (!text.starts_with(':')) return 0;
    const std::size_t size = word_size(text.substr(1));
    return size > 0 && text.substr(1 + size).starts_with(':') ? size + 2 : 0;
}

// The "1." of a numbered list, or the "[12:03]" of a chat.
std::size_t opening_size(std::string_view line) {
    const std::size_t digits = digit_count(line);
    if (digits > 0 && digits < 3 && sign_size(line.substr(digits), {". ", ") "}) > 0)
        return digits + 2;
    const std::string_view time = line.substr(0, line.find(']') + 1);
    const bool timed =
        time.starts_with('[') && time.contains(':') && digit_count(time.substr(1)) > 0;
    return timed ? time.size() : 0;
}

std::optional<SheetTokenKind> kind_of_sign(std::string_view sign) {
    using enum SheetTokenKind;
    if (sign_size(sign, {"\t", "|", "│"}) > 0) return wall;
    if (sign_size(sign, {":", "=", "：", "→"}) > 0) return colon;
    if (sign_size(sign, {"(", ")", "[", "]", "+", "<", ">"}) > 0) return bracket;
    if (sign == "%") return word;
    if (trimmed(sign).empty() ||
        sign_size(sign, {"*", "`", "\"", "#", "~", "_", "\\", ".", "!", "'", "…", "\uFE0F"}) > 0)
        return std::nullopt;
    return gap;
}

} // namespace

std::vector<SheetToken> sheet_tokens(std::string_view line) {
    std::vector<SheetToken> tokens;
    line = trimmed(line);
    line.remove_prefix(opening_size(line));
    for (bool after_word = false; !line.empty();) {
        std::optional<SheetTokenKind> kind;
        std::size_t size = 0;
        const auto is = [&](SheetTokenKind tried, std::size_t found) {
            if (found > 0) kind = tried;
            size = found;
            return found > 0;
        };
        // The point of "Lv.45" or of "HP....45" begins no fraction.
        if (!is(SheetTokenKind::word, word_size(line)) &&
            !is(SheetTokenKind::number, after_word && line[0] == '.' ? 0 : number_size(line)) &&
            !is(SheetTokenKind::gap, after_word ? 0 : shortcode_size(line))) {
            size = character_size(line);
            kind = kind_of_sign(line.substr(0, size));
        }
        if (kind) tokens.emplace_back(*kind, line.substr(0, size));
        after_word = kind == SheetTokenKind::word || line[0] == '.';
        line.remove_prefix(size);
    }
    tokens.emplace_back(SheetTokenKind::end, line);
    return tokens;
}

std::string_view undecorated(std::string_view text) {
    for (text = trimmed(text);; text = trimmed(text)) {
        const bool paired =
            text.size() > 2 && text.front() == text.back() && sign_size(text, {"*", "\"", "`"}) > 0;
        if (paired)
            text = text.substr(1, text.size() - 2);
        else if (sign_size(text, {"**", "__"}) > 0)
            text.remove_prefix(2);
        else if (text.ends_with("**") || text.ends_with("__"))
            text.remove_suffix(2);
        else
            return text;
    }
}

} // namespace rollscope
