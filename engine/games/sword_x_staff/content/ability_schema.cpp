// The keys of Techniques, Charms, follow-ups and statuses.
#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/games/sword_x_staff/content/written.hpp"

namespace rollscope::sxs {
namespace {

constexpr double most_coefficient = 100;
constexpr double most_seconds = 30;
constexpr double most_turns = 99;
constexpr std::size_t most_effects = 8;

Field chance_field() { return field::rate("chance", "Chance", 0, 1).or_else(1); }
Field coefficient_field() { return field::rate("coefficient", "Coefficient", 0, most_coefficient); }
Field flat_field() { return field::number("flat", "Flat factor", 0, most_coefficient).or_else(0); }
Field falloff_field() { return field::rate("falloff", "Falloff", 0, 1).or_else(0); }
Field share_field(double most) { return field::rate("share", "Share", 0, most); }
Field scaled_field() { return field::flag("scaled", "Scaled by rank", true); }
Field chains_field() { return field::flag("chains", "Sets off Charms", true); }
Field uses_field() { return field::integer("uses", "Uses", 0, 99).or_else(0); }
Field status_field() { return field::reference<StatusEntry>("status", "Status"); }
Field whom_field(Whom fallback) { return field::choice<Whom>("on", "On").or_else(fallback); }

Field element_field() {
    return field::choice<Element>("element", "Element").or_else(Element::physical);
}

Field atk_or_def_field() {
    return field::choice("of", "Share of", names(name_of(Measure::atk), name_of(Measure::def)))
        .or_else(Measure::atk);
}

Fields<WrittenPower> power_fields(Field of, Field coefficient) {
    return {{&WrittenPower::of, std::move(of)},
            {&WrittenPower::coefficient, std::move(coefficient)},
            {&WrittenPower::flat, flat_field()}};
}

Fields<PvpScales> pvp_fields() {
    return {{&PvpScales::pvp_scale, field::rate("pvp_scale", "PvP scale", 0, 1).or_else(1)},
            {&PvpScales::governed, field::flag("governed", "Governed", true)}};
}

// The fields of a record's bases and its own, in the order given.
template <class Record, class... Parts>
Fields<Record> joined(const Fields<Parts>&... parts) {
    Fields<Record> all;
    (all.add_all(parts), ...);
    return all;
}

Fields<WrittenAid> aid_fields(Measure fallback) {
    return joined<WrittenAid>(
        power_fields(field::choice<Measure>("of", "Share of").or_else(fallback),
                     coefficient_field()),
        pvp_fields());
}

template <class Kind>
void add_effect(Cases<WrittenEffect>& cases, const char* label, Fields<Kind> fields) {
    cases.add(Kind::key, label, std::move(fields));
}

// These are the effects that a strike can have itself.
Cases<WrittenEffect> effects_but_strike() {
    using namespace field;
    Cases<WrittenEffect> cases{"do"};
    add_effect<WrittenApply>(
        cases, "Apply a status",
        {{&WrittenApply::status, status_field()},
         {&WrittenApply::on, whom_field(Whom::foe)},
         {&WrittenApply::chance, chance_field()},
         {&WrittenApply::resisted, flag("resisted", "Resisted", true)},
         {&WrittenApply::turns, integer("turns", "Turns", 0, most_turns).or_else(0)},
         {&WrittenApply::stacks, integer("stacks", "Stacks", 1, 99).or_else(1)},
         {&WrittenApply::chains, chains_field()}});
    add_effect<WrittenRemove>(
        cases, "Remove a status",
        {{&WrittenRemove::status, status_field()}, {&WrittenRemove::on, whom_field(Whom::self)}});
    add_effect<WrittenDispel>(
        cases, "Dispel",
        {{&WrittenDispel::kind,
          choice("kind", "Kind", names(name_of(StatusKind::buff), name_of(StatusKind::debuff)))},
         {&WrittenDispel::on, whom_field(Whom::self)},
         {&WrittenDispel::count, integer("count", "Count", 1, status_capacity).or_else(1)}});
    add_effect(cases, "Heal",
               joined<WrittenHeal>(
                   aid_fields(Measure::max_hp),
                   Fields<WrittenHeal>{
                       {&WrittenHeal::scaled, scaled_field()},
                       {&WrittenHeal::below,
                        rate("below", "Only under this share of HP", 0.01, 1).if_given()},
                       {&WrittenHeal::at_most,
                        rate("at_most", "At most this share of max HP", 0.01, 1).if_given()}}));
    add_effect<WrittenTick>(
        cases, "Set off ticks",
        {{&WrittenTick::status, status_field()},
         {&WrittenTick::times, integer("times", "Times", 1, 10).or_else(1)},
         {&WrittenTick::remaining, flag("remaining", "All that remain", false)}});
    add_effect<WrittenReflect>(cases, "Reflect",
                               {{&WrittenReflect::share, share_field(most_rate)},
                                {&WrittenReflect::element, element_field()}});
    add_effect<WrittenPay>(cases, "Pay HP", {{&WrittenPay::share, share_field(0.99)}});
    add_effect<WrittenDelay>(
        cases, "Delay the foe",
        {{&WrittenDelay::share, share_field(1)}, {&WrittenDelay::chance, chance_field()}});
    add_effect<WrittenHasten>(cases, "Shorten cooldowns",
                              {{&WrittenHasten::turns, integer("turns", "Turns", 1, most_turns)}});
    add_effect<WrittenPerish>(cases, "Die", {});
    return cases;
}

Field effects_field(const Cases<WrittenEffect>& cases = WrittenEffect::fields()) {
    return field::list("effects", "Effects", cases.described("Effect"), 0, most_effects);
}

enum class TriggerOf : bool { status, charm };

Fields<WrittenTrigger> trigger_fields(TriggerOf owner) {
    using namespace field;
    const auto excluded = owner == TriggerOf::charm ? only_for_statuses : only_for_charms;
    std::vector<std::string_view> moments;
    for (const std::string_view name : all_names<Moment>)
        if (!excluded(*from_name<Moment>(name))) moments.push_back(name);
    Fields<WrittenTrigger> bound{
        {&WrittenTrigger::on, choice("on", "When", moments)},
        {&WrittenTrigger::chance, chance_field()},
        {&WrittenTrigger::element, choice<Element>("element", "Element").if_given()},
        {&WrittenTrigger::status, status_field().if_given()},
        {&WrittenTrigger::technique_only, flag("technique_only", "Technique hits only", false)},
        {&WrittenTrigger::or_at, flag("or_at", "At the threshold too", false)},
        {&WrittenTrigger::threshold, rate("threshold", "Share of HP", 0.01, 1).or_else(0.5)},
        {&WrittenTrigger::effects, effects_field()}};
    if (owner == TriggerOf::charm)
        bound.add({&WrittenTrigger::every, integer("every", "Every", 1, 99).or_else(1)})
            .add({&WrittenTrigger::uses, uses_field()});
    return bound;
}

Field triggers_field(TriggerOf owner) {
    return field::list("triggers", "Triggers",
                       field::record("", "Trigger", trigger_fields(owner).described()), 0,
                       triggers_per_entry);
}

Field modifiers_field() {
    return field::list("modifiers", "Modifiers", field::record<WrittenModifier>("", "Modifier"), 0,
                       most_effects);
}

Field unmodelled_field() {
    return field::list("unmodelled", "Not modelled", field::record<Omission>("", "Effect"), 0,
                       most_effects);
}

Fields<WrittenSkill> skill_fields() {
    using namespace field;
    return joined<WrittenSkill>(
        Fields<WrittenSkill>{
            {&WrittenSkill::element, element_field()},
            {&WrittenSkill::hits,
             list("hits", "Hits", record<WrittenHits>("", "Hit"), 0, most_hits)},
            {&WrittenSkill::duration,
             number("duration", "Cast length", 0.1, most_seconds).or_else(1)},
            {&WrittenSkill::timing,
             choice<Basis>("timing", "Basis of the times").or_else(Basis::assumed)},
            {&WrittenSkill::motion, choice<Motion>("motion", "Motion").or_else(Motion::melee)},
            {&WrittenSkill::falloff, falloff_field()}},
        pvp_fields(),
        Fields<WrittenSkill>{
            {&WrittenSkill::doom, flag("doom", "Doom damage", false)},
            {&WrittenSkill::random, record<RandomTarget>("random", "Random target").if_given()}});
}

} // namespace

const Fields<WrittenAid>& WrittenAid::fields() {
    static const Fields<WrittenAid> bound = aid_fields(Measure::def);
    return bound;
}

const Cases<WrittenEffect>& WrittenEffect::fields() {
    static const auto bound = [] {
        Cases<WrittenEffect> cases = effects_but_strike();
        const Fields<WrittenStrike> last{
            {&WrittenStrike::chains, chains_field()},
            {&WrittenStrike::falloff, falloff_field()},
            {&WrittenStrike::falloff_steps,
             field::integer("falloff_steps", "Falloff steps", 0, 99).or_else(0)},
            {&WrittenStrike::effects, effects_field(cases)}};
        add_effect(cases, "Strike",
                   joined<WrittenStrike>(
                       Fields<WrittenStrike>{{&WrittenStrike::element, element_field()}},
                       power_fields(atk_or_def_field(), coefficient_field()), pvp_fields(), last));
        return cases;
    }();
    return bound;
}

const Fields<WrittenTrigger>& WrittenTrigger::fields() {
    static const Fields<WrittenTrigger> bound = trigger_fields(TriggerOf::charm);
    return bound;
}

const Fields<WrittenModifier>& WrittenModifier::fields() {
    using namespace field;
    static const Fields<WrittenModifier> bound{
        {&WrittenModifier::stat, choice<Stat>("stat", "Stat")},
        {&WrittenModifier::add, rate("add", "Added", -most_rating, most_rating).or_else(0)},
        {&WrittenModifier::share, rate("share", "Share", -1, most_rate).or_else(0)},
        {&WrittenModifier::flat, flat_field()},
        {&WrittenModifier::curve, choice<Curve>("curve", "Curve of the flat part").if_given()},
        {&WrittenModifier::by_quality,
         list("by_quality", "Added, by quality", rate("", "Added", -most_rating, most_rating),
              quality_count, quality_count)
             .if_given()},
        {&WrittenModifier::scaled, scaled_field()},
        {&WrittenModifier::per_element, flag("per_element", "Per element equipped", false)}};
    return bound;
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

const Fields<StatusEntry>& StatusEntry::fields() {
    using namespace field;
    static const Fields<StatusEntry> bound{
        {&StatusEntry::kind, choice<StatusKind>("kind", "Kind")},
        {&StatusEntry::family, text("family", "Family").if_given()},
        {&StatusEntry::level, integer("level", "Level", 0, 9).or_else(0)},
        {&StatusEntry::ageing,
         choice<Ageing>("ageing", "Loses a turn at").or_else(Ageing::turn_end)},
        {&StatusEntry::reapply,
         choice<Reapply>("reapply", "When applied again").or_else(Reapply::renew)},
        {&StatusEntry::spent_by, choice<SpentBy>("spent_by", "Spent by").or_else(SpentBy::nothing)},
        {&StatusEntry::control, choice<Control>("control", "Control").or_else(Control::none)},
        {&StatusEntry::dispellable, flag("dispellable", "Dispellable", true)},
        {&StatusEntry::max_stacks, integer("max_stacks", "Stacks", 1, 99).or_else(1)},
        {&StatusEntry::modifiers, modifiers_field()},
        {&StatusEntry::shield, record<WrittenAid>("shield", "Shield").if_given()},
        {&StatusEntry::eases, record<Easing>("eases", "Eases a status").if_given()},
        {&StatusEntry::triggers, triggers_field(TriggerOf::status)},
        {&StatusEntry::unmodelled, unmodelled_field()}};
    return bound;
}

const Fields<WrittenHits>& WrittenHits::fields() {
    using namespace field;
    static const auto bound = joined<WrittenHits>(
        Fields<WrittenHits>{
            {&WrittenHits::at,
             list("at", "Times", number("", "Seconds", 0, most_seconds), 1, most_hits)}},
        power_fields(atk_or_def_field(), coefficient_field().or_else(0)),
        Fields<WrittenHits>{{&WrittenHits::effects, effects_field()},
                            {&WrittenHits::follow_up,
                             reference<FollowUpEntry>("follow_up", "Follow-up").if_given()}});
    return bound;
}

const Fields<RandomTarget>& RandomTarget::fields() {
    static const Fields<RandomTarget> bound{
        {&RandomTarget::sure, field::integer("sure", "Sure hits", 0, most_hits)},
        {&RandomTarget::cells, field::integer("cells", "Cells", 1, 1000)}};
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
        Fields<CastingTerms>{
            {&CastingTerms::cooldown, integer("cooldown", "Cooldown", 0, most_turns).or_else(0)},
            {&CastingTerms::zero_initial_cooldown,
             flag("zero_initial_cd", "Zero Initial CD", false)},
            {&CastingTerms::before_battle, flag("before_battle", "Cast before battle", false)},
            {&CastingTerms::uses, uses_field()}},
        skill_fields());
    return bound;
}

const Fields<CharmEntry>& CharmEntry::fields() {
    static const auto bound = joined<CharmEntry>(
        AbilityEntry::fields(),
        Fields<CharmEntry>{{&CharmEntry::modifiers, modifiers_field()},
                           {&CharmEntry::triggers, triggers_field(TriggerOf::charm)}});
    return bound;
}

} // namespace rollscope::sxs
