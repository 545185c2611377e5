// A character's rank as it is written, and its figures at each of its levels.
#pragma once

#include "engine/games/sword_x_staff/content/sheet.hpp"
#include "engine/schema/binding.hpp"

namespace rollscope::sxs {

// A second PvP divisor that is known below the level cap.
struct EarlierDivisor {
    int level = 1;
    double divisor = 1;

    static const Fields<EarlierDivisor>& fields();
};

// The columns of the game's table of the governor's balance.
enum class BalanceColumn : std::uint8_t { paragon, saint };
constexpr auto names_of(BalanceColumn) { return names("paragon", "saint"); }

// Its figures are those at its level cap. With no cap it suits any level, and they never change.
struct RankEntry : ContentEntry, RankBases {
    static constexpr std::string_view collection = "ranks";

    int from_level = 1; // the cap of the rank before, at which a character is promoted
    std::optional<int> level_cap;
    std::optional<EarlierDivisor> earlier_second_pvp;
    std::optional<BalanceColumn> balance_by_level;

    // Of those that a character can be given. A rank past them all has the highest alone.
    int first_level() const;
    int last_level() const;
    bool has_level(int level) const { return level >= first_level() && level <= last_level(); }

    bool is_past_the_levels() const;
    // The tables give such a level to the rank before.
    bool is_just_reached_at(int level) const;
    bool has_known_divisors_at(int level) const;

    RankBases bases_at(int level) const;

    static const Fields<RankEntry>& fields();
};

} // namespace rollscope::sxs
