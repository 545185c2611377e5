// What cards say: of made-up entries word for word, and of all the shipped ones in general.
#include "engine/games/sword_x_staff/game.hpp"
#include "tests/engine/games/sword_x_staff/champion.hpp"
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

namespace rollscope::test {
namespace {

Skirmish open_field(Shipped shipped = Shipped::unused) { return {{5, 5}, {9, 5}, shipped}; }

Card card_in(const Duel& duel, std::string_view key) {
    const Scenario scenario = duel.scenario();
    const auto& cards = scenario.matchup->header().cards;
    const auto found = std::ranges::find(cards, key, &Card::key);
    REQUIRE(found != cards.end());
    return *found;
}

// Its lines, each between bars, so that a failure shows them all.
std::string said_by(const Duel& duel, std::string_view key) {
    std::string text = "|";
    for (const std::string& line : card_in(duel, key).lines) text += line + '|';
    return text;
}

void check_line(const Duel& duel, std::string_view key, std::string_view line) {
    const std::string said = said_by(duel, key);
    CHECK_MESSAGE(said.contains(fmt::format("|{}|", line)), said);
}

TEST_CASE("a Technique's card gives its hits, its aim, its choice and its times") {
    Skirmish field = open_field();
    field.status("stun", "kind = 'ailment', control = 'stun'").technique(left, "lance", R"(
        aim = { at = 'cell', range = 5 }, area = { shape = 'square', size = 1 },
        keeps_distance = true, duration = 1.5, pvp_scale = 0.5,
        hits = [{ at = [0.2, 0.4], coefficient = '30%' }, { at = [1], coefficient = '80%',
                  effects = [{ do = 'apply', status = 'stun', chance = '40%', turns = 1 }] }])");
    CHECK(card_in(field, "lance").lines ==
          Texts{"2 hits of 30% of ATK, then 1 hit of 80% of ATK (×0.5 in PvP)",
                "On hit 3: 40% base chance to inflict stun for 1 turn",
                "Aimed at a cell within 5 cells; reaches enemies in the 3×3 square around it",
                "Prefers a decoy, then a marked enemy, then the most targets; keeps its distance",
                "Hits at 0.2, 0.4 and 1 s, in a cast of 1.5 s",
                "stun: Loses its action; cooldowns halt"});
}

TEST_CASE("each kind of aim, area, approach and spread has its words") {
    for (const auto& [fields, line] : std::vector<std::pair<const char*, const char*>>{
             {"aim = { at = 'unit', range = 5, least = 3 }", "Aimed at an enemy 3 to 5 cells away"},
             {"aim = 'self', area = { shape = 'diamond', size = 2 }",
              "Reaches enemies within 2 cells"},
             {"aim = 'self', area = { shape = 'circle', size = 3 }",
              "Reaches enemies in a circle of radius 3 around itself"},
             {"area = { shape = 'front', size = 4 }", "Reaches enemies in a line of 4 cells ahead"},
             {"area = { shape = 'front', size = 2, width = 3 }",
              "Reaches enemies up to 2 cells ahead, 3 wide"},
             {"approach = 'leap-beside'", "Leap to a free cell beside the target"},
             {"approach = 'dash', area = { shape = 'front', size = 4 }",
              "Dash 5 cells ahead, through anything"},
             {"spread = { kind = 'chain', jumps = 8, reach = 4 }",
              "Jumps up to 8 times to another enemy within 4 cells, never twice to one"},
             {"random = { sure = 3 }",
              "Each hit falls on a random cell of the area; the first 3 always find an enemy"},
             {"recast = { chance = '60%', most = 2 }",
              "60% chance to cast again, up to 2 times a turn"}})
        check_line(open_field().attack(left, "it", fields), "it", line);
}

TEST_CASE("a trigger's line says what it waits for, its limits, and whom each effect is on") {
    check_line(
        open_field().when(
            left, "it",
            "on = 'hit-taken', chance = '50%', per_turn = 1, "
            "when = [{ count = 'distance', of = 'foe', at_most = 2 }]",
            "{ do = 'strike', element = 'wind', coefficient = '70%' }, { do = 'push' }"),
        "it",
        "When hit by a Technique, if the attacker is at most 2 cells away, 50% chance, once "
        "a turn: strike the attacker with Wind for 70% of ATK; push the attacker 1 cell away");
    check_line(open_field().when(left, "it", "on = 'kill'",
                                 "{ do = 'true-damage', share = '60%', among = { around = 'foe', "
                                 "area = { shape = 'diamond', size = 2 } } }"),
               "it",
               "On a kill: deal 60% of the overkill to enemies within 2 cells of the victim, as "
               "true Physical damage");
    check_line(open_field().when(left, "it", "on = 'lethal', uses = 1", ""), "it",
               "On a lethal hit, once a fight: keep 1 HP");
}

TEST_CASE("a conditional modifier gives its step and its limit") {
    check_line(open_field().charm(left, "it", R"(modifiers = [{ stat = 'status_dmg_bonus',
        add = '6%', per = { count = 'hp-missing', of = 'foe', step = '15%', most = 5 } }])"),
               "it", "Damage dealt +6% per 15% of HP that the enemy lacks, up to 5 times");
}

