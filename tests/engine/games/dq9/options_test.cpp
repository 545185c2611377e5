// Every decision is a position: who is asked, what it may do, and what each option does.
#include "tests/engine/games/dq9/companions.hpp"
#include "tests/engine/games/dq9/shorthand.hpp"

namespace rollscope::test {
namespace {

// Walks a battle from one decision to the next.
class Board {
public:
    explicit Board(const Encounter& encounter)
        : scenario_(encounter.scenario()),
          at_(scenario_.matchup->opening()->next_decision(dice(), idle_)) {}

    // "1 Ann": the round, and who is deciding in it.
    std::string asked() const {
        const Progress& now = at_->progress();
        if (!now.decider) return "nobody";
        return fmt::format("{} {}", now.round,
                           scenario_.matchup->header().fighters.at(index(*now.decider)).name);
    }

    Texts keys() const { return texts(&DecisionOption::key); }
    Texts labels() const { return texts(&DecisionOption::label); }
    std::string usual() const { return at_->usual_option(dice()).key; }
    FighterScene fighter(int id) const { return at_->scene().fighters.at(id); }
    std::uint32_t actions() const { return at_->progress().actions; }
    std::optional<Outcome> outcome() const { return at_->progress().outcome; }

    Board& choose(const Texts& keys) {
        for (const std::string& key : keys) {
            at_ = at_->apply(key, dice(), idle_);
            REQUIRE_MESSAGE(at_, key, " is not an option");
            at_ = at_->next_decision(dice(), idle_);
        }
        return *this;
    }

private:
    // With an empty script nothing is dodged or critical, and a blow of 100 on no defence deals 50.
    Dice dice() const { return Dice::scripted(script_); }

    Texts texts(std::string DecisionOption::* part) const {
        Texts found;
        for (const DecisionOption& option : at_->options()) found.push_back(option.*part);
        return found;
    }

