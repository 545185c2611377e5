#include "engine/base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <sstream>

namespace rollscope {
namespace {

constexpr std::size_t longest_quote = 60;
constexpr std::size_t most_names_listed = 8;

bool continues(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    for (std::size_t i = 0; i < row.size(); ++i) row[i] = i;
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

bool is_utf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const auto lead = static_cast<unsigned char>(text[at++]);
        if (lead < 0x80) continue;
        const int more = std::countl_one(lead) - 1;
        if (more < 1 || more > 3) return false;
        char32_t code = lead & (0x3FU >> more);
        for (int i = 0; i < more; ++i, ++at) {
            if (at == text.size() || !continues(text[at])) return false;
            code = code << 6 | (static_cast<unsigned char>(text[at]) & 0x3FU);
        }
        const char32_t least = std::array<char32_t, 3>{0x80, 0x800, 0x10000}[more - 1];
        if (code < least || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return false;
    }
    return true;
}

std::string printable(std::string_view text) {
    const bool valid = is_utf8(text);
    std::string safe;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        if (valid && byte == 0xC2 && static_cast<unsigned char>(text[at + 1]) < 0xA0)
            safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[++at]));
        else if (byte < 0x20 || byte == 0x7F || (!valid && byte >= 0x80))
            safe += fmt::format("\\x{:02x}", byte);
        else
            safe += text[at];
    }
    return safe;
}

std::size_t columns(std::string_view text) {
    return text.size() - std::ranges::count_if(text, continues);
}

std::string pad_right(std::string_view text, std::size_t width) {
    return std::string{text}.append(width - std::min(width, columns(text)), ' ');
}

std::string pad_left(std::string_view text, std::size_t width) {
    return std::string(width - std::min(width, columns(text)), ' ').append(text);
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    return lower;
}

std::string upper_case(std::string_view text) {
    std::string upper{text};
    for (char& letter : upper)
        if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';
    return upper;
}

std::string folded(std::string_view name) {
    // The letters from U+00C0 to U+00DF; those from U+00E0 are the same in lower case.
    constexpr std::string_view latin = "aaaaaaaceeeeiiiidnooooo-ouuuuy-y";
    std::string plain;
    const std::string lower = lower_case(name);
    for (std::string_view rest = lower; !rest.empty(); rest.remove_prefix(1)) {
        char letter = rest.front();
        if (rest.starts_with("’")) {
            rest.remove_prefix(2);
            letter = '-';
        } else if (rest.starts_with("œ") || rest.starts_with("Œ")) {
            rest.remove_prefix(1);
            plain += 'o';
            letter = 'e';
        } else if (rest.starts_with("\u00A0")) {
            rest.remove_prefix(1);
            letter = '-';
        } else if (letter == '\xCC' && rest.size() > 1) { // an accent that follows its letter
            rest.remove_prefix(1);
            continue;
        } else if (letter == '\xC3' && rest.size() > 1) {
            rest.remove_prefix(1);
            letter = latin[rest.front() & 0x1F];
        }
        if (!std::string_view{" _-'.,!"}.contains(letter))
            plain += letter;
        else if (!plain.empty() && !plain.ends_with('-'))
            plain += '-';
    }
    if (plain.ends_with('-')) plain.pop_back();
    return plain;
}

std::string squashed(std::string_view name) {
    std::string plain = folded(name);
    std::erase(plain, '-');
    return plain;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t\r") + 1 - first);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t from = 0; from <= text.size();) {
        const std::size_t to = std::min(text.find(separator, from), text.size());
        parts.push_back(text.substr(from, to - from));
        from = to + 1;
    }
    return parts;
}

// By a stream, since libc++ 19 has no `from_chars` for doubles. Its streams also read hexadecimal.
std::optional<double> double_from(std::string_view digits) {
    if (digits.find_first_not_of("0123456789.-e") != std::string_view::npos) return std::nullopt;
    std::istringstream stream{std::string{digits}};
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && stream.eof() ? std::optional{number} : std::nullopt;
}

bool has_words(std::string_view text, std::string_view words) {
    const std::string lower = lower_case(text);
    return std::ranges::all_of(
        split(words, ' '), [&](std::string_view word) { return lower.contains(lower_case(word)); });
}

std::vector<std::size_t> names_meant(std::string_view written, std::span<const std::string> names) {
    const bool exact = std::ranges::contains(names, written);
    const std::string wanted = folded(written);
    std::vector<std::size_t> meant;
    for (std::size_t i = 0; i < names.size(); ++i)
        if (exact ? names[i] == written : folded(names[i]) == wanted) meant.push_back(i);
    return meant;
}

std::string doubt_between(std::string_view written, std::span<const std::string> names,
                          std::span<const std::size_t> meant) {
    std::vector<std::string> quoted;
    for (const std::size_t i : meant) quoted.push_back(in_quotes(names[i]));
    return fmt::format("{} could be {}", in_quotes(written), fmt::join(quoted, " or "));
}

std::string in_quotes(std::string_view text) {
    if (text.size() <= longest_quote) return fmt::format("\"{}\"", text);
    std::size_t cut = longest_quote;
    while (cut > 0 && continues(text[cut])) --cut;
    return fmt::format("\"{}…\"", text.substr(0, cut));
}

std::string suggestion(std::string_view wrong, std::span<const std::string> valid) {
    if (valid.empty()) return "nothing can be written here";
    const std::string typed = lower_case(wrong.substr(0, longest_quote));
    const auto distance = [&](const std::string& name) {
        const std::size_t edits = edit_distance(typed, name);
        return typed.size() >= 3 && name.contains(typed) ? std::min<std::size_t>(edits, 2) : edits;
    };
    const std::string& nearest = *std::ranges::min_element(valid, {}, distance);
    if (distance(nearest) <= 1 + typed.size() / 3)
        return fmt::format("did you mean \"{}\"?", nearest);
    if (valid.size() == 1) return fmt::format("the only valid name is \"{}\"", nearest);
    if (valid.size() <= most_names_listed)
        return fmt::format("the nearest is \"{}\", among {}", nearest, fmt::join(valid, ", "));
    return fmt::format("the nearest valid name is \"{}\"", nearest);
}

} // namespace rollscope
