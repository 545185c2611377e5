#include "engine/analysis/search/loadout_space.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"
#include "engine/scenario/differences.hpp"
#include "engine/scenario/setting.hpp"
#include "engine/schema/checker.hpp"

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

class Outfitter {
public:
    Outfitter(const Scenario& scenario, std::size_t fighter)
        : scenario_(scenario), content_(*scenario.content),
          fighter_(scenario.resolved["fighters"].items()[fighter]) {}

    Rack rack_for(const Field& field) const {
        const bool list = field.type == FieldType::list;
        Rack rack{.field = &field,
                  .least = list ? static_cast<std::size_t>(field.min) : 1,
                  .most = list ? static_cast<std::size_t>(field.max) : 1};
        for (const Value& piece :
             list ? fighter_[field.key].items() : std::span{&fighter_[field.key], 1}) {
            rack.worn.push_back(stock(rack, piece));
            rack.pieces[rack.worn.back()].copies = std::ranges::count(rack.worn, rack.worn.back());
        }
        return rack;
    }

    // Even an unrestricted fighter is offered only what a player can have, and what it owns.
    void stock_everything(Rack& rack) const {
        const Field& item = rack.field->item();
        const Field& head = item.head();
        for (const std::string& key :
             head.type == FieldType::choice ? head.choices : keys_of(content_[head.collection]))
            if (const auto piece =
                    item.type == FieldType::record ? like_first(rack, key) : read(item, key);
                piece && !objection_to(item, *piece))
                rack.pieces[stock(rack, *piece)].copies = rack.field->slots ? 1 : rack.most;
    }

    Checked<void> stock_owned(std::span<Rack> racks, const Value::List& owned) const {
        std::map<std::pair<const Rack*, std::size_t>, std::size_t> listed;
        for (const Value& one : owned) {
            Checked<void> verdict = std::unexpected{Problems{}};
            for (Rack& rack : racks) {
                const Field& item = rack.field->item();
                const auto piece = read(item, one);
                const auto why = piece && !fighter_["unrestricted"].flag()
                                     ? objection_to(item, *piece)
                                     : std::nullopt;
                if (names_field(one, *rack.field)) {
                    stock_everything(rack);
                    verdict = {};
                } else if (piece && !why) {
                    const std::size_t position = stock(rack, *piece);
                    std::size_t& copies = rack.pieces[position].copies;
                    if (!rack.field->slots) copies = std::max(copies, ++listed[{&rack, position}]);
                    verdict = {};
                } else if (!verdict && why) {
                    verdict = refuse(one.origin(), *why);
                } else if (!verdict && verdict.error().empty() && one.is_table() &&
                           item.type == FieldType::record) {
                    verdict = std::unexpected{piece.error()};
                }
            }
            if (!verdict) return verdict.error().empty() ? unknown_piece(racks, one) : verdict;
        }
        return {};
    }

    Checked<void> lock(std::span<Rack> racks, const Value& what) const {
        const auto parts = split(what.text(), '.');
        const Value slot = parts.size() == 2 ? typed_value(parts[1], {}) : Value{};
        std::vector<std::string> known;
        for (Rack& rack : racks) {
            const Field& item = rack.field->item();
            const auto piece = read(item, what);
            const bool whole = names_field(what, *rack.field);
            const bool numbered = slot.is_whole() && names_field(parts[0], *rack.field);
            if (whole) rack.most = rack.worn.size();
            bool found = whole;
            known.push_back(rack.field->key);
            for (std::size_t i = 0; i < rack.worn.size(); ++i) {
                const std::string& key = key_of(item, rack.pieces[rack.worn[i]].value);
                known.push_back(key);
                if (!whole && !(numbered && slot == Value{i}) &&
                    !(piece && key_of(item, *piece) == key))
                    continue;
                found = true;
                if (!std::ranges::contains(rack.locked, i)) rack.locked.push_back(i);
            }
            if (found) return {};
            if (numbered)
                return refuse(what.origin(), fmt::format("{} has {} filled slots, counted from 0",
                                                         rack.field->key, rack.worn.size()));
        }
        return refuse(what.origin(),
                      fmt::format("{} is not in the loadout of {}; {}", in_quotes(what.text()),
                                  fighter_["name"].text(), suggestion(what.text(), known)));
    }

private:
    Checked<Value> read(const Field& item, const Value& written) const {
        Problems problems;
        Value piece = check(written, item, "", content_, problems);
        if (!problems.empty()) return std::unexpected{std::move(problems)};
        return piece;
    }

    // A record's other members, such as a quality, are those of the first piece that is worn. Its
    // lists, such as affixes, are left off a piece that cannot have them.
    Checked<Value> like_first(const Rack& rack, const std::string& key) const {
        const Field& item = rack.field->item();
        Value like = rack.pieces.empty() ? Value{} : rack.pieces.front().value;
        auto piece = read(item, like.set(item.head().key, key));
        if (!piece) return piece;
        const Value wearer = Value{fighter_}.set(rack.field->key, Value::List{*piece});
        if (scenario_.game->breaches(wearer, content_).empty()) return piece;
        std::erase_if(like.as_table(), [](const Member& member) { return member.value.is_list(); });
        return read(item, like);
    }

