// All that changes during a duel.
#pragma once

#include "engine/base/fixed_list.hpp"
#include "engine/games/sword_x_staff/content/content.hpp"
#include "engine/sim/referee.hpp"

#include <limits>

namespace rollscope::sxs {

constexpr std::size_t slot_count = 4;         // of Techniques, and of Charms
constexpr std::size_t triggers_per_entry = 4; // on one Charm or status
constexpr std::size_t status_capacity = 16;   // on one fighter, shields included
constexpr int never = std::numeric_limits<int>::max();

constexpr std::array duellists{FighterId{0}, FighterId{1}};
constexpr FighterId foe_of(FighterId id) { return static_cast<FighterId>(index(id) ^ 1U); }

struct Held {
    std::uint32_t instance = 0;
    StatusId status{};
    std::uint8_t turns = 0;
    std::uint8_t stacks = 1;
    Hp shield = 0;

    bool operator==(const Held&) const = default;
};

struct Counter {
    std::uint8_t seen = 0; // events toward the next Nth, or steps of HP lost
    std::uint8_t fired = 0;

    bool operator==(const Counter&) const = default;
};

// What follows from a fighter's statuses, kept at hand so that a hit need not go through them.
struct Condition {
    MomentMask listens = 0; // Charms included
    MomentMask statuses_listen = 0;
    std::uint8_t debuff_kinds = 0;
    bool helpless = false; // Stun or Frozen
    bool stunned = false;
    bool taunted = false;
    bool shielded = false;
    bool ages_late = false;  // one of its statuses loses turns as a turn ends
    bool ages_early = false; // one of its statuses loses turns as a turn starts
    bool spendable = false;  // a Technique would spend one of its statuses

    bool operator==(const Condition&) const = default;
};

// The odds of each roll of a fighter's hits, which change only when a sheet does.
struct Aim {
    Threshold blind;
    Threshold dodge;
    Threshold block;
    Threshold critical;
    Hp alarm = 0; // a hit that leaves the foe more HP than this meets no shield and wakes nothing
    bool as_opened = true;     // each Hit::opening_damage still holds
    bool answered = false;     // a hit may set off a Charm or a status
    bool status_stage = false; // a status or Charm raises or lowers its damage

    bool operator==(const Aim&) const = default;
};

struct FighterState {
    Hp hp = 0;
    Hp max_hp = 0;
    double clock = 0;     // of its next turn
    StatMask altered = 0; // the stats that differ from the opening sheet
    Condition condition;
    Aim aim;
    MomentMask charms_listen = 0; // those that have uses left
    int turn = 0;
    int cooled = 0; // the turns that have counted toward its cooldowns
    std::array<int, slot_count> ready_at{never, never, never, never}; // in those turns
    std::array<std::uint8_t, slot_count> casts{};
    std::uint8_t next_opener = 0;
    std::uint8_t ailment_streak = 0; // its own turns in a row before which an ailment landed
    bool ailed = false;              // since its last turn ended
    std::array<Counter, slot_count * triggers_per_entry> counters{};
    FixedList<Held, status_capacity> statuses; // oldest first
    Sheet sheet;

    bool operator==(const FighterState&) const = default;
};

// What is counted within one turn, whoever takes it.
struct TurnCounts {
    std::array<std::uint8_t, 4 * slot_count> repeats{}; // of decaying strikes, by account
    std::array<double, 2> delays{};                     // by fighter, in its own intervals

    bool operator==(const TurnCounts&) const = default;
};

enum class Phase : std::uint8_t { opening, set_up, between_turns, mid_turn };

struct State {
    Progress progress;
    Phase phase = Phase::opening;
    std::uint8_t next_slot = 0;
    FighterId actor{}; // in the set-up phase, who casts next
    int turns_taken = 0;
    int cooled_at_start = 0; // the actor's `cooled` when this turn's casts were fixed
    std::uint32_t next_instance = 0;
    double stage_damage = 1; // the stage's scale in this round
    TurnCounts this_turn;
    std::array<FighterState, 2> fighters;

    FighterState& operator[](FighterId id) { return fighters[index(id)]; }
    const FighterState& operator[](FighterId id) const { return fighters[index(id)]; }
    bool operator==(const State&) const = default;
};

static_assert(sizeof(State) <= 2048, "analysis copies the state at every play-out");

} // namespace rollscope::sxs
