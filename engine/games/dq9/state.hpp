// All that changes during a battle.
#pragma once

#include "engine/base/fixed_list.hpp"
#include "engine/games/dq9/content/content.hpp"

namespace rollscope::dq9 {

constexpr std::size_t most_fighters = 32; // in the whole battle, arrivals included

struct Held {
    Status status{};
    std::int8_t level = 1; // a tier; tension's; a Fource's elements; whom a Whipping Boy covers
    std::uint8_t turns : 4 = 0; // before it can end
    std::uint8_t tries : 3 = 0; // rolls to end it that have failed

    bool operator==(const Held&) const = default;
};

struct Command {
    enum class Kind : std::uint8_t { none, use, tactic };

    Kind kind = Kind::none;
    Slot slot = 0;
    FighterId target{};

    static Command use(Slot slot, FighterId target) { return {Kind::use, slot, target}; }
    bool operator==(const Command&) const = default;
};

struct Build;

struct alignas(64) FighterState {
    const Build* build = nullptr; // in the Setup
    Hp hp = 0;
    int mp = 0;
    Sheet sheet; // with its tiers
    StatusMask mask = 0;
    std::uint32_t turn = 0;
    Command command;
    std::array<Command, most_actions - 1> later_commands; // of a monster that chose early
    Side side = monster_side;
    Presence presence = Presence::standing;
    std::uint8_t group = 0;
    std::uint8_t namesake = 0;    // the number in an arrival's name
    std::uint8_t list = 0;        // of its patterns
    std::uint8_t step = 0;        // in that list
    std::uint8_t actions = 1;     // in this round
    std::uint16_t moves_used = 0; // of that list in this round, a bit each
    std::uint16_t rounds_alive = 0;
    bool robbed = false;
    std::array<bool, 2> sure_drops{};
    std::array<std::optional<FighterId>, 2> attackers; // the last, and the one before
    std::array<std::uint8_t, most_items> pockets{};
    FixedList<Held, count_of<Status>> statuses;

    bool standing() const { return presence == Presence::standing; }
    bool has(Status status) const { return (mask & bit(status)) != 0; }
    int max_hp() const { return sheet[Stat::hp]; }
    double hp_share() const { return static_cast<double>(hp) / max_hp(); }

    // Each compares in whole numbers, so that a threshold is exact.
    bool under(int percent) const { return 100 * hp < Hp{percent} * max_hp(); }
    bool at_most(int percent) const { return 100 * hp <= Hp{percent} * max_hp(); }

    // Asleep, paralysed or due to lose a turn.
    bool helpless() const { return (mask & statuses::immobile) != 0; }

    void take_next_command() {
        command = later_commands.front();
        std::ranges::rotate(later_commands, later_commands.begin() + 1);
        later_commands.back() = {};
    }

    int level_of(Status status) const {
        return has(status) ? std::ranges::find(statuses, status, &Held::status)->level : 0;
    }
    bool operator==(const FighterState&) const = default;
};

using Fighters = FixedList<FighterId, most_monsters>;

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

enum class Opening : std::uint8_t { normal, surprise, ambush, random, from_behind };
constexpr auto names_of(Opening) {
    return names("normal", "surprise", "ambush", "random", "from-behind");
}

struct State {
    Progress progress;
    std::optional<FighterId> actor;
    FixedList<FighterId, most_members + most_monsters> queue;
    std::size_t next_in_queue = 0;
    std::int16_t actions_left = 0; // to whoever is next
    std::size_t count = 0;
    std::uint8_t flights = 0;
    std::uint8_t experience_tenths = 10;
    Opening opening = Opening::normal;
    bool capped = false;
    Combo combo;
    std::array<Fighters, 2> standing; // by side, in order of id
    std::array<FighterState, most_fighters> fighters;

    FighterState& operator[](FighterId id) { return fighters[index(id)]; }
    const FighterState& operator[](FighterId id) const { return fighters[index(id)]; }
    Fighters& operator[](Side side) { return standing[index(side)]; }
    const Fighters& operator[](Side side) const { return standing[index(side)]; }
    bool operator==(const State&) const = default;
};

static_assert(sizeof(FighterState) == 256, "a power of two makes finding one by its id a shift");
static_assert(most_moves <= 16, "moves_used has a bit for each");
static_assert(sizeof(State) <= 9 * std::size_t{1024});

} // namespace rollscope::dq9
