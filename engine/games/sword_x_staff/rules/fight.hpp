// What each rule of the duel is given, and the rules that call one another in a circle.
#pragma once

#include "engine/games/sword_x_staff/rulebook.hpp"
#include "engine/games/sword_x_staff/rules/visible.hpp"
#include "engine/games/sword_x_staff/setup.hpp"
#include "engine/sim/fight.hpp"

namespace rollscope::sxs {

constexpr int deepest_chain = 4;    // of Charms that set one another off through hits
constexpr int deepest_nesting = 12; // of triggers of any kind

// What a trigger or an effect may want to know of the event that it answers.
struct Facts {
    Element element = Element::physical;
    Family family{};  // of a status that landed
    Hp damage = 0;    // taken off HP
    Hp absorbed = 0;  // by shields
    Hp hp_before = 0; // of whoever was hurt
};

inline constexpr Facts no_facts;

// What is going on when an effect runs or a trigger is asked.
struct Occasion {
    DicePlace place;
    const Facts* facts = &no_facts;
    int depth = 0;
    bool technique = false; // it is a Technique's own doing

    Occasion copy() const { return {place, facts, depth, technique}; }
    Occasion at(Salt salt) const { return {place.at(salt), facts, depth, technique}; }
    Occasion within(Salt salt) const { return {place.within(salt), facts, depth, technique}; }
};

template <class Dice, class Recorder>
struct Fight : FightOf<Setup, State, Dice, Recorder> {
    using FightOf<Setup, State, Dice, Recorder>::FightOf;
    using Number = Derived<Recorder::notes>;

    Combatant combatant(FighterId id) const {
        return {this->state[id].sheet, this->setup[id].bases};
    }
};

constexpr FighterId resolve(Whom whom, Owner owner) {
    return whom == Whom::self ? owner.fighter : foe_of(owner.fighter);
}

template <class F>
void run_effects(F& fight, std::span<const Effect> effects, const Occasion& occasion);

template <class F>
[[gnu::noinline, gnu::flatten]] void run_hit_effects(F& fight, const Hit& hit,
                                                     const Occasion& occasion) {
    run_effects(fight, std::span{hit.effects}, occasion);
}

// Asks the Charms and statuses of `holder` that wait for this moment.
template <class F>
[[gnu::noinline, gnu::flatten]] void ask_triggers(F& fight, FighterId holder, Moment moment,
                                                  const Occasion& occasion);

template <class F>
[[gnu::noinline]] void ask_status(F& fight, FighterId holder, const Held& held, Moment moment,
                                  const Occasion& occasion);

// The copy is made only if something listens, so the caller's own can stay in registers.
template <class F>
void fire(F& fight, FighterId holder, Moment moment, const Occasion& occasion) {
    if (fight.state[holder].condition.listens & bit(moment))
        ask_triggers(fight, holder, moment, occasion.copy());
}

// Visits each status that `holder` has now, by value, since a visit may add or end any of them.
template <class F>
void for_each_held(F& fight, FighterId holder, const auto& visit) {
    const std::uint32_t newest = fight.state.next_instance;
    const auto& statuses = fight.state[holder].statuses;
    for (std::uint32_t from = 0; !statuses.empty() && !fight.over();) {
        const Held* next =
            std::ranges::find_if(statuses, [&](const Held& held) { return held.instance >= from; });
        if (next == statuses.end() || next->instance >= newest) return;
        from = next->instance + 1;
        visit(Held{*next});
    }
}

} // namespace rollscope::sxs
