// The keys of gear.
#include "engine/games/dq9/content/schema.hpp"

namespace rollscope::dq9 {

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

} // namespace rollscope::dq9
