#include "viewer/model/document/offers.hpp"

#include "engine/base/text.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/scenario/library/library.hpp"
#include "engine/scenario/library/references.hpp"
#include "engine/schema/checker.hpp"
#include "viewer/model/document/editor.hpp"
#include "viewer/model/document/kept_content.hpp"
#include "viewer/model/document/my_library.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <ranges>
#include <set>

namespace rollscope::viewer {
namespace {

// A list of up to this many keeps the order of the game's files, which has a sense, as ranks do.
constexpr std::size_t most_in_own_order = 30;

Card plain_card_of(const std::string& key, const Value& entry) {
    return {.key = key,
            .name = entry["name"].text(),
            .basis = entry["basis"].choice<Basis>(),
            .note = entry["note"].text()};
}

Offer offer_of(const Scenario& scenario, const std::string& collection, const Member& entry,
               Card card, Incomplete incomplete) {
    Offer offer{.key = entry.key,
                .card = std::move(card),
                .french = entry.value["french"].text(),
                .look = entry.value["look"].text()};
    if (auto gap = scenario.game->gap_in(*scenario.content, collection, entry.key)) {
        offer.lack = std::move(gap->brief);
        if (gap->start.is_null())
            offer.refusal =
                "It cannot be taken, unless the scenario's own content says what it does.";
        else if (incomplete == Incomplete::refused)
            offer.refusal =
                "It cannot be taken here. In the Builds tab you can give what it lacks.";
    }
    return offer;
}

// Of a piece of gear, whose subtitle is like "sword, +7 Attack".
std::string_view type_on(const Card& card) {
    return std::string_view{card.subtitle}.substr(0, card.subtitle.find(','));
}

int lead_figure(const Card& card) {
    int figure = 0;
    const std::string& line = card.subtitle;
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    for (auto at = std::ranges::find_if(line, is_digit);
         at != line.end() && is_digit(*at) && figure < 100'000; ++at)
        figure = figure * 10 + (*at - '0');
    return figure;
}

void index_words(Offer& offer) {
    offer.folded_name = folded(offer.card.name);
    offer.folded_names =
        fmt::format("{} {} {}", offer.folded_name, folded(offer.french), offer.key);
    offer.folded_words = offer.folded_names + " " +
                         folded(fmt::format("{} {} {} {}", offer.place, offer.lack,
                                            offer.card.subtitle, fmt::join(offer.card.lines, " ")));
}

// Complete entries come first, and of those the `favoured`. Gear goes by place, with what is made
// up last, then by type, then from the strongest down.
Offers in_order(std::vector<Offer> offers, bool by_name, std::span<const std::string> places = {},
                const std::set<std::string>& favoured = {}) {
    std::map<std::string_view, int> uses_of_name;
    for (Offer& offer : offers) {
        // The picker has a place of its own for the French name.
        if (const std::string tail = " · " + offer.french; offer.card.subtitle.ends_with(tail))
            offer.card.subtitle.resize(offer.card.subtitle.size() - tail.size());
        index_words(offer);
        ++uses_of_name[offer.folded_name];
    }
    const auto rank_of = [&](const Offer& offer) {
        const bool worn = !offer.place.empty();
        return std::tuple{offer.ruled_out,
                          !is_own_key(offer.key),
                          !offer.lack.empty(),
                          !favoured.contains(offer.key),
                          std::ranges::find(places, offer.place) - places.begin(),
                          worn && offer.card.basis == Basis::assumed,
                          worn ? type_on(offer.card) : "",
                          worn ? -lead_figure(offer.card) : 0,
                          by_name ? std::string_view{offer.folded_name} : ""};
    };
    std::vector<std::invoke_result_t<decltype(rank_of), const Offer&>> ranks;
    ranks.reserve(offers.size());
    for (Offer& offer : offers) {
        offer.has_namesake = uses_of_name[offer.folded_name] > 1;
        ranks.push_back(rank_of(offer));
    }
    std::vector<std::size_t> order(offers.size());
    std::ranges::copy(std::views::iota(0UZ, offers.size()), order.begin());
    std::ranges::stable_sort(order,
                             [&](std::size_t a, std::size_t b) { return ranks[a] < ranks[b]; });

    Offers sorted;
    for (const std::string& place : places)
        if (std::ranges::any_of(
                offers, [&](const Offer& one) { return one.place == place && !one.ruled_out; }))
            sorted.places.push_back(place);
    sorted.all.reserve(offers.size());
    for (const std::size_t i : order) sorted.all.push_back(std::move(offers[i]));
    return sorted;
}

// For a map, what the fighter's own kind names. For a list, what any kind like it does, so that
// the moves of other monsters come before the spells of the party.
std::set<std::string> favoured_for(const Scenario& scenario, const Value& fighter,
                                   const Field& field) {
    const std::string& collection = reference_in(field).collection;
    if (field.type == FieldType::map) {
        const auto own = named_by_kind(scenario, fighter, collection);
        return {own.begin(), own.end()};
    }
    std::set<std::string> keys;
    const Field* kind = kind_field_of(*scenario.game, fighter);
    if (!kind || field.type != FieldType::list || field.slots) return keys;
    const Field& described = *entry_field(*scenario.game, kind->collection);
    for (const Member& entry : (*scenario.content)[kind->collection].members())
        for_each_reference(entry.value, described, [&](const Field& reference, const Value& key) {
            if (reference.collection == collection) keys.insert(key.text());
        });
    return keys;
}

// "Gear: Copper sword, Pot lid", for each field that a preset gives.
std::vector<std::string> lines_of_preset(const Scenario& scenario, const Value& preset) {
    std::vector<std::string> lines;
    for (const Field& field : scenario.game->schema.fighter) {
        const Value& given = preset[field.key];
        if (field.sets_preset || given.is_null() || given == field.fallback) continue;
        std::vector<std::string> parts;
        const Field& reference = reference_in(field);
        const auto name_of_entry = [&](const std::string& key) {
            return (*scenario.content)[reference.collection][key]["name"].text();
        };
        if (field.is_numeric()) {
            parts.push_back(shown_text(field, given));
        } else if (field.type == FieldType::map) {
            for (const auto& [key, figure] : given.members())
                parts.push_back(name_of_entry(key) + " " +
                                shown_text(field.fields.front(), figure));
        } else if (reference.type == FieldType::reference) {
            for (const Value& item : given.is_list() ? given.items() : std::span{&given, 1})
                parts.push_back(
                    name_of_entry((item.is_table() ? item[reference.key] : item).text()));
        } else if (field.type == FieldType::record) {
            for (const Field& stat : field.fields)
                if (stat.step > 0 && given[stat.key].number() != 0)
                    parts.push_back(stat.label + " " + shown_text(stat, given[stat.key]));
        }
        if (!parts.empty())
            lines.push_back(fmt::format("{}: {}", field.label, fmt::join(parts, ", ")));
    }
    return lines;
}

// A look may also be found under the key of the kind.
std::string look_of_kind(const Value& kinds, const std::string& key) {
    const Value& look = kinds[key]["look"];
    return look.is_text() ? look.text() : key;
}

// A preset that only names a kind, as a monster's does, has that kind's card.
Offer offer_of_preset(const Scenario& scenario, const Member& preset, Incomplete incomplete) {
    Card card = plain_card_of(preset.key, preset.value);
    card.lines = lines_of_preset(scenario, preset.value);
    Offer offer = offer_of(scenario, "presets", preset, std::move(card), incomplete);
    const Field* field = kind_field_of(*scenario.game, preset.value);
    if (!field) return offer;
    const Value& kinds = (*scenario.content)[field->collection];
    const std::string& kind = preset.value[field->key].text();
    offer.look = look_of_kind(kinds, kind);
    if (offer.card.lines.empty()) {
        offer.card = card_for(scenario, preset.value, field->collection, kind);
        offer.card.name = preset.value["name"].text();
        if (offer.french.empty()) offer.french = kinds[kind]["french"].text();
    } else if (const std::string& name = kinds[kind]["name"].text(); name != offer.card.name) {
        offer.card.subtitle = name;
    }
    return offer;
}

} // namespace

Offer* Offers::find(std::string_view key) {
    const auto found = std::ranges::find(all, key, &Offer::key);
    return found == all.end() ? nullptr : &*found;
}

std::vector<std::size_t> Offers::matching(std::string_view search, std::string_view place) const {
    const std::string wanted = folded(search);
    const auto words = split(wanted, '-');
    const auto has_all = [&](const std::string& text) {
        return std::ranges::all_of(words,
                                   [&](std::string_view word) { return text.contains(word); });
    };
    enum Match : std::uint8_t { whole_name, name, card, ruled_out, kinds_of_match };
    std::array<std::vector<std::size_t>, kinds_of_match> found;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Offer& offer = all[i];
        if (!place.empty() && offer.place != place) continue;
        if (offer.ruled_out) {
            if (!wanted.empty() && has_all(offer.folded_names)) found[ruled_out].push_back(i);
        } else if (has_all(offer.folded_names)) {
            found[offer.folded_name == wanted ? whole_name : name].push_back(i);
        } else if (has_all(offer.folded_words)) {
            found[card].push_back(i);
        }
    }
    std::vector<std::size_t> matches;
    for (const auto& some : found) matches.insert(matches.end(), some.begin(), some.end());
    return matches;
}

Card card_for(const Scenario& scenario, const Value& fighter, const std::string& collection,
              const std::string& key) {
    auto card = scenario.game->card(
        {*scenario.content, fighter, collection, key, &scenario.resolved["rules"]});
    return card ? std::move(*card) : plain_card_of(key, (*scenario.content)[collection][key]);
}

Offers offers_for(const Scenario& open, const Value& fighter, const Field& field) {
    const Field& reference = reference_in(field);
    const std::string& collection = reference.collection;
    const Scenario scenario = with_all_kept(open, collection);
    const auto among = keys_among(reference, fighter);
    const bool limited = field.slots || is_companion(field);
    std::vector<Offer> offers;
    for (const Member& entry : (*scenario.content)[collection].members()) {
        if (!reference.among.empty() && !std::ranges::contains(among, entry.key)) continue;
        Offer& offer = offers.emplace_back(
            offer_of(scenario, collection, entry,
                     card_for(scenario, fighter, collection, entry.key), Incomplete::refused));
        offer.place = entry.value[field.place].text();
        if (!limited) continue;
        if (auto why = scenario.game->refusal_of(
                {*scenario.content, fighter, collection, entry.key, &scenario.resolved["rules"]})) {
            offer.refusal = std::move(*why);
            offer.ruled_out = true;
        } else if (offer.card.lines.empty() && offer.lack.empty()) {
            offer.aside = "not modelled";
        }
    }
    const bool by_name = limited || offers.size() > most_in_own_order;
    Offers sorted = in_order(std::move(offers), by_name, places_of(*scenario.game, field),
                             favoured_for(scenario, fighter, field));
    sorted.collection = collection;
    return sorted;
}

Offers offers_to_add(const Scenario& scenario, const Value& fighter, const Field& map) {
    Offers offers = offers_for(scenario, fighter, map);
    for (const Field& loadout : scenario.game->schema.fighter)
        if (loadout.slots && loadout.item().collection == map.collection)
            std::erase_if(offers.all, [&](const Offer& offer) {
                return !std::ranges::contains(fighter[loadout.key].items(), offer.key,
                                              &Value::text);
            });
    std::erase_if(offers.all,
                  [&](const Offer& offer) { return !fighter[map.key][offer.key].is_null(); });
    return offers;
}

Offers kind_offers(const Scenario& open, const Value& fighter, const Field& field,
                   Incomplete incomplete) {
    const Scenario scenario = with_all_kept(open, field.collection);
    const bool keeps_build = has_taught_list(*scenario.game, fighter["side"].choice<Side>());
    const Value& kinds = (*scenario.content)[field.collection];
    std::vector<Offer> offers;
    for (const Member& entry : kinds.members()) {
        // The card is of what the fighter would become.
        Value after = keeps_build ? fighter : Value{Value::Table{{"side", fighter["side"]}}};
        after.set(field.key, entry.key);
        Offer& offer = offers.emplace_back(
            offer_of(scenario, field.collection, entry,
                     card_for(scenario, after, field.collection, entry.key), incomplete));
        if (offer.look.empty()) offer.look = entry.key;
    }
    const bool by_name = offers.size() > most_in_own_order;
    Offers sorted = in_order(std::move(offers), by_name);
    sorted.collection = field.collection;
    return sorted;
}

Offers preset_offers(const Scenario& scenario, std::optional<Side> side, Incomplete incomplete) {
    const Game& game = *scenario.game;
    // The library's version of a character stands in for any copy that the scenario has.
    Value own = Value::Table{};
    for (const LibraryItem* character : my_library().get().characters(game)) {
        Problems of_content_not_here;
        own.set(character->key, check(character->entry, *entry_field(game, character_collection),
                                      "", *scenario.content, of_content_not_here));
    }
    std::vector<Offer> offers;
    std::set<std::string> of_the_left;
    const auto offer = [&](const Member& preset) {
        if (side && !suits(game, preset.value, *side)) return;
        offers.push_back(offer_of_preset(scenario, preset, incomplete));
        if (!own[preset.key].is_null()) offers.back().aside = "my character";
        if (suits(game, preset.value, Side::left)) of_the_left.insert(preset.key);
    };
    for (const Member& character : own.members()) offer(character);
    for (const Member& preset : (*scenario.content)["presets"].members())
        if (own[preset.key].is_null()) offer(preset);
    const bool by_name = offers.size() > most_in_own_order + own.members().size();
    Offers sorted = in_order(std::move(offers), by_name, {}, of_the_left);
    std::ranges::stable_partition(sorted.all, is_own_key, &Offer::key);
    return sorted;
}

} // namespace rollscope::viewer
