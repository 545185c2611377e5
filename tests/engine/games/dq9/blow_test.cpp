// The base blow against the decompiled game's answers; evasion, block and criticals.
#include "engine/games/dq9/formulas/amounts.hpp"
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace rollscope::test {
namespace {

using namespace shorthand;

// The game's generator, which gives the draws behind the known answers.
struct Generator {
    std::uint64_t state = 0;
    int draws = 0;

    std::uint32_t next() {
        ++draws;
        state = state * 0x5D588B656C078965 + 0x269EC3;
        return static_cast<std::uint32_t>(state >> 32);
    }

    float unit() { return static_cast<float>(next() / 4294967295.0); }
};

float base_blow(Generator& generator, int attack, int defence) {
    const auto draw = [&](dq9::Draw, float low, float high) {
        return dq9::between(low, high, generator.unit());
    };
    return dq9::base_blow<Notes::off>({"Attack", attack, Unit::amount}, defence, draw).value();
}

double calculated_blow(std::uint64_t state, int attack, int defence) {
    Generator generator{state};
    const double first = generator.unit();
    const double second = generator.unit();
    return calc("dq9.blow", fmt::format("attack = {}, defence = {}, u1 = {}, u2 = {}", attack,
                                        defence, first, second));
}

struct KnownBlow {
    int attack;
    int defence;
    std::array<int, 3> damage; // from each of `known_states`
    std::array<std::uint32_t, 3> bits;
    int draws;
    int least; // of a million calls from state 1
    int most;
    std::int64_t sum;
};

constexpr std::array<std::uint64_t, 3> known_states{0x1, 0x416D71F, 0x123456789ABCDEF};
constexpr auto known_blows = std::to_array<KnownBlow>({
    {10, 8, {3, 3, 3}, {0x406E9AEF, 0x4070FA1D, 0x4051FB11}, 2, 1, 4, 2499929},
    {30, 22, {10, 10, 9}, {0x4121E43A, 0x4120C018, 0x4117812A}, 2, 7, 11, 9000624},
    {68, 90, {12, 11, 11}, {0x4141599E, 0x413FACE2, 0x4135F80E}, 2, 9, 13, 11000852},
    {999, 0, {491, 483, 475}, {0x43F5E9D9, 0x43F1CAEA, 0x43EDFA4C}, 2, 467, 531, 499036479},
    {160, 256, {16, 16, 15}, {0x418410DD, 0x4182A0D4, 0x417A8390}, 2, 14, 17, 15500317},
    {160, 280, {3, 2, 1}, {0x40695D5D, 0x4013FE26, 0x3F949D43}, 1, 0, 9, 4501595},
    {128, 256, {0, 0, 0}, {0, 0, 0}, 0, 0, 0, 0},
    {8, 13, {1, 1, 1}, {0x3FC2156A, 0x3FCBA122, 0x3F91C81C}, 2, 0, 1, 374806},
});

// Out of 10,000.
Hp threshold(int deftness, std::string_view more = "bonus = 0") {
    return std::lround(calc("dq9.crit_chance", fmt::format("deftness = {}, {}", deftness, more)) *
                       10'000);
}

TEST_CASE("the tests' copy of the game's generator gives its known outputs") {
    Generator generator{1};
    for (const std::uint32_t output : {0x5D588B65U, 0xE3B543E4U, 0x3D7FCA1AU, 0x3FE714A2U})
        CHECK(generator.next() == output);
    while (generator.draws < 1000) generator.next();
    CHECK(generator.state == 0xD7EDA44F5E2629A9);
}

TEST_CASE("the base blow has the decompiled game's very bits, and spends as many draws") {
    for (const KnownBlow& known : known_blows) {
        for (std::size_t i = 0; i < known_states.size(); ++i) {
            INFO(known.attack, " against ", known.defence, ", state ", known_states[i]);
            Generator generator{known_states[i]};
            CHECK(std::bit_cast<std::uint32_t>(base_blow(generator, known.attack, known.defence)) ==
                  known.bits[i]);
            CHECK(generator.draws == known.draws);
            CHECK(calculated_blow(known_states[i], known.attack, known.defence) == known.damage[i]);
        }
    }
}

TEST_CASE("a million base blows have the decompiled game's range and sum") {
    for (const KnownBlow& known : known_blows) {
        Generator generator{1};
        Hp least = 1'000;
        Hp most = 0;
        Hp sum = 0;
        for (int i = 0; i < 1'000'000; ++i) {
            const auto damage = static_cast<Hp>(base_blow(generator, known.attack, known.defence));
            least = std::min(least, damage);
            most = std::max(most, damage);
            sum += damage;
        }
        CHECK(Amounts{least, most, sum} == Amounts{known.least, known.most, known.sum});
    }
}

TEST_CASE("a blow is reckoned in floats, where doubles would give one less") {
    CHECK(calculated_blow(0x085987836184DE92, 894, 197) == 398);
}

TEST_CASE("a blow is half of attack less half the defence, and then its two draws") {
    // (100 − 40 ÷ 2) ÷ 2 = 40, and 40 + 2 − 0.5 = 41.5.
    const Timeline fight = Encounter{}
                               .member()
                               .monster("stats.defence = 40")
                               .play(1, {{"spread", 2}, {"jitter", -0.5}});
    CHECK(damage_to(fight, imp) == Amounts{41});
    CHECK(rolls_of(fight, "spread").at(0).high == 2.5);
}

TEST_CASE("a base of attack ÷ 16 or less is one draw from 0 to attack ÷ 16") {
    // (100 − 175 ÷ 2) ÷ 2 = 6.25, which is exactly 100 ÷ 16.
    const Timeline fight =
        Encounter{}.member().monster("stats.defence = 175").play(1, {{"spread", 4.5}});
    CHECK(damage_to(fight, imp) == Amounts{4});
    CHECK(rolls_of(fight, "spread").at(0).low == 0);
    CHECK(rolls_of(fight, "spread").at(0).high == 6.25);
    CHECK(rolls_of(fight, "jitter").empty());
}

TEST_CASE("a blow that the defence stops draws nothing, and deals 0 or 1 on a coin") {
    const Timeline fight =
        Encounter{}.member().monster("stats.defence = 200").play(2, {{"coin", 1}});
    CHECK(damage_to(fight, imp) == Amounts{1, 0});
    CHECK(permilles_of(fight, "coin") == Amounts{500, 500});
    CHECK(rolls_of(fight, "spread").empty());
}

TEST_CASE("critical thresholds are the decompiled game's") {
    for (const auto& [deftness, attack, halved] :
         std::to_array<std::array<int, 3>>({{0, 200, 100},
                                            {150, 200, 100},
                                            {151, 201, 100},
                                            {159, 208, 104},
                                            {200, 250, 125},
                                            {999, 1049, 524}}))
        CHECK(Amounts{threshold(deftness), threshold(deftness, "share = 0.5"),
                      threshold(deftness, "hits = 2")} == Amounts{attack, halved, halved});
    CHECK(threshold(0, "share = 0.5, bonus = 3") == 250);
}

TEST_CASE("floats put the critical threshold off 50 + deftness 151 times") {
    int differences = 0;
    for (int deftness = 150; deftness <= 999; ++deftness)
        differences += threshold(deftness) != 50 + deftness ? 1 : 0;
    CHECK(differences == 151);
}

Amounts critical_odds(const std::string& member) {
    return permilles_of(Encounter{}.member(member).monster().play(), "critical");
}

TEST_CASE("the critical chance is 2%, plus deftness over 150 and bonuses, halved for a spell") {
    CHECK(critical_odds("") == Amounts{20});
    CHECK(critical_odds("stats.deftness = 350, bonuses.critical = 3") == Amounts{70});
    CHECK(critical_odds(plan({"frizz"})) == Amounts{10});
}

TEST_CASE("Critical Spells adds 3 points before the halving, and nothing to a blow") {
    CHECK(critical_odds(plan({"frizz"}, "gear = ['critical-spells']")) == Amounts{25});
    CHECK(critical_odds("gear = ['critical-spells']") == Amounts{20});
}

TEST_CASE("Ranger's Revelations doubles the critical chance under 25% HP") {
    CHECK(critical_odds("gear = ['rangers-revelations'], hp = 225") == Amounts{20});
    CHECK(critical_odds("gear = ['rangers-revelations'], hp = 224") == Amounts{40});
    CHECK(critical_odds(plan({"frizz"}, "gear = ['rangers-revelations'], hp = 224")) ==
          Amounts{20});
}

TEST_CASE("the critical chance is times the action's own share, and divided among its hits") {
    CHECK(critical_odds(plan({"falcon-slash"}, "gear = ['sword']")) == Amounts{10, 10});
    CHECK(critical_odds(plan({"dragon-slash"}, "gear = ['sword']")) == Amounts{10});
    CHECK(critical_odds(plan({"mercurial-thrust"}, "gear = ['spear']")) == Amounts{10});
    const Timeline thrusts =
        Encounter{}
            .member(plan({"multithrust"}, "gear = ['spear'], bonuses.critical = 6"))
            .monster()
            .play(1, {{"hits", 4}});
    CHECK(permilles_of(thrusts, "critical") == Amounts(4, 10)); // 8 × 0.5 ÷ 4
}

TEST_CASE("a spell on several targets rolls one critical for all") {
    const Timeline fight =
        Encounter{}
            .member(plan({"crackle"}))
            .monster()
            .monster()
            .play(1, {{"critical", 1}, {"critical-size", 1.5}, {"critical-size", 2}});
    CHECK(rolls_of(fight, "critical").size() == 1);
    CHECK(damage_to(fight, imp) == Amounts{75});
    CHECK(damage_to(fight, FighterId{2}) == Amounts{100});
}

// Against a member who casts a heal, so that only the monster strikes.
Timeline struck(std::string_view member, Script script = {}, std::string_view move = "'attack'") {
    return Encounter{}
        .moves(move)
        .member(plan({"heal"}, member))
        .monster()
        .play(1, std::move(script));
}

TEST_CASE("a member evades 2% plus its bonuses, cut to a whole point") {
    CHECK(permilles_of(struck(""), "dodge") == Amounts{20});
    CHECK(permilles_of(struck("bonuses.evasion = 3.5"), "dodge") == Amounts{50});
}

TEST_CASE("Spry in a Crisis doubles evasion under 8% HP") {
    const auto evasion_at = [](int hp) {
        return permilles_of(
            struck(fmt::format("gear = ['spry-in-a-crisis'], {}, hp = {}", slow, hp)), "dodge");
    };
    CHECK(evasion_at(72) == Amounts{20});
    CHECK(evasion_at(71) == Amounts{40});
}

TEST_CASE("a monster evades and blocks by its sheet alone") {
    const Timeline fight =
        Encounter{}.member().monster("bonuses = { evasion = 8, block = 25 }").play();
    CHECK(permilles_of(fight, "dodge") == Amounts{80});
    CHECK(permilles_of(fight, "block") == Amounts{250});
}

TEST_CASE("a member blocks only with a shield, and half a point counts as a whole draw") {
    CHECK(permilles_of(struck("bonuses.block = 10"), "block") == Amounts{0});
    // The draws 0 to 6 are under 6 + 0.5.
    CHECK(permilles_of(struck("gear = ['shield'], bonuses.block = 0.5"), "block") == Amounts{70});
}

TEST_CASE("a dodged blow is not rolled for a block, and neither deals anything") {
    const Timeline dodged = struck("gear = ['shield']", {{"dodge", 1}});
    CHECK(misses_of(dodged) == Texts{"dodged"});
    CHECK(rolls_of(dodged, "block").empty());
    CHECK(damage_to(dodged, ann).empty());
    const Timeline blocked = struck("gear = ['shield']", {{"block", 1}});
    CHECK(misses_of(blocked) == Texts{"blocked"});
    CHECK(damage_to(blocked, ann).empty());
}

TEST_CASE("blows are dodged and blocked, breaths only dodged, and some spells only blocked") {
    const auto avoided_by = [](const char* move) {
        const Timeline fight = struck("gear = ['shield']", {}, fmt::format("'{}'", move));
        Texts rules = rules_rolled(fight);
        std::erase_if(rules,
                      [](const std::string& rule) { return rule != "dodge" && rule != "block"; });
        return rules;
    };
    for (const char* blow : {"attack", "monster-critical", "dive"})
        CHECK(avoided_by(blow) == Texts{"dodge", "block"});
    for (const char* breath : {"dark-breath", "sweet-breath", "burning-breath"})
        CHECK(avoided_by(breath) == Texts{"dodge"});
    for (const char* spell : {"frizz", "crack", "crackle", "kafrizz", "lightning-storm"})
        CHECK(avoided_by(spell) == Texts{"block"});
    for (const char* sure : {"zammle", "woosh", "gaze", "magic-burst", "kasap", "lullab-eye"})
        CHECK(avoided_by(sure).empty());
}

TEST_CASE("a dodge or a block stops the side effect too") {
    CHECK(rolls_of(struck("", {{"dodge", 1}}, "'sweet-breath'"), "landing").empty());
    CHECK(
        rolls_of(struck("gear = ['shield']", {{"block", 1}}, "'venom-attack'"), "landing").empty());
    CHECK(permilles_of(struck("", {}, "'venom-attack'"), "landing") == Amounts{120});
}

TEST_CASE("each hit of a multiple move has its own dodge, block and amount") {
    const Timeline fight =
        struck("gear = ['shield']", {{"dodge", 1}, {"block", 1}, {"spread", 0}, {"spread", -3}},
               "'multislash'");
    CHECK(misses_of(fight) == Texts{"dodged", "blocked"});
    CHECK(damage_to(fight, ann) == Amounts{23, 25}); // the first spread is of Ann's heal
}

TEST_CASE("nobody dodges or blocks while asleep, paralysed or due to lose a turn") {
    const auto taken_under = [](const char* ailment) {
        Encounter encounter = with_hex(ailment);
        encounter.moves("'hex', 'attack'").define("monsters", "dummy", "actions = 2");
        encounter.member(
            "plan = ['defend'], gear = ['shield'], bonuses = { evasion = 100, block = 100 }");
        return damage_to(encounter.monster().play(), ann);
    };
    for (const char* ailment : {"sleep", "paralysis", "lost-turn"})
        CHECK(taken_under(ailment) == Amounts{50}); // Defend has gone too
    CHECK(taken_under("confusion").empty());
}

TEST_CASE("the shield book, with a shield, blocks every critical and desperate attack") {
    const char* const both = "gear = ['shield', 'secrets-of-the-shield']";
    for (const char* move : {"'monster-critical'", "'desperate-attack'"}) {
        CHECK(misses_of(struck(both, {}, move)) == Texts{"blocked"});
        CHECK(misses_of(struck("gear = ['secrets-of-the-shield']", {}, move)).empty());
    }
    CHECK(permilles_of(struck(both), "block") == Amounts{60});
}

} // namespace
} // namespace rollscope::test
