// What is known of the event at hand, and the answers to what content asks about the fight.
#pragma once

#include "engine/games/sword_x_staff/setup.hpp"

namespace rollscope::sxs {

// A cast on the grid as it goes on. It keeps the cell and the aim that it began with.
struct Coverage {
    const Targeting& targeting;
    FighterId caster;
    Cell from;
    Cell aim;
    FighterState* ally = nullptr;             // the main target of a Technique for allies
    const grid::Area* area = &targeting.area; // of the hit at hand
    bool first_target = true;                 // that hit has landed on nobody yet
    FighterList touched;
    std::array<std::uint8_t, limit::fighters> hits_taken{}; // by place, for falloff

    Cell way() const { return grid::facing(from, aim); }
};

struct Facts {
    Element element = Element::physical;
    bool blocked = false;
    bool forced = false;         // of a move
    Cell spot{};                 // where a move began, or a trap lies
    std::uint32_t first_new = 0; // the number of the first status that a hit gave
    StatusFamily family{};       // of a status that came or went
    Hp damage = 0;               // taken off HP
    Hp absorbed = 0;             // by shields
    Hp hp_before = 0;            // of whoever was hurt
    Hp amount = 0;    // a kill's overkill, a heal, a heal's excess, or what was left of a shield
    double worth = 1; // what falloff has left of a heal
    const Skill* skill = nullptr;
    const Coverage* coverage = nullptr;
};

inline constexpr Facts no_facts;

// The fight as a Charm, a status or a Technique sees it.
struct Viewpoint {
    const Setup& setup;
    const State& state;
    const FighterState& self;
    const FighterState& foe;
    const FighterState& ally;
    const Facts& facts;
};

bool all_hold(const Conditions& conditions, const Viewpoint& seen);
double worth_of(const Count& count, const Viewpoint& seen);

} // namespace rollscope::sxs
