// The shipped Charms that the guide names, against their cards.
#include "tests/engine/games/sword_x_staff/champion.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("Blade Siphon heals on each critical") {
    const auto fight = wearing("berserker", "blade-siphon")
                           .attack(left, "jab")
                           .attack(right, "reply")
                           .play(3, {{"critical", 0}, {"critical", 0}, {"critical", 1}});
    check_amounts(heals_to(fight, left), {heal_worth(0.004, 0.0024, 3) * 0.45});
}

TEST_CASE("Counter Blade has a 50% chance to answer each hit, blocked or not") {
    const auto fight = wearing("warrior", "counter-blade")
                           .stats(left, "block_rate = 0.5")
                           .attack(right, "reply")
                           .play(3, {{"block", 1}, {"trigger", 1}, {"trigger", 0}, {"trigger", 1}});
    CHECK(chances_of(fight, "trigger") == std::vector(3, 0.5));
    check_amounts(damage_to(fight, right), std::vector(2, hit_worth(0.6944, 0.384, 1)));
}

// The right fighter deals damage with no Technique: a strike at the start of its turn.
Duel& struck(Duel& duel) {
    return duel.when(right, "aura", "on = 'turn-start'", "{ do = 'strike', coefficient = 1 }");
}

TEST_CASE("Counter Blade answers any damage, a Charm's strike and a poison included") {
    Duel duel = wearing("warrior", "counter-blade");
    duel.support(right, "taint", "uses = 1", "{ do = 'apply', status = 'erosion', turns = 3 }");
    const auto fight = struck(duel).play(2, {{"trigger", 1}, {"trigger", 1}, {"trigger", 1}});
    CHECK(times_fired(fight, "counter-blade") == 3); // two strikes, and one tick between them
    CHECK(rolls_of(duel.rules("counters = 'technique-hits'").play(2), "trigger").empty());
}

TEST_CASE("the other Charms that wait for a hit, a block or a shield answer only a Technique") {
    Duel duel = champion("class = 'paladin', charms = ['stone-skin', 'eye-for-an-eye', 'rebound', "
                         "'reflective-armor']");
    duel.stats(left, "block_rate = 1")
        .status("ward", "shield = { of = 'max-hp', coefficient = 1 }")
        .support(left, "guard", "", "{ do = 'apply', on = 'self', status = 'ward' }");
    const auto fired = [&] {
        const auto fight = duel.play(1);
        return Turns{times_fired(fight, "stone-skin"), times_fired(fight, "eye-for-an-eye"),
                     times_fired(fight, "rebound"), times_fired(fight, "reflective-armor")};
    };
    struck(duel);
    CHECK(fired() == Turns{0, 0, 0, 0});
    duel.attack(right, "reply");
    CHECK(fired() == Turns{1, 1, 1, 1});
}

TEST_CASE("Blade Siphon passes over the critical of a Charm's strike") {
    const auto fight =
        wearing("berserker", "blade-siphon")
            .when(left, "aura", "on = 'turn-start'", "{ do = 'strike', coefficient = 1 }")
            .play(1, {{"critical", 1}});
    CHECK(times_fired(fight, "blade-siphon") == 0);
}

TEST_CASE("stacks for missing HP come off as HP return, and can be earned again") {
    for (const auto& [key, stat] : {std::pair{"frame-of-battles", "status_dmg_res"},
                                    {"desperate-valor", "status_dmg_bonus"},
                                    {"potential-vitality", "healing_received"}}) {
        CAPTURE(key);
        // HP go to 50%, to between 70% and 85%, to 100%, and to 50% again.
        const auto fight =
            wearing("berserker", key)
                .support(left, "cycle", "uses = 1",
                         R"({ do = 'pay', share = 0.5 }, { do = 'heal', coefficient = 0.25 },
                            { do = 'heal', coefficient = 1 }, { do = 'pay', share = 0.5 })")
                .play(1);
        const auto changes = all<event::StatChange>(fight);
        const double stack = std::ranges::find(changes, stat, &event::StatChange::key)->now.value;
        Turns stacks;
        for (const auto& change : changes)
            if (change.key == stat)
                stacks.push_back(static_cast<int>(change.now.value / stack + 0.01));
        CHECK(stacks == Turns{1, 2, 3, 1, 0, 1, 2, 3});
    }
}

TEST_CASE("Iron Fortress gives its own wearer 18% more DEF") {
    const auto fight = wearing("warrior", "iron-fortress")
                           .stats(left, "def = 1000000")
                           .attack(right, "reply")
                           .play(3);
    check_amounts(damage_to(fight, left), std::vector(3, 1e6 / 2.18));
}

