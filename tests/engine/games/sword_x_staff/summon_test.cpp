// The shipped summons: their stats, their skills, and how long they stay.
#include "tests/engine/games/sword_x_staff/casters.hpp"

namespace rollscope::test {
namespace {

constexpr Cell ten_ahead{10, 0};

// At Divine quality the rank multiplies a summon's HP by 1.2, or its ATK by 1.35.
double summon_hp(double share, double factor, int tier, double column = 1.2) {
    return champion_hp * share * column + flat_part(factor, tier) * 1.2 * 25 / 6;
}

double summon_atk(double share, double factor, int tier) {
    return champion_atk * share * 1.35 + flat_part(factor, tier) * 5 / 6;
}

Skirmish summoning_once(std::string_view role, std::string_view key, const Cells& foes,
                        const Cells& allies = {}) {
    Skirmish fight = casting_among(role, key, foes, allies);
    fight.define("techniques", key, "uses = 1");
    return fight;
}

Cells cells_of_arrivals(const Timeline& fight) {
    Cells cells;
    for (const Fighter& come : arrivals(fight)) cells.push_back(*come.cell);
    return cells;
}

// "2 leaves"
Texts departures(const Timeline& fight) {
    Texts found;
    for (const auto& gone : all<event::Departure>(fight))
        found.push_back(fmt::format("{} {}", index(gone.target), gone.reason));
    return found;
}

auto turns_taken(const Timeline& fight, FighterId who) {
    return std::ranges::count(all<event::Turn>(fight), who, &event::Turn::actor);
}

TEST_CASE("a Stonechief comes two cells ahead, acts at once, and casts both its skills") {
    const auto fight = casting_among("mage", "stonechief-summon", {{10, 7}}).play(1);
    CHECK(cells_of_arrivals(fight) == Cells{{10, 8}});
    CHECK(static_cast<double>(arrivals(fight).at(0).max_hp) == near_hp(summon_hp(0.18, 0.336, 1)));
    CHECK(turns_by_round(fight) == Texts{"021"});
    check_amounts(damage_to(fight, right), {700'000 * 0.32, 700'000 * 0.628});
}

TEST_CASE("a summon's skills are the same at every rank") {
    const auto fight = casting_among("mage", "stonechief-summon", {{10, 7}})
                           .fighter(left, "skill_rank = 1")
                           .play(1);
    check_amounts(damage_to(fight, right), {700'000 * 0.32, 700'000 * 0.628});
}

TEST_CASE("a summon's cells turn with its summoner, who faces the nearest enemy") {
    const auto cells = [](const char* key) {
        return cells_of_arrivals(casting_among("prophet", key, {{20, 10}}).play(1));
    };
    CHECK(cells("stonechief-summon") == Cells{{12, 10}});
    CHECK(cells("treantling-summon") == Cells{{9, 10}});
    CHECK(cells("waterling-summon") == Cells{{8, 10}});
    CHECK(cells("flame-wolf-summon") == Cells{{11, 8}, {11, 12}});
}

TEST_CASE("a Treantling's ATK grows with the rank, and it attacks from where it stands") {
    const auto fight = casting_among("sage", "treantling-summon", {{10, 2}}).play(1);
    check_amounts(damage_to(fight, right), {summon_atk(0.9, 1.08, 2) * 0.3049});
    CHECK(moves_of(fight, third).empty());
    CHECK(damage_to(casting_among("sage", "treantling-summon", {{10, 1}}).play(1), right).empty());
}

TEST_CASE("each Flame Wolf claws, burns, and leaves after two of its own turns") {
    const auto fight = summoning_once("sage", "flame-wolf-summon", {{10, 7}}).play(4);
    const double atk = summon_atk(0.75, 0.96, 2);
    const double claw = atk * 0.1626;
    check_amounts(damage_from(fight, "blazing-claw"),
                  {claw, claw, atk * 0.2453, claw, claw, atk * 0.2453});
    check_amounts(damage_from(fight, "incinerating-wolf"), std::vector(2UZ * 2 * 4, atk * 0.1066));
    CHECK(turns_taken(fight, third) == 2);
    CHECK(turns_taken(fight, fourth) == 2);
    CHECK(departures(fight).size() == 2);
    CHECK(fight.fighter(third).name == "Flame Wolf (Left)");
    CHECK(fight.fighter(fourth).name == "Flame Wolf (Left) 2");
}

TEST_CASE("a Stonechief stays for five of its own turns") {
    const auto fight = summoning_once("mage", "stonechief-summon", {ten_ahead}).play(9);
    CHECK(turns_taken(fight, third) == 5);
    CHECK(departures(fight) == Texts{"2 leaves"});
}

TEST_CASE("a summon that is called again replaces the one that stands") {
    const auto fight = casting_among("sage", "treantling-summon", {ten_ahead})
                           .define("techniques", "treantling-summon", "cooldown = 1")
                           .play(3);
    CHECK(departures(fight) == Texts{"2 is replaced"});
    CHECK(cells_of_arrivals(fight) == Cells{{10, 11}, {10, 11}});
}

TEST_CASE("Rock Rex is called once, waits for its first turn, and stays") {
    const auto fight = casting_among("dominator", "rock-rex-summon", {ten_ahead}).play(12);
    CHECK(turns_of(fight, "rock-rex-summon") == Turns{1});
    CHECK(turns_by_round(fight).at(0) == "01");
    CHECK(turns_taken(fight, third) > 5);
    CHECK(departures(fight).empty());
}

TEST_CASE("a Waterling heals by shares of its own max HP") {
    Skirmish fight = casting_among("arcanist", "waterling-summon", {ten_ahead});
    wound(fight, left, 0.5);
    const double own_hp = summon_hp(0.19, 0.456, 2);
    check_amounts(heals_to(fight.play(1), left), {own_hp * 0.065, own_hp * 0.048});
}

// The totem stands on 10,9: four cells from the one ally, and five from the other.
TEST_CASE("a Frenzy Totem adds 12% to the ATK of allies within four cells, while it stands") {
    Skirmish fight = summoning_once("arcanist", "frenzy-totem", {ten_ahead}, {{10, 13}, {15, 9}});
    fight.attack(third, "near", from_afar).attack(fourth, "far", from_afar);
    const auto played = fight.play(7);
    CHECK(cells_of_arrivals(played) == Cells{{10, 9}});
    CHECK(damage_from(played, "near").front() == 1'120'000);
    CHECK(damage_from(played, "near").back() == 1'000'000);
    CHECK(damage_from(played, "far").front() == 1'000'000);
}

// Its summoner's second turn would come at 2,000.
TEST_CASE("a Frenzy Totem advances an ally by a fifth of its interval") {
    const auto fight = summoning_once("arcanist", "frenzy-totem", {ten_ahead}).play(2);
    std::vector<double> clocks;
    for (const auto& turn : all<event::Turn>(fight))
        if (turn.actor == left) clocks.push_back(*turn.clock);
    CHECK(clocks.at(1) == near(1800));
}

TEST_CASE("Doom doubles the damage to a summon, and the stage leaves 60% of it, not 20%") {
    const auto hits = [](const char* rules, const char* doom) {
        Skirmish fight = casting_among("sage", "treantling-summon", {ten_ahead});
        fight.rules(rules).attack(right, "sweep", fmt::format("{}, doom = {}", all_around, doom));
        return damage_from(fight.play(1), "sweep");
    };
    check_amounts(hits("stage = false", "true"), {1e6, 2e6});
    check_amounts(hits("stage = true", "false"), {2e5, 6e5});
}

TEST_CASE("a summon takes no buff of its stats") {
    Skirmish fight = casting_among("mage", "stonechief-summon", {{10, 7}});
    fight.status("might", "modifiers = [{ stat = 'atk', share = 1 }]")
        .support(left, "rally", "aim = 'self', area = { shape = 'diamond', size = 5 }",
                 "{ do = 'apply', on = 'ally', status = 'might' }");
    CHECK(holders_of(fight.play(1), "might") == "0");
}

TEST_CASE("a side has lost once its characters have fallen, though a summon stands") {
    const auto fight = casting_among("sage", "treantling-summon", {ten_ahead})
                           .stats(right, "atk = 100000000")
                           .attack(right, "jab", from_afar)
                           .play(3);
    CHECK(blows_of(fight, "jab") == Texts{"1>0"});
    CHECK(fight.end()->outcome == victory(Side::right));
}

// The decoy has 60% of its enemy's DEF, which leaves 1 / 1.6 of a hit.
TEST_CASE("a decoy is made from its enemy's stats, draws the attacks, and passes them on") {
    Skirmish fight = casting_among("dominator", "decoy-clone", {{10, 5}});
    fight.stats(left, "hp = 1000").stats(right, "def = 1000000").attack(left, "jab", from_afar);
    const auto played = fight.play(1);
    const Fighter decoy = arrivals(played).at(0);
    CHECK(decoy.side == Side::right);
    CHECK(decoy.cell == Cell{10, 8});
    CHECK(static_cast<double>(decoy.max_hp) == near_hp(summon_hp(0.16, 0.108, 4, 1.1666)));
    CHECK(blows_of(played, "jab") == Texts{"0>2", "0>1"});
    check_amounts(damage_from(played, "jab"), {625'000, 625'000});
}

TEST_CASE("a decoy passes on what is more than its HP too") {
    Skirmish fight = casting_among("dominator", "decoy-clone", {{10, 5}});
    fight.stats(left, "atk = 50000000").attack(left, "jab", from_afar);
    CHECK(damage_to(fight.play(1), right) == Amounts{50'000'000});
}

TEST_CASE("a decoy takes no turn, goes after three of its maker's, and leaves its debuffs") {
    Skirmish fight = summoning_once("dominator", "decoy-clone", {{10, 5}});
    fight.status("hex", "kind = 'debuff'")
        .attack(left, "jab", fmt::format("uses = 1, {}", from_afar),
                "{ do = 'apply', status = 'hex' }");
    CHECK(departures(fight.play(2)).empty());
    const auto played = fight.play(3);
    CHECK(turns_by_round(played) == Texts(3, "01"));
    CHECK(departures(played) == Texts{"2 leaves"});
    CHECK(holders_of(played, "hex") == "21");
}

TEST_CASE("off the grid a summoning Technique is cast, and nobody comes") {
    const auto fight = casting("mage", "stonechief-summon").play(1);
    CHECK(turns_of(fight, "stonechief-summon") == Turns{1});
    CHECK(arrivals(fight).empty());
}

} // namespace
} // namespace rollscope::test
