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

TEST_CASE("another figure is a difference, and so is a critical that the replay does not have") {
    check_has(difference_after<event::Damage>([](auto& damage) { ++damage.amount; }),
              {"amount is"});
    check_has(difference_after<event::Damage>([](auto& damage) { damage.critical = false; }),
              {"critical is absent in the file and true"});
}

} // namespace
} // namespace rollscope::test
