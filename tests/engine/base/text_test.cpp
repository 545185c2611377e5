// Users' text stays text.
#include "engine/base/text.hpp"
#include "engine/formats/csv.hpp"
#include "engine/formats/json.hpp"
#include "tests/engine/scenario/small_duel.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("a folded name has no capital, accent or punctuation") {
    CHECK(folded("Épée Céleste") == "epee-celeste");
    CHECK(folded("  Chœur des_anges! ") == "choeur-des-anges");
    CHECK(folded("Coup d’Hermès") == folded("coup d'hermes"));
    CHECK(folded("...").empty());
}

TEST_CASE("names fold alike in any alphabet, composed or not") {
    CHECK(folded("Straße") == "strasse");
    CHECK(folded("ВОИН") == "воин");
    CHECK(folded("Łowca") == "lowca");
    CHECK(folded("ΟΔΥΣΣΕΥΣ") == folded("Οδυσσεύς"));
    CHECK(folded("Ｂｏｂ\u3000剣士") == "bob-剣士");
    CHECK(folded("\u1112\u1161\u11AB") == "한");
    CHECK(has_words("Épée du Воин", "воин epee"));
    CHECK_FALSE(has_words("Épée du Воин", "война"));
    CHECK(upper_case("é воин") == "É ВОИН");
}

TEST_CASE("a name that is typed with a separate accent is still the exact name") {
    const std::vector<std::string> names{"Zoe", "Zoé"};
    CHECK(names_meant("Zoe\u0301", names) == std::vector<std::size_t>{1});
    CHECK(names_meant("ZOE", names).size() == 2);
}

TEST_CASE("spaces of any kind are trimmed") {
    CHECK(trimmed("\u00A0\t a\u00A0à\u202F\u3000\r") == "a\u00A0à");
    CHECK(trimmed("\u00A0").empty());
    CHECK(trimmed(" \xA0 ") == "\xA0");
}

TEST_CASE("what turns or breaks a line becomes visible, and the joiner of an emoji stays") {
    const auto character = [](const char* code) {
        return parse_json(std::string{"\"\\u"} + code + '"').value().text();
    };
    for (const char* code : {"202e", "2028", "2029", "2066", "200f", "061c"}) {
        CHECK(printable(character(code)) == std::string{"\\u"} + code);
        CHECK(csv_row(Value::List{character(code)}) == std::string{"\\u"} + code + '\n');
    }
    CHECK(printable("👩\u200D🚀") == "👩\u200D🚀");
}

TEST_CASE("control characters and broken UTF-8 become visible, and accents stay") {
    CHECK(printable("a\x1b[2Jb\n") == "a\\x1b[2Jb\\x0a");
    CHECK(printable("\xc2\x9b") == "\\x9b");
    CHECK(printable("\xff") == "\\xff");
    CHECK(printable("Éclipse × 2") == "Éclipse × 2");
}

TEST_CASE("overlong forms, surrogates and cut sequences are not UTF-8") {
    for (const char* bad : {"\xc0\x80", "\xed\xa0\x80", "\xe2\x82", "\x80", "\xf4\x90\x80\x80"})
        CHECK_FALSE(is_utf8(bad));
    CHECK(is_utf8("é€\xf0\x9f\x8e\xb2"));
}

TEST_CASE("a double is read from the whole text, and only from decimal digits") {
    CHECK(double_from("45e-2") == 0.45);
    CHECK(double_from("-12.5e3") == -12'500);
    for (const char* bad : {"", "-", "1.2.3", "1-2", "1e5e0", "0x10", "inf", " 1", "1e999"})
        CHECK_FALSE(double_from(bad));
}

TEST_CASE("padding counts a terminal's columns") {
    CHECK(pad_right("剣士", 5) == "剣士 ");
    CHECK(pad_left("e\u0301", 2) == " e\u0301");
    CHECK(pad_right("é", 3) == "é  ");
    CHECK(pad_left("long", 3) == "long");
}

TEST_CASE("a CSV cell is quoted where needed and never runs as a formula") {
    CHECK(csv_row(Value::List{"plain", "a,b", "say \"hi\"", Value{}, -1.5, true}) ==
          "plain,\"a,b\",\"say \"\"hi\"\"\",,-1.5,true\n");
    CHECK(csv_row(Value::List{"=1+1", "+1", "-1", "@a", " =1"}) == "'=1+1,'+1,'-1,'@a,' =1\n");
}

} // namespace
} // namespace rollscope::test

TEST_CASE("a name is suggested within one edit, and one more for every three letters typed") {
    const auto offered = [](std::string_view typed, std::string name) {
        return rollscope::suggestion(typed, {&name, 1}).starts_with("did you mean");
    };
    CHECK(offered("kitten", "sitting"));        // three edits
    CHECK_FALSE(offered("kitten", "sittings")); // four
    CHECK(offered("ab", "b"));
    CHECK_FALSE(offered("ab", "ba"));
    CHECK_FALSE(offered("", "ba"));
}
