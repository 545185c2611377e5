#include "viewer/model/document/fighter_facts.hpp"

#include "engine/schema/vocabulary.hpp"
#include "viewer/model/document/companions.hpp"
#include "viewer/model/document/refit.hpp"

#include <fmt/format.h>

#include <set>

namespace rollscope::viewer {
namespace {

// A place has a tile while it is empty only if the game has a piece for it that is not made up.
std::vector<WornTile> worn_tiles(const Scenario& scenario, const Value& fighter,
                                 const Field& field) {
    const std::string& collection = field.item().collection;
    const Value& entries = (*scenario.content)[collection];
    std::set<std::string_view> real_places;
    for (const Member& entry : entries.members())
        if (entry.value["basis"].choice<Basis>() != Basis::assumed)
            real_places.insert(entry.value[field.place].text());

    const auto keys = fighter[field.key].items();
    std::vector<WornTile> tiles;
    for (const std::string& place : places_of(*scenario.game, field)) {
        int count = 0;
        for (std::size_t slot = 0; slot < keys.size(); ++slot)
            if (entries[keys[slot].text()][field.place].text() == place)
                tiles.emplace_back(++count == 1 ? place : fmt::format("{}.{}", place, count), place,
                                   slot,
                                   card_for(scenario, fighter, collection, keys[slot].text()));
        if (count == 0 && real_places.contains(place))
            tiles.emplace_back(place, place, keys.size());
    }
    return tiles;
}

// None unless the fighter's kind names some of the map's entries.
std::vector<PointsRow> points_rows(const Scenario& scenario, const Value& fighter,
                                   const Field& map) {
    std::vector<PointsRow> rows;
    const auto own = named_by_kind(scenario, fighter, map.collection);
    if (own.empty()) return rows;
    for (const std::string& key : own)
        rows.emplace_back(card_for(scenario, fighter, map.collection, key), key, true);
    for (const auto& [key, points] : fighter[map.key].members())
        if (points.number() > 0 && !std::ranges::contains(own, key))
            rows.emplace_back(card_for(scenario, fighter, map.collection, key), key);
    return rows;
}

} // namespace

FighterFacts::FighterFacts(const Scenario& scenario, std::size_t fighter) {
    const Game& game = *scenario.game;
    const Value& written = scenario.written["fighters"].items()[fighter];
    const Value& values = scenario.resolved["fighters"].items()[fighter];
    const Side side = values["side"].choice<Side>();

    preset_label = "None";
    if (const Member* named =
            entry_named((*scenario.content)["presets"], written["preset"].text())) {
        const bool edited = std::ranges::any_of(game.schema.fighter, [&](const Field& field) {
            return field.type != FieldType::cell && !written[field.key].is_null();
        });
        preset = named->key;
        preset_label = named->value["name"].text() + (edited ? ", edited" : "");
    }
    const Field* moves = moves_field_of(game, side);
    if (moves) own_moves = Moves::read(scenario, *moves, values[moves->key]);
    if (const Field* field = kind_field_of(game, values)) {
        const std::string& key = values[field->key].text();
        kind = card_for(scenario, values, field->collection, key);
        if (moves) known_moves = Moves::known(scenario, *moves, field->collection, key);
    }
    for (const Field& field : game.schema.fighter) {
        if (field.side == other(side)) continue;
        if (field.slots && !field.place.empty()) {
            worn[&field] = worn_tiles(scenario, values, field);
        } else if (is_taught(field)) {
            TaughtList& list = taught[&field] = {is_given(scenario, fighter, field)};
            for (const Value& key : values[field.key].items())
                list.cards.push_back(
                    card_for(scenario, values, field.item().collection, key.text()));
        } else if (field.type == FieldType::map && has_taught_list(game, side)) {
            if (auto rows = points_rows(scenario, values, field); !rows.empty())
                points[&field] = std::move(rows);
        } else if (is_companion(field) && !companion_kind(values, field).empty()) {
            companions[&field] =
                card_for(scenario, values, field.head().collection, companion_kind(values, field));
        }
    }
}

} // namespace rollscope::viewer
