#include "engine/games/sword_x_staff/content/phrases.hpp"

#include "engine/base/figures.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::sxs {
namespace {

std::string_view label_of(Measure measure) {
    switch (measure) {
    case Measure::max_hp: return "max HP";
    case Measure::atk: return "ATK";
    case Measure::def: return "DEF";
    case Measure::damage: return "the damage dealt";
    case Measure::hp: return "HP";
    case Measure::hp_missing: return "the HP missing";
    case Measure::amount: return "that amount";
    case Measure::shields: return "the shields spent";
    }
    std::unreachable();
}

std::string power(Measure of, double coefficient, double flat) {
    const std::string share = fmt::format("{} of {}", percent(coefficient), label_of(of));
    return flat > 0 ? fmt::format("{} + {}", share, decimal(flat, 0)) : share;
}

std::string describe(PvpScales scales) {
    Lines parts;
    if (scales.pvp_scale != 1) parts.push_back("×" + decimal(scales.pvp_scale, 2) + " in PvP");
    if (!scales.governed) parts.emplace_back("not governed");
    return parts.empty() ? "" : fmt::format(" ({})", fmt::join(parts, ", "));
}

std::string describe(const Aid& aid) {
    return power(aid.of, aid.coefficient, aid.flat) + describe(aid.scales);
}

std::string odds(Chance chance) { return chance.certain() ? "" : percent(chance.value) + " "; }

std::string describe(std::span<const Effect> effects);

std::string describe(const effect::Apply& apply, Whom on) {
    std::string text = on == Whom::self ? "gains " : "inflicts ";
    if (!apply.chance.certain())
        text = fmt::format("{}{}chance of ", odds(apply.chance), apply.resisted ? "base " : "");
    text += apply.status->name;
    if (apply.stacks > 1) text += fmt::format(" ×{}", apply.stacks);
    if (apply.turns > 0) text += " for " + counted(apply.turns, "turn");
    return text;
}

std::string describe(const effect::Strike& strike) {
    const Skill& skill = *strike.skill;
    const SkillHit& hit = skill.hits.front();
    std::string text =
        fmt::format("a {} hit of {}{}", capitalised(name_of(skill.element)),
                    power(hit.of, hit.coefficient, hit.flat), describe(skill.scales));
    if (skill.falloff_steps > 0)
        text += fmt::format(", {} less on each repeat within a turn,", percent(skill.falloff));
    if (!skill.chains) text += " that sets off no Charm";
    if (!hit.effects.empty()) text += " (then: " + describe(hit.effects) + ")";
    return text;
}

std::string describe(const Effect& effect) {
    const char* const whose = effect.on == Whom::self ? "its own" : "the foe's";
    return std::visit(
        Overloaded{
            [&](const effect::Apply& e) { return describe(e, effect.on); },
            [&](const effect::Strike& e) { return describe(e); },
            [&](const effect::Remove& e) { return "ends " + e.status->name; },
            [&](const effect::Dispel& e) {
                const bool all = std::cmp_greater_equal(e.count, status_capacity);
                return fmt::format("removes {} of {} {}", all ? "all" : std::to_string(e.count),
                                   whose, e.buffs ? "buffs" : "debuffs");
            },
            [](const effect::Healing& e) {
                return "heals " + describe(e.aid) +
                       (e.below ? " if under " + percent(*e.below) + " HP" : "") +
                       (e.aid.at_most ? ", " + percent(*e.aid.at_most) + " of max HP at most" : "");
            },
            [](const effect::Tick& e) {
                if (e.remaining) return "sets off all the " + e.family.name + " that remains";
                return fmt::format("sets off {} {}", e.family.name, counted(e.times, "time"));
            },
            [](const effect::Reflect& e) {
                return fmt::format("returns {} of what was absorbed as {}", percent(e.share),
                                   capitalised(name_of(e.element)));
            },
            [](const effect::Pay& e) { return "pays " + percent(e.share) + " of its HP"; },
            [](const effect::Delay& e) {
                return fmt::format("{}{}delay the foe's turn by {}", odds(e.chance),
                                   e.chance.certain() ? "" : "chance to ", percent(e.share));
            },
            [](const effect::Hasten& e) {
                return "takes " + counted(e.turns, "turn") + " off its cooldowns";
            },
            [](const auto&) { return std::string{"TODO"}; },
            [](const effect::Perish&) { return std::string{"dies"}; },
        },
        effect.what);
}

std::string describe(std::span<const Effect> effects) {
    Lines parts;
    for (const Effect& effect : effects) parts.push_back(describe(effect));
    return fmt::to_string(fmt::join(parts, "; "));
}

std::string occasion_of(const TriggerSpec& trigger) {
    const std::string element = trigger.element ? capitalised(name_of(*trigger.element)) + " " : "";
    const std::string hit = element + (trigger.technique_only ? "Technique hit" : "hit");
    const std::string share = percent(trigger.threshold);
    switch (trigger.on) {
    case Moment::battle_start: return "Before battle";
    case Moment::turn_start: return "At turn start";
    case Moment::turn_end: return "At turn end";
    case Moment::idle_turn: return "After a turn with no Technique";
    case Moment::technique: return "After a " + element + "Technique";
    case Moment::technique_heal: return "When a Technique heals";
    case Moment::status_landed:
        return "When " + (trigger.family ? trigger.family->name : "a status") + " lands on the foe";
    case Moment::hit: return "On a " + element + "Technique hit";
    case Moment::critical: return "On a critical " + hit;
    case Moment::hit_taken: return "When hit by a " + element + "Technique";
    case Moment::damage_taken: return "On taking " + element + "damage";
    case Moment::block: return "On blocking a " + hit;
    case Moment::absorb: return "When a shield absorbs a " + hit;
    case Moment::hp_lost: return "Per " + share + " of HP missing";
    case Moment::hp_below:
        return (trigger.or_at ? "On falling to or under " : "On falling under ") + share + " HP";
    case Moment::lethal: return "A lethal hit leaves 1 HP";
    case Moment::shielded: return "On gaining a shield";
    case Moment::unshielded: return "When no shield is left";
    case Moment::shield_broken: return "When the last shield breaks";
    case Moment::applied: return "When applied";
    case Moment::full: return "At full stacks";
    case Moment::ended: return "When it ends";
    default: return "TODO";
    }
    std::unreachable();
}

bool alike(const SkillHit& a, const SkillHit& b) {
    return a.coefficient == b.coefficient && a.flat == b.flat && a.of == b.of &&
           describe(a.effects) == describe(b.effects);
}

} // namespace

