// The odds that depend only on what no battle changes, worked out at set-up.
#pragma once

#include "engine/games/dq9/formulas/chances.hpp"
#include "engine/sim/cache.hpp"

namespace rollscope::dq9 {

// The chance to start glowing at one rate, by the number of allies who glow.
class GlowCache {
public:
    GlowCache() = default;

    explicit GlowCache(Derived<Notes::off> rate) {
        for (std::size_t allies = 0; allies < kept_.size(); ++allies)
            kept_[allies] = as_chance(glow_chance(rate, static_cast<int>(allies))).threshold;
    }

    // `rate` gives the Derivation of the rate.
    template <Notes Noted>
    ReadyChance<Noted> chance(const auto& rate, int allies) const {
        return cached_chance<Noted>(kept_[allies], [&] { return glow_chance(rate(), allies); });
    }

private:
    std::array<Threshold, most_members> kept_;
};

// The chance to start glowing after a wound, which is the same for every member.
class WoundGlowCache {
public:
    WoundGlowCache() {
        for (std::size_t tenths = 0; tenths < kept_.size(); ++tenths)
            kept_[tenths] = GlowCache{glow_rate_of_damage<Notes::off>(tenths)};
    }

    template <Notes Noted>
    ReadyChance<Noted> chance(std::size_t tenths, int allies) const {
        return kept_[tenths].chance<Noted>([&] { return glow_rate_of_damage<Noted>(tenths); },
                                           allies);
    }

private:
    std::array<GlowCache, heaviest_tenths + 1> kept_;
};

// Every chance that is a whole percentage. A companion rolls 21 of them in each turn.
class PercentCache {
public:
    constexpr PercentCache() {
        for (std::size_t percent = 0; percent < kept_.size(); ++percent)
            kept_[percent] = Threshold::of({static_cast<double>(percent) / 100});
    }

    template <Notes Noted>
    ReadyChance<Noted> chance(std::string_view label, int percent) const {
        return cached_chance<Noted>(kept_[percent],
                                    [&] { return fixed_chance<Noted>(label, percent / 100.0); });
    }

private:
    std::array<Threshold, 101> kept_;
};

inline constexpr PercentCache percent_odds;

// Of one fighter.
class OddsCache {
public:
    OddsCache() = default;

    explicit OddsCache(const Profile& own) : glow_(glow_rate_of_action<Notes::off>(own)) {
        for (const bool flag : {false, true}) {
            evasion_[flag ? 1 : 0] = as_chance(evasion_chance<Notes::off>(own, flag)).threshold;
            block_[flag ? 1 : 0] = as_chance(block_chance<Notes::off>(own, flag)).threshold;
        }
    }

    template <Notes Noted>
    ReadyChance<Noted> evasion(const Profile& own, bool doubled) const {
        return cached_chance<Noted>(evasion_[doubled ? 1 : 0],
                                    [&] { return evasion_chance<Noted>(own, doubled); });
    }

    template <Notes Noted>
    ReadyChance<Noted> block(const Profile& own, bool monster_critical) const {
        return cached_chance<Noted>(block_[monster_critical ? 1 : 0],
                                    [&] { return block_chance<Noted>(own, monster_critical); });
    }

    template <Notes Noted>
    ReadyChance<Noted> glow_after_action(const Profile& own, int allies) const {
        return glow_.chance<Noted>([&] { return glow_rate_of_action<Noted>(own); }, allies);
    }

private:
    std::array<Threshold, 2> evasion_;
    std::array<Threshold, 2> block_;
    GlowCache glow_;
};

// Of one fighter's skill. It keeps the usual case: the fewest hits, and no doubling.
class CriticalCache {
public:
    CriticalCache() = default;

    CriticalCache(const Profile& user, const Skill& skill)
        : kept_(as_chance(critical_chance<Notes::off>(user, skill, skill.least_hits, false))
                    .threshold) {}

    template <Notes Noted>
    ReadyChance<Noted> chance(const Profile& user, const Skill& skill, int hits,
                              bool doubled) const {
        const auto formula = [&] { return critical_chance<Noted>(user, skill, hits, doubled); };
        return hits == skill.least_hits && !doubled ? cached_chance<Noted>(kept_, formula)
                                                    : as_chance(formula());
    }

private:
    Threshold kept_;
};

} // namespace rollscope::dq9
