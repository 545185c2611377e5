// The results of formulas on the opening sheets. Each is kept with the stats that its formula was
// seen to read, and serves until one of those is altered. While one is, the formula is worked out.
#pragma once

#include "engine/games/sword_x_staff/formulas/damage.hpp"
#include "engine/games/sword_x_staff/formulas/pace.hpp"
#include "engine/sim/cache.hpp"

namespace rollscope::sxs {

template <class Kept>
struct OpeningResult {
    Kept value{};
    StatMask reads = 0; // on either sheet

    bool holds(StatMask altered) const { return (reads & altered) == 0; }
};

// A fighter's turn interval.
class IntervalCache {
public:
    IntervalCache() = default;
    explicit IntervalCache(const Combatant& opening);

    template <Notes Noted>
    Derived<Noted> interval(const CurrentSheet& sheet, const RankBases& bases) const {
        const auto formula = [&] { return turn_interval<Noted>({sheet.values(), bases}); };
        return cached_number_if<Noted>(kept_.holds(sheet.altered()), kept_.value, formula);
    }

private:
    OpeningResult<double> kept_;
};

// The two sheets that a hit depends on, as they are now.
struct Sheets {
    const CurrentSheet& attacker;
    const CurrentSheet& target;
    StatMask altered = attacker.altered() | target.altered();
};

// The damage of one ability's hits, from one attacker on one target. The bases of
// both must outlive it.
class DamageCache {
public:
    DamageCache(const Ability& ability, const Combatant& attacker, const Combatant& target,
                const Derived<Notes::on>& governor);

    // `governed_damage`, for a landing that is not a miss.
    template <Notes Noted>
    Derived<Noted> damage(const Sheets& now, const Skill& skill, const SkillHit& hit,
                          Landing landing, const Derived<Notes::on>& governor) const {
        const auto& kept = hits_[hit.id].damage;
        const auto formula = [&] {
            return damage_now<Noted>(now.attacker, now.target, skill, hit, landing, governor);
        };
        return cached_number_if<Noted>(kept.holds(now.altered), kept.value[index(landing)],
                                       formula);
    }

    // `status_factor`. It is kept for a target with no debuff, which is all one to most attackers.
    template <Notes Noted>
    Derived<Noted> factor(const Sheets& now, const Skill& skill, const SkillHit& hit,
                          int debuff_kinds) const {
        const auto& kept = hits_[hit.id].factor;
        const auto formula = [&] {
            return factor_now<Noted>(now.attacker, now.target, skill, debuff_kinds);
        };
        return cached_number_if<Noted>(
            (!minds_debuffs_ || debuff_kinds == 0) && kept.holds(now.altered), kept.value, formula);
    }

private:
    struct OfHit {
        OpeningResult<std::array<double, 3>> damage; // by Landing, for those that are no miss
        OpeningResult<double> factor;
        OpeningResult<double> element; // a long part of the damage, which few statuses alter
    };

    Combatant as_attacker(const CurrentSheet& sheet) const {
        return {sheet.values(), *attacker_bases_};
    }
    Combatant as_target(const CurrentSheet& sheet) const {
        return {sheet.values(), *target_bases_};
    }

    // These two are long, so they are compiled once.
    template <Notes Noted>
    Derived<Noted> damage_now(const CurrentSheet& attacker, const CurrentSheet& target,
                              const Skill& skill, const SkillHit& hit, Landing landing,
                              const Derived<Notes::on>& governor) const;
    template <Notes Noted>
    Derived<Noted> factor_now(const CurrentSheet& attacker, const CurrentSheet& target,
                              const Skill& skill, int debuff_kinds) const;

    std::vector<OfHit> hits_; // by Hit::id
    bool minds_debuffs_ = false;
    const RankBases* attacker_bases_;
    const RankBases* target_bases_;
};

} // namespace rollscope::sxs
