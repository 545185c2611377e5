// A fighter as the formulas see it.
#pragma once

#include "engine/games/sword_x_staff/content/sheet.hpp"
#include "engine/sim/derivation.hpp"

namespace rollscope::sxs {

template <Notes Noted>
using Derived = Derivation<double, Noted>;

class Combatant {
public:
    const RankBases& bases;

    Combatant(const Sheet& sheet, const RankBases& rank) : bases(rank), sheet_(sheet) {}

    // The same fighter, but each stat that a formula reads is added to `reads`. That is how a
    // cache learns what its results depend on.
    Combatant noting_reads(StatMask& reads) const {
        Combatant noting = *this;
        noting.reads_ = &reads;
        return noting;
    }

    double operator[](Stat stat) const {
        if (reads_) *reads_ |= bit(stat);
        return sheet_[stat];
    }

    double accuracy() const { return rated(Stat::accuracy, Stat::accuracy_flat); }
    double crit_rate() const { return rated(Stat::crit_rate, Stat::crit_rate_flat); }
    double crit_res() const { return rated(Stat::crit_res, Stat::crit_res_flat); }
    double block_rate() const { return rated(Stat::block_rate, Stat::block_rate_flat); }

    double affinity(Element element) const { return of_element(element, &ElementStats::affinity); }
    double aegis(Element element) const { return of_element(element, &ElementStats::aegis); }

private:
    // A flat rating becomes a percentage over its owner's own base.
    double rated(Stat rate, Stat flat) const {
        return (*this)[rate] + (*this)[flat] / bases.rating;
    }

    // Physical hits use the mean of the five elements.
    double of_element(Element element, Stat ElementStats::* which) const {
        for (const ElementStats& stats : magic_elements)
            if (stats.element == element) return (*this)[stats.*which];
        double sum = 0;
        for (const ElementStats& stats : magic_elements) sum += (*this)[stats.*which];
        return sum / magic_elements.size();
    }

    const Sheet& sheet_;
    StatMask* reads_ = nullptr;
};

} // namespace rollscope::sxs
