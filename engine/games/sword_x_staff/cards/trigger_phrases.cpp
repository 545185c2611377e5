// Triggers in words: what each waits for, its limits, then its effects.
#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/cards/phrases.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

std::string occasion_of(const TriggerSpec& trigger) {
    const std::string element = trigger.element ? name_in_words(*trigger.element) + " " : "";
    const std::string technique = element + "Technique";
    const std::string hit = element + (trigger.technique_only ? "Technique hit" : "hit");
    const std::string status = trigger.family ? trigger.family->name : "a status";
    const std::string share = percent(trigger.threshold);
    const std::string under = (trigger.or_at ? "to or under " : "under ") + share + " HP";
    switch (trigger.on) {
    case Moment::battle_start: return "before battle";
    case Moment::turn_start: return "at turn start";
    case Moment::turn_end: return "at turn end";
    case Moment::idle_turn: return "after a turn with no Technique";
    case Moment::technique: return "after a " + technique;
    case Moment::technique_heal: return "when a Technique heals";
    case Moment::status_landed: return "on inflicting " + status;
    case Moment::hit: return "on a " + technique + " hit";
    case Moment::critical: return "on a critical " + hit;
    case Moment::hit_taken: return "when hit by a " + technique;
    case Moment::damage_taken:
        return "on taking " + element + (trigger.technique_only ? "Technique damage" : "damage");
    case Moment::block: return "on blocking a " + hit;
    case Moment::absorb: return "when a shield absorbs a " + hit;
    case Moment::hp_lost: return "per " + share + " of HP missing";
    case Moment::hp_below: return "on falling " + under;
    case Moment::lethal: return "on a lethal " + hit;
    case Moment::shielded: return "on gaining a first shield";
    case Moment::unshielded: return "when no shield is left";
    case Moment::shield_broken: return "when the last shield breaks";
    case Moment::applied: return "when applied";
    case Moment::full: return "at full stacks";
    case Moment::ended: return "when it ends";
    case Moment::turn_loss: return "per " + share + " of max HP lost within a turn";
    case Moment::total_loss: return "per " + share + " of max HP lost in all";
    case Moment::heal_taken: return "in place of a heal";
    case Moment::status_gained: return "on gaining " + status;
    case Moment::status_ended: return "when " + status + " that it gave ends";
    case Moment::kill: return "on a kill";
    case Moment::foe_technique: return "when an enemy casts a " + technique;
    case Moment::foe_turn_end: return "when an enemy ends its turn";
    case Moment::foe_enters: return "when an enemy moves to a cell " + within(trigger.area, "");
    case Moment::ally_hp_below: return "when it or an allied character falls " + under;
    case Moment::ally_lethal: return "on a lethal " + hit + " to it or an allied character";
    case Moment::ally_fell: return "when another allied character falls";
    case Moment::moved: return "after a move";
    case Moment::summoned: return "on summoning";
    case Moment::summon_gone: return "when a summon of its own falls or leaves";
    case Moment::leaving: return "on falling or leaving";
    case Moment::sprung: return "when it is sprung";
    }
    std::unreachable();
}

std::string ordinal(int number) {
    constexpr auto endings = names("th", "st", "nd", "rd");
    const int last = number % 10;
    return fmt::format("{}{}", number, endings[number / 10 == 1 || last > 3 ? 0 : last]);
}

std::string so_often(int times, const char* span) {
    return fmt::format(", {} {}",
                       times == 1   ? "once"
                       : times == 2 ? "twice"
                                    : counted(times, "time"),
                       span);
}

// All that follows its occasion.
std::string answer_of(const TriggerSpec& trigger, const Voice& voice) {
    std::string text = trigger.when.empty() ? "" : "," + provided(trigger.when, voice);
    if (trigger.next_hit) text += ", from the next hit on";
    if (trigger.every > 1) text += ", every " + ordinal(trigger.every) + " time";
    if (!trigger.chance.certain()) text += ", " + percent(trigger.chance.value) + " chance";
    if (trigger.per_turn > 0)
        text += so_often(trigger.per_turn, "a turn");
    else if (trigger.per_two_turns > 0)
        text += so_often(trigger.per_two_turns, "in two turns");
    if (trigger.uses > 0) text += so_often(trigger.uses, "a fight");

    std::string deeds = describe(trigger.effects, voice);
    if (is_one_of(trigger.on, Moment::lethal, Moment::ally_lethal))
        deeds =
            fmt::format("{} 1 HP{}{}", trigger.on == Moment::lethal ? "keep" : "that ally keeps",
                        deeds.empty() ? "" : "; ", deeds);
    return text + ": " + (deeds.empty() ? "nothing" : deeds);
}

} // namespace

// A status on an enemy keeps its holder as its foe at any moment.
Voice voice_at(Moment moment, Voice voice) {
    std::string_view foe = "the nearest enemy";
    if (is_one_of(moment, Moment::technique, Moment::technique_heal, Moment::status_landed,
                  Moment::hit, Moment::critical))
        foe = "the target";
    if (answers_a_hit(moment) || is_one_of(moment, Moment::lethal, Moment::ally_lethal))
        foe = "the attacker";
    if (is_one_of(moment, Moment::foe_technique, Moment::foe_turn_end, Moment::foe_enters,
                  Moment::status_ended))
        foe = "that enemy";
    if (moment == Moment::kill) foe = "the victim";

    if (!voice.named(Whom::foe)) {
        if (answers_a_hit(moment)) voice.ally = foe;
    } else {
        voice.foe = foe;
        if (moment == Moment::technique) voice.ally = "its target";
        if (moment == Moment::technique_heal) voice.ally = "the one healed";
        if (is_one_of(moment, Moment::ally_hp_below, Moment::ally_lethal, Moment::ally_fell))
            voice.ally = "that ally";
        if (is_one_of(moment, Moment::summoned, Moment::summon_gone)) voice.ally = "the summon";
    }

    if (moment == Moment::kill) voice.amount = "the overkill";
    if (moment == Moment::heal_taken) voice.amount = "the heal";
    if (moment == Moment::technique_heal) voice.amount = "the healing past full HP";
    if (is_one_of(moment, Moment::ended, Moment::status_ended))
        voice.amount = "what was left of the shield";
    return voice;
}

Lines describe(std::span<const TriggerSpec> triggers, const Voice& voice) {
    SharedLines lines;
    for (const TriggerSpec& trigger : triggers)
        if (trigger.on == Moment::heal_taken && trigger.effects.empty())
            lines.add("cannot be healed", provided(trigger.when, voice));
        else
            lines.add(occasion_of(trigger), answer_of(trigger, voice_at(trigger.on, voice)));
    return lines.joined();
}

} // namespace rollscope::sxs
