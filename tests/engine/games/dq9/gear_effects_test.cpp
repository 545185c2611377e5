// Each kind of effect of gear. The member's attack is typed, so a plain blow deals 50 with any
// weapon.
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

using namespace shorthand;

std::string with_piece(std::string_view piece, std::string_view fields = "") {
    return fmt::format("gear = ['{}']{}{}", piece, fields.empty() ? "" : ", ", fields);
}

// Ann acts first against one dummy.
Timeline swing(const std::string& member, std::string_view monster = "", Script script = {}) {
    return Encounter{}.member(member).monster(monster).play(1, std::move(script));
}

Amounts swing_damage(const std::string& member, std::string_view monster = "", Script script = {}) {
    return damage_to(swing(member, monster, std::move(script)), imp);
}

// The dummy's move reaches Ann after her own attack.
Timeline suffer(const char* move, const std::string& member, Script script = {}) {
    return Encounter{}.moves(move).member(member).monster().play(1, std::move(script));
}

Amounts against_metal(const std::string& member, Script script = {}) {
    return damage_to(Encounter{}
                         .define("monsters", "dummy", "metal = true")
                         .member(member)
                         .monster()
                         .play(1, std::move(script)),
                     imp);
}

std::string using_piece(std::string_view piece, std::string_view fields = "") {
    return with_piece(piece, fmt::format("priorities = [{{ do = 'item', item = '{}' }}]{}{}", piece,
                                         fields.empty() ? "" : ", ", fields));
}

TEST_CASE("gear: a falcon blade strikes twice, and four times with Falcon Slash") {
    const Timeline fight = swing(with_piece("uber-falcon-blade"));
    CHECK(damage_to(fight, imp) == Amounts{50, 50});
    CHECK(permilles_of(fight, "critical") == Amounts{10, 10});
    CHECK(swing_damage(plan({"falcon-slash"}, with_piece("falcon-blade"))) ==
          Amounts{37, 37, 37, 37});
    CHECK(swing_damage(plan({"frizz"}, with_piece("falcon-blade"))).size() == 1);
}

TEST_CASE("gear: one member's weapon changes nothing for another") {
    const Timeline fight = Encounter{}.member(with_piece("falcon-blade")).member().monster().play();
    CHECK(damage_to(fight, imp_of_two) == Amounts{50, 50, 60}); // Bob's is the second of a combo
}

TEST_CASE("gear: a miracle sword heals a quarter of its damage, and no more with Miracle Slash") {
    CHECK(heals_to(swing(with_piece("miracle-sword", "hp = 1")), ann) == Amounts{12});
    // 50 × 1.25 is 62.
    CHECK(heals_to(swing(plan({"miracle-slash"}, with_piece("miracle-sword", "hp = 1"))), ann) ==
          Amounts{15});
}

TEST_CASE("gear: a metal weapon deals metal one more") {
    const std::string sword = with_piece("metal-king-sword");
    CHECK(against_metal(sword) == Amounts{1});
    CHECK(against_metal(sword, {{"coin", 1}}) == Amounts{2});
    CHECK(against_metal(plan({"metal-slash"}, sword), {{"coin", 1}}) == Amounts{3});
    CHECK(against_metal(sword, {{"critical", 1}, {"critical-size", 1}}) == Amounts{100});
    CHECK(swing_damage(sword) == Amounts{50});
}

TEST_CASE("gear: a rusty sword misses one blow in four") {
    const Timeline fight = swing(with_piece("rusty-sword"), "", {{"weapon-miss", 1}});
    CHECK(permilles_of(fight, "weapon-miss") == Amounts{250});
    CHECK(misses_of(fight) == Texts{"missed"});
    CHECK(damage_to(fight, imp).empty());
    CHECK(swing_damage(with_piece("rusty-sword")) == Amounts{50});
}

TEST_CASE("gear: a weapon's element counts for every blow, unless a Fource replaces it") {
    const char* const foe = "elements = { blast = 150, fire = 200 }";
    const std::string lance = with_piece("lightning-lance");
    CHECK(swing_damage(lance, foe) == Amounts{75});
    // 50 × 0.75 is 37.
    CHECK(swing_damage(plan({"mercurial-thrust"}, lance), foe) == Amounts{55});
    CHECK(damage_to(Encounter{}.member(plan({"fire-fource"}, lance)).monster(foe).play(2), imp) ==
          Amounts{110});
}

TEST_CASE("gear: a weapon made against a family deals it ×1.2, and its type's family ×1.1") {
    const auto against = [](const char* family) {
        return damage_to(Encounter{}
                             .define("monsters", "dummy", fmt::format("family = '{}'", family))
                             .member(with_piece("holy-lance"))
                             .monster()
                             .play(),
                         imp);
    };
    CHECK(against("zombie") == Amounts{60});
    CHECK(against("beast") == Amounts{55});
}

