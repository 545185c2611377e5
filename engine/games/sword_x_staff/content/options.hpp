// What a scenario's [rules] say.
#pragma once

#include "engine/schema/binding.hpp"

namespace rollscope::sxs {

enum class RandomHits : std::uint8_t { all, cells };
constexpr auto names_of(RandomHits) { return names("all", "cells"); }

enum class CountersAnswer : std::uint8_t { any_damage, technique_hits };
constexpr auto names_of(CountersAnswer) { return names("any-damage", "technique-hits"); }

enum class TauntRule : std::uint8_t { shown_only, blocks_support };
constexpr auto names_of(TauntRule) { return names("shown-only", "blocks-support"); }

enum class DampRule : std::uint8_t { multiplies, adds };
constexpr auto names_of(DampRule) { return names("multiplies", "adds"); }

struct Options {
    bool stage = true;
    int round_cap = 100;
    int server_age = 150; // in days
    bool governor = true;
    RandomHits random_hits = RandomHits::all;
    CountersAnswer counters = CountersAnswer::any_damage;
    TauntRule taunt = TauntRule::shown_only;
    DampRule damp = DampRule::multiplies;

    static const Fields<Options>& fields();
};

// `calc` has it too.
Field server_age_field();

} // namespace rollscope::sxs
