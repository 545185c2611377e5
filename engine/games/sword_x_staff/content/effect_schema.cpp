// The keys of effects, triggers and modifiers.
#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/games/sword_x_staff/content/schema_parts.hpp"
#include "engine/games/sword_x_staff/content/written_companions.hpp"

namespace rollscope::sxs {
namespace {

Field share_field(double most) { return field::rate("share", "Share", 0, most); }
Field scaled_field() { return field::flag("scaled", "Scaled by rank", true); }
Field chains_field() { return field::flag("chains", "Sets off Charms", true); }
Field whom_field(Whom fallback) { return field::choice<Whom>("on", "On").or_else(fallback); }

Field by_quality_field(const char* key, const char* label, double least, double most) {
    return field::list(key, label, field::rate("", "Figure", least, most), quality_count,
                       quality_count)
        .if_given();
}

// The first is the default.
Field measure_field(std::same_as<Measure> auto... measures) {
    const auto choices = names(name_of(measures)...);
    return field::choice("of", "Share of", choices).or_else(choices.front());
}

Fields<WrittenPower> power_fields(Field of) {
    return {{&WrittenPower::of, std::move(of)},
            {&WrittenPower::coefficient,
             field::rate("coefficient", "Coefficient", 0, most_coefficient)
                 .explained("Its size, as a share of ATK or of the figure chosen under Share of")
                 .if_given()},
            {&WrittenPower::by_quality,
             by_quality_field("by_quality", "Coefficient, by quality", 0, most_coefficient)},
            {&WrittenPower::scaled, scaled_field()},
            {&WrittenPower::flat, flat_field()}};
}

Fields<WrittenAid> aid_fields(Measure fallback) {
    using namespace field;
    return joined<WrittenAid>(
        power_fields(choice<Measure>("of", "Share of").or_else(fallback)), pvp_fields(),
        Fields<WrittenAid>{{&WrittenAid::staged, flag("staged", "Scaled by the stage", true)},
                           {&WrittenAid::at_most,
                            rate("at_most", "At most this share of max HP", 0.01, 1).if_given()}});
}

Fields<WrittenReach> reach_fields() {
    return {{&WrittenReach::when, conditions_field()},
            {&WrittenReach::among, field::record<WrittenAmong>("among", "Among").if_given()}};
}

Fields<WrittenApplying> applying_fields() {
    using namespace field;
    return {{&WrittenApplying::on, whom_field(Whom::foe)},
            {&WrittenApplying::chance, chance_field()},
            {&ApplyTerms::resisted,
             flag("resisted", "Resisted", true).explained("The target may resist it")},
            {&ApplyTerms::sure_on_companions,
             flag("sure_on_companions", "Sure on summons and Fantomon", false)},
            {&ApplyTerms::turns,
             integer("turns", "Turns", 0, most_turns).explained("0 for no time limit").or_else(0)},
            {&ApplyTerms::stacks, integer("stacks", "Stacks", 1, 99).or_else(1)},
            {&ApplyTerms::chains, chains_field()}};
}

template <class Kind>
void add_effect(Cases<WrittenEffect>& cases, const char* label, Fields<Kind> fields) {
    cases.add(Kind::key, label, std::move(fields));
}

void add_status_effects(Cases<WrittenEffect>& cases) {
    using namespace field;
    add_effect(cases, "Apply a status",
               joined<WrittenApply>(Fields<WrittenApply>{{&WrittenApply::status, status_field()},
                                                         {&WrittenApply::cells, offsets_field()}},
                                    applying_fields(), reach_fields()));
    add_effect(cases, "Apply one of several",
               joined<WrittenApplyOne>(
                   Fields<WrittenApplyOne>{
                       {&WrittenApplyOne::statuses,
                        list("statuses", "Statuses", reference<StatusEntry>("", "Status"), 2, 4)}},
                   applying_fields()));
    add_effect<WrittenRemove>(
        cases, "Remove a status",
        {{&WrittenRemove::status, status_field()},
         {&WrittenRemove::on, whom_field(Whom::self)},
         {&WrittenRemove::stacks, integer("stacks", "Stacks", 1, 99).if_given()}});
    add_effect<WrittenDispel>(
        cases, "Dispel",
        {{&WrittenDispel::kind,
          choice("kind", "Kind", names(name_of(StatusKind::buff), name_of(StatusKind::debuff)))},
         {&WrittenDispel::on, whom_field(Whom::self)},
         {&WrittenDispel::count, integer("count", "Count", 1, status_capacity).or_else(1)}});
    add_effect<WrittenTick>(
        cases, "Set off ticks",
        {{&WrittenTick::status, status_field()},
         {&WrittenTick::times, integer("times", "Times", 1, 10).or_else(1)},
         {&WrittenTick::remaining, flag("remaining", "All that remain", false)}});
    add_effect<WrittenSpendShields>(cases, "Spend shields", {});
}

void add_hp_effects(Cases<WrittenEffect>& cases) {
    using namespace field;
    add_effect(
        cases, "Heal",
        joined<WrittenHeal>(
            aid_fields(Measure::max_hp),
            Fields<WrittenHeal>{{&WrittenHeal::on,
                                 choice("on", "On", names(name_of(Whom::self), name_of(Whom::ally)))
                                     .or_else(Whom::self)},
                                {&WrittenHeal::plain, flag("plain", "No healing bonus", false)},
                                {&WrittenHeal::below,
                                 rate("below", "Only under this share of HP", 0.01, 1).if_given()},
                                {&WrittenHeal::boost, count_field("boost", "Boost")}},
            reach_fields()));
    add_effect<WrittenReflect>(cases, "Reflect",
                               {{&WrittenReflect::share, share_field(most_rate)},
                                {&WrittenReflect::element, element_field()}});
    add_effect(cases, "True damage",
               joined<WrittenTrueDamage>(
                   Fields<WrittenTrueDamage>{{&WrittenTrueDamage::share, share_field(most_rate)},
                                             {&WrittenTrueDamage::element, element_field()}},
                   reach_fields()));
    add_effect<WrittenPay>(cases, "Pay HP",
                           {{&WrittenPay::share, share_field(0.99)},
                            {&WrittenPay::of, measure_field(Measure::hp, Measure::max_hp)}});
    add_effect<WrittenPerish>(cases, "Die", {});
    add_effect<WrittenRevive>(cases, "Revive", {});
}

void add_clock_effects(Cases<WrittenEffect>& cases) {
    add_effect<WrittenDelay>(
        cases, "Delay the foe",
        {{&WrittenDelay::share, share_field(1)}, {&WrittenDelay::chance, chance_field()}});
    add_effect<WrittenAdvance>(cases, "Advance a turn",
                               {{&WrittenAdvance::on, whom_field(Whom::self)},
                                {&WrittenAdvance::share, share_field(1)},
                                {&WrittenAdvance::chance, chance_field()}});
    add_effect<WrittenHasten>(
        cases, "Shorten cooldowns",
        {{&WrittenHasten::turns, field::integer("turns", "Turns", 1, most_turns)}});
}

void add_grid_effects(Cases<WrittenEffect>& cases) {
    using namespace field;
    add_effect<WrittenPush>(
        cases, "Push",
        {{&WrittenPush::cells, cells_field("cells", "Cells", 1).or_else(1)},
         {&WrittenPush::chance, chance_field()},
         {&WrittenPush::way, choice<PushWay>("way", "Way").or_else(PushWay::from_caster)}});
    add_effect<WrittenPull>(
        cases, "Pull", {{&WrittenPull::to, choice<PullTo>("to", "To").or_else(PullTo::caster)}});
    add_effect<WrittenRetreat>(cases, "Retreat",
                               {{&WrittenRetreat::cells, cells_field("cells", "Cells", 1)}});
    add_effect<WrittenTeleport>(cases, "Teleport",
                                {{&WrittenTeleport::cells, cells_field("cells", "Cells", 1)}});
    add_effect<WrittenSummon>(cases, "Summon",
                              {{&WrittenSummon::unit, reference<SummonEntry>("unit", "Unit")}});
}

Field list_of(const Cases<WrittenEffect>& cases) {
    return field::list("effects", "Effects", cases.described("Effect"), 0, most_effects);
}

// A strike's own effects are those that the cases have so far, so none is a strike.
void add_strike(Cases<WrittenEffect>& cases) {
    using namespace field;
    add_effect(cases, "Strike",
               joined<WrittenStrike>(
                   Fields<WrittenStrike>{{&WrittenStrike::element, element_field()}},
                   hit_power_fields(), pvp_fields(), reach_fields(),
                   Fields<WrittenStrike>{
                       {&WrittenStrike::chains, chains_field()},
                       {&WrittenStrike::technique, flag("technique", "Technique damage", false)},
                       {&WrittenStrike::falloff, falloff_field()},
                       {&WrittenStrike::falloff_steps,
                        integer("falloff_steps", "Falloff steps", 0, 99).or_else(0)},
                       {&WrittenStrike::boost, count_field("boost", "Boost")},
                       {&WrittenStrike::repeat, count_field("repeat", "Times")},
                       {&WrittenStrike::effects, list_of(cases)}}));
}

Binding<WrittenTrigger> next_hit_field() {
    return {&WrittenTrigger::next_hit, field::flag("next_hit", "From the next hit on", false)};
}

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
        {&WrittenTrigger::when, conditions_field()},
        {&WrittenTrigger::area, area_field()}};
    bound.add({&WrittenTrigger::effects, effects_field()});
    if (owner == TriggerOf::status) {
        bound.add(next_hit_field());
        return bound;
    }
    bound.add({&WrittenTrigger::every, integer("every", "Every", 1, 99).or_else(1)})
        .add({&WrittenTrigger::uses, uses_field()})
        .add({&WrittenTrigger::per_turn, integer("per_turn", "Times a turn", 0, 99).or_else(0)})
        .add({&WrittenTrigger::per_two_turns,
              integer("per_two_turns", "Times in two turns", 0, 99).or_else(0)});
    return bound;
}

} // namespace

