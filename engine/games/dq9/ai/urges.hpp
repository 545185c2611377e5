// The 21 urges that a tactic rolls each turn, from the tables of the minstrel simulator.
#pragma once

#include "engine/games/dq9/content/orders.hpp"

namespace rollscope::dq9 {

struct Urge {
    int chance = 0; // in per cent
    int gate = 0;   // the least length of the fight, in tenths of a round
    int least = 0;  // its weight, in hundredths
    int most = 0;
};

// The weight of each urge that was rolled, before its gate.
using Urges = std::array<std::optional<int>, urge_count>;

constexpr std::size_t death_urge = 4;

// The game rolls five that no action ever needs.
constexpr std::string_view idle_urge = "urge that no action needs";
constexpr auto urge_names =
    names("urge to act", "urge to inflict an ailment", "urge for offensive support",
          "urge for defensive support", "urge for instant death", "urge to raise attack",
          "urge to raise defence", "urge to raise agility", idle_urge, idle_urge,
          "urge to ward off spells", "urge to ward off breath", "urge for Alma Mater",
          "urge to lower attack", "urge to lower defence", "urge to lower agility",
          "urge to lower spell ward", idle_urge, "urge for a coup de grâce", idle_urge, idle_urge);

// For Show No Mercy; Fight Wisely and Don't Use MP; Mix It Up; Focus On Healing.
// clang-format off
inline constexpr std::array<std::array<Urge, 4>, urge_count> urge_table{{
    {{{100, 0, 100, 100}, {100, 0, 100, 100}, {100, 0, 100, 100}, {100, 0, 100, 100}}},
    {{{}, {35, 5, 50, 99}, {90, 5, 100, 199}, {70, 5, 50, 99}}},
    {{{}, {40, 10, 50, 99}, {80, 10, 100, 199}, {}}},
    {{{}, {35, 10, 50, 99}, {80, 10, 100, 199}, {70, 10, 50, 99}}},
    {{{100, 10, 60, 80}, {30, 0, 50, 90}, {50, 0, 50, 90}, {}}},
    {{{}, {70, 20, 50, 99}, {80, 20, 100, 199}, {}}},
    {{{}, {}, {50, 30, 100, 199}, {60, 30, 50, 99}}},
    {{{}, {}, {50, 30, 100, 199}, {30, 30, 40, 80}}},
    {{{}, {60, 20, 50, 99}, {70, 20, 100, 199}, {}}},
    {{{}, {40, 40, 50, 99}, {70, 30, 100, 199}, {50, 20, 50, 99}}},
    {{{}, {30, 30, 50, 99}, {60, 30, 100, 199}, {60, 30, 50, 99}}},
    {{{}, {30, 30, 50, 99}, {60, 30, 100, 199}, {60, 30, 50, 99}}},
    {{{}, {20, 30, 50, 90}, {20, 30, 50, 90}, {40, 30, 50, 90}}},
    {{{}, {30, 30, 50, 99}, {50, 30, 100, 199}, {50, 30, 50, 99}}},
    {{{}, {50, 30, 50, 99}, {50, 20, 100, 199}, {}}},
    {{{}, {20, 70, 50, 99}, {50, 15, 100, 199}, {}}},
    {{{}, {}, {50, 15, 100, 199}, {30, 30, 30, 60}}},
    {{{}, {}, {50, 40, 100, 199}, {}}},
    {{{}, {50, 0, 100, 100}, {100, 0, 150, 200}, {100, 0, 100, 100}}},
    {{{}, {}, {50, 0, 0, 199}, {}}},
    {{{}, {70, 20, 50, 99}, {80, 20, 100, 199}, {}}},
}};
// clang-format on

// The tactic is a companion's.
constexpr const Urge& urge_of(Tactic tactic, std::size_t urge) {
    const auto& [merciless, wise, mixed, healing] = urge_table[urge];
    if (tactic == Tactic::show_no_mercy) return merciless;
    if (tactic == Tactic::mix_it_up) return mixed;
    return tactic == Tactic::focus_on_healing ? healing : wise;
}

} // namespace rollscope::dq9
