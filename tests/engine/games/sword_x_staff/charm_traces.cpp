#include "tests/engine/games/sword_x_staff/charm_traces.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace rollscope::test {
namespace {

namespace effect = sxs::effect;

// A Charm and its status can have one name, so their marks differ.
double mark_of(std::size_t trigger, bool of_status) {
    return (of_status ? 0.98 : 0.99) - 0.001 * static_cast<double>(trigger);
}

// In a roll, a Fantomon's passive has the Fantomon's name after its own.
std::string firing(std::string_view name, double mark) {
    name = name.substr(0, name.find(" ("));
    return fmt::format("{} fires the trigger marked {:.3f}", name, mark);
}

std::string damage_trace(std::string_view element) {
    return element.empty() ? "costs HP" : fmt::format("deals {} damage", element);
}

class DueTraces {
public:
    explicit DueTraces(const sxs::Ability& ability) {
        const std::string& name = ability.cards.front().name;
        if (ability.kind == EntryKind::skill) add_hits(ability.key, ability.skills.front());
        add_triggers(ability.key, name, ability.triggers, false);
        add_modifiers(name, ability.modifiers);
        add_modifiers(name, ability.summon_modifiers);
        add_conditional(name, ability.conditional_modifiers);
        for (const sxs::StatusSpec& status : ability.statuses) {
            add_triggers(status.key, status.name, status.triggers, true);
            add_modifiers(status.name, status.modifiers);
            add_conditional(status.name, status.conditional_modifiers);
            if (status.shield) add(status.key, "shields");
            if (status.guard) add(status.name, "is a step of damage");
        }
    }

    Traces traces;

private:
    void add(std::string_view doer, std::string_view deed) {
        traces.insert(fmt::format("{} {}", doer, deed));
    }

    void add_modifiers(std::string_view name, std::span<const sxs::Modifier> modifiers) {
        for (const sxs::Modifier& one : modifiers)
            add(name, fmt::format("changes {}", name_of(one.stat)));
    }

    void add_conditional(std::string_view name, std::span<const sxs::ConditionalModifier> all) {
        for (const sxs::Modifier& one : all)
            add(name, fmt::format("changes {} in a hit", info(one.stat).label));
    }

    void add_triggers(std::string_view key, std::string_view name,
                      std::span<const sxs::TriggerSpec> triggers, bool of_status) {
        for (std::size_t nth = 0; nth < triggers.size(); ++nth) {
            traces.insert(firing(name, mark_of(nth, of_status)));
            for (const sxs::Effect& one : triggers[nth].effects) add_effect(key, one);
        }
    }

    void add_hits(std::string_view key, const sxs::Skill& skill) {
        for (const sxs::SkillHit& hit : skill.hits) {
            if (hit.damaging()) add(key, damage_trace(name_of(skill.element)));
            for (const sxs::Effect& one : hit.effects) add_effect(key, one);
        }
    }

