#include "engine/report/moves.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/stopping.hpp"
#include "engine/grid/cells.hpp"

namespace rollscope {
namespace {

using CellsOfFighters = std::vector<std::optional<Cell>>;

Manner manner_of(const Timeline& timeline, EventIndex at, const CellsOfFighters& before) {
    const event::Move& move = *timeline[at].as<event::Move>();
    if (move.kind == MoveKind::walk) return Manner::walk;
    const auto within = timeline.enclosing<event::Action>(at);
    const event::Action* action = within ? timeline[*within].as<event::Action>() : nullptr;
    if (move.kind == MoveKind::jump)
        return action && action->actor == move.target && action->target &&
                       action->target != move.target && move.duration > Time{}
                   ? Manner::leap
                   : Manner::teleport;
    const auto from = before[index(move.target)];
    const auto actor = action ? before[index(action->actor)] : std::nullopt;
    return from && actor && !move.path.empty() &&
                   grid::distance(move.path.back(), *actor) < grid::distance(*from, *actor)
               ? Manner::pull
               : Manner::push;
}

} // namespace

std::string MoveMade::predicate() const {
    if (manner == Manner::teleport) return "teleports";
    return std::string{names("walks ", "is pushed ", "is pulled ", "leaps ")[index(manner)]} +
           counted(cells, "cell");
}

std::map<EventIndex, MoveMade> moves_made(const Timeline& timeline) {
    CellsOfFighters cells;
    for (const Fighter& fighter : timeline.fighters()) cells.push_back(fighter.cell);
    std::map<EventIndex, MoveMade> moves;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        stop_point();
        const auto* move = timeline[i].as<event::Move>();
        if (!move) continue;
        MoveMade& made = moves[i] = {manner_of(timeline, i, cells)};
        for (const Cell next : move->path) {
            const auto from = std::exchange(cells[index(move->target)], next);
            made.cells += from ? grid::distance(*from, next) : 1;
        }
    }
    return moves;
}

} // namespace rollscope
