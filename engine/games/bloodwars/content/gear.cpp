#include "engine/games/bloodwars/content/gear.hpp"

#include "engine/base/figures.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace rollscope::bloodwars {
namespace {

int scaled(int plain, const Item& item) {
    return static_cast<int>(with_quality<Notes::off>(plain, item.quality()).value());
}

} // namespace

std::string Item::key() const {
    std::string key = worn["item"].text();
    if (quality() != Quality::plain) key += "+" + worn["quality"].text();
    for (const Value& affix : worn["affixes"].items()) key += "+" + affix.text();
    return key;
}

std::string Item::name() const {
    std::vector<std::string> marks;
    if (quality() != Quality::plain) marks.push_back(worn["quality"].text());
    for (const Value& affix : worn["affixes"].items())
        marks.push_back(content["affixes"][affix.text()]["name"].text());
    const std::string& plain = entry["name"].text();
    return marks.empty() ? plain : fmt::format("{} ({})", plain, fmt::join(marks, ", "));
}

const std::string& Item::category() const {
    return entry[entry["slot"].is_null() ? "class" : "slot"].text();
}

// The item's bonuses and those of its affixes are pooled before the quality scales them, so a
// bonus and a penalty cancel. Its own defence is scaled apart.
Sheet Item::bonuses() const {
    Sheet sum = Sheet::read(entry["stats"], stat_infos);
    const int own_defence = std::exchange(sum[Stat::defence], 0);
    for (const Value& affix : worn["affixes"].items())
        sum.add(Sheet::read(content["affixes"][affix.text()]["stats"], stat_infos), "", {});
    for (std::size_t i = 0; i < stat_infos.size(); ++i)
        if (i != index(Stat::attacks)) sum.values[i] = scaled(sum.values[i], *this);
    sum[Stat::defence] += scaled(own_defence, *this);
    return sum;
}

Weapon Item::weapon() const {
    const Sheet own = bonuses();
    return {.family = weapon_class()["family"].choice<Family>(),
            .least = scaled(entry["min"].small_integer(), *this),
            .most = scaled(entry["max"].small_integer(), *this),
            .attacks = entry["attacks"].small_integer() + own[Stat::attacks],
            .multiplier = weapon_class()["critical"].number(),
            .modifier = worn["modifier"].number(),
            .ignored = entry["ignores_defence"].number(),
            .bonuses = own};
}

Card Item::card(FighterId owner) const {
    const Weapon held = weapon();
    Card card{.key = key(),
              .owner = owner,
              .name = name(),
              .subtitle = weapon_class()["name"].text(),
              .lines = {fmt::format("{} damage, {} a round", span_text(held.least, held.most),
                                    counted(held.attacks, "attack")),
                        "A critical deals ×" + decimal(held.multiplier, 2)},
              .basis = entry["basis"].choice<Basis>(),
              .note = entry["note"].text(),
              .element = "physical",
              .motion = held.family == Family::melee ? Motion::melee : Motion::projectile};
    if (held.bonuses != Sheet{})
        card.lines.push_back(bonuses_text(held.bonuses.values, stat_infos));
    if (held.ignored > 0)
        card.lines.push_back("Ignores " + percent(held.ignored) + " of the defence");
    if (held.modifier != 1)
        card.lines.push_back("Legendary modifier ×" + decimal(held.modifier, 3));
    return card;
}

} // namespace rollscope::bloodwars
