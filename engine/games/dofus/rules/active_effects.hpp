// The effects that stay on fighters. They share one store, so that any fighter can use the room
// that the others leave.
#pragma once

#include "engine/games/dofus/content/effects.hpp"
#include "engine/sim/fight.hpp"

#include <span>

namespace rollscope::dofus {

constexpr std::size_t most_active_effects = 1'024; // on all fighters together

struct ActiveEffect {
    std::uint32_t instance = 0;
    EffectId effect{};
    Author author;
    std::int16_t amount = 0;
    std::optional<Stat> stat; // that `amount` is added to
    std::uint8_t turns = 0;
    bool critical : 1 = false;
    bool gain : 1 = false; // the caster's half of a steal

    bool operator==(const ActiveEffect&) const = default;
};

// A bearer is known by its place in the roster.
class ActiveEffects {
public:
    bool full() const { return all_.full(); }

    // The oldest first. Adding or erasing anyone's effect invalidates it.
    std::span<const ActiveEffect> of(std::size_t place) const {
        return {all_.begin() + starts_[place], all_.begin() + starts_[place + 1]};
    }
    ActiveEffect& at(std::size_t place, std::size_t position) {
        return all_[starts_[place] + position];
    }

    void add(std::size_t place, const ActiveEffect& active) {
        ActiveEffect* const last = &all_.push_back(active);
        std::rotate(all_.begin() + starts_[place + 1], last, all_.end());
        for (std::uint16_t& start : std::span{starts_}.subspan(place + 1)) ++start;
    }

    void erase(std::size_t place, std::size_t position) {
        all_.erase(&at(place, position));
        for (std::uint16_t& start : std::span{starts_}.subspan(place + 1)) --start;
    }

    bool operator==(const ActiveEffects&) const = default;

private:
    std::array<std::uint16_t, limit::fighters + 1> starts_{}; // by place; the last is the size
    FixedList<ActiveEffect, most_active_effects> all_;
};

} // namespace rollscope::dofus
