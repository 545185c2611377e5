#include "engine/games/bloodwars/parts.hpp"

namespace rollscope::bloodwars {
namespace {

using namespace field;

Field reading(const char* key, const char* label, std::span<const std::string_view> choices,
              const char* help) {
    return choice(key, label, choices)
        .or_else(choices.front())
        .explained(help)
        .in_group("Assumed rules");
}

Field rules() {
    return record(
        "rules", "Rules",
        {choice("server", "Server", names("ultima-thule", "moria"))
             .or_else("ultima-thule")
             .explained("The hit formula's factor is 2 on Ultima Thule and 3 on Moria"),
         number("factor", "Other factor", 0, 100).if_given().explained("In place of the server's"),
         choice<LuckRule>("luck_rule", "Luck")
             .or_else(LuckRule::bounds)
             .explained("Luck moves the limits of the hit chance, or shifts the chance itself as "
                        "in the guide's example"),
         round_cap(10),
         reading(
             "initiative", "Initiative", names("share", "highest"),
             "Each strikes next with its share of the scores, or the highest score always does"),
         reading("first_blow", "First blow", names("first-attack", "first-hit"),
                 "Which blow of a round deals 10% more"),
         reading("luck_rounding", "Luck's fifth", names("cut", "exact"),
                 "How a fifth of the gap in luck is rounded in the hit chance"),
         reading("luck_deficit", "Less luck", names("ignored", "subtracts"),
                 "Whether less luck than the enemy takes from critical bonuses"),
         reading("defence", "Defence comes", names("last", "first"),
                 "After the multipliers of a blow, or before them"),
         integer("hit_floor", "Hit floor %", 0, 90).or_else(10).in_group("Assumed rules"),
         integer("dodge_cap", "Dodge cap %", 0, 100).or_else(100).in_group("Assumed rules")});
}

Field bonuses() { return record("stats", "Bonuses", stat_fields(stat_infos)); }

Field own_stats() {
    Field stats = bonuses();
    for (std::size_t i = 0; i < stats.fields.size(); ++i) {
        const bool parameter = i <= index(Stat::luck);
        stats.fields[i].group = parameter ? "Parameters" : "Bonuses";
        if (parameter) stats.fields[i].min = 0;
    }
    Field& hp = stats.fields[index(Stat::hp)];
    hp.min = 1;
    hp.fallback = {};
    return stats;
}

Field worn(const char* label, const char* collection, std::vector<Field> more) {
    more.insert(more.begin(), {reference("item", label, collection),
                               choice<Quality>("quality", "Quality").or_else(Quality::plain)});
    more.push_back(list("affixes", "Affixes", reference("", "Affix", "affixes"), 0, 2));
    return record("", label, std::move(more)).with_shorthand();
}

std::vector<Field> fighter() {
    return {list("weapons", "Weapons",
                 worn("Weapon", "weapons",
                      {number("modifier", "Legendary modifier", 0, 10)
                           .or_else(1)
                           .explained("It multiplies the attacker's part of the hit formula")}),
                 1, 2)
                .or_else(Value::List{"fist"})
                .in_loadout(LoadoutRole::in_order)
                .explained("Two one-handed weapons, or one that takes both hands"),
            list("armour", "Armour", worn("Armour", "armour", {}), 0, 3)
                .in_loadout(LoadoutRole::any_order, "slot")
                .explained("One piece each for head, body and legs"),
            own_stats(), unrestricted()};
}

} // namespace

Schema schema() {
    constexpr double most_damage = 10'000;
    return {
        .rules = rules(),
        .fighter = fighter(),
        .collections =
            {collection("classes", "Weapon class",
                        {choice<Family>("family", "Family"), integer("hands", "Hands", 1, 2),
                         number("critical", "Critical multiplier", 1, 100), text("look", "Look")}),
             collection("weapons", "Weapon",
                        {reference("class", "Class", "classes"),
                         integer("min", "Least damage", 0, most_damage),
                         integer("max", "Most damage", 0, most_damage),
                         integer("attacks", "Attacks", 1, 20).or_else(1),
                         rate("ignores_defence", "Defence ignored", 0, 1).or_else(0), bonuses()}),
             collection("armour", "Armour",
                        {choice("slot", "Slot", names("head", "body", "legs")), bonuses()}),
             collection(
                 "affixes", "Affix",
                 {choice("position", "Position", names("prefix", "suffix")).if_given(),
                  choice("category", "Category",
                         names("head", "body", "legs", "one-handed-melee", "two-handed-melee",
                               "one-handed-gun", "two-handed-gun", "light-ranged", "heavy-ranged"))
                      .if_given()
                      .explained("Of the items that can have it"),
                  bonuses()})},
        .most_fighters = {limit::fighters - 1, limit::fighters - 1}};
}

} // namespace rollscope::bloodwars
