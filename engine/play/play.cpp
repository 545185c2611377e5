#include "engine/play/play.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/replay/record.hpp"
#include "engine/scenario/setting.hpp"
#include "engine/schema/numbers.hpp"

#include <fmt/format.h>

#include <limits>
#include <map>

namespace rollscope {
namespace {

std::string possible_outcomes(const event::Roll& roll) {
    if (roll.kind == RollKind::range)
        return fmt::format("it gives a {}number from {} to {}", roll.whole ? "whole " : "",
                           decimal(roll.low, 6), decimal(roll.high, 6));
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

// By its position or its label.
std::optional<double> choice_named(std::span<const Choice> choices, std::string_view text) {
    if (const auto position = read_count(text, choices.size() - 1))
        return static_cast<double>(*position);
    const Value typed = typed_value(text, {});
    const std::string label = folded(typed.is_text() ? typed.text() : text);
    for (std::size_t i = 0; i < choices.size(); ++i)
        if (folded(choices[i].label) == label) return static_cast<double>(i);
    return std::nullopt;
}

Checked<double> outcome_named(const event::Roll& roll, std::string_view text) {
    if (roll.kind == RollKind::range) return typed_outcome(roll, text);
    if (roll.kind == RollKind::pick) {
        if (const auto position = choice_named(roll.choices, text)) return *position;
    } else if (const Value typed = typed_value(text, {}); typed.is_flag()) {
        return typed.flag() ? 1 : 0;
    }
    return impossible(roll);
}

using TypedForces = std::map<RollId, Value>; // each outcome as it was typed

Checked<TypedForces> typed_forces(std::span<const std::string> forces) {
    TypedForces asked;
    for (const std::string& text : forces) {
        const Origin origin = Origin::named("--force " + text);
        const std::size_t equals = text.find('=');
        const auto id =
            read_count(text.substr(0, equals), std::numeric_limits<std::uint32_t>::max());
        if (equals == std::string::npos || !id)
            return refuse(origin, "expected ROLL=OUTCOME, such as 187=false");
        if (!asked.emplace(static_cast<RollId>(*id), Value{text.substr(equals + 1)}.from(origin))
                 .second)
            return refuse(origin, fmt::format("roll {} is forced twice", *id));
    }
    return asked;
}

// What an outcome means depends on its roll, and which roll has an id depends on the forces before
// it. So each is read as the fight meets its roll, and checked afterwards.
Checked<Timeline> play_typed(const Scenario& scenario, Seed seed, std::vector<Force> kept,
                             const TypedForces& asked) {
    for (const auto& force : asked) kept.emplace_back(force.first);
    const ReadOutcome read_outcome = [&](const event::Roll& coming) -> std::optional<double> {
        if (!asked.contains(coming.id)) return std::nullopt;
        return outcome_named(coming, asked.at(coming.id).text()).value_or(0);
    };
    Timeline timeline = record(scenario, seed, std::move(kept), {}, read_outcome);
    for (const auto& [id, typed] : asked) {
        const auto outcome = roll_of(timeline, id).and_then([&](const event::Roll* roll) {
            const auto named = outcome_named(*roll, typed.text());
            return named && !roll->forced ? impossible(*roll) : named;
        });
        if (!outcome) return refuse(typed.origin(), outcome.error().front().what);
    }
    return timeline;
}

} // namespace

Checked<double> typed_outcome(const event::Roll& roll, std::string_view text) {
    const auto number = read_number(
        text, (roll.whole ? field::integer : field::number)("", "", roll.low, roll.high));
    if (number) return *number;
    return number.error().empty() ? impossible(roll) : refuse({}, number.error());
}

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
            return !roll || outcome_named(**roll, force.second.text()) != (*roll)->outcome;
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
