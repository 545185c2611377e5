// Skills and states as a player reads them.
#include "engine/base/figures.hpp"
#include "engine/games/dq9/parts.hpp"
#include "engine/games/dq9/visible.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::dq9 {
namespace {

std::string scale_text(const Scale& scale, std::string_view unit, std::string_view stat) {
    const std::string figures = span_text(scale.least, scale.most) + std::string{unit};
    return scale.least == scale.most
               ? figures
               : fmt::format("{} with {} {}", figures, stat, span_text(scale.low, scale.high));
}

std::string amount_text(const Amount& amount) {
    std::string power{name_of(amount.power)};
    std::ranges::replace(power, '-', ' ');
    std::string text = scale_text(amount.party, "", power);
    if (amount.spread_share > 0) text += ", ±" + percent(amount.spread_share, 0);
    if (amount.spread > 0) text += ", ±" + decimal(amount.spread, 1);
    if (amount.by_level) {
        const std::string monsters = fmt::format("{} ±{}, or more by its level", amount.monster,
                                                 decimal(amount.monster_spread, 1));
        return amount.party.most == 0 ? monsters
                                      : fmt::format("{} (a monster: {})", text, monsters);
    }
    return amount.monster == amount.party.least
               ? text
               : fmt::format("{} (a monster: {})", text, amount.monster);
}

std::string blow_text(const effect::Blow& blow) {
    constexpr auto styles = names("A blow", "A plain blow", "A sure critical",
                                  "A critical half the time, and otherwise nothing",
                                  "A critical of 85 to 95% of the attack, with no defence",
                                  "A desperate blow, ×2.5", "A blow that deals metal 1 or 2");
    std::string text{styles[index(blow.style)]};
    if (blow.factor != 1) text += ", ×" + decimal(blow.factor, 2);
    if (blow.attack_factor != 1) text += ", with the attack ×" + decimal(blow.attack_factor, 2);
    if (blow.family_factor != 1)
        text += fmt::format(", ×{} on the {} family", decimal(blow.family_factor, 2), blow.family);
    if (blow.most_drawn > 0)
        text +=
            fmt::format(", ×{} to ×{}", decimal(blow.least_drawn, 2), decimal(blow.most_drawn, 2));
    if (blow.against != 0)
        text += fmt::format(", ×{} under {}", decimal(blow.ailment_factor, 2),
                            fmt::join(names_in(blow.against), " or "));
    if (blow.shared) text += ", over one more than its targets";
    if (blow.deftness_share > 0)
        text += ", plus " + percent(blow.deftness_share, 0) + " of deftness";
    if (blow.drain > 0) text += ", healing the user by " + percent(blow.drain, 0);
    if (blow.recoil > 0) text += ", costing the user " + percent(blow.recoil, 0);
    return text;
}

std::string damage_text(const effect::FixedDamage& damage) {
    const std::string text =
        damage.per_mp > 0 ? "Spends all MP, and deals " + decimal(damage.per_mp, 2) + " for each"
        : damage.share > 0
            ? "Deals " + percent(damage.share, 0) + " of the HP that the target has left"
            : "Deals " + amount_text(damage.amount);
    return text + (damage.resisted_as_death ? ", resisted as instant death is" : "");
}

std::string sacrifice_text(const effect::Sacrifice& price) {
    if (price.share == 1) return "The user falls";
    return fmt::format("Costs the user {} of its HP{}", percent(price.share, 0),
                       price.plus > 0 ? fmt::format(", and {}", price.plus) : "");
}

std::string give_text(const effect::Give& give) {
    const StatusInfo& info = info_of(give.status);
    const std::string odds =
        (give.unstoppable ? "nothing resists it" : scale_text(give.chance, "%", "might")) +
        (give.needs_damage ? ", if it does damage" : "");
    if (give.status == StatusId::fource)
        return fmt::format("{} of {}: {}", info.name, fource_elements(give.level), info.sentence);
    if (is_in(give.status, statuses::ailments)) return fmt::format("{}: {}", info.name, odds);
    if (!is_in(give.status, statuses::tiers))
        return fmt::format("{}: {}", info.name, info.sentence);
    return fmt::format("{} {}{}", info.name, with_sign(give.level),
                       give.level < 0 ? ": " + odds : "");
}

std::string cure_text(const effect::Cure& cure) {
    std::vector<std::string_view> cured = names_in(cure.ailments);
    if (cure.lowered_tiers) cured.emplace_back("lowered tiers");
    return fmt::format("Cures {}", fmt::join(cured, ", "));
}

std::string line_of(const Effect& effect) {
    using Text = std::string;
    return std::visit(
        Overloaded{
            [](const effect::Blow& e) { return blow_text(e); },
            [](const effect::FixedDamage& e) { return damage_text(e); },
            [](const effect::Healing& e) {
                return e.share >= 1
                           ? "Heals all HP"
                           : "Heals " + amount_text(e.amount) +
                                 (e.share > 0 ? ", or " + percent(e.share, 0) + " of max HP" : "");
            },
            [](const effect::Revive& e) {
                return fmt::format("Revives {}% of the time, with {}", e.chance,
                                   scale_text(e.percent, "% of max HP", "mending"));
            },
            [](const effect::Give& e) { return give_text(e); },
            [](const effect::Death& e) {
                return "Instant death: " + scale_text(e.chance, "%", "might") +
                       (e.needs_damage ? ", if it does damage" : "") +
                       (e.pierces_metal ? ", on metal too" : "");
            },
            [](const effect::Cure& e) { return cure_text(e); },
            [](const effect::Tension& e) {
                return e.tiers == full_tension ? "Tension 100"
                                               : "Tension up by " + counted(e.tiers, "tier");
            },
            [](const effect::RestoreMp& e) {
                return e.amount > 0
                           ? fmt::format("Gives {} MP{}",
                                         span_text(e.amount - e.spread,
                                                   e.amount + std::max(0, e.spread - 1)),
                                         e.from_user ? " of the user's" : "")
                           : fmt::format("Restores {} to {} of max MP", percent(e.least_share, 0),
                                         percent(e.most_share, 0));
            },
            [](const effect::DrainMp& e) {
                return fmt::format("{} {} MP", e.keeps ? "Drains" : "Takes away",
                                   span_text(e.least, e.most));
            },
            [](const effect::Dispel&) {
                return Text{"Clears tension, tiers, Fizzle and helpful states"};
            },
            [](const effect::Steal&) { return Text{"Tries to steal an item"}; },
            [](const effect::SureDrops& e) {
                return fmt::format("Makes a drop sure: the common {}, the rare {}",
                                   percent(e.common), percent(e.rare));
            },
            [](const effect::Experience& e) {
                return fmt::format("Experience{} ×{} to ×{}", e.gold ? " and gold" : "",
                                   e.least / 10.0, e.most / 10.0);
            },
            [](const effect::Sacrifice& e) { return sacrifice_text(e); },
            [](const effect::Flee&) { return Text{"Flees"}; },
            [](const effect::Call& e) {
                return fmt::format("Calls {} while there are fewer than {} monsters",
                                   e.monster.empty() ? "another of its kind"
                                                     : "a monster of another kind",
                                   e.most);
            },
            [](const effect::Fuse& e) {
                return fmt::format("Fuses when exactly {} of its group are awake", e.count);
            },
            [](const effect::Replace&) { return Text{"Replaces every monster"}; }},
        effect.what);
}

} // namespace