TEST_CASE("gear: an Attack that hurts may bring an ailment, less often on one that resists") {
    for (const auto& [weapon, ailment] :
         std::to_array<std::array<const char*, 2>>({{"poison-moth-knife", "paralysis"},
                                                    {"sleepy-stick", "sleep"},
                                                    {"cobra-claws", "envenomation"},
                                                    {"moon-axe", "confusion"}})) {
        CAPTURE(weapon);
        const Timeline fight = swing(with_piece(weapon, slow), "", {{"landing", 1}});
        CHECK(permilles_of(fight, "landing") == Amounts{120});
        CHECK(states_of(fight, imp) == Texts{ailment});
    }
    CHECK(permilles_of(swing(with_piece("sleepy-stick"), "hazards.sleep = 50"), "landing") ==
          Amounts{60});
    CHECK(rolls_of(swing(with_piece("sleepy-stick"), "stats.defence = 999"), "landing").empty());
}

TEST_CASE("gear: a stardust sword may halve the defence, and a sword breaker lower the attack") {
    const Timeline sapped =
        swing(with_piece("stardust-sword"), "stats.defence = 40", {{"landing", 1}});
    CHECK(permilles_of(sapped, "landing") == Amounts{100});
    CHECK(stat_of(sapped, imp, "defence") == 20);
    CHECK(stat_of(swing(with_piece("sword-breaker"), "", {{"landing", 1}}), imp, "attack") == 75);
}

