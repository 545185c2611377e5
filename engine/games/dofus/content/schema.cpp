#include "engine/games/dofus/parts.hpp"

namespace rollscope::dofus {
namespace {

using namespace field;

constexpr double most_amount = 10'000;
constexpr double most_hp = 1e6;
constexpr double most_level = 1'000;
constexpr double most_turns = 99;
constexpr double longest_push = 30;
constexpr double widest_area = 20;

constexpr const char* default_map = R"(
. . . . . . . . . . .
. . . . . . . . . . .
. . . # . . . ~ . . .
. L . . . . . . . R .
L L . . . # . . . R R
. L . . . . . . . R .
. . . ~ . . . # . . .
. . . . . . . . . . .
. . . . . . . . . . .
)";

Field rules() {
    return record("rules", "Rules",
                  {terrain("map", "Map").or_else(default_map), round_cap(),
                   integer("wisdom_divisor", "Wisdom to a point", 1, 100)
                       .or_else(10)
                       .explained("Of removal and dodge: 10 in the guide, 4 in version 1.29"),
                   choice("heals", "Heals use", names("percent-damage", "intelligence"))
                       .or_else("percent-damage")
                       .explained("The guide adds % damage to Intelligence; fan servers do not"),
                   integer("experience", "Experience", 0, 1e9)
                       .or_else(1'000)
                       .explained("What each winner gets before its Wisdom")});
}

Field stats(const char* label) { return record("stats", label, stat_fields(stat_infos)); }

Field own_stats() {
    Field made = stats("Stats");
    for (std::size_t i = 0; i < made.fields.size(); ++i)
        made.fields[i].group = i <= index(Stat::agility)       ? "Characteristics"
                               : i <= index(Stat::prospecting) ? "Bonuses of gear"
                                                               : "Resistances";
    return made;
}

// The ranges hold the base with the largest bonuses of a sheet and of a weapon.
Field totals() {
    const auto total = [](Field made, Stat replaced) {
        made.replaces = stat_infos[index(replaced)].key;
        made.step = stat_infos[index(replaced)].step;
        return std::move(made).if_given();
    };
    return record("totals", "Totals",
                  {total(integer("hp", "Total HP", 1, most_hp), Stat::vitality),
                   total(integer("ap", "Total AP", 0, 100), Stat::ap),
                   total(integer("mp", "Total MP", 0, 100), Stat::mp)})
        .explained("As the game's screen shows them, in place of the base and all bonuses");
}

Field order_case(OrderKind which, const char* label, std::vector<Field> fields) {
    return record(std::string{name_of(which)}, label, std::move(fields));
}

Field known_spell() { return reference("spell", "Spell", "spells").chosen_among({"spells"}); }

Field priorities() {
    const Field on = choice<Pick>("on", "On").or_else(Pick::nearest_enemy);
    const Field walks = flag("walk", "May walk first", true);
    const Field when = condition("Such as: self.hp < 50% and target.distance <= 3");
    return list("priorities", "Priorities",
                variant("Priority", "do",
                        {order_case(OrderKind::cast, "Cast", {known_spell(), on, walks, when}),
                         order_case(OrderKind::strike, "Strike with the weapon", {on, walks, when}),
                         order_case(OrderKind::approach, "Approach", {on, when}),
                         order_case(OrderKind::retreat, "Retreat", {when}),
                         order_case(OrderKind::improvise, "Default behaviour", {when}),
                         order_case(OrderKind::end_turn, "End the turn", {when})})
                    .with_shorthand(),
                0, 32)
        .explained("It does the first that is possible, again and again. With none it has the "
                   "default behaviour");
}

Field script() {
    const Field turn = integer("turn", "Turn", 1, limit::rounds).or_else(1);
    const Field on = text("on", "On", 80)
                         .if_given()
                         .explained("A fighter's name; with no name and no cell, itself");
    const Field at = cell("at", "Or at the cell").if_given();
    return list("script", "Script",
                variant("Script line", "do",
                        {order_case(OrderKind::cast, "Cast", {turn, known_spell(), on, at}),
                         order_case(OrderKind::strike, "Strike with the weapon", {turn, on, at}),
                         order_case(OrderKind::walk, "Walk", {turn, cell("to", "To")})}),
                0, 1'000)
        .explained("A turn that has lines here plays exactly those");
}

std::vector<Field> fighter() {
    Field role = reference("class", "Class", "classes").or_else("none");
    role.sets_preset = true;
    return {
        std::move(role),
        integer("level", "Level", 1, most_level).or_else(100),
        reference("weapon", "Weapon", "weapons").or_else("fist").in_loadout(),
        cell("cell", "Cell").if_given().explained("Left out, it is the next start of its side"),
        integer("hp", "HP at the start", 1, most_hp).if_given().explained("Left out, it is full"),
        list("spells", "Spells", reference("", "Spell", "spells"), 0, most_spells)
            .as_slots()
            .in_loadout(),
        priorities(),
        script(),
        own_stats(),
        totals(),
        unrestricted()};
}

// Those of a glyph cannot move anyone or lay another.
Field effects(bool of_glyph) {
    const Field element = choice<Element>("element", "Element");
    const Field turns = integer("turns", "Turns", 0, most_turns).or_else(0);
    const Field steals = flag("steal", "The caster gains it", false);
    const Field chance = rate("chance", "Chance", 0, 1).or_else(1);
    const auto effect = [&](const char* key, double least, double most, std::vector<Field> own) {
        const std::vector bounds{integer("min", "Least", least, most),
                                 integer("max", "Most", least, most).if_given()};
        own.insert(own.end(), bounds.begin(), bounds.end());
        own.insert(own.end(),
                   {record("critical", "On a critical", bounds).with_shorthand().if_given(),
                    choice<Whom>("on", "On").or_else(Whom::all), chance});
        return record(key, key, std::move(own));
    };
    std::vector<std::string_view> boosts;
    for (std::size_t i = index(Stat::wisdom); i < stat_infos.size(); ++i)
        if (i != index(Stat::initiative)) boosts.push_back(stat_infos[i].key);
    std::vector kinds{
        effect("damage", 0, most_amount, {element, steals}),
        effect("heal", 0, most_amount, {}),
        effect("poison", 0, most_amount, {element, turns}),
        effect("remove", 0, 100,
               {choice<Points>("points", "Points"), flag("certain", "Cannot be dodged", false),
                steals, turns}),
        effect("boost", -most_amount, most_amount, {choice("stat", "Stat", boosts), steals, turns}),
        effect("armour", 0, most_amount,
               {list("elements", "Elements", element, 1, count_of<Element>), turns}),
        effect("mastery", 0, 1'000, {reference("weapon", "Weapon type", "weapon_types"), turns})};
    if (!of_glyph)
        kinds.insert(
            kinds.end(),
            {effect("push", 0, longest_push, {}), record("teleport", "teleport", {chance}),
             record("glyph", "glyph",
                    {integer("radius", "Radius", 0, widest_area),
                     integer("turns", "Turns", 1, most_turns),
                     choice<GlyphTrigger>("trigger", "Acts on").or_else(GlyphTrigger::turn_start),
                     effects(true), chance})});
    return list("effects", "Effects", variant("effect", "type", std::move(kinds)), 1, 8);
}

Field area() {
    return record("area", "Area",
                  {integer("size", "Size", 0, widest_area).or_else(0),
                   choice<Shape>("shape", "Shape").or_else(Shape::circle)})
        .with_shorthand();
}

std::vector<Field> castable(std::vector<Field> own) {
    own.insert(own.end(),
               {integer("ap", "AP", 1, 100),
                integer("min_range", "Least range", 0, 2 * limit::grid).or_else(1),
                integer("range", "Range", 0, 2 * limit::grid).or_else(1),
                integer("critical", "Critical, 1 in", 0, 10'000).or_else(0),
                integer("failure", "Failure, 1 in", 0, 10'000).or_else(100), effects(false)});
    return own;
}

} // namespace

Schema schema() {
    const auto limit_field = [](const char* key, const char* label) {
        return integer(key, label, 0, most_turns).or_else(0);
    };
    return {
        .rules = rules(),
        .fighter = fighter(),
        .collections =
            {collection(
                 "classes", "Class",
                 {text("look", "Look"),
                  integer("rate", "Rate with other weapons", 0, 1'000).or_else(90),
                  map("rates", "Rates", "weapon_types", integer("", "Rate", 0, 1'000)),
                  integer("life_per_vitality", "Life for a point of Vitality", 1, 10).or_else(1),
                  integer("life_per_initiative", "Life to a point of initiative", 1, 100)
                      .or_else(4),
                  flag("any_spell", "May have any class's spells", false),
                  flag("monster", "Has no cap on resistance and gains no experience", false)}),
             collection("weapon_types", "Weapon type",
                        {area(), flag("rated", "The class rate applies", true)}),
             collection(
                 "weapons", "Weapon",
                 castable({reference("type", "Type", "weapon_types"),
                           integer("critical_bonus", "Critical bonus", 0, most_amount).or_else(0),
                           integer("level", "Least level", 1, most_level).or_else(1),
                           integer("life", "Bonus of HP", -most_amount, most_amount).or_else(0),
                           stats("Bonuses")})),
             collection("spells", "Spell",
                        castable({reference("class", "Class", "classes").if_given(),
                                  flag("modifiable", "Range bonuses apply", false),
                                  flag("sight", "Needs line of sight", true),
                                  flag("line", "In a straight line", false),
                                  flag("empty_cell", "Needs an empty cell", false),
                                  flag("failure_ends_turn", "A failure ends the turn", false),
                                  limit_field("cooldown", "Cooldown"),
                                  limit_field("per_turn", "Casts a turn"),
                                  limit_field("per_target", "Casts a target"), area()}))},
        .most_fighters = {8, 8}};
}

} // namespace rollscope::dofus