    void add_effect(std::string_view key, const sxs::Effect& one) {
        const auto gives = [&](const effect::Apply& e) { add(key, "gives " + e.status->key); };
        std::visit(
            Overloaded{
                gives, [&](const effect::ApplyOne& e) { std::ranges::for_each(e.choices, gives); },
                [&](const effect::Remove& e) { add(key, "spends " + e.status->key); },
                [&](const effect::Dispel&) { add(key, "dispels"); },
                [&](const effect::Healing&) { add(key, "heals"); },
                [&](const effect::Strike& e) { add_hits(key, *e.skill); },
                [&](const effect::Reflect& e) { add(key, damage_trace(name_of(e.element))); },
                [&](const effect::TrueDamage& e) { add(key, damage_trace(name_of(e.element))); },
                [&](const effect::Pay&) { add(key, damage_trace("")); },
                [&](const effect::Perish&) { add(key, damage_trace("")); },
                [&](const effect::Delay&) { add(key, "delays"); },
                [&](const effect::Advance&) { add(key, "advances"); },
                [&](const effect::Hasten&) { add(key, "changes cooldowns"); },
                [&](const effect::Revive&) { add(key, "revives"); },
                [&](const effect::Push&) { add(key, "makes a push"); },
                [&](const effect::Teleport&) { add(key, "makes a jump"); },
                [&](const effect::Summon&) { add(key, "summons"); },
                [&](const auto&) { FAIL(key, " has a kind of effect with no trace here"); }},
            one.what);
    }
};

// The key of the nearest cast, Charm, tick or end of a status that an event came of.
std::string doer_of(const Timeline& fight, const Event& now) {
    for (auto at = now.cause; at; at = fight[*at].cause) {
        if (const auto* action = fight[*at].as<event::Action>()) return action->key;
        if (const auto* trigger = fight[*at].as<event::Trigger>()) return trigger->key;
        const auto* status = fight[*at].as<event::Status>();
        if (status && is_one_of(status->change, StatusChange::ticked, StatusChange::ended))
            return status->held.key;
    }
    return {};
}

// What the event shows its doer to have done, if anything.
std::string deed_of(const Event& now) {
    if (const auto* damage = now.as<event::Damage>())
        return damage->amount + damage->absorbed > 0 ? damage_trace(damage->element) : "";
    if (const auto* heal = now.as<event::Heal>()) return heal->amount > 0 ? "heals" : "";
    if (const auto* move = now.as<event::Move>())
        return fmt::format("makes a {}", name_of(move->kind));
    if (const auto* patch = now.as<event::Battlefield>())
        return patch->stacks > 0 ? "gives " + patch->key : "";
    if (const auto* status = now.as<event::Status>()) {
        if (is_one_of(status->change, StatusChange::applied, StatusChange::renewed))
            return "gives " + status->held.key;
        if (status->reason == "spent" || status->change == StatusChange::aged)
            return "spends " + status->held.key;
        if (status->reason == "dispelled") return "dispels";
    }
    if (const auto* note = now.as<event::Note>()) {
        if (note->text.starts_with("is delayed")) return "delays";
        if (note->text.starts_with("is advanced")) return "advances";
    }
    if (now.is<event::Cooldowns>()) return "changes cooldowns";
    if (now.is<event::Revival>()) return "revives";
    return now.is<event::Arrival>() ? "summons" : "";
}

// From "has Damage dealt +30% from Tactical Adaptation in this hit".
void add_modifier_in_hit(Traces& traces, std::string_view note) {
    constexpr std::string_view head = "has ";
    constexpr std::string_view joint = " from ";
    constexpr std::string_view tail = " in this hit";
    if (!note.ends_with(tail)) return;
    note.remove_prefix(head.size());
    note.remove_suffix(tail.size());
    traces.insert(fmt::format("{} changes {} in a hit",
                              note.substr(note.find(joint) + joint.size()),
                              note.substr(0, note.find(" +"))));
}

void add_stat(Traces& traces, std::string_view key, const StatValue& stat) {
    for (const auto& [origin, amount] : stat.modifiers)
        if (amount != 0) traces.insert(fmt::format("{} changes {}", origin, key));
}

} // namespace

Traces traces_due(const sxs::Ability& ability) { return DueTraces{ability}.traces; }

void mark_triggers(Value& content, std::string_view collection, const sxs::Ability& ability) {
    const auto mark = [](Value& entry, std::size_t triggers, bool of_status) {
        for (std::size_t nth = 0; nth < triggers; ++nth)
            entry.slot("triggers").as_list().at(nth).set("chance", mark_of(nth, of_status));
    };
    mark(content.slot(collection).slot(ability.key), ability.triggers.size(), false);
    for (const sxs::StatusSpec& status : ability.statuses)
        mark(content.slot("statuses").slot(status.key), status.triggers.size(), true);
}

Traces traces_in(const Timeline& fight) {
    Traces traces;
    for (const Fighter& fighter : fight.fighters())
        for (std::size_t nth = 0; nth < fighter.stats.size(); ++nth)
            add_stat(traces, fight.header().stats[nth].key, fighter.stats[nth]);
    for (const Event& now : fight.events()) {
        if (const std::string deed = deed_of(now); !deed.empty())
            traces.insert(fmt::format("{} {}", doer_of(fight, now), deed));
        if (const auto* roll = now.as<event::Roll>(); roll && roll->rule == "trigger")
            if (roll->succeeded()) traces.insert(firing(roll->about, roll->chance.value));
        if (const auto* change = now.as<event::StatChange>())
            add_stat(traces, change->key, change->now);
        if (const auto* note = now.as<event::Note>()) add_modifier_in_hit(traces, note->text);
        if (const auto* status = now.as<event::Status>(); status && status->held.shield > 1)
            traces.insert(status->held.key + " shields");
        if (const auto* damage = now.as<event::Damage>())
            for (const Step& step : damage->steps)
                traces.insert(step.label + " is a step of damage");
    }
    return traces;
}

} // namespace rollscope::test
