// The keys of Techniques, Charms, follow-ups and statuses.
#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/games/sword_x_staff/content/schema_parts.hpp"

namespace rollscope::sxs {
namespace {

constexpr double most_seconds = 30;

Fields<WrittenSkill> skill_fields() {
    using namespace field;
    return joined<WrittenSkill>(
        Fields<WrittenSkill>{
            {&WrittenSkill::element, element_field()},
            {&WrittenSkill::hits,
             list("hits", "Hits", record<WrittenHits>("", "Hit"), 0, most_hits)
                 .explained("Groups of hits, each with its times, its size and its effects")},
            {&WrittenSkill::duration, number("duration", "Cast length", 0.1, most_seconds)
                                          .explained("In seconds")
                                          .or_else(1)},
            {&WrittenSkill::timing,
             choice<Basis>("timing", "Basis of the times").or_else(Basis::assumed)},
            {&WrittenSkill::motion,
             choice<Motion>("motion", "Motion")
                 .explained("How the caster is drawn. With no aim, melee also means a range of 1")
                 .or_else(Motion::melee)},
            {&WrittenSkill::falloff, falloff_field()}},
        pvp_fields(),
        Fields<WrittenSkill>{
            {&WrittenSkill::doom, flag("doom", "Doom damage", false)},
            {&WrittenSkill::airborne, flag("airborne", "Knocks into the air", false)},
            {&WrittenSkill::area, area_field()},
            {&WrittenSkill::random, record<RandomTarget>("random", "Random cells").if_given()},
            {&WrittenSkill::spread, record<Spread>("spread", "Spread").if_given()}});
}

Fields<TechniqueEntry> targeting_fields() {
    using namespace field;
    return joined<TechniqueEntry>(
        Fields<TechniqueEntry>{
            {&TechniqueEntry::aim, record<Aim>("aim", "Aim")
                                       .explained("What it is aimed at, and from how many cells")
                                       .with_shorthand()
                                       .if_given()},
            {&TechniqueEntry::targets,
             choice<Targets>("targets", "Targets")
                 .explained("Whom its area reaches. Left out, it follows from what it does")
                 .if_given()},
            {&TechniqueEntry::one_target, flag("one_target", "One target in its area", false)},
            {&TechniqueEntry::priority,
             list("priority", "Priorities", choice<Priority>("", "Priority"), 1, count_of<Priority>)
                 .if_given()},
            {&TechniqueEntry::keeps_distance,
             flag("keeps_distance", "Keeps its distance", false)
                 .explained("As a turn's last cast, it takes the safest cell")},
            {&TechniqueEntry::approach,
             choice<Approach>("approach", "Approach").or_else(Approach::none)},
            {&TechniqueEntry::dash_cells, cells_field("dash_cells", "Dash", 1).or_else(5)}},
        unit_filter_fields());
}

} // namespace

Field unmodelled_field() {
    return field::list("unmodelled", "Not modelled", field::record<Omission>("", "Effect"), 0,
                       most_effects);
}

const Fields<Omission>& Omission::fields() {
    static const Fields<Omission> bound{{&Omission::why, field::choice<Unmodelled>("why", "Why")},
                                        {&Omission::what, field::text("what", "What", 200)}};
    return bound;
}

const Fields<Easing>& Easing::fields() {
    static const Fields<Easing> bound{{&Easing::status, status_field()},
                                      {&Easing::by, field::rate("by", "By", 0, most_rate)}};
    return bound;
}

const Fields<WrittenAura>& WrittenAura::fields() {
    static const auto bound = Fields<WrittenAura>{{&WrittenAura::status, status_field()}}.add(
        {&WrittenAura::among, field::record<WrittenAmong>("among", "Among")});
    return bound;
}

const Fields<WrittenGuard>& WrittenGuard::fields() {
    static const Fields<WrittenGuard> bound{
        {&Guard::share, field::rate("share", "Share taken", 0.01, 1)},
        {&Guard::reduction, field::rate("reduction", "Reduction", 0, most_rate).or_else(0)}};
    return bound;
}

const Fields<StatusEntry>& StatusEntry::fields() {
    using namespace field;
    static const Fields<StatusEntry> bound{
        {&StatusEntry::kind, choice<StatusKind>("kind", "Kind")},
        {&StatusEntry::family, text("family", "Family")
                                   .explained("Within a family only the highest level counts")
                                   .if_given()},
        {&StatusEntry::level, integer("level", "Level", 0, 9).or_else(0)},
        {&StatusEntry::ageing,
         choice<Ageing>("ageing", "Loses a turn at").or_else(Ageing::turn_end)},
        {&StatusEntry::reapply,
         choice<Reapply>("reapply", "When applied again").or_else(Reapply::renew)},
        {&StatusEntry::spent_by, choice<SpentBy>("spent_by", "Spent by").or_else(SpentBy::nothing)},
        {&StatusEntry::control,
         choice<Control>("control", "Control")
             .explained("What it keeps its holder from doing, or makes it do")
             .or_else(Control::none)},
        {&StatusEntry::dispellable, flag("dispellable", "Dispellable", true)},
        {&StatusEntry::max_stacks,
         integer("max_stacks", "Stacks", 1, 99)
             .explained("The most that a holder can have. Modifiers count per stack")
             .or_else(1)},
        {&StatusEntry::marks, flag("marks", "Marks its holder", false)},
        {&StatusEntry::stealth, flag("stealth", "Stealth", false)},
        {&StatusEntry::ground, flag("ground", "Lies on cells", false)},
        {&StatusEntry::trap, cells_field("trap", "Reach of a trap", 0).or_else(0)},
        {&StatusEntry::modifiers, modifiers_field()},
        {&StatusEntry::shield, record<WrittenAid>("shield", "Shield").if_given()},
        {&StatusEntry::eases, record<Easing>("eases", "Eases a status").if_given()},
        {&StatusEntry::aura, record<WrittenAura>("aura", "Aura").if_given()},
        {&StatusEntry::guard, record<WrittenGuard>("guard", "Guard").if_given()},
        {&StatusEntry::triggers, triggers_field(TriggerOf::status)},
        {&StatusEntry::unmodelled, unmodelled_field()}};
    return bound;
}

const Fields<WrittenHits>& WrittenHits::fields() {
    using namespace field;
    static const auto bound = joined<WrittenHits>(
        Fields<WrittenHits>{
            {&WrittenHits::at,
             list("at", "Times", number("", "Seconds", 0, most_seconds), 1, most_hits)
                 .explained("There is one hit at each of these times, in seconds into the cast")}},
        hit_power_fields(),
        Fields<WrittenHits>{{&WrittenHits::effects, effects_field()},
                            {&WrittenHits::follow_up,
                             reference<FollowUpEntry>("follow_up", "Follow-up").if_given()},
                            {&WrittenHits::area, area_field()},
                            {&WrittenHits::zone, flag("zone", "One zone of a hit", false)},
                            {&WrittenHits::when, conditions_field()},
                            {&WrittenHits::boost, count_field("boost", "Boost")}});
    return bound;
}

const Fields<RandomTarget>& RandomTarget::fields() {
    static const Fields<RandomTarget> bound{
        {&RandomTarget::sure, field::integer("sure", "Sure hits", 0, most_hits)}};
    return bound;
}

const Fields<WrittenRecast>& WrittenRecast::fields() {
    static const Fields<WrittenRecast> bound{
        {&WrittenRecast::chance, chance_field()},
        {&WrittenRecast::most, field::integer("most", "Most in a turn", 1, 10)},
        {&WrittenRecast::when, conditions_field()}};
    return bound;
}

const Fields<FollowUpEntry>& FollowUpEntry::fields() {
    static const auto bound = joined<FollowUpEntry>(skill_fields());
    return bound;
}

const Fields<AbilityEntry>& AbilityEntry::fields() {
    using namespace field;
    static const Fields<AbilityEntry> bound{
        {&AbilityEntry::classes,
         list("classes", "Classes", reference<ClassEntry>("", "Class"), 0, 8)
             .explained("Those that learn it; with none, any fighter can equip it")},
        {&AbilityEntry::tier,
         integer("tier", "Tier of its flat parts", 1, highest_curve_tier).if_given()},
        {&AbilityEntry::unmodelled, unmodelled_field()}};
    return bound;
}

const Fields<TechniqueEntry>& TechniqueEntry::fields() {
    using namespace field;
    static const auto bound = joined<TechniqueEntry>(
        AbilityEntry::fields(),
        Fields<TechniqueEntry>{
            {&CastingTerms::cooldown, integer("cooldown", "Cooldown", 0, most_turns)
                                          .explained("In turns; 0 for none")
                                          .or_else(0)},
            {&CastingTerms::zero_initial_cooldown,
             flag("zero_initial_cd", "Zero Initial CD", false)},
            {&CastingTerms::before_battle, flag("before_battle", "Cast before battle", false)},
            {&CastingTerms::uses, uses_field()},
            {&TechniqueEntry::recast, record<WrittenRecast>("recast", "Recast").if_given()}},
        targeting_fields(), skill_fields());
    return bound;
}

const Fields<WrittenSummonBonus>& WrittenSummonBonus::fields() {
    static const Fields<WrittenSummonBonus> bound{
        {&WrittenSummonBonus::modifiers, modifiers_field()},
        {&WrittenSummonBonus::life,
         field::integer("life", "Turns of life", -most_turns, most_turns).or_else(0)}};
    return bound;
}

const Fields<CharmEntry>& CharmEntry::fields() {
    static const auto bound = joined<CharmEntry>(
        AbilityEntry::fields(),
        Fields<CharmEntry>{
            {&CharmEntry::modifiers, modifiers_field()},
            {&CharmEntry::triggers, triggers_field(TriggerOf::charm)},
            {&CharmEntry::summons,
             field::record<WrittenSummonBonus>("summons", "For summons").if_given()}});
    return bound;
}

} // namespace rollscope::sxs
