// Everything that can happen in a fight, in any game. An event carries the values that hold
// after it, so the fold needs no rule to apply it.
#pragma once

#include "engine/timeline/header.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace rollscope {

enum class ActionKind : std::uint8_t { cast, pass, skip };
constexpr auto names_of(ActionKind) { return names("cast", "pass", "skip"); }

enum class RollKind : std::uint8_t { chance, range, pick };
constexpr auto names_of(RollKind) { return names("chance", "range", "pick"); }

enum class StatusChange : std::uint8_t { applied, renewed, ticked, aged, absorbed, ended };
constexpr auto names_of(StatusChange) {
    return names("applied", "renewed", "ticked", "aged", "absorbed", "ended");
}

enum class MoveKind : std::uint8_t { walk, push, jump };
constexpr auto names_of(MoveKind) { return names("walk", "push", "jump"); }

// One thing that a fighter thought of doing.
struct Alternative {
    std::string label;
    std::optional<double> score;
    std::string remark; // why it was out, or how it was scored
    bool chosen = false;

    bool operator==(const Alternative&) const = default;
};

struct Choice {
    std::string label;
    double weight = 0;

    bool operator==(const Choice&) const = default;
};

struct HeldStatus {
    std::string key;
    std::uint32_t instance = 0; // tells apart several of one key
    std::optional<FighterId> source;
    int stacks = 1;
    int turns = 0; // left; 0 when it has no time limit
    Hp shield = 0;
    std::string detail; // how strong it is: "−2 AP"

    bool operator==(const HeldStatus&) const = default;
};

namespace event {

// Round 0 is a set-up phase.
struct Round {
    static constexpr std::string_view type = "round";
    int number = 0;

    bool operator==(const Round&) const = default;
};

struct Turn {
    static constexpr std::string_view type = "turn";
    int number = 0; // of the actor's own turns
    FighterId actor{};
    std::optional<double> clock;

    bool operator==(const Turn&) const = default;
};

struct Action {
    static constexpr std::string_view type = "action";
    FighterId actor{};
    std::string key; // a skill; for a skipped turn the status to blame; "pass" for a pass
    Time duration{};
    ActionKind kind = ActionKind::cast;
    std::optional<FighterId> target;
    std::optional<Cell> cell; // aimed at, on a grid
    std::vector<Cell> area;

    bool operator==(const Action&) const = default;
};

// What a fighter is about to do, and why.
struct Decision {
    static constexpr std::string_view type = "decision";
    FighterId actor{};
    std::string choice; // "Slow Down on Iop"
    std::string reason;
    std::vector<Alternative> candidates;

    bool operator==(const Decision&) const = default;
};

// A passive that fires, or a skill that follows a cast. Neither counts as an action.
struct Trigger {
    static constexpr std::string_view type = "trigger";
    FighterId actor{};
    std::string key;
    EntryKind kind = EntryKind::passive;
    Time duration{};

    bool operator==(const Trigger&) const = default;
};

// The cells on which a hit comes down, whoever stands there. The hits that it makes follow.
struct Impact {
    static constexpr std::string_view type = "impact";
    FighterId actor{};
    std::vector<Cell> cells;
    std::string element; // empty if it deals no damage

    bool operator==(const Impact&) const = default;
};

// One blow on its way. Its rolls and its damage or miss name it as their cause.
struct Hit {
    static constexpr std::string_view type = "hit";
    FighterId actor{};
    FighterId target{};
    int number = 1;
    int of = 1;
    std::string element;

    bool operator==(const Hit&) const = default;
};

struct Roll {
    static constexpr std::string_view type = "roll";
    RollId id{};
    std::string rule;
    FighterId actor{};
    std::optional<FighterId> target;
    std::string about; // what is at stake, where the rule does not say: "Stun"
    RollKind kind = RollKind::chance;
    std::optional<double> draw; // another engine may not tell it
    double outcome = 0;         // as in Force
    bool forced = false;
    Chance chance; // of a chance roll
    Steps steps;
    double low = 0; // of a range roll, both ends included
    double high = 0;
    bool whole = false;
    Steps low_steps; // where the ends were worked out
    Steps high_steps;
    std::vector<Choice> choices; // of a pick
    bool setback = false;        // a success is bad luck for the actor, as a fumble is

    bool in_doubt() const; // more than one outcome was possible
    bool succeeded() const { return kind == RollKind::chance && outcome != 0; }
    bool operator==(const Roll&) const = default;
};

struct Miss {
    static constexpr std::string_view type = "miss";
    FighterId target{};
    FighterId source{};
    std::string reason;  // "blinded"
    bool evaded = false; // by the target's own doing

