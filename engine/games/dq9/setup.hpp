// All that stays the same during a battle, worked out once.
#pragma once

#include "engine/games/dq9/content/written.hpp"
#include "engine/games/dq9/formulas/odds_cache.hpp"

#include <deque>

namespace rollscope::dq9 {

// A skill as one build has it.
struct KnownSkill {
    const Skill* skill = nullptr; // in the Setup
    Account account{};
    bool wielded = true;           // it holds the weapon that the skill needs
    bool whole_party_only = false; // it is a co-op, which no member uses alone
    bool free = false;             // it is wielded, costs no MP, item or glow, and meets no curse
    std::optional<std::uint8_t> pocket; // of an item
    CriticalCache critical;
};

// A party member, a monster as the scenario gives it, or a kind of monster that may arrive.
struct Build : Profile, MonsterTraits {
    Fighter shown;                  // its name, look and skills, and where its stats come from
    std::vector<KnownSkill> skills; // by Slot
    Account passives{};             // for what it does with no skill
    OddsCache odds;
    int opening_tension = 0;
    bool gear_answers = false;  // it may send back, return or absorb what reaches it
    bool follows_blows = false; // it absorbs MP or lowers tension
    std::vector<Spikes> spikes;
    std::vector<Curse> curses;

    // Of a party member.
    std::string weapon; // its key, if it changes any blow
    bool wand = false;
    bool front = true;
    bool opening_glow = false;
    int regeneration = 0;
    Tactic tactic = Tactic::follow_orders;
    std::optional<Slot> defend;
    std::optional<Slot> flee;
    std::optional<Slot> coup;
    std::optional<Slot> co_op;
    std::vector<Order> plan; // by round
    std::vector<Order> priorities;

    // Of a monster.
    std::string key;
    bool hp_given = false;
    std::vector<Pattern> patterns;
    bool changed = false;          // its fighter gives what stands in place of the entry's
    const Build* kin = nullptr;    // the first of the Setup's kinds with its key
    const Build* backup = nullptr; // of those that it calls
    int numbers_taken = 0;         // of a kind: its arrivals are numbered from after this

    bool regains() const { return regeneration > 0 || wand; } // HP or MP, as a round ends
    bool companion() const { return tactic != Tactic::follow_orders; }
    const Skill& skill(Slot slot) const { return *skills[slot].skill; }
    const std::optional<Drop>& drop(Rarity rarity) const {
        return rarity == Rarity::common ? common_drop : rare_drop;
    }

    std::optional<Slot> slot_of(std::string_view skill_key) const {
        for (std::size_t slot = 0; slot < skills.size(); ++slot)
            if (skills[slot].skill->key == skill_key) return static_cast<Slot>(slot);
        return std::nullopt;
    }

    // A fighter of this build, with all its HP and MP.
    FighterState unhurt() const {
        FighterState fighter;
        fighter.build = this;
        fighter.hp = fighter.max_hp = sheet[Stat::hp];
        fighter.mp = sheet[Stat::mp];
        fighter.sheet = sheet;
        return fighter;
    }
};

// States and builds point into its deques, so it can be moved and not copied.
struct Setup : SetupOf<State, CommandChoice> {
    Options options;
    std::deque<Skill> skills;
    std::deque<Build> starters; // by id
    std::deque<Build> kinds;    // of the monsters that may arrive
    FighterList members;        // the fallen too
    bool anybody_regains = false;
    WoundGlowCache wound_glow;
    Account experience_won{};
    Account gold_won{};

    Setup() = default;
    Setup(Setup&&) = default; // NOLINT(performance-noexcept-move-constructor): a deque's is not

    // As its entry has it.
    const Build& kind(std::string_view key) const {
        return *std::ranges::find_if(
            kinds, [&](const Build& one) { return one.key == key && !one.changed; });
    }

    static std::string name_of(const FighterState& fighter) {
        const std::string& plain = fighter.build->shown.name;
        return fighter.namesake > 1 ? plain + " " + std::to_string(fighter.namesake) : plain;
    }
};

FighterScene shown(const Setup& setup, const State& state, FighterId id);

} // namespace rollscope::dq9
