// What orders have in common in every game that has them: a list of priorities, of which the first
// that is possible is followed, and the terms that their conditions share.
#pragma once

#include "engine/schema/condition.hpp"
#include "engine/sim/roster.hpp"

namespace rollscope {

// A game numbers its own measures from 0, so these keep out of the way.
enum class CommonMeasure : std::uint8_t { hp = 240, hp_share, round, enemies, allies };

// The names that the conditions of a game's orders can use. It begins with `round`, `enemies`,
// `allies`, `self.hp` and `target.hp`.
class OrderTerms {
public:
    OrderTerms();

    OrderTerms& add(Term term);

    // Both `self.NAME` and `target.NAME`.
    OrderTerms& add_of_either(const Term& term);

    // What is wrong with the text goes to `problems`, and the condition then always holds.
    Condition parse(const Value& text, Problems& problems) const;

private:
    std::vector<Term> terms_;
};

// `measure_own(id, variable)` gives the value of one of the game's own terms for that fighter.
template <class Body>
bool holds(const Condition& condition, const StateOf<Body>& state, FighterId self, FighterId target,
           const auto& measure_own) {
    return condition.holds([&](const Variable& variable) -> double {
        const FighterId id = variable.of_target ? target : self;
        switch (static_cast<CommonMeasure>(variable.id)) {
        case CommonMeasure::hp: return static_cast<double>(state[id].hp);
        case CommonMeasure::hp_share: return state[id].hp_share();
        case CommonMeasure::round: return state.progress.round;
        case CommonMeasure::enemies: return static_cast<double>(state.roster.foes_of(self).size());
        case CommonMeasure::allies:
            return static_cast<double>(state.roster.allies_of(self).size()) - 1;
        }
        return measure_own(id, variable);
    });
}

// Those with the lowest share of their HP first. Ties keep their order.
template <class Body>
FighterList weakest_first(const StateOf<Body>& state, const FighterList& among) {
    return among.sorted_by([&](FighterId id) { return state[id].hp_share(); });
}

// The first order for which `attempt(order, number)` is true, or null. Numbers count from 1.
template <class Order>
const Order* first_possible(const std::vector<Order>& priorities, const auto& attempt) {
    std::size_t number = 0;
    for (const Order& order : priorities)
        if (attempt(order, ++number)) return &order;
    return nullptr;
}

// "2. Heal on Mage"
std::string priority_label(std::size_t number, std::string_view label);

// "Priority 2: self.hp < 50%"
std::string priority_reason(std::size_t number, const Condition& when);

} // namespace rollscope
