// Bytes as a share code: "rs1." and letters and digits that pass through a chat unharmed.
// docs/sharing.md specifies it. Codes are kept for ever, so nothing here may change its meaning.
#pragma once

#include <expected>
#include <string>
#include <string_view>

namespace rollscope {

namespace limit {
constexpr std::size_t code_letters = 1'000'000;
constexpr std::size_t code_bytes = std::size_t{2} << 20; // once it is expanded
} // namespace limit

// Each error follows "the code": "is cut short".
std::expected<std::string, std::string> pack_code(std::string_view bytes);

// The last step of that, for a raw deflate stream: the length, the check and the letters.
std::string spell_code(std::string deflated);

// Whether a code begins anywhere in the text, be it whole or not.
bool holds_code(std::string_view text);

struct UnpackedCode {
    std::string code; // alone, on one line
    std::string bytes;
};

// Of the one code in a text, which may have wrapped it, quoted it or made it part of a link.
std::expected<UnpackedCode, std::string> unpack_code(std::string_view text);

} // namespace rollscope
