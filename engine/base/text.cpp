#include "engine/base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <sstream>

namespace rollscope {
namespace {

constexpr std::size_t longest_quote = 60;
constexpr std::size_t most_names_listed = 8;

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// A code point, or one byte that is not UTF-8.
struct CodePoint {
    std::string_view bytes;
    std::int32_t code = -1;

    bool valid() const { return code >= 0; }
};

CodePoint first_of(std::string_view text) {
    if (is_ascii(text.front())) return {text.substr(0, 1), text.front()};
    std::int32_t code = -1;
    const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
    return {text.substr(0, std::max<std::ptrdiff_t>(size, 1)), code};
}

CodePoint take_first(std::string_view& text) {
    const CodePoint first = first_of(text);
    text.remove_prefix(first.bytes.size());
    return first;
}

// It would break a line, steer a terminal or turn the text around. The joiners that emoji and
// Persian need are boundary neutrals, and the signs of Arabic numbers are visible.
bool is_control(std::int32_t code) {
    const utf8proc_property_t& kind = *utf8proc_get_property(code);
    if (kind.category == UTF8PROC_CATEGORY_CF)
        return kind.bidi_class != UTF8PROC_BIDI_CLASS_BN &&
               kind.bidi_class != UTF8PROC_BIDI_CLASS_AN;
    return kind.category == UTF8PROC_CATEGORY_CC || kind.category == UTF8PROC_CATEGORY_ZL ||
           kind.category == UTF8PROC_CATEGORY_ZP;
}

bool is_blank(CodePoint letter) {
    return letter.code == '\t' || letter.code == '\r' ||
           utf8proc_category(letter.code) == UTF8PROC_CATEGORY_ZS;
}

std::string in_case(std::string_view text, std::int32_t (*change)(std::int32_t)) {
    std::string changed;
    while (!text.empty()) {
        const CodePoint letter = take_first(text);
        std::array<utf8proc_uint8_t, 4> bytes{};
        if (letter.valid())
            changed.append(bytes.begin(),
                           bytes.begin() + utf8proc_encode_char(change(letter.code), bytes.data()));
        else
            changed += letter.bytes;
    }
    return changed;
}

// Text that is not UTF-8 stays as it is.
std::string normalised(std::string_view text, int options) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto size = utf8proc_map(bytes_of(text), std::ssize(text), &bytes,
                                   static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<void, void (*)(void*)> owner{bytes, [](void* p) { std::free(p); }};
    return size < 0 ? std::string{text} : std::string(bytes, bytes + size);
}

// Unicode does not take these apart into a plain letter and a mark, but people type them plain.
std::string_view plain_letter(std::string_view letter) {
    constexpr auto plain = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"æ", "ae"}, {"œ", "oe"}, {"ø", "o"}, {"ł", "l"}, {"đ", "d"}, {"ð", "d"}, {"ı", "i"}});
    for (const auto& [special, typed] : plain)
        if (letter == special) return typed;
    return letter;
}

// Without case or accents, and with ASCII's spaces, hyphens and apostrophes for all others.
std::string caseless(std::string_view text) {
    constexpr int options = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                            UTF8PROC_STRIPMARK | UTF8PROC_IGNORE | UTF8PROC_LUMP;
    std::string plain;
    while (!text.empty()) {
        // Most names are ASCII, and every key of a game's content passes through here.
        if (const char letter = text.front(); is_ascii(letter)) {
            plain += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 0x20) : letter;
            text.remove_prefix(1);
            continue;
        }
        const std::string_view run{text.begin(), std::ranges::find_if(text, is_ascii)};
        text.remove_prefix(run.size());
        const std::string mapped = normalised(run, options);
        for (std::string_view rest = mapped; !rest.empty();)
            plain += plain_letter(take_first(rest).bytes);
    }
    return plain;
}

// The fewest bytes to add, drop or change, by Myers's method (1999). A column of the usual table is
// two words, with a bit for each byte of `typed` at which the column rises or falls.
class EditDistance {
public:
    explicit EditDistance(std::string_view typed)
        : length_(std::min<std::size_t>(typed.size(), 64)) {
        for (std::size_t i = 0; i < length_; ++i)
            places_[static_cast<unsigned char>(typed[i])] |= std::uint64_t{1} << i;
    }

