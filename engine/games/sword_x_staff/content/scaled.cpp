#include "engine/games/sword_x_staff/content/scaled.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

// `ladder` scales a figure that is written at Divine quality.
double coefficient_of(const WrittenPower& power, const Scaling& scaling,
                      double (Scaling::*ladder)(double) const) {
    if (!power.by_quality.empty()) return power.by_quality[scaling.quality_index()];
    const double divine = power.coefficient.value_or(0);
    return power.scaled ? (scaling.*ladder)(divine) : divine;
}

Aid aid_of(const WrittenAid& written, double coefficient, double flat) {
    return {written.of,     coefficient,    flat, {written.pvp_scale, written.governed},
            written.staged, written.at_most};
}

} // namespace

Modifier scaled_modifier(const WrittenModifier& written, const Scaling& scaling,
                         Problems& problems) {
    const double scale = written.scaled ? scaling.buff(1) : 1;
    Modifier made{written.stat, written.add * scale, written.share * scale};
    if (!written.by_quality.empty()) made.add += written.by_quality[scaling.quality_index()];
    if (!written.share_by_quality.empty())
        made.share += written.share_by_quality[scaling.quality_index()];
    made.of_giver = written.of_giver;
    if (*written.flat > 0) {
        made.curve = written.curve ? written.curve : usual_curve(made.stat);
        const auto flat = made.curve.and_then(
            [&](Curve curve) { return scaling.flat_stat(made.stat, curve, *written.flat); });
        if (!flat)
            problems.emplace_back(written.flat.origin,
                                  fmt::format("{} has no value by level{}; use add instead of flat",
                                              info(made.stat).label,
                                              written.curve ? " on that curve" : ""));
        made.add += flat.value_or(0);
    }
    if (written.per_element) {
        made.add *= scaling.elements;
        made.share *= scaling.elements;
    }
    return made;
}

double scaled_damage(const WrittenPower& power, const Scaling& scaling) {
    return coefficient_of(power, scaling, &Scaling::damage);
}

// Lifesteal is a stat in percent, so it scales as those do.
Aid scaled_heal(const WrittenHeal& heal, const Scaling& scaling) {
    const auto ladder = heal.of == Measure::damage ? &Scaling::buff : &Scaling::heal;
    return aid_of(heal, coefficient_of(heal, scaling, ladder), scaling.flat_heal(heal.flat));
}

// On a curve of the flat-stat Charms, a shield's flat part is that of HP.
Aid scaled_shield(const WrittenAid& shield, const Scaling& scaling) {
    const bool own_curve = shield.curve.value_or(Curve::skill) == Curve::skill;
    const double flat = own_curve ? scaling.flat_shield(shield.flat)
                                  : *scaling.flat_stat(Stat::hp, Curve::basic, shield.flat);
    return aid_of(shield, coefficient_of(shield, scaling, &Scaling::buff), flat);
}

} // namespace rollscope::sxs
