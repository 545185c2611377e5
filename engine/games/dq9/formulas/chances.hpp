// Chances, as they really come out: the game draws a whole number and compares it with a rate.
#pragma once

#include "engine/games/dq9/formulas/amounts.hpp"
#include "engine/sim/derivation.hpp"

namespace rollscope::dq9 {

template <Notes Noted>
using Probability = Derivation<double, Noted>;

template <class Number, Notes Noted>
Probability<Noted> out_of(Derivation<Number, Noted>& points, int whole) {
    auto odds = std::move(points).template as<double>();
    return std::move(odds.in(Unit::rate).divide("Out of", whole).at_most("Never over 100%", 1));
}

template <Notes Noted>
Probability<Noted> fixed_chance(std::string_view label, double chance) {
    return {label, chance, Unit::rate};
}

template <Notes Noted>
Probability<Noted> critical_chance(int deftness, float bonus, float share, int hits, bool doubled) {
    constexpr int idle_deftness = 150;
    Derived<Noted> gain{"Deftness over 150", std::max(0, deftness - idle_deftness), Unit::amount};
    Derived<Noted> rate{"Base", 2, Unit::amount};
    rate.add("Deftness", std::move(gain.multiply("A hundredth each", 0.01F))).add("Bonuses", bonus);
    rate.multiply("The action's share", share)
        .divide("Hits", hits)
        .multiply("Under 25% HP", doubled ? 2 : 1);
    return out_of(rate.multiply("In hundredths of a point", 100).round_down("Rounded down"),
                  10'000);
}

template <Notes Noted>
Probability<Noted> critical_chance(const Profile& user, const Skill& skill, int hits,
                                   bool doubled) {
    const float bonus = user.bonuses[Bonus::critical] +
                        (skill.kind == SkillKind::spell ? user.bonuses[Bonus::spell_critical] : 0);
    return critical_chance<Noted>(user.sheet[Stat::deftness], bonus, skill.critical_share, hits,
                                  doubled);
}

template <Notes Noted>
Probability<Noted> evasion_chance(const Profile& target, bool doubled) {
    Derived<Noted> rate{"Base", target.member() ? 2 : 0, Unit::amount};
    rate.add(target.member() ? "Gear and skills" : "Its sheet", target.bonuses[Bonus::evasion]);
    if (doubled) rate.multiply("Under 8% HP", 2);
    return out_of(rate.round_down("Rounded down"), 100);
}

template <Notes Noted>
Probability<Noted> block_chance(const Profile& target, bool monster_critical) {
    if (target.member() && !target.shield) return fixed_chance<Noted>("No shield", 0);
    if (monster_critical && target.talents[Talent::shield_book])
        return fixed_chance<Noted>("Secrets of the Shield", 1);
    Derived<Noted> rate{target.member() ? "Gear and skills" : "Its sheet",
                        target.bonuses[Bonus::block], Unit::amount};
    return out_of(rate.round_up("Rounded up to a whole point"), 100);
}

// Of an ailment, a lowered tier or instant death. `taken` is the target's percentage.
template <Notes Noted>
Probability<Noted> landing_chance(Derived<Noted> rate, int taken, bool critical) {
    if (critical && taken > 0) return fixed_chance<Noted>("A critical cast always lands", 1);
    rate.multiply("Target's resistance", static_cast<float>(taken) / 100);
    if (rate.value() != static_cast<float>(static_cast<int>(rate.value())))
        rate.add("To the nearest", 0.5F).round_down("Rounded down");
    return out_of(rate, 100);
}

inline int taken_of(Combatant target, Hazard hazard) {
    using enum Hazard;
    const bool guarded =
        target.state.has(StatusId::holy_impregnable) &&
        is_one_of(hazard, sleep, paralysis, confusion, lost_turn, dazzle, fizzle, poison, death);
    return std::max(0, target.build.hazards[hazard] - (guarded ? 25 : 0));
}

// The blows that kill outright pass over the resistance of metal.
inline int death_taken(Combatant target, bool pierces_metal) {
    return pierces_metal && target.build.metal ? 100 : taken_of(target, Hazard::death);
}

// The game compares 0 to 99 with 62.5, 75 and 87.5, or with 37.5, 62.5 and 87.5.
template <Notes Noted>
Probability<Noted> ending_chance(Fading fading, int tries) {
    constexpr std::array quick{62.5F, 75.0F, 87.5F, 100.0F};
    constexpr std::array slow{37.5F, 62.5F, 87.5F, 100.0F};
    constexpr auto labels = names("First try", "Second try", "Third try", "Fourth try");
    Derived<Noted> rate{labels[tries], (fading == Fading::quick ? quick : slow)[tries],
                        Unit::amount};
    return out_of(rate.round_up("Rounded up to a whole point"), 100);
}

template <Notes Noted>
Probability<Noted> flee_chance(int attempt, int deftness) {
    Probability<Noted> rate{"Best deftness", deftness, Unit::amount};
    rate.divide("Deftness for each point", 20).round_down("Rounded down").add("Base", 10);
    return out_of(rate.at_least("25 for each attempt", 25.0 * std::min(attempt, 4)), 100);
}

// Each end of the line is capped before the deftness picks a point on it.
template <Notes Noted>
Probability<Noted> steal_chance(double rate, int deftness, bool medal) {
    constexpr int lowest = 51;
    const auto end = [&](int factor) {
        Probability<Noted> odds{"The item's rate", rate, Unit::rate};
        return std::move(odds.multiply("At this end of deftness", factor)
                             .multiply("Medal", medal ? 2 : 1)
                             .at_most("Never over 50%", 0.5));
    };
    auto gain = end(6);
    auto odds = end(2);
    gain.subtract("At the least deftness", odds.value())
        .multiply("Deftness from 51 to 999",
                  static_cast<double>(std::clamp(deftness, lowest, highest_stat) - lowest) /
                      (highest_stat - lowest));
    return std::move(odds.add("Deftness", std::move(gain)));
}

template <Notes Noted>
Probability<Noted> glow_chance(Derived<Noted> rate, int glowing_allies) {
    return out_of(rate.multiply("Allies who glow", 1 + std::min(glowing_allies, 3))
                      .round_up("Rounded up to a whole point"),
                  100);
}

template <Notes Noted>
Derived<Noted> glow_rate_of_action(const Profile& member) {
    return {"Vocation and gear", member.bonuses[Bonus::coup], Unit::amount};
}

constexpr std::size_t heaviest_tenths = 8;

constexpr std::size_t tenths_lost(Hp damage, Hp max_hp) {
    return std::min<std::size_t>(static_cast<std::uint32_t>(10 * std::min(damage, max_hp)) /
                                     static_cast<std::uint32_t>(max_hp),
                                 heaviest_tenths);
}

template <Notes Noted>
Derived<Noted> glow_rate_of_damage(std::size_t tenths) {
    constexpr std::array rates{0, 1, 2, 4, 8, 16, 32, 64, 90};
    constexpr auto labels =
        names("Under 10% of max HP", "10% of max HP or more", "20% of max HP or more",
              "30% of max HP or more", "40% of max HP or more", "50% of max HP or more",
              "60% of max HP or more", "70% of max HP or more", "80% of max HP or more");
    return {labels[tenths], rates[tenths], Unit::amount};
}

constexpr int experience_constant(double total) {
    return total <= 10'000 ? 4 : total <= 20'000 ? 3 : 2;
}

} // namespace rollscope::dq9
