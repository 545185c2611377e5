// Every walk, cast and end of turn is a decision, with the options that the rules allow.
#include "tests/engine/games/dofus/arena.hpp"

namespace rollscope::test {
namespace {

// Goes through a fight from one decision to the next.
class Decisions {
public:
    explicit Decisions(const Arena& arena)
        : scenario_(arena.scenario()),
          at_(scenario_.matchup->opening()->next_decision(Dice{1}, idle_)) {}

    // Those whose key begins so, in the order of the alphabet.
    Texts keys(std::string_view start = "") const {
        Texts found;
        for (const DecisionOption& option : at_->options())
            if (option.key.starts_with(start)) found.push_back(option.key);
        std::ranges::sort(found);
        return found;
    }

    std::string label(std::string_view key) const {
        for (const DecisionOption& option : at_->options())
            if (option.key == key) return option.label;
        return "";
    }

    std::string usual() const { return at_->usual_option(Dice{1}).key; }
    std::optional<FighterId> decider() const { return at_->progress().decider; }
    FighterScene operator[](FighterId id) const { return at_->scene()[id]; }
    std::int64_t ap(FighterId id) const { return (*this)[id].resources.at(0).value; }
    std::int64_t mp(FighterId id) const { return (*this)[id].resources.at(1).value; }

