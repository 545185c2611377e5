// The keys of monsters and their moves.
#include "engine/games/dq9/content/schema.hpp"

namespace rollscope::dq9 {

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