TEST_CASE("gear: a poison needle always deals 1, and may kill") {
    const std::string needle = with_piece("poison-needle", "tension = 4");
    CHECK(swing_damage(needle) == Amounts{1});
    CHECK(against_metal(needle) == Amounts{1});
    CHECK(swing_damage(needle, "", {{"landing", 1}}) == Amounts{1, 8'999});
    CHECK(permilles_of(swing(needle, "hazards.death = 25"), "landing") == Amounts{30});
}

TEST_CASE("gear: a poker cannot be blocked") {
    CHECK(swing_damage(with_piece("poker"), "bonuses.block = 100") == Amounts{50});
    CHECK(swing_damage(with_piece("iron-lance"), "bonuses.block = 100").empty());
}

TEST_CASE("gear: a deft dagger's blow comes first, and its wielder's spell does not") {
    const std::string dagger = with_piece("deft-dagger", slow);
    CHECK(turn_order(swing(dagger)) == Texts{"Ann", "Imp"});
    CHECK(turn_order(swing(plan({"frizz"}, dagger))) == Texts{"Imp", "Ann"});
}

TEST_CASE("gear: a gringham whip reaches every group, a fifth weaker on each further target") {
    const Timeline fight = Encounter{}
                               .member(with_piece("gringham-whip"))
                               .monster("group = 1")
                               .monster("group = 2")
                               .play();
    CHECK(damage_to(fight, imp) == Amounts{50});
    CHECK(damage_to(fight, imp_of_two) == Amounts{40});
}

TEST_CASE("gear: a bad axe takes a tier of tension") {
    const auto struck_back = [](const char* tension) {
        return damage_to(
            Encounter{}.moves("'attack'").member(with_piece("bad-axe")).monster(tension).play(),
            ann);
    };
    CHECK(struck_back("tension = 3") == Amounts{100}); // ×2, where it was ×3
    CHECK(struck_back("tension = 1") == Amounts{50});
}

TEST_CASE("gear: a wand's Attack steals its share of the damage as MP, rounded up") {
    const std::string wand = with_piece("watermaul-wand", "mp = 0");
    const Timeline fight = swing(wand);
    CHECK(mp_of(fight, ann) == 3); // 5% of 50
    CHECK(mp_of(fight, imp) == 97);
    CHECK(mp_of(swing(wand, "mp = 2"), ann) == 2);
    CHECK(mp_of(swing(wand, "hazards.mp_drain = 0"), ann) == 0);
    CHECK(mp_of(swing(wand + ", bonuses.mp_absorption = 5"), ann) == 5);
}

TEST_CASE("gear: a skull ring may stop any action at no cost, and a skull helm only a blow") {
    const Timeline stopped = swing(plan({"frizz"}, with_piece("skull-ring")), "", {{"curse", 1}});
    CHECK(permilles_of(stopped, "curse") == Amounts{250});
    CHECK(damage_to(stopped, imp).empty());
    CHECK(mp_of(stopped, ann) == 100);
    CHECK(misses_of(swing(with_piece("skull-helm"), "", {{"curse", 1}})) ==
          Texts{"stopped by a curse"});
    CHECK(swing_damage(with_piece("skull-helm")) == Amounts{50});
    CHECK(rolls_of(swing(plan({"frizz"}, with_piece("skull-helm"))), "curse").empty());
}

TEST_CASE("gear: each spiked piece may return a fifth of a blow, and nothing of a spell") {
    const std::string both = "gear = ['spiked-armour', 'payback-pumps']";
    const Timeline fight = suffer("'dive'", both, {{"spikes", 1}, {"spikes", 1}});
    CHECK(permilles_of(fight, "spikes") == Amounts{250, 250});
    CHECK(damage_to(fight, ann) == Amounts{75});
    CHECK(damage_to(fight, imp) == Amounts{50, 15, 15});
    CHECK(rolls_of(suffer("'frizz'", both), "spikes").empty());
}

TEST_CASE("gear: mirror armour sends back one spell in four") {
    const Timeline fight = suffer("'frizz'", with_piece("mirror-armour"), {{"reflection", 1}});
    CHECK(permilles_of(fight, "reflection") == Amounts{250});
    CHECK(damage_to(fight, imp) == Amounts{50, 14});
}

TEST_CASE("gear: a glombolero may gain a spell's cost, even from a monster that pays none") {
    const Timeline fight = Encounter{}
                               .moves("'frizz'")
                               .define("monsters", "dummy", "endless_mp = true")
                               .member(with_piece("glombolero", "mp = 0"))
                               .monster()
                               .play(1, {{"spell-absorption", 1}});
    CHECK(permilles_of(fight, "spell-absorption") == Amounts{250});
    CHECK(mp_of(fight, ann) == 2);
    CHECK(damage_to(fight, ann) == Amounts{14});
}

TEST_CASE("gear: resistances take points off 100, and a cursed piece adds them") {
    const auto burnt = [](const std::string& member) {
        return damage_to(Encounter{}
                             .define("skills", "blaze",
                                     "name = 'Blaze', element = 'fire', effects = [{ type = "
                                     "'damage', amount = 210 }]")
                             .moves("'blaze'")
                             .member(member)
                             .monster()
                             .play(),
                         ann);
    };
    CHECK(burnt(with_piece("heavy-armour-13183")) == Amounts{172});                   // 82%
    CHECK(burnt("gear = ['heavy-armour-13183', 'terrible-tattoo']") == Amounts{214}); // 102%
    const Timeline hexed =
        with_hex("sleep").moves("'hex'").member(with_piece("elfin-charm")).monster().play();
    CHECK(permilles_of(hexed, "landing") == Amounts{600});
    const Timeline drained =
        Encounter{}
            .define("skills", "sip",
                    "name = 'Sip', effects = [{ type = 'drain-mp', least = 10, most = 10 }]")
            .moves("'sip'")
            .member(with_piece("elfin-charm"))
            .monster()
            .play();
    CHECK(mp_of(drained, ann) == 94);
}

TEST_CASE("gear: bonuses to evasion, block, criticals and HP each round") {
    CHECK(permilles_of(suffer("'attack'", with_piece("lucky-pendant")), "dodge").back() == 50);
    CHECK(permilles_of(suffer("'attack'", with_piece("iron-shield")), "block").back() == 10);
    CHECK(permilles_of(swing(with_piece("critical-acclaim")), "critical") == Amounts{60});
    CHECK(heals_to(swing("gear = ['sacred-armour', 'life-bracer'], hp = 1"), ann) == Amounts{50});
}

TEST_CASE("gear: elevating shoes add 5% to their wearer's experience alone") {
    Amounts shares;
    for (const auto& reward :
         all<event::Reward>(Encounter{}
                                .define("monsters", "dummy", "experience = 420")
                                .member(with_piece("elevating-shoes"))
                                .member()
                                .monster("stats.hp = 1")
                                .play()))
        if (reward.key == "experience") shares.push_back(reward.amount);
    CHECK(shares == Amounts{221, 210}); // 220.5, rounded up
}

TEST_CASE("gear: a piece that is worn can be used as an item, over and over and for no MP") {
    const Timeline fight =
        Encounter{}.member(using_piece("fire-blade")).monster("elements.fire = 50").play(3);
    CHECK(damage_to(fight, imp) == Amounts{14, 14, 14}); // half the middle of 23 to 33
    CHECK(mp_of(fight, ann) == 100);
    CHECK(heals_to(swing(using_piece("cheirons-bow", "hp = 1")), ann) == Amounts{35});
    CHECK(heals_to(swing(using_piece("power-shield", "hp = 1, stats.mending = 999")), ann) ==
          Amounts{85});
    CHECK(mp_of(swing(using_piece("prayer-ring", "mp = 0"), "", {{"mp", 0}}), ann) == 25);
    CHECK(stat_of(swing(using_piece("boss-shield"), "stats.defence = 40", {{"landing", 1}}), imp,
                  "defence") == 20);
}

TEST_CASE("gear: a piece that is only carried is not used up either") {
    const char* const carried =
        "items.fire-blade = 1, priorities = [{ do = 'item', item = 'fire-blade' }]";
    CHECK(damage_to(Encounter{}.member(carried).monster().play(2), imp) == Amounts{28, 28});
}

} // namespace
} // namespace rollscope::test
