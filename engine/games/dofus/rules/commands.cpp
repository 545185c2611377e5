// The commands that are open to the fighter who is deciding, and their keys and labels.
#include "engine/games/dofus/rules/fight_view.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {
namespace {

constexpr std::string_view walk_key = "walk";

std::string key_at(std::string_view what, Cell cell) {
    return fmt::format("{}@{},{}", what, cell.x, cell.y);
}

// To each cell, by the shortest way on which no enemy stops it.
void add_walks(std::vector<TurnCommand>& commands, const FightView& view, FighterId id) {
    const grid::Map& map = view.setup.map;
    grid::CellSet stops;
    for (const Cell cell : map.terrain.cells())
        if (view.stops_walk(id, cell)) stops.add(cell);
    grid::Walks walks{view.state[id].cell, map.floor, view.state.occupancy.cells(), &stops};
    walks.for_each(view.most_steps(id), [&](grid::Walks::Index end) {
        if (walks.steps(end) > 0) commands.emplace_back(WalkCommand{walks.path_to(end)});
    });
}

void add_casts(std::vector<TurnCommand>& commands, const FightView& view, FighterId id) {
    const std::vector<Cell> cells = view.setup.map.terrain.cells();
    for (Slot slot = 0; slot < view.slot_count(id); ++slot)
        for (const Cell aim : cells)
            if (const CastCommand cast{slot, aim}; view.obstacle_to(id, cast) == Obstacle::none)
                commands.emplace_back(cast);
}

// It is named for the cell where it will stop, which may come before the end of its path.
DecisionOption walk_option(const FightView& view, FighterId id, const WalkCommand& walk) {
    const Cell end = *std::find_if(walk.path.begin(), walk.path.end() - 1,
                                   [&](Cell cell) { return view.stops_walk(id, cell); });
    return {key_at(walk_key, end), "Walk to " + cell_text(end)};
}

DecisionOption cast_option(const FightView& view, FighterId id, const CastCommand& cast) {
    const Spell& spell = view.spell_of(id, cast.slot);
    const auto target = view.state.occupancy.at(cast.aim);
    return {key_at(spell.key == walk_key ? "spell:" + spell.key : spell.key, cast.aim),
            spell.name + (target ? " on " + view.name(*target) : " at " + cell_text(cast.aim))};
}

} // namespace

std::vector<TurnCommand> legal_commands(const Setup& setup, const State& state, FighterId id) {
    std::vector<TurnCommand> commands{EndTurnCommand{}};
    add_walks(commands, {setup, state}, id);
    add_casts(commands, {setup, state}, id);
    return commands;
}

DecisionOption option_of(const Setup& setup, const State& state, FighterId id,
                         const TurnCommand& command) {
    const FightView view{setup, state};
    return std::visit(
        Overloaded{[](const EndTurnCommand&) { return DecisionOption{"end-turn", "End the turn"}; },
                   [&](const WalkCommand& walk) { return walk_option(view, id, walk); },
                   [&](const CastCommand& cast) { return cast_option(view, id, cast); }},
        command);
}

} // namespace rollscope::dofus
