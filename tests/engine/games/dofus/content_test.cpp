// The shipped spells, weapons, classes and presets against the figures of version 1.29.
#include "tests/engine/games/dofus/arena.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

const Value& content() {
    static const Content shipped = Arena{}.scenario().content;
    return *shipped;
}

std::string span_of(const Value& least, const Value& most) {
    return most.is_null() || most == least ? fmt::format("{}", least.integer())
                                           : fmt::format("{}-{}", least.integer(), most.integer());
}

// "remove ap 2 (2-3) 1t, damage neutral 3-7 (8)", with the critical values in brackets.
std::string effects_of(const Value& entry) {
    std::string text;
    for (const Value& effect : entry["effects"].items()) {
        text += (text.empty() ? "" : ", ") + effect["type"].text();
        for (const char* key : {"element", "points", "stat", "weapon", "trigger"})
            if (!effect[key].is_null()) text += " " + effect[key].text();
        for (const Value& element : effect["elements"].items()) text += " " + element.text();
        if (!effect["min"].is_null()) text += " " + span_of(effect["min"], effect["max"]);
        if (const Value& critical = effect["critical"]; !critical.is_null())
            text += " (" + span_of(critical["min"], critical["max"]) + ")";
        if (effect["turns"].integer() > 0) text += fmt::format(" {}t", effect["turns"].integer());
        for (const std::string key : {"certain", "steal"})
            if (effect[key].flag()) text += " " + key;
        if (effect["on"].is_text() && effect["on"].text() != "all")
            text += " " + effect["on"].text();
        if (effect["chance"].number() < 1) text += fmt::format(" at {}", effect["chance"].number());
        if (!effect["radius"].is_null())
            text += fmt::format(" radius {} [{}]", effect["radius"].integer(), effects_of(effect));
    }
    return text;
}

// "3 AP 1-7+ critical 50 per_target 1". A failure of 1 in 100 goes without saying.
std::string terms_of(const Value& entry) {
    std::string text = fmt::format(
        "{} AP {}{}", entry["ap"].integer(),
        entry["range"].integer() == 0 ? "0" : span_of(entry["min_range"], entry["range"]),
        entry["modifiable"].flag() ? "+" : "");
    for (const char* key : {"critical", "critical_bonus", "cooldown", "per_turn", "per_target"})
        if (entry[key].integer() > 0) text += fmt::format(" {} {}", key, entry[key].integer());
    if (entry["failure"].integer() != 100)
        text += fmt::format(" failure {}", entry["failure"].integer());
    for (const std::string key : {"line", "empty_cell", "failure_ends_turn"})
        if (entry[key].flag()) text += " " + key;
    if (entry["sight"] == Value{false}) text += " no sight";
    if (const Value& area = entry["area"]; area["size"].integer() > 0)
        text += fmt::format(" {} {}", area["shape"].text(), area["size"].integer());
    return text;
}

struct Row {
    const char *key, *owner, *terms, *effects;
};

