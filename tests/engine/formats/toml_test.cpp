// Reading TOML: places, errors and limits; and the parsed copies of the assets.
#include "engine/base/text.hpp"
#include "engine/formats/assets.hpp"
#include "engine/formats/toml.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/process.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

std::string not_toml(std::string_view text) { return refusal(parse_toml(text, "f")); }

std::string times(std::size_t count, std::string_view text) {
    std::string whole;
    for (std::size_t i = 0; i < count; ++i) whole += text;
    return whole;
}

std::string place_of(const Value& value) {
    return fmt::format("{}:{}", value.origin().line, value.origin().column);
}

std::string places_in(const Value& value) {
    std::string places = *value.origin().source + ':' + place_of(value);
    for (const Value& item : value.items()) places += ' ' + places_in(item);
    for (const Member& member : value.members()) places += ' ' + places_in(member.value);
    return places;
}

TEST_CASE("a member is placed at its key and an item at itself, counting characters") {
    const Value read = must(parse_toml("z = { \"é \\\" =\" = 1, b.c = [true, 'x'] }\r\n[a]", "f"));
    CHECK(read.members()[0].key == "z");
    CHECK(place_of(read["z"]["é \" ="]) == "1:7");
    CHECK(place_of(read["z"]["b"]["c"]) == "1:23");
    CHECK(place_of(read["z"]["b"]["c"].items()[1]) == "1:34");
    CHECK(place_of(read["a"]) == "2:1");
}

TEST_CASE("an error of syntax shows its line, with a mark at the cause") {
    check_has(not_toml("a = 1\nb = left"), {"f:2:5: not valid TOML", "`b = ►left`", "need quotes"});
    check_has(not_toml("a: 1"), {"`a►: 1`", "not a colon"});
    check_has(not_toml("```toml\n"), {"Markdown fence"});
    check_has(not_toml("a = 1 # \x1b\nb = 2"), {"f:1:9:", "control character"});
    check_has(not_toml("a = 1\rb = 2"), {"f:1:6:", "carriage return"});
    check_has(not_toml("a = 1e999"), {"f:1:", "out of range"});
    CHECK_FALSE(not_toml("a = 1\na = 2").contains("need quotes"));
}

TEST_CASE("of a long line, an error shows only the whole characters around the cause") {
    const std::string message = not_toml("a = '" + times(9'000, "剣") + "' " + times(9'000, "剣"));
    check_has(message, {"f:1:9008:", "`…剣", "' ►剣", "剣…`"});
    CHECK(message.size() < 400);
    CHECK(is_utf8(message));
}

TEST_CASE("reading ends at the first error, where the library would never end") {
    check_has(not_toml("a = [[1 [ # comment\n]]]"), {"f:1:9:"});
    check_has(not_toml("a = [[1 [b = 2]]]"), {"f:1:9:"});
    CHECK(parse_toml(times(10'000, "?\n"), "f").error().size() == 1);
}

TEST_CASE("headers, separators and strings have limits, and what is in a comment does not count") {
    CHECK(must(parse_toml(times(10'000, "[[a]]\n"), "f"))["a"].items().size() == 10'000);
    check_has(not_toml(times(10'001, "[[a]]\n")), {"f:10001:", "10000 table headers"});
    check_has(not_toml("a = [" + times(150'000, "1,") + "]"), {"150000 separators"});
    CHECK(parse_toml("a = '" + times(40, "[") + "' #" + times(150'001, "["), "f"));
    check_has(not_toml("a = '" + times(32'768, "a") + "'"), {"f:1:5:", "32 KiB"});
}

TEST_CASE("the build's parsed copy of each asset is what parsing gives, with the same places") {
    const Scratch scratch;
    const std::filesystem::path data = scratch / "data";
    std::filesystem::create_directory(data);
    std::filesystem::create_directory_symlink(data_dir() / "assets", data / "assets");
    for (const auto& entry : std::filesystem::recursive_directory_iterator{data / "assets"}) {
        if (entry.path().extension() != ".toml") continue;
        CAPTURE(entry.path());
        must(write_parsed_copy(entry.path(), data));
        const Value copied = must(read_asset(entry.path(), data));
        const Value parsed = must(read_toml(entry.path()));
        CHECK(copied == parsed);
        CHECK(places_in(copied) == places_in(parsed));
    }
}

TEST_CASE("a parsed copy that is missing, out of date or damaged is passed over") {
    const Scratch scratch;
    const std::filesystem::path data = scratch / "";
    std::filesystem::create_directory(data / "assets");
    const std::filesystem::path file = scratch.write("assets/a.toml", "hp = 1");
    CHECK(must(read_asset(file, data))["hp"] == Value{1});
    must(write_parsed_copy(file, data));
    scratch.write("assets/a.toml", "hp = 2");
    CHECK(must(read_asset(file, data))["hp"] == Value{2});
    must(write_parsed_copy(file, data));
    scratch.write("parsed/a.bin", replaced(scratch.read("parsed/a.bin"), "hp", "mp"));
    CHECK(must(read_asset(file, data))["hp"] == Value{2});
}

} // namespace
} // namespace rollscope::test
