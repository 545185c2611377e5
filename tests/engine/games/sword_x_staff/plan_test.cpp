// A decision on the grid as analysis sees it: its options, and what applying one does.
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

namespace rollscope::test {
namespace {

// The fight at its first decision.
struct AtDecision {
    explicit AtDecision(const Duel& duel)
        : scenario(duel.scenario()), at(scenario.matchup->opening()->next_decision(Dice{1}, idle)) {
    }

    Texts keys() const {
        Texts all;
        for (const DecisionOption& option : at->options()) all.push_back(option.key);
        std::ranges::sort(all);
        return all;
    }

    std::unique_ptr<Position> after(std::string_view key) { return at->apply(key, Dice{1}, idle); }

    Scenario scenario;
    GoalTally idle;
    std::unique_ptr<Position> at;
};

TEST_CASE("the options are every pair of a cell in reach and a legal aim") {
    const AtDecision first{Skirmish{{10, 14}, {10, 11}}.attack(left, "jab")};
    CHECK(first.at->progress().decider == left);
    CHECK(first.keys() ==
          Texts{"jab@10,11/from@10,12", "jab@10,11/from@11,11", "jab@10,11/from@9,11"});
    CHECK(first.at->usual_option(Dice{1}) ==
          DecisionOption{"jab@10,11/from@10,12", "jab on Right from [10, 12]"});
}

TEST_CASE("an option that is applied is walked and cast, and an unknown one is refused") {
    Skirmish skirmish{{10, 14}, {10, 12}};
    skirmish.join(Side::right, {15, 14}).attack(left, "jab");
    AtDecision first{skirmish};
    const Scene scene = first.after("jab@15,14/from@14,14")->scene();
    CHECK(scene[left].cell == Cell{14, 14});
    CHECK(scene[third].hp < 100'000);
    CHECK(scene[right].hp == 100'000);
    CHECK(first.after("jab@15,14/from@15,13") == nullptr); // 6 cells away
    CHECK(first.after("jab/hold") == nullptr);
}

TEST_CASE("with nothing in reach the one option is to hold the Technique, and close in") {
    AtDecision first{Skirmish{{10, 14}, {10, 4}}.attack(left, "jab")};
    CHECK(first.at->options() == std::vector<DecisionOption>{{"jab/hold", "Keep jab ready"}});
    CHECK(first.after("jab/hold")->scene()[left].cell == Cell{10, 10});
}

TEST_CASE("each ready Technique is a decision of its own, with the moves that are left") {
    AtDecision first{Skirmish{{10, 14}, {10, 11}}.attack(left, "jab").attack(left, "cut")};
    first.at = first.after("jab@10,11/from@9,11")->next_decision(Dice{1}, first.idle);
    CHECK(first.keys() == Texts{"cut@10,11/from@9,11"});
}

TEST_CASE("a taunted fighter's options all hit its taunter") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.join(Side::right, {15, 14}).inflicts(third, "taunt").attack(left, "jab");
    CHECK(AtDecision{skirmish}.keys() == Texts{"jab@15,14/from@14,14"});
}

TEST_CASE("off the grid nobody decides") {
    const AtDecision first{Duel{}.attack(left, "jab").rules("round_cap = 1")};
    CHECK(first.at->progress().outcome == Outcome::draw);
    CHECK(first.at->options().empty());
}

} // namespace
} // namespace rollscope::test
