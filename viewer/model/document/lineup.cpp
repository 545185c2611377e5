#include "viewer/model/document/lineup.hpp"

#include "engine/report/english.hpp"
#include "viewer/model/document/kinds.hpp"
#include "viewer/model/document/moves.hpp"
#include "viewer/model/orders/order_words.hpp"

namespace rollscope::viewer {
namespace {

const Field* of_type(std::span<const Field> fields, FieldType type) {
    const auto found = std::ranges::find(fields, type, &Field::type);
    return found == fields.end() ? nullptr : &*found;
}

const Field& map_field(const Scenario& scenario) {
    return *of_type(scenario.game->schema.rules.fields, FieldType::terrain);
}

// The scenario as written, with each fighter's present cell, changed by `moved`.
Value with_cells(const Scenario& scenario, const auto& moved) {
    Value written = scenario.written;
    if (scenario.matchup->header().map.empty()) return written;
    if (const Field* field = of_type(scenario.game->schema.fighter, FieldType::cell))
        for (const Fighter& fighter : scenario.matchup->header().fighters)
            written.slot("fighters")
                .as_list()[index(fighter.id)]
                .set(field->key, value_of(moved(fighter.cell.value_or(Cell{}))));
    return written;
}

Value written_without(const Scenario& scenario, std::size_t fighter) {
    Value written = with_cells(scenario, std::identity{});
    Value::List& fighters = written.slot("fighters").as_list();
    fighters.erase(fighters.begin() + static_cast<std::ptrdiff_t>(fighter));
    return written;
}

} // namespace

Checked<Scenario> with_fighter(const Scenario& scenario, Side side, const std::string& preset,
                               const Value& own) {
    Value entry = Value::Table{{"side", side}, {"preset", preset}};
    for (const auto& [key, value] : own.members()) entry.set(key, value);
    Value written = scenario.written;
    written.slot("fighters").as_list().push_back(std::move(entry));
    return rewritten(scenario, std::move(written));
}

Checked<Scenario> with_kind(const Scenario& scenario, std::size_t fighter, const Field& field,
                            const std::string& kind, const Value& own) {
    if (const auto preset = preset_having(scenario, field, kind))
        return with_preset(scenario, fighter, *preset, own);
    const Field* moves =
        moves_field_of(*scenario.game, scenario.matchup->header().fighters.at(fighter).side);
    Value written = scenario.written;
    Value& entry = written.slot("fighters").as_list()[fighter];
    if (entry["name"].is_null())
        entry.set("name", (*scenario.content)[field.collection][kind]["name"]);
    entry.set(field.key, kind);
    if (moves) entry.erase(moves->key);
    for (const auto& [key, value] : own.members()) entry.set(key, value);
    return rewritten(scenario, std::move(written));
}

Checked<Refit> without_fighter(const Scenario& scenario, std::size_t fighter) {
    const auto lost = orders_needing(scenario, fighter, written_without(scenario, fighter));
    const auto fewer = lost.empty() ? scenario : without_orders(scenario, lost);
    if (!fewer) return std::unexpected{fewer.error()};
    Value written = written_without(*fewer, fighter);
    carry_names(*fewer, written, fighter);
    return rewritten(*fewer, std::move(written)).transform([&](Scenario&& made) {
        Refit refit{std::move(made)};
        const OrderBook book{scenario};
        for (const OrderPlace& place : lost)
            if (auto words = possessive(scenario.matchup->header().fighters[place.fighter].name) +
                             " " + book.find(place)->phrase();
                !std::ranges::contains(refit.dropped, words))
                refit.dropped.push_back(std::move(words));
        return refit;
    });
}

Checked<Scenario> with_fighter_on(const Scenario& scenario, std::size_t fighter, Cell cell) {
    const Cell left = scenario.matchup->header().fighters.at(fighter).cell.value_or(Cell{});
    return resolve_edit(scenario, with_cells(scenario, [&](Cell now) {
                            return now == left ? cell : now == cell ? left : now;
                        }));
}

Checked<Scenario> with_map(const Scenario& scenario, const Terrain& map) {
    Value written = with_cells(scenario, std::identity{});
    written.slot("rules").set(map_field(scenario).key, map.text());
    return resolve_edit(scenario, std::move(written));
}

bool has_own_map(const Scenario& scenario) {
    const Value& usual = map_field(scenario).fallback;
    return !usual.is_null() && Terrain::parse(usual.text()) != scenario.matchup->header().map;
}

Checked<Scenario> with_usual_map(const Scenario& scenario) {
    Value written = scenario.written;
    written.slot("rules").erase(map_field(scenario).key);
    if (auto staying_put = resolve_edit(scenario, written)) return staying_put;
    for (Value& fighter : written.slot("fighters").as_list())
        fighter.erase(of_type(scenario.game->schema.fighter, FieldType::cell)->key);
    return resolve_edit(scenario, std::move(written));
}

MapPart part_in_use(const Header& header, int least_width) {
    const Terrain& map = header.map;
    int left = map.width();
    int top = map.height();
    int right = 0;
    int bottom = 0;
    for (const Cell cell : map.cells()) {
        if (!is_one_of(map[cell], Ground::left_start, Ground::right_start) &&
            !std::ranges::contains(header.fighters, cell, &Fighter::cell))
            continue;
        left = std::min<int>(left, cell.x);
        top = std::min<int>(top, cell.y);
        right = std::max(right, cell.x + 1);
        bottom = std::max(bottom, cell.y + 1);
    }
    const int margin = std::max(1, (least_width - (right - left)) / 2);
    left = std::max(0, left - margin);
    top = std::max(0, top - 1);
    return {left, top, std::min(map.width(), right + margin) - left,
            std::min(map.height(), bottom + 1) - top};
}

} // namespace rollscope::viewer
