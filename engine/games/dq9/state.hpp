// All that changes during a battle.
#pragma once

#include "engine/games/dq9/content/options.hpp"
#include "engine/games/dq9/content/orders.hpp"
#include "engine/sim/cache.hpp"
#include "engine/sim/roster.hpp"

namespace rollscope::dq9 {

struct ActiveStatus {
    StatusId status{};
    std::int8_t level = 1;  // a tier; tension's; a Fource's elements
    std::uint8_t turns = 0; // before it can end
    std::uint8_t tries = 0; // rolls to end it that have failed
    FighterId covered{};    // by a Whipping Boy

    bool operator==(const ActiveStatus&) const = default;
};

// `tactic` leaves a companion to choose when it acts.
// NOLINTNEXTLINE(performance-enum-size): it fills the padding of a BattleCommand
enum class CommandKind : std::uint32_t { none, use, tactic };

// It has no padding, and fits in one machine word.
struct BattleCommand {
    CommandKind kind = CommandKind::none;
    Slot slot = 0;
    FighterId target{};

    static BattleCommand use(Slot slot, FighterId target) {
        return {CommandKind::use, slot, target};
    }
    bool uses_skill() const { return kind == CommandKind::use; }
    bool uses(std::optional<Slot> wanted) const { return uses_skill() && slot == wanted; }
    bool operator==(const BattleCommand&) const = default;
};

// Where a monster is in its patterns.
struct PatternCursor {
    std::uint8_t list = 0;
    std::uint8_t step = 0;        // in a list of pairs or in order
    std::uint16_t moves_used = 0; // of that list in this round, a bit each

    bool has_used(std::size_t move) const { return (moves_used >> move & 1U) != 0; }
    void mark_used(std::size_t move) {
        moves_used = static_cast<std::uint16_t>(moves_used | 1U << move);
    }
    bool operator==(const PatternCursor&) const = default;
};

static_assert(most_moves <= 16, "moves_used has a bit for each");

// The answer to a decision.
struct CommandChoice {
    BattleCommand command;
    PatternCursor cursor;   // of a monster's move: where that leaves it
    FighterId co_op_user{}; // of a co-op: the member whose skill it is
};

enum class Rarity : std::uint8_t { common, rare };
constexpr auto names_of(Rarity) { return names("common", "rare"); }

struct Build;

struct FighterState : FighterBase {
    int mp = 0;
    const Build* build = nullptr; // in the Setup
    StatusMask mask = 0;          // of `statuses`
    FighterSalts salts;
    Sheet sheet; // with its tiers
    int turns = 0;
    int actions = 1;                                  // in this round
    std::array<BattleCommand, most_actions> commands; // the next one first
    FixedList<ActiveStatus, count_of<StatusId>> statuses;

    // Of a party member.
    int rounds_alive = 0;
    std::array<std::uint8_t, most_items> pockets{};

    // Of a monster.
    int group = 0;
    int namesake = 0; // the number in an arrival's name
    PatternCursor cursor;
    bool robbed = false;
    EnumArray<Rarity, bool> sure_drops;
    std::array<std::optional<FighterId>, 2> attackers; // the last, and the one before

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the frame calls this one
    void on_joining() { salts = FighterSalts::of(ref); }

    bool member() const { return ref.side == party_side; }
    BattleCommand& command() { return commands.front(); }
    const BattleCommand& command() const { return commands.front(); }

    void drop_command() {
        for (std::size_t i = 1; i < commands.size(); ++i) commands[i - 1] = commands[i];
        commands.back() = {};
    }

    bool has(StatusId status) const { return is_in(status, mask); }
    bool has_any(StatusMask wanted) const { return (mask & wanted) != 0; }
    bool helpless() const { return has_any(statuses::immobile); }  // it neither dodges nor blocks
    bool hindered() const { return has_any(statuses::hindering); } // it has no say in what it does

