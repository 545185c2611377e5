// The letters of a share code, and what a chat may do to them.
#include "engine/formats/code_text.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace rollscope::test {
namespace {

const std::string packed_bytes = R"({"seed":42,"notes":[{"event":3,"text":"Élodie's \"hit\""}]})";

std::string fault_in(std::string_view text) { return unpack_code(text).error_or("none"); }

std::string wrapped_at(std::string_view text, std::size_t width, std::string_view between) {
    std::string lines;
    for (std::size_t at = 0; at < text.size(); at += width)
        lines.append(between).append(text.substr(at, width));
    return lines;
}

TEST_CASE("a code is rs1., a digit, and then only letters and digits") {
    const std::string code = pack_code(packed_bytes).value();
    CHECK(code.starts_with("rs1.0"));
    CHECK(std::ranges::all_of(code.substr(4), [](char one) { return std::isalnum(one) != 0; }));
    CHECK(unpack_code(code).value().bytes == packed_bytes);
}

// An empty deflate stream is 03 00. With two bytes of padding its CRC-32 is 0x33F170F2, and
// 0x0300000033F170F2 is 0Fy4Z4LzeNO in base 62. Those are 11 letters, which is 000B.
TEST_CASE("the code of no bytes is as the format says") {
    CHECK(spell_code({"\3\0", 2}) == "rs1.000B0Fy4Z4LzeNO");
    CHECK(unpack_code("rs1.000B0Fy4Z4LzeNO").value().bytes == "");
}

TEST_CASE("a code opens whatever a chat has put around it or between its letters") {
    const std::string code = pack_code(packed_bytes).value();
    std::vector<std::string> texts{'"' + code + '"',
                                   "“" + code + "”",
                                   "« " + code + " »",
                                   '`' + code + '`',
                                   "```text\n" + code + "\n```",
                                   '<' + code + '>',
                                   "**" + code + "**",
                                   "Look at this: " + code + ". Unlucky, no?",
                                   "R" + code.substr(1),
                                   code + " and again " + code,
                                   "https://example.org/rs1.0/players1.html#" + code,
                                   "[the fight](https://example.org/#" + code + ")",
                                   "https://example.org/#%3C" + code.substr(0, 30) + "%0A%3E%20" +
                                       code.substr(30) + "%3E",
                                   "rs1." + wrapped_at(code.substr(4), 20, "\u200B\u00AD")};
    for (const std::size_t width : {1, 2, 3, 40})
        for (const char* between : {"\n", "\r\n", " ", "\n> ", "\n> > "})
            texts.push_back(wrapped_at(code, width, between));
    for (const std::string& text : texts) {
        CAPTURE(text);
        REQUIRE(fault_in(text) == "none");
        CHECK(unpack_code(text)->code == code);
    }
}

TEST_CASE("a code that is cut anywhere says so") {
    const std::string code = pack_code(packed_bytes).value();
    for (std::size_t length = 4; length < code.size(); ++length)
        CHECK(fault_in(code.substr(0, length)).starts_with("is cut short"));
    CHECK(fault_in(code.substr(0, 30)) ==
          "is cut short: it has 30 of its " + std::to_string(code.size()) + " characters");
}

TEST_CASE("a code with any letter changed, dropped or added is refused") {
    const std::string code = pack_code(packed_bytes).value();
    for (std::size_t at = 4; at < code.size(); ++at) {
        for (const char other : {'0', 'Z', 'z'}) {
            std::string changed = code;
            if (std::exchange(changed[at], other) == other) continue;
            CHECK(fault_in(changed) != "none");
            if (at >= 8) CHECK(fault_in(changed).starts_with("was altered"));
            CHECK(fault_in(std::string{code}.insert(at, 1, other)) != "none");
        }
        CHECK(fault_in(std::string{code}.erase(at, 1)) != "none");
    }
    CHECK(fault_in(code + "x").starts_with("was altered"));
}

TEST_CASE("two codes, a later version's code and no code are each refused with the cause") {
    const std::string code = pack_code(packed_bytes).value();
    CHECK(fault_in(code + "\n" + pack_code("other").value()).contains("several"));
    CHECK(fault_in("rs2" + code.substr(3)).contains("later version"));
    CHECK_FALSE(holds_code("the players1.0 sheet"));
    CHECK(fault_in("hello").starts_with("is missing"));
    CHECK(fault_in(spell_code("no deflate stream")).contains("does not expand"));
}

TEST_CASE("a code expands to 2 MiB and no more") {
    const std::string most(limit::code_bytes, 'a');
    CHECK(unpack_code(pack_code(most).value()).value().bytes == most);
    CHECK(pack_code(most + 'a').error().contains("2 MiB"));

    // A block that is not the last and is stored as it is: a zero, and the length both ways.
    const std::string stored = std::string{"\0\x40\0\xBF\xFF", 5} + std::string(64, 'a');
    // A last block of fixed codes. Thirteen bits, 11000101 00000, repeat the last byte 258 times.
    std::vector<bool> bits{true, true, false};
    for (int i = 0; i < 10'000; ++i)
        for (const char bit : std::string_view{"1100010100000"}) bits.push_back(bit == '1');
    std::string repeats(bits.size() / 8 + 2, '\0'); // seven zeros end it
    for (std::size_t i = 0; i < bits.size(); ++i)
        repeats[i / 8] = static_cast<char>(repeats[i / 8] | (bits[i] ? 1 << i % 8 : 0));
    CHECK(fault_in(spell_code(stored + repeats)) ==
          "is over the limit of 2 MiB when it is expanded");
    CHECK(fault_in("rs1.B000").contains("1,000,000 characters"));
}

} // namespace
} // namespace rollscope::test
