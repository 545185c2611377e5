// A scenario and its content as they are written. The schema files bind their keys to these.
#pragma once

#include "engine/games/dq9/content/options.hpp"
#include "engine/games/dq9/content/orders.hpp"
#include "engine/games/dq9/content/weapons.hpp"
#include "engine/sim/setup.hpp"

namespace rollscope::dq9 {

// The keys that `fill_in` writes, or goes through to write.
namespace filled_key {
constexpr const char* rules = "rules";
constexpr const char* fighters = "fighters";
constexpr const char* scripted = "scripted";
constexpr const char* skills = "skills";
} // namespace filled_key

using EntryKey = Written<std::string>;

enum class RuleSource : std::uint8_t { guide, decompiled };
constexpr auto names_of(RuleSource) { return names("guide", "decompiled"); }

struct WrittenRules {
    std::optional<bool> scripted;
    bool coups = true;
    Opening opening = Opening::normal;
    int players = 1;
    std::optional<int> round_cap;
    RuleSource reading = RuleSource::guide;
    EnumArray<Dispute, std::optional<RuleSource>> point_by_point;

    static const Fields<WrittenRules>& fields();
};

// What a monster, a piece of gear and a fighter may all have.
struct Defences {
    template <Named Key>
    using Figures = EnumArray<Key, std::optional<double>>;

    Figures<Bonus> bonuses;
    Figures<Element> elements;
    Figures<Hazard> hazards;

    static const Fields<Defences>& fields();
};

struct WrittenEffect {
    AnyEffect what;
    bool on_self = false;

    static const Cases<WrittenEffect>& fields();
};

// What skills and items have in common. What is left out follows from the kind and the effects.
struct WrittenSkill : ContentEntry, SkillTraits {
    std::vector<WrittenEffect> effects;
    std::optional<int> most_hits;
    bool first = false;
    bool monsters_only = false;
    std::optional<float> critical_share;
    std::optional<bool> counterable;
    std::optional<bool> reflectable;
    std::optional<bool> contact;
    std::optional<bool> dodgeable;
    std::optional<bool> blockable;
    std::optional<bool> rouses;
};

struct SkillEntry : WrittenSkill {
    static constexpr std::string_view collection = "skills";

    static const Fields<SkillEntry>& fields();
};

struct ItemEntry : WrittenSkill {
    static constexpr std::string_view collection = "items";

    ItemEntry() { kind = SkillKind::item; }

    static const Fields<ItemEntry>& fields();
};

struct GearEntry : ContentEntry {
    static constexpr std::string_view collection = "gear";

    GearSlot slot{};
    std::string type; // each text is empty if it is not given
    Sheet stats;
    std::string family;
    double family_factor = 1;
    int regeneration = 0;
    std::optional<Talent> talent;
    Defences defences;

    static const Fields<GearEntry>& fields();
};

struct SpellByLevel {
    int level = 1;
    std::string skill; // empty for a spell that Rollscope lacks
    std::string name;

    static const Fields<SpellByLevel>& fields();
};

struct VocationEntry : ContentEntry {
    static constexpr std::string_view collection = "vocations";

    std::string look;
    Sheet first;
    Sheet last;
    float glow = 1;
    std::optional<EntryKey> coup;
    std::optional<EntryKey> co_op;
    EntryKey attack;
    EntryKey defend;
    EntryKey flee;
    std::vector<SpellByLevel> spells;
    bool spells_complete = false;

    // The keys of the spells that it has learnt by that level.
    std::vector<std::string> spells_at(int level) const;

    static const Fields<VocationEntry>& fields();
};

struct Drop {
    std::string name;
    double rate = 0;

    static const Fields<Drop>& fields();
};

struct WrittenMove {
    std::optional<EntryKey> skill;
    int weight = 1;
    std::optional<int> list; // lists and moves count from 1
    bool once_a_round = false;
    bool must_hurt = false;
    std::vector<Written<int>> otherwise;
    Origin origin;

    static const Fields<WrittenMove>& fields();
};

struct WrittenPattern {
    PatternRule rule = PatternRule::weights;
    Written<std::vector<WrittenMove>> moves;
    std::string name;

    static const Fields<WrittenPattern>& fields();
};

// What the rules take from a monster's entry just as it is written.
struct MonsterTraits {
    int experience = 0;
    Timing timing = Timing::early;
    bool blocks_flight = false;
    bool remembers = false; // its last two attackers
    bool guards_drops = false;
    int least_actions = 1;
    std::optional<int> most_actions;
    std::optional<int> even_round_actions;
    std::optional<Drop> common_drop;
    std::optional<Drop> rare_drop;
};

struct MonsterEntry : ContentEntry, MonsterTraits {
    static constexpr std::string_view collection = "monsters";

    std::string look;
    int level = 1;
    std::string family;
    Sheet stats;
    bool boss = false;
    bool metal = false;
    bool endless_mp = false;
    EntryKey attack;
    std::vector<WrittenPattern> lists;
    Defences defences;

    static const Fields<MonsterEntry>& fields();
};

struct WrittenOrder {
    OrderKind kind{};
    std::string skill;
    std::string item;
    std::optional<EntryKey> co_op;
    TargetOrder on = TargetOrder::weakest;
    std::optional<Written<std::string>> who;
    Value when;
    Origin origin;

    static const Cases<WrittenOrder>& fields(); // a priority's, which are a plan's and `when`
};

// Those of a fighter's stats that it gives itself.
struct TypedStats {
    std::array<std::optional<Written<int>>, stat_infos.size()> values;

    static const Fields<TypedStats>& fields();
};

enum class PartyRow : std::uint8_t { front, back };
constexpr auto names_of(PartyRow) { return names("front", "back"); }

// A party member, which has a `vocation`, or a `monster`.
struct WrittenCombatant : WrittenFighter {
    std::string vocation;
    std::string monster;
    std::optional<int> given_level;
    Tactic tactic = Tactic::follow_orders;
    PartyRow row = PartyRow::front;
    std::optional<int> group;
    std::vector<WrittenOrder> plan;
    std::vector<WrittenOrder> priorities;
    std::vector<EntryKey> skills;
    Written<std::vector<EntryKey>> gear;
    Written<Keyed<Written<std::uint8_t>>> items;
    std::optional<Written<int>> hp;
    std::optional<Written<int>> mp;
    int tension = 0;
    Written<bool> glowing;
    TypedStats stats;
    Defences defences;

    int level() const { return given_level.value_or(1); }

    static const Fields<WrittenCombatant>& fields();
};

using WrittenBattle = WrittenScenario<WrittenRules, WrittenCombatant>;

// The entries of a member's gear, in the order written.
struct Equipment {
    std::vector<GearEntry> pieces;

    Equipment(const WrittenCombatant& member, const Value& content);

    // `needed` is a slot or a type of weapon. An empty one is always held.
    bool holds(std::string_view needed) const;
};

} // namespace rollscope::dq9
