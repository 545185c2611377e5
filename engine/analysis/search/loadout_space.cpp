#include "engine/analysis/search/loadout_space.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"
#include "engine/scenario/differences.hpp"
#include "engine/scenario/library/characters.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/numbers.hpp"

#include <fmt/format.h>

#include <map>

namespace rollscope {
namespace {

const std::string& key_of(const Field& item, const Value& piece) {
    return item.type == FieldType::record ? piece[item.head().key].text() : piece.text();
}

bool names_field(const Value& text, const Field& field) {
    return text.is_text() &&
           (folded(text.text()) == folded(field.key) || folded(text.text()) == folded(field.label));
}

class ChoiceReader {
public:
    ChoiceReader(const Scenario& scenario, std::size_t fighter)
        : scenario_(scenario), content_(*scenario.content),
          fighter_(scenario.resolved["fighters"].items()[fighter]) {}

    SlotChoices choices_for(const Field& field) const {
        const bool list = field.type == FieldType::list;
        SlotChoices slots{.field = &field,
                          .least = list ? static_cast<std::size_t>(field.min) : 1,
                          .most = list ? static_cast<std::size_t>(field.max) : 1};
        for (const Value& piece :
             list ? fighter_[field.key].items() : std::span{&fighter_[field.key], 1}) {
            slots.worn.push_back(stock(slots, piece));
            slots.pieces[slots.worn.back()].copies =
                std::ranges::count(slots.worn, slots.worn.back());
        }
        return slots;
    }

    // Even an unrestricted fighter is offered only what a player can have, and what it owns.
    void stock_everything(SlotChoices& slots) const {
        const Field& item = slots.field->item();
        for (const std::string& key : worth_trying(item.head()))
            if (const auto piece =
                    item.type == FieldType::record ? like_first(slots, key) : read(item, key))
                slots.pieces[stock(slots, *piece)].copies = slots.field->slots ? 1 : slots.most;
    }

    // What is locked, then the game's most promising pieces, then what is worn: each if it fits.
    Picks promising_picks(const SlotChoices& slots) const {
        const Field& item = slots.field->item();
        if (!scenario_.game->shortlist || item.type != FieldType::reference || slots.ordered())
            return slots.worn;
        std::vector<std::string> keys;
        keys.reserve(slots.pieces.size());
        for (const SlotChoices::Piece& piece : slots.pieces) keys.push_back(piece.value.text());
        Picks wanted;
        for (const std::string& key :
             scenario_.game->shortlist(content_, fighter_, item.collection, keys))
            wanted.push_back(static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin()));
        wanted.insert(wanted.end(), slots.worn.begin(), slots.worn.end());

        const auto breaches_in = [&](const Picks& picks) {
            const Value wearer = Value{fighter_}.set(slots.field->key, slots.written(picks));
            return scenario_.game->breaches(wearer, content_).size();
        };
        Picks picks = slots.locked_picks();
        for (const std::size_t pick : wanted) {
            Picks more = picks;
            more.insert(std::ranges::upper_bound(more, pick), pick);
            if (slots.allows(more) && breaches_in(more) <= breaches_in(picks))
                picks = std::move(more);
        }
        return picks;
    }

    // A character may own what it cannot use as it is now, which is no error.
    void stock_belongings(SlotChoices& slots, const Value& pieces) const {
        const Field& item = slots.field->item();
        for (const Value& piece : pieces.items()) {
            if ((!fighter_["unrestricted"].flag() && objection_to(item, piece)) ||
                scenario_.game->gap_in(content_, item.head().collection, key_of(item, piece)))
                continue;
            std::size_t& copies = slots.pieces[stock(slots, piece)].copies;
            if (!slots.field->slots)
                copies = std::max<std::size_t>(copies, std::ranges::count(pieces.items(), piece));
        }
    }

    Checked<void> stock_owned(std::span<SlotChoices> all_choices, const Value::List& owned) const {
        std::map<std::pair<const SlotChoices*, std::size_t>, std::size_t> listed;
        for (const Value& one : owned) {
            Checked<void> verdict = std::unexpected{Problems{}};
            for (SlotChoices& slots : all_choices) {
                const Field& item = slots.field->item();
                const auto piece = read(item, one);
                const auto why = piece && !fighter_["unrestricted"].flag()
                                     ? objection_to(item, *piece)
                                     : std::nullopt;
                if (names_field(one, *slots.field)) {
                    stock_everything(slots);
                    verdict = {};
                } else if (piece && !why) {
                    const std::size_t position = stock(slots, *piece);
                    std::size_t& copies = slots.pieces[position].copies;
                    if (!slots.field->slots)
                        copies = std::max(copies, ++listed[{&slots, position}]);
                    verdict = {};
                } else if (!verdict && why) {
                    verdict = refuse(one.origin(), *why);
                } else if (!verdict && verdict.error().empty() && one.is_table() &&
                           item.type == FieldType::record) {
                    verdict = std::unexpected{piece.error()};
                }
            }
            if (!verdict)
                return verdict.error().empty() ? unknown_piece(all_choices, one) : verdict;
        }
        return {};
    }