TEST_CASE("Pursuit of Victory and Curse Resonance raise a Technique's damage and no other") {
    for (const auto& [role, key, bonus] :
         {std::tuple{"knight", "pursuit-of-victory", 0.21}, {"mage", "curse-resonance", 0.09}}) {
        const auto fight = wearing(role, key)
                               .support(left, "hex", "", "{ do = 'apply', status = 'fear' }")
                               .attack(left, "jab", "", "{ do = 'strike', coefficient = 1 }")
                               .play(1);
        check_amounts(damage_to(fight, right), {1e6 * (1 + bonus), 1e6});
    }
}

TEST_CASE("Potential Rebirth drops every status that can be dispelled, good or bad") {
    const auto fight = wearing("paladin", "potential-rebirth")
                           .holds(left, "boon", "")
                           .holds(left, "hex", "kind = 'debuff'")
                           .holds(left, "fixed", "dispellable = false")
                           .technique(right, "ruin", "hits = [{ at = [0], coefficient = 100 }]")
                           .play(1);
    const Scene scene = last_scene(fight);
    REQUIRE(scene[left].statuses.size() == 1);
    CHECK(scene[left].statuses[0].key == "fixed");
}

TEST_CASE("Shadow Vengeance lasts until its wearer's next turn ends, and four rounds at most") {
    Duel duel = wearing("arcanist", "shadow-vengeance");
    duel.attack(left, "jab");
    const auto* const ruin = "hits = [{ at = [0], coefficient = 100 }]";
    const auto after_a_cast = Duel{duel}.technique(right, "ruin", ruin).play(9);
    CHECK(history_of(after_a_cast, "shadow-form") == Texts{"applied R1", "expired L2"});
    CHECK(after_a_cast.end()->outcome == Outcome::right);
    check_amounts(damage_to(after_a_cast, right), {1e6, (1e6 + flat_damage_buff(0.036, 2)) * 1.9});

    const auto in_its_own_turn =
        Duel{duel}
            .when(right, "thorns", "on = 'hit-taken'", "{ do = 'strike', coefficient = 100 }")
            .play(9);
    CHECK(history_of(in_its_own_turn, "shadow-form") == Texts{"applied L1", "expired L2"});

    // At 400 times the SPD the foe takes the first 19 turns, and round 5 opens with its ninth.
    const auto outrun = duel.technique(right, "ruin", ruin).stats(right, "spd = 4000000").play(9);
    CHECK(history_of(outrun, "shadow-form") == Texts{"applied R1", "spent R9"});
    CHECK(outrun.end()->outcome == Outcome::right);
}

TEST_CASE("Frost Guard gives Icebound after a turn with no Technique, which heals as it ends") {
    const auto fight = wearing("archmage", "frost-guard")
                           .attack(left, "jab", "cooldown = 1")
                           .attack(right, "reply")
                           .stats(right, "atk = 10000000")
                           .play(2);
    CHECK(history_of(fight, "icebound") == Texts{"applied L1", "expired L2"});
    check_amounts(damage_to(fight, left), {1e7 / 1.312, 1e7});
    check_amounts(heals_to(fight, left), {heal_worth(0.027, 0.0162, 3)});
}

TEST_CASE("Blazing Clash adds 9% damage every four Techniques, three times") {
    const auto damage =
        damage_to(wearing("duelist", "blazing-clash").attack(left, "jab").play(17), right);
    check_amounts({damage.at(3), damage.at(4), damage.at(8), damage.at(12), damage.at(16)},
                  {1e6, 1.09e6, 1.18e6, 1.27e6, 1.27e6});
}

TEST_CASE("Frame of Battles adds 6% damage reduction for each 15% of HP lost, five times") {
    // The HP lost after each hit are 20%, 38.9%, 56.7%, 73.7% and 89.8%: 1, 2, 3, 4 and 5 steps.
    const auto fight = wearing("duelist", "frame-of-battles")
                           .attack(right, "reply")
                           .stats(right, "atk = 20000000")
                           .play(6);
    check_amounts(damage_to(fight, left),
                  {2e7, 2e7 / 1.06, 2e7 / 1.12, 2e7 / 1.18, 2e7 / 1.24, 2e7 / 1.3});
}

