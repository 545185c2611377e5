// What each rule is given, and the rules that call one another in a circle.
#pragma once

#include "engine/games/dofus/rulebook.hpp"
#include "engine/games/dofus/rules/board.hpp"
#include "engine/games/dofus/rules/visible.hpp"

namespace rollscope::dofus {

// Playback times. They are for the eye and change no result.
namespace pause {
constexpr Time before_turn{350};
constexpr Time step{200};
constexpr Time pushed{120};
constexpr Time jump{400};
constexpr Time until_effect{500};
constexpr Time after_effect{550};
constexpr Time idle{500};
} // namespace pause

template <class Dice, class Recorder>
struct Fight : FightOf<Setup, State, Dice, Recorder> {
    using FightOf<Setup, State, Dice, Recorder>::FightOf;
    using Number = Derived<Recorder::notes>;

    Board board() const { return {this->setup, this->state}; }

    DicePlace turn_place() const {
        const FighterId id = *this->state.actor;
        return this->origin().within(axis::actor(index(id)) + axis::turn(this->state[id].turn));
    }

    // For a change to a fighter's sheet, points or cooldowns.
    void change(FighterId id, const auto& make) {
        this->show_change(id, [&] { return shown(this->setup, this->state, id); }, make);
    }
};

// One cast, or one firing of a glyph.
struct Casting {
    DicePlace place;
    Cell aim;
    Fighters targets;
    bool critical = false;
    // From the centre, by fighter, before any effect has moved them. A glyph has no fall-off.
    std::array<std::uint8_t, limit::fighters> distances{};
};

template <class F>
[[gnu::noinline]] void run_effects(F& fight, std::span<const EffectId> effects,
                                   const Casting& casting);

} // namespace rollscope::dofus
