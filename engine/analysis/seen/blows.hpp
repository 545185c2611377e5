// One step of a fight, played with any rolls, and the blows in it: each damage or heal that the
// skill in question does to the target.
#pragma once

#include "engine/analysis/seen/seen.hpp"

namespace rollscope::seen {

struct Subject {
    FighterId attacker{};
    FighterId target{};
    std::string skill;
};

// A roll that was in doubt, without its explanation.
struct Die {
    RollId id{};
    std::string rule;
    RollKind kind = RollKind::chance;
    double outcome = 0;
    double chance = 0;
    double low = 0;
    double high = 0;
    bool whole = false;

    // From its least outcome at 0 to its greatest at 1, each with its share of the way.
    double outcome_at(double share) const;
};

// Which of a skill's blows one is, in any fight.
struct Part {
    std::string source; // the key of the status or the follow-up; empty for the skill itself
    int number = 1;
    bool heals = false;

    auto operator<=>(const Part&) const = default;
};

struct Blow {
    Part part;
    EventIndex event = 0;
    EventIndex origin = 0;            // the action, the trigger or the tick
    std::optional<EventIndex> action; // the use of the skill, if it comes within one
    Hp amount = 0;                    // as in SeenCheck::Range
    Hp absorbed = 0;
    HitKind kind = HitKind::ordinary;
    Steps steps;
    std::vector<Die> dice;          // its own
    std::vector<Force> forces;      // with which the fight's own seed gives it
    std::size_t amounts_before = 0; // damages and heals of anyone, in the whole fight

    // The steps that say something of the situation: no drawn number, rounding, bound or shield.
    std::vector<const Step*> settled_steps() const;
};

struct Take {
    std::vector<Event> events;
    std::vector<Blow> blows;
    std::vector<Blow> set_off; // the attacker's other harm to the target within a use of the skill
    std::shared_ptr<const Position> after;
};

struct Episode {
    const Subject* subject = nullptr;
    std::shared_ptr<const Position> from;
    Seed seed = 0;
    std::string option;   // imposed on its decision, if any
    bool steered = false; // options may have been imposed before it, too
    std::size_t amounts_before = 0;

    // The forces are in order. With `other_seed`, the rolls that are not forced are drawn anew.
    Take play(std::span<const Force> forces = {}, std::optional<Seed> other_seed = {}) const;

    // The same blow with some of its own rolls forced; nothing if it then misses.
    std::optional<Blow> again(const Blow& blow, std::span<const Force> forces) const;
};

bool is_amount(const Event& event); // a damage or a heal

// Whether some step, at any depth, has those words in its label.
bool mentions(const Steps& steps, std::string_view words);

} // namespace rollscope::seen
