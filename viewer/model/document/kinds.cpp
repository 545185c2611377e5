#include "viewer/model/document/kinds.hpp"

#include "engine/scenario/library/references.hpp"

#include <algorithm>

namespace rollscope::viewer {

const Field* kind_field_of(const Game& game, const Value& fighter) {
    const auto found = std::ranges::find_if(game.schema.fighter, [&](const Field& field) {
        return field.sets_preset && fighter[field.key].is_text();
    });
    return found == game.schema.fighter.end() ? nullptr : &*found;
}

bool has_taught_list(const Game& game, Side side) {
    return std::ranges::any_of(game.schema.fighter, [&](const Field& field) {
        return is_taught(field) && field.side != other(side);
    });
}

std::vector<std::string> named_by_kind(const Scenario& scenario, const Value& fighter,
                                       const std::string& collection) {
    std::vector<std::string> keys;
    if (const Field* kind = kind_field_of(*scenario.game, fighter))
        for (const Value& key :
             (*scenario.content)[kind->collection][fighter[kind->key].text()][collection].items())
            if (!(*scenario.content)[collection][key.text()].is_null() &&
                !std::ranges::contains(keys, key.text()))
                keys.push_back(key.text());
    return keys;
}

std::optional<std::string> preset_having(const Scenario& scenario, const Field& field,
                                         const std::string& key) {
    const Value& presets = (*scenario.content)["presets"];
    if (presets[key][field.key].text() == key) return key;
    for (const auto& [name, preset] : presets.members())
        if (preset[field.key].text() == key) return name;
    return std::nullopt;
}

std::vector<std::string> places_of(const Game& game, const Field& loadout) {
    if (loadout.place.empty()) return {};
    return entry_field(game, reference_in(loadout).collection)->find(loadout.place)->choices;
}

} // namespace rollscope::viewer
