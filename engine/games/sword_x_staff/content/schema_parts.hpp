// Fields that several kinds of content have.
#pragma once

#include "engine/games/sword_x_staff/content/written.hpp"

namespace rollscope::sxs {

constexpr double most_coefficient = 100;
constexpr double most_turns = 99;
constexpr std::size_t most_effects = 8;

// The fields of a record's bases and its own, in the order given.
template <class Record, class... Parts>
Fields<Record> joined(const Fields<Parts>&... parts) {
    Fields<Record> all;
    (all.add_all(parts), ...);
    return all;
}

// aim_schema.cpp
Field area_field();
Field cells_field(const char* key, const char* label, int least);
Field offsets_field();
Field conditions_field();
Field count_field(const char* key, const char* label);
Fields<UnitFilter> unit_filter_fields();

// effect_schema.cpp
Field chance_field();
Field flat_field();
Field falloff_field();
Field uses_field();
Field status_field();
Field element_field();
Field effects_field();
Field modifiers_field();
Fields<WrittenPower> hit_power_fields();
Fields<PvpScales> pvp_fields();

enum class TriggerOf : bool { status, charm };
Field triggers_field(TriggerOf owner);

// ability_schema.cpp
Field unmodelled_field();

} // namespace rollscope::sxs
