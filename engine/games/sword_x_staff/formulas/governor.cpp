#include "engine/games/sword_x_staff/formulas/governor.hpp"

#include "engine/games/sword_x_staff/formulas/damage.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

using Noted = Derived<Notes::on>;

constexpr double most_burst = 0.1;

constexpr std::array rank_weights{0.67,  0.73,  0.845, 0.89,  0.935, 1.15,  1.24,  1.33,  1.42,
                                  1.715, 1.835, 1.955, 2.075, 2.195, 2.315, 2.735, 2.945, 3.155,
                                  3.365, 3.575, 3.785, 3.995, 4.205, 4.82,  5.12,  5.42,  5.72,
                                  6.02,  6.32,  6.62,  6.92,  7.22,  7.52,  7.82};

// The skill rank that the game expects of a server: 7, and one more from each of these days.
constexpr int first_server_rank = 7;
constexpr std::array server_rank_days{3, 5, 11, 18, 29, 40, 48, 61, 72, 90};

int server_rank(int days) {
    const auto reached = std::ranges::count_if(server_rank_days, [&](int d) { return days >= d; });
    return first_server_rank + static_cast<int>(reached);
}

double mean(double a, double b) { return (a + b) / 2; }

} // namespace

// Unlike the damage formula, the critical and block terms here have no "1 +".
Noted burst_ratio(const Combatant& fighter, std::span<const Combatant> everyone) {
    const auto lowest = [&](auto stat) {
        return std::invoke(stat, *std::ranges::min_element(everyone, {}, stat));
    };
    const double crit_res = lowest(&Combatant::crit_res);
    const double accuracy = lowest(&Combatant::accuracy);
    const double crit = std::clamp(base_crit_chance + fighter.crit_rate() - crit_res, 0.0, 1.0);
    const double crit_worth = std::max(least_crit_multiplier, fighter[Stat::crit_dmg] - crit_res);
    const double block = std::clamp(fighter.block_rate() - accuracy, 0.0, 1.0);
    const double block_worth =
        std::max(least_block_divisor, fighter[Stat::block_efficiency] - accuracy);
    const auto element = [&](double rating, Stat elemental, Stat physical) {
        return 1 + rating / fighter.bases.affinity +
               mean(fighter[elemental], fighter[physical]) / fighter.bases.mastery;
    };
    const auto percentages = [&](Stat first, Stat second) {
        return std::max(least_divisor, 1 + fighter[first] + fighter[second]);
    };

    const double atk = fighter[Stat::atk];
    Noted ratio{"ATK² / (ATK + DEF)", atk * atk / (atk + fighter[Stat::def]), Unit::factor};
    ratio.divide("HP", fighter[Stat::hp])
        .multiply("Criticals", 1 - crit + crit * crit_worth)
        .divide("Blocks", 1 - block + block * block_worth)
        .multiply("Affinity and Mastery", element(fighter.affinity(Element::physical),
                                                  Stat::elemental_mastery, Stat::physical_mastery))
        .divide("Aegis and RES",
                element(fighter.aegis(Element::physical), Stat::elemental_res, Stat::physical_res))
        .multiply("DMG Boost and PvP Bonus", percentages(Stat::dmg_boost, Stat::pvp_bonus))
        .divide("DMG RES and PvP RES", percentages(Stat::dmg_res, Stat::pvp_res));
    return ratio;
}

Noted survival_floor(std::span<const Combatant> everyone) {
    Noted lowest = burst_ratio(everyone.front(), everyone);
    for (const Combatant& fighter : everyone.subspan(1))
        if (Noted ratio = burst_ratio(fighter, everyone); ratio.value() < lowest.value())
            lowest = std::move(ratio);
    Noted floor{"Share of HP that a hit may be worth", most_burst, Unit::factor};
    floor.divide("Lowest burst ratio", std::move(lowest)).at_most("Never over 1", 1);
    return floor;
}

Noted rank_decay(int fight_rank, int server_days) {
    const int expected = server_rank(server_days);
    Noted decay{fmt::format("Weight of the server's rank, {}", expected),
                rank_weights.at(expected - 1), Unit::factor};
    decay
        .divide(fmt::format("Weight of the fight's rank, {}", fight_rank),
                rank_weights.at(fight_rank - 1))
        .at_most("Never over 1", 1);
    return decay;
}

Noted governor(std::span<const Combatant> everyone, int fight_rank, int server_days) {
    double balances = 0;
    for (const Combatant& fighter : everyone) balances += fighter.bases.balance;
    Noted factor{"Survival floor", survival_floor(everyone), Unit::factor};
    factor.multiply("Skill rank decay", rank_decay(fight_rank, server_days))
        .multiply("Balance", balances / static_cast<double>(everyone.size()));
    return factor;
}

} // namespace rollscope::sxs
