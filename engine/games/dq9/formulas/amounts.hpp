// Damage and heals, in 32-bit floats as the game reckons them. A formula asks `draw` for each
// random number, so the rules, the companions' forecasts and `calc` all run the same arithmetic.
#pragma once

#include "engine/games/dq9/content/profile.hpp"
#include "engine/games/dq9/state.hpp"
#include "engine/sim/derivation.hpp"

#include <algorithm>

namespace rollscope::dq9 {

template <Notes Noted>
using Derived = Derivation<float, Noted>;

// An amount that is ready to be dealt or healed.
template <Notes Noted>
using DerivedHp = Derivation<Hp, Noted>;

// `draw(which, low, high)` gives a float between the two. The coin gives 0 or 1.
enum class Draw : std::uint8_t { spread, jitter, critical, coin, by_level, factor };

// The game's own way from a uniform draw to a range.
constexpr float between(float low, float high, float unit) { return (high - low) * unit + low; }

struct Combatant {
    const Profile& build;
    const FighterState& state;
};

// One amount on its way to one target.
struct Delivery {
    const Options& options;
    const Skill& skill;
    Combatant user;
    Combatant target;
    int tension = 0;
    bool critical = false;
    int rank = 0; // of the target among several
    int combo = 0;
    int mp_spent = 0;
    bool sent_back = false;
    int targets = 1;
};

constexpr float tier_factor(Stat stat, int tier) {
    const auto tiers = static_cast<float>(tier);
    if (stat == Stat::attack) return 1 + 0.25F * tiers;
    if (tier < 0 && stat == Stat::charm) return 1;
    if (tier < 0 && is_one_of(stat, Stat::defence, Stat::agility)) return tier == -1 ? 0.5F : 0.25F;
    return 1 + 0.5F * tiers;
}

constexpr int with_tier(const Profile& build, Stat stat, int tier) {
    const int most = !build.member() && is_one_of(stat, Stat::attack, Stat::defence)
                         ? highest_monster_stat
                         : highest_stat;
    return std::min(
        most, static_cast<int>(static_cast<float>(build.sheet[stat]) * tier_factor(stat, tier)));
}

// Before the coin, and not yet rounded down.
template <Notes Noted>
Derived<Noted> base_blow(Derived<Noted> amount, int defence, const auto& draw) {
    const float weak = amount.value() / 16;
    amount.subtract("Half the defence", static_cast<float>(defence) / 2).divide("Halved", 2);
    const float base = amount.value();
    if (base <= 0) return std::move(amount.at_least("The defence stops it", 0));
    if (base <= weak) {
        amount.multiply("A base under attack ÷ 16 is dropped", 0);
        return std::move(amount.add("Drawn from 0 to attack ÷ 16", draw(Draw::spread, 0.0F, weak)));
    }
    amount.add("Drawn within a sixteenth", draw(Draw::spread, -base / 16, base / 16));
    return std::move(
        amount.add("Drawn within 1", draw(Draw::jitter, -1.0F, 1.0F)).at_least("Never under 0", 0));
}

template <Notes Noted>
Derived<Noted> scaled(const Scale& scale, int stat, std::string_view label) {
    Derived<Noted> figure{"Base amount", scale.least, Unit::amount};
    if (scale.most == scale.least || stat <= scale.low) return figure;
    if (stat >= scale.high) return std::move(figure.add(label, scale.most - scale.least));
    Derived<Noted> gain{label, stat, Unit::amount};
    gain.subtract("Where it starts to count", scale.low)
        .multiply("Gain for each point", static_cast<float>(scale.most - scale.least) /
                                             static_cast<float>(scale.high - scale.low));
    return std::move(figure.add(label, std::move(gain.round_down("Rounded down"))));
}

template <Notes Noted>
Derived<Noted> amount_by_level(const ByLevel& rule, int level, const auto& draw) {
    Derived<Noted> amount{"Level", level, Unit::amount};
    amount.multiply("For each level", rule.per_level);
    if (rule.square_over > 0)
        amount.add("By the level's square", static_cast<float>(level * level) / rule.square_over);
    amount.add("Base", rule.plus);
    return std::move(amount.multiply("Drawn share", draw(Draw::by_level, rule.least, rule.most)));
}

inline int power_of(Combatant member, Power power) {
    const Sheet& sheet = member.state.sheet;
    switch (power) {
    case Power::might: return sheet[Stat::might];
    case Power::mending: return sheet[Stat::mending];
    case Power::strength: return member.build.strength;
    case Power::strength_might: return member.build.strength + sheet[Stat::might];
    case Power::strength_deftness: return member.build.strength + sheet[Stat::deftness];
    case Power::level: break;
    }
    return member.build.level;
}

// A monster's spell that is sent back is the party's, at its least.
template <Notes Noted>
Derived<Noted> base_amount(const Amount& amount, const Delivery& d, const auto& draw) {
    constexpr auto powers = names("Magical might", "Magical mending", "Strength",
                                  "Strength and might", "Strength and deftness", "Level");
    const bool member = d.user.build.member();
    const bool spell_sent_back = d.sent_back && d.skill.kind == SkillKind::spell;
    const bool monsters = !member && !spell_sent_back;
    auto figure = monsters
                      ? Derived<Noted>{"A monster's figure", amount.monster, Unit::amount}
                      : scaled<Noted>(amount.party, member ? power_of(d.user, amount.power) : 0,
                                      powers[index(amount.power)]);
    const float spread =
        (monsters ? amount.monster_spread : amount.spread) + amount.spread_share * figure.value();
    if (spread > 0) figure.add("Drawn within its spread", draw(Draw::spread, -spread, spread));
    if (monsters && amount.by_level) {
        auto by_level = amount_by_level<Noted>(*amount.by_level, d.user.build.level, draw);
        if (by_level.value() > figure.value()) figure = std::move(by_level);
    }
    return std::move(figure.at_least("Never under 0", 0).round_down("Rounded down"));
}

template <Notes Noted>
void add_tension(Derived<Noted>& amount, int tier, int level, bool member, bool with_bonus) {
    static constexpr std::array party{1.0F, 1.5F, 2.5F, 4.0F, 6.0F};
    static constexpr std::array monsters{1.0F, 1.3F, 2.0F, 3.0F, 4.5F};
    amount.multiply("Tension", (member ? party : monsters)[tier]);
    if (with_bonus) amount.add("Tension's bonus by level", tier * (1 + level / 10));
}

// The guide's first two steps.
template <Notes Noted>
void tense_and_cap(Derived<Noted>& amount, const Delivery& d) {
    const bool member = d.user.build.member();
    if (d.tension > 0)
        add_tension(amount, d.tension, d.user.build.level, member,
                    member || d.options.decompiled[Dispute::monster_tension]);
    if (!d.options.decompiled[Dispute::caps])
        amount.at_most("The action's cap", static_cast<float>(d.skill.cap));
}

template <Notes Noted>
DerivedHp<Noted> settled(Derived<Noted>& amount, const Delivery& d) {
    constexpr float largest = 1e9F;
    auto whole = std::move(amount.at_most("Largest amount", largest)).whole("Rounded down");
    if (d.options.decompiled[Dispute::caps]) whole.at_most("The action's cap", d.skill.cap);
    return whole;
}

// In per cent.
inline int taken_of(Combatant target, Element element) {
    const bool warded = (target.state.level_of(StatusId::fource) & fource_bit(element)) != 0;
    return std::max(0, target.build.elements[element] - (warded ? 50 : 0));
}

// In per cent, of the better of a Fource's elements.
inline int taken_of_fource(Combatant target, int elements) {
    std::optional<int> best;
    for (std::size_t i = 0; i < count_of<Element>; ++i)
        if (const auto element = static_cast<Element>(i); (elements & fource_bit(element)) != 0)
            best = std::max(best.value_or(0), taken_of(target, element));
    return best.value_or(100);
}

// In per cent. A Fource gives blows that have no element, or only the weapon's, the better of its
// own.
inline int taken_by(const Delivery& d) {
    const bool fourced = d.skill.physical && d.user.state.has(StatusId::fource);
    if (d.skill.element != Element::none && !(fourced && d.skill.weapon.gives_element))
        return taken_of(d.target, d.skill.element);
    if (!fourced) return 100;
    return taken_of_fource(d.target, d.user.state.level_of(StatusId::fource));
}

// The guide's steps 4 to 7, then metal, the coin, full tension and the combo.
template <Notes Noted>
DerivedHp<Noted> tempered(Derived<Noted>& amount, const Delivery& d, bool stopped_by_metal,
                          const auto& draw) {
    static constexpr std::array falloff{1.0F, 0.8F, 0.6F, 0.4F, 0.2F};
    static constexpr std::array combo{1.0F, 1.2F, 1.5F, 2.0F};
    const FighterState& target = d.target.state;
    const int taken = taken_by(d);
    if (taken != 100) amount.multiply("Element", static_cast<float>(taken) / 100);
    if (d.skill.physical) {
        if (d.user.state.has(StatusId::fource)) amount.multiply("Fource", 1.1F);
        const auto& bonuses = d.user.build.family_bonuses;
        if (const auto bonus =
                std::ranges::find(bonuses, d.target.build.family, &FamilyBonus::family);
            bonus != bonuses.end())
            amount.multiply("Weapon against the family", bonus->factor);
    }
    if (is_one_of(d.skill.kind, SkillKind::spell, SkillKind::breath)) {
        const StatusId ward =
            d.skill.kind == SkillKind::spell ? StatusId::spell_ward : StatusId::breath_ward;
        amount.multiply(info_of(ward).name, 1 - 0.25F * static_cast<float>(target.level_of(ward)));
    }
    if (target.has_any(statuses::guarding) && !d.skill.ignores_guards) {
        if (target.has(StatusId::defend)) amount.multiply("Defend", 0.5F);
        if (target.has(StatusId::champion)) amount.multiply("Defending Champion", 0.1F);
        if (target.has(StatusId::pincushion)) amount.multiply("Pincushion", 0.5F);
    }
    if (d.skill.falls_off)
        amount.multiply("Rank among the targets",
                        falloff[std::min<std::size_t>(d.rank, falloff.size() - 1)]);
    if (stopped_by_metal) amount.multiply("Metal takes none", 0);
    if (amount.value() == 0 && taken > 0) amount.add("The coin", draw(Draw::coin, 0.0F, 1.0F));
    if (target.level_of(StatusId::tension) == full_tension)
        amount.multiply("Target at tension 100", 0.5F);
    if (d.combo > 0)
        amount.multiply("Combo", combo[std::min<std::size_t>(d.combo, combo.size() - 1)]);
    return settled(amount, d);
}

// A share of the attack that no defence lessens.
template <Notes Noted>
Derived<Noted> piercing(int attack, float low, float high, const auto& draw) {
    Derived<Noted> amount{"Attack, with no defence", attack, Unit::amount};
    return std::move(amount.multiply("Drawn share", draw(Draw::critical, low, high)));
}

// Each step is rounded down, as in the game.
template <Notes Noted>
void vary_blow(Derived<Noted>& amount, const effect::Blow& blow, const Delivery& d,
               const auto& draw) {
    if (blow.most_drawn > 0)
        amount.multiply("Drawn factor", draw(Draw::factor, blow.least_drawn, blow.most_drawn))
            .round_down("Rounded down");
    if (d.target.state.has_any(blow.against))
        amount.multiply("Against an ailment", blow.ailment_factor).round_down("Rounded down");
    if (blow.shared)
        amount.divide("One more than its targets", d.targets + 1).round_down("Rounded down");
    if (blow.deftness_share > 0)
        amount.add("Its share of deftness",
                   static_cast<int>(blow.deftness_share *
                                    static_cast<float>(d.user.state.sheet[Stat::deftness])));
}

template <Notes Noted>
Derived<Noted> before_critical(const effect::Blow& blow, const Delivery& d, const auto& draw) {
    const int attack = d.user.state.sheet[Stat::attack];
    if (blow.style == BlowStyle::monster_critical)
        return std::move(piercing<Noted>(attack, 0.85F, 0.95F, draw).round_down("Rounded down"));
    if (blow.style == BlowStyle::all_or_nothing)
        return std::move(piercing<Noted>(d.user.build.sheet[Stat::attack], 0.95F, 1.05F, draw)
                             .round_down("Rounded down"));

    const float factor =
        blow.factor *
        (blow.family_factor != 1 && blow.family == d.target.build.family ? blow.family_factor : 1);
    Derived<Noted> power{"Attack", attack, Unit::amount};
    power.multiply("Skill, on the attack", blow.attack_factor);
    auto amount = base_blow(std::move(power), d.target.state.sheet[Stat::defence], draw);
    amount.round_down("Rounded down");
    if (factor != 1) amount.multiply("Skill", factor).round_down("Rounded down");
    if (blow.varies) vary_blow(amount, blow, d, draw);
    if (blow.style == BlowStyle::desperate)
        amount.multiply("Desperate attack", 2.5F).round_down("Rounded down");
    return amount;
}

template <Notes Noted>
DerivedHp<Noted> blow_damage(const effect::Blow& blow, const Delivery& d, const auto& draw) {
    const WeaponTraits& weapon = d.skill.weapon;
    if (weapon.deals_one) return {"The weapon always deals 1", 1, Unit::amount};
    const bool metal = d.target.build.metal && !blow.pierces_metal;
    if (metal && !d.critical && (blow.style == BlowStyle::metal || weapon.metal_bonus > 0)) {
        DerivedHp<Noted> amount{"Against metal", blow.style == BlowStyle::metal ? 1 : 0,
                                Unit::amount};
        return std::move(amount.add("The weapon", weapon.metal_bonus)
                             .add("The coin", draw(Draw::coin, 0.0F, 1.0F)));
    }
    auto amount = before_critical<Noted>(blow, d, draw);
    tense_and_cap(amount, d);
    const bool own_critical =
        blow.style == BlowStyle::all_or_nothing || blow.style == BlowStyle::monster_critical;
    if (d.critical && !own_critical) {
        if (blow.style != BlowStyle::attack && blow.style != BlowStyle::sure_critical)
            amount.multiply("Critical", draw(Draw::critical, 1.5F, 2.0F));
        else
            amount.multiply("Critical", 1.2F)
                .at_least("The attack itself, with no defence",
                          piercing<Notes::off>(d.user.build.sheet[Stat::attack], 0.95F, 1.05F, draw)
                              .value());
    }
    return tempered(amount, d, metal && !d.critical && !own_critical, draw);
}

// Of a spell, a breath or any other fixed amount.
template <Notes Noted>
DerivedHp<Noted> fixed_damage(const effect::FixedDamage& damage, const Delivery& d,
                              const auto& draw) {
    auto amount = damage.per_mp > 0 ? Derived<Noted>{"MP", d.mp_spent, Unit::amount}
                  : damage.share > 0
                      ? Derived<Noted>{"The target's HP", d.target.state.hp, Unit::amount}
                      : base_amount<Noted>(damage.amount, d, draw);
    if (damage.share > 0) amount.multiply("Its share", damage.share).round_down("Rounded down");
    if (damage.per_mp > 0 && !d.user.state.has(StatusId::zero_zone))
        amount.multiply("For each MP", damage.per_mp).round_down("Rounded down");
    tense_and_cap(amount, d);
    if (d.critical) amount.multiply("Critical", draw(Draw::critical, 1.5F, 2.0F));
    return tempered(amount, d, d.target.build.metal && !damage.pierces_metal, draw);
}

template <Notes Noted>
DerivedHp<Noted> heal_amount(const effect::Healing& heal, const Delivery& d, const auto& draw) {
    auto amount = base_amount<Noted>(heal.amount, d, draw);
    if (heal.share > 0)
        amount.at_least("Its share of max HP",
                        std::round(heal.share * static_cast<float>(d.target.state.max_hp)));
    tense_and_cap(amount, d);
    if (d.critical) amount.multiply("Critical", draw(Draw::critical, 1.5F, 2.0F));
    return settled(amount, d);
}

} // namespace rollscope::dq9
