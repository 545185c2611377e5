// What holds for every fight of every game. Each check describes the first breach that it finds,
// and gives an empty text when there is none.
#pragma once

#include "engine/analysis/audit/step_faults.hpp"
#include "engine/play/play.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace rollscope::test {

inline std::string fold_drift(const Scenario& scenario, Seed seed) {
    std::vector<std::pair<std::size_t, std::unique_ptr<Position>>> seen;
    const Timeline timeline = play(scenario, seed, [&](std::size_t events, const Position& at) {
        seen.emplace_back(events, at.copy());
    });
    Scene folded = Scene::opening(timeline.header());
    EventIndex next = 0;
    for (const auto& [events, position] : seen) {
        while (next < events) folded.apply(timeline[next++]);
        if (folded != position->scene(folded))
            return fmt::format("the fold has drifted after {} events", events);
    }
    return next == timeline.size() ? "" : "some events follow the last action";
}

inline std::string disorder(const Timeline& timeline) {
    std::size_t rolls = 0;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        const Event& now = timeline[i];
        const auto breach = [&](const char* what) { return fmt::format("event {} {}", i, what); };
        if (i > 0 && now.time < timeline[i - 1].time) return breach("goes back in time");
        if (now.cause && *now.cause >= i) return breach("has a cause that is not earlier");
        if (const auto* roll = now.as<event::Roll>(); roll && index(roll->id) != rolls++)
            return breach("has a roll id out of order");
        if (now.is<event::End>() != (i + 1 == timeline.size()))
            return breach("is an end that is not last, or the reverse");
    }
    return "";
}

inline std::string reused_place(const Timeline& timeline) {
    std::set<double> draws;
    for (const EventIndex i : timeline.rolls())
        if (const auto* roll = timeline[i].as<event::Roll>();
            !draws.insert(roll->draw.value()).second)
            return fmt::format("roll {} ({}) repeats a draw", index(roll->id), roll->rule);
    return "";
}

inline std::string hp_out_of_range(const Timeline& timeline) {
    Scene scene = Scene::opening(timeline.header());
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        const auto* damage = timeline[i].as<event::Damage>();
        const auto* heal = timeline[i].as<event::Heal>();
        if (damage && (damage->amount < 0 ||
                       damage->hp != std::max<Hp>(0, scene[damage->target].hp - damage->amount)))
            return fmt::format("the damage of event {} does not add up", i);
        if (heal && (heal->amount < 0 || heal->hp != scene[heal->target].hp + heal->amount))
            return fmt::format("the heal of event {} does not add up", i);
        scene.apply(timeline[i]);
        for (const FighterScene& fighter : scene.fighters)
            if (fighter.hp < 0 || fighter.hp > fighter.max_hp || fighter.shield() < 0)
                return fmt::format("HP are out of range after event {}", i);
    }
    return "";
}

inline std::string recorders_differ(const Scenario& scenario, Seed seed) {
    std::unique_ptr<Position> full;
    const Timeline timeline =
        play(scenario, seed, [&](std::size_t, const Position& at) { full = at.copy(); });
    Tally tally;
    if (!full->same_as(*scenario.matchup->play_out(seed, nullptr)))
        return "a quiet fight ends elsewhere";
    if (!full->same_as(*scenario.matchup->play_out(seed, &tally)))
        return "a tallied fight ends elsewhere";
    return full->progress().rolls == timeline.rolls().size() ? "" : "a roll was not recorded";
}

// Plays a fight by applying the usual option at each decision.
inline std::string broken_decision(const Scenario& scenario, Seed seed) {
    GoalTally idle;
    auto at = scenario.matchup->opening();
    while (!at->progress().outcome) {
        if (!at->progress().decider) {
            if (!at->options().empty()) return "there are options and nobody is deciding";
            at = at->next_decision(Dice{seed}, idle);
            continue;
        }
        std::set<std::string> keys;
        for (const DecisionOption& option : at->options())
            if (option.label.empty() || !keys.insert(option.key).second)
                return fmt::format("the option {} is listed twice or has no label", option.key);
        const std::string usual = at->usual_option(Dice{seed}).key;
        if (!keys.contains(usual)) return fmt::format("the usual option {} is not listed", usual);
        at = at->apply(usual, Dice{seed}, idle);
    }
    return at->same_as(*scenario.matchup->play_out(seed, nullptr))
               ? ""
               : "the usual options end elsewhere";
}

// A game may compute in floats, or in integers, whose quotients are cut.
inline bool follows(double before, const Step& step) {
    const double exact = worked_out(step.op, before, step.operand);
    return step.value == exact || step.value == static_cast<float>(exact) ||
           (step.op == Op::divide && step.value == std::trunc(exact));
}

inline std::string broken_step(const Steps& steps, double result) {
    if (steps.empty()) return "a number has no derivation";
    double before = 0;
    for (const Step& step : steps) {
        if (step.label.empty() || (step.op == Op::start) != (&step == steps.data()) ||
            !follows(before, step))
            return fmt::format("the step \"{}\" does not follow from {}", step.label, before);
        if (!step.parts.empty())
            if (auto inner = broken_step(step.parts, step.operand); !inner.empty()) return inner;
        before = step.value;
    }
    return before == result ? "" : fmt::format("the steps end in {}, not {}", before, result);
}

inline std::string broken_derivation(const Timeline& timeline) {
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        const Event& now = timeline[i];
        std::string breach;
        if (const auto* roll = now.as<event::Roll>(); roll && roll->kind == RollKind::chance)
            breach = broken_step(roll->steps, roll->chance.value);
        if (const auto* damage = now.as<event::Damage>())
            breach = broken_step(damage->steps, static_cast<double>(damage->amount));
        if (const auto* heal = now.as<event::Heal>())
            breach = broken_step(heal->steps, static_cast<double>(heal->amount));
        if (const auto* status = now.as<event::Status>();
            status && status->change == StatusChange::applied && status->held.shield > 0)
            breach = broken_step(status->steps, static_cast<double>(status->held.shield));
        if (!breach.empty()) return fmt::format("event {}: {}", i, breach);
    }
    return "";
}

} // namespace rollscope::test
