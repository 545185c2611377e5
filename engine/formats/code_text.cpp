#include "engine/formats/code_text.hpp"

#include "engine/base/figures.hpp"

#include <fmt/format.h>

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <limits>
#include <optional>

namespace rollscope {
namespace {

constexpr std::string_view code_prefix = "rs1.";
constexpr std::string_view code_alphabet =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

// Within the limit a length begins with a digit, and a double click takes "1.0" for one word.
constexpr std::size_t length_letters = 4;
constexpr std::size_t group_letters = 11;
constexpr std::size_t group_bytes = 8;
constexpr std::size_t check_bytes = 4;
constexpr int raw_deflate = -MAX_WBITS; // with no header and no check of zlib's own

// Each one that is tried can cost a pass over the text.
constexpr std::size_t most_beginnings = 16;

using BytesOrFault = std::expected<std::string, std::string>;

bool is_digit_byte(char byte) { return byte >= '0' && byte <= '9'; }
bool is_letter_byte(char byte) { return (byte | ' ') >= 'a' && (byte | ' ') <= 'z'; }
bool in_alphabet(char byte) { return is_digit_byte(byte) || is_letter_byte(byte); }

std::string in_digits(std::uint64_t number, std::size_t width, std::uint64_t base) {
    std::string digits(width, '\0');
    for (std::size_t i = width; i-- > 0; number /= base)
        digits[i] = static_cast<char>(number % base);
    return digits;
}

std::string as_bytes(std::uint64_t number, std::size_t width) {
    return in_digits(number, width, 256);
}

std::string as_letters(std::uint64_t number, std::size_t width) {
    std::string letters = in_digits(number, width, code_alphabet.size());
    for (char& letter : letters) letter = code_alphabet[static_cast<unsigned char>(letter)];
    return letters;
}

// Nothing if it has more than 64 bits.
std::optional<std::uint64_t> number_spelled(std::string_view letters) {
    constexpr std::uint64_t base = code_alphabet.size();
    std::uint64_t number = 0;
    for (const char letter : letters) {
        const std::uint64_t digit = code_alphabet.find(letter);
        if (number > (std::numeric_limits<std::uint64_t>::max() - digit) / base)
            return std::nullopt;
        number = number * base + digit;
    }
    return number;
}

const Bytef* zlib_bytes(std::string_view bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

std::string check_of(std::string_view bytes) {
    return as_bytes(crc32(0, zlib_bytes(bytes), static_cast<uInt>(bytes.size())), check_bytes);
}

z_stream stream_between(std::string_view from, std::string& to) {
    return {.next_in = zlib_bytes(from),
            .avail_in = static_cast<uInt>(from.size()),
            .next_out = reinterpret_cast<Bytef*>(to.data()),
            .avail_out = static_cast<uInt>(to.size())};
}

std::string deflated(std::string_view bytes) {
    std::string packed(deflateBound(nullptr, bytes.size()), '\0');
    z_stream stream = stream_between(bytes, packed);
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, raw_deflate, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc{};
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

std::unexpected<std::string> expands_too_far() {
    return std::unexpected{
        fmt::format("is over the limit of {} MiB when it is expanded", limit::code_bytes >> 20)};
}

std::unexpected<std::string> too_many_letters() {
    return std::unexpected{
        fmt::format("is over the limit of {} characters", grouped(limit::code_letters))};
}

std::unexpected<std::string> altered_code() {
    return std::unexpected<std::string>{"was altered, as its check shows; ask for it again"};
}

BytesOrFault inflated(std::string_view packed) {
    constexpr std::size_t greatest_ratio = 1'032; // that deflate can reach
    std::string bytes(std::min(limit::code_bytes, packed.size() * greatest_ratio) + 1, '\0');
    z_stream stream = stream_between(packed, bytes);
    if (inflateInit2(&stream, raw_deflate) != Z_OK) throw std::bad_alloc{};
    const int status = inflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    if (bytes.size() > limit::code_bytes) return expands_too_far();
    if (status != Z_STREAM_END) return std::unexpected{"is not well made: it does not expand"};
    return bytes;
}

// A link spells a space, a quote or a line break as %20 and the like.
bool is_escape_at(std::string_view text, std::size_t at) {
    return text[at] == '%' && at + 2 < text.size() &&
           text.substr(at + 1, 2).find_first_not_of("0123456789ABCDEFabcdef") ==
               std::string_view::npos;
}

struct Beginning {
    char version = '1';
    std::size_t letters_at = 0;
};

// The next "rs1." that starts a word. A line may break within it, and a phone may give it a
// capital.
std::optional<Beginning> next_beginning(std::string_view text, std::size_t from) {
    for (; (from = text.find_first_of("rR", from)) != std::string_view::npos; ++from) {
        const bool after_escape = from >= 3 && is_escape_at(text, from - 3);
        if (from > 0 && is_letter_byte(text[from - 1]) && !after_escape) continue;
        std::size_t at = from;
        const auto next = [&] {
            at = std::min(text.find_first_not_of(" \t\r\n>\\", at + 1), text.size());
            return at < text.size() ? text[at] : '\0';
        };
        if (next() != 's') continue;
        if (const char version = next(); version >= '1' && version <= '9' && next() == '.')
            return Beginning{version, at + 1};
    }
    return std::nullopt;
}

// Up to `count` of them from `at` on, which moves past them. Whatever else a chat has put between
// them is passed over: the length and the check tell whether the right ones are left.
std::string take_letters(std::string_view text, std::size_t& at, std::size_t count) {
    std::string letters;
    for (; at < text.size() && letters.size() < count; at += is_escape_at(text, at) ? 3 : 1)
        if (in_alphabet(text[at])) letters += text[at];
    return letters;
}

// The deflate stream of the code that begins there, if it is whole.
BytesOrFault checked_stream(std::string_view text, const Beginning& beginning) {
    if (beginning.version != '1')
        return std::unexpected{fmt::format(
            "begins with rs{}., so it needs a later version of Rollscope", beginning.version)};
    std::size_t at = beginning.letters_at;
    const std::string length_text = take_letters(text, at, length_letters);
    if (length_text.size() < length_letters) return std::unexpected{"is cut short at its start"};
    const auto length = static_cast<std::size_t>(*number_spelled(length_text));
    if (length == 0 || length % group_letters != 0) return altered_code();
    if (length > limit::code_letters) return too_many_letters();

    const std::string letters = take_letters(text, at, length);
    if (letters.size() < length) {
        const auto with_start = [](std::size_t count) {
            return grouped(static_cast<std::int64_t>(code_prefix.size() + length_letters + count));
        };
        return std::unexpected{fmt::format("is cut short: it has {} of its {} characters",
                                           with_start(letters.size()), with_start(length))};
    }
    if (at < text.size() && in_alphabet(text[at])) return altered_code();

    std::string bytes;
    for (std::size_t i = 0; i < length; i += group_letters) {
        const auto group = number_spelled(std::string_view{letters}.substr(i, group_letters));
        if (!group) return altered_code();
        bytes += as_bytes(*group, group_bytes);
    }
    std::string stream = bytes.substr(0, bytes.size() - check_bytes);
    if (!bytes.ends_with(check_of(stream))) return altered_code();
    return stream;
}

} // namespace

std::string spell_code(std::string deflated) {
    while ((deflated.size() + check_bytes) % group_bytes != 0) deflated += '\0';
    deflated += check_of(deflated);
    std::string letters;
    for (std::size_t i = 0; i < deflated.size(); i += group_bytes) {
        std::uint64_t group = 0;
        for (const char byte : std::string_view{deflated}.substr(i, group_bytes))
            group = group << 8 | static_cast<unsigned char>(byte);
        letters += as_letters(group, group_letters);
    }
    return std::string{code_prefix} + as_letters(letters.size(), length_letters) + letters;
}

std::expected<std::string, std::string> pack_code(std::string_view bytes) {
    if (bytes.size() > limit::code_bytes) return expands_too_far();
    std::string code = spell_code(deflated(bytes));
    if (code.size() > limit::code_letters) return too_many_letters();
    return code;
}

bool holds_code(std::string_view text) { return next_beginning(text, 0).has_value(); }

std::expected<UnpackedCode, std::string> unpack_code(std::string_view text) {
    std::optional<std::string> whole;
    // What only looks like a beginning, as in the address of a link, comes before the real one.
    std::string last_fault = "is missing: a code begins with rs1.";
    auto beginning = next_beginning(text, 0);
    for (std::size_t tried = 0; beginning && tried < most_beginnings; ++tried) {
        auto stream = checked_stream(text, *beginning);
        if (stream && whole && *stream != *whole)
            return std::unexpected{"is one of several in the text; give one alone"};
        if (stream)
            whole = std::move(*stream);
        else
            last_fault = std::move(stream.error());
        beginning = next_beginning(text, beginning->letters_at);
    }
    if (!whole) return std::unexpected{std::move(last_fault)};
    return inflated(*whole).transform(
        [&](std::string&& bytes) { return UnpackedCode{spell_code(*whole), std::move(bytes)}; });
}

} // namespace rollscope