Card plain_card(const ContentEntry& entry, EntryKind kind, const std::string& key,
                std::string subtitle) {
    if (!entry.french.empty()) subtitle += " · " + entry.french;
    return {.kind = kind,
            .key = key,
            .name = entry.name,
            .subtitle = std::move(subtitle),
            .basis = entry.basis,
            .note = entry.note};
}

std::string effect_text(const Effect& effect) { return line_of(effect); }

std::string_view reach_text(Reach reach) {
    constexpr auto reaches = names("one foe", "a group", "all foes", "foes at random", "itself",
                                   "an ally", "all allies", "a fallen ally");
    return reaches[index(reach)];
}

Card card_of(const Skill& skill, const WrittenSkill& entry) {
    Card card = plain_card(
        entry, EntryKind::skill, skill.key,
        fmt::format("{} · {} MP · {}", name_of(skill.kind), skill.mp, reach_text(skill.reach)));
    for (const auto* effects : {&skill.effects, &skill.own_effects})
        for (const Effect& effect : *effects) card.lines.push_back(line_of(effect));
    if (card.lines.empty())
        card.lines.push_back(entry.outside_battle == true ? "Of no use in battle"
                             : entry.lacks.empty()
                                 ? "Nothing happens"
                                 : "Known by name only: no source gives " + entry.lacks);
    if (skill.most_hits > 1)
        card.lines.push_back(span_text(skill.least_hits, skill.most_hits) + " hits");
    if (skill.precedence == Precedence::first) card.lines.emplace_back("Strikes first");
    if (skill.precedence == Precedence::last) card.lines.emplace_back("Strikes last");
    if (skill.reach == Reach::random && skill.one_group)
        card.lines.emplace_back("Within one group");
    if (skill.falls_off) card.lines.emplace_back("20% weaker on each further target");
    if (skill.hostile() && skill.dodgeable != skill.blockable)
        card.lines.emplace_back(skill.dodgeable ? "Can be dodged, not blocked"
                                                : "Can be blocked, not dodged");
    if (skill.ignores_guards) card.lines.emplace_back("Defend does not lessen it");
    if (skill.lasting) card.lines.emplace_back("Never used up");
    if (skill.chains) card.lines.emplace_back("Builds a combo");
    if (skill.only_on)
        card.lines.push_back(
            fmt::format("Only on a target under {}", info_of(*skill.only_on).name));
    if (skill.harms || skill.heals) card.lines.push_back("Cap " + grouped(skill.cap));
    if (!skill.needs.empty())
        card.lines.push_back("Needs: " + (skill.needs == bare_hands ? "bare hands" : skill.needs));
    card.element = skill.element != Element::none ? name_of(skill.element)
                   : skill.harms                  ? "physical"
                                                  : "";
    if (skill.kind == SkillKind::coup || skill.kind == SkillKind::co_op) card.tone = Tone::charged;
    card.motion = !skill.hostile()                 ? Motion::self
                  : skill.contact                  ? Motion::melee
                  : skill.reach == Reach::one      ? Motion::projectile
                  : skill.kind == SkillKind::spell ? Motion::sky
                                                   : Motion::area;
    return card;
}

std::vector<Card> status_cards() {
    std::vector<Card> cards;
    for (std::size_t i = 0; i < status_infos.size(); ++i) {
        const StatusInfo& info = status_infos[i];
        const auto status = static_cast<StatusId>(i);
        Card card{.kind = EntryKind::status,
                  .key = status_key(status, false),
                  .name = std::string{info.name},
                  .subtitle = "State",
                  .lines = {std::string{info.sentence}},
                  .basis = info.basis,
                  .tone = info.tone};
        if (info.fading != Fading::at_once)
            card.lines.push_back(fmt::format(
                "It lasts {}, and then each one may end it.",
                counted(info.turns, info.clock == StatusClock::round ? "round" : "turn")));
        cards.push_back(card);
        if (!is_in(status, statuses::tiers)) continue;
        card.key = status_key(status, true);
        card.tone = Tone::debuff;
        cards.push_back(std::move(card));
    }
    return cards;
}

} // namespace rollscope::dq9
