// What a scenario's [rules] say.
#pragma once

#include "engine/games/sword_x_staff/content/grid_readings.hpp"

namespace rollscope::sxs {

enum class Arena : std::uint8_t { grid, none };
constexpr auto names_of(Arena) { return names("grid", "none"); }

enum class AtCap : std::uint8_t { standing, draw };
constexpr auto names_of(AtCap) { return names("standing", "draw"); }

enum class CountersAnswer : std::uint8_t { any_damage, technique_hits };
constexpr auto names_of(CountersAnswer) { return names("any-damage", "technique-hits"); }

enum class DampRule : std::uint8_t { multiplies, adds };
constexpr auto names_of(DampRule) { return names("multiplies", "adds"); }

struct Options : GridReadings {
    Arena field = Arena::grid;
    std::string map;
    bool stage = true;
    int round_cap = 100;
    int server_age = 150; // in days
    bool governor = true;
    AtCap at_cap = AtCap::standing;
    CountersAnswer counters = CountersAnswer::any_damage;
    DampRule damp = DampRule::multiplies;

    bool on_grid() const { return field == Arena::grid; }

    static const Fields<Options>& fields();
};

// The map of the game's Team Challenge, with each side's deployment box as its starts.
extern const char* const real_map;

// `calc` has it too.
Field server_age_field();

} // namespace rollscope::sxs
