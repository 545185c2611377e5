// Spells, and what they leave behind, as a player reads them.
#include "engine/base/figures.hpp"
#include "engine/games/dofus/content/spells.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::dofus {
namespace {

std::string amount_text(const Effect& effect) {
    const Bounds plain = effect.plain;
    const Bounds critical = effect.critical;
    return span_text(plain.least, plain.most) +
           (critical == plain ? ""
                              : " (" + span_text(critical.least, critical.most) + " critical)");
}

std::string effect_text(const Effect& effect, const Spellbook& book);

std::string line_of(const Effect& effect, const Spellbook& book) {
    std::string line = effect_text(effect, book);
    if (effect.turns > 0 && !effect.is<GlyphEffect>())
        line += " for " + counted(effect.turns, "turn");
    if (effect.on != Recipients::all)
        line += effect.on == Recipients::caster ? ", on the caster"
                                                : fmt::format(", on {}", name_of(effect.on));
    return effect.chance < 1 ? percent(effect.chance) + ": " + line : line;
}

std::string effect_text(const Effect& effect, const Spellbook& book) {
    const std::string amount = amount_text(effect);
    return std::visit(
        Overloaded{
            [&](const DamageEffect& e) {
                return fmt::format("{} {} damage{}", amount, name_of(e.element),
                                   e.steals ? ", half of it stolen as life" : "");
            },
            [&](const HealEffect&) { return "Heals " + amount; },
            [&](const PoisonEffect& e) {
                return fmt::format("{} {} poison", amount, name_of(e.element));
            },
            [&](const RemovalEffect& e) {
                return fmt::format("{} {} {}{}", e.steals ? "Steals" : "Removes", amount,
                                   label_of(stats_of(e.points).count),
                                   e.certain ? " with no dodge" : "");
            },
            [&](const BoostEffect& e) {
                return fmt::format("{}{} {}",
                                   e.steals                 ? "Steals "
                                   : effect.plain.least < 0 ? ""
                                                            : "+",
                                   amount, label_of(e.stat));
            },
            [&](const ArmourEffect& e) {
                std::vector<std::string_view> elements;
                elements.reserve(e.elements.size());
                for (const Element element : e.elements) elements.push_back(name_of(element));
                return fmt::format("Armour of {} against {}", amount, fmt::join(elements, " and "));
            },
            [&](const MasteryEffect& e) {
                return fmt::format("+{} skill with a {}", amount, e.weapon_type);
            },
            [&](const PushEffect&) { return "Pushes by " + amount; },
            [&](const TeleportEffect&) { return std::string{"Teleports the caster"}; },
            [&](const GlyphEffect& e) {
                std::string text = fmt::format(
                    "A glyph of radius {} for {}, which acts on {}", e.radius,
                    counted(effect.turns, "turn"),
                    e.trigger == GlyphTrigger::entry ? "entry" : "whoever starts a turn in it");
                for (const EffectId id : e.effects) text += ". " + line_of(book[id], book);
                return text;
            }},
        effect.kind);
}

std::string element_of(const Effect& effect, const Spellbook& book) {
    if (const auto* damage = effect.as<DamageEffect>())
        return std::string{name_of(damage->element)};
    if (const auto* poison = effect.as<PoisonEffect>())
        return std::string{name_of(poison->element)};
    const auto* glyph = effect.as<GlyphEffect>();
    return glyph ? element_of(book[glyph->effects.front()], book) : "";
}

std::string terms_of(const Spell& spell, int class_rate) {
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
                              class_rate));
    return fmt::format("{}", fmt::join(terms, " · "));
}

void add_status_cards(std::vector<Card>& cards, const Effect& effect, const Spellbook& book) {
    if (effect.is<DamageEffect, HealEffect, PushEffect, TeleportEffect>()) return;
    const auto* removal = effect.as<RemovalEffect>();
    const auto* boost = effect.as<BoostEffect>();
    const auto* glyph = effect.as<GlyphEffect>();
    const bool steals = (removal && removal->steals) || (boost && boost->steals);
    Card card = cards.front();
    card.kind = EntryKind::status;
    card.key = effect.status_key;
    card.subtitle = glyph ? "Glyph" : "Effect";
    card.lines = {line_of(effect, book)};
    card.element = element_of(effect, book);
    card.tone = !card.element.empty()       ? Tone::neutral
                : effect.harms              ? Tone::debuff
                : effect.is<ArmourEffect>() ? Tone::shield
                                            : Tone::buff;
    cards.push_back(card);
    if (steals) {
        card.key = effect.gain_key();
        card.tone = Tone::buff;
        cards.push_back(std::move(card));
    }
    if (glyph)
        for (const EffectId id : glyph->effects) add_status_cards(cards, book[id], book);
}

Motion motion_of(const Spell& spell) {
    if (spell.range.most == 0 || spell.summary.role == SpellRole::jump) return Motion::self;
    if (spell.range.most == 1) return Motion::melee;
    return spell.area.size > 0 ? Motion::sky : Motion::projectile;
}

} // namespace

std::vector<Card> cards_of(const Spell& spell, const Spellbook& book, int class_rate) {
    Card card{.key = spell.key,
              .name = spell.name,
              .subtitle = fmt::format("{} AP · range {}{} · {}", spell.ap,
                                      span_text(spell.range.least, spell.range.most),
                                      spell.modifiable ? "+" : "",
                                      spell.french.empty() ? spell.name : spell.french),
              .basis = spell.basis,
              .note = spell.note,
              .motion = motion_of(spell)};
    for (const EffectId id : spell.effects) {
        card.lines.push_back(line_of(book[id], book));
        if (card.element.empty()) card.element = element_of(book[id], book);
    }
    if (std::string terms = terms_of(spell, class_rate); !terms.empty())
        card.lines.push_back(std::move(terms));
    std::vector cards{std::move(card)};
    for (const EffectId id : spell.effects) add_status_cards(cards, book[id], book);
    return cards;
}

} // namespace rollscope::dofus
