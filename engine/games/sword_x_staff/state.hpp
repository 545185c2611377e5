// All that changes during a fight.
#pragma once

#include "engine/games/sword_x_staff/build.hpp"
#include "engine/games/sword_x_staff/formulas/landing_cache.hpp"
#include "engine/games/sword_x_staff/formulas/odds_cache.hpp"
#include "engine/games/sword_x_staff/formulas/stage_cache.hpp"
#include "engine/games/sword_x_staff/status_summary.hpp"
#include "engine/grid/occupancy.hpp"
#include "engine/sim/fight.hpp"

#include <bit>
#include <limits>

namespace rollscope::sxs {

constexpr int never = std::numeric_limits<int>::max();

enum class HeldAs : std::uint8_t { given, aura, ground };

// A status on a fighter, or on the ground.
struct ActiveStatus {
    const StatusSpec* status = nullptr;
    Author author;
    std::uint32_t instance = 0; // newer ones have higher numbers
    std::uint8_t turns = 0;     // left; 0 is no limit
    std::uint8_t stacks = 1;
    HeldAs held_as = HeldAs::given;
    Hp shield = 0;
    const Build* giver = nullptr;

    double amount_of(const Modifier& modifier, const Build& holder) const {
        return modifier.amount((modifier.of_giver ? *giver : holder).opening) * stacks;
    }

    bool operator==(const ActiveStatus&) const = default;
};

// The cells on which one fighter laid one status in one turn.
struct Patch {
    ActiveStatus held;
    int laid_in_turn = 0; // State::turns_begun
    grid::CellSet cells;

    bool operator==(const Patch&) const = default;
};

constexpr std::size_t most_patches = 64;

struct TriggerCounts {
    std::uint8_t seen = 0; // events toward the next Nth, or steps of HP lost
    std::uint8_t fired = 0;
    std::uint8_t fired_in_span = 0;
    std::uint16_t span = 0; // the turn, or the pair of turns, in which it last fired

    bool operator==(const TriggerCounts&) const = default;
};

// What is counted of a fighter within one turn, whoever takes it.
struct TurnCounts {
    int turn = 0;                    // State::turns_begun when these were counted
    double delay = 0;                // suffered, in its own intervals
    Hp lost = 0;                     // counted only while a Charm watches it
    FixedList<Account, 24> decaying; // whose strikes it has taken, once for each step of decay

    bool operator==(const TurnCounts&) const = default;
};

// What a fighter has only on the grid.
struct OnGrid {
    Cell cell{};
    bool mirrored = false;
    bool fantomon_out = false;
    std::uint8_t namesake = 0; // 2 for the second of two Flame Wolves
    int gauge = 0;
    int life = 0;         // a companion's turns left; 0 is no limit
    int kept_in_turn = 0; // the last State::turns_begun in which a gone companion keeps its place
    FighterId link{};     // a decoy's enemy

    bool operator==(const OnGrid&) const = default;
};

struct FighterState : FighterBase, OnGrid {
    const Build* build = nullptr;
    StatusSummaryCache summary_cache;
    OddsCache odds_cache;
    LandingCache landing_cache;
    FighterSalts salts;
    double clock = 0; // of its next turn
    int turn = 0;
    Salt turn_salt; // of the rolls of its latest turn; the set-up phase is its turn 0
    int cooled = 0; // the turns that have counted toward its cooldowns
    std::array<int, slot_count> ready_at{never, never, never, never}; // in those turns
    std::array<std::uint8_t, slot_count> casts{};                     // of Techniques with few uses
    std::uint8_t next_opener = 0;    // the slot from which to look for a cast before battle
    std::uint8_t ailment_streak = 0; // its own turns in a row before which an ailment landed
    bool ailed = false;              // since its last turn ended
    UnitKind kind = UnitKind::character;
    Hp lost_in_all = 0; // counted only while a Charm watches it
    TurnCounts turn_counts;
    std::array<TriggerCounts, most_charm_triggers> trigger_counts{};
    CurrentSheet sheet;
    FixedList<ActiveStatus, status_capacity> statuses; // oldest first

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the frame calls this one
    void on_joining() { salts = FighterSalts::of(ref); }

