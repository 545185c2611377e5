// Conditions and counts in words.
#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/cards/phrases.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

std::string statuses_in_words(const Reading& reading) {
    Lines names;
    for (const NamedFamily& family : reading.statuses)
        if (!std::ranges::contains(names, family.name)) names.push_back(family.name);
    return listed(names, " or ");
}

// "over 70%", "at least 3". A bound on a share can be written as a whole number, and the reverse.
std::string bounds_in_words(const Bounds& bounds, Unit unit) {
    if (bounds.at_least && bounds.at_least == bounds.at_most)
        return "exactly " + figure(*bounds.at_least, unit);
    Lines parts;
    if (bounds.over) parts.push_back("over " + figure(*bounds.over, unit));
    if (bounds.at_least) parts.push_back("at least " + figure(*bounds.at_least, unit));
    if (bounds.under) parts.push_back("under " + figure(*bounds.under, unit));
    if (bounds.at_most) parts.push_back("at most " + figure(*bounds.at_most, unit));
    return parts.empty() ? "at least " + figure(1, unit) : listed(parts, " and ");
}

constexpr double very_many = 1e6;

bool asks_for_none(const Bounds& bounds) { return bounds.admit(0) && !bounds.admit(1); }
bool asks_for_any(const Bounds& bounds) {
    return !bounds.admit(0) && bounds.admit(1) && bounds.admit(very_many);
}

// "a buff", "no buff", "at least 3 buffs"
std::string so_many(const Bounds& bounds, std::string_view one, std::string_view several) {
    if (asks_for_none(bounds)) return fmt::format("no {}", one);
    if (asks_for_any(bounds)) return fmt::format("{} {}", one.starts_with('e') ? "an" : "a", one);
    return fmt::format("{} {}", bounds_in_words(bounds, Unit::amount), several);
}

std::string near(const Reading& reading) { return "within " + counted(reading.within, "cell"); }

std::string describe(const Condition& condition, const Voice& voice) {
    const std::string_view who = voice.subject(condition.of);
    const bool denied = asks_for_none(condition);
    const auto is = [&](std::string_view subject, std::string_view what) {
        return fmt::format("{} is {}{}", subject, denied ? "not " : "", what);
    };
    const auto has = [&](std::string_view what) { return fmt::format("{} has {}", who, what); };
    const auto share = [&] { return bounds_in_words(condition, Unit::rate); };
    const auto number = [&] { return bounds_in_words(condition, Unit::amount); };
    const std::string statuses = statuses_in_words(condition);
    switch (condition.quantity) {
    case Quantity::hp:
        if (condition.at_most == 0) return fmt::format("{} has fallen", who);
        if (condition.over == 0 && condition.admit(1)) return fmt::format("{} still stands", who);
        return has(share() + " of its HP");
    case Quantity::hp_missing: return fmt::format("{} lacks {} of its HP", who, share());
    case Quantity::stacks:
        if (denied || asks_for_any(condition)) return has((denied ? "no " : "") + statuses);
        return has(number() + " stacks of " + statuses);
    case Quantity::buffs: return has(so_many(condition, "buff", "buffs"));
    case Quantity::debuff_kinds: return has(so_many(condition, "debuff", "kinds of debuff"));
    case Quantity::foes_near:
        return has(so_many(condition, "enemy", "enemies") + " " + near(condition));
    case Quantity::ground_near:
        return has(so_many(condition, "cell", "cells") + " of " + statuses + " " + near(condition));
    case Quantity::summons: return has(so_many(condition, "summon", "summons") + " on the field");
    case Quantity::turn: return has("begun " + so_many(condition, "turn", "turns"));
    case Quantity::own_turn: return is("it", voice.possessive(condition.of) + " turn");
    case Quantity::distance: return fmt::format("{} is {} cells away", who, number());
    case Quantity::summon: return is(who, "a summon");
    case Quantity::fantomon: return is(who, "a Fantomon");
    case Quantity::adult: return has(denied ? "no adult Fantomon" : "an adult Fantomon");
    case Quantity::technique: return is("the hit", "a Technique's");
    case Quantity::counter: return is("the hit", "a counter-attack");
    case Quantity::tick: return is("the hit", "from " + statuses);
    case Quantity::damaging: return denied ? "that deals no damage" : "that deals damage";
    case Quantity::support: return is("that", "a buff, a heal or a shield");
    case Quantity::airborne: return is("the one hit", "knocked into the air");
    case Quantity::forced: return is("the move", "a push or a pull");
    case Quantity::amount:
        return fmt::format("{} is {}", voice.amount,
                           asks_for_any(condition) ? "over 0"
                           : denied                ? "0"
                                                   : number());
    case Quantity::hit_size:
        if (condition.over == 0 && condition.admit(very_many)) return "the hit takes HP";
        return fmt::format("the hit is {} of {} max HP", share(), voice.possessive(condition.of));
    }
    std::unreachable();
}

