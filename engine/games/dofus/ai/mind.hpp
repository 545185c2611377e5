// How a fighter decides. It rolls no dice, so one compiled copy serves every recorder.
#pragma once

#include "engine/games/dofus/rules/board.hpp"
#include "engine/grid/paths.hpp"

namespace rollscope::dofus {

using Path = FixedList<Cell, 32>; // a longer walk takes another decision

// The next thing that the fighter does.
struct Plan {
    enum class Kind : std::uint8_t { end_turn, walk, cast, refused };

    Kind kind = Kind::end_turn;
    Slot slot = 0;
    Cell aim;
    Path path;
};

// For the fighter whose turn it is: by its script, else its priorities, else the default.
// `explanation`, if there is one, gets the reasons.
Plan decide(const Setup& setup, const State& state, event::Decision* explanation);

// A spell and whom it is meant for, before a cell is chosen.
struct Intent {
    Slot slot = 0;
    FighterId target{};
    bool may_walk = true;
    bool ordered = false; // by a priority, which answers for all that the spell does to its target
    bool risks_tackle = false; // it walks whenever it has any chance to escape
};

// What the three ways of deciding share. Each attempt sets the plan, or says what bars it.
class Mind : public Board {
public:
    Mind(const Setup& fixed, const State& now, event::Decision* decision);

    const FighterId self;
    const Build& build;
    const FighterState& body;
    Plan plan;

    Fighters ranked(Pick pick) const;

    // A cast that reaches its target and neither hurts an ally nor helps an enemy, or the shortest
    // walk that allows one.
    Obstacle cast_on(const Intent& intent);

    // Until it is no more than `gap` cells away.
    Obstacle approach(FighterId target, int gap = 1);

    // Out of hostile glyphs, and as near to `wanted` cells from every enemy as it can get.
    Obstacle keep_distance(int wanted);

    Obstacle cast_at(Slot slot, Cell aim);
    Obstacle walk_to(Cell cell);

    // Notes an attempt, and is true if it set the plan. `label` and `reason` are called only when
    // the reasons are wanted.
    bool tried(Obstacle obstacle, const auto& label, const auto& reason, std::size_t priority = 0) {
        if (told_)
            note(obstacle, label(), obstacle == Obstacle::none ? std::string{reason()} : "",
                 priority);
        return obstacle == Obstacle::none;
    }

    bool explains() const { return told_ != nullptr; }
    void give_up(std::string_view choice, std::string_view reason);
    std::string cast_label(Slot slot, std::optional<FighterId> target) const;

private:
    void note(Obstacle obstacle, std::string label, std::string reason, std::size_t priority);
    Obstacle obstacle_to_aim(const Intent& intent, Cell from, Cell aim) const;
    Obstacle aim_from(const Intent& intent, Cell from);
    Obstacle aim_before(const Intent& intent, Cell from, Cell at);
    Obstacle jump_toward(const Intent& intent);
    bool set_walk(const grid::Walks& walks, grid::Walks::Index end);
    grid::Walks& safe_walks();

    event::Decision* told_;
    bool walks_to_cast_ = false;
    std::optional<grid::Walks> safe_walks_; // which enter no hostile glyph that acts on entry
};

void follow_script(Mind& mind);
void follow_priorities(Mind& mind);

// False when nothing is left that is worth doing.
bool improvise(Mind& mind);

} // namespace rollscope::dofus
