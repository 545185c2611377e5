#include "viewer/model/document/lineup.hpp"

namespace rollscope::viewer {
namespace {

const Field* of_type(std::span<const Field> fields, FieldType type) {
    const auto found = std::ranges::find(fields, type, &Field::type);
    return found == fields.end() ? nullptr : &*found;
}

// The scenario as written, with each fighter's present cell, changed by `moved`.
Value with_cells(const Scenario& scenario, const auto& moved) {
    Value written = scenario.written;
    if (const Field* field = of_type(scenario.game->schema.fighter, FieldType::cell))
        for (const Fighter& fighter : scenario.matchup->header().fighters)
            written.slot("fighters")
                .as_list()[index(fighter.id)]
                .set(field->key, value_of(moved(fighter.cell.value_or(Cell{}))));
    return written;
}

} // namespace

Checked<Scenario> with_fighter(const Scenario& scenario, Side side, const std::string& preset) {
    Value written = scenario.written;
    written.slot("fighters")
        .as_list()
        .emplace_back(Value::Table{{"side", side}, {"preset", preset}});
    return rewritten(scenario, std::move(written));
}

Checked<Scenario> without_fighter(const Scenario& scenario, std::size_t fighter) {
    Value written = with_cells(scenario, std::identity{});
    Value::List& fighters = written.slot("fighters").as_list();
    fighters.erase(fighters.begin() + static_cast<std::ptrdiff_t>(fighter));
    return rewritten(scenario, std::move(written));
}

const Field* map_field(const Game& game) {
    return of_type(game.schema.rules.fields, FieldType::terrain);
}

Checked<Scenario> with_fighter_on(const Scenario& scenario, std::size_t fighter, Cell cell) {
    const Cell left = scenario.matchup->header().fighters.at(fighter).cell.value_or(Cell{});
    return resolve_edit(scenario, with_cells(scenario, [&](Cell now) {
                            return now == left ? cell : now == cell ? left : now;
                        }));
}

Checked<Scenario> with_map(const Scenario& scenario, const Terrain& map) {
    Value written = with_cells(scenario, std::identity{});
    written.slot("rules").set(map_field(*scenario.game)->key, map.text());
    return resolve_edit(scenario, std::move(written));
}

} // namespace rollscope::viewer