    // It must have the status.
    ActiveStatus& held(StatusId status) {
        return *std::ranges::find(statuses, status, &ActiveStatus::status);
    }
    const ActiveStatus& held(StatusId status) const {
        return *std::ranges::find(statuses, status, &ActiveStatus::status);
    }

    int level_of(StatusId status) const { return has(status) ? held(status).level : 0; }

    int cost_of(const Skill& skill) const { return has(StatusId::zero_zone) ? 0 : skill.mp; }

    // Each compares in whole numbers, so that a threshold is exact.
    bool under(int percent) const { return 100 * hp < percent * max_hp; }
    bool at_most(int percent) const { return 100 * hp <= percent * max_hp; }

    bool operator==(const FighterState&) const = default;
};

static_assert(sizeof(FighterState) <= 416, "analysis copies the state at every play-out");

// Actions of one side, skill and target in a row.
struct Combo {
    Side side{};
    Salt skill;
    FighterId target{};
    int length = 0;

    // How many such actions came just before this one.
    int before(Side user, const Skill& used, FighterId aim) const {
        return side == user && skill == used.salt && target == aim ? length : 0;
    }

    bool operator==(const Combo&) const = default;
};

enum class RoundPhase : std::uint8_t { over, member_commands, co_op, early_moves, turns };

// How far the present round has come.
struct RoundState {
    RoundPhase phase = RoundPhase::over;
    Opening opening = Opening::normal;   // only the first round's can be another
    std::optional<FighterId> sole_actor; // the member whose flight or co-op is the whole party's
    std::uint8_t next = 0;               // whom this phase comes to next, in its own list
    int actions_left = 0;                // to settle or to take, of the fighter that it is at
    FixedList<FighterId, most_monsters> monsters; // those that act
    FixedList<FighterId, most_members + most_monsters> queue;
    FighterId aim{}; // of the skill that was used last
    Combo combo;

    void begin(Opening how) {
        opening = how;
        sole_actor.reset();
        monsters.clear();
        queue.clear();
        combo = {};
        enter(RoundPhase::member_commands);
    }

    void enter(RoundPhase later) {
        phase = later;
        next = 0;
    }

    bool operator==(const RoundState&) const = default;
};

// Arrivals whose places others have taken, and that are alike in all that still counts.
struct ForgottenArrivals {
    const Build* kind = nullptr;
    bool defeated = false;              // and not fled, fused or transformed
    EnumArray<Rarity, bool> sure_drops; // of the defeated
    int count = 0;

    bool operator==(const ForgottenArrivals&) const = default;
};

constexpr std::size_t most_kinds = 64; // of monster in one battle
constexpr std::size_t most_fates = 5;  // gone, or defeated with neither, either or both drops sure

// The statuses that anybody has, which spares rules a search for those that nobody does.
class HeldStatusCache {
public:
    bool has_any(StatusMask wanted) const { return (kept_ & wanted) != 0; }
    void refresh(const Roster<FighterState>& roster) { kept_ = held_in(roster); }

    template <Notes Noted>
    void check(const Roster<FighterState>& roster) const {
        cached<Noted>(kept_, [&] { return held_in(roster); });
    }

    bool operator==(const HeldStatusCache&) const = default;

private:
    static StatusMask held_in(const Roster<FighterState>& roster) {
        StatusMask held = 0;
        for (const FighterId id : roster.everyone()) held |= roster[id].mask;
        return held;
    }

    StatusMask kept_ = 0;
};

struct State : StateOf<FighterState> {
    HeldStatusCache held;
    RoundState round;
    FixedList<ForgottenArrivals, most_kinds * most_fates> forgotten;
    int flights = 0; // that the party has tried
    std::uint8_t experience_tenths = 10;
    std::uint8_t gold_tenths = 10;

    bool anybody_has(StatusMask wanted) const { return held.has_any(wanted); }
    const FighterList& party() const { return roster.standing(party_side); }
    const FighterList& monsters() const { return roster.standing(monster_side); }

    bool operator==(const State&) const = default;
};

} // namespace rollscope::dq9
