// The keys of the replay format, listed once for the writer and the reader. `io(key, field)` is
// always there; `io.unless_default` is left out when the field has its default value.
#pragma once

#include "engine/timeline/events.hpp"

#include <concepts>

namespace rollscope::codec {

constexpr double longest_seconds = 1e9;
constexpr double longest_duration = 3600; // in a log

// The type itself for the reader, and its const for the writer.
template <class Given, class Type>
concept A = std::same_as<std::remove_const_t<Given>, Type>;

void keys(auto& io, A<Cell> auto& cell) { io("x", cell.x)("y", cell.y); }

void keys(auto& io, A<Step> auto& step) {
    io("label", step.label)("op", step.op)("operand", step.operand)("value", step.value);
    io.unless_default("unit", step.unit).unless_default("parts", step.parts);
}

void keys(auto& io, A<Card> auto& card) {
    io("kind", card.kind)("key", card.key).unless_default("owner", card.owner);
    io("name", card.name)("subtitle", card.subtitle)("lines", card.lines)("basis", card.basis);
    io.unless_default("unmodelled", card.unmodelled).unless_default("note", card.note);
    io.unless_default("element", card.element).unless_default("tone", card.tone);
    io("motion", card.motion);
}

void keys(auto& io, A<RuleEntry> auto& rule) {
    io("key", rule.key)("title", rule.title)("sentence", rule.sentence)("basis", rule.basis);
    io.unless_default("success", rule.success).unless_default("failure", rule.failure);
    io.unless_default("favours_target", rule.favours_target).unless_default("rolled", rule.rolled);
    io.unless_default("phrasing", rule.phrasing);
}

void keys(auto& io, A<StatEntry> auto& stat) {
    io("key", stat.key)("label", stat.label)("unit", stat.unit);
}

void keys(auto& io, A<StatModifier> auto& modifier) {
    io("origin", modifier.origin)("amount", modifier.amount);
}

void keys(auto& io, A<StatValue> auto& stat) {
    io("value", stat.value).unless_default("modifiers", stat.modifiers);
}

void keys(auto& io, A<Resource> auto& resource) {
    io("key", resource.key)("value", resource.value)("max", resource.max);
}

void keys(auto& io, A<Fighter> auto& fighter) {
    io("id", fighter.id)("name", fighter.name)("side", fighter.side);
    io("hp", fighter.hp)("max_hp", fighter.max_hp)("role", fighter.role)("look", fighter.look);
    io("skills", fighter.skills)("passives", fighter.passives)("cooldowns", fighter.cooldowns);
    io("stats", fighter.stats).unless_default("resources", fighter.resources);
    io.unless_default("cell", fighter.cell).unless_default("owner", fighter.owner);
    io.unless_default("pet", fighter.pet);
}

void keys(auto& io, A<Force> auto& force) { io("roll", force.roll)("outcome", force.outcome); }

void keys(auto& io, A<EventNote> auto& note) { io("event", note.event)("text", note.text); }

// But for the notes, which people write by hand and `decode_notes` reads with more patience.
void keys(auto& io, A<Header> auto& header) {
    io("game", header.game)("seed", header.seed)("title", header.title);
    io("round_cap", header.round_cap)("fighters", header.fighters)("forced", header.forces);
    io.unless_default("branch", header.branch).unless_default("map", header.map);
    io("stats", header.stats)("cards", header.cards)("rules", header.rules);
    io("scenario", header.scenario);
}

void keys(auto& io, A<Choice> auto& choice) { io("label", choice.label)("weight", choice.weight); }

void keys(auto& io, A<Alternative> auto& one) {
    io("label", one.label).unless_default("score", one.score);
    io.unless_default("remark", one.remark).unless_default("chosen", one.chosen);
}

void keys(auto& io, A<event::Round> auto& e) { io("number", e.number); }

void keys(auto& io, A<event::Turn> auto& e) {
    io("number", e.number)("actor", e.actor).unless_default("clock", e.clock);
}

void keys(auto& io, A<event::Action> auto& e) {
    io("actor", e.actor)("key", e.key)("duration", e.duration)("kind", e.kind);
    io.unless_default("target", e.target)
        .unless_default("cell", e.cell)
        .unless_default("area", e.area);
}

void keys(auto& io, A<event::Decision> auto& e) {
    io("actor", e.actor)("choice", e.choice)("reason", e.reason)("candidates", e.candidates);
}

void keys(auto& io, A<event::Trigger> auto& e) {
    io("actor", e.actor)("key", e.key)("kind", e.kind).unless_default("duration", e.duration);
}

void keys(auto& io, A<event::Impact> auto& e) {
    io("actor", e.actor)("cells", e.cells).unless_default("element", e.element);
}

void keys(auto& io, A<event::Hit> auto& e) {
    io("actor", e.actor)("target", e.target)("number", e.number)("of", e.of);
    io.unless_default("element", e.element);
}

void keys(auto& io, A<event::Roll> auto& e) {
    io("id", e.id)("rule", e.rule)("actor", e.actor).unless_default("target", e.target);
    io.unless_default("about", e.about)("kind", e.kind).unless_default("draw", e.draw);
    switch (e.kind) {
    case RollKind::chance:
        io.as_flag("outcome", e.outcome)("chance", e.chance.value)("steps", e.steps);
        io.unless_default("setback", e.setback);
        break;
    case RollKind::range:
        io("outcome", e.outcome)("low", e.low)("high", e.high)("whole", e.whole);
        io.unless_default("low_steps", e.low_steps).unless_default("high_steps", e.high_steps);
        break;
    case RollKind::pick: io("outcome", e.outcome)("choices", e.choices); break;
    }
    io.unless_default("forced", e.forced);
}

void keys(auto& io, A<event::Miss> auto& e) {
    io("target", e.target)("source", e.source)("reason", e.reason)
        .unless_default("evaded", e.evaded);
}

void keys(auto& io, A<event::Damage> auto& e) {
    io("target", e.target).unless_default("source", e.source).unless_default("key", e.key);
    io("amount", e.amount)("hp", e.hp).unless_default("absorbed", e.absorbed);
    io.unless_default("critical", e.critical).unless_default("blocked", e.blocked);
    io.unless_default("element", e.element)("steps", e.steps);
}

void keys(auto& io, A<event::Heal> auto& e) {
    io("target", e.target).unless_default("source", e.source).unless_default("key", e.key);
    io("amount", e.amount)("hp", e.hp)("steps", e.steps);
}

void keys(auto& io, A<event::Status> auto& e) {
    io("target", e.target)("key", e.held.key)("change", e.change)("instance", e.held.instance);
    io.unless_default("source", e.held.source)("stacks", e.held.stacks);
    io.unless_default("turns", e.held.turns).unless_default("shield", e.held.shield);
    io.unless_default("detail", e.held.detail);
    io.unless_default("reason", e.reason).unless_default("steps", e.steps);
}

void keys(auto& io, A<event::StatChange> auto& e) {
    io("target", e.target)("key", e.key)("stat", e.stat);
    keys(io, e.now);
}

void keys(auto& io, A<event::MaxHp> auto& e) { io("target", e.target)("max_hp", e.max_hp); }

void keys(auto& io, A<event::ResourceChange> auto& e) {
    io("target", e.target);
    keys(io, e.now);
}

void keys(auto& io, A<event::Cooldowns> auto& e) { io("target", e.target)("turns", e.turns); }

void keys(auto& io, A<event::Battlefield> auto& e) {
    io("key", e.key)("stacks", e.stacks)("summary", e.summary);
    io.unless_default("instance", e.instance).unless_default("source", e.source);
    io.unless_default("cells", e.cells).unless_default("steps", e.steps);
}

void keys(auto& io, A<event::Move> auto& e) {
    io("target", e.target)("path", e.path)("duration", e.duration)("kind", e.kind);
}

void keys(auto& io, A<event::Arrival> auto& e) { io("fighter", e.fighter); }

void keys(auto& io, A<event::Departure> auto& e) { io("target", e.target)("reason", e.reason); }

void keys(auto& io, A<event::Defeat> auto& e) { io("target", e.target); }

void keys(auto& io, A<event::Revival> auto& e) { io("target", e.target)("hp", e.hp); }

void keys(auto& io, A<event::Note> auto& e) { io("target", e.target)("text", e.text); }

void keys(auto& io, A<event::Overflow> auto& e) { io("target", e.target)("text", e.text); }

void keys(auto& io, A<event::Reward> auto& e) {
    io("target", e.target)("key", e.key)("amount", e.amount)("steps", e.steps);
}

void keys(auto& io, A<event::End> auto& e) {
    io("outcome", e.outcome).unless_default("reason", e.reason);
}

} // namespace rollscope::codec
