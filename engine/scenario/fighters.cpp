#include "engine/scenario/fighters.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/scenario/library/library.hpp"
#include "engine/schema/checker.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace rollscope {
namespace {

bool has_refused_value(const Value& checked) {
    return checked.is_null() || std::ranges::any_of(checked.items(), has_refused_value) ||
           std::ranges::any_of(checked.members(), has_refused_value, &Member::value);
}

// Whether the keys that say what it is and what it has were accepted.
bool has_sound_loadout(const Value& fighter, const Game& game) {
    const auto refused = [&](const Field& field) {
        if (!fighter[field.key].is_null()) return false;
        const bool given = std::ranges::contains(fighter.members(), field.key, &Member::key);
        if (!given) return field.sets_preset && !field.optional;
        return field.type == FieldType::reference || field.type == FieldType::map || field.slots;
    };
    return fighter.is_table() && std::ranges::none_of(game.schema.fighter, refused);
}

std::string numbered(std::string name, int number) {
    const std::string suffix = fmt::format(" {}", number);
    while (name.size() + suffix.size() > WrittenFighter::longest_name || !is_utf8(name))
        name.pop_back();
    return name + suffix;
}

// Where the sides are of different kinds, such as a party and monsters, a fighter needs no name.
Value named_after_its_kind(Value fighter, const Game& game, const Value& content) {
    for (const Field& field : game.schema.fighter) {
        const Value kind = fighter[field.key];
        if (!field.sets_preset || !field.side || !kind.is_text() || !fighter["name"].is_null())
            continue;
        // An unknown kind is reported, and its name is not missed as well.
        const Member* entry = entry_named(content[field.collection], kind.text());
        fighter.set("name", Value{entry ? entry->value["name"] : field.label}.from(kind.origin()));
    }
    return fighter;
}

} // namespace

Field fighter_field(const Game& game) {
    std::vector<Field> fields = WrittenFighter::common_fields().described();
    fields.push_back(field::reference("preset", "Preset", "presets").if_given());
    fields.insert(fields.end(), game.schema.fighter.begin(), game.schema.fighter.end());
    fields.push_back(field::record("assumed", "Assumed",
                                   {field::text("preset", "Preset"),
                                    field::text("note", "Note", 400).if_given()})
                         .if_given());
    return field::record("", "Fighter", std::move(fields));
}

bool is_companion(const Field& field) {
    return field.type == FieldType::record && field.optional &&
           field.head().type == FieldType::reference;
}

Value over_preset(const Value& fighter, const Game& game, const Value& content) {
    const Value& presets = content["presets"];

    if (fighter["preset"].is_null()) return named_after_its_kind(fighter, game, content);
    if (presets.members().empty()) return fighter;

    // An unknown preset is reported once; any other spares a message for each key that it lacks.
    Value whole = Value::Table{};
    const Member* named = entry_named(presets, fighter["preset"].text());
    const Value* preset = &(named ? named : &presets.members().front())->value;
    whole.set("name", (*preset)["name"]);
    // Tables merge, so a map that may be left out is cleared by an empty one.
    const auto clears = [&](const Field& field) {
        return field.type == FieldType::map && field.optional &&
               fighter[field.key] == Value{Value::Table{}};
    };
    for (const Field& field : game.schema.fighter)
        if (!(*preset)[field.key].is_null() && !clears(field) &&
            (field.yields_to.empty() || fighter[field.yields_to].is_null()))
            whole.set(field.key, (*preset)[field.key]);
    // A replay keeps what the preset gave and not the preset, and must still say that it is a
    // guess. A user's character is none.
    if (named && !is_own_key(named->key) && (*preset)["basis"] == Basis::assumed) {
        whole.slot("assumed").set("preset", named->key);
        if (!(*preset)["note"].is_null()) whole.slot("assumed").set("note", (*preset)["note"]);
    }
    // What is wrong with an inherited value is best mended in the user's own file.
    whole.all_from(fighter["preset"].origin());
    // A companion's kind alone changes only that, as the table that it is short for would.
    Value own = fighter;
    for (const Field& field : game.schema.fighter)
        if (const Value& kind = fighter[field.key]; is_companion(field) && kind.is_text())
            own.set(field.key, Value{}.set(field.head().key, kind).from(kind.origin()));
    whole.overlay(own);
    return whole;
}

