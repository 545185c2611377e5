#include "engine/play/play.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/replay/record.hpp"
#include "engine/scenario/setting.hpp"

#include <fmt/format.h>

#include <map>

namespace rollscope {
namespace {

std::string possible_outcomes(const event::Roll& roll) {
    if (roll.kind == RollKind::range)
        return fmt::format("it gives a {}number from {} to {}", roll.whole ? "whole " : "",
                           roll.low, roll.high);
    if (roll.kind == RollKind::chance) {
        if (roll.chance.possible() && !roll.chance.certain()) return "it is true or false";
        return fmt::format("its chance is {}, so it is always {}", percent(roll.chance.value),
                           roll.chance.certain());
    }
    std::string labels;
    for (const Choice& choice : roll.choices)
        if (choice.weight > 0) labels += (labels.empty() ? "" : ", ") + choice.label;
    return "it picks among " + labels;
}

Checked<const event::Roll*> roll_of(const Timeline& timeline, RollId id) {
    if (index(id) < timeline.rolls().size()) return &timeline.roll(id);
    return refuse({}, fmt::format("there is no roll {}: the fight has {}, counted from 0",
                                  index(id), counted(std::ssize(timeline.rolls()), "roll")));
}

std::unexpected<Problems> impossible(const event::Roll& roll) {
    return refuse({}, fmt::format("roll {} ({}) cannot have that outcome: {}", index(roll.id),
                                  roll.rule, possible_outcomes(roll)));
}

std::optional<double> choice_labelled(std::span<const Choice> choices, const Value& typed) {
    for (std::size_t i = 0; i < choices.size() && typed.is_text(); ++i)
        if (folded(choices[i].label) == folded(typed.text())) return static_cast<double>(i);
    return std::nullopt;
}

std::optional<double> outcome_named(const event::Roll& roll, const Value& typed) {
    if (roll.kind == RollKind::chance)
        return typed.is_flag() ? std::optional{typed.flag() ? 1.0 : 0.0} : std::nullopt;
    return typed.is_number() ? typed.number() : choice_labelled(roll.choices, typed);
}

using TypedForces = std::map<RollId, Value>; // each outcome as it was typed

Checked<TypedForces> typed_forces(std::span<const std::string> forces) {
    TypedForces asked;
    for (const std::string& text : forces) {
        const Origin origin = Origin::named("--force " + text);
        const std::size_t equals = text.find('=');
        const Value id = typed_value(text.substr(0, equals), origin);
        if (equals == std::string::npos || !id.is_whole() ||
            !std::in_range<std::uint32_t>(id.integer()))
            return refuse(origin, "expected ROLL=OUTCOME, such as 187=false");
        if (!asked
                 .emplace(static_cast<RollId>(id.integer()),
                          typed_value(text.substr(equals + 1), origin))
                 .second)
            return refuse(origin, fmt::format("roll {} is forced twice", id.integer()));
    }
    return asked;
}

// What an outcome means depends on its roll, and which roll has an id depends on the forces before
// it. So a label is read as the fight meets its roll, and each force is checked afterwards.
Checked<Timeline> play_typed(const Scenario& scenario, Seed seed, std::vector<Force> kept,
                             const TypedForces& asked) {
    for (const auto& [id, typed] : asked) kept.emplace_back(id, typed.flag() ? 1 : typed.number());
    Timeline timeline = record(
        scenario, seed, std::move(kept), {}, [&](RollId id, std::span<const Choice> choices) {
            return asked.contains(id) ? choice_labelled(choices, asked.at(id)) : std::nullopt;
        });
    for (const auto& [id, typed] : asked) {
        auto roll = roll_of(timeline, id);
        if (roll && (!(*roll)->forced || !outcome_named(**roll, typed))) roll = impossible(**roll);
        if (!roll) return refuse(typed.origin(), roll.error().front().what);
    }
    return timeline;
}

} // namespace

Timeline play(const Scenario& scenario, Seed seed, const Observer& observer) {
    return record(scenario, seed, {}, observer);
}

Timeline play(const Scenario& scenario, std::vector<ScriptedRoll>& script) {
    return record(scenario, script);
}

Checked<Timeline> play(const Scenario& scenario, Seed seed, std::vector<Force> forces) {
    Timeline timeline = record(scenario, seed, std::move(forces));
    const auto& sorted = timeline.header().forces;
    if (const auto twice = std::ranges::adjacent_find(sorted, {}, &Force::roll);
        twice != sorted.end())
        return refuse({}, fmt::format("roll {} is forced twice", index(twice->roll)));
    for (const Force& force : sorted) {
        const auto roll = roll_of(timeline, force.roll);
        if (!roll) return std::unexpected{roll.error()};
        if (!(*roll)->forced) return impossible(**roll);
    }
    return timeline;
}

Checked<Timeline> play(const Scenario& scenario, Seed seed, std::span<const std::string> forces) {
    return typed_forces(forces).and_then(
        [&](const TypedForces& asked) { return play_typed(scenario, seed, {}, asked); });
}

Checked<Timeline> branch(const Scenario& scenario, const Timeline& fight, Force force) {
    const auto roll = roll_of(fight, force.roll);
    if (!roll) return std::unexpected{roll.error()};
    const bool same = (*roll)->outcome == force.outcome;
    std::vector<Force> forces = fight.header().forces;
    std::erase_if(forces, [&](const Force& old) {
        return old.roll == force.roll || (old.roll > force.roll && !same);
    });
    forces.push_back(force);
    return play(scenario, fight.header().seed, std::move(forces));
}

Checked<Timeline> branch(const Scenario& scenario, const Timeline& fight,
                         std::span<const std::string> forces) {
    return typed_forces(forces).and_then([&](const TypedForces& asked) {
        const auto first_change = std::ranges::find_if(asked, [&](const auto& force) {
            const auto roll = roll_of(fight, force.first);
            return !roll || outcome_named(**roll, force.second) != (*roll)->outcome;
        });
        std::vector<Force> kept = fight.header().forces;
        std::erase_if(kept, [&](const Force& old) {
            return asked.contains(old.roll) ||
                   (first_change != asked.end() && old.roll > first_change->first);
        });
        return play_typed(scenario, fight.header().seed, std::move(kept), asked);
    });
}

} // namespace rollscope
