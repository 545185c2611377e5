// The keys of the content: skills, items, gear, vocations and monsters.
#include "engine/games/dq9/content/schema.hpp"

namespace rollscope::dq9 {
namespace {

Fields<WrittenSkill> skill_and_item_fields(Reach usual_reach) {
    using namespace field;
    return {{&WrittenSkill::reach, choice<Reach>("reach", "Reach").or_else(usual_reach)},
            {&WrittenSkill::element, choice<Element>("element", "Element").or_else(Element::none)},
            {&WrittenSkill::cap, integer("cap", "Cap", 1, most_amount).or_else(SkillTraits{}.cap)},
            {&WrittenSkill::effects,
             list("effects", "Effects", WrittenEffect::fields().described("effect"), 0, 8)}};
}

Fields<WrittenSkill> skill_only_fields() {
    using namespace field;
    using S = WrittenSkill;
    const auto optional_flag = [](const char* key, const char* label) {
        return flag(key, label, false).or_else({}).if_given();
    };
    Field kind = choice<SkillKind>("kind", "Kind").or_else(SkillKind::ability);
    std::erase(kind.choices, name_of(SkillKind::item));
    return {
        {&S::kind, kind},
        {&S::mp, integer("mp", "MP", 0, highest_stat).or_else(0)},
        {&S::needs, text("needs", "Weapon type, or shield").if_given()},
        {&S::least_hits, integer("hits", "Hits", 1, 16).or_else(1)},
        {&S::most_hits, integer("most_hits", "Most hits", 1, 16).if_given()},
        {&S::first, flag("first", "Strikes first", false)},
        {&S::falls_off, flag("falloff", "Weaker on each further target", false)},
        {&S::critical_share,
         rate("critical_share", "Share of the critical chance", 0, 10).if_given()},
        {&S::counterable, optional_flag("counterable", "Can be countered")},
        {&S::reflectable, optional_flag("reflectable", "Can be reflected")},
        {&S::contact, optional_flag("contact", "At close range")},
        {&S::chains, flag("chains", "Builds a combo", false)},
        {&S::dodgeable, optional_flag("dodgeable", "Can be dodged")},
        {&S::blockable, optional_flag("blockable", "Can be blocked")},
        {&S::rouses, optional_flag("rouses", "Its damage wakes a sleeper")},
        {&S::ignores_guards, flag("ignores_guards", "Defend does not lessen it", false)},
        {&S::others_only, flag("others_only", "Not on its user", false)},
        {&S::only_on,
         choice("only_on", "A monster uses it only on", names_in(statuses::ailments)).if_given()},
        {&S::monsters_only, flag("monsters_only", "For monsters only", false)},
        {&S::random_fights_only, flag("random_fights_only", "Not in scripted fights", false)},
        {&S::urges, list("urges", "Urges that a companion needs",
                         integer("", "Urge", 0, urge_count - 1), 0, 4)},
        {&S::never_chosen, flag("never_chosen", "A companion never chooses it", false)},
        {&S::least_attacks,
         integer("least_attacks", "Only in a fight of this many attacks", 0, 1'000).or_else(0)}};
}

// A record with a percentage like `item` for each member of an enum, none of which must be given.
template <Named Key>
Binding<Defences> figures_by(Defences::Figures<Key> Defences::* member, const char* key,
                             const char* label, const Field& item,
                             std::optional<Key> left_out = {}) {
    using Figures = Defences::Figures<Key>;
    Fields<Figures> fields;
    for (std::size_t i = 0; i < count_of<Key>; ++i) {
        if (static_cast<Key>(i) == left_out) continue;
        Field made = Field{item}.in_percent_points().if_given().in_group(label);
        made.key = made.label = all_names<Key>[i];
        made.label.front() -= 'a' - 'A';
        std::ranges::replace(made.label, '_', ' ');
        fields.add({std::move(made), [i](Figures& figures, const Value& given) {
                        figures.items[i] = given.number();
                    }});
    }
    return {field::record(key, label, fields.described()),
            [=](Defences& defences, const Value& given) { defences.*member = fields.read(given); }};
}

Field skill_field(const char* key, const char* label) {
    return field::reference<SkillEntry>(key, label);
}

} // namespace

Field sheet_field(const char* key, const char* label, bool of_bonuses) {
    Field sheet = field::record<Sheet>(key, label);
    for (Field& stat : sheet.fields) {
        stat = std::move(stat).or_else({}).if_given().in_group(label);
        if (!of_bonuses) stat.min = 0;
    }
    if (!of_bonuses) sheet.fields[index(Stat::hp)].min = 1;
    return sheet;
}

const Fields<Defences>& Defences::fields() {
    static const Field percent = field::integer("", "", 0, 1'000);
    static const Fields<Defences> bound{
        figures_by<Bonus>(&Defences::bonuses, "bonuses", "Bonuses, in points",
                          field::number("", "", 0, 100)),
        figures_by<Element>(&Defences::elements, "elements", "% taken of elements", percent,
                            Element::none),
        figures_by<Hazard>(&Defences::hazards, "hazards", "% taken of ailments", percent)};
    return bound;
}

const Fields<SkillEntry>& SkillEntry::fields() {
    static const auto bound = Fields<SkillEntry>{}
                                  .add_all(skill_and_item_fields(Reach::one))
                                  .add_all(skill_only_fields());
    return bound;
}

const Fields<ItemEntry>& ItemEntry::fields() {
    static const auto bound = Fields<ItemEntry>{}.add_all(skill_and_item_fields(Reach::ally));
    return bound;
}

const Fields<GearEntry>& GearEntry::fields() {
    using namespace field;
    static const auto bound =
        Fields<GearEntry>{{&GearEntry::slot, choice<GearSlot>(gear_slot_key, "Slot")},
                          {&GearEntry::type, text("type", "Weapon type").if_given()},
                          {&GearEntry::stats, sheet_field("stats", "Stats", true)},
                          {&GearEntry::family, text("family", "Good against").if_given()},
                          {&GearEntry::family_factor,
                           number("family_factor", "Factor against it", 0, 100).or_else(1.1)},
                          {&GearEntry::regeneration,
                           integer("regeneration", "HP each round", 0, highest_stat).or_else(0)},
                          {&GearEntry::talent, choice<Talent>("talent", "Talent").if_given()}}
            .add_all(&GearEntry::defences, Defences::fields());
    return bound;
}

const Fields<SpellByLevel>& SpellByLevel::fields() {
    using namespace field;
    static const Fields<SpellByLevel> bound{
        {&SpellByLevel::level, integer("level", "Level", 1, highest_level)},
        {&SpellByLevel::skill, skill_field("skill", "Skill").if_given()},
        {&SpellByLevel::name,
         text("name", "Or the name of one that is left out").or_else("a spell")}};
    return bound;
}

const Fields<VocationEntry>& VocationEntry::fields() {
    using namespace field;
    static const Fields<VocationEntry> bound{
        {&VocationEntry::look, text("look", "Look")},
        {&VocationEntry::first, sheet_field("first", "At level 1")},
        {&VocationEntry::last, sheet_field("last", "At level 99")},
        {&VocationEntry::glow, number("glow", "Points of chance to glow", 0, 100).or_else(1)},
        {&VocationEntry::coup, skill_field("coup", "Coup de grâce").if_given()},
        {&VocationEntry::co_op, skill_field("co_op", "Co-op").if_given()},
        {&VocationEntry::attack, skill_field("attack", "Plain attack").or_else("attack")},
        {&VocationEntry::defend, skill_field("defend", "Defend").or_else("defend")},
        {&VocationEntry::flee, skill_field("flee", "Flee").or_else("flee")},
        {&VocationEntry::spells,
         list("spells", "Spells by level", record<SpellByLevel>("", "Spell"), 0, most_skills)},
        {&VocationEntry::spells_complete,
         flag("spells_complete", "It learns no other spell", false)}};
    return bound;
}

const Fields<Drop>& Drop::fields() {
    static const Fields<Drop> bound{{&Drop::name, field::text("item", "Item")},
                                    {&Drop::rate, field::rate("rate", "Rate", 0, 1)}};
    return bound;
}

const Fields<WrittenMove>& WrittenMove::fields() {
    using namespace field;
    static const Fields<WrittenMove> bound{
        {&WrittenMove::skill, skill_field("skill", "Skill").if_given()},
        {&WrittenMove::weight, integer("weight", "Weight", 1, 256).or_else(1)},
        {&WrittenMove::list, integer("list", "Or change to list", 1, most_patterns).if_given()},
        {&WrittenMove::once_a_round, flag("once_a_round", "Once a round at most", false)},
        {&WrittenMove::must_hurt,
         flag("must_hurt", "Not against twice its attack in defence", false)},
        {&WrittenMove::otherwise, field::list("otherwise", "If unusable, first try moves",
                                              integer("", "Move", 1, most_moves), 0, most_moves)}};
    return bound;
}

const Fields<WrittenPattern>& WrittenPattern::fields() {
    using namespace field;
    static const Fields<WrittenPattern> bound{
        {&WrittenPattern::rule, choice<PatternRule>("rule", "Rule").or_else(PatternRule::weights)},
        {&WrittenPattern::moves,
         list("moves", "Moves", record<WrittenMove>("", "Move").with_shorthand(), 1, most_moves)},
        {&WrittenPattern::name, text("name", "Name").if_given()}};
    return bound;
}

const Fields<MonsterEntry>& MonsterEntry::fields() {
    using namespace field;
    using M = MonsterEntry;
    const auto actions = [](const char* key, const char* label) {
        return integer(key, label, 1, dq9::most_actions);
    };
    static const auto bound = Fields<M>{
        {&M::look, text("look", "Look")},
        {&M::level, integer("level", "Level", 1, highest_level)},
        {&M::family, text("family", "Family").if_given()},
        {&M::stats, sheet_field("stats", "Stats")},
        {&M::experience, integer("experience", "Experience", 0, 1e7).or_else(0)},
        {&M::boss, flag("boss", "Boss", false)},
        {&M::metal, flag("metal", "Metal", false)},
        {&M::endless_mp, flag("endless_mp", "Never runs short of MP", false)},
        {&M::timing, choice<Timing>("chooses", "Chooses").or_else(Timing::early)},
        {&M::blocks_flight, flag("blocks_flight", "The party cannot flee from it", false)},
        {&M::remembers, flag("remembers", "Prefers its last two attackers", false)},
        {&M::guards_drops,
         flag("guards_drops", "A coup makes its drop sure only half the time", false)},
        {&M::least_actions, actions("actions", "Actions a round").or_else(1)},
        {&M::most_actions, actions("most_actions", "Most actions").if_given()},
        {&M::even_round_actions,
         actions("even_round_actions", "Actions in even rounds").if_given()},
        {&M::common_drop, record<Drop>("common", "Common drop").if_given()},
        {&M::rare_drop, record<Drop>("rare", "Rare drop").if_given()},
        {&M::attack, skill_field("attack", "Plain attack").or_else("attack")},
        {&M::lists,
         list("lists", "Lists of moves", record<WrittenPattern>("", "List"), 0,
              most_patterns)}}.add_all(&M::defences, Defences::fields());
    return bound;
}

} // namespace rollscope::dq9
