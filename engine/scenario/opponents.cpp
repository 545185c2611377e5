#include "engine/scenario/opponents.hpp"

#include "engine/base/text.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/scenario/library/copies.hpp"
#include "engine/scenario/loading.hpp"
#include "engine/schema/checker.hpp"

namespace rollscope {
namespace {

// The opponent who is as far down its side's list as the fighter is, or else the last. Nobody
// unless both sides are teams, and of the same kind: one monster can stand for a whole side.
const Fighter* opposite_number(const Scenario& scenario, const Fighter& fighter) {
    std::array<std::vector<const Fighter*>, 2> sides;
    for (const Fighter& one : scenario.matchup->header().fighters)
        sides[index(one.side)].push_back(&one);
    const auto& own = sides[index(fighter.side)];
    const auto& others = sides[index(other(fighter.side))];
    if (own.size() == 1 || others.size() == 1 ||
        std::ranges::any_of(scenario.game->schema.fighter,
                            [](const Field& field) { return field.side.has_value(); }))
        return nullptr;
    const auto place = static_cast<std::size_t>(std::ranges::find(own, &fighter) - own.begin());
    return others[std::min(place, others.size() - 1)];
}

// The scenario has a copy of the opponent, if that is a character of the user's.
Checked<Opposition> opposition_in(const Scenario& scenario, std::size_t fighter,
                                  const Value& opponent) {
    const auto& fighters = scenario.matchup->header().fighters;
    const Side own = fighters.at(fighter).side;
    const Value& presets = (*scenario.content)["presets"];
    Value written = scenario.written;
    Value::List others;
    std::optional<Warning> changed; // of the code that they come from
    if (const Member* preset = entry_named(presets, opponent.text())) {
        if (!suits(*scenario.game, preset->value, other(own)))
            return refuse(opponent.origin(), in_quotes(opponent.text()) + " cannot be on the " +
                                                 std::string{name_of(other(own))} + " side");
        others.emplace_back(Value::Table{{"preset", preset->key}}).all_from(opponent.origin());
        if (const Fighter* opposite = opposite_number(scenario, fighters[fighter])) {
            replace_fighter(written, *scenario.game, *opposite, others.front());
            return resolve(std::move(written)).transform([&](Scenario&& made) {
                return Opposition{std::move(made), fighter};
            });
        }
    } else if (!opponent.text().contains('.') && !locate(opponent.text())) {
        return refuse(opponent.origin(), in_quotes(opponent.text()) +
                                             " is neither a preset nor a scenario; " +
                                             suggestion(opponent.text(), keys_of(presets)));
    } else {
        const auto source = load_scenario(opponent.text());
        if (!source) return std::unexpected{source.error()};
        if (source->game != scenario.game)
            return refuse(opponent.origin(), "is a fight of another game");
        if (const Warning* warning = changed_fight_in(source->warnings)) changed = *warning;
        for (const Fighter& one : source->matchup->header().fighters)
            if (one.side != own)
                others.push_back(source->written["fighters"].items()[index(one.id)]);
        for (const auto& [collection, entries] : source->written["content"].members()) {
            for (const auto& [key, entry] : entries.members()) {
                const Value& ours = (*scenario.content)[collection][key];
                if (ours.is_null())
                    written.slot("content").slot(collection).set(key, entry);
                else if (ours != (*source->content)[collection][key])
                    return refuse(entry.origin(), in_quotes(key) +
                                                      " is defined otherwise in the fighter's own "
                                                      "scenario, and both sides share one content");
            }
        }
    }
    const auto opponents_before = static_cast<std::size_t>(
        std::ranges::count(std::span{fighters}.first(fighter), other(own), &Fighter::side));
    replace_side(written, *scenario.game, other(own), others);
    return resolve(std::move(written)).transform([&](Scenario&& made) {
        if (changed) made.warnings.push_back(*changed);
        return Opposition{std::move(made),
                          fighter - opponents_before + std::min(opponents_before, others.size())};
    });
}

} // namespace

Checked<Opposition> opposition_of(const Scenario& scenario, std::size_t fighter,
                                  const Value& opponent) {
    const auto with_own = with_copies(scenario, character_collection, {&opponent, 1});
    // The user may have a folder that is called "my".
    if (!with_own && !locate(opponent.text())) return std::unexpected{with_own.error()};
    return opposition_in(with_own ? *with_own : scenario, fighter, opponent);
}

} // namespace rollscope
