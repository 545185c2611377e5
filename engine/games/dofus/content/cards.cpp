// Spells, and what they leave behind, as a player reads them.
#include "engine/base/figures.hpp"
#include "engine/games/dofus/parts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::dofus {
namespace {

std::string amount_text(const Effect& effect) {
    const auto [plain, critical] = effect.amounts;
    return span_text(plain.least, plain.most) +
           (critical == plain ? ""
                              : " (" + span_text(critical.least, critical.most) + " critical)");
}

std::string deed_text(const Effect& effect, std::span<const Effect> all);

std::string line_of(const Effect& effect, std::span<const Effect> all) {
    std::string line = deed_text(effect, all);
    if (effect.turns > 0 && !effect.as<effect::Glyph>())
        line += " for " + counted(effect.turns, "turn");
    if (effect.on != Whom::all)
        line += effect.on == Whom::caster ? ", on the caster"
                                          : fmt::format(", on {}", name_of(effect.on));
    return effect.chance < 1 ? percent(effect.chance) + ": " + line : line;
}

std::string deed_text(const Effect& effect, std::span<const Effect> all) {
    const std::string amount = amount_text(effect);
    return std::visit(
        Overloaded{
            [&](const effect::Damage& e) {
                return fmt::format("{} {} damage{}", amount, name_of(e.element),
                                   e.steals ? ", half of it stolen as life" : "");
            },
            [&](const effect::Heal&) { return "Heals " + amount; },
            [&](const effect::Poison& e) {
                return fmt::format("{} {} poison", amount, name_of(e.element));
            },
            [&](const effect::Removal& e) {
                return fmt::format("{} {} {}{}", e.steals ? "Steals" : "Removes", amount,
                                   label_of(stat_of(e.points)), e.certain ? " with no dodge" : "");
            },
            [&](const effect::Boost& e) {
                return fmt::format("{}{} {}",
                                   e.steals                      ? "Steals "
                                   : effect.amounts[0].least < 0 ? ""
                                                                 : "+",
                                   amount, label_of(e.stat));
            },
            [&](const effect::Armour& e) {
                std::vector<std::string_view> elements;
                elements.reserve(e.elements.size());
                for (const Element element : e.elements) elements.push_back(name_of(element));
                return fmt::format("Armour of {} against {}", amount, fmt::join(elements, " and "));
            },
            [&](const effect::Mastery& e) {
                return fmt::format("+{} skill with a {}", amount, e.weapon_type);
            },
            [&](const effect::Push&) { return "Pushes by " + amount; },
            [&](const effect::Teleport&) { return std::string{"Teleports the caster"}; },
            [&](const effect::Glyph& e) {
                std::string text = fmt::format(
                    "A glyph of radius {} for {}, which acts on {}", e.radius,
                    counted(effect.turns, "turn"),
                    e.trigger == GlyphTrigger::entry ? "entry" : "whoever starts a turn in it");
                for (const EffectId id : e.effects) text += ". " + line_of(all[index(id)], all);
                return text;
            }},
        effect.what);
}

std::string element_of(const Effect& effect, std::span<const Effect> all) {
    if (const auto* damage = effect.as<effect::Damage>())
        return std::string{name_of(damage->element)};
    if (const auto* poison = effect.as<effect::Poison>())
        return std::string{name_of(poison->element)};
    const auto* glyph = effect.as<effect::Glyph>();
    return glyph ? element_of(all[index(glyph->effects.front())], all) : "";
}

std::string terms_of(const Spell& spell) {
    std::vector<std::string> terms;
    const auto add = [&](bool wanted, std::string text) {
        if (wanted) terms.push_back(std::move(text));
    };
    add(spell.area.size > 0, fmt::format("{} of {}", name_of(spell.area.shape), spell.area.size));
    add(spell.line, "in line");
    add(!spell.sight, "no line of sight");
    add(spell.empty_cell, "empty cell");
    add(spell.cooldown > 0, fmt::format("cooldown {}", spell.cooldown));
    add(spell.per_turn > 0, fmt::format("{} a turn", spell.per_turn));
    add(spell.per_target > 0, fmt::format("{} a target", spell.per_target));
    add(spell.critical > 0, fmt::format("critical 1/{}", spell.critical));
    add(spell.failure > 0, fmt::format("failure 1/{}", spell.failure));
    if (spell.weapon)
        add(true, fmt::format("critical bonus +{}, class rate {}%", spell.weapon->critical_bonus,
                              spell.weapon->class_rate));
    return fmt::format("{}", fmt::join(terms, " · "));
}

void add_status_cards(std::vector<Card>& cards, const Effect& effect, std::span<const Effect> all) {
    if (effect.as<effect::Damage>() || effect.as<effect::Heal>() || effect.as<effect::Push>() ||
        effect.as<effect::Teleport>())
        return;
    const auto* removal = effect.as<effect::Removal>();
    const auto* boost = effect.as<effect::Boost>();
    const auto* glyph = effect.as<effect::Glyph>();
    const bool steals = (removal && removal->steals) || (boost && boost->steals);
    Card card = cards.front();
    card.kind = EntryKind::status;
    card.key = effect.status_key;
    card.subtitle = glyph ? "Glyph" : "Effect";
    card.lines = {line_of(effect, all)};
    card.element = element_of(effect, all);
    card.tone = !card.element.empty()         ? Tone::neutral
                : effect.harms                ? Tone::debuff
                : effect.as<effect::Armour>() ? Tone::shield
                                              : Tone::buff;
    cards.push_back(card);
    if (steals) {
        card.key = effect.gain_key();
        card.tone = Tone::buff;
        cards.push_back(std::move(card));
    }
    if (glyph)
        for (const EffectId id : glyph->effects) add_status_cards(cards, all[index(id)], all);
}

} // namespace

std::vector<Card> cards_of(const Spell& spell, std::span<const Effect> effects,
                           const Value& entry) {
    Card card{.key = spell.key,
              .owner = spell.author.fighter,
              .name = spell.name,
              .subtitle = fmt::format(
                  "{} AP · range {}{} · {}", spell.ap,
                  span_text(spell.range.least, spell.range.most), spell.modifiable ? "+" : "",
                  entry["french"].is_null() ? spell.name : entry["french"].text()),
              .basis = entry["basis"].choice<Basis>(),
              .note = entry["note"].text(),
              .motion = spell.range.most == 0 || spell.role == Role::jump ? Motion::self
                        : spell.range.most == 1                           ? Motion::melee
                        : spell.area.size > 0                             ? Motion::sky
                                                                          : Motion::projectile};
    for (const EffectId id : spell.effects) {
        card.lines.push_back(line_of(effects[index(id)], effects));
        if (card.element.empty()) card.element = element_of(effects[index(id)], effects);
    }
    if (std::string terms = terms_of(spell); !terms.empty()) card.lines.push_back(std::move(terms));
    std::vector cards{std::move(card)};
    for (const EffectId id : spell.effects) add_status_cards(cards, effects[index(id)], effects);
    return cards;
}

} // namespace rollscope::dofus
