#include "engine/io/wording.hpp"

#include "engine/core/figures.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {

std::string name_at(const Timeline& timeline, EventIndex i) {
    if (const Card* card = timeline.card_of(i)) return card->name;
    return std::visit(Overloaded{[](const event::Action& e) {
                                     return e.kind == ActionKind::pass
                                                ? std::string{"Nothing is ready"}
                                                : e.key;
                                 },
                                 [](const event::Trigger& e) { return e.key; },
                                 [](const event::Status& e) { return e.held.key; },
                                 [](const event::Battlefield& e) { return e.key; },
                                 [](const auto& e) { return std::string{e.type}; }},
                      timeline[i].body);
}

std::optional<EventIndex> origin_of(const Timeline& timeline, EventIndex i) {
    return timeline.enclosing<event::Action, event::Trigger, event::Status>(i);
}

std::string context_of(const Timeline& timeline, EventIndex i) {
    std::optional<FighterId> from;
    std::optional<FighterId> to;
    std::visit(
        [&](const auto& e) {
            if constexpr (requires { e.actor; }) from = e.actor;
            if constexpr (requires { e.source; }) from = e.source;
            if constexpr (requires { e.held; }) from = e.held.source;
            if constexpr (requires { e.target; }) to = e.target;
        },
        timeline[i].body);
    std::string text = from ? timeline.fighter(*from).name : "";
    if (to && to != from) text += (from ? " → " : "") + timeline.fighter(*to).name;

    const auto origin = timeline[i].cause ? origin_of(timeline, *timeline[i].cause) : std::nullopt;
    if (!origin) return text;
    text += (text.empty() ? "" : ", ") + name_at(timeline, *origin);
    if (const auto hit = timeline.enclosing<event::Hit>(i); hit > origin)
        if (const auto* blow = timeline[*hit].as<event::Hit>(); blow->of > 1)
            text += fmt::format(" hit {}", blow->number);
    return text;
}

std::string title_of(const Timeline& timeline, const event::Roll& roll) {
    const RuleEntry* rule = timeline.rule(roll.rule);
    const std::string& title = rule ? rule->title : roll.rule;
    return roll.about.empty() ? title : fmt::format("{}: {}", title, roll.about);
}

std::string outcome_of(const Timeline& timeline, const event::Roll& roll) {
    if (roll.kind == RollKind::range) return decimal(roll.outcome, 4);
    if (roll.kind == RollKind::pick)
        return roll.choices[static_cast<std::size_t>(roll.outcome)].label;
    const RuleEntry* rule = timeline.rule(roll.rule);
    if (!rule || rule->success.empty()) return roll.succeeded() ? "success" : "failure";
    return roll.succeeded() ? rule->success : rule->failure;
}

FighterId favoured_by(const Timeline& timeline, const event::Roll& roll) {
    const RuleEntry* rule = timeline.rule(roll.rule);
    return rule && rule->favours_target ? roll.target.value_or(roll.actor) : roll.actor;
}

std::string draw_of(const event::Roll& roll) {
    const std::string drew = fmt::format("drew {:.4f}", roll.draw);
    if (roll.kind == RollKind::range)
        return fmt::format("{}, over {} to {}", drew, decimal(roll.low, 4), decimal(roll.high, 4));
    if (roll.kind == RollKind::pick) return fmt::format("{}, among {}", drew, roll.choices.size());
    return fmt::format("{}, needs under {:.4f}", drew, roll.chance.value);
}

std::optional<Explained> explanation_of(const Event& event) {
    const Explained found = std::visit(
        Overloaded{[](const event::Roll& e) { return Explained{"Chance", &e.steps}; },
                   [](const event::Damage& e) { return Explained{"Damage", &e.steps}; },
                   [](const event::Heal& e) { return Explained{"Heal", &e.steps}; },
                   [](const event::Status& e) { return Explained{"Shield", &e.steps}; },
                   [](const event::Battlefield& e) { return Explained{"Scale", &e.steps}; },
                   [](const event::Reward& e) { return Explained{e.key, &e.steps}; },
                   [](const auto&) { return Explained{}; }},
        event.body);
    return found.steps && !found.steps->empty() ? std::optional{found} : std::nullopt;
}

std::vector<Explained> ends_of(const event::Roll& roll) {
    std::vector<Explained> ends;
    if (roll.low_steps.size() > 1) ends.push_back({"At least", &roll.low_steps});
    if (roll.high_steps.size() > 1) ends.push_back({"At most", &roll.high_steps});
    return ends;
}

std::string side_name(std::span<const Fighter> fighters, Side side) {
    if (std::ranges::count(fighters, side, &Fighter::side) == 1)
        return std::ranges::find(fighters, side, &Fighter::side)->name;
    return fmt::format("The {} side", name_of(side));
}

std::string outcome_name(std::span<const Fighter> fighters, Outcome outcome) {
    switch (outcome) {
    case Outcome::left: return side_name(fighters, Side::left) + " wins";
    case Outcome::right: return side_name(fighters, Side::right) + " wins";
    case Outcome::draw: return "Draw";
    case Outcome::fled: return "Fled";
    }
    return "";
}

std::string clock_text(Seconds time) {
    const auto tenths = static_cast<std::int64_t>(time.count() * 10 + 1e-6);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

} // namespace rollscope