// What one step is.
std::string step_in_words(const Count& count, const Voice& voice) {
    const std::string_view who = voice.subject(count.of);
    const std::string whose = voice.possessive(count.of);
    const std::string on = voice.named(count.of) ? fmt::format(" on {}", who) : " that it has";
    const std::string around =
        near(count) + (voice.named(count.of) ? fmt::format(" of {}", who) : "");
    const std::string share = percent(count.step);
    const auto each = [&](const std::string& unit) {
        return count.step == 1 ? unit : fmt::format("{} {}", decimal(count.step, 2), unit);
    };
    switch (count.quantity) {
    case Quantity::hp: return fmt::format("{} of HP that {} has", share, who);
    case Quantity::hp_missing: return fmt::format("{} of HP that {} lacks", share, who);
    case Quantity::hit_size: return fmt::format("{} of {} max HP in the hit", share, whose);
    case Quantity::stacks: return each("stack of " + statuses_in_words(count) + on);
    case Quantity::buffs: return each("buff" + on);
    case Quantity::debuff_kinds: return each("kind of debuff" + on);
    case Quantity::foes_near: return each("enemy " + around);
    case Quantity::ground_near: return each("cell of " + statuses_in_words(count) + " " + around);
    case Quantity::summons: return each("summon of " + whose);
    case Quantity::turn: return each(fmt::format("turn that {} has begun", who));
    case Quantity::distance: return each(fmt::format("cell to {}", who));
    case Quantity::amount: return each(fmt::format("point of {}", voice.amount));
    case Quantity::own_turn:
    case Quantity::summon:
    case Quantity::fantomon:
    case Quantity::adult:
    case Quantity::technique:
    case Quantity::counter:
    case Quantity::tick:
    case Quantity::damaging:
    case Quantity::support:
    case Quantity::airborne:
    case Quantity::forced:
        return each("time that " + describe(Condition{static_cast<const Reading&>(count)}, voice));
    }
    std::unreachable();
}

} // namespace

std::string provided(const Conditions& conditions, const Voice& voice) {
    Lines parts;
    for (const Condition& condition : conditions) parts.push_back(describe(condition, voice));
    return parts.empty() ? "" : " if " + listed(parts, " and ");
}

std::string per_step(const Count& count, const Voice& voice) {
    std::string text = "per " + step_in_words(count, voice);
    if (count.skip > 0)
        text += count.skip == 1 ? " past the first" : fmt::format(" past the first {}", count.skip);
    if (count.most < StepTerms{}.most) text += ", up to " + counted(count.most, "time");
    return text;
}

std::string boost_in_words(const Count& boost, const Voice& voice) {
    if (boost.most == 1 && boost.skip == 0 && boost.step < 1 &&
        boost.quantity == Quantity::hp_missing)
        return fmt::format("+{} if {} lacks at least {} of its HP", percent(boost.by),
                           voice.subject(boost.of), percent(boost.step));
    return fmt::format("+{} {}", percent(boost.by), per_step(boost, voice));
}

} // namespace rollscope::sxs
