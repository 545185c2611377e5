#include "engine/games/sword_x_staff/content/scaled.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

Modifier scaled_modifier(const WrittenModifier& written, const Scaling& scaling,
                         Problems& problems) {
    const double scale = written.scaled ? scaling.buff(1) : 1;
    Modifier made{written.stat, written.add * scale, written.share * scale};
    if (!written.by_quality.empty()) made.add += written.by_quality[scaling.quality_index()];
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

} // namespace

Aid scaled_heal(const WrittenHeal& heal, const Scaling& scaling) {
    // Lifesteal is a stat in percent, so it scales as those do.
    const double coefficient = heal.of == Measure::damage ? scaling.buff(heal.coefficient)
                                                          : scaling.heal(heal.coefficient);
    return {heal.of,
            heal.scaled ? coefficient : heal.coefficient,
            scaling.flat_heal(heal.flat),
            {heal.pvp_scale, heal.governed}};
}

Aid scaled_shield(const WrittenAid& shield, const Scaling& scaling) {
    return {shield.of,
            scaling.buff(shield.coefficient),
            scaling.flat_shield(shield.flat),
            {shield.pvp_scale, shield.governed}};
}

std::vector<Modifier> scaled(std::span<const WrittenModifier> modifiers, const Scaling& scaling,
                             Problems& problems) {
    std::vector<Modifier> made;
    made.reserve(modifiers.size());
    for (const WrittenModifier& one : modifiers)
        made.push_back(scaled_modifier(one, scaling, problems));
    return made;
}

} // namespace rollscope::sxs