    Checked<void> lock(std::span<SlotChoices> all_choices, const Value& what) const {
        const auto parts = split(what.text(), '.');
        const auto slot = read_count(parts.size() == 2 ? parts[1] : "");
        std::vector<std::string> known;
        for (SlotChoices& slots : all_choices) {
            const Field& item = slots.field->item();
            const auto piece = read(item, what);
            const bool whole = names_field(what, *slots.field);
            const bool numbered = slot && names_field(parts[0], *slots.field);
            if (whole) slots.most = slots.worn.size();
            bool found = whole;
            known.push_back(slots.field->key);
            for (std::size_t i = 0; i < slots.worn.size(); ++i) {
                const std::string& key = key_of(item, slots.pieces[slots.worn[i]].value);
                known.push_back(key);
                if (!whole && !(numbered && slot == i) && !(piece && key_of(item, *piece) == key))
                    continue;
                found = true;
                if (!std::ranges::contains(slots.locked, i)) slots.locked.push_back(i);
            }
            if (found) return {};
            if (numbered)
                return refuse(what.origin(), fmt::format("{} has {} filled slots, counted from 0",
                                                         slots.field->key, slots.worn.size()));
        }
        return refuse(what.origin(),
                      fmt::format("{} is not in the loadout of {}; {}", in_quotes(what.text()),
                                  fighter_["name"].text(), suggestion(what.text(), known)));
    }

private:
    // The keys that are complete and allowed, and that the game does not know to be beaten.
    std::vector<std::string> worth_trying(const Field& head) const {
        if (head.type == FieldType::choice) return head.choices;
        const Game& game = *scenario_.game;
        std::vector<std::string> keys = keys_of(content_[head.collection]);
        std::erase_if(keys, [&](const std::string& key) {
            return game.objection({content_, fighter_, head.collection, key}) ||
                   game.gap_in(content_, head.collection, key);
        });
        return game.shortlist ? game.shortlist(content_, fighter_, head.collection, keys) : keys;
    }

    Checked<Value> read(const Field& item, const Value& written) const {
        Problems problems;
        Value piece = check(written, item, "", content_, problems);
        if (!problems.empty()) return std::unexpected{std::move(problems)};
        return piece;
    }

    // A record's other members, such as a quality, are those of the first piece that is worn. Its
    // lists, such as affixes, are left off a piece that cannot have them.
    Checked<Value> like_first(const SlotChoices& slots, const std::string& key) const {
        const Field& item = slots.field->item();
        Value like = slots.pieces.empty() ? Value{} : slots.pieces.front().value;
        auto piece = read(item, like.set(item.head().key, key));
        if (!piece) return piece;
        const Value wearer = Value{fighter_}.set(slots.field->key, Value::List{*piece});
        if (scenario_.game->breaches(wearer, content_).empty()) return piece;
        std::erase_if(like.as_table(), [](const Member& member) { return member.value.is_list(); });
        return read(item, like);
    }

    std::optional<std::string> objection_to(const Field& item, const Value& piece) const {
        if (item.head().type != FieldType::reference) return std::nullopt;
        return scenario_.game->objection(
            {content_, fighter_, item.head().collection, key_of(item, piece)});
    }

    // Adds the piece to `slots.pieces` unless it is there, and gives its index.
    std::size_t stock(SlotChoices& slots, const Value& piece) const {
        const Field& item = slots.field->item();
        const auto position = static_cast<std::size_t>(
            std::ranges::find(slots.pieces, piece, &SlotChoices::Piece::value) -
            slots.pieces.begin());
        if (position == slots.pieces.size())
            slots.pieces.emplace_back(
                piece, value_text(item, piece, content_),
                content_[item.head().collection][key_of(item, piece)][slots.field->place].text());
        return position;
    }

