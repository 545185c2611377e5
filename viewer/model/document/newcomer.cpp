#include "viewer/model/document/newcomer.hpp"

#include "engine/base/figures.hpp"
#include "engine/scenario/library/library.hpp"
#include "engine/scenario/sheet/sheet.hpp"
#include "engine/scenario/starters.hpp"
#include "viewer/model/document/editor.hpp"
#include "viewer/model/document/kinds.hpp"
#include "viewer/model/document/moves.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

namespace rollscope::viewer {
namespace {

// The blank `fighter`, and the preset of its `opponent`. Sessions are made on any thread.
Checked<Value> first_pair_of(const Game& game) {
    static std::mutex mutex;
    static std::map<const Game*, Value> known;
    const std::scoped_lock lock{mutex};
    if (const auto found = known.find(&game); found != known.end()) return found->second;
    const auto starter = starter_of(game);
    const auto least = starter ? blank_scenario(game) : starter;
    if (!least) return std::unexpected{least.error()};
    Value blank = least->written["fighters"].items().front();
    for (const char* of_the_fight : {"name", "side"}) blank.erase(of_the_fight);
    const Value& first = starter->resolved["fighters"].items().front();
    for (const Field& field : game.schema.fighter)
        if ((field.sets_preset || field.key == level_key) && !first[field.key].is_null())
            blank.set(field.key, first[field.key]);
    Value pair = Value::Table{{"fighter", std::move(blank)},
                              {"opponent", starter->written["fighters"].items().back()["preset"]}};
    return known[&game] = std::move(pair.all_from({}).share());
}

// "HP, ATK and DEF"
std::string with_last_joined_by(std::string_view word, std::span<const std::string> labels) {
    std::string text = labels.front();
    for (std::size_t i = 1; i < labels.size(); ++i)
        text += (i + 1 < labels.size() ? ", " : fmt::format(" {} ", word)) + labels[i];
    return text;
}

} // namespace

Checked<Scenario> starter_of(const Game& game) {
    return load_scenario(starter_file(game).string());
}

bool is_sheet(const Field& field) {
    return field.type == FieldType::record && !is_companion(field);
}

bool is_of_level(const Game& game, const Field& field) {
    const auto level = std::ranges::find(game.schema.fighter, level_key, &Field::key);
    return level != game.schema.fighter.end() &&
           (field.key == level->key || field.key == level->yields_to);
}

Checked<Value> blank_fighter(const Game& game, const std::string& name) {
    return first_pair_of(game).transform([&](const Value& pair) {
        Value fighter = Value::Table{{"name", name}};
        fighter.overlay(pair["fighter"]);
        return fighter;
    });
}

Checked<Scenario> first_fight(const Game& game, Value fighter, Side side) {
    return first_pair_of(game).and_then([&](const Value& pair) {
        Value opponent = side == Side::left ? Value{Value::Table{{"preset", pair["opponent"]}}}
                                            : pair["fighter"];
        const Value::List fighters{fighter.set("side", side), opponent.set("side", other(side))};
        return resolve(
            Value::Table{{"format", scenario_format}, {"game", game.key}, {"fighters", fighters}});
    });
}

Borrowed::Borrowed(const Scenario& scenario, std::size_t fighter) {
    const Game& game = *scenario.game;
    const Value& written = scenario.written["fighters"].items()[fighter];
    const Value& values = scenario.resolved["fighters"].items()[fighter];
    const Value blank = first_pair_of(game).value_or(Value{})["fighter"];
    const Side side = values["side"].choice<Side>();
    // A game that teaches a fighter its skills also works out its figures from its level and gear.
    bool has_figures = has_taught_list(game, side);
    bool has_loadout = false;
    for (const Field& field : game.schema.fighter) {
        if (field.side == other(side)) continue;
        if (field.slots && !is_taught(field)) {
            if (values[field.key].items().empty())
                empty_slots.push_back(field.label);
            else
                has_loadout = true;
        }
        // Such as the rank of its skills.
        if (const std::string path = fmt::format("fighters.{}.{}", fighter, field.key);
            field.is_numeric() && field.group.empty() && field.key != level_key &&
            !field.fallback.is_null() && values[field.key] == field.fallback &&
            written[field.key].is_null() && !excepted_text(scenario, path)) {
            ++defaults;
            paths.insert(path);
        }
        if (!is_sheet(field)) continue;
        for (const Field& figure : field.fields) {
            if (!figure.is_numeric()) continue;
            const Value& value = values[field.key][figure.key];
            if (value == figure.fallback && written[field.key][figure.key].is_null()) {
                ++defaults;
            } else if (value == blank[field.key][figure.key]) {
                stand_ins.push_back(figure.label);
            } else {
                has_figures = true;
                continue;
            }
            paths.insert(fmt::format("fighters.{}.{}.{}", fighter, field.key, figure.key));
        }
    }
    grave = !stand_ins.empty() || !has_figures || (!has_loadout && !empty_slots.empty());
}

std::string Borrowed::in_words() const {
    std::string text;
    if (!stand_ins.empty())
        text += with_last_joined_by("and", stand_ins) +
                (stand_ins.size() == 1 ? " is a stand-in. " : " are stand-ins. ");
    if (defaults > 0)
        text += fmt::format("{} {}. ", counted(static_cast<std::int64_t>(defaults), "figure"),
                            defaults == 1 ? "is the game's default" : "are the game's defaults");
    if (!empty_slots.empty())
        text += fmt::format("It has no {}. ", with_last_joined_by("or", empty_slots));
    if (!text.empty()) text.pop_back();
    return text;
}

Warnings stand_in_warnings(const Scenario& scenario) {
    Warnings warnings;
    const auto fighters = scenario.written["fighters"].items();
    for (std::size_t i = 0; i < fighters.size(); ++i) {
        if (!is_own_key(fighters[i]["preset"].text()) ||
            moves_field_of(*scenario.game, scenario.matchup->header().fighters[i].side))
            continue;
        if (const Borrowed borrowed{scenario, i}; borrowed.grave)
            warnings.emplace_back("stand_in",
                                  fmt::format("{} is unfinished. {}",
                                              scenario.matchup->header().fighters[i].name,
                                              borrowed.in_words()));
    }
    return warnings;
}

} // namespace rollscope::viewer