void check_sides(const Value& fighters, const Game& game, Problems& problems) {
    if (fighters.items().empty() || std::ranges::any_of(fighters.items(), [](const Value& one) {
            return one["side"].is_null();
        }))
        return;
    for (const Side side : {Side::left, Side::right}) {
        const std::size_t most = game.schema.most_fighters[index(side)];
        std::size_t count = 0;
        for (const Value& fighter : fighters.items())
            if (fighter["side"].choice<Side>() == side && ++count == most + 1)
                problems.emplace_back(
                    fighter["side"].origin(),
                    fmt::format("with {}, the {} side is over the limit of {} in {}",
                                in_quotes(fighter["name"].text()), name_of(side),
                                counted(static_cast<std::int64_t>(most), "fighter"), game.name));
        if (count == 0)
            problems.emplace_back(fighters.items().back()["side"].origin(),
                                  fmt::format("no fighter has side = \"{}\"", name_of(side)));
    }
}

Problems beyond_limits(const Value& fighter, const Game& game, const Value& content) {
    Problems problems;
    if (!has_sound_loadout(fighter, game)) return problems;
    for (const Field& field : game.schema.fighter) {
        if (!field.slots) continue;
        for (const Value& key : fighter[field.key].items())
            if (auto why = key.is_null() ? std::nullopt
                                         : game.objection({content, fighter,
                                                           field.item().collection, key.text()}))
                problems.emplace_back(key.origin(), std::move(*why));
    }
    const auto accepted = [&](const Field& field) {
        return fighter[field.key].is_null()
                   ? field.optional &&
                         !std::ranges::contains(fighter.members(), field.key, &Member::key)
                   : !has_refused_value(fighter[field.key]);
    };
    if (std::ranges::all_of(game.schema.fighter, accepted))
        std::ranges::move(game.breaches(fighter, content), std::back_inserter(problems));
    return problems;
}

void check_loadout(const Value& fighter, const Game& game, const Value& content,
                   Problems& problems) {
    if (!has_sound_loadout(fighter, game)) return;
    for (const Field& field : game.schema.fighter) {
        for_each_reference(fighter[field.key], field, [&](const Field& inner, const Value& key) {
            if (inner.among.empty() ||
                std::ranges::contains(keys_among(inner, fighter), key.text()))
                return;
            const auto why = game.objection({content, fighter, inner.collection, key.text()});
            problems.emplace_back(
                key.origin(), fmt::format("{}: {} cannot use {}, which is not among its {}{}",
                                          field.key, fighter["name"].text(), in_quotes(key.text()),
                                          fmt::join(inner.among, " or "), why ? ": " + *why : ""));
        });
    }
    if (fighter["unrestricted"].flag()) return;
    for (Problem& problem : beyond_limits(fighter, game, content))
        problems.emplace_back(std::move(problem.where),
                              problem.what + " (unrestricted = true on the fighter allows it)");
}

Warnings hidden_bonuses(const Value& written, const Game& game) {
    Warnings warnings;
    for (const Field& record : game.schema.fighter)
        for (const Field& total : record.fields)
            if (const Value& bonus = written["stats"][total.key];
                total.replaces == total.key && !bonus.is_null() &&
                !written[record.key][total.key].is_null())
                warnings.push_back(Warning::at(
                    bonus.origin(), "unused",
                    fmt::format(
                        "stats.{0} changes nothing, since {1}.{0} stands in place of every bonus",
                        total.key, record.key)));
    return warnings;
}

void number_namesakes(Value::List& fighters) {
    std::vector<std::string> taken;
    for (const Value& fighter : fighters) taken.push_back(fighter["name"].text());
    for (std::size_t i = 0; i < fighters.size(); ++i) {
        const std::string written = taken[i];
        if (!std::ranges::contains(std::span{taken}.first(i), written)) continue;
        int number = 2;
        while (std::ranges::contains(taken, numbered(written, number))) ++number;
        fighters[i].set("name", taken[i] = numbered(written, number));
    }
}

} // namespace rollscope
