#include "viewer/model/document/my_characters.hpp"

#include "engine/scenario/library/characters.hpp"
#include "engine/scenario/library/copies.hpp"
#include "engine/scenario/order_names.hpp"
#include "viewer/model/document/lineup.hpp"
#include "viewer/model/document/my_library.hpp"
#include "viewer/model/document/newcomer.hpp"

namespace rollscope::viewer {
namespace {

bool only_takes_its_place(const Game& game, const Value& fighter) {
    return std::ranges::all_of(game.schema.fighter, [&](const Field& field) {
        return field.type == FieldType::cell || fighter[field.key].is_null();
    });
}

// Other fighters' orders may name it, so it stays under its name.
Checked<Scenario> in_fighters_name(Scenario scenario, std::size_t fighter,
                                   const LibraryItem& character, Value own = {}) {
    if (const Value& name = scenario.resolved["fighters"].items()[fighter]["name"];
        name.text() != character.name())
        own.set("name", name);
    scenario.written.slot("fighters").as_list()[fighter].erase("name");
    return put_copy(scenario.written, character).and_then([&] {
        return with_preset(scenario, fighter, character.key, own);
    });
}

LibraryItem as_version_of(LibraryItem version, const LibraryItem& character) {
    version.key = character.key;
    // What the library says of it, beside what a fighter has, stays.
    for (const std::string_view key : names("name", "french", "basis", "note", owns_key))
        if (character.entry[key].is_null())
            version.entry.erase(key);
        else
            version.entry.set(key, character.entry[key]);
    return version;
}

Checked<KeptFighter> linked_to(const Scenario& scenario, std::size_t fighter,
                               const LibraryItem& stored, Warnings left_out) {
    // The orders that the character is kept without stay with the fighter.
    const Value& values = scenario.resolved["fighters"].items()[fighter];
    Value own;
    for (const Field& field : scenario.game->schema.fighter)
        if (!left_out.empty() && holds_orders(field) && !values[field.key].items().empty())
            own.set(field.key, values[field.key]);
    return in_fighters_name(scenario, fighter, stored, own).transform([&](Scenario&& made) {
        return KeptFighter{std::move(made), stored.name(), std::move(left_out)};
    });
}

} // namespace

const LibraryItem* character_of_key(const Scenario& scenario, const std::string& key) {
    return is_own_key(key) ? my_library().get().find(*scenario.game, character_collection, key)
                           : nullptr;
}

const LibraryItem* character_behind(const Scenario& scenario, std::size_t fighter) {
    return character_of_key(scenario, character_key(scenario, fighter));
}

Checked<Scenario> with_character(const Scenario& scenario, std::size_t fighter,
                                 const LibraryItem& character) {
    Scenario base = scenario;
    base.written.slot("fighters").as_list().at(fighter).erase("name");
    return put_copy(base.written, character).and_then([&] {
        return with_preset(base, fighter, character.key);
    });
}

Checked<Scenario> with_character_added(const Scenario& scenario, Side side,
                                       const LibraryItem& character) {
    Scenario base = scenario;
    return put_copy(base.written, character).and_then([&] {
        return with_fighter(base, side, character.key);
    });
}

Checked<Scenario> fight_of(const LibraryItem& character) {
    return first_fight(*character.game, Value::Table{{"preset", character.key}},
                       suits(*character.game, character.entry, Side::left) ? Side::left
                                                                           : Side::right);
}

std::vector<Edit> edits_since(const LibraryItem& character, const Scenario& scenario,
                              std::size_t fighter) {
    if (!has_stale_copy(scenario, character) &&
        only_takes_its_place(*scenario.game, scenario.written["fighters"].items()[fighter]))
        return {};
    const auto kept = in_fighters_name(scenario, fighter, character);
    const auto here = in_fighters_name(scenario, fighter,
                                       as_version_of(character_from(scenario, fighter), character));
    if (!kept || !here) return {{"Its build", "another", "this one"}};
    // Another fighter that is the same character changes too.
    const std::string owner = scenario.matchup->header().fighters[fighter].name;
    std::vector<Edit> edits = edits_between(*kept, *here);
    std::erase_if(edits, [&](const Edit& edit) {
        return !edit.label.starts_with(owner + ", ") && !edit.label.starts_with(owner + "'s ");
    });
    for (Edit& edit : edits) edit.label.erase(0, edit.label.find(' ', owner.size()) + 1);
    if (!same_in_any_order(owned_by(*kept, fighter), owned_by(scenario, fighter)))
        edits.emplace_back("What it owns", "another list", "this list");
    return edits;
}

Checked<KeptFighter> keep_as_new(const Scenario& scenario, std::size_t fighter) {
    Warnings left_out;
    const LibraryItem character = character_from(scenario, fighter, &left_out);
    return my_library()
        .change("Kept " + character.name(), adding({character}), IfTaken::number)
        .and_then([&](const LibraryChange& made) {
            return linked_to(scenario, fighter, *made.front().after, left_out);
        });
}

Checked<KeptFighter> keep_over(const Scenario& scenario, std::size_t fighter) {
    const LibraryItem* stored = character_behind(scenario, fighter);
    if (!stored) return refuse({}, "the character is no longer in the library");
    Warnings left_out;
    const LibraryItem version =
        as_version_of(character_from(scenario, fighter, &left_out), *stored);
    return my_library()
        .change("Updated " + version.name(), replacing(*stored, version))
        .and_then([&](const LibraryChange& made) {
            return linked_to(scenario, fighter, *made.front().after, left_out);
        });
}

Checked<Scenario> with_copy_following(const Scenario& scenario, const std::string& old_key,
                                      const LibraryItem& character) {
    Value copy = scenario.written["content"][character_collection][old_key];
    if (scenario.game != character.game || copy.is_null()) return scenario;
    copy.set("name", character.name()).erase(owns_key);
    if (!character.entry[owns_key].is_null()) copy.set(owns_key, character.entry[owns_key]);
    Value written = scenario.written;
    Value& presets = written.slot("content").slot(character_collection);
    presets.erase(old_key);
    presets.set(character.key, std::move(copy));
    Value::List& fighters = written.slot("fighters").as_list();
    for (std::size_t i = 0; i < fighters.size(); ++i)
        if (character_key(scenario, i) == old_key) fighters[i].set("preset", character.key);
    return rewritten(scenario, std::move(written));
}

std::string key_of_piece(const Field& field, const Value& piece) {
    return (piece.is_table() ? piece[field.item().head().key] : piece).text();
}

Value with_owned(const Value& owns, const Field& field, std::span<const std::string> keys) {
    Value::List pieces;
    for (const std::string& key : keys) {
        const std::size_t before = pieces.size();
        for (const Value& piece : owns[field.key].items())
            if (key_of_piece(field, piece) == key) pieces.push_back(piece);
        if (pieces.size() == before) pieces.emplace_back(key);
    }
    return Value{owns}.set(field.key, std::move(pieces));
}

bool is_only_a_pairing(const Scenario& scenario) {
    return scenario.written["rules"].members().empty() &&
           std::ranges::all_of(scenario.written["content"].members(),
                               [](const Member& one) { return one.key == character_collection; }) &&
           std::ranges::all_of(scenario.written["fighters"].items(), [](const Value& fighter) {
               return fighter["preset"].is_text() && fighter.members().size() == 2;
           });
}

} // namespace rollscope::viewer
