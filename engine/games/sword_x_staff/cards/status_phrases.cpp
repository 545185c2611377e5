// The lines of a status.
#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/cards/phrases.hpp"
#include "engine/games/sword_x_staff/content/ability_parts.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

// A status's effects are its giver's, who may or may not be its holder.
Voice voice_of(const StatusSpec& status, const Ability& ability, bool on_grid) {
    Voice voice{.foe = "the enemy", .bearer = "its holder", .on_grid = on_grid};
    if (status.trap > 0) return voice;
    const bool only_own_ally = ability.kind == EntryKind::skill &&
                               ability.targeting.aim.at == AimAt::self &&
                               ability.targeting.area.radius() == 0;
    bool on_foes = status.ground;
    bool on_allies = std::ranges::any_of(ability.statuses, [&](const StatusSpec& one) {
        return one.aura && one.aura->apply.status == &status;
    });
    for_each_effect(ability, [&](const Effect& effect, const TriggerSpec* trigger) {
        if (!gives(effect, status)) return;
        on_foes |= effect.on == Whom::foe;
        on_allies |= effect.on == Whom::ally && (effect.among || !only_own_ally);
        if (trigger) voice.amount = voice_at(trigger->on, voice).amount;
    });
    if (on_foes || on_allies) voice.self = status.ground ? "its maker" : "its giver";
    if (on_foes) {
        voice.foe = "";
        voice.ally = voice.self;
    }
    return voice;
}

std::string_view control_in_words(Control control) {
    switch (control) {
    case Control::none: return "";
    case Control::freeze: return "Loses its action, and cannot be moved";
    case Control::stun: return "Loses its action; cooldowns halt";
    case Control::taunt: return "Must attack the taunter, and casts no buff, heal or shield";
    case Control::root: return "Cannot walk, and cannot be moved";
    case Control::fear: return "Attacks the one it fears only if it can reach nobody else";
    case Control::frenzy:
        return "Attacks a random unit of either side, and casts no buff, heal or shield";
    }
    std::unreachable();
}

std::string_view ageing_in_words(const StatusSpec& status) {
    switch (status.ageing) {
    case Ageing::turn_end: return "";
    case Ageing::next_turn_end: return "The turn in which it is gained does not count";
    case Ageing::turn_start: return "Loses a turn as its holder's turn starts";
    case Ageing::caster_turn:
        return status.ground ? "Counts its maker's turns" : "Counts its giver's turns";
    case Ageing::round_start: return "Its turns are rounds";
    }
    std::unreachable();
}

std::string_view reapplying_in_words(const StatusSpec& status) {
    switch (status.reapply) {
    case Reapply::renew: return "";
    case Reapply::extend: return "Another from the same source adds its turns";
    case Reapply::replace: return "A new one replaces it";
    case Reapply::separate: return status.shield ? "" : "Several can be held at once";
    case Reapply::refuse: return "Cannot be renewed";
    case Reapply::strongest: return "Only the strongest is kept";
    }
    std::unreachable();
}

std::string_view spending_in_words(SpentBy spent_by) {
    switch (spent_by) {
    case SpentBy::nothing: return "";
    case SpentBy::own_technique: return "Spent by its holder's next damaging Technique";
    case SpentBy::foe_technique: return "Spent by the next damaging Technique against its holder";
    case SpentBy::use: return "Spent by the first hit in which it counts";
    case SpentBy::debuff: return "Cancels one debuff or ailment, which spends it";
    }
    std::unreachable();
}

std::string describe(const Guard& guard) {
    return fmt::format("Its giver takes {} of its holder's damage, with a damage reduction of {} "
                       "and 1% more per 1% of DEF over the holder's",
                       percent(guard.share), percent(guard.reduction));
}

// What it does, without how it comes and goes.
Lines workings_of(const StatusSpec& status, const Voice& voice) {
    Lines lines{std::string{control_in_words(status.control)}};
    if (status.trap > 0)
        lines.push_back("A trap, sprung as its maker's turn ends by an enemy within " +
                        counted(status.trap, "cell"));
    else if (status.ground && voice.on_grid)
        lines.emplace_back("Lies on a cell, and acts on its maker's enemies there");
    const char* const each = status.max_stacks > 1 ? " per stack" : "";
    for (const Modifier& modifier : status.modifiers) lines.push_back(describe(modifier) + each);
    for (const std::string& line : describe(status.conditional_modifiers, {.foe = "the enemy"}))
        lines.push_back(line + (status.max_stacks > 1 ? ", per stack" : ""));
    if (status.shield)
        lines.push_back("Absorbs " +
                        describe(*status.shield,
                                 voice.named(Whom::self) ? voice.possessive(Whom::self) : "",
                                 voice));
    if (status.eases)
        lines.push_back(
            fmt::format("{} lands {} more often", status.eases->name, percent(status.eases_by)));
    if (status.aura)
        lines.push_back(fmt::format("An aura: {} have {}",
                                    describe(status.aura->among, Whom::ally, Voice{}),
                                    status.aura->apply.status->name));
    if (status.guard) lines.push_back(describe(*status.guard));
    if (status.marks) lines.emplace_back("Marked: Techniques prefer its holder");
    if (status.stealth)
        lines.emplace_back("Stealth: not a main target while its side has another character");
    append(lines, describe(status.triggers, voice));
    lines.emplace_back(spending_in_words(status.spent_by));
    std::erase(lines, "");
    return lines;
}

} // namespace

Lines describe(const StatusSpec& status, const Ability& ability, bool on_grid) {
    Lines lines = workings_of(status, voice_of(status, ability, on_grid));
    if (lines.empty()) lines.emplace_back("Does nothing of its own");
    if (status.max_stacks > 1) lines.push_back(fmt::format("Up to {} stacks", status.max_stacks));
    if (status.level > 0) lines.emplace_back("Only the highest level counts");
    lines.emplace_back(ageing_in_words(status));
    lines.emplace_back(reapplying_in_words(status));
    if (!status.dispellable && status.kind != StatusKind::neutral)
        lines.emplace_back("Cannot be dispelled");
    std::erase(lines, "");
    return lines;
}

} // namespace rollscope::sxs