std::string capitalised(std::string_view text) {
    std::string made{text};
    if (!made.empty() && made[0] >= 'a' && made[0] <= 'z') made[0] += 'A' - 'a';
    return made;
}

std::string describe(const Modifier& modifier) {
    const auto with_sign = [](double number, Unit unit) {
        return (number < 0 ? " −" : " +") + figure(std::abs(number), unit);
    };
    std::string text{info(modifier.stat).label};
    if (modifier.share != 0) text += with_sign(modifier.share, Unit::rate);
    if (modifier.add != 0 || modifier.share == 0)
        text += with_sign(modifier.add, info(modifier.stat).unit);
    return text;
}

std::string describe(const TriggerSpec& trigger) {
    std::string text = occasion_of(trigger);
    if (trigger.every > 1) text += fmt::format(", once every {} times", trigger.every);
    if (trigger.uses > 0)
        text +=
            trigger.uses == 1 ? ", once a fight" : fmt::format(", {} times a fight", trigger.uses);
    if (!trigger.chance.certain()) text += ", " + percent(trigger.chance.value) + " chance";
    return fmt::format("{}: {}", text, describe(trigger.effects));
}

Lines describe(const Skill& skill) {
    Lines lines;
    Lines hits;
    for (auto first = skill.hits.begin(); first != skill.hits.end();) {
        const auto last = std::find_if(first, skill.hits.end(),
                                       [&](const SkillHit& hit) { return !alike(hit, *first); });
        if (first->number > 0)
            hits.push_back(fmt::format("{} of {}", counted(last - first, "hit"),
                                       power(first->of, first->coefficient, first->flat)));
        if (!first->effects.empty()) lines.push_back(capitalised(describe(first->effects)));
        first = last;
    }
    if (!hits.empty())
        lines.insert(lines.begin(),
                     fmt::format("{}{}", fmt::join(hits, ", then "), describe(skill.scales)));
    if (skill.falloff > 0)
        lines.push_back("Each hit is worth " + percent(skill.falloff) +
                        " less than the one before");
    if (skill.doom) lines.emplace_back("Doom: double damage to shields");
    return lines;
}

Lines describe(const StatusSpec& status) {
    Lines lines;
    if (status.control == Control::freeze) lines.emplace_back("Loses its action");
    if (status.control == Control::stun) lines.emplace_back("Loses its action; cooldowns halt");
    for (const Modifier& modifier : status.modifiers)
        lines.push_back(describe(modifier) + (status.max_stacks > 1 ? " per stack" : ""));
    if (status.shield) lines.push_back("Absorbs " + describe(*status.shield));
    if (status.eases)
        lines.push_back(
            fmt::format("{} lands {} more often", status.eases->name, percent(status.eases_by)));
    for (const TriggerSpec& trigger : status.triggers) lines.push_back(describe(trigger));
    if (status.ageing == Ageing::round_start) lines.emplace_back("Its turns are rounds");
    if (status.max_stacks > 1) lines.push_back(fmt::format("Up to {} stacks", status.max_stacks));
    if (status.spent_by == SpentBy::own_technique)
        lines.emplace_back("Spent by its holder's next damaging Technique");
    if (status.spent_by == SpentBy::foe_technique)
        lines.emplace_back("Spent by the next damaging Technique against its holder");
    if (status.control == Control::taunt)
        lines.emplace_back(
            "Stops nothing, unless the rules let it bar Techniques that deal no damage");
    if (lines.empty()) lines.emplace_back("Shown only; it does nothing of its own in a duel");
    return lines;
}

} // namespace rollscope::sxs
