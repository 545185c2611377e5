// When a co-op is offered, and what each of the six does.
#include "tests/engine/games/dq9/companions.hpp"

namespace rollscope::test::companions {
namespace {

constexpr std::array party{ann, bob, cid, dot};
constexpr FighterId fifth{4};

// All four glow and choose their coups in round 1, and Ann names the co-op.
Encounter calling(std::string_view co_op, const std::array<std::string_view, 4>& vocations,
                  std::string_view more = "") {
    Encounter encounter;
    encounter.member(glowing(
        vocations[0], with(fmt::format("plan = [{{ do = 'coup', co_op = '{}' }}]", co_op), more)));
    for (std::size_t i = 1; i < vocations.size(); ++i)
        encounter.member(glowing(vocations[i], with("plan = ['coup']", more)));
    return encounter;
}

Texts offered_in(const Timeline& fight) {
    Texts found;
    for (const auto& decision : all<event::Decision>(fight))
        for (const Alternative& one : decision.candidates)
            if (one.remark == "offered") found.push_back(one.label);
    return found;
}

Texts party_casts(const Timeline& fight) {
    Texts found;
    for (const FighterId member : party)
        for (const std::string& cast : casts_of(fight, member)) found.push_back(cast);
    return found;
}

Amounts experience_in(const Timeline& fight) {
    Amounts found;
    for (const auto& reward : all<event::Reward>(fight))
        if (reward.key == "experience") found.push_back(reward.amount);
    return found;
}

TEST_CASE("a lone gladiator offers Omnipotension, and a lone sage Cast Away") {
    const Timeline tense =
        calling("omnipotension", {"priest", "priest", "priest", "gladiator"}).monster().play();
    CHECK(offered_in(tense) == Texts{"Soul Asylum", "Omnipotension"});
    CHECK(party_casts(tense) == Texts{"omnipotension"});
    const Timeline free =
        calling("cast-away", {"priest", "priest", "sage", "priest"}).monster().play();
    CHECK(offered_in(free) == Texts{"Soul Asylum", "Cast Away"});
    CHECK(party_casts(free) == Texts{"cast-away"});
}

TEST_CASE("each co-op belongs to two vocations") {
    for (const auto& [one, other, name] : {std::array{"priest", "paladin", "Soul Asylum"},
                                           {"mage", "sage", "Cast Away"},
                                           {"thief", "armamentalist", "Haulellujah"},
                                           {"minstrel", "luminary", "Electro Light"},
                                           {"gladiator", "martial-artist", "Omnipotension"},
                                           {"warrior", "ranger", "Quadraslash"}})
        for (const std::string_view vocation : {one, other})
            CHECK(offered_in(calling("quadraslash", {vocation, vocation, vocation, vocation})
                                 .rules("scripted = false")
                                 .monster()
                                 .play()) == Texts{name});
}

TEST_CASE("a co-op replaces the four actions and puts out the four glows") {
    const Timeline fight =
        calling("cast-away", {"warrior", "mage", "ranger", "gladiator"}).monster().play();
    CHECK(party_casts(fight) == Texts{"cast-away"});
    CHECK(casts_of(fight, fifth) == Texts{"laugh"});
    for (const FighterId member : party) CHECK(round_of_end(fight, member, "glow") == 1);
}

TEST_CASE("each uses its own coup if the co-op that is named is not offered") {
    CHECK(
        party_casts(
            calling("soul-asylum", {"warrior", "mage", "ranger", "gladiator"}).monster().play()) ==
        Texts{"critical-claim", "0-zone", "brownie-boost", "tension-boost"});
}

TEST_CASE("no co-op is offered unless four members glow and all choose their coups") {
    Encounter three;
    three.member(glowing("mage", "plan = [{ do = 'coup', co_op = 'cast-away' }]"))
        .member(glowing("mage", "plan = ['coup']"))
        .member(glowing("mage", "plan = ['coup']"));
    for (const std::string& fourth :
         {std::string{}, std::string{"level = 45, plan = ['coup']"},
          glowing("mage", "plan = ['attack']"), glowing("mage", "plan = ['coup'], hp = 0")}) {
        INFO(fourth);
        Encounter encounter = three;
        if (!fourth.empty()) encounter.member(fourth);
        const Timeline fight = encounter.monster().play();
        CHECK(offered_in(fight).empty());
        CHECK(last_cast(fight) == "0-zone");
    }
}

TEST_CASE("Soul Asylum keeps the party from harm for this round and 3 more") {
    Encounter encounter = calling("soul-asylum", {"priest", "mage", "mage", "mage"});
    encounter.moves("'blizzard'").monster("stats.agility = 999");
    const Timeline four = encounter.play(4);
    const Timeline five = encounter.play(5);
    for (const FighterId member : party) {
        CHECK(damage_to(four, member).empty());
        CHECK(damage_to(five, member) == Amounts{75});
    }
}

TEST_CASE("Cast Away gives every member 0 Zone for the next 5 rounds") {
    const Timeline fight =
        calling("cast-away", {"mage", "thief", "thief", "thief"}).monster().play(7);
    for (const FighterId member : party) CHECK(round_of_end(fight, member, "zero-zone") == 6);
}

TEST_CASE("under Cast Away, Magic Burst deals 1 for each MP and spends none") {
    const Timeline fight =
        calling("cast-away", {"mage", "mage", "mage", "mage"},
                "skills = ['magic-burst'], priorities = [{ do = 'skill', skill = 'magic-burst' }]")
            .monster()
            .play(2);
    CHECK(damage_to(fight, fifth) == Amounts{100, 100, 100, 100});
    CHECK(last_scene(fight)[ann].resources.at(0).value == 100);
}

TEST_CASE("Disruptive Wave removes Cast Away, but not Soul Asylum") {
    const auto waved = [](std::string_view co_op) {
        return calling(co_op, {"mage", "priest", "thief", "thief"})
            .moves("'disruptive-wave'")
            .monster()
            .play();
    };
    const Timeline free = waved("cast-away");
    const Timeline safe = waved("soul-asylum");
    for (const FighterId member : party) {
        CHECK(round_of_end(free, member, "zero-zone") == 1);
        CHECK(held(safe, member, "soul-asylum") == "soul-asylum");
    }
}

TEST_CASE("Omnipotension takes every member to tension 100") {
    const Timeline fight =
        calling("omnipotension", {"gladiator", "mage", "mage", "mage"}).monster().play();
    for (const FighterId member : party) CHECK(held(fight, member, "tension") == "Tension 100");
}

TEST_CASE("Quadraslash hurts metal as much as any other monster") {
    Encounter encounter = calling("quadraslash", {"warrior", "mage", "mage", "mage"});
    const Amounts plain = damage_to(encounter.monster().play(), fifth);
    REQUIRE(plain.size() == 1);
    CHECK(plain[0] > 1);
    CHECK(damage_to(encounter.define("monsters", "dummy", "metal = true").play(), fifth) == plain);
}

TEST_CASE("Electro Light replaces the monsters with metal slimes") {
    const Timeline fight = calling("electro-light", {"minstrel", "mage", "mage", "mage"})
                               .rules("scripted = false")
                               .monster()
                               .monster()
                               .play();
    CHECK(all<event::Departure>(fight).size() == 2);
    const auto arrivals = all<event::Arrival>(fight);
    CHECK(arrivals.size() == 2);
    for (const auto& arrival : arrivals) CHECK(arrival.fighter.name.starts_with("Metal "));
}

TEST_CASE("in a scripted fight a party of minstrels and luminaries is offered no co-op") {
    const Timeline fight =
        calling("electro-light", {"minstrel", "luminary", "minstrel", "luminary"}).monster().play();
    CHECK(offered_in(fight).empty());
    CHECK(party_casts(fight) ==
          Texts{"rough-n-tumble", "disco-tech", "rough-n-tumble", "disco-tech"});
}

TEST_CASE("Haulellujah multiplies experience by 1.5 to 3, and may make each drop sure") {
    const Timeline fight = calling("haulellujah", {"thief", "mage", "mage", "mage"})
                               .define("monsters", "dummy",
                                       "experience = 1000, common = { item = 'Herb', rate = 0.01 },"
                                       " rare = { item = 'Gem', rate = 0.01 }")
                               .monster("hp = 9")
                               .play(2, {{"multiplier", 24}, {"sure-drop", 0}, {"sure-drop", 1}});
    CHECK(rolls_of(fight, "multiplier").at(0).low == 15);
    CHECK(rolls_of(fight, "multiplier").at(0).high == 30);
    CHECK(experience_in(fight) == Amounts{600, 600, 600, 600});
    CHECK(permilles_of(fight, "sure-drop") == Amounts{375, 125});
    CHECK(all<event::Reward>(fight).at(0).key == "Gem");
}

TEST_CASE("experience multipliers do not add up: the last one cast counts") {
    // Ann glows again after her first action. Four equals share 1,000 points.
    const auto shares = [](std::string_view own, std::string_view others, double first,
                           double second) {
        Encounter encounter;
        encounter.define("monsters", "dummy", "experience = 1000")
            .member(glowing("armamentalist", fmt::format("plan = [{}]", own)));
        for (int i = 0; i < 3; ++i)
            encounter.member(glowing("mage", fmt::format("plan = [{}]", others)));
        return experience_in(encounter.monster("hp = 9").play(
            3, {{"glow", 1}, {"multiplier", first}, {"multiplier", second}}));
    };
    CHECK(shares("{ do = 'coup', co_op = 'haulellujah' }, 'coup'", "'coup'", 30, 12) ==
          Amounts{300, 300, 300, 300});
    CHECK(shares("'coup', { do = 'coup', co_op = 'haulellujah' }", "'defend', 'coup'", 15, 20) ==
          Amounts{500, 500, 500, 500});
}

TEST_CASE("the shipped co-op scenario opens with Omnipotension") {
    const Timeline fight = play(shipped("dq9-co-op"), Seed{1});
    CHECK(all<event::Action>(fight).at(0).key == "omnipotension");
    CHECK(std::ranges::contains(offered_in(fight), "Omnipotension"));
}

} // namespace
} // namespace rollscope::test::companions
