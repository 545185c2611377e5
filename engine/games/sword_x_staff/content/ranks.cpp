#include "engine/games/sword_x_staff/content/ranks.hpp"

#include "engine/games/sword_x_staff/content/levels.hpp"
#include "engine/games/sword_x_staff/content/written_effects.hpp"

namespace rollscope::sxs {
namespace {

constexpr int highest_level_cap = 1000;

double second_pvp_at(const RankEntry& rank, int level) {
    if (!rank.earlier_second_pvp || level >= *rank.level_cap) return rank.second_pvp;
    const auto [from, divisor] = *rank.earlier_second_pvp;
    if (level <= from) return divisor;
    return divisor + (rank.second_pvp - divisor) * (level - from) / (*rank.level_cap - from);
}

} // namespace

int RankEntry::first_level() const { return std::min(from_level, last_level()); }

int RankEntry::last_level() const {
    return std::min(level_cap.value_or(highest_level), highest_level);
}

bool RankEntry::is_past_the_levels() const { return level_cap > highest_level; }

bool RankEntry::is_just_reached_at(int level) const {
    return level_cap && level == from_level && level > 1 && level < last_level();
}

bool RankEntry::has_known_divisors_at(int level) const {
    if (!level_cap || level == last_level()) return true;
    return earlier_second_pvp && level > from_level && level <= earlier_second_pvp->level;
}

// Each figure follows the game's table in proportion, so that a rank whose figures are the table's
// gives the table's, and a change to one of them holds at all of the rank's levels.
RankBases RankEntry::bases_at(int level) const {
    RankBases bases = static_cast<const RankBases&>(*this);
    if (!level_cap || level == last_level()) return bases;

    const LevelRow& cap = level_row(last_level());
    const LevelRow& own = level_row(is_just_reached_at(level) ? level + 1 : level);
    bases.mastery = mastery / cap.mastery * own.mastery;
    bases.affinity = affinity / cap.affinity * own.affinity;
    bases.rating = rating / cap.rating * own.rating;
    bases.effect = effect / cap.effect * own.effect;
    bases.second_pvp = second_pvp_at(*this, level);
    if (balance_by_level) {
        const auto column = balance_by_level == BalanceColumn::paragon ? &LevelRow::paragon_balance
                                                                       : &LevelRow::saint_balance;
        bases.balance = std::min(1.0, balance / cap.*column * level_row(level).*column);
    }
    return bases;
}

const Fields<EarlierDivisor>& EarlierDivisor::fields() {
    static const Fields<EarlierDivisor> bound{
        {&EarlierDivisor::level, field::integer("level", "Level", 1, highest_level)},
        {&EarlierDivisor::divisor, field::number("divisor", "Divisor", 1, 100)}};
    return bound;
}

const Fields<RankEntry>& RankEntry::fields() {
    using namespace field;
    static const Fields<RankEntry> bound{
        {&RankEntry::from_level,
         integer("from_level", "Reached at level", 1, highest_level_cap).or_else(1)},
        {&RankEntry::level_cap, integer("level_cap", "Level cap", 1, highest_level_cap).if_given()},
        {&RankEntry::mastery, number("mastery", "Mastery base", 1, most_rating)},
        {&RankEntry::affinity, number("affinity", "Affinity base", 1, most_rating)},
        {&RankEntry::rating, number("rating", "Rating base", 1, most_rating)},
        {&RankEntry::effect, number("effect", "Effect base", 1, most_rating)},
        {&RankEntry::first_pvp, number("first_pvp", "First PvP divisor", 1, 100)},
        {&RankEntry::second_pvp, number("second_pvp", "Second PvP divisor", 1, 100)},
        {&RankEntry::earlier_second_pvp,
         record<EarlierDivisor>("earlier_second_pvp", "Earlier second PvP divisor").if_given()},
        {&RankEntry::speed_scale, number("speed_scale", "Speed scale", 1, 1000).or_else(1)},
        {&RankEntry::balance, number("balance", "Balance", 0.01, 1).or_else(1)},
        {&RankEntry::balance_by_level,
         choice<BalanceColumn>("balance_by_level", "Balance by level").if_given()}};
    return bound;
}

} // namespace rollscope::sxs