    std::unexpected<Problems> unknown_piece(std::span<const SlotChoices> all_choices,
                                            const Value& one) const {
        std::vector<std::string> known;
        for (const SlotChoices& slots : all_choices)
            std::ranges::copy(keys_of(content_[slots.field->item().head().collection]),
                              std::back_inserter(known));
        const std::string text = one.is_text() ? one.text() : to_json(one);
        return refuse(one.origin(), in_quotes(text) + " is nothing that a loadout can hold; " +
                                        suggestion(text, known));
    }

    const Scenario& scenario_;
    const Value& content_;
    const Value& fighter_;
};

// Leaves out the members of a record that have their default values.
Value briefly(const Field& item, Value piece) {
    if (!item.shorthand) return piece;
    for (const Field& inner : item.fields)
        if (piece[inner.key] == inner.fallback) piece.erase(inner.key);
    return piece.members().size() == 1 ? piece.members().front().value : piece;
}

} // namespace

Checked<LoadoutSpace> LoadoutSpace::of(const Scenario& scenario, std::size_t fighter,
                                       const Limits& limits) {
    const Fighter& shown = scenario.matchup->header().fighters.at(fighter);
    const ChoiceReader reader{scenario, fighter};
    const Value& belongings = owned_by(scenario, fighter);
    LoadoutSpace space;
    if (limits.owned) space.stock_ = Stock::given;
    for (const Field& field : scenario.game->schema.fighter) {
        if (field.loadout == LoadoutRole::no || field.side == other(shown.side)) continue;
        SlotChoices& slots = space.choices_.emplace_back(reader.choices_for(field));
        if (!limits.owned && !belongings[field.key].is_null()) {
            reader.stock_belongings(slots, belongings[field.key]);
            space.stock_ = Stock::owned;
        } else if (!limits.owned || field.type == FieldType::choice) {
            reader.stock_everything(slots);
        }
    }
    if (space.choices_.empty())
        return refuse(scenario.written["fighters"].items()[fighter].origin(),
                      shown.name + " has no loadout to choose");
    if (auto stocked = reader.stock_owned(space.choices_, limits.owned.value_or(Value::List{}));
        !stocked)
        return std::unexpected{std::move(stocked.error())};
    for (const Value& what : limits.locked)
        if (auto locked = reader.lock(space.choices_, what); !locked)
            return std::unexpected{std::move(locked.error())};
    for (const SlotChoices& slots : space.choices_) {
        Picks& picks = space.promising_.emplace_back(reader.promising_picks(slots));
        if (!slots.ordered()) std::ranges::sort(picks);
    }
    return space;
}

Loadout LoadoutSpace::worn() const {
    Loadout loadout;
    for (const SlotChoices& slots : choices_) {
        loadout.push_back(slots.worn);
        if (!slots.ordered()) std::ranges::sort(loadout.back());
    }
    return loadout;
}

std::optional<std::vector<Loadout>> LoadoutSpace::all(std::size_t limit) const {
    std::vector<Loadout> loadouts(1);
    for (const SlotChoices& slots : choices_) {
        const auto choices = slots.all(limit / loadouts.size());
        if (!choices) return std::nullopt;
        for (const Loadout& begun : std::exchange(loadouts, {}))
            for (const Picks& picks : *choices) loadouts.emplace_back(begun).push_back(picks);
    }
    return loadouts;
}

std::vector<Loadout> LoadoutSpace::near(const Loadout& loadout) const {
    std::vector<Loadout> loadouts;
    for (std::size_t i = 0; i < choices_.size(); ++i)
        for (Picks& picks : choices_[i].near(loadout[i]))
            loadouts.emplace_back(loadout)[i] = std::move(picks);
    return loadouts;
}

Value LoadoutSpace::changed_fields(const Loadout& loadout) const {
    Value fields = Value::Table{};
    const Loadout now = worn();
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        if (loadout[i] == now[i]) continue;
        Value value = choices_[i].written(loadout[i]);
        if (value.is_list())
            for (Value& piece : value.as_list()) piece = briefly(choices_[i].field->item(), piece);
        fields.set(choices_[i].field->key, std::move(value));
    }
    return fields;
}

std::size_t LoadoutSpace::changed_slots(const Loadout& loadout) const {
    std::size_t count = 0;
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        const Picks& was = choices_[i].worn;
        count += std::max(was.size(), loadout[i].size());
        for (std::size_t slot = 0; slot < loadout[i].size(); ++slot)
            if (choices_[i].ordered() ? slot < was.size() && was[slot] == loadout[i][slot]
                                      : std::ranges::contains(was, loadout[i][slot]))
                --count;
    }
    return count;
}

} // namespace rollscope
