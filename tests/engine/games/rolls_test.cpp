// Every random draw is a recorded roll, keyed by its place, in every shipped scenario.
#include "engine/games/registry.hpp"
#include "tests/engine/games/invariants.hpp"
#include "tests/engine/games/shipped.hpp"

#include <map>

namespace rollscope::test {
namespace {

std::vector<Event> without_draws(const Timeline& timeline) {
    std::vector<Event> events{timeline.events().begin(), timeline.events().end()};
    for (Event& now : events) {
        if (auto* roll = std::get_if<event::Roll>(&now.body)) {
            roll->draw = 0;
            roll->forced = false;
        }
    }
    return events;
}

// A summon's id depends on who came before it, so it is known by its owner's calls.
std::string who_is(const Timeline& timeline, std::optional<FighterId> id) {
    if (!id) return "nobody";
    const std::optional<FighterId> owner = timeline.fighter(*id).owner;
    if (!owner) return std::to_string(index(*id));
    int earlier = 0;
    for (std::size_t other = 0; other < index(*id); ++other)
        earlier += timeline.fighter(static_cast<FighterId>(other)).owner == owner ? 1 : 0;
    return fmt::format("{}.{}", index(*owner), earlier);
}

// Each roll's draw by where it stands, as far as the timeline shows: whose turn, which chain of
// actions, moves, triggers and hits, and which rule. A place that this leaves ambiguous is dropped.
std::map<std::string, double> draws_by_place(const Timeline& timeline) {
    std::map<std::string, std::vector<double>> found;
    const auto who = [&](std::optional<FighterId> id) { return who_is(timeline, id); };
    for (const EventIndex i : timeline.rolls()) {
        const auto& roll = *timeline[i].as<event::Roll>();
        std::string place = fmt::format("{} {} {} {}", roll.rule, roll.about, who(roll.actor),
                                        who(roll.target.value_or(roll.actor)));
        for (auto at = timeline[i].cause; at; at = timeline[*at].cause)
            place += std::visit(
                Overloaded{[&](const event::Turn& e) {
                               return fmt::format("/turn {} {}", who(e.actor), e.number);
                           },
                           [&](const event::Action& e) {
                               // On a grid only its time says which of a cast's hits it is for.
                               const Time into =
                                   e.cell ? timeline[i].time - timeline[*at].time : Time{};
                               return fmt::format("/action {} {} {}", e.key, who(e.target),
                                                  into.count());
                           },
                           [&](const event::Move& e) {
                               return fmt::format("/move {} {} {},{}", who(e.target), e.path.size(),
                                                  e.path.back().x, e.path.back().y);
                           },
                           [](const event::Trigger& e) { return "/trigger " + e.key; },
                           [](const event::Status& e) {
                               return fmt::format("/status {} {}", e.held.key, name_of(e.change));
                           },
                           [&](const event::Hit& e) {
                               return fmt::format("/hit {} {}", e.number, who(e.target));
                           },
                           [](const auto&) { return std::string{}; }},
                timeline[*at].body);
        if (timeline.enclosing<event::Turn>(i)) found[place].push_back(roll.draw.value());
    }
    std::map<std::string, double> draws;
    for (const auto& [place, drawn] : found)
        if (drawn.size() == 1) draws[place] = drawn.front();
    return draws;
}

bool is_open(const event::Roll& roll) {
    return roll.kind == RollKind::chance && roll.chance.possible() && !roll.chance.certain();
}

// Gives the share of the natural fight's places that the flipped one has too, and so were compared.
double check_flip(const Scenario& scenario, Seed seed, const Timeline& natural,
                  const event::Roll& roll) {
    const Timeline flipped =
        must(play(scenario, seed, std::vector<Force>{{roll.id, 1 - roll.outcome}}));
    const EventIndex at = natural.rolls()[index(roll.id)];
    CHECK(std::ranges::equal(natural.events().first(at), flipped.events().first(at)));
    CHECK(flipped[at].as<event::Roll>()->succeeded() != roll.succeeded());
    CHECK(flipped[at].as<event::Roll>()->draw == roll.draw);

    const auto before = draws_by_place(natural);
    std::size_t shared = 0;
    std::vector<std::string> moved;
    for (const auto& [place, draw] : draws_by_place(flipped)) {
        if (!before.contains(place)) continue;
        ++shared;
        if (before.at(place) != draw) moved.push_back(place);
    }
    CHECK(moved == std::vector<std::string>{});
    return static_cast<double>(shared) / static_cast<double>(before.size());
}

TEST_CASE("a chance roll succeeds exactly when its draw is under its chance") {
    for_each_fight(50, [](const Scenario& scenario, Seed seed) {
        CHECK(std::ranges::all_of(all<event::Roll>(play(scenario, seed)), [](const auto& roll) {
            return roll.draw >= 0 && roll.draw < 1 && !roll.forced &&
                   (roll.kind != RollKind::chance ||
                    roll.succeeded() == (roll.draw < roll.chance.value));
        }));
    });
}

TEST_CASE("forcing every outcome under another seed gives the same fight apart from the draws") {
    for_each_fight(30, [](const Scenario& scenario, Seed seed) {
        const Timeline natural = play(scenario, seed);
        std::vector<Force> forces;
        for (const auto& roll : all<event::Roll>(natural))
            forces.push_back({roll.id, roll.outcome});
        const Timeline forced = must(play(scenario, seed + 1000, std::move(forces)));
        CHECK((without_draws(forced) == without_draws(natural)));
        CHECK_FALSE(std::ranges::equal(forced.events(), natural.events()));
    });
}

TEST_CASE("no place is used twice in a fight") {
    for_each_fight(100, [](const Scenario& scenario, Seed seed) {
        CHECK(reused_place(play(scenario, seed)) == "");
    });
}

TEST_CASE("flipping the first open roll of any rule leaves the draws at other places alone") {
    std::map<std::string, std::vector<double>> compared;
    for_each_fight(10, [&](const Scenario& scenario, Seed seed) {
        const Timeline natural = play(scenario, seed);
        std::set<std::string> flipped;
        for (const auto& roll : all<event::Roll>(natural))
            if (is_open(roll) && flipped.insert(roll.rule).second)
                compared[scenario.title()].push_back(check_flip(scenario, seed, natural, roll));
    });
    // One flip can send a team fight down quite another road, but on the whole much is shared.
    for (const auto& [title, shares] : compared)
        CHECK_MESSAGE(std::ranges::fold_left(shares, 0.0, std::plus{}) >
                          0.25 * static_cast<double>(shares.size()),
                      title);
}

TEST_CASE("a flipped block skips a critical roll and leaves later draws as they were") {
    const Scenario scenario =
        shipped("sxs-duel", {"fighters.0.stats.block_rate=70%", "fighters.1.stats.block_rate=70%"});
    const Timeline natural = play(scenario, 1);
    const auto blocks = rolls_of(natural, "block");
    const auto open = std::ranges::find_if(blocks, is_open);
    REQUIRE(open != blocks.end());
    CHECK(check_flip(scenario, 1, natural, *open) > 0.25);
}

TEST_CASE(
    "a game's rules have distinct keys and full entries, and tally slots follow their order") {
    for (const Game* game : games()) {
        REQUIRE(game->rolled_rules.size() <= Tally::max_rules);
        for (std::size_t slot = 0; slot < game->rolled_rules.size(); ++slot)
            CHECK(game->rolled_rules[slot].tally_slot == slot);
        std::set<std::string> keys;
        for (const RuleEntry& rule : game->rulebook()) {
            CAPTURE(rule.key);
            CHECK(keys.insert(rule.key).second);
            CHECK_FALSE(rule.title.empty());
            CHECK(rule.sentence.ends_with('.'));
        }
    }
}

} // namespace
} // namespace rollscope::test
