#include "engine/games/bloodwars/content/gear.hpp"

#include "engine/base/figures.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace rollscope::bloodwars {
namespace {

int scaled(int plain, const Item& item) {
    return static_cast<int>(with_quality<Notes::off>(plain, item.worn.quality).value());
}

} // namespace

// NOLINTNEXTLINE(modernize-pass-by-value): it keeps only what weapons and armour share
Item::Item(const Worn& as_worn, const GearEntry& gear, const Value& content)
    : worn(as_worn), entry(gear) {
    for (const auto& affix : worn.affixes) affixes.push_back(entry_of<Affix>(content, *affix));
}

std::string Item::key() const {
    std::string key = worn.item;
    if (worn.quality != Quality::plain) key += fmt::format("+{}", name_of(worn.quality));
    for (const Affix& affix : affixes) key += "+" + affix.key;
    return key;
}

std::string Item::name() const {
    std::vector<std::string> marks;
    if (worn.quality != Quality::plain)
        std::ranges::replace(marks.emplace_back(name_of(worn.quality)), '-', ' ');
    for (const Affix& affix : affixes) marks.emplace_back(affix.name);
    return marks.empty() ? entry.name : fmt::format("{} ({})", entry.name, fmt::join(marks, ", "));
}

// The item's bonuses and those of its affixes are pooled before the quality scales them, so a
// bonus and a penalty cancel. Its own defence is scaled apart.
Sheet Item::bonuses() const {
    Sheet sum = entry.stats;
    const int own_defence = std::exchange(sum[Stat::defence], 0);
    for (const Affix& affix : affixes) sum.add(affix.stats, "", {});
    for (std::size_t i = 0; i < stat_infos.size(); ++i)
        if (i != index(Stat::attacks)) sum.values[i] = scaled(sum.values[i], *this);
    sum[Stat::defence] += scaled(own_defence, *this);
    return sum;
}

Weapon weapon_of(const Item& item, const WeaponEntry& entry, const WeaponClass& weapon_class) {
    const Sheet own = item.bonuses();
    return {.family = weapon_class.family,
            .least = scaled(*entry.min, item),
            .most = scaled(entry.max, item),
            .attacks = entry.attacks + own[Stat::attacks],
            .multiplier = weapon_class.critical,
            .modifier = *item.worn.modifier,
            .ignored = entry.ignores_defence,
            .bonuses = own};
}

Card card_of(const Item& item, const Weapon& weapon, const WeaponClass& weapon_class) {
    Card card{.key = item.key(),
              .name = item.name(),
              .subtitle = weapon_class.name,
              .lines = {fmt::format("{} damage, {} a round", span_text(weapon.least, weapon.most),
                                    counted(weapon.attacks, "attack")),
                        "A critical deals ×" + decimal(weapon.multiplier, 2)},
              .basis = item.entry.basis,
              .note = item.entry.note,
              .element = "physical",
              .motion = weapon.family == Family::melee ? Motion::melee : Motion::projectile};
    if (weapon.bonuses != Sheet{})
        card.lines.push_back(bonuses_text(weapon.bonuses.values, stat_infos));
    if (weapon.ignored > 0)
        card.lines.push_back("Ignores " + percent(weapon.ignored) + " of the defence");
    if (weapon.modifier != 1)
        card.lines.push_back("Legendary modifier ×" + decimal(weapon.modifier, 3));
    return card;
}

} // namespace rollscope::bloodwars
