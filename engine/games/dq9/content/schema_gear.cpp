// The keys of gear.
#include "engine/games/dq9/content/schema.hpp"

namespace rollscope::dq9 {

const Fields<WeaponBlows>& WeaponBlows::fields() {
    using namespace field;
    using B = WeaponBlows;
    static const Fields<B> bound{
        {&B::hits, integer("hits", "Times that it strikes", 1, 4).or_else(1)},
        {&B::element, choice<Element>("element", "Element").or_else(Element::none)},
        {&B::drain, rate("drain", "Share healed", 0, 1).or_else(0)},
        {&B::misses, rate("misses", "Chance to miss", 0, 1).or_else(0)},
        {&B::metal_bonus, integer("metal_bonus", "More against metal", 0, highest_stat).or_else(0)},
        {&B::lowers_tension,
         integer("lowers_tension", "Tiers of tension taken", 0, full_tension).or_else(0)},
        {&B::reaches_all, flag("reaches_all", "Attack reaches all foes", false)},
        {&B::unblockable, flag("unblockable", "Cannot be blocked", false)},
        {&B::deals_one, flag("deals_one", "Always deals 1", false)},
        {&B::first, flag("first", "Strikes first", false)},
        {&B::effects, list(gear_key::effects, "Side effects of Attack",
                           WrittenEffect::fields().described("effect"), 0, 4)}};
    return bound;
}

const Fields<WrittenSpikes>& WrittenSpikes::fields() {
    using field::rate;
    static const Fields<WrittenSpikes> bound{
        {&Spikes::share, rate("share", "Share of the damage", 0, 1)},
        {&Spikes::chance, rate("chance", "Chance", 0, 1).or_else(1)}};
    return bound;
}

const Fields<WrittenCurse>& WrittenCurse::fields() {
    static const Fields<WrittenCurse> bound{
        {&Curse::chance, field::rate("chance", "Chance", 0, 1)},
        {&Curse::blows_only, field::flag("blows_only", "It stops only blows", false)}};
    return bound;
}

const Fields<GearEntry>& GearEntry::fields() {
    using namespace field;
    using G = GearEntry;
    static const auto bound = Fields<G>{
        {&G::slot, choice<GearSlot>(gear_key::slot, "Slot")},
        {&G::type, text(gear_key::type, "Weapon type").if_given()},
        {&G::stats, sheet_field(gear_key::stats, "Stats", true)},
        {&G::family, text("family", "Good against").if_given()},
        {&G::family_factor, number("family_factor", "Factor against it", 0, 100).or_else(1.1)},
        {&G::regeneration, integer("regeneration", "HP each round", 0, highest_stat).or_else(0)},
        {&G::talent, choice<Talent>("talent", "Talent").if_given()},
        {&G::blows, record<WeaponBlows>(gear_key::blows, "A weapon's blows").if_given()},
        {&G::spikes, record<WrittenSpikes>("spikes", "Damage returned").if_given()},
        {&G::curse, record<WrittenCurse>("curse", "Curse").if_given()},
        {&G::use, reference<ItemEntry>("use", "Used as the item").if_given()},
        // They are not references, or a replay would carry every vocation that may wear it.
        {&G::vocations,
         list(gear_key::vocations, "Only for", text("", "Vocation"), 0, 32).or_else({}).if_given()},
        {&G::sex, choice<Sex>("sex", "Only for one sex").if_given()},
        {&G::stand_in, optional_flag("stand_in", "Made up, to stand for its kind")},
        {&G::defence_unknown,
         optional_flag(gear_key::defence_unknown, "No source gives its defence")},
        {&G::unmodelled,
         text("unmodelled", "What is left out", 200)
             .if_given()}}.add_all(&G::defences, Defences::fields());
    return bound;
}

} // namespace rollscope::dq9
