// What a trigger or an effect knows of the event that it answers.
#pragma once

#include "engine/games/sword_x_staff/state.hpp"

namespace rollscope::sxs {

constexpr int deepest_chain = 4;    // of Charms that set one another off through hits
constexpr int deepest_nesting = 12; // of triggers of any kind

struct Facts {
    Element element = Element::physical;
    StatusFamily family{}; // of a status that landed
    Hp damage = 0;         // taken off HP
    Hp absorbed = 0;       // by shields
    Hp hp_before = 0;      // of whoever was hurt
};

inline constexpr Facts no_facts;

struct Occasion {
    DicePlace place;
    FighterState& actor;  // whose doing it is
    FighterState& target; // whom that is aimed at; the actor again, where there is no other
    const Facts& facts = no_facts;
    int depth = 0;
    bool technique = false; // it is a Technique's own doing

    Occasion at(Salt salt) const {
        return {place.at(salt), actor, target, facts, depth, technique};
    }
    Occasion within(Salt salt) const {
        return {place.within(salt), actor, target, facts, depth, technique};
    }

    // Something that came of it, which is no longer a Technique's own doing.
    Occasion leading_to(const Facts& outcome) const {
        return {place, actor, target, outcome, depth};
    }
};

// One effect as it runs. It comes from a Technique or a Charm of the occasion's actor.
struct EffectUse {
    Occasion occasion;
    FighterState& target; // whom it is on, who stands
    Account account;

    FighterState& user() const { return occasion.actor; }
    Author author() const { return {user().ref.id, account}; }

    RollSite site(std::string_view about = {}) const {
        return RollSite::of(occasion.place, user().ref, target.ref, about);
    }
};

} // namespace rollscope::sxs
