// The keys of vocations.
#include "engine/games/dq9/content/schema.hpp"

namespace rollscope::dq9 {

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

} // namespace rollscope::dq9