// clang-format off
constexpr auto spell_rows = std::to_array<Row>({
    {"natural-attack-1", "feca", "5 AP 1-6+ critical 50", "damage fire 2-6 (8)"},
    {"natural-attack", "feca", "4 AP 1-7+ critical 50", "damage fire 7-11 (13)"},
    {"blindness", "feca", "3 AP 1-7+ critical 50 per_target 1",
     "remove ap 2 (2-3) 1t, damage neutral 3-7 (8)"},
    {"earth-armour", "feca", "2 AP 0 critical 50 cooldown 5 circle 2",
     "armour earth neutral 13 (14) 4t allies"},
    {"glowing-armour", "feca", "2 AP 0 critical 50 cooldown 5 circle 2",
     "armour fire 11 (12) 4t allies"},
    {"aggressive-glyph", "feca", "3 AP 1-7+ cooldown 2 empty_cell no sight",
     "glyph turn-start 3t radius 2 [damage fire 6-8]"},
    {"burning-glyph", "feca", "3 AP 1-4 cooldown 3 line empty_cell no sight",
     "glyph turn-start 2t radius 3 [damage fire 27-35]"},
    {"glyph-of-blindness", "feca", "3 AP 0-4 per_turn 1 line empty_cell no sight",
     "glyph turn-start 3t radius 2 [remove ap 2-3 1t]"},
    {"aura-of-blindness", "feca", "3 AP 0-4 per_turn 1 line empty_cell no sight",
     "glyph entry 3t radius 2 [remove ap 2-3]"},
    {"paralyzing-glyph", "feca", "3 AP 0-5 cooldown 6 failure 0 empty_cell",
     "glyph turn-start 2t radius 4 [remove mp 4 1t]"},
    {"glyph-of-silence", "feca", "6 AP 0-2 cooldown 7 line empty_cell no sight",
     "glyph turn-start 3t radius 3 [remove ap 5 1t]"},
    {"slow-down", "xelor", "1 AP 3-8+ per_turn 4 per_target 1",
     "remove ap 2 1t, boost ap 1 caster at 0.1"},
    {"slow-down-6", "xelor", "1 AP 3-9+ per_turn 4 per_target 1",
     "remove ap 3 1t, boost ap 1 caster at 0.1"},
    {"time-theft", "xelor", "4 AP 3-5 per_target 2 failure 60",
     "remove ap 2 1t steal, boost ap 1 caster at 0.1"},
    {"clumsiness", "enutrof", "1 AP 1-12+ critical 50 per_target 1", "remove mp 2 (3) 1t"},
    {"soothing-bramble", "sadida", "2 AP 1-8+ critical 50 cooldown 4 per_turn 1 line",
     "remove mp 4 2t, heal 3-12 (2) enemies, heal 59-63 (64) allies"},
    {"soothing-bramble-certain", "sadida", "2 AP 1-8+ critical 50 cooldown 4 per_turn 1 line",
     "remove mp 4 2t certain, heal 3-12 (2) enemies, heal 59-63 (64) allies"},
    {"soothing-bramble-6", "sadida", "2 AP 1-8+ critical 50 cooldown 4 per_turn 1 line",
     "remove mp 4 (5) 2t certain, heal 63-67 (68)"},
    {"bramble", "sadida", "4 AP 1-8+ critical 45 per_target 2", "damage earth 10-17 (20)"},
    {"paralyzing-arrow", "cra", "2 AP 1-9+ critical 40 per_target 2",
     "damage water 7-8 (10-11), remove mp 1 steal"},
    {"lashing-arrow", "cra", "3 AP 1-9+ critical 40 per_target 1",
     "remove mp 2 1t, damage earth 10-11 (13-14)"},
    {"magic-arrow", "cra", "4 AP 1-11+ critical 30 per_target 2",
     "damage fire 13-15 (15-17), boost range 1 1t steal"},
    {"frozen-arrow", "cra", "3 AP 1-9+ critical 40 per_target 2",
     "damage fire 8-10 (11-13), remove ap 2 1t"},
    {"poisoned-arrow", "cra", "4 AP 2-9+ critical 30 per_target 1", "poison neutral 6-7 (9) 2t"},
    {"healing-word", "eniripsa", "4 AP 0 critical 40 per_turn 1", "heal 13-19 (32)"},
    {"revitalizing-word", "eniripsa", "2 AP 0-4+ critical 50 per_turn 3 circle 3", "heal 1-9 (10)"},
    {"frightening-word", "eniripsa", "2 AP 1-4 per_target 3 line", "push 1"},
    {"pressure", "iop", "3 AP 1-2 critical 40", "damage earth 8-12 (10-14)"},
    {"celestial-sword", "iop", "4 AP 0-3 critical 50 line circle 2", "damage air 26-40 (41-55)"},
    {"jump", "iop", "5 AP 1-5 empty_cell no sight", "teleport"},
    {"sword-skill", "", "3 AP 0 critical 50 cooldown 6", "mastery sword 30 (35) 4t"},
});

