// A scenario as it is written. The schema files bind their keys to this and to its content.
#pragma once

#include "engine/games/dq9/content/options.hpp"
#include "engine/games/dq9/content/orders.hpp"
#include "engine/games/dq9/content/written_gear.hpp"
#include "engine/games/dq9/content/written_monsters.hpp"
#include "engine/games/dq9/content/written_skills.hpp"
#include "engine/games/dq9/content/written_vocations.hpp"

namespace rollscope::dq9 {

// The keys that `fill_in` writes, or goes through to write.
namespace filled_key {
constexpr const char* rules = "rules";
constexpr const char* fighters = "fighters";
constexpr const char* scripted = "scripted";
constexpr const char* skills = "skills";
} // namespace filled_key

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
    MonsterChanges changes;
    std::vector<WrittenOrder> plan;
    std::vector<WrittenOrder> priorities;
    Keyed<int> skill_points;        // by tree
    std::vector<std::string> books; // the trees whose books it has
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

    // The first of its plan and priorities that uses the skill. Null if none does.
    const WrittenOrder* order_for(std::string_view skill) const {
        for (const auto* orders : {&plan, &priorities})
            if (const auto found = std::ranges::find(*orders, skill, &WrittenOrder::skill);
                found != orders->end())
                return &*found;
        return nullptr;
    }

    static const Fields<WrittenCombatant>& fields();
};

using WrittenBattle = WrittenScenario<WrittenRules, WrittenCombatant>;

} // namespace rollscope::dq9