    std::optional<std::string> objection_to(const Field& item, const Value& piece) const {
        if (item.head().type != FieldType::reference) return std::nullopt;
        return scenario_.game->objection(
            {content_, fighter_, item.head().collection, key_of(item, piece)});
    }

    // The piece's position, once it is in the rack.
    std::size_t stock(Rack& rack, const Value& piece) const {
        const Field& item = rack.field->item();
        const auto position = static_cast<std::size_t>(
            std::ranges::find(rack.pieces, piece, &Rack::Piece::value) - rack.pieces.begin());
        if (position == rack.pieces.size())
            rack.pieces.emplace_back(
                piece, value_text(item, piece, content_),
                content_[item.head().collection][key_of(item, piece)][rack.field->place].text());
        return position;
    }

    std::unexpected<Problems> unknown_piece(std::span<const Rack> racks, const Value& one) const {
        std::vector<std::string> known;
        for (const Rack& rack : racks)
            std::ranges::copy(keys_of(content_[rack.field->item().head().collection]),
                              std::back_inserter(known));
        const std::string text = one.is_text() ? one.text() : to_json(one);
        return refuse(one.origin(), in_quotes(text) + " is nothing that a loadout can hold; " +
                                        suggestion(text, known));
    }

    const Scenario& scenario_;
    const Value& content_;
    const Value& fighter_;
};

// A record's members that have their fallbacks need not be written.
Value briefly(const Field& item, Value piece) {
    if (!item.shorthand) return piece;
    for (const Field& inner : item.fields)
        if (piece[inner.key] == inner.fallback) piece.erase(inner.key);
    return piece.members().size() == 1 ? piece.members().front().value : piece;
}

} // namespace

Checked<Wardrobe> Wardrobe::of(const Scenario& scenario, std::size_t fighter,
                               const Limits& limits) {
    const Fighter& shown = scenario.matchup->header().fighters.at(fighter);
    const Outfitter outfitter{scenario, fighter};
    Wardrobe wardrobe;
    for (const Field& field : scenario.game->schema.fighter) {
        if (field.loadout == Loadout::no || field.side == other(shown.side)) continue;
        Rack& rack = wardrobe.racks_.emplace_back(outfitter.rack_for(field));
        if (!limits.owned || field.type == FieldType::choice) outfitter.stock_everything(rack);
    }
    if (wardrobe.racks_.empty())
        return refuse(scenario.written["fighters"].items()[fighter].origin(),
                      shown.name + " has no loadout to choose");
    if (auto stocked = outfitter.stock_owned(wardrobe.racks_, limits.owned.value_or(Value::List{}));
        !stocked)
        return std::unexpected{std::move(stocked.error())};
    for (const Value& what : limits.locked)
        if (auto locked = outfitter.lock(wardrobe.racks_, what); !locked)
            return std::unexpected{std::move(locked.error())};
    return wardrobe;
}

Outfit Wardrobe::worn() const {
    Outfit outfit;
    for (const Rack& rack : racks_) {
        outfit.push_back(rack.worn);
        if (!rack.ordered()) std::ranges::sort(outfit.back());
    }
    return outfit;
}

std::optional<std::vector<Outfit>> Wardrobe::all(std::size_t limit) const {
    std::vector<Outfit> outfits(1);
    for (const Rack& rack : racks_) {
        const auto choices = rack.all(limit / outfits.size());
        if (!choices) return std::nullopt;
        for (const Outfit& begun : std::exchange(outfits, {}))
            for (const Picks& picks : *choices) outfits.emplace_back(begun).push_back(picks);
    }
    return outfits;
}

std::vector<Outfit> Wardrobe::near(const Outfit& outfit) const {
    std::vector<Outfit> outfits;
    for (std::size_t i = 0; i < racks_.size(); ++i)
        for (Picks& picks : racks_[i].near(outfit[i]))
            outfits.emplace_back(outfit)[i] = std::move(picks);
    return outfits;
}

Value Wardrobe::changed_fields(const Outfit& outfit) const {
    Value fields = Value::Table{};
    const Outfit now = worn();
    for (std::size_t i = 0; i < racks_.size(); ++i) {
        if (outfit[i] == now[i]) continue;
        Value value = racks_[i].written(outfit[i]);
        if (value.is_list())
            for (Value& piece : value.as_list()) piece = briefly(racks_[i].field->item(), piece);
        fields.set(racks_[i].field->key, std::move(value));
    }
    return fields;
}

std::size_t Wardrobe::changed_slots(const Outfit& outfit) const {
    std::size_t count = 0;
    for (std::size_t i = 0; i < racks_.size(); ++i) {
        const Picks& was = racks_[i].worn;
        count += std::max(was.size(), outfit[i].size());
        for (std::size_t slot = 0; slot < outfit[i].size(); ++slot)
            if (racks_[i].ordered() ? slot < was.size() && was[slot] == outfit[i][slot]
                                    : std::ranges::contains(was, outfit[i][slot]))
                --count;
    }
    return count;
}

} // namespace rollscope
