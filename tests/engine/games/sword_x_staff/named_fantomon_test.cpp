// The shipped Fantomon, with figures worked on paper. Their skills are of Divine quality here.
#include "tests/engine/games/sword_x_staff/wearers.hpp"

namespace rollscope::test {
namespace {

// At skill rank 22 and level 127.
double fantomon_flat(double factor) { return factor * 194 / 12 * 53'305; }

std::vector<int> gauge_of(const Timeline& fight) {
    std::vector<int> readings;
    for (const auto& change : all<event::ResourceChange>(fight))
        readings.push_back(static_cast<int>(change.now.value));
    return readings;
}

TEST_CASE("a support strikes with the Fantomon's ATK, rank and level, and sets off no Charm") {
    Skirmish duel = raising("falko", {{10, 9}, {10, 8}, {10, 7}});
    duel.stats(right, "def = 500000").attack(left, "jab");
    duel.when(third, "thorns", "on = 'damage-taken'", "");
    const auto fight = play_checked(duel, 1);
    const double hit = 5e5 * 0.2351 + fantomon_flat(0.1008);
    check_amounts(damage_from(fight, "golden-flash"), {hit / 2, hit});
    CHECK(times_fired(fight, "thorns") == 0);

    duel.fighter(left, "fantomon = { kind = 'falko', rank = 1, stats.atk = 3000000 }");
    check_amounts(damage_to(duel.play(1), third), {3e6 * 0.1007 + 0.1008 * 53'305});
}

TEST_CASE("a support waits for a damaging Technique, and keeps to its limit in one turn or two") {
    const auto strikes = [](std::string_view kind, std::string_view support, int rounds) {
        Skirmish duel = raising(kind, {{10, 9}});
        duel.support(left, "rest", "", "{ do = 'hasten', turns = 1 }");
        for (const char* key : {"one", "two", "three"}) duel.attack(left, key);
        return times_fired(duel.play(rounds), support);
    };
    CHECK(strikes("falko", "golden-flash", 2) == 6);
    CHECK(strikes("kels", "purging-spell", 3) == 3);
    CHECK(strikes("zeioletus", "lotus-step", 2) == 2);
    CHECK(strikes("zeioletus", "lotus-step", 3) == 4);
}

TEST_CASE("the gauge gains 50 a turn and 6 a hit, and nothing while the Fantomon is out") {
    Skirmish duel = raising("pandarial", {{10, 9}});
    duel.fighter(left, "fantomon = { kind = 'pandarial', adult = true }");
    pound(duel, right, {1, 1});
    const auto fight = play_checked(duel, 3);
    CHECK(gauge_of(fight) == std::vector{950, 956, 962, 1000});
    REQUIRE(arrivals(fight).size() == 1);
    CHECK(arrivals(fight)[0].cell == Cell{10, 11});
    CHECK(arrivals(fight)[0].max_hp == 50'000'000);
}

TEST_CASE("Mandragora heals the target of a Technique for allies, and answers no attack") {
    Skirmish duel = raising("mandragora", {{10, 9}}, {{10, 11}});
    wound(duel, third, 0.5);
    duel.attack(left, "jab")
        .support(left, "mend", "aim = { at = 'unit', range = 1 }",
                 "{ do = 'heal', on = 'ally', coefficient = 0.1 }");
    check_amounts(heals_to(duel.play(1), third), {1e7, 1.38e6 + fantomon_flat(0.00595) * 50 / 3});
}

TEST_CASE("Boaro shields its owner for each 15% of max HP lost in all, five times") {
    Skirmish duel = raising("boaro", {{10, 9}});
    duel.stats(left, "def = 1000000").support(left, "mend", "", "{ do = 'heal', coefficient = 1 }");
    pound(duel, right, {16}); // 8% a turn, through that DEF
    CHECK(shields_of(duel.play(1), left).empty());
    check_amounts(shields_of(duel.play(2), left), {139'900});
    CHECK(shields_of(duel.play(20), left).size() == 5);
}

TEST_CASE("Terragon lowers ATK by 25% when young, and by 18% when adult") {
    for (const auto& [adult, reply] : {std::pair{false, 750'000.0}, {true, 820'000.0}}) {
        Skirmish duel = raising("terragon", {{10, 9}});
        duel.fighter(left, fmt::format("fantomon = {{ kind = 'terragon', adult = {} }}", adult));
        duel.attack(left, "jab").attack(right, "reply");
        check_amounts(damage_to(duel.play(1, {{"landing", 1}}), left), {reply});
    }
}

TEST_CASE("Sylvaerie's buff, given as a turn ends, lasts through the next") {
    const auto fight = raising("sylvaerie", {{10, 9}}).attack(left, "jab").play(3);
    check_amounts(damage_to(fight, right), {1e6, 1'113'600, 1'113'600});
}

TEST_CASE("Armopi's third stack of DEF is spent for a shield") {
    Skirmish duel = raising("armopi", {{10, 9}});
    duel.stats(left, "def = 1000000");
    CHECK(last_stat(duel.play(2), left, "def") == near(1'132'600, 0.01));
    CHECK(last_stat(duel.play(3), left, "def") == 1e6);
    check_amounts(shields_of(duel.play(3), left), {142'100});
}

TEST_CASE("Aegiswing's Guardian Angel, as it runs out, heals half of the HP missing") {
    Skirmish duel = raising("aegiswing", {{10, 9}});
    duel.stats(left, "healing_boost = 1");
    pound(duel, right, {10});
    const auto fight = duel.play(3);
    CHECK(heals_to(fight, left) == Amounts{10'000'000});
    CHECK(last_stat(fight, left, "accuracy") == near(0.2299));
}

TEST_CASE("Pandarial brings its owner's first casts a turn sooner, and raises its damage") {
    const auto fight = raising("pandarial", {{10, 9}}).attack(left, "jab", "cooldown = 2").play(5);
    CHECK(turns_of(fight, "jab") == Turns{2, 5});
    check_amounts(damage_to(fight, right), std::vector(2, 1'153'300.0));
}

TEST_CASE("Bamboo Gale deals half as much again by chance, and leaves nothing for the next hit") {
    Skirmish duel = fielding("pandarial", {{10, 8}});
    duel.define("companion_techniques", "verdant-spikes", "zero_initial_cd = true");
    const auto fight = duel.play(2, {{"landing", 1}});
    check_amounts(damage_to(fight, right), {5e5 * 1.44 * 1.5, 5e5 * 2.0238});
    check_amounts(damage_from(duel.play(2), "bamboo-gale"), {5e5 * 1.44});
}

TEST_CASE("Nightshade Blast is ready on arrival, and grows by 5% for each 5% of HP missing") {
    for (const auto& [missing, bonus] : {std::pair{0.21, 1.2}, {0.8, 1.5}}) {
        Skirmish duel = fielding("nyxarchon", {{10, 8}});
        wound(duel, right, missing);
        check_amounts(damage_from(duel.play(2), "nightshade-blast"), {5e5 * 5.103 * bonus});
    }
}

TEST_CASE("Prismora's Purity cancels one debuff") {
    Skirmish duel = raising("prismora", {{10, 9}});
    const auto fight = duel.attack(right, "hex", "", "{ do = 'apply', status = 'chill' }").play(2);
    CHECK(history_of(fight, "purity") == Texts{"applied before", "spent R1"});
    CHECK(history_of(fight, "chill") == Texts{"applied R2"});
}

TEST_CASE("Prismora gives Clear Heart once, at the fourth Technique for allies") {
    Skirmish duel = raising("prismora", {{10, 9}});
    duel.support(left, "rest", "", "{ do = 'hasten', turns = 1 }").attack(right, "jab");
    const auto fight = duel.play(6);
    CHECK(history_of(fight, "clear-heart") == Texts{"applied L4"});
    check_amounts({damage_to(fight, left).back()}, {1e6 / (1 + 4 * 0.0418)});
}

TEST_CASE("Clear Heart advances its holder by 30% of its interval as it saves an ally") {
    Skirmish duel = champions_among({{10, 9}}, {{3, 3}});
    duel.stats(third, "spd = 2500"); // an interval of 2,000
    give(duel, third, "clear-heart");
    pound(duel, right, {100}, "uses = 1");
    const event::Turn next = all<event::Turn>(duel.play(1)).at(2);
    CHECK(next.actor == third);
    CHECK(next.clock.value() == near(1400, 1e-6));
}

TEST_CASE("Hexitty's Ghostfire grows by a fifth a use, and from the fourth raises its owner") {
    const double first = 5e5 * 1.3194 + fantomon_flat(1.16783);
    const auto fight = raising("hexitty", {{10, 1}, {10, 18}, {3, 10}}).play(5);
    check_amounts(damage_to(fight, fourth),
                  {first, first * 1.2, first * 1.4, first * 1.6, first * 1.8 * 1.2519});
}

TEST_CASE("Hexitty stays three turns, haunts once, and bursts as it leaves") {
    Skirmish duel = fielding("hexitty", {{10, 7}});
    const auto fight = play_checked(duel, 4);
    CHECK(turns_of(fight, "impish-ghostfire") == Turns{1, 2, 3});
    check_amounts(damage_from(fight, "wraithfire-haunt"), std::vector(2, 5e5 * 2.1306));
    check_amounts(damage_from(fight, "evanescent-phantom"), {5e5 * 3.9});
    CHECK(holders_of(fight, "armor-break-2") == "1");
    CHECK(gauge_of(fight) == std::vector{400, 0, 50});
}

TEST_CASE("an adult heals by a share of its own max HP") {
    Skirmish duel = fielding("prismora", {{10, 2}});
    wound(duel, left, 0.5);
    check_amounts(heals_to(duel.play(2), left), {5e7 * 0.024 * 1.84});
}

TEST_CASE("a fighter whose Fantomon is none goes without that of its preset") {
    Skirmish duel{{10, 10}, {10, 9}, Shipped::used};
    duel.define("presets", "archmage", "fantomon = { kind = 'nyxarchon', adult = true }")
        .preset(left, "archmage")
        .attack(left, "jab");
    CHECK(arrivals(duel.play(1)).size() == 1);

    const auto fight = duel.fighter(left, "fantomon = 'none'").play(1);
    CHECK(arrivals(fight).empty());
    CHECK(all<event::Trigger>(fight).empty());
    CHECK(fight.fighter(left).pet.empty());
    CHECK(fight.fighter(left).resources.empty());
}

} // namespace
} // namespace rollscope::test
