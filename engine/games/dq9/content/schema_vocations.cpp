// The keys of vocations and skill trees.
#include "engine/games/dq9/content/schema.hpp"

namespace rollscope::dq9 {

const Fields<Panel>& Panel::fields() {
    using namespace field;
    static const auto bound = [] {
        std::vector<std::string_view> stats;
        stats.reserve(stat_infos.size());
        for (const StatInfo& info : stat_infos) stats.push_back(info.key);
        return Fields<Panel>{
            {&Panel::points, integer(training_key::points, "Points", 1, most_skill_points)
                                 .if_given()
                                 .explained("Left out, the tree's book gives it")},
            {&Panel::skill, skill_field(training_key::skill, "Skill").if_given()},
            {&Panel::stat, choice("stat", "Stat", stats).if_given()},
            {&Panel::bonus, choice<Bonus>("bonus", "Bonus").if_given()},
            {&Panel::by, integer("by", "By", 0, highest_stat).if_given()},
            {&Panel::talent, choice<Talent>("talent", "Talent").if_given()},
            {&Panel::mp_saved,
             integer("mp_saved", "% of MP saved", 0, 100).in_percent_points().if_given()},
            {&Panel::any_vocation,
             optional_flag(training_key::any_vocation, "Any vocation may wield it")},
            {&Panel::same_as, text("same_as", "The same as this gear").if_given()},
            {&Panel::assumed, optional_flag("assumed", "It is a guess")}};
    }();
    return bound;
}

const Fields<TreeEntry>& TreeEntry::fields() {
    using namespace field;
    static const Fields<TreeEntry> bound{
        {&TreeEntry::needs, needs_field()},
        {&TreeEntry::panels,
         list(training_key::panels, "Panels", record<Panel>("", "Panel"), 0, 32)}};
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
         flag("spells_complete", "It learns no other spell", false)},
        {&VocationEntry::trees, list(training_key::trees, "Skill trees", text("", "Tree"), 0, 32)}};
    return bound;
}

} // namespace rollscope::dq9