    bool operator==(const Miss&) const = default;
};

struct Damage {
    static constexpr std::string_view type = "damage";
    FighterId target{};
    std::optional<FighterId> source;
    std::string key; // the equipped skill or passive that gets the credit
    Hp amount = 0;   // what shields let through; it can exceed the HP that were left
    Hp absorbed = 0;
    Hp hp = 0;
    bool critical = false;
    bool blocked = false;
    std::string element;
    Steps steps;

    bool operator==(const Damage&) const = default;
};

struct Heal {
    static constexpr std::string_view type = "heal";
    FighterId target{};
    std::optional<FighterId> source;
    std::string key;
    Hp amount = 0;
    Hp hp = 0;
    Steps steps;

    bool operator==(const Heal&) const = default;
};

struct Status {
    static constexpr std::string_view type = "status";
    FighterId target{};
    StatusChange change = StatusChange::applied;
    HeldStatus held;
    std::string reason; // why it ended: "expired"
    Steps steps;        // of a new shield

    bool operator==(const Status&) const = default;
};

struct StatChange {
    static constexpr std::string_view type = "stat";
    FighterId target{};
    std::string key;
    std::size_t stat = 0; // its position in Header::stats
    StatValue now;

    bool operator==(const StatChange&) const = default;
};

struct MaxHp {
    static constexpr std::string_view type = "max_hp";
    FighterId target{};
    Hp max_hp = 0;

    bool operator==(const MaxHp&) const = default;
};

struct ResourceChange {
    static constexpr std::string_view type = "resource";
    FighterId target{};
    Resource now;

    bool operator==(const ResourceChange&) const = default;
};

// For each skill, how many of the fighter's turns must start before it is ready; -1 if used up.
struct Cooldowns {
    static constexpr std::string_view type = "cooldowns";
    FighterId target{};
    std::vector<int> turns;

    bool operator==(const Cooldowns&) const = default;
};

// An effect on the whole battlefield, or on some of its cells. No stacks removes it.
struct Battlefield {
    static constexpr std::string_view type = "battlefield";
    std::string key;
    int stacks = 1;
    std::string summary; // "damage ×0.3"
    std::vector<Cell> cells;
    Steps steps;
    std::uint32_t instance = 0; // tells apart several of one key
    std::optional<FighterId> source;

    bool operator==(const Battlefield&) const = default;
};

struct Move {
    static constexpr std::string_view type = "move";
    FighterId target{};
    std::vector<Cell> path; // without the starting cell
    Time duration{};
    MoveKind kind = MoveKind::walk;

    bool operator==(const Move&) const = default;
};

struct Arrival {
    static constexpr std::string_view type = "arrival";
    Fighter fighter;

    bool operator==(const Arrival&) const = default;
};

struct Departure {
    static constexpr std::string_view type = "departure";
    FighterId target{};
    std::string reason;

    bool operator==(const Departure&) const = default;
};

struct Defeat {
    static constexpr std::string_view type = "defeat";
    FighterId target{};

    bool operator==(const Defeat&) const = default;
};

struct Revival {
    static constexpr std::string_view type = "revival";
    FighterId target{};
    Hp hp = 0;

    bool operator==(const Revival&) const = default;
};

// Something that changes no visible state, such as a delayed turn.
struct Note {
    static constexpr std::string_view type = "note";
    FighterId target{};
    std::string text;

    bool operator==(const Note&) const = default;
};

// A capacity of the engine was reached, which ends the fight as unfinished.
struct Overflow {
    static constexpr std::string_view type = "overflow";
    FighterId target{};
    std::string text;

    bool operator==(const Overflow&) const = default;
};

// Something won in the fight, such as experience.
struct Reward {
    static constexpr std::string_view type = "reward";
    FighterId target{};
    std::string key; // as shown: "experience"
    std::int64_t amount = 0;
    Steps steps;

    bool operator==(const Reward&) const = default;
};

struct End {
    static constexpr std::string_view type = "end";
    Outcome outcome = Outcome::draw;
    std::string reason;

    bool operator==(const End&) const = default;
};

} // namespace event

using EventBody =
    std::variant<event::Round, event::Turn, event::Action, event::Trigger, event::Hit, event::Roll,
                 event::Miss, event::Damage, event::Heal, event::Status, event::StatChange,
                 event::MaxHp, event::ResourceChange, event::Cooldowns, event::Battlefield,
                 event::Move, event::Arrival, event::Departure, event::Defeat, event::Revival,
                 event::Note, event::Overflow, event::Decision, event::Reward, event::Impact,
                 event::End>;

struct Event {
    Time time{};
    std::optional<EventIndex> cause; // always an earlier event
    EventBody body;

    template <class Body>
    const Body* as() const {
        return std::get_if<Body>(&body);
    }

    template <class... Bodies>
    bool is() const {
        return (std::holds_alternative<Bodies>(body) || ...);
    }

    std::string_view type() const;
    bool operator==(const Event& other) const;
};

} // namespace rollscope
