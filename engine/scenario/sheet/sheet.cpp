#include "engine/scenario/sheet/sheet.hpp"

#include "engine/platform/files.hpp"
#include "engine/scenario/sheet/values.hpp"

namespace rollscope {

Checked<SheetReading> read_sheet(std::string_view text, const Scenario& scenario,
                                 std::size_t fighter, const Origin& where) {
    if (text.size() > limit::sheet_bytes)
        return refuse(where, "is over the limit of 16 KiB for a sheet");
    const Side side = scenario.matchup->header().fighters.at(fighter).side;
    return as_utf8(text, where).and_then([&](std::string_view plain) {
        return SheetLabels::of(*scenario.game, side).transform([&](const SheetLabels* labels) {
            return fit_values(values_of(pairs_of_text(plain, *labels), *labels, *scenario.content),
                              *labels, scenario, fighter);
        });
    });
}

Checked<Scenario> blank_scenario(const Game& game) {
    return SheetLabels::of(game, Side::left).and_then([&](const SheetLabels* labels) {
        const Value& words = labels->words();
        const auto standing = [&](const char* name, Side side, const Value& keys) {
            Value fighter = Value::Table{{"name", name}, {"side", side}};
            if (keys.is_table()) fighter.overlay(keys);
            return std::move(fighter.all_from({}));
        };
        const Value& opponent = words["opponent"].is_null() ? words["blank"] : words["opponent"];
        return resolve(
            Value::Table{{"format", scenario_format},
                         {"game", game.key},
                         {"fighters", Value::List{standing("Me", Side::left, words["blank"]),
                                                  standing("Opponent", Side::right, opponent)}}});
    });
}

} // namespace rollscope
