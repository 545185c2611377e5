#include "engine/games/dq9/parts.hpp"

namespace rollscope::dq9 {
namespace {

using namespace field;

Field rules() {
    constexpr auto readings = names("guide", "decompiled");
    std::vector fields{
        flag("scripted", "Scripted fight", false)
            .or_else({})
            .if_given()
            .explained(
                "Monsters have all their HP, and nobody flees. Left out, it holds against a boss"),
        flag("coups", "Coups de grâce", true)
            .explained("The two fights that cannot be won allow none"),
        choice<Opening>("opening", "Opening")
            .or_else(Opening::normal)
            .explained("The last two roll for a surprise or an ambush"),
        integer("players", "Players", 1, most_members)
            .or_else(1)
            .explained("Each further one adds 10% to the experience"),
        round_cap(),
        choice("reading", "Reading", readings)
            .or_else("guide")
            .explained("Which to follow where the guide and the decompiled code disagree")};
    constexpr auto labels =
        names("Caps", "Length of a glow", "Monsters' tension", "End of a spell ward", "Poison");
    for (std::size_t i = 0; i < count_of<Dispute>; ++i)
        fields.push_back(
            choice(std::string{all_names<Dispute>[i]}, std::string{labels[i]}, readings)
                .if_given()
                .in_group("Point by point"));
    return record("rules", "Rules", std::move(fields));
}

Field of_side(Side side, Field field) {
    field.side = side;
    return field;
}

// A record with a field for each member of an enum, none of which must be given.
template <Named Key>
Field table(const char* key, const char* label, const Field& item, std::size_t first = 0) {
    std::vector<Field> fields;
    for (const std::string_view name : std::span{all_names<Key>}.subspan(first)) {
        Field& made = fields.emplace_back(Field{item}.if_given().in_group(label));
        made.key = made.label = name;
        made.label.front() -= 'a' - 'A';
        std::ranges::replace(made.label, '_', ' ');
    }
    return record(key, label, std::move(fields));
}

Field sheet(const char* key, const char* label, bool signed_values = false) {
    std::vector<Field> fields = stat_fields(stat_infos);
    for (Field& stat : fields) {
        stat = std::move(stat).or_else({}).if_given().in_group(label);
        if (!signed_values) stat.min = stat.key == "hp" ? 1 : 0;
    }
    return record(key, label, std::move(fields));
}

// What a monster, a piece of gear and a fighter may all have.
std::vector<Field> with_defences(std::vector<Field> fields) {
    const Field percent = integer("", "", 0, 1'000);
    fields.insert(fields.end(),
                  {table<Bonus>("bonuses", "Bonuses, in points", number("", "", 0, 100)),
                   table<Element>("elements", "% taken of elements", percent, 1),
                   table<Hazard>("hazards", "% taken of ailments", percent)});
    return fields;
}

Field orders(const char* key, const char* label, bool conditional) {
    const auto order_case = [&](OrderKind which, const char* name, std::vector<Field> fields,
                                bool aimed) {
        if (aimed)
            fields.insert(fields.end(),
                          {choice<Pick>("on", "On").or_else(Pick::weakest),
                           text("who", "Or on").if_given().explained("A fighter's name")});
        if (conditional) fields.push_back(condition("Such as: target.hp < 40% and self.mp >= 4"));
        return record(std::string{name_of(which)}, name, std::move(fields));
    };
    return list(
        key, label,
        variant("Order", "do",
                {order_case(OrderKind::attack, "Attack", {}, true),
                 order_case(OrderKind::skill, "Spell or ability",
                            {reference("skill", "Skill", "skills").chosen_among({"skills"})}, true),
                 order_case(OrderKind::item, "Item",
                            {reference("item", "Item", "items").chosen_among({"items"})}, true),
                 order_case(OrderKind::defend, "Defend", {}, false),
                 order_case(OrderKind::flee, "Flee", {}, false),
                 order_case(OrderKind::coup, "Coup de grâce",
                            {reference("co_op", "Co-op", "skills")
                                 .if_given()
                                 .explained("If all four choose their coups")},
                            true),
                 order_case(OrderKind::tactic, "Follow its tactic", {}, false)})
            .with_shorthand(),
        0, conditional ? 32 : limit::rounds);
}

std::vector<Field> fighter() {
    Field vocation = of_side(party_side, reference("vocation", "Vocation", "vocations").if_given());
    Field monster = of_side(monster_side, reference("monster", "Monster", "monsters").if_given());
    vocation.sets_preset = monster.sets_preset = true;
    return with_defences(
        {std::move(vocation), std::move(monster),
         of_side(party_side, integer("level", "Level", 1, highest_level).if_given()),
         of_side(party_side, choice<Tactic>("tactic", "Tactic")
                                 .or_else(Tactic::follow_orders)
                                 .in_loadout()
                                 .explained("For any round in which no order applies")),
         of_side(party_side,
                 choice("row", "Row", names("front", "back")).or_else("front").in_loadout()),
         of_side(monster_side, integer("group", "Group", 1, most_monsters)
                                   .if_given()
                                   .explained("Left out, monsters of one kind are one group")),
         of_side(party_side, orders("plan", "Plan, a line a round", false)
                                 .explained("After its last line the priorities take over")),
         of_side(party_side,
                 orders("priorities", "Priorities", true)
                     .explained("It takes the first that is possible as the round starts")),
         of_side(party_side,
                 list("skills", "Spells and abilities", reference("", "Skill", "skills"), 0,
                      most_skills)
                     .or_else({})
                     .if_given()
                     .as_slots()
                     .explained("Left out, the spells that its vocation has learnt by its level")),
         of_side(party_side, list("gear", "Gear and talents", reference("", "Gear", "gear"), 0, 12)
                                 .as_slots()
                                 .in_loadout(LoadoutRole::any_order, "slot")),
         of_side(party_side,
                 map("items", "Items", "items", integer("", "Count", 0, 99).or_else(1))),
         integer("hp", "HP", 0, highest_monster_stat).if_given().in_group("At the start"),
         integer("mp", "MP", 0, highest_monster_stat).if_given().in_group("At the start"),
         integer("tension", "Tension tier", 0, full_tension)
             .or_else(0)
             .in_group("At the start")
             .explained("1 to 4, which the game shows as 5, 20, 50 and 100"),
         of_side(party_side, flag("glowing", "Glowing", false).in_group("At the start")),
         sheet("stats", "Stats, typed over"), unrestricted()});
}

Field monsters() {
    const auto drop = [](const char* key, const char* label) {
        return record(key, label, {text("item", "Item"), rate("rate", "Rate", 0, 1)}).if_given();
    };
    const Field move = record("", "Move",
                              {reference("skill", "Skill", "skills").if_given(),
                               integer("weight", "Weight", 1, 256).or_else(1),
                               integer("list", "Or change to list", 1, 8).if_given(),
                               flag("once_a_round", "Once a round at most", false),
                               flag("must_hurt", "Not against twice its attack in defence", false),
                               list("otherwise", "If unusable, first try moves",
                                    integer("", "Move", 1, most_moves), 0, most_moves)})
                           .with_shorthand();
    return collection(
        "monsters", "Monster",
        with_defences(
            {text("look", "Look"), integer("level", "Level", 1, highest_level),
             text("family", "Family").if_given(), sheet("stats", "Stats"),
             integer("experience", "Experience", 0, 1e7).or_else(0), flag("boss", "Boss", false),
             flag("metal", "Metal", false), flag("endless_mp", "Never runs short of MP", false),
             choice<Timing>("chooses", "Chooses").or_else(Timing::early),
             flag("blocks_flight", "The party cannot flee from it", false),
             flag("remembers", "Prefers its last two attackers", false),
             flag("guards_drops", "A coup makes its drop sure only half the time", false),
             integer("actions", "Actions a round", 1, most_actions).or_else(1),
             integer("most_actions", "Most actions", 1, most_actions).if_given(),
             integer("even_round_actions", "Actions in even rounds", 1, most_actions).if_given(),
             drop("common", "Common drop"), drop("rare", "Rare drop"),
             reference("attack", "Plain attack", "skills").or_else("attack"),
             list("lists", "Lists of moves",
                  record("", "List",
                         {choice<Rota>("rule", "Rule").or_else(Rota::weights),
                          list("moves", "Moves", move, 1, most_moves),
                          text("name", "Name").if_given()}),
                  0, 8)}));
}

} // namespace

Schema schema() {
    const auto skill = [](const char* key, const char* label) {
        return reference(key, label, "skills");
    };
    return {
        .rules = rules(),
        .fighter = fighter(),
        .collections =
            {collection(
                 "vocations", "Vocation",
                 {text("look", "Look"), sheet("first", "At level 1"), sheet("last", "At level 99"),
                  number("glow", "Points of chance to glow", 0, 100).or_else(1),
                  skill("coup", "Coup de grâce").if_given(), skill("co_op", "Co-op").if_given(),
                  skill("attack", "Plain attack").or_else("attack"),
                  skill("defend", "Defend").or_else("defend"),
                  skill("flee", "Flee").or_else("flee"),
                  list("spells", "Spells by level",
                       record("", "Spell",
                              {integer("level", "Level", 1, highest_level),
                               skill("skill", "Skill").if_given(),
                               text("name", "Or the name of one that is left out")
                                   .or_else("a spell")}),
                       0, most_skills),
                  flag("spells_complete", "It learns no other spell", false)}),
             collection("skills", "Skill", skill_fields(false)),
             collection("items", "Item", skill_fields(true)),
             collection("gear", "Gear",
                        with_defences(
                            {choice("slot", "Slot",
                                    names("weapon", "shield", "armour", "accessory", "talent")),
                             text("type", "Weapon type").if_given(), sheet("stats", "Stats", true),
                             text("family", "Good against").if_given(),
                             number("family_factor", "Factor against it", 0, 100).or_else(1.1),
                             integer("regeneration", "HP each round", 0, highest_stat).or_else(0),
                             choice<Talent>("talent", "Talent").if_given()})),
             monsters()},
        .most_fighters = {most_members, most_monsters}};
}

} // namespace rollscope::dq9