    // Rolls that are in doubt fail.
    Decisions& apply(std::string_view key) {
        Script none;
        at_ = at_->apply(key, Dice::scripted(none), idle_);
        REQUIRE_MESSAGE(at_, key);
        at_ = at_->next_decision(Dice::scripted(none), idle_);
        return *this;
    }

private:
    GoalTally idle_;
    Scenario scenario_;
    std::unique_ptr<Position> at_;
};

// A . . # .
// . ~ . . B
Arena small_map() { return Arena{}.map("...#./.~...").put(ann, 0, 0).put(bob, 4, 1); }

// A . B . .
Arena corridor() { return Arena{}.map(".....").put(ann, 0, 0).put(bob, 2, 0); }

TEST_CASE("the options are the end of the turn, each cell within the MP, and each legal cast") {
    const Decisions fight{small_map()};
    CHECK(fight.decider() == ann);
    CHECK(fight.keys() == Texts{"end-turn", "walk@0,1", "walk@1,0", "walk@2,0", "walk@2,1",
                                "weapon:fist@0,1", "weapon:fist@1,0"});
}

TEST_CASE("an option's label names its cell, or the fighter who is on it") {
    const Decisions fight{corridor().spell(ann, "dart", damage(1))};
    CHECK(fight.label("end-turn") == "End the turn");
    CHECK(fight.label("walk@1,0") == "Walk to [1, 0]");
    CHECK(fight.label("dart@2,0") == "dart on Bob");
    CHECK(fight.label("dart@3,0") == "dart at [3, 0]");
}

TEST_CASE("a walk that is applied moves the fighter, who decides again with the MP that are left") {
    Decisions fight{small_map()};
    fight.apply("walk@2,0");
    CHECK(fight[ann].cell == Cell{2, 0});
    CHECK(fight.decider() == ann);
    CHECK(fight.keys("walk") == Texts{"walk@1,0", "walk@2,1"});
    CHECK(fight.apply("walk@2,1").keys("walk").empty());
}

TEST_CASE("a cast that is applied costs its AP and has its effect") {
    Decisions fight{corridor().spell(ann, "dart", damage(30), "ap = 4")};
    fight.apply("dart@2,0");
    CHECK(fight[bob].hp == 970);
    CHECK(fight.ap(ann) == 2);
    CHECK(fight.keys("dart").empty());
}

TEST_CASE("ending the turn hands the decision to the next fighter") {
    Decisions fight{corridor()};
    CHECK(fight.apply("end-turn").decider() == bob);
    CHECK(fight.keys("walk") == Texts{"walk@1,0", "walk@3,0", "walk@4,0"});
}

TEST_CASE("the cells of a cast follow its range, its line, sight and the need for an empty cell") {
    const auto cells = [](Arena arena, const char* fields) {
        return Decisions{arena.spell(ann, "s", damage(1), fields)}.keys("s@");
    };
    CHECK(cells(corridor(), "min_range = 2, range = 3") == Texts{"s@2,0", "s@3,0"});
    CHECK(cells(corridor().stats(ann, "range = 1"), "range = 1, modifiable = true") ==
          Texts{"s@0,0", "s@1,0", "s@2,0"});
    CHECK(cells(corridor(), "sight = true") == Texts{"s@0,0", "s@1,0", "s@2,0"});
    CHECK(cells(corridor(), "empty_cell = true") == Texts{"s@1,0", "s@3,0", "s@4,0"});
    CHECK(cells(small_map(), "line = true") == Texts{"s@0,0", "s@0,1", "s@1,0", "s@2,0", "s@4,0"});
}

TEST_CASE("a cooldown and the limits of a turn and of a target take options away") {
    const auto after_a_cast = [](const char* fields) {
        Decisions fight{corridor().spell(ann, "s", damage(1), fields)};
        return fight.apply("s@2,0").keys("s@");
    };
    CHECK(after_a_cast("cooldown = 1").empty());
    CHECK(after_a_cast("per_turn = 1").empty());
    CHECK(after_a_cast("per_target = 1") == Texts{"s@0,0", "s@1,0", "s@3,0", "s@4,0"});
}

// A . . . .
// . . B . .
TEST_CASE("a cell is no option if every way to it passes beside an enemy") {
    Arena arena = Arena{}.map("...../.....").put(ann, 0, 0).put(bob, 2, 1).walks(ann, 3, 0);
    const Decisions fight{arena};
    CHECK(fight.keys("walk") == Texts{"walk@0,1", "walk@1,0", "walk@1,1", "walk@2,0"});
    CHECK(fight.usual() == "walk@2,0"); // where the script's walk to [3, 0] will stop
}

// . . B . .
// A . . . .
// . . . . .
TEST_CASE("the walk of an option goes around the cells on which an enemy would stop it") {
    Arena arena = Arena{}.map("...../...../.....").put(ann, 0, 1).put(bob, 2, 0);
    Decisions fight{arena.stats(ann, "mp = 3")};
    fight.apply("walk@3,1");
    CHECK(fight[ann].cell == Cell{3, 1});
    CHECK(fight.mp(ann) == 6 - 5);
}

TEST_CASE("a walk from beside an enemy is an option, and can be tackled") {
    Decisions fight{corridor().put(ann, 1, 0)};
    fight.apply("walk@0,0");
    CHECK(fight[ann].cell == Cell{1, 0});
    CHECK(fight.mp(ann) == 0);
    CHECK(fight.ap(ann) == 3); // the chance of being held was a half
}

TEST_CASE("the usual option skips a script's lines that cannot be played") {
    Arena arena = corridor().spell(ann, "dart", damage(1));
    Decisions fight{arena.strikes(ann, "Bob").casts(ann, "dart", "Bob")};
    CHECK(fight.usual() == "dart@2,0");
    CHECK(fight.apply("dart@2,0").usual() == "end-turn");
}

TEST_CASE("another option takes the place of one line of a script, and of none of a later turn") {
    Arena arena = corridor().spell(ann, "dart", damage(1));
    arena.casts(ann, "dart", "[3, 0]").casts(ann, "dart", "[4, 0]").casts(ann, "dart", "Bob", 2);
    Decisions fight{arena};
    CHECK(fight.apply("dart@1,0").usual() == "dart@4,0");
    CHECK(fight.apply("dart@1,0").usual() == "end-turn");
    CHECK(fight.apply("dart@1,0").apply("end-turn").apply("end-turn").usual() == "dart@2,0");
}

TEST_CASE("a spell whose key is that of a walk has options of its own") {
    const Decisions fight{corridor().spell(ann, "walk", damage(1), "min_range = 1, range = 1")};
    CHECK(fight.keys() == Texts{"end-turn", "spell:walk@1,0", "walk@1,0", "weapon:fist@1,0"});
}

} // namespace
} // namespace rollscope::test
