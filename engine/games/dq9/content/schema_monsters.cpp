// The keys of monsters and their moves.
#include "engine/games/dq9/content/schema.hpp"

namespace rollscope::dq9 {
namespace {

Field actions_field(const char* key, const char* label) {
    return field::integer(key, label, 1, most_actions);
}

Field common_drop_field() { return field::record<Drop>("common", "Common drop").if_given(); }
Field rare_drop_field() { return field::record<Drop>("rare", "Rare drop").if_given(); }

// With no default, so that the many entries without it stay small.
Field sparse(Field field) { return std::move(field).or_else({}).if_given(); }

// A fighter has one list, so its moves are skills and never switches.
Field own_move_field() {
    Field move = field::record<WrittenMove>("", "Move").with_shorthand();
    std::erase_if(move.fields, [](const Field& inner) {
        return inner.key != monster_key::skill && inner.key != monster_key::weight;
    });
    move.fields.front().optional = false;
    return move;
}

} // namespace

const Fields<Drop>& Drop::fields() {
    using namespace field;
    static const Fields<Drop> bound{
        {&Drop::name, text("item", "Item")},
        {&Drop::rate, field::rate("rate", "Rate", 0, 1)},
        {&Drop::top_rate, field::rate("top_rate", "Rate at boss level 99", 0, 1).if_given()}};
    return bound;
}

const Fields<LaterDrops>& LaterDrops::fields() {
    static const Fields<LaterDrops> bound{
        {&LaterDrops::level, field::integer("level", "From boss level", 1, highest_level)},
        {&LaterDrops::common, common_drop_field()},
        {&LaterDrops::rare, rare_drop_field()}};
    return bound;
}

const Fields<MonsterChanges>& MonsterChanges::fields() {
    using namespace field;
    const auto of_monsters = [](Field field) {
        field.side = monster_side;
        return sparse(std::move(field));
    };
    static const Fields<MonsterChanges> bound{
        {&MonsterChanges::moves,
         of_monsters(list(monster_key::actions, "Moves", own_move_field(), 0, most_moves)
                         .explained(R"(A fighter's actions are its moves, as in ["attack", )"
                                    R"("frizz"]; how many it has is actions_per_round)"))},
        {&MonsterChanges::actions_per_round,
         of_monsters(actions_field(monster_key::actions_per_round, "Actions a round")
                         .explained("Left out, as many as its entry says"))},
        {&MonsterChanges::boss_level,
         of_monsters(integer("boss_level", "Boss level", 1, highest_level)
                         .explained("A legacy boss's drops go by it. Left out, 1"))}};
    return bound;
}

const Fields<WrittenMove>& WrittenMove::fields() {
    using namespace field;
    static const Fields<WrittenMove> bound{
        {&WrittenMove::skill, skill_field(monster_key::skill, "Skill").if_given()},
        {&WrittenMove::weight, integer(monster_key::weight, "Weight", 1, most_weight).or_else(1)},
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
    static const auto bound = Fields<M>{
        {&M::look, text("look", "Look").if_given()},
        {&M::bestiary, text("bestiary", "Number in the bestiary", 8).if_given()},
        {&M::kind, choice<MonsterKind>("kind", "Kind").if_given()},
        {&M::level, integer("level", "Level", 1, highest_level)},
        {&M::family, text("family", "Family").if_given()},
        {&M::stats, sheet_field("stats", "Stats")},
        {&M::experience, integer("experience", "Experience", 0, 1e7).or_else(0)},
        {&M::gold, integer("gold", "Gold", 0, 1e7).or_else(0)},
        {&M::boss, flag("boss", "Boss", false)},
        {&M::metal, flag("metal", "Metal", false)},
        {&M::endless_mp, flag("endless_mp", "Never runs short of MP", false)},
        {&M::timing, choice<Timing>("chooses", "Chooses").or_else(Timing::early)},
        {&M::blocks_flight, flag("blocks_flight", "The party cannot flee from it", false)},
        {&M::remembers, flag("remembers", "Prefers its last two attackers", false)},
        {&M::guards_drops,
         flag("guards_drops", "A coup makes its drop sure only half the time", false)},
        {&M::least_actions,
         actions_field(monster_key::actions, "Actions a round")
             .or_else(1)
             .explained("An entry's actions are how many it has in a round; its moves go in "
                        R"(lists = [{ moves = ["attack", "frizz"] }])")},
        {&M::most_actions, actions_field("most_actions", "Most actions").if_given()},
        {&M::even_round_actions,
         actions_field("even_round_actions", "Actions in even rounds").if_given()},
        {&M::common_drop, common_drop_field()},
        {&M::rare_drop, rare_drop_field()},
        {&M::third_drop, record<Drop>("third", "Third drop").if_given()},
        {&M::later_drops, sparse(list("by_boss_level", "Drops by boss level",
                                      record<LaterDrops>("", "Drops"), 0, highest_level))},
        {&M::unknown, sparse(list(monster_key::unknown, "What no source gives",
                                  choice<Unknown>("", "key"), 0, count_of<Unknown>))},
        {&M::attack, skill_field("attack", "Plain attack").or_else("attack")},
        {&M::lists,
         list(monster_key::lists, "Lists of moves", record<WrittenPattern>("", "List"), 0,
              most_patterns)}}.add_all(&M::defences, Defences::fields());
    return bound;
}

} // namespace rollscope::dq9