constexpr auto weapon_rows = std::to_array<Row>({
    {"bashers", "daggers", "3 AP 1 critical 30 critical_bonus 10 failure 50", "damage neutral 10-14"},
    {"razielle", "sword", "5 AP 1 critical 40 critical_bonus 15 failure 50", "damage neutral 26-40"},
    {"kaiser", "hammer", "4 AP 1 critical 30 critical_bonus 20 failure 200", "damage neutral 16-25"},
    {"gobball-hammer", "hammer", "5 AP 1 critical 40 critical_bonus 5 failure 40",
     "damage earth 4-8, damage fire 4-8"},
    {"twiggy-bow", "bow", "4 AP 2-6 critical 30 critical_bonus 5 failure 50", "damage neutral 2-4"},
    {"twiggy-staff", "staff", "4 AP 1 critical 50 critical_bonus 5 failure 50", "damage neutral 3-7"},
    {"ice-wand", "wand", "4 AP 2 critical 50 critical_bonus 5 failure 50", "damage neutral 12-16"},
    {"fist", "fist", "4 AP 1 critical 20 critical_bonus 3 failure 50", "damage neutral 2-6"},
});
// clang-format on

void check_rows(const Value& entries, std::span<const Row> rows, std::string_view owner) {
    CHECK(entries.members().size() == rows.size());
    for (const Row& row : rows) {
        INFO(std::string{row.key});
        const Value& entry = entries[row.key];
        CHECK(entry[owner].text() == row.owner);
        CHECK(terms_of(entry) == row.terms);
        CHECK(effects_of(entry) == row.effects);
    }
}

TEST_CASE("every spell has its known figures") {
    check_rows(content()["spells"], spell_rows, "class");
}

TEST_CASE("every weapon has its known figures") {
    check_rows(content()["weapons"], weapon_rows, "type");
}

TEST_CASE("every class has its two weapons") {
    for (const auto& [key, first, second] : {std::array{"feca", "staff", "wand"},
                                             {"sadida", "staff", "wand"},
                                             {"osamodas", "hammer", "staff"},
                                             {"enutrof", "shovel", "hammer"},
                                             {"sram", "daggers", "bow"},
                                             {"xelor", "hammer", "wand"},
                                             {"ecaflip", "sword", "daggers"},
                                             {"eniripsa", "wand", "staff"},
                                             {"iop", "sword", "hammer"},
                                             {"cra", "bow", "daggers"},
                                             {"pandawa", "axe", "staff"}}) {
        const Value& role = content()["classes"][key];
        CHECK(role["rate"].integer() == 90);
        CHECK(role["rates"].members().size() == 2);
        CHECK(role["rates"][first].integer() == 100);
        CHECK(role["rates"][second].integer() == 95);
    }
    CHECK(content()["classes"]["sacrier"]["rates"].members().empty());
}

TEST_CASE("each of the seven presets is marked as made up, and beats an enemy who does nothing") {
    for (const std::string key : {"xelor", "enutrof", "feca", "sadida", "cra", "iop", "eniripsa"}) {
        INFO(key);
        CHECK(content()["presets"][key]["basis"].text() == "assumed");
        const Scenario scenario =
            shipped("dofus-duel",
                    {"fighters.0.preset=" + key, "fighters.1.priorities=[{ do = 'end-turn' }]"});
        CHECK(scenario.matchup->play_out(1, nullptr)->progress().outcome == Outcome::left);
    }
}

TEST_CASE("the Feca of the team fight lays glyphs of both kinds") {
    const Scenario scenario = shipped("dofus-glyphs");
    Texts laid;
    for (Seed seed = 1; seed <= 5; ++seed)
        for (const auto& glyph : all<event::Battlefield>(play(scenario, seed)))
            laid.push_back(glyph.key);
    CHECK(std::ranges::contains(laid, "aggressive-glyph"));
    CHECK(std::ranges::contains(laid, "aura-of-blindness"));
}

TEST_CASE("every assumed entry says what is assumed") {
    for (const auto& [kind, entries] : content().members())
        for (const auto& [key, entry] : entries.members())
            CHECK_MESSAGE((entry["basis"].text() != "assumed" || entry["note"].is_text()), key);
}

TEST_CASE("a renamed entry still answers to its earlier name") {
    CHECK(Arena{}.knows(ann, "Healing Word").fighter(ann, "weapon = 'Razielle'").checked());
}

} // namespace
} // namespace rollscope::test
