// What a recorded fight says about itself before its first event: enough to show it with no
// rules and no content at hand.
#pragma once

#include "engine/base/types.hpp"
#include "engine/base/value.hpp"
#include "engine/formats/terrain.hpp"
#include "engine/timeline/step.hpp"

#include <optional>
#include <string>
#include <vector>

namespace rollscope {

enum class EntryKind : std::uint8_t { skill, passive, status };
constexpr auto names_of(EntryKind) { return names("skill", "passive", "status"); }

enum class Tone : std::uint8_t { neutral, buff, debuff, control, shield, charged };
constexpr auto names_of(Tone) {
    return names("neutral", "buff", "debuff", "control", "shield", "charged");
}

// How a skill looks on stage.
enum class Motion : std::uint8_t { melee, projectile, sky, area, self };
constexpr auto names_of(Motion) { return names("melee", "projectile", "sky", "area", "self"); }

// A piece of content as a player reads it.
struct Card {
    EntryKind kind = EntryKind::skill;
    std::string key;
    std::optional<FighterId> owner; // whose figures the lines give
    std::string name;
    std::string subtitle;
    std::vector<std::string> lines;
    std::vector<std::string> unmodelled; // what it does in the game but not here
    Basis basis = Basis::assumed;
    std::string note;
    std::string element;
    Tone tone = Tone::neutral;
    Motion motion = Motion::self;

    bool operator==(const Card&) const = default;
};

// How the words for a chance roll's outcomes fit into a sentence.
enum class Phrasing : std::uint8_t {
    quoted,        // Escape for Cra was “held”
    adjective,     // Eclipse Slash's last hit was critical
    verb,          // Burn from Fireball did not land
    verb_of_roller // Hero does not act
};
constexpr auto names_of(Phrasing) { return names("quoted", "adjective", "verb", "verb_of_roller"); }

struct RuleEntry {
    std::string key;
    std::string title;
    std::string sentence;
    Basis basis = Basis::assumed;
    std::string success; // the words for a chance roll's two outcomes
    std::string failure;
    bool favours_target = false; // a success is the luck of the roll's target, not its actor
    bool rolled = false;
    Phrasing phrasing = Phrasing::quoted;

    bool operator==(const RuleEntry&) const = default;
};

struct StatEntry {
    std::string key;
    std::string label;
    Unit unit = Unit::amount;

    bool operator==(const StatEntry&) const = default;
};

struct StatModifier {
    std::string origin;
    double amount = 0;

    bool operator==(const StatModifier&) const = default;
};

struct StatValue {
    double value = 0; // modifiers included
    std::vector<StatModifier> modifiers;

    bool operator==(const StatValue&) const = default;
};

struct Resource {
    std::string key; // as shown: "MP"
    std::int64_t value = 0;
    std::int64_t max = 0;

    bool operator==(const Resource&) const = default;
};

// A fighter as it enters the fight.
struct Fighter {
    FighterId id{};
    std::string name;
    Side side = Side::left;
    Hp hp = 0;
    Hp max_hp = 0;
    std::string role; // "Berserker, Champion III"
    std::string look;
    std::vector<std::string> skills;
    std::vector<std::string> passives;
    std::vector<int> cooldowns;   // one per skill
    std::vector<StatValue> stats; // one per Header::stats
    std::vector<Resource> resources;
    std::optional<Cell> cell;
    std::optional<FighterId> owner; // of a summon: an earlier fighter, who gets its credit
    std::string pet;                // the look of a companion that follows it off the board

    bool operator==(const Fighter&) const = default;
};

// An outcome imposed on a roll: 0 or 1, a number in its range, or the position of a choice.
struct Force {
    RollId roll{};
    double outcome = 0;

    bool operator==(const Force&) const = default;
};

// What a user wrote about an event. It is no part of the fight.
struct EventNote {
    EventIndex event = 0;
    std::string text;

    bool operator==(const EventNote&) const = default;
};

struct Header {
    std::string game;
    std::string title;
    Seed seed = 0;
    int round_cap = 0; // 0 where there is none
    Terrain map;
    std::vector<Fighter> fighters;
    std::vector<StatEntry> stats;
    std::vector<Card> cards;
    std::vector<RuleEntry> rules;
    std::vector<Force> forces;
    std::string branch;           // what the user calls a fight with forces
    Value scenario;               // resolved, with the content that it uses
    std::vector<EventNote> notes; // in order of event

    // Only a fight of ours can be played again, branched or analysed.
    bool is_from_another_engine() const { return scenario.is_null(); }
    int last_round() const { return round_cap == 0 ? limit::rounds : round_cap; }
    bool operator==(const Header&) const = default;
};

} // namespace rollscope
