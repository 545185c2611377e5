// The shipped Charms that are about summons, with figures worked on paper.
#include "tests/engine/games/sword_x_staff/wearers.hpp"

namespace rollscope::test {
namespace {

// The wearer calls an imp before it, which has 12,000,000 HP and 500,000 ATK and does nothing.
Skirmish summoning(std::string_view key, int life, std::string_view casting = "uses = 1") {
    Skirmish duel = wearing_among("prophet", key, {{10, 7}, {10, 6}});
    duel.define("summons", "imp",
                fmt::format("hp = 0.1, atk = 0.5, def = 0, spd = 0.999, cells = [{{ ahead = 1 }}], "
                            "life = {}",
                            life))
        .support(left, "call", casting, "{ do = 'summon', unit = 'imp' }");
    return duel;
}

int turns_lived(const Timeline& fight, FighterId who) {
    return static_cast<int>(std::ranges::count(all<event::Turn>(fight), who, &event::Turn::actor));
}

TEST_CASE("Summoner's Frenzy raises a summon's ATK by the figure of its own quality") {
    Skirmish duel = summoning("summoners-frenzy", 5);
    CHECK(opening_stat(duel.play(1), fourth, "atk") == near(5e5 * 1.165, 0.01));
    duel.fighter(left, "charm_ranks.summoners-frenzy = 1");
    CHECK(opening_stat(duel.play(1), fourth, "atk") == near(5e5 * 1.0945, 0.01));
}

TEST_CASE("Soul Spark trades two turns of a summon's life for ATK, if that life has a limit") {
    for (const auto& [life, turns, atk] :
         {std::tuple{5, 3, 747'500}, {2, 1, 747'500}, {0, 7, 500'000}}) {
        const auto fight = summoning("soul-spark", life).stats(left, "spd = 10100").play(7);
        CHECK(turns_lived(fight, fourth) == turns);
        CHECK(opening_stat(fight, fourth, "atk") == near(atk, 0.01));
    }
}

TEST_CASE("Summoning Pact pays 2% of max HP for a summon with more, but never the last point") {
    Skirmish duel = summoning("summoning-pact", 5);
    const auto fight = play_checked(duel, 1);
    CHECK(damage_to(fight, left) == Amounts{2'000'000});
    CHECK(static_cast<double>(fight.fighter(fourth).max_hp) == near_hp(1.2e7 * 1.088));
    wound(duel, left, 0.99);
    CHECK(last_scene(duel.play(1))[left].hp == 1);
}

TEST_CASE("Soul Impact strikes within two cells of where a summon stood") {
    Skirmish duel = summoning("soul-impact", 1);
    const auto fight = play_checked(duel, 1);
    CHECK(blows_of(fight, "soul-impact") == Texts{"0>1"});
    check_amounts(damage_to(fight, right), {hit_worth(0.8137, 0.45, 2)});
}

TEST_CASE("Soulbond Restoration heals when a summon is killed") {
    Skirmish duel = summoning("soulbond-restoration", 0);
    wound(duel, left, 0.5);
    pound(duel, right, {13}, "uses = 1");
    check_amounts(heals_to(duel.play(1), left), {heal_worth(0.0145, 0.01128, 4) * 0.45});
}

TEST_CASE("Soul Pact Resonance raises ATK for as long as a summon stands") {
    const auto fight = summoning("soul-pact-resonance", 1).attack(left, "jab", from_afar).play(2);
    check_amounts(damage_from(fight, "jab"), {1.336e6 + flat_stat_buff(0.1152, 4), 1e6});
}

TEST_CASE("Soulweave calls one Flame Demon, as the third summon goes") {
    Skirmish duel = summoning("soulweave", 1, "");
    std::string looks;
    for (const Fighter& unit : arrivals(play_checked(duel, 7)))
        looks += unit.look == "flame-demon" ? 'D' : 'i';
    CHECK(looks == "iiiDiiii");
}

} // namespace
} // namespace rollscope::test