Field chance_field() { return field::rate("chance", "Chance", 0, 1).or_else(1); }
Field flat_field() {
    return field::number("flat", "Flat factor", 0, most_coefficient)
        .explained("It gives a fixed amount beside the share, which grows with rank and level")
        .or_else(0);
}
Field falloff_field() { return field::rate("falloff", "Falloff", 0, 1).or_else(0); }
Field uses_field() { return field::integer("uses", "Uses", 0, 99).or_else(0); }
Field status_field() { return field::reference<StatusEntry>("status", "Status"); }
Field effects_field() { return list_of(WrittenEffect::fields()); }

Field element_field() {
    return field::choice<Element>("element", "Element").or_else(Element::physical);
}

Fields<WrittenPower> hit_power_fields() {
    return power_fields(measure_field(Measure::atk, Measure::def, Measure::shields));
}

Fields<PvpScales> pvp_fields() {
    return {{&PvpScales::pvp_scale, field::rate("pvp_scale", "PvP scale", 0, 1).or_else(1)},
            {&PvpScales::governed, field::flag("governed", "Governed", true)}};
}

Field triggers_field(TriggerOf owner) {
    return field::list("triggers", "Triggers",
                       field::record("", "Trigger", trigger_fields(owner).described()), 0,
                       triggers_per_entry)
        .explained("What it does at some moment of the fight");
}

