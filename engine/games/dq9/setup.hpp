// All that stays the same during a battle, worked out once.
#pragma once

#include "engine/games/dq9/state.hpp"

#include <deque>

namespace rollscope::dq9 {

// Where the decompiled code says otherwise than the guide.
enum class Dispute : std::uint8_t { caps, glow, monster_tension, spell_ward, poison };
constexpr auto names_of(Dispute) {
    return names("caps", "glow", "monster_tension", "spell_ward", "poison");
}

struct Options {
    int round_cap = 0;
    bool scripted = false;
    bool coups = true;
    Opening opening = Opening::normal;
    int players = 1;
    Table<Dispute, bool> decompiled;
};

struct Drop {
    std::string name; // empty for none
    double rate = 0;
};

// What a weapon's blows are multiplied by against a family of monsters.
struct Bane {
    std::string family;
    float factor = 1;
};

// A party member, a monster as the scenario gives it, or a kind of monster that may arrive.
struct Build {
    Side side{};
    Fighter shown; // its name, look, skills and gear
    int level = 1;
    Sheet sheet;
    Table<Element, int> elements;
    Table<Hazard, int> hazards;
    Table<Bonus, float> bonuses;
    std::vector<Known> skills; // the plain attack comes first
    Account passives{};        // for what it does with no skill

    // Odds that are worked out once.
    std::array<Threshold, 2> dodge; // with 8% HP or more, and with less
    std::array<Threshold, 2> block; // of an ordinary blow, and of a monster's critical
    std::array<Threshold, most_members> glow_after_action; // by the allies who glow
    bool reflects = false;

    // Of a party member.
    Table<Talent, bool> talents;
    bool shield = false;
    bool wand = false;
    bool front = true;
    int regeneration = 0;
    std::vector<Bane> banes; // the first that fits counts
    Tactic tactic{};
    std::optional<Slot> defend;
    std::optional<Slot> flee;
    std::optional<Slot> coup;
    std::vector<Slot> co_ops; // that its vocation offers
    std::vector<Order> plan;  // by round
    std::vector<Order> priorities;
    int opening_tension = 0;
    bool opening_glow = false;

    // Of a monster.
    std::string key;
    std::string family;
    bool metal = false;
    bool blocks_flight = false;
    bool remembers = false;
    bool guards_drops = false;
    bool hp_given = false;
    int least_actions = 1;
    int most_actions = 1;
    std::optional<int> even_round_actions;
    Timing timing = Timing::early;
    int experience = 0;
    std::array<Drop, 2> drops; // common, rare
    std::vector<Pattern> patterns;
    BuildId kin{}; // of those that it calls

    bool member() const { return side == party_side; }
};

struct Setup {
    Options options;
    // The scenario's fighters by id, then the kinds that may arrive. States point into it.
    std::deque<Build> builds;
    std::vector<FighterId> members;
    std::vector<std::array<Threshold, most_members>> glow_after_damage; // by tenths of max HP
    std::vector<std::string> monster_keys;                              // that `is` can name

    State opening;
    Header header;
    std::vector<AccountEntry> accounts;
    Remarks remarks;

    const Build& operator[](BuildId id) const { return builds[index(id)]; }
};

} // namespace rollscope::dq9