TEST_CASE("Pure Protection shields on falling below half HP, whatever the governor") {
    // With as much DEF as the foe has ATK, each hit is halved, and halved again by the balance.
    const auto fight = wearing("warrior", "pure-protection")
                           .rules("governor = true")
                           .define("ranks", "plain", "balance = 0.5")
                           .fighter(left, "skill_rank = 16")
                           .fighter(right, "skill_rank = 16")
                           .stats(left, "def = 1000000, hp = 1200000")
                           .attack(right, "reply")
                           .play(3);
    CHECK(history_of(fight, "pure-protection") == Texts{"applied R3"});
    check_amounts(shields_of(fight, left),
                  {(1e6 * 0.42 + 0.0168 * 110 / 12 * 3 * 9770 * 50 / 3) * 0.45});
}

TEST_CASE("Blade of Judgment strikes at every tenth Mark with its own damage") {
    Duel duel = wearing("berserker", "blade-of-judgment").attack(left, "jab");
    CHECK(damage_from(duel.play(9), "blade-of-judgment").empty());
    CHECK(damage_from(duel.play(19), "blade-of-judgment").size() == 1);
    check_amounts(damage_from(duel.play(20), "blade-of-judgment"),
                  std::vector(2, hit_worth(2.7841, 1.5396, 3)));
}

TEST_CASE("Indomitable Will leaves 1 HP once, heals, and cuts damage by 90% for two turns") {
    Duel duel = wearing("duelist", "indomitable-will");
    duel.technique(right, "ruin", "uses = 1, hits = [{ at = [0], coefficient = 100 }]")
        .attack(right, "reply");
    const auto fight = duel.play(20);
    const Amounts damage = damage_to(fight, left);
    check_amounts({damage.begin(), damage.begin() + 4}, {champion_hp - 1, 1e5, 1e5, 1e6});
    check_amounts(heals_to(fight, left), {heal_worth(0.09, 0.054, 2) * 0.56});
    CHECK(fight.end()->outcome == Outcome::right);
}

TEST_CASE("Rebound answers a block with a share of DEF, and sets off nothing") {
    const auto fight = wearing("knight", "rebound")
                           .stats(left, "def = 2000000, block_rate = 0.5")
                           .attack(right, "reply")
                           .when(right, "thorns", "on = 'damage-taken'", "")
                           .play(2, {{"block", 1}, {"block", 0}});
    check_amounts(damage_to(fight, right), {2e6 * 0.6288 + flat_part(0.37176, 2)});
    CHECK(times_fired(fight, "thorns") == 0);
}

TEST_CASE("Radiant Sear has a 50% chance to strike on a hit, may blind, and sets off nothing") {
    const auto fight = wearing("archmage", "radiant-sear")
                           .attack(left, "jab")
                           .when(right, "thorns", "on = 'damage-taken'", "")
                           .play(1, {{"trigger", 1}, {"landing", 1}});
    CHECK(chances_of(fight, "trigger") == std::vector{0.5});
    CHECK(chances_of(fight, "landing") == std::vector{0.3});
    check_amounts(damage_from(fight, "radiant-sear"), {hit_worth(0.6727, 0.372, 3)});
    CHECK(history_of(fight, "blind") == Texts{"applied L1"});
    CHECK(times_fired(fight, "thorns") == 1);
}

TEST_CASE("Rapid Cast brings a CD 2 Technique to turn 2 at any rank, and adds Mastery") {
    Duel duel = wearing("archmage", "rapid-cast").attack(left, "slow", "cooldown = 2");
    CHECK(opening_stat(duel.play(1), left, "elemental_mastery") ==
          near(0.21 / 0.28 * 3.12 * (0.6 * 21'428 + 0.4 * 22'509), 0.01));
    CHECK(turns_of(duel.play(8), "slow") == Turns{2, 5, 8});
    CHECK(turns_of(duel.fighter(left, "skill_rank = 1").play(8), "slow") == Turns{2, 5, 8});
}

TEST_CASE("Repelling Wind never fires, and its card says why") {
    const auto fight = wearing("archmage", "repelling-wind").attack(right, "reply").play(5);
    CHECK(all<event::Trigger>(fight).empty());
    CHECK(fight.card(EntryKind::passive, "repelling-wind", left)
              ->unmodelled.at(0)
              .contains("no grid"));
}

TEST_CASE("what a Charm cannot do here is named on its card") {
    for (const auto& [role, key] : {std::pair{"berserker", "soul-splash"},
                                    {"warrior", "counter-blade"},
                                    {"warrior", "iron-fortress"},
                                    {"warrior", "relentless-frenzy"}})
        CHECK_FALSE(
            wearing(role, key).play(1).card(EntryKind::passive, key, left)->unmodelled.empty());
}

TEST_CASE("the duel says that it leaves Fantomon out") {
    CHECK(Duel{}.scenario().matchup->remarks().unmodelled.at(0).contains("Fantomon"));
}

} // namespace
} // namespace rollscope::test
