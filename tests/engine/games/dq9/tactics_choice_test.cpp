// What a companion does when its turn comes, with no urge to help it.
#include "tests/engine/games/dq9/companions.hpp"

namespace rollscope::test::companions {
namespace {

using doctest::Approx;

Timeline beside(const std::string& companion, const std::string& ally) {
    return Encounter{}.member(companion).member(ally).monster().play();
}

Timeline choosing(const std::string& companion, const std::string& monster = "") {
    return Encounter{}.member(companion).monster(monster).play();
}

// Bob is given the ailment in round 1, and Ann follows her tactic in round 2.
std::string answer_to(std::string_view status, std::string_view tactic, int attacks) {
    return last_cast(Encounter{}
                         .define("skills", "hex", ailment(status))
                         .moves("'hex', 'laugh'")
                         .member(on(tactic, "plan = ['defend'], "
                                            "skills = ['squelch', 'tingle', 'cock-a-doodle-doo']"))
                         .member("priorities = ['defend']")
                         .monster(lasting(attacks))
                         .play(2, {{"target", 1}}));
}

std::string estimate_in(const Timeline& fight) {
    const std::string reason = last_decision(fight).reason;
    return reason.substr(reason.rfind("need ") + 5);
}

TEST_CASE("Focus On Healing heals an ally at 59% of its HP, and not at 60 or 61%") {
    const std::string healer = on("focus-on-healing", "skills = ['heal']");
    CHECK(heals_to(beside(healer, at_percent(59)), bob) == Amounts{35});
    CHECK(last_cast(beside(healer, at_percent(60))) == "attack");
    CHECK(last_cast(beside(healer, at_percent(61))) == "attack");
}

TEST_CASE("the other tactics heal under 8, 40, 25 and 40%") {
    for (const auto& [tactic, threshold] : {std::pair{"show-no-mercy", 8},
                                            {"fight-wisely", 40},
                                            {"mix-it-up", 25},
                                            {"dont-use-mp", 40}}) {
        INFO(std::string{tactic});
        const auto cast_at = [&](int percent) {
            return last_cast(Encounter{}
                                 .define("skills", "heal", "mp = 0")
                                 .member(on(tactic, "skills = ['heal']"))
                                 .member(at_percent(percent))
                                 .monster()
                                 .play());
        };
        CHECK(cast_at(threshold - 1) == "heal");
        CHECK(cast_at(threshold) == "attack");
    }
}

TEST_CASE("every tactic heals first, then revives, and only then follows its preference") {
    for (const std::string tactic : tactics) {
        INFO(tactic);
        const Timeline fight = Encounter{}
                                   .define("skills", "fullheal", "mp = 0")
                                   .define("skills", "kazing", "mp = 0")
                                   .member(on(tactic, "skills = ['kazing', 'fullheal']"))
                                   .member(at_percent(5))
                                   .member("hp = 0")
                                   .monster()
                                   .play(3);
        // Cid comes back with half its HP, which only Focus On Healing finds too few.
        CHECK(casts_of(fight, ann) ==
              Texts{"fullheal", "kazing", tactic == "focus-on-healing" ? "fullheal" : "attack"});
    }
}

TEST_CASE("a companion decides when it acts, so it revives an ally who fell in this round") {
    const Timeline fight = Encounter{}
                               .moves("'attack'")
                               .member("hp = 1, stats.agility = 1")
                               .member(on("fight-wisely", "skills = ['kazing']"))
                               .monster("stats.agility = 999")
                               .play();
    CHECK(last_decision(fight, bob).choice == "Kazing on Ann");
    CHECK(last_scene(fight)[ann].hp == 450);
}

TEST_CASE("no tactic uses an item, with herbs and medicines in its pocket and an ally at 20%") {
    for (const std::string tactic : tactics) {
        INFO(tactic);
        const std::string carrier =
            on(tactic, "items = { medicinal-herb = 3, strong-medicine = 3, yggdrasil-leaf = 1 }");
        CHECK(last_cast(beside(carrier, at_percent(20))) == "attack");
        CHECK(last_cast(beside(carrier, at_percent(1))) == "attack");
        CHECK(last_cast(beside(carrier, "hp = 0")) == "attack");
    }
}

TEST_CASE("a companion needs to have learnt a skill, to hold its weapon and to have its MP") {
    const auto cast_with = [](std::string_view fields) {
        return last_cast(choosing(on("show-no-mercy", fields)));
    };
    CHECK(cast_with("skills = ['falcon-slash'], gear = ['sword'], mp = 2") == "falcon-slash");
    CHECK(cast_with("skills = ['falcon-slash'], gear = ['sword'], mp = 1") == "attack");
    CHECK(cast_with("skills = ['falcon-slash'], gear = ['axe']") == "attack");
    CHECK(cast_with("gear = ['sword']") == "attack");
}

TEST_CASE("with nothing better, a companion attacks the monster with the least share of its HP") {
    for (const std::string tactic : tactics) {
        INFO(tactic);
        const Timeline fight = Encounter{}
                                   .member(on(tactic))
                                   .monster("stats.hp = 200, hp = 120")
                                   .monster("hp = 4500")
                                   .monster()
                                   .play();
        CHECK(damage_to(fight, FighterId{2}) == Amounts{50});
    }
}

TEST_CASE("a companion does not leave a dying monster to use a weaker blow on another") {
    const Timeline fight =
        Encounter{}
            .member(on("show-no-mercy", "skills = ['mercurial-thrust'], gear = ['spear']"))
            .monster("hp = 10")
            .monster()
            .play();
    CHECK(last_cast(fight) == "attack");
}

TEST_CASE("each tactic has its own mind about paying for damage") {
    // Against 94 HP and more, Frizzle's 80 beats a blow of 50.
    const auto cast_by = [](std::string_view tactic, int attacks) {
        return last_cast(choosing(on(tactic, "skills = ['frizzle']"), lasting(attacks)));
    };
    CHECK(cast_by("show-no-mercy", 3) == "frizzle");
    CHECK(cast_by("fight-wisely", 3) == "attack");
    CHECK(cast_by("fight-wisely", 4) == "frizzle");
    CHECK(cast_by("mix-it-up", 3) == "frizzle");
    CHECK(cast_by("focus-on-healing", 50) == "attack");
    CHECK(cast_by("dont-use-mp", 50) == "attack");
}

TEST_CASE("every tactic takes better damage that is free") {
    for (const std::string tactic : tactics) {
        INFO(tactic);
        CHECK(last_cast(choosing(on(tactic, "skills = ['double-edged-slash']"))) ==
              "double-edged-slash");
    }
}

TEST_CASE("Don't Use MP pays for no heal and no revival") {
    const std::string miser = on("dont-use-mp", "skills = ['heal', 'kazing']");
    CHECK(last_cast(beside(miser, at_percent(1))) == "attack");
    CHECK(last_cast(beside(miser, "hp = 0")) == "attack");
}

TEST_CASE("cures need a fight of 4 attacks, 2 for Focus On Healing; Show No Mercy has none") {
    for (const std::string tactic : {"fight-wisely", "mix-it-up"}) {
        INFO(tactic);
        CHECK(answer_to("poison", tactic, 3) == "attack");
        CHECK(answer_to("poison", tactic, 4) == "squelch");
    }
    CHECK(answer_to("poison", "focus-on-healing", 2) == "squelch");
    CHECK(answer_to("paralysis", "focus-on-healing", 2) == "tingle");
    CHECK(answer_to("poison", "show-no-mercy", 50) == "attack");
}

TEST_CASE("Cock-a-doodle-doo needs a fight of 3 attacks") {
    CHECK(answer_to("sleep", "focus-on-healing", 2) == "attack");
    CHECK(answer_to("sleep", "focus-on-healing", 3) == "cock-a-doodle-doo");
    for (const std::string tactic : {"fight-wisely", "mix-it-up"}) {
        CHECK(answer_to("sleep", tactic, 2) == "attack");
        CHECK(answer_to("sleep", tactic, 3) == "cock-a-doodle-doo");
    }
}

TEST_CASE("a fight's length is each monster's HP over 0.9375 blows and a half, plus one") {
    const std::string wise = on("fight-wisely");
    // 0.9375 × 50 + 0.5 = 47.375, and twice that is 94.75.
    CHECK(estimate_in(choosing(wise, "hp = 47")) == "2 attacks");
    CHECK(estimate_in(choosing(wise, "hp = 48")) == "3 attacks");
    CHECK(estimate_in(choosing(wise, "hp = 94")) == "3 attacks");
    CHECK(estimate_in(choosing(wise, "hp = 95")) == "4 attacks");
    CHECK(estimate_in(Encounter{}.member(wise).monster("hp = 47").monster("hp = 95").play()) ==
          "6 attacks");
    // A blow counts for at least 1: ⌈100 ÷ 1.4375⌉ + 1.
    CHECK(estimate_in(choosing(wise, "hp = 100, stats.defence = 999")) == "71 attacks");
}

TEST_CASE("a fight's length goes by the mean of the companion's and its strongest ally's blow") {
    // Blows of 50 and 151 have a mean of 100: ⌈9,000 ÷ 94.25⌉ + 1. Dot has fallen.
    const Timeline fight = Encounter{}
                               .member(on("fight-wisely"))
                               .member("stats.attack = 10")
                               .member("stats.attack = 302")
                               .member("stats.attack = 999, hp = 0")
                               .monster()
                               .play();
    CHECK(estimate_in(fight) == "97 attacks");
}

TEST_CASE("damage scores the share of max HP forecast: the least, or 0.4 mean and 0.6 least") {
    // The least blow is ⌊50 − 50 ÷ 16 − 1⌋ = 45, and 0.4 × 50 + 0.6 × 45 = 47.
    CHECK(score_of(choosing(on("show-no-mercy"), "stats.hp = 1000"), "Attack") == Approx(4.5));
    CHECK(score_of(choosing(on("fight-wisely"), "stats.hp = 1000"), "Attack") == Approx(4.7));
    CHECK(score_of(choosing(on("fight-wisely"), "stats.hp = 1000, hp = 20"), "Attack") ==
          Approx(2));
}

TEST_CASE("a spell's score is the sum over its targets, each with its resistance") {
    // Crackle's least is 50 − 8 = 42: 4.2 + 2.1. The third monster is of another group.
    const Timeline fight = Encounter{}
                               .member(on("show-no-mercy", "skills = ['crackle']"))
                               .monster("stats.hp = 1000, group = 1")
                               .monster("stats.hp = 1000, group = 1, elements.ice = 50")
                               .monster("stats.hp = 1000, group = 2")
                               .play();
    CHECK(score_of(fight, "Crackle") == Approx(6.3));
    CHECK(last_cast(fight) == "crackle");
}

TEST_CASE("a heal scores the share of max HP healed, doubled for the weakest ally") {
    // Heal: 0.4 × 35 + 0.6 × 30 = 32, doubled. Multiheal: all of Bob's 90, doubled, and Cid's 50.
    const Timeline fight = Encounter{}
                               .member(on("focus-on-healing", "skills = ['heal', 'multiheal']"))
                               .member(at_percent(10))
                               .member(at_percent(50))
                               .monster()
                               .play();
    CHECK(candidate(fight, "Heal").label == "Heal on Bob");
    CHECK(score_of(fight, "Heal") == Approx(64));
    CHECK(score_of(fight, "Multiheal") == Approx(230));
    CHECK(last_cast(fight) == "multiheal");
}

TEST_CASE("a decision lists the choice first, then the other scores, then why the rest were out") {
    const Timeline fight = choosing(
        on("show-no-mercy", "mp = 10, items = { medicinal-herb = 1 }, skills = ['frizz', "
                            "'frizzle', 'kafrizz', 'falcon-slash', 'heal', 'oomph', 'psyche-up']"));
    const event::Decision decision = last_decision(fight);
    CHECK(decision.choice == "Frizzle on Imp");
    Texts scored;
    for (const Alternative& one : decision.candidates) {
        CHECK(one.chosen == (one.label == decision.choice));
        CHECK_FALSE(one.remark.empty());
        if (one.score) scored.push_back(one.label);
    }
    CHECK(decision.candidates.front().chosen);
    CHECK(scored == Texts{"Frizzle on Imp", "Attack on Imp", "Frizz on Imp"});
    CHECK(candidate(fight, "Kafrizz").remark == "too few MP");
    CHECK(candidate(fight, "Falcon Slash").remark == "it lacks the weapon");
    CHECK(candidate(fight, "Heal").remark == "nobody is under the threshold for healing");
    CHECK(candidate(fight, "Oomph").remark == "an urge that it needs did not hold");
    CHECK(candidate(fight, "Psyche Up").remark == "a companion never chooses it");
}

TEST_CASE("a companion's action has its decision as its cause") {
    const Timeline fight = choosing(on("fight-wisely"));
    CHECK(fight[indices_of<event::Action>(fight).front()].cause ==
          indices_of<event::Decision>(fight).front());
}

TEST_CASE("the guide's party of level 45 neither always beats its boss nor always loses") {
    std::vector<Result> batch(400);
    shipped("dq9-tactics").matchup->play(1, batch, nullptr);
    const auto wins = std::ranges::count(batch, victory(Side::left), &Result::outcome);
    CHECK(wins > 0);
    CHECK(wins < std::ssize(batch));
}

} // namespace
} // namespace rollscope::test::companions
