// The four rules that a companion applies as the round starts.
#include "tests/engine/games/dq9/companions.hpp"

namespace rollscope::test::companions {
namespace {

// The monster is the last to be added.
Timeline round_of(std::initializer_list<std::string> members, const std::string& monster = "",
                  int rounds = 1) {
    Encounter encounter;
    for (const std::string& member : members) encounter.member(member);
    return encounter.monster(monster).play(rounds);
}

std::string paladin(std::string_view tactic, std::string_view more = "") {
    return glowing("paladin", on(tactic, more));
}

std::string lancer(std::string_view tactic) {
    return on(tactic, "skills = ['mercurial-thrust'], gear = ['spear']");
}

std::string careful(int percent, std::string_view more = "") {
    return on("focus-on-healing", with(at_percent(percent), more));
}

// The guide's martial artist of 24 HP.
std::string protector(int hp = 24, std::string_view skills = "'whipping-boy'",
                      std::string_view tactic = "focus-on-healing") {
    return on(tactic, fmt::format("vocation = 'martial-artist', stats.hp = 24, hp = {}, "
                                  "skills = [{}]",
                                  hp, skills));
}

TEST_CASE("a glowing paladin takes Knight Watch on every tactic but Show No Mercy") {
    for (const std::string tactic : tactics) {
        INFO(tactic);
        CHECK(last_cast(round_of({paladin(tactic)})) ==
              (tactic == "show-no-mercy" ? "attack" : "knight-watch"));
    }
    CHECK(last_cast(round_of({on("mix-it-up", "vocation = 'paladin', level = 45")})) == "attack");
}

TEST_CASE("Fight Wisely and Don't Use MP keep Knight Watch for a fight of over 2 attacks") {
    for (const std::string tactic : {"fight-wisely", "dont-use-mp"}) {
        INFO(tactic);
        CHECK(last_cast(round_of({paladin(tactic)}, lasting(2))) == "attack");
        CHECK(last_cast(round_of({paladin(tactic)}, lasting(3))) == "knight-watch");
    }
    CHECK(last_cast(round_of({paladin("mix-it-up")}, lasting(2))) == "knight-watch");
    CHECK(last_cast(round_of({paladin("focus-on-healing")}, lasting(2))) == "knight-watch");
}

TEST_CASE("nobody takes Knight Watch while an ally prepares it or is under it") {
    const Timeline fight = round_of({paladin("mix-it-up"), paladin("mix-it-up")}, "", 5);
    CHECK(casts_of(fight, ann).front() == "knight-watch");
    CHECK(casts_of(fight, bob) == Texts{"attack", "attack", "attack", "attack", "knight-watch"});
}

TEST_CASE("a paladin who can heal leaves Knight Watch for an ally under 40%, or 25% on Mix It Up") {
    for (const auto& [tactic, threshold] :
         {std::pair{"fight-wisely", 40}, {"focus-on-healing", 40}, {"mix-it-up", 25}}) {
        INFO(std::string{tactic});
        const std::string healer = paladin(tactic, "skills = ['heal']");
        CHECK(last_cast(round_of({healer, at_percent(threshold - 1)})) == "heal");
        CHECK(last_cast(round_of({healer, at_percent(threshold)})) == "knight-watch");
        CHECK(last_cast(round_of({paladin(tactic), at_percent(1)})) == "knight-watch");
    }
}

TEST_CASE("a paladin's own wounds do not keep it from Knight Watch") {
    CHECK(last_cast(round_of({paladin("fight-wisely", "skills = ['heal'], hp = 9"), ""})) ==
          "knight-watch");
}

TEST_CASE("the start-of-round rules give way to an order") {
    CHECK(last_cast(round_of({paladin("mix-it-up", "plan = ['attack']")})) == "attack");
    CHECK(last_cast(round_of({careful(10, "priorities = ['attack']")})) == "attack");
}

TEST_CASE("a start-of-round rule rolls no urge, and says why it applied") {
    const Timeline fight = round_of({paladin("mix-it-up")});
    CHECK(rolls_of(fight, "urge").empty());
    CHECK(last_decision(fight).choice == "Knight Watch");
    CHECK_FALSE(last_decision(fight).reason.empty());
}

// The least blow is ⌊50 − 50 ÷ 16 − 1⌋ = 45, so the least thrust is ⌊45 × 0.75⌋ = 33. The mean is
// ⌊50 × 0.75⌋ = 37, and 0.4 × 37 + 0.6 × 33 = 34.6.
TEST_CASE("Mercurial Thrust is chosen when its forecast finishes the last monster") {
    CHECK(last_cast(round_of({lancer("show-no-mercy")}, "hp = 33")) == "mercurial-thrust");
    CHECK(last_cast(round_of({lancer("show-no-mercy")}, "hp = 34")) == "attack");
    for (const std::string tactic : {"fight-wisely", "mix-it-up", "dont-use-mp"}) {
        INFO(tactic);
        CHECK(last_cast(round_of({lancer(tactic)}, "hp = 34")) == "mercurial-thrust");
        CHECK(last_cast(round_of({lancer(tactic)}, "hp = 35")) == "attack");
    }
}

TEST_CASE("a finishing Mercurial Thrust lands before a faster monster acts") {
    const Timeline fight = round_of({with(lancer("fight-wisely"), "stats.agility = 1")},
                                    "hp = 9, stats.agility = 999");
    CHECK(last_cast(fight) == "mercurial-thrust");
    CHECK(casts_of(fight, FighterId{1}).empty());
}

TEST_CASE("there is no finishing thrust on Focus On Healing, with no spear, or at two monsters") {
    CHECK(last_cast(round_of({lancer("focus-on-healing")}, "hp = 9")) == "attack");
    CHECK(last_cast(round_of({on("fight-wisely", "skills = ['mercurial-thrust']")}, "hp = 9")) ==
          "attack");
    CHECK(last_cast(Encounter{}
                        .member(lancer("fight-wisely"))
                        .monster("hp = 9")
                        .monster("hp = 9")
                        .play()) == "attack");
}

TEST_CASE("Knight Watch comes before a finishing thrust and before Defend") {
    CHECK(last_cast(round_of({glowing("paladin", lancer("mix-it-up"))}, "hp = 9")) ==
          "knight-watch");
    CHECK(last_cast(round_of({glowing("paladin", careful(10))})) == "knight-watch");
}

TEST_CASE("Focus On Healing defends at 24 and 25% of its HP, and attacks at 26%") {
    CHECK(last_cast(round_of({careful(24)})) == "defend");
    CHECK(last_cast(round_of({careful(25)})) == "defend");
    CHECK(last_cast(round_of({careful(26)})) == "attack");
}

TEST_CASE("it takes Defending Champion in place of Defend, if it can") {
    const std::string champion = careful(24, "skills = ['defending-champion'], gear = ['shield']");
    CHECK(last_cast(round_of({champion})) == "defending-champion");
    CHECK(last_cast(round_of({with(champion, "mp = 2")})) == "defend");
}

TEST_CASE("a companion who knows a healing spell does not defend, even with no MP") {
    CHECK(last_cast(round_of({careful(24, "skills = ['heal']")})) == "heal");
    CHECK(last_cast(round_of({careful(24, "skills = ['heal'], mp = 0")})) == "attack");
}

TEST_CASE("nobody defends while an ally is under Knight Watch") {
    CHECK(casts_of(round_of({careful(24), paladin("mix-it-up")}, "", 2), ann) ==
          Texts{"defend", "attack"});
}

TEST_CASE("no tactic but Focus On Healing defends or protects") {
    for (const std::string tactic : {"show-no-mercy", "fight-wisely", "mix-it-up", "dont-use-mp"}) {
        INFO(tactic);
        CHECK(last_cast(round_of({on(tactic, at_percent(10))})) == "attack");
        CHECK(last_cast(round_of({protector(24, "'whipping-boy'", tactic), at_percent(1)})) ==
              "attack");
    }
}

TEST_CASE("an ally at 8% of its HP is protected, and not at 9%") {
    CHECK(last_decision(round_of({protector(), at_percent(8)})).choice == "Whipping Boy on Bob");
    CHECK(last_cast(round_of({protector(), at_percent(9)})) == "attack");
}

TEST_CASE("a protector of 24 HP still protects at 12, and not at 11") {
    CHECK(last_cast(round_of({protector(12), at_percent(1)})) == "whipping-boy");
    CHECK(last_cast(round_of({protector(11), at_percent(1)})) == "attack");
}

TEST_CASE("a protector of 24 HP protects an ally who has 12, and not one who has 13") {
    CHECK(last_cast(round_of({protector(), "hp = 12"})) == "whipping-boy");
    CHECK(last_cast(round_of({protector(), "hp = 13"})) == "attack");
}

TEST_CASE("a companion who can heal does not protect") {
    CHECK(last_cast(round_of({protector(24, "'whipping-boy', 'heal'"), "hp = 1"})) == "heal");
}

TEST_CASE("for one ally it takes Selflessness, else Whipping Boy, else Forbearance") {
    const auto stance = [](std::string_view skills) {
        return last_cast(round_of({protector(24, skills), "hp = 1"}));
    };
    CHECK(stance("'forbearance', 'whipping-boy', 'selflessness'") == "selflessness");
    CHECK(stance("'forbearance', 'whipping-boy'") == "whipping-boy");
    CHECK(stance("'forbearance'") == "forbearance");
    CHECK(stance("") == "attack");
}

TEST_CASE("for two allies that low it takes Forbearance") {
    const std::string all = protector(24, "'selflessness', 'whipping-boy', 'forbearance'");
    CHECK(last_cast(round_of({all, "hp = 1", "hp = 1"})) == "forbearance");
}

TEST_CASE("of two protectors only one protects") {
    const Timeline fight = round_of({protector(), protector(24, "'forbearance'"), "hp = 1"});
    CHECK(last_cast(fight, ann) == "whipping-boy");
    CHECK(last_cast(fight, bob) == "attack");
}

TEST_CASE("nobody protects after an ally has chosen Knight Watch in this round") {
    const Timeline fight = round_of({paladin("mix-it-up"), protector(), "hp = 1"});
    CHECK(last_cast(fight, ann) == "knight-watch");
    CHECK(last_cast(fight, bob) == "attack");
}

TEST_CASE("a paladin takes Knight Watch after a protector, who stops once it is in force") {
    const Timeline fight = round_of({protector(), paladin("mix-it-up"), "hp = 1"}, "", 2);
    CHECK(casts_of(fight, ann) == Texts{"whipping-boy", "attack"});
    CHECK(casts_of(fight, bob) == Texts{"knight-watch", "attack"});
}

TEST_CASE("a slow protector is in place before a fast monster strikes") {
    const Timeline fight = Encounter{}
                               .moves("'attack'")
                               .member("hp = 1")
                               .member(with(protector(), "stats.agility = 1"))
                               .monster("stats.agility = 999, stats.attack = 20")
                               .play();
    CHECK(damage_to(fight, ann).empty());
    CHECK(damage_to(fight, bob) == Amounts{10});
}

} // namespace
} // namespace rollscope::test::companions
