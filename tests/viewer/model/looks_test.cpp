// How a look is made from what is written, and the looks of the bestiary.
#include "engine/formats/toml.hpp"
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/playback/looks.hpp"

#include <algorithm>
#include <set>

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;
using doctest::Approx;

namespace {

// A post 66 high, up to the usual neck, and a block of 20 by 20 on it.
Checked<Look> look_written_as(const std::string& look) {
    const Value all = must(parse_toml(R"(
[colours]
wood = "#000010"
[parts]
post = [{ bone = "body", fill = "wood", polygon = [-5, 0, 5, 0, 5, 66, -5, 66] }]
block = [{ bone = "head", fill = "side", polygon = [-9, 66, 11, 66, 11, 86, -9, 86] }]
ring = [{ bone = "floor", fill = "wood", polygon = [-90, 0, 90, 0, 0, 5] }]
[looks]
post = { parts = ["post"], colours = { wood = "#000020" }, slumps = true }
tried = )" + look,
                                      "looks.toml"));
    return make_look(all["looks"]["tried"], all);
}

} // namespace

TEST_CASE("a look adds its parts to those of the look that it is like") {
    const Look look = must(look_written_as(R"({ like = "post", parts = ["block"] })"));
    REQUIRE(look.shapes.size() == 2);
    CHECK(look.shapes[0].paint.rgb == 0x20U);
    CHECK(look.slumps);
    CHECK(look.height == Approx(86));
    const Look own = must(look_written_as(R"({ like = "post", colours = { wood = "#000030" } })"));
    CHECK(own.shapes[0].paint.rgb == 0x30U);
}

TEST_CASE("a look's joints and size move its shapes, its pivots and its portrait") {
    const Look look = must(look_written_as(
        R"({ parts = ["block"], joints = { head = [10, 30, 2] }, size = 1.5, portrait = "head" })"));
    CHECK(look.height == Approx((30 + 20 * 2) * 1.5));
    CHECK(look.joints[index(Bone::head)].x == Approx(15));
    CHECK(look.joints[index(Bone::arm)].y == Approx(59 * 1.5));
    CHECK(look.portrait_centre.x == Approx(15));
    CHECK(look.portrait_centre.y == Approx((30 + 10 * 2) * 1.5));
}

TEST_CASE("a look's portrait leaves out what is on the floor") {
    const Look look =
        must(look_written_as(R"({ parts = ["ring", "post", "block"], portrait = "whole" })"));
    CHECK(look.portrait_centre.y == Approx(43));
    CHECK(look.portrait_radius < 45);
}

TEST_CASE("a bad look is refused with the reason") {
    for (const auto& [written, reason] : std::map<std::string, std::string>{
             {R"({ like = "pots" })", "no such look: pots"},
             {R"({ like = "tried" })", "build on one another"},
             {R"({ parts = ["pots"] })", "no such part: pots"},
             {R"({ like = "post", size = 0 })", "above 0"},
             {R"({ like = "post", joints = { tail = [0, 0, 1] } })", "a joint is"},
             {R"({ like = "post", portrait = "feet" })", "a portrait is"}}) {
        const auto look = look_written_as(written);
        REQUIRE_FALSE(look.has_value());
        CHECK(look.error().front().text().contains(reason));
    }
}

TEST_CASE("every look that ships can be made") {
    for (const Problem& problem : must(Looks::load()).problems()) FAIL_CHECK(problem.text());
}

TEST_CASE("every monster has a look of its own in its side's colour, and every family a look") {
    const Looks looks = must(Looks::load());
    const Content content = shipped("dq9-boss").content;
    const std::set<std::string> shared_by_kin{"slime", "chest", "fallen-angel"};
    std::set<std::string> used;
    for (const Member& monster : (*content)["monsters"].members()) {
        CAPTURE(monster.key);
        const std::string& key = monster.value["look"].text();
        REQUIRE(looks.has(key));
        CHECK((used.insert(key).second || shared_by_kin.contains(key)));
        const auto& shapes = looks[key].shapes;
        CHECK(std::ranges::any_of(shapes, [](const LookShape& shape) { return !shape.paint.rgb; }));
        if (monster.value["boss"].flag()) CHECK(shapes.front().bone == Bone::floor);
        const std::string& family = monster.value["family"].text();
        CHECK(looks.has("dq9-" + (family.empty() ? "unknown" : family) + "-family"));
    }
    CHECK(used.size() >= 310);
}

TEST_CASE("a monster that names no look has its family's") {
    const Scenario scenario =
        shipped("dq9-boss", {"content.monsters.wight-knight={merge=false, name='Bones', level=1, "
                             "family='zombie', stats={hp=9, attack=1, defence=1, agility=1}}"});
    CHECK(scenario.matchup->header().fighters[1].look == "dq9-zombie-family");
}