TEST_CASE("a status on an enemy strikes its own holder with its giver's ATK") {
    Skirmish field = open_field();
    field
        .status("rot", R"(kind = 'debuff', triggers = [
            { on = 'turn-start', effects = [{ do = 'strike', coefficient = '50%' }] },
            { on = 'moved', effects = [{ do = 'strike', coefficient = '50%' }] }])")
        .attack(left, "it", "", "{ do = 'apply', status = 'rot' }");
    CHECK(card_in(field, "rot").lines ==
          Texts{"At turn start and after a move: take a Physical hit of 50% of its giver's ATK"});
}

TEST_CASE("a card has the figures of its fighter's own rank and level") {
    // Legendary is 1 / 1.55 of Divine, and its flat part 0.53394 × 48 / 12 × 2,126.
    Duel duel = casting("warrior", "edge-strike");
    duel.fighter(left, "skill_rank = 9, skill_level = 64");
    CHECK(card_in(duel, "edge-strike").subtitle ==
          "Warrior Technique · Physical · CD 0 · Legendary rank 9, level 64");
    check_line(duel, "edge-strike", "1 hit of 62.29% of ATK + 4,541");
}

TEST_CASE("a summoning Technique tells of its summon, which has a card of its own too") {
    // 18% × 1.2, and 0.336 × 194 / 12 × 1.2 × 9,770 × 25 / 6.
    Skirmish field = open_field(Shipped::used);
    field.fighter(left, "class = 'mage', techniques = ['stonechief-summon']");
    const std::string stats = "Of its owner's stats: HP 21.6% + 265,353, ATK 70%, DEF 80%, SPD 70%";
    check_line(field, "stonechief-summon", "Stonechief: " + stats);
    check_line(field, "stonechief-summon", "Acts at once; stays 5 turns; walks 6 cells");
    CHECK(said_by(field, "stonechief-summon")
              .contains("Earthquake (Physical, CD 1): 1 hit of 62.8%"));
    check_line(field, "summons/stonechief", stats);
    CHECK(arrivals(field.play(1)).at(0).passives == Texts{"summons/stonechief"});
    CHECK(card_in(field, "rock-break").subtitle.starts_with("Stonechief's Technique"));
}

TEST_CASE("a Fantomon's card gives its stats, and says whether they are assumed") {
    Skirmish field = open_field(Shipped::used);
    field.fighter(left, "fantomon = { kind = 'falko', adult = true }");
    check_line(field, "fantomon/falko", "HP 50,000, ATK 500, DEF 0, SPD 10,000");
    CHECK(card_in(field, "fantomon/falko").note.contains("half its owner's"));
    check_line(field, "golden-flash", "The Fantomon's ATK is 500");
    CHECK(card_in(field, "golden-flash").note.contains("half its owner's"));
    field.fighter(left, "fantomon.stats = { hp = 4, atk = 3, def = 2, spd = 1 }");
    check_line(field, "fantomon/falko", "HP 4, ATK 3, DEF 2, SPD 1");
    CHECK_FALSE(card_in(field, "fantomon/falko").note.contains("half its owner's"));
}

