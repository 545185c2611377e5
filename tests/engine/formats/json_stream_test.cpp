// JSON values in a row, however they are laid out and cut into pieces.
#include "engine/formats/json_stream.hpp"
#include "tests/support/fights.hpp"

namespace rollscope::test {
namespace {

// A byte at a time. Gives each value's "a" after its line, or the refusal.
std::string streamed(std::string_view text) {
    std::string seen;
    JsonStream stream{"in", 1 << 20, [&](const Value& value) -> Checked<void> {
                          seen += std::to_string(value.origin().line) + value["a"].text() + ' ';
                          return {};
                      }};
    Checked<void> read;
    for (std::size_t i = 0; i < text.size() && read; ++i) read = stream.read(text.substr(i, 1));
    if (read) read = stream.finish();
    return read ? seen : text_of(read.error());
}

TEST_CASE("values are told apart on one line or on many, with CRLF or a byte-order mark") {
    CHECK(streamed(R"({"a":"x"}{"a":"y"})") == "1x 1y ");
    CHECK(streamed("\uFEFF{\r\n\"a\": \"x\", \"b\": [{}]\r\n}\r\n\r\n\uFEFF{\"a\":\"y\"}") ==
          "1x 5y ");
    CHECK(streamed(R"({"a":"}\"]\\"} {"a":"{"})") == R"(1}"]\ 1{ )");
}

TEST_CASE("what is no JSON, is cut short or is too long is refused at its first line") {
    CHECK(streamed(" \n").contains("in: is empty"));
    CHECK(streamed("{}\nwarning\n{}").contains("in:2: not valid JSON"));
    CHECK(streamed("{}\n{\"a\":\"x\n{}").contains("in:2: not valid JSON"));
    CHECK(streamed("{}\n{\"a\":").contains("in:2: not valid JSON"));
    CHECK(streamed("[" + std::string(1 << 20, ' ')).contains("limit of 1 MiB"));
}

} // namespace
} // namespace rollscope::test