    std::size_t to(std::string_view name) const {
        if (length_ == 0) return name.size();
        std::uint64_t rises = ~std::uint64_t{0};
        std::uint64_t falls = 0;
        std::size_t distance = length_;
        for (const char byte : name) {
            const std::uint64_t matches = places_[static_cast<unsigned char>(byte)];
            const std::uint64_t level = (((matches & rises) + rises) ^ rises) | matches | falls;
            const std::uint64_t gains = falls | ~(level | rises); // over the column before
            const std::uint64_t losses = rises & level;
            distance = distance + (gains >> (length_ - 1) & 1) - (losses >> (length_ - 1) & 1);
            rises = losses << 1 | ~(level | gains << 1 | 1);
            falls = (gains << 1 | 1) & level;
        }
        return distance;
    }

private:
    std::size_t length_;
    std::array<std::uint64_t, 256> places_{}; // of each byte in `typed`
};

} // namespace

bool begins_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; }

bool is_utf8(std::string_view text) {
    while (!text.empty())
        if (!take_first(text).valid()) return false;
    return true;
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; }))
        return std::string{text};
    std::string safe;
    while (!text.empty()) {
        const CodePoint letter = take_first(text);
        if (!letter.valid())
            safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(letter.bytes.front()));
        else if (!is_control(letter.code))
            safe += letter.bytes;
        else if (letter.code <= 0xFF)
            safe += fmt::format("\\x{:02x}", letter.code);
        else
            safe += fmt::format("\\u{:04x}", letter.code);
    }
    return safe;
}

std::size_t columns(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const CodePoint letter = take_first(text);
        width += letter.code < 0x80 ? 1 : utf8proc_charwidth(letter.code);
    }
    return width;
}

std::string pad_right(std::string_view text, std::size_t width) {
    return std::string{text}.append(width - std::min(width, columns(text)), ' ');
}

std::string pad_left(std::string_view text, std::size_t width) {
    return std::string(width - std::min(width, columns(text)), ' ').append(text);
}

std::string lower_case(std::string_view text) { return in_case(text, utf8proc_tolower); }
std::string upper_case(std::string_view text) { return in_case(text, utf8proc_toupper); }

std::string folded(std::string_view name) {
    std::string plain;
    for (const char letter : caseless(name)) {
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
    while (!text.empty() && is_blank(first_of(text))) take_first(text);
    while (!text.empty()) {
        std::size_t last = text.size() - 1;
        while (last > 0 && !begins_character(text[last])) --last;
        const CodePoint letter = first_of(text.substr(last));
        if (!is_blank(letter) || last + letter.bytes.size() != text.size()) break;
        text.remove_suffix(letter.bytes.size());
    }
    return text;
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
    if (words.empty()) return true;
    const std::string plain = caseless(text);
    const std::string wanted = caseless(words);
    return std::ranges::all_of(split(wanted, ' '),
                               [&](std::string_view word) { return plain.contains(word); });
}

std::vector<std::size_t> names_meant(std::string_view written, std::span<const std::string> names) {
    std::vector<std::size_t> meant;
    const auto gather = [&](const auto& form) {
        const auto wanted = form(written);
        for (std::size_t i = 0; i < names.size(); ++i)
            if (form(names[i]) == wanted) meant.push_back(i);
    };
    gather([](std::string_view name) { return name; });
    // An é is the same whether it is one code point or two.
    if (meant.empty())
        gather([](std::string_view name) { return normalised(name, UTF8PROC_COMPOSE); });
    if (meant.empty()) gather(folded);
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
    while (cut > 0 && !begins_character(text[cut])) --cut;
    return fmt::format("\"{}…\"", text.substr(0, cut));
}

std::string suggestion(std::string_view wrong, std::span<const std::string> valid) {
    if (valid.empty()) return "nothing can be written here";
    const std::string typed = lower_case(wrong.substr(0, longest_quote));
    const EditDistance from_typed{typed};
    const auto distance = [&](const std::string& name) {
        const std::string lower = lower_case(name);
        const std::size_t edits = from_typed.to(lower);
        return typed.size() >= 3 && lower.contains(typed) ? std::min<std::size_t>(edits, 2) : edits;
    };
    std::vector<std::size_t> distances(valid.size());
    std::ranges::transform(valid, distances.begin(), distance);
    const auto least = std::ranges::min_element(distances);
    const std::string& nearest = valid[least - distances.begin()];
    if (*least <= 1 + typed.size() / 3) return fmt::format("did you mean \"{}\"?", nearest);
    if (valid.size() == 1) return fmt::format("the only valid name is \"{}\"", nearest);
    if (valid.size() <= most_names_listed)
        return fmt::format("the nearest is \"{}\", among {}", nearest, fmt::join(valid, ", "));
    return fmt::format("the nearest valid name is \"{}\"", nearest);
}

} // namespace rollscope
