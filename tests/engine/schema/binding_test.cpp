// One list of fields describes a record and reads it.
#include "engine/formats/toml.hpp"
#include "engine/schema/binding.hpp"
#include "engine/schema/checker.hpp"
#include "tests/support/fights.hpp"

namespace rollscope::test {
namespace {

struct Burn {
    int turns = 0;
};

struct Shove {
    Cell to;
};

struct Rune {
    std::variant<Burn, Shove> does;

    static const Cases<Rune>& fields() {
        static const auto bound =
            Cases<Rune>{"do"}
                .add("burn", "Burn",
                     Fields<Burn>{{&Burn::turns, field::integer("turns", "", 1, 9)}})
                .add("shove", "Shove", Fields<Shove>{{&Shove::to, field::cell("to", "")}});
        return bound;
    }
};

struct Blade {
    Written<int> damage;
    Side side{};
    std::optional<double> luck;
    std::vector<Rune> runes;
    std::uint8_t small = 0;

    static const Fields<Blade>& fields() {
        static const Fields<Blade> bound{
            {&Blade::damage, field::integer("damage", "", 1, 99)},
            {&Blade::side, field::choice<Side>("side", "").or_else(Side::right)},
            {&Blade::luck, field::rate("luck", "", 0, 1).if_given()},
            {&Blade::runes, field::list("runes", "", Rune::fields().described("Rune"), 0, 2)}};
        return bound;
    }
};

TEST_CASE("a checked record is read into its members, with its defaults and places") {
    const Value written = must(
        parse_toml("runes = [{do = 'shove', to = [3, 4]}, {do = 'burn', turns = 2}]\ndamage = 12",
                   "blade.toml"));
    Problems problems;
    const auto blade =
        read_as<Blade>(check(written, field::record<Blade>("", ""), "", {}, problems));
    REQUIRE(problems.empty());
    CHECK(*blade.damage == 12);
    CHECK(blade.damage.origin.line == 2);
    CHECK(blade.side == Side::right);
    CHECK_FALSE(blade.luck);
    CHECK(std::get<Shove>(blade.runes.at(0).does).to == Cell{3, 4});
    CHECK(std::get<Burn>(blade.runes.at(1).does).turns == 2);
}

TEST_CASE("a field cannot be bound to a member that would misread it") {
    const auto bind = [](auto member, Field field) {
        return Binding<Blade>{member, std::move(field)};
    };
    CHECK_THROWS_AS(bind(&Blade::small, field::text("x", "")), std::logic_error);
    CHECK_THROWS_AS(bind(&Blade::small, field::rate("x", "", 0, 1)), std::logic_error);
    CHECK_THROWS_AS(bind(&Blade::small, field::integer("x", "", 0, 256)), std::logic_error);
    CHECK_THROWS_AS(bind(&Blade::small, field::integer("x", "", 0, 9).if_given()),
                    std::logic_error);
    CHECK_THROWS_AS(bind(&Blade::side, field::choice("x", "", names("left", "up"))),
                    std::logic_error);
    CHECK(bind(&Blade::small, field::integer("x", "", 0, 255)).field.key == "x");
}

} // namespace
} // namespace rollscope::test
