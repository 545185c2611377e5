// The keys of a scenario: its rules, its fighters and their orders.
#include "engine/games/dofus/parts.hpp"

namespace rollscope::dofus {
namespace {

constexpr double most_hp = 1e6;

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

Binding<Character> own_stats() {
    Field stats = field::record<Sheet>("stats", "Stats");
    for (std::size_t i = 0; i < stats.fields.size(); ++i) {
        const auto stat = static_cast<Stat>(i);
        stats.fields[i].group = is_characteristic(stat) ? "Characteristics"
                                : is_resistance(stat)   ? "Resistances"
                                                        : "Bonuses of gear";
    }
    return {std::move(stats), [](Character& character, const Value& checked) {
                character.stats = read_as<Sheet>(checked);
                character.ap_origin = checked[name_of(Stat::ap)].origin();
            }};
}

Field total(Field made, Stat replaced) {
    made.replaces = name_of(replaced);
    made.step = stat_infos[index(replaced)].step;
    return std::move(made).if_given();
}

Field class_field() {
    Field made = field::reference<ClassEntry>("class", "Class").or_else("none");
    made.sets_preset = true;
    return made;
}

constexpr const char* spell_list = "spells";

// An editor offers its choices as tests to start from.
Field order_condition() {
    Field when = field::condition(
        "self. and target. have hp, ap, mp and has(SPELL). There is also target.distance, and the "
        "counts enemies, allies and casts, which is of this turn");
    when.choices = {"target.hp < 50%", "self.hp < 50%", "self.ap >= 4",        "round <= 2",
                    "enemies > 1",     "casts == 0",    "target.distance <= 3"};
    return when;
}

Field known_spell() {
    return field::reference<SpellEntry>("spell", "Spell").chosen_among({spell_list});
}

} // namespace

const Fields<Options>& Options::fields() {
    using namespace field;
    static const Fields<Options> bound{
        {&Options::map, terrain("map", "Map").or_else(default_map)},
        {&Options::round_cap, field::round_cap()},
        {&Options::wisdom_divisor,
         integer("wisdom_divisor", "Wisdom to a point", 1, 100)
             .or_else(Options{}.wisdom_divisor)
             .explained("Of removal and dodge: 10 in the guide, 4 in version 1.29")},
        {&Options::heals,
         choice<HealsUse>("heals", "Heals use")
             .or_else(Options{}.heals)
             .explained("The guide adds % damage to Intelligence; fan servers do not")},
        {&Options::experience, integer("experience", "Experience", 0, 1e9)
                                   .or_else(Options{}.experience)
                                   .explained("What each winner gets before its Wisdom")}};
    return bound;
}

const Cases<WrittenPriority>& WrittenPriority::fields() {
    static const auto cases = [] {
        using Order = WrittenPriority;
        const Binding<Order> spell{&Order::spell, known_spell()};
        const Binding<Order> on{&Order::on,
                                field::choice<TargetChoice>("on", "On").or_else(Order{}.on)};
        const Binding<Order> walk{&Order::may_walk, field::flag("walk", "May walk first", true)};
        const Binding<Order> when{&Order::when, order_condition()};
        return Cases<Order>{"do"}
            .add(&Order::kind, PriorityKind::cast, "Cast", {spell, on, walk, when})
            .add(&Order::kind, PriorityKind::strike, "Strike with the weapon", {on, walk, when})
            .add(&Order::kind, PriorityKind::approach, "Approach", {on, when})
            .add(&Order::kind, PriorityKind::retreat, "Retreat", {when})
            .add(&Order::kind, PriorityKind::default_behaviour, "Default behaviour", {when})
            .add(&Order::kind, PriorityKind::end_turn, "End the turn", {when});
    }();
    return cases;
}

const Cases<WrittenScriptLine>& WrittenScriptLine::fields() {
    static const auto cases = [] {
        using Order = WrittenScriptLine;
        const Binding<Order> turn{&Order::turn,
                                  field::integer("turn", "Turn", 1, limit::rounds).or_else(1)};
        const Binding<Order> spell{&Order::spell, known_spell()};
        const Binding<Order> on{
            &Order::target, field::text("on", "On", WrittenFighter::longest_name)
                                .if_given()
                                .explained("A fighter's name; with no name and no cell, itself")};
        const Binding<Order> at{&Order::cell, field::cell("at", "Or at the cell").if_given()};
        const Binding<Order> to{&Order::cell, field::cell("to", "To")};
        return Cases<Order>{"do"}
            .add(&Order::kind, ScriptKind::cast, "Cast", {turn, spell, on, at})
            .add(&Order::kind, ScriptKind::strike, "Strike with the weapon", {turn, on, at})
            .add(&Order::kind, ScriptKind::walk, "Walk", {turn, to});
    }();
    return cases;
}

// The ranges hold the base with the largest bonuses of a sheet and of a weapon.
const Fields<Totals>& Totals::fields() {
    using namespace field;
    static const Fields<Totals> bound{
        {&Totals::hp, total(integer("hp", "Total HP", 1, most_hp), Stat::vitality)},
        {&Totals::ap, total(integer("ap", "Total AP", 0, 100), Stat::ap)},
        {&Totals::mp, total(integer("mp", "Total MP", 0, 100), Stat::mp)}};
    return bound;
}

const Fields<CharacterBasics>& CharacterBasics::fields() {
    using namespace field;
    static const Fields<CharacterBasics> bound{
        {&CharacterBasics::class_key, class_field()},
        {&CharacterBasics::level,
         integer("level", "Level", 1, most_level).or_else(CharacterBasics{}.level)},
        {&CharacterBasics::weapon,
         reference<WeaponEntry>("weapon", "Weapon").or_else("fist").in_loadout()}};
    return bound;
}

const Fields<Character>& Character::fields() {
    using namespace field;
    static const auto bound =
        Fields<Character>{}
            .add_all(&Character::profile, CharacterBasics::fields())
            .add_all(Fields<Character>{
                {&Character::cell, field::cell("cell", "Cell")
                                       .if_given()
                                       .explained("Left out, it is the next start of its side")},
                {&Character::hp, integer("hp", "HP at the start", 1, most_hp)
                                     .if_given()
                                     .explained("Left out, it is full")},
                {&Character::spells,
                 list(spell_list, "Spells", reference<SpellEntry>("", "Spell"), 0, most_spells)
                     .as_slots()
                     .in_loadout()},
                {&Character::priorities,
                 list("priorities", "Priorities",
                      WrittenPriority::fields().described("Priority").with_shorthand(), 0, 32)
                     .explained("It does the first that is possible, again and again. With none "
                                "it has the default behaviour")},
                {&Character::script,
                 list("script", "Script", WrittenScriptLine::fields().described("Script line"), 0,
                      1'000)
                     .explained("A turn that has lines here plays exactly those")},
                own_stats(),
                {&Character::totals,
                 record<Totals>("totals", "Totals")
                     .explained(
                         "As the game's screen shows them, in place of the base and all bonuses")},
                {&Character::unrestricted, field::unrestricted()}});
    return bound;
}

Schema schema() {
    using namespace field;
    return {.rules = record<Options>("rules", "Rules"),
            .fighter = Character::fields().described(),
            .collections = {collection<ClassEntry>("Class"), collection<WeaponType>("Weapon type"),
                            collection<WeaponEntry>("Weapon"), collection<SpellEntry>("Spell")},
            .most_fighters = {largest_team, largest_team}};
}

} // namespace rollscope::dofus
