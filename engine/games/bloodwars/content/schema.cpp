// The keys of a scenario and of the content.
#include "engine/games/bloodwars/parts.hpp"
#include "engine/schema/readings.hpp"

namespace rollscope::bloodwars {
namespace {

constexpr const char* armour_slot = "slot";
constexpr ReadingsUnder reading{"Assumed rules"};

Field bonuses() { return field::record<Sheet>("stats", "Bonuses"); }

Field own_stats() {
    Field stats = bonuses();
    for (std::size_t i = 0; i < stats.fields.size(); ++i) {
        const auto stat = static_cast<Stat>(i);
        stats.fields[i].group = is_parameter(stat) ? "Parameters" : "Bonuses";
        if (is_parameter(stat)) stats.fields[i].min = floor_of(stat);
    }
    stats.fields[index(Stat::hp)].fallback = {};
    return stats;
}

template <class Entry>
Fields<Worn> worn_fields(const char* label) {
    using namespace field;
    Fields<Worn> bound{
        {&Worn::item, reference<Entry>("item", label)},
        {&Worn::quality, choice<Quality>("quality", "Quality").or_else(Quality::plain)}};
    if constexpr (std::same_as<Entry, WeaponEntry>)
        bound.add({&Worn::modifier,
                   number("modifier", "Legendary modifier", 0, 10)
                       .or_else(1)
                       .explained("It multiplies the attacker's part of the hit formula")});
    return bound.add(
        {&Worn::affixes, list("affixes", "Affixes", reference<Affix>("", "Affix"), 0, 2)});
}

template <class Entry>
Field worn(const char* label) {
    return field::record("", label, worn_fields<Entry>(label).described()).with_shorthand();
}

} // namespace

const Fields<Options>& Options::fields() {
    using namespace field;
    static const Fields<Options> bound{
        {&Options::server,
         choice<Server>("server", "Server")
             .or_else(Options{}.server)
             .explained("The hit formula's factor is 2 on Ultima Thule and 3 on Moria")},
        {&Options::other_factor,
         number("factor", "Other factor", 0, 100).if_given().explained("In place of the server's")},
        {&Options::luck_rule,
         choice<LuckRule>("luck_rule", "Luck")
             .or_else(Options{}.luck_rule)
             .explained("Luck moves the limits of the hit chance, or shifts the chance itself as "
                        "in the guide's example")},
        {&Options::round_cap, field::round_cap(Options{}.round_cap)},
        reading(&Options::initiative, "initiative", "Initiative",
                "Each strikes next with its share of the scores, or the highest score always does"),
        reading(&Options::first_blow, "first_blow", "First blow",
                "Which blow of a round deals 10% more"),
        reading(&Options::luck_rounding, "luck_rounding", "Luck's fifth",
                "How a fifth of the gap in luck is rounded in the hit chance"),
        reading(&Options::luck_deficit, "luck_deficit", "Less luck",
                "Whether less luck than the enemy takes from critical bonuses"),
        reading(&Options::defence, "defence", "Defence comes",
                "After the multipliers of a blow, or before them"),
        {&Options::hit_floor, integer("hit_floor", "Hit floor %", 0, 90)
                                  .in_percent_points()
                                  .or_else(Options{}.hit_floor)
                                  .in_group("Assumed rules")},
        {&Options::dodge_cap, integer("dodge_cap", "Dodge cap %", 0, 100)
                                  .in_percent_points()
                                  .or_else(Options{}.dodge_cap)
                                  .in_group("Assumed rules")}};
    return bound;
}

const Fields<WeaponClass>& WeaponClass::fields() {
    using namespace field;
    static const Fields<WeaponClass> bound{
        {&WeaponClass::family, choice<Family>("family", "Family")},
        {&WeaponClass::hands, integer("hands", "Hands", 1, 2)},
        {&WeaponClass::critical, number("critical", "Critical multiplier", 1, 100)},
        {&WeaponClass::look, text("look", "Look")}};
    return bound;
}

const Fields<WeaponEntry>& WeaponEntry::fields() {
    using namespace field;
    constexpr double most_damage = 10'000;
    static const Fields<WeaponEntry> bound{
        {&WeaponEntry::category, reference<WeaponClass>("class", "Class")},
        {&WeaponEntry::min, integer("min", "Least damage", 0, most_damage)},
        {&WeaponEntry::max, integer("max", "Most damage", 0, most_damage)},
        {&WeaponEntry::attacks, integer("attacks", "Attacks", 1, 20).or_else(1)},
        {&WeaponEntry::ignores_defence,
         rate("ignores_defence", "Defence ignored", 0, 1).or_else(0)},
        {&WeaponEntry::stats, bonuses()}};
    return bound;
}

const Fields<ArmourEntry>& ArmourEntry::fields() {
    static const Fields<ArmourEntry> bound{
        {&ArmourEntry::category, field::choice(armour_slot, "Slot", names("head", "body", "legs"))},
        {&ArmourEntry::stats, bonuses()}};
    return bound;
}

const Fields<Affix>& Affix::fields() {
    using namespace field;
    static const Fields<Affix> bound{
        {&Affix::position, choice("position", "Position", names("prefix", "suffix")).if_given()},
        {&Affix::category,
         choice("category", "Category",
                names("head", "body", "legs", "one-handed-melee", "two-handed-melee",
                      "one-handed-gun", "two-handed-gun", "light-ranged", "heavy-ranged"))
             .if_given()
             .explained("Of the items that can have it")},
        {&Affix::stats, bonuses()}};
    return bound;
}

const Fields<Worn>& Worn::fields() {
    static const Fields<Worn> bound = worn_fields<WeaponEntry>("Weapon");
    return bound;
}

const Fields<Vampire>& Vampire::fields() {
    static const Fields<Vampire> bound{
        {&Vampire::weapons, field::list("weapons", "Weapons", worn<WeaponEntry>("Weapon"), 1, 2)
                                .or_else(Value::List{"fist"})
                                .in_loadout(LoadoutRole::in_order)
                                .explained("Two one-handed weapons, or one that takes both hands")},
        {&Vampire::armour, field::list("armour", "Armour", worn<ArmourEntry>("Armour"), 0, 3)
                               .in_loadout(LoadoutRole::any_order, armour_slot)
                               .explained("One piece each for head, body and legs")},
        {&Vampire::stats, own_stats()},
        {&Vampire::unrestricted, field::unrestricted()}};
    return bound;
}

Schema schema() {
    using namespace field;
    return {.rules = record<Options>("rules", "Rules"),
            .fighter = Vampire::fields().described(),
            .collections = {collection<WeaponClass>("Weapon class"),
                            collection<WeaponEntry>("Weapon"), collection<ArmourEntry>("Armour"),
                            collection<Affix>("Affix")},
            .most_fighters = {limit::fighters - 1, limit::fighters - 1}};
}

} // namespace rollscope::bloodwars
