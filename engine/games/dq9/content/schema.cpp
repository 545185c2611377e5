// The keys of a scenario: its rules, its fighters and their orders.
#include "engine/games/dq9/content/schema.hpp"

#include "engine/games/dq9/parts.hpp"

namespace rollscope::dq9 {
namespace {

constexpr const char* items_key = "items";
constexpr const char* worn_key = "gear";

// An editor offers its choices as tests to start from.
Field order_condition() {
    Field when = field::condition(
        "self. and target. have hp, mp, tension, has(STATE) and tier(STAT). There is also "
        "target.is(MONSTER), and the counts enemies, allies, fallen and glowing");
    when.choices = {"target.hp < 50%", "self.hp < 50%", "self.mp >= 10",      "round <= 2",
                    "enemies > 1",     "fallen > 0",    "target.has(poison)", "self.tension < 50"};
    return when;
}

Cases<WrittenOrder> order_cases(bool conditional) {
    using namespace field;
    using O = WrittenOrder;
    Cases<O> cases{"do"};
    const auto add = [&](OrderKind kind, const char* label, Fields<O> fields) {
        if (conditional) fields.add({&O::when, order_condition()});
        cases.add(&O::kind, kind, label, std::move(fields));
    };
    const auto aimed = [](Fields<O> fields) -> Fields<O> {
        return fields.add({&O::on, choice<TargetOrder>("on", "On").or_else(TargetOrder::weakest)})
            .add({&O::who, text("who", "Or on").if_given().explained("A fighter's name")});
    };
    add(OrderKind::attack, "Attack", aimed({}));
    add(OrderKind::skill, "Spell or ability",
        aimed({{&O::skill,
                reference<SkillEntry>("skill", "Skill").chosen_among({filled_key::skills})}}));
    add(OrderKind::item, "Item",
        aimed({{&O::item,
                reference<ItemEntry>("item", "Item").chosen_among({items_key, worn_key})}}));
    add(OrderKind::defend, "Defend", {});
    add(OrderKind::flee, "Flee", {});
    add(OrderKind::coup, "Coup de grâce",
        aimed({{&O::co_op, reference<SkillEntry>("co_op", "Co-op")
                               .if_given()
                               .explained("If all four choose their coups")}}));
    add(OrderKind::tactic, "Follow its tactic", {});
    return cases;
}

Field orders_field(const char* key, const char* label, const Cases<WrittenOrder>& cases,
                   std::size_t most) {
    return field::list(key, label, cases.described("Order").with_shorthand(), 0, most);
}

Field of_side(Side side, Field field) {
    field.side = side;
    return field;
}

Field of_members(Field field) { return of_side(party_side, std::move(field)); }

Field setting_preset(Field field) {
    field.sets_preset = true;
    return std::move(field).if_given();
}

Field at_start(Field field) { return std::move(field).in_group("At the start"); }

} // namespace

const Fields<WrittenRules>& WrittenRules::fields() {
    using namespace field;
    using R = WrittenRules;
    static const auto bound = [] {
        Fields<R> all{
            {&R::scripted, flag(filled_key::scripted, "Scripted fight", false)
                               .or_else({})
                               .if_given()
                               .explained("Monsters have all their HP, and nobody flees. Left out, "
                                          "it holds against a boss")},
            {&R::coups, flag("coups", "Coups de grâce", true)
                            .explained("The two fights that cannot be won allow none")},
            {&R::opening, choice<Opening>("opening", "Opening")
                              .or_else(Opening::normal)
                              .explained("The last two roll for a surprise or an ambush")},
            {&R::players, integer("players", "Players", 1, most_members)
                              .or_else(1)
                              .explained("Each further one adds 10% to the experience")},
            {&R::round_cap, field::round_cap()},
            {&R::reading,
             choice<RuleSource>("reading", "Reading")
                 .or_else(RuleSource::guide)
                 .explained("Which to follow where the guide and the decompiled code disagree")}};
        constexpr auto labels =
            names("Caps", "Length of a glow", "Monsters' tension", "End of a spell ward", "Poison");
        for (std::size_t i = 0; i < count_of<Dispute>; ++i)
            all.add({choice<RuleSource>(all_names<Dispute>[i], labels[i])
                         .if_given()
                         .in_group("Point by point"),
                     [i](R& rules, const Value& given) {
                         rules.point_by_point.items[i] = given.choice<RuleSource>();
                     }});
        return all;
    }();
    return bound;
}

const Cases<WrittenOrder>& WrittenOrder::fields() {
    static const Cases<WrittenOrder> bound = order_cases(true);
    return bound;
}

const Fields<TypedStats>& TypedStats::fields() {
    static const auto bound = [] {
        Fields<TypedStats> all;
        for (std::size_t i = 0; i < stat_infos.size(); ++i)
            all.add({stat_field(stat_infos[i]), [i](TypedStats& stats, const Value& given) {
                         stats.values[i] = read_as<Written<int>>(given);
                     }});
        return all;
    }();
    return bound;
}

const Fields<WrittenCombatant>& WrittenCombatant::fields() {
    using namespace field;
    using C = WrittenCombatant;
    static const auto bound =
        Fields<C>{
            {&C::vocation, of_members(setting_preset(
                               reference<VocationEntry>(training_key::vocation, "Vocation")))},
            {&C::monster,
             of_side(monster_side, setting_preset(reference<MonsterEntry>("monster", "Monster")))},
            {&C::given_level, of_members(integer("level", "Level", 1, highest_level).if_given())},
            {&C::tactic, of_members(choice<Tactic>("tactic", "Tactic")
                                        .or_else(Tactic::follow_orders)
                                        .in_loadout()
                                        .explained("For any round in which no order applies"))},
            {&C::row,
             of_members(choice<PartyRow>("row", "Row").or_else(PartyRow::front).in_loadout())},
            {&C::group,
             of_side(monster_side, integer("group", "Group", 1, most_monsters)
                                       .if_given()
                                       .explained("Left out, monsters of one kind are one group"))},
            {&C::plan, of_members(orders_field("plan", "Plan, a line a round", order_cases(false),
                                               limit::rounds)
                                      .explained("After its last line the priorities take over"))},
            {&C::priorities,
             of_members(orders_field("priorities", "Priorities", WrittenOrder::fields(), 32)
                            .explained("It takes the first that is possible as the round starts"))},
            {&C::skill_points,
             of_members(map(training_key::skill_points, "Skill points", TreeEntry::collection,
                            integer("", "Points", 0, most_skill_points).or_else(most_skill_points))
                            .or_else({})
                            .if_given())},
            {&C::books,
             of_members(list("books", "Skill books", reference<TreeEntry>("", "Tree"), 0, 32)
                            .or_else({})
                            .if_given()
                            .explained("The trees whose books it has"))},
            {&C::skills,
             of_members(
                 list(filled_key::skills, "Spells and abilities",
                      reference<SkillEntry>("", "Skill"), 0, most_skills)
                     .or_else({})
                     .if_given()
                     .as_slots()
                     .explained("Left out, what its vocation, level and skill points teach"))},
            {&C::gear,
             of_members(list(worn_key, "Gear and talents", reference<GearEntry>("", "Gear"), 0, 16)
                            .as_slots()
                            .in_loadout(LoadoutRole::any_order, gear_key::slot))},
            {&C::items, of_members(map(items_key, "Items", ItemEntry::collection,
                                       integer("", "Count", 0, 99).or_else(1)))},
            {&C::hp, at_start(integer("hp", "HP", 0, highest_monster_stat).if_given())},
            {&C::mp, at_start(integer("mp", "MP", 0, highest_monster_stat).if_given())},
            {&C::tension,
             at_start(integer("tension", "Tension tier", 0, full_tension)
                          .or_else(0)
                          .explained("1 to 4, which the game shows as 5, 20, 50 and 100"))},
            {&C::glowing, of_members(at_start(flag("glowing", "Glowing", false)))},
            {&C::stats, sheet_field("stats", "Stats, typed over")},
            {&C::unrestricted, field::unrestricted()}}
            .add_all(&C::changes, MonsterChanges::fields())
            .add_all(&C::defences, Defences::fields());
    return bound;
}

Schema schema() {
    using namespace field;
    return {.rules = record<WrittenRules>(filled_key::rules, "Rules"),
            .fighter = WrittenCombatant::fields().described(),
            .collections = {collection<VocationEntry>("Vocation"), collection<TreeEntry>("Tree"),
                            collection<SkillEntry>("Skill"), collection<ItemEntry>("Item"),
                            collection<GearEntry>("Gear"), collection<MonsterEntry>("Monster")},
            .most_fighters = {most_members, most_monsters}};
}

} // namespace rollscope::dq9
