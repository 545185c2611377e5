// The effects that stay on fighters, in one store, so that any fighter can use the others' room.
#pragma once

#include "engine/games/dofus/content/content.hpp"

#include <algorithm>
#include <span>

namespace rollscope::dofus {

constexpr std::size_t most_statuses = 64 * limit::fighters; // on all fighters together

struct Held {
    std::uint32_t instance = 0;
    std::int16_t amount = 0;
    EffectId effect{};
    std::uint8_t turns = 0;
    std::optional<Stat> stat; // that `amount` is added to
    bool critical : 1 = false;
    bool gain : 1 = false; // the caster's half of a steal

    bool operator==(const Held&) const = default;
};

class Statuses {
public:
    bool full() const { return starts_.back() == most_statuses; }

    // The oldest first. Adding or erasing anyone's status invalidates it.
    std::span<const Held> of(FighterId id) const {
        return {held_.data() + starts_[index(id)], held_.data() + starts_[index(id) + 1]};
    }
    Held& at(FighterId id, std::size_t position) { return held_[starts_[index(id)] + position]; }

    void add(FighterId id, const Held& held) {
        Held* const place = held_.data() + starts_[index(id) + 1];
        std::shift_right(place, held_.data() + starts_.back() + 1, 1);
        *place = held;
        for (std::uint16_t& start : std::span{starts_}.subspan(index(id) + 1)) ++start;
    }

    void erase(FighterId id, std::size_t position) {
        std::shift_left(&at(id, position), held_.data() + starts_.back(), 1);
        for (std::uint16_t& start : std::span{starts_}.subspan(index(id) + 1)) --start;
    }

    bool operator==(const Statuses& other) const {
        return starts_ == other.starts_ &&
               std::equal(held_.begin(), held_.begin() + starts_.back(), other.held_.begin());
    }

private:
    std::array<std::uint16_t, limit::fighters + 1> starts_{}; // by bearer; the last is the size
    std::array<Held, most_statuses> held_{};
};

} // namespace rollscope::dofus
