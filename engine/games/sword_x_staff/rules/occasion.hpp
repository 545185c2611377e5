// What a trigger or an effect knows of the event that it answers.
#pragma once

#include "engine/games/sword_x_staff/situation.hpp"

namespace rollscope::sxs {

constexpr int deepest_chain = 4;    // of Charms that set one another off through hits
constexpr int deepest_nesting = 12; // of triggers of any kind

struct Occasion {
    DicePlace place;
    FighterState& actor;  // whose doing it is
    FighterState& target; // whom that is aimed at; the actor again, where there is no other
    const Facts& facts = no_facts;
    int depth = 0;
    bool technique = false;       // it is a Technique's own doing
    FighterState* ally = nullptr; // whom else it concerns

    FighterState& whom(Whom on) const {
        return on == Whom::foe ? target : on == Whom::ally && ally ? *ally : actor;
    }

    Occasion at(Salt salt) const {
        return {place.at(salt), actor, target, facts, depth, technique, ally};
    }
    Occasion within(Salt salt) const {
        return {place.within(salt), actor, target, facts, depth, technique, ally};
    }

    // Something that came of it, which is no longer a Technique's own doing.
    Occasion leading_to(const Facts& outcome) const {
        return {place, actor, target, outcome, depth, false, ally};
    }

    // The same event, as it concerns one ally.
    Occasion about(FighterState& one) const {
        return {place, actor, target, facts, depth, technique, &one};
    }

    // The same event in a place of its own, for one of several fighters who answer it.
    Occasion apart_for(const FighterState& one) const { return within(one.salts.as_target); }
};

// One effect as it runs. It comes from a Technique or a Charm of the occasion's actor.
struct EffectUse {
    const Occasion& occasion;
    FighterState& target; // whom it is on, who stands
    Account account;

    FighterState& user() const { return occasion.actor; }
    Author author() const { return {user().ref.id, account}; }

    RollSite site(std::string_view about = {}) const {
        return site_between(occasion.place, user(), target, about);
    }
};

} // namespace rollscope::sxs
