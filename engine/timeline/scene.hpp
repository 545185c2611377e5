// The visible state of a fight: a fold over its events that knows no rules.
#pragma once

#include "engine/timeline/events.hpp"

namespace rollscope {

enum class Presence : std::uint8_t { standing, defeated, gone };

struct FighterScene {
    Hp hp = 0;
    Hp max_hp = 0;
    Presence presence = Presence::standing;
    std::vector<StatValue> stats;
    std::vector<Resource> resources;
    std::vector<HeldStatus> statuses; // oldest first
    std::vector<int> cooldowns;
    std::optional<Cell> cell;

    Hp shield() const;
    bool operator==(const FighterScene&) const = default;
};

// Gives a fighter the figures with which it enters the fight.
void enter_as(Fighter& fighter, FighterScene scene);

// The events that take a fighter's stats, resources and cooldowns from one state to another.
std::vector<EventBody> changes(FighterId id, const FighterScene& before, const FighterScene& after,
                               const Header& header);

struct Scene {
    int round = 0;
    std::optional<FighterId> actor;     // whose turn began last
    std::vector<FighterScene> fighters; // by id
    std::vector<event::Battlefield> battlefield;
    std::optional<Outcome> outcome;

    static Scene opening(const Header& header);

    // The event's fighters and stats must exist; the replay reader sees to that.
    void apply(const Event& event);

    const FighterScene& operator[](FighterId id) const { return fighters[index(id)]; }
    bool operator==(const Scene&) const = default;
};

} // namespace rollscope