TEST_CASE("a summon that summons itself is refused, and its card is not made for ever") {
    Skirmish field = open_field();
    const char* const call = "{ do = 'summon', unit = 'imp' }";
    field.define("summons", "imp", "hp = 1, atk = 1, def = 1, spd = 1, techniques = ['again']")
        .define("companion_techniques", "again",
                fmt::format("hits = [{{ at = [0.5], effects = [{}] }}]", call))
        .support(left, "call", "", call);
    CHECK_FALSE(field.checked().has_value());
}

void check_wording(const Card& card) {
    CAPTURE(card.key);
    CHECK_FALSE(card.lines.empty());
    for (const std::string& line : card.lines) {
        CAPTURE(line);
        REQUIRE_FALSE(line.empty());
        CHECK_FALSE((line.front() >= 'a' && line.front() <= 'z'));
        CHECK_FALSE(std::string_view{" :,;."}.contains(line.back()));
        for (const char* flaw :
             {"TODO", "  ", " ,", " .", "()", "{", ": nothing", "at hand", " 0% of"})
            CHECK_FALSE(line.contains(flaw));
    }
    for (const std::string& gap : card.unmodelled) CHECK(gap.ends_with("(no figure is known)"));
}

TEST_CASE("each shipped card has whole lines, and on the grid omits only what is not known") {
    const Content content = must(shipped_content(sxs::game()));
    const Scenario scenario = champion("skill_rank = 22").scenario();
    const Value& reader = scenario.resolved["fighters"].items()[0];
    for (const char* collection : {"techniques", "charms", "summons", "fantomon"})
        for (const auto& [key, entry] : (*content)[collection].members()) {
            const auto card = sxs::game().card({*content, reader, collection, key});
            REQUIRE_MESSAGE(card.has_value(), key);
            check_wording(*card);
        }
}

TEST_CASE("no shipped entry writes an omission that the grid does not have") {
    const Content content = must(shipped_content(sxs::game()));
    for (const auto& [collection, entries] : content->members())
        for (const auto& [key, entry] : entries.members())
            for (const Value& gap : entry["unmodelled"].items())
                CHECK_MESSAGE(gap["why"].text() == "unknown", key);
}

Texts omitted_by(const Duel& duel, std::string_view key) { return card_in(duel, key).unmodelled; }

TEST_CASE("off the grid a card lists what needs the grid, allies, kills or summons") {
    CHECK(omitted_by(casting("warrior", "edge-strike"), "edge-strike").empty());
    CHECK(omitted_by(casting("warrior", "wind-blade-slash"), "wind-blade-slash") ==
          Texts{"The push (no grid)"});
    CHECK(omitted_by(casting("mage", "stonechief-summon"), "stonechief-summon") ==
          Texts{"Summoning Stonechief (no summons)"});
    CHECK(omitted_by(casting("sorcerer", "lightning-chain"), "lightning-chain") ==
          Texts{"The jumps (no other fighter)"});
    CHECK(omitted_by(wearing("warrior", "relentless-frenzy"), "relentless-frenzy") ==
          Texts{"What it does on a kill (the first kill ends it)"});
    CHECK(omitted_by(wearing("sage", "resurrection"), "resurrection") ==
          Texts{"What it does when an ally falls (no other fighter)"});
    CHECK(omitted_by(casting("ravager", "shadow-end"), "shadow-end") ==
          Texts{"The leap (no grid)", "The recast (the first kill ends it)"});
}

TEST_CASE("off the grid Taunt, Fear, Frenzy and Immobilize are listed as only shown") {
    for (const char* control : {"taunt", "fear", "frenzy", "root"}) {
        const auto with_it = [&](Duel duel) {
            return duel.status("hex", fmt::format("kind = 'debuff', control = '{}'", control))
                .attack(left, "it", "", "{ do = 'apply', status = 'hex' }");
        };
        CHECK(omitted_by(with_it(Duel{}), "it").at(0).starts_with("hex: It is only shown"));
        Skirmish field = open_field();
        CHECK(omitted_by(with_it(static_cast<Duel&>(field)), "it").empty());
    }
}

TEST_CASE("a user's own omission is listed on and off the grid") {
    const char* const own = "unmodelled = [{ why = 'allies', what = 'Cheers' }]";
    CHECK(omitted_by(Duel{}.attack(left, "it", own), "it") == Texts{"Cheers (no other fighter)"});
    CHECK(omitted_by(open_field().attack(left, "it", own), "it") == Texts{"Cheers"});
}

} // namespace
} // namespace rollscope::test
