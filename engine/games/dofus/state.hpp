// All that changes during a fight.
#pragma once

#include "engine/games/dofus/ai/ranking.hpp"
#include "engine/games/dofus/rules/active_effects.hpp"
#include "engine/grid/occupancy.hpp"

namespace rollscope::dofus {

constexpr std::size_t most_glyphs = 256;

enum class BuildId : std::uint16_t {};

struct Glyph {
    std::uint32_t instance = 0;
    EffectId effect{};
    Author author;
    Cell centre;
    bool critical = false;
    std::uint8_t turns = 0;
    std::uint32_t firings = 0; // this turn

    bool operator==(const Glyph&) const = default;
};

struct FighterState : FighterBase {
    Hp opening_max_hp = 0; // before erosion
    BuildId build{};
    Cell cell;
    std::uint16_t script_line = 0; // the next to be played
    int turn = 0;
    std::array<int, 2> points{};                     // unspent on its turn, and full between turns
    std::array<std::int16_t, most_slots> ready_at{}; // the turn of its own that ends a cooldown
    Sheet sheet;                                     // with its effects

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the frame calls this one
    Hp full_hp() const { return opening_max_hp; }

    int& operator[](Points which) { return points[index(which)]; }
    int operator[](Points which) const { return points[index(which)]; }

    // To all that its effects leave it.
    void refill_points() {
        for (const Points which : ap_and_mp)
            (*this)[which] = std::max(0, sheet[stats_of(which).count]);
    }

    bool operator==(const FighterState&) const = default;
};

// How often a turn has aimed each spell at each fighter. Only pairs that were tried are kept.
class CastCounts {
public:
    static constexpr std::size_t empty_cell = limit::fighters; // for a place in the roster

    struct Count {
        Slot slot = 0;
        std::uint8_t place = 0;
        std::uint16_t tries = 0;
        std::uint16_t uses = 0; // a critical failure is a try, but not a use

        bool operator==(const Count&) const = default;
    };

    void clear() { counts_.clear(); }

    Count& of(Slot slot, std::size_t place) {
        for (Count& count : counts_)
            if (count.slot == slot && count.place == place) return count;
        return counts_.push_back({slot, static_cast<std::uint8_t>(place)});
    }

    // On the fighter in that place, or on anyone and anything.
    int uses(Slot slot, std::optional<std::size_t> place = std::nullopt) const {
        int total = 0;
        for (const Count& count : counts_)
            if (count.slot == slot && count.place == place.value_or(count.place))
                total += count.uses;
        return total;
    }

    int tries() const {
        int total = 0;
        for (const Count& count : counts_) total += count.tries;
        return total;
    }

    bool operator==(const CastCounts&) const = default;

private:
    FixedList<Count, most_slots*(limit::fighters + 1)> counts_;
};

enum class TurnPhase : std::uint8_t {
    ended,
    starting, // glyphs and poisons are acting, before the first decision
    playing
};

struct TurnState {
    TurnPhase phase = TurnPhase::ended;
    bool scripted = false;
    std::array<std::uint32_t, limit::fighters>
        escapes{}; // tried, by the place of who would hold it
    CastCounts casts;

    void begin() {
        phase = TurnPhase::starting;
        escapes = {};
        casts.clear();
    }

    bool operator==(const TurnState&) const = default;
};

struct State : StateOf<FighterState> {
    FighterList order; // of turns; empty until the fight starts
    std::size_t next_in_order = 0;
    std::uint32_t next_instance = 0; // of an active effect or a glyph
    TurnState turn;
    grid::Occupancy occupancy;
    ActiveEffects effects;
    FixedList<Glyph, most_glyphs> glyphs;
    RankingCache ranking_cache;

    std::span<const ActiveEffect> effects_on(FighterId id) const {
        return effects.of(roster.place_of(id));
    }

    bool operator==(const State&) const = default;
};

// A copy costs only the fighters, effects and glyphs that there are.
static_assert(sizeof(FighterState) <= 216, "analysis copies the state at every play-out");
static_assert(sizeof(State) <= 36 * std::size_t{1024}, "it lives on the stack");

} // namespace rollscope::dofus