    Scenario scenario_;
    GoalTally idle_;
    mutable Script script_;
    std::unique_ptr<Position> at_;
};

Encounter with_zap() {
    return Encounter{}.define(
        "skills", "zap",
        "name = 'Zap', kind = 'spell', mp = 60, effects = [{ type = 'damage', amount = 30 }]");
}

TEST_CASE("a member may use each skill on each target, and an option does what it says") {
    Board board{with_zap()
                    .member("skills = ['zap', 'heal', 'zing'], items = { medicinal-herb = 1 }")
                    .member("hp = 0")
                    .monster()
                    .monster()};
    CHECK(board.asked() == "1 Ann");
    CHECK(board.keys() == Texts{"attack@2", "attack@3", "zap@2", "zap@3", "heal@0", "zing@1",
                                "item:medicinal-herb@0", "defend", "flee"});
    CHECK(board.labels().at(3) == "Zap on Imp 2");
    CHECK(board.usual() == "attack@2");

    board.choose({"zap@3"});
    CHECK(board.fighter(2).hp == 9'000);
    CHECK(board.fighter(3).hp == 9'000 - 30);
    CHECK(board.fighter(0).resources.at(0).value == 100 - 60);
}

TEST_CASE("what a member cannot pay for or wield is no option") {
    Board board{with_zap()
                    .member("skills = ['zap', 'dragon-slash'], items = { medicinal-herb = 1 }")
                    .monster()};
    CHECK(board.keys() == Texts{"attack@1", "zap@1", "item:medicinal-herb@0", "defend", "flee"});
    board.choose({"zap@1", "laugh", "item:medicinal-herb@0", "laugh"});
    CHECK(board.asked() == "3 Ann");
    CHECK(board.keys() == Texts{"attack@1", "defend", "flee"});
}

TEST_CASE("a skill on a group has an option for each group, and one on all foes a single one") {
    Board board{with_zap()
                    .define("skills", "zap", "reach = 'group'")
                    .define("skills", "storm", "name = 'Storm', reach = 'all'")
                    .member("skills = ['zap', 'storm'], priorities = [{ do = 'skill', skill = "
                            "'zap', who = 'Imp 2' }]")
                    .monster()
                    .monster()
                    .monster("group = 2")};
    CHECK(board.keys() ==
          Texts{"attack@1", "attack@2", "attack@3", "zap@1", "zap@3", "storm", "defend", "flee"});
    CHECK(board.labels().at(3) == "Zap on Imp's group");
    CHECK(board.usual() == "zap@1");
    board.choose({"zap@1"});
    CHECK(Amounts{board.fighter(1).hp, board.fighter(2).hp, board.fighter(3).hp} ==
          Amounts{8'970, 8'970, 9'000});
}

TEST_CASE("each member is asked in turn before anyone acts, until one flees") {
    const Encounter three = Encounter{}.member().member().member().monster();
    Board board{three};
    CHECK(board.choose({"defend"}).asked() == "1 Bob");
    CHECK(board.choose({"attack@3"}).asked() == "1 Cid");
    CHECK(board.actions() == 0);

    Board fleeing{three};
    CHECK(fleeing.choose({"attack@3", "flee"}).asked() == "1 Imp");
    CHECK(fleeing.fighter(3).hp == 9'000); // Ann's attack went with the flight
}

TEST_CASE("a companion that follows its tactic is asked again as it acts") {
    const Encounter encounter =
        with_zap()
            .member("tactic = 'show-no-mercy', skills = ['zap'], items = { medicinal-herb = 1 }")
            .monster();
    Board board{encounter};
    CHECK(board.keys().back() == "do:tactic");
    CHECK(board.usual() == "do:tactic");
    CHECK(board.choose({"do:tactic"}).asked() == "1 Ann");
    CHECK(board.keys() == Texts{"attack@1", "zap@1"});
    CHECK(board.usual() == "attack@1");
    CHECK(board.choose({"zap@1"}).fighter(1).hp == 9'000 - 30);

    CHECK(Board{encounter}.choose({"zap@1"}).asked() == "1 Imp");
}

TEST_CASE("when all four choose their coups, the party may use a co-op in their place") {
    Encounter encounter;
    encounter
        .define("skills", "volley",
                "name = 'Volley', kind = 'co-op', reach = 'all', effects = [{ type = 'damage', "
                "amount = 700 }]")
        .define("skills", "jab",
                "name = 'Jab', kind = 'coup', effects = [{ type = 'damage', amount = 10 }]")
        .define("vocations", "warrior", "coup = 'jab', co_op = 'volley'");
    for (int i = 0; i < 4; ++i) encounter.member(companions::glowing("warrior"));
    encounter.monster();
    const Texts coups(4, "jab@4");

    Board board{encounter};
    CHECK(board.keys() == Texts{"attack@4", "defend", "flee", "jab@4"});
    CHECK(board.choose(coups).keys() == Texts{"do:no-co-op", "volley"});
    CHECK(board.usual() == "do:no-co-op");
    CHECK(board.choose({"volley"}).fighter(4).hp == 9'000 - 700);
    CHECK(Board{encounter}.choose(coups).choose({"do:no-co-op"}).fighter(4).hp == 9'000 - 40);
    CHECK(Board{encounter}.choose({"jab@4", "jab@4", "jab@4", "defend"}).asked() == "1 Imp");
}

TEST_CASE("a late chooser picks a usable move and its target as it acts") {
    Board board{with_zap().moves("'laugh', 'zap'").member().member().monster()};
    board.choose({"attack@2", "attack@2"});
    CHECK(board.asked() == "1 Imp");
    CHECK(board.actions() == 3);
    CHECK(board.keys() == Texts{"laugh", "zap@0", "zap@1", "attack@0", "attack@1"});
    CHECK(board.usual() == "laugh");
    CHECK(board.choose({"zap@1"}).fighter(1).hp == 900 - 30);
    CHECK(board.choose({"attack@2", "attack@2"}).keys() == Texts{"laugh", "attack@0", "attack@1"});
}

TEST_CASE("an early chooser settles each action in a decision of its own, before anyone acts") {
    Board board{
        with_zap()
            .define("monsters", "dummy", "chooses = 'early', actions = 2, endless_mp = true")
            .moves("'laugh', { skill = 'zap', once_a_round = true }")
            .member()
            .monster()};
    CHECK(board.choose({"attack@1"}).keys() == Texts{"laugh", "zap@0", "attack@0"});
    CHECK(board.choose({"zap@0"}).asked() == "1 Imp");
    CHECK(board.actions() == 0);
    CHECK(board.keys() == Texts{"laugh", "attack@0"});
    CHECK(board.choose({"attack@0"}).asked() == "2 Ann");
    CHECK(board.fighter(0).hp == 900 - 30 - 50);
}

TEST_CASE(
    "a monster that takes a move of a pattern that it can switch to is then in that pattern") {
    Board board{with_zap()
                    .define("monsters", "dummy",
                            "endless_mp = true, lists = [{ rule = 'in-order', moves = ['laugh', { "
                            "list = 2 }] }, { moves = ['zap'] }, { moves = ['heal'] }]")
                    .member()
                    .monster()};
    CHECK(board.choose({"defend"}).keys() == Texts{"laugh", "zap@0", "attack@0"});
    CHECK(board.choose({"zap@0", "defend"}).keys() == Texts{"zap@0", "attack@0"});
}

TEST_CASE("an early chooser whose target has fallen picks another") {
    Board board{
        with_zap()
            .define("monsters", "dummy", "chooses = 'early', actions = 2, endless_mp = true")
            .moves("'zap'")
            .member("hp = 1")
            .member()
            .member()
            .monster()};
    board.choose({"attack@3", "attack@3", "attack@3", "zap@0", "zap@0"});
    CHECK(board.asked() == "1 Imp");
    CHECK(board.keys() == Texts{"zap@1", "zap@2"});
    CHECK(board.choose({"zap@2"}).fighter(2).hp == 900 - 30);
}

TEST_CASE("a fighter who is asleep or confused is not asked") {
    for (const char* ailment : {"sleep", "confusion"}) {
        CAPTURE(ailment);
        Encounter encounter = shorthand::with_hex(ailment);
        encounter.moves("'hex'").member("skills = ['hex']").monster();
        CHECK(Board{encounter}.choose({"hex@1"}).asked() == "2 Ann");
        CHECK(Board{encounter}.choose({"defend", "hex@0"}).asked() == "2 Imp");
    }
}

TEST_CASE("a flight that is chosen can end the battle") {
    Board board{
        Encounter{}.rules("scripted = false, opening = 'surprise'").member().monster("hp = 9")};
    CHECK(board.choose({"flee"}).outcome() == Outcome::fled);
    CHECK(board.asked() == "nobody");
}

} // namespace
} // namespace rollscope::test