Field modifiers_field() {
    return field::list("modifiers", "Modifiers", field::record<WrittenModifier>("", "Modifier"), 0,
                       most_effects)
        .explained("What it adds to its holder's stats");
}

const Fields<WrittenAid>& WrittenAid::fields() {
    static const Fields<WrittenAid> bound =
        aid_fields(Measure::def)
            .add({&WrittenAid::curve,
                  field::choice("curve", "Curve of the flat part",
                                names(name_of(Curve::skill), name_of(Curve::basic)))
                      .if_given()});
    return bound;
}

const Cases<WrittenEffect>& WrittenEffect::fields() {
    static const auto bound = [] {
        Cases<WrittenEffect> cases{"do"};
        add_status_effects(cases);
        add_hp_effects(cases);
        add_clock_effects(cases);
        add_grid_effects(cases);
        add_strike(cases);
        return cases;
    }();
    return bound;
}

const Fields<WrittenTrigger>& WrittenTrigger::fields() {
    static const Fields<WrittenTrigger> bound =
        trigger_fields(TriggerOf::charm).add(next_hit_field());
    return bound;
}

const Fields<WrittenModifier>& WrittenModifier::fields() {
    using namespace field;
    static const Fields<WrittenModifier> bound{
        {&WrittenModifier::stat, choice<Stat>("stat", "Stat")},
        {&WrittenModifier::add, rate("add", "Added", -most_rating, most_rating).or_else(0)},
        {&WrittenModifier::share, rate("share", "Share", -1, most_rate).or_else(0)},
        {&WrittenModifier::of_giver, flag("of_giver", "A share of the giver's figure", false)},
        {&WrittenModifier::flat, flat_field()},
        {&WrittenModifier::curve, choice<Curve>("curve", "Curve of the flat part").if_given()},
        {&WrittenModifier::by_quality,
         by_quality_field("by_quality", "Added, by quality", -most_rating, most_rating)},
        {&WrittenModifier::share_by_quality,
         by_quality_field("share_by_quality", "Share, by quality", -1, most_rate)},
        {&WrittenModifier::scaled, scaled_field()},
        {&WrittenModifier::per_element, flag("per_element", "Per element equipped", false)},
        {&WrittenModifier::when, conditions_field()},
        {&WrittenModifier::per, count_field("per", "Per")}};
    return bound;
}

} // namespace rollscope::sxs
