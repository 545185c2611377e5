// What verify takes for a difference.
#include "engine/replay/verify.hpp"
#include "tests/engine/scenario/small_duel.hpp"

namespace rollscope::test {
namespace {

// The difference that is found once every event of a kind has been changed.
template <class Body>
std::string difference_after(const auto& change) {
    const Timeline fight = play(shipped("sxs-duel"), 1);
    std::vector<Event> events{fight.events().begin(), fight.events().end()};
    for (Event& event : events)
        if (auto* body = std::get_if<Body>(&event.body)) change(*body);
    REQUIRE_FALSE(std::ranges::equal(events, fight.events()));
    return must(verify({fight.header(), std::move(events)})).value_or(Difference{}).what;
}

TEST_CASE("other wording is no difference") {
    CHECK(difference_after<event::Damage>([](auto& damage) {
              for (Step& step : damage.steps) step.label = "As an older version put it";
          }) == "");
    CHECK(difference_after<event::Status>([](auto& status) { status.reason = "wore off"; }) == "");
}

TEST_CASE("a key that the saved replay lacks is no difference") {
    CHECK(difference_after<event::Damage>([](auto& damage) { damage.source.reset(); }) == "");
}

TEST_CASE("a stat that the saved replay lacks is no difference") {
    const Timeline fight = play(shipped("sxs-plain"), 1);
    Header header = fight.header();
    header.stats.pop_back();
    for (Fighter& fighter : header.fighters) fighter.stats.pop_back();
    CHECK_FALSE(must(verify({header, {fight.events().begin(), fight.events().end()}})));
}

TEST_CASE("the header is compared where the scenario determines it") {
    const Timeline fight = play(shipped("dofus-duel"), 1);
    const auto after = [&](const auto& change) {
        Header header = fight.header();
        change(header);
        return must(verify({header, {fight.events().begin(), fight.events().end()}}))
            .value_or(Difference{})
            .what;
    };
    check_has(after([](Header& header) { header.title = "Mine"; }), {"title is \"Mine\""});
    check_has(after([](Header& header) { header.game = "dq9"; }), {"game is \"dq9\""});
    check_has(after([](Header& header) { header.round_cap = 3; }), {"round_cap is 3"});
    check_has(after([](Header& header) { header.map = {}; }), {"map is absent"});
    check_has(after([](Header& header) { header.stats[0].unit = Unit::factor; }), {".unit is"});
    check_has(after([](Header& header) { ++header.fighters[1].stats[0].value; }),
              {"fighters.1.stats."});
    CHECK(after([](Header& header) {
              header.branch = "What if";
              header.stats[0].label = header.rules[0].sentence = header.cards[0].subtitle = "Older";
          }) == "");
}

TEST_CASE("another figure is a difference, and so is a critical that the replay does not have") {
    check_has(difference_after<event::Damage>([](auto& damage) { ++damage.amount; }),
              {"amount is"});
    check_has(difference_after<event::Damage>([](auto& damage) { damage.critical = false; }),
              {"critical is absent in the file and true"});
}

} // namespace
} // namespace rollscope::test