    // Each fighter is set to turn 0 once it has its place in the roster.
    void set_turn(int number) {
        turn = number;
        turn_salt = salts.as_actor + axis::turn(number);
    }

    bool is_character() const { return kind == UnitKind::character; }

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the frame calls this one
    Hp full_hp() const { return is_character() ? max_hp : 0; }
    Combatant combatant() const { return {sheet.values(), build->bases}; }

    template <Notes Noted>
    HitOdds<Noted> odds_against(const FighterState& target) {
        if (!odds_cache.holds_for(target.ref.id))
            odds_cache.refill(combatant(), target.combatant(), target.ref.id);
        return odds_cache.odds<Noted>(combatant(), target.combatant());
    }

    bool has_uses(const CharmTrigger& charm) const {
        return charm.trigger->uses == 0 ||
               trigger_counts[charm.position].fired < charm.trigger->uses;
    }

    // Of Armor break 1 and Armor break 2, only the higher applies.
    bool outranks(const StatusSpec& status) const {
        return status.level > 0 && std::ranges::any_of(statuses, [&](const ActiveStatus& held) {
                   return held.status->family == status.family && held.status->level > status.level;
               });
    }

    // Calls `visit(status, amount)` for what its statuses add to a stat, the oldest first.
    void for_each_modifier(Stat stat, const auto& visit) const {
        for (const ActiveStatus& held : statuses) {
            if (!(held.status->touches & bit(stat)) || outranks(*held.status)) continue;
            for (const Modifier& modifier : held.status->modifiers)
                if (modifier.stat == stat) visit(*held.status, held.amount_of(modifier, *build));
        }
    }

    bool operator==(const FighterState&) const = default;
};

// A fighter as it enters the fight, but for its place in the roster and its cell.
FighterState entering(const Build& build);

// Some of a fighter's Technique slots, as bits.
using SlotSet = std::uint32_t;
constexpr std::size_t first_slot(SlotSet slots) { return std::countr_zero(slots); }
constexpr SlotSet without_first(SlotSet slots) { return slots & (slots - 1); }

enum class Phase : std::uint8_t { opening, set_up, between_turns, mid_turn };

// How far the actor has come with its turn.
struct TurnSoFar {
    SlotSet to_cast = 0; // its Techniques that are still to be cast
    bool has_cast = false;
    bool out_of_reach = false; // a Technique found no enemy
    std::uint8_t recasts = 0;  // of the Technique at hand
    std::uint16_t walked = 0;
    std::uint16_t walked_before = 0; // of those, before its steps were last refilled

    bool operator==(const TurnSoFar&) const = default;
};

struct State : StateOf<FighterState> {
    Phase phase = Phase::opening;
    TurnSoFar turn;
    double clock = 0;                // of the turn that began last
    std::array<int, 2> characters{}; // who stand, by side
    int turns_begun = 0;
    int turns_left_in_round = 0;
    std::uint32_t next_instance = 0;
    StageCache stage_cache;
    FighterList openers; // in the set-up phase, from who casts next
    grid::Occupancy occupancy;
    FixedList<Patch, most_patches> patches;

    void set_stat(FighterState& fighter, Stat stat, double value) {
        fighter.sheet.set(stat, value, fighter.build->opening);
        if (OddsCache::reads_of_attacker(stat)) fighter.odds_cache.clear();
        if (!OddsCache::reads_of_target(stat)) return;
        for (FighterState& attacker : roster.bodies())
            if (attacker.odds_cache.holds_for(fighter.ref.id)) attacker.odds_cache.clear();
    }

    TurnCounts& this_turn(FighterState& fighter) const {
        if (fighter.turn_counts.turn != turns_begun) fighter.turn_counts = {turns_begun};
        return fighter.turn_counts;
    }

    bool operator==(const State&) const = default;
};

static_assert(sizeof(FighterState) <= 2304, "analysis copies the state at every play-out");

} // namespace rollscope::sxs
