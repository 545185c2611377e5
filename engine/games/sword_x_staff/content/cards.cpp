#include "engine/games/sword_x_staff/content/cards.hpp"

#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/content/compiler.hpp"
#include "engine/games/sword_x_staff/content/loadout.hpp"
#include "engine/games/sword_x_staff/content/phrases.hpp"
#include "engine/games/sword_x_staff/content/standing_remarks.hpp"
#include "engine/games/sword_x_staff/parts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::sxs {
namespace {

std::string_view reason_for(Unmodelled why) {
    switch (why) {
    case Unmodelled::movement: return "no grid";
    case Unmodelled::allies: return "no other fighter";
    case Unmodelled::kills: return "the first kill ends it";
    case Unmodelled::summons: return "no summons";
    case Unmodelled::fantomon: return "no Fantomon";
    case Unmodelled::unknown: return "no figure is known";
    }
    std::unreachable();
}

Card begin_card(EntryKind kind, const CardEntry& entry) {
    Card card{.kind = kind,
              .key = entry.key,
              .name = entry.name,
              .basis = entry.basis,
              .note = entry.note};
    for (const Omission& gap : entry.unmodelled)
        card.unmodelled.push_back(fmt::format("{} ({})", gap.what, reason_for(gap.why)));
    return card;
}

Card skill_card(const Skill& skill, const CardEntry& entry, const WrittenSkill& written) {
    Card card = begin_card(EntryKind::skill, entry);
    card.subtitle = "Follow-up";
    card.lines = describe(skill);
    card.motion = written.motion;
    if (skill.damaging) card.element = name_of(skill.element);
    if (skill.damaging_hits > 0 && written.timing == Basis::assumed)
        card.note += card.note.empty() ? "Hit times are assumed." : " Hit times are assumed.";
    return card;
}

Tone tone_of(const StatusSpec& status) {
    if (status.shield) return Tone::shield;
    switch (status.kind) {
    case StatusKind::buff: return Tone::buff;
    case StatusKind::debuff: return Tone::debuff;
    case StatusKind::ailment: return Tone::control;
    case StatusKind::neutral: return Tone::neutral;
    }
    std::unreachable();
}

// The element of its first strike, if it has one.
std::string element_of(std::span<const TriggerSpec> triggers) {
    for (const TriggerSpec& trigger : triggers)
        for (const Effect& effect : trigger.effects)
            if (const auto* strike = std::get_if<effect::Strike>(&effect.what))
                return std::string{name_of(strike->skill->element)};
    return "";
}

Card status_card(const StatusSpec& status, const StatusEntry& entry) {
    Card card = begin_card(EntryKind::status, entry);
    card.subtitle =
        status.kind == StatusKind::neutral ? "Status" : capitalised(name_of(status.kind));
    card.lines = describe(status);
    card.tone = tone_of(status);
    card.element = element_of(status.triggers);
    return card;
}

std::string subtitle(const std::string& classes, std::string_view kind, Lines facts,
                     const Scaling& scaling) {
    facts.insert(facts.begin(),
                 classes.empty() ? std::string{kind} : fmt::format("{} {}", classes, kind));
    facts.push_back(
        fmt::format("{} rank {}, level {}", scaling.quality(), scaling.rank, scaling.level));
    return fmt::to_string(fmt::join(facts, " · "));
}

// An ability's own card repeats those of its parts, so that nothing hides behind a name.
std::vector<Card> with_parts(Card own, const Ability& ability, const Value& content) {
    std::vector cards{std::move(own)};
    for (const Skill& skill : ability.skills)
        if (!skill.strike && &skill != &ability.skills.front()) {
            const auto entry = entry_of<FollowUpEntry>(content, skill.key);
            cards.push_back(skill_card(skill, entry, entry));
        }
    for (const StatusSpec& status : ability.statuses)
        cards.push_back(status_card(status, entry_of<StatusEntry>(content, status.key)));

    Card& first = cards.front();
    if (const std::string assumed = assumed_figures(ability); !assumed.empty())
        first.note += (first.note.empty() ? "" : " ") + assumed;
    for (const Card& part : std::span{cards}.subspan(1)) {
        first.lines.push_back(fmt::format("{}: {}", part.name, fmt::join(part.lines, ". ")));
        for (const std::string& gap : part.unmodelled)
            first.unmodelled.push_back(fmt::format("{}: {}", part.name, gap));
        if (part.basis == Basis::assumed && !part.note.empty())
            first.note += (first.note.empty() ? "" : " ") + part.note;
    }
    return cards;
}

template <class Entry>
std::optional<Card> own_card(const Candidate& candidate) {
    const auto character = read_as<Character>(candidate.fighter);
    if (!character.skill_level) return {};
    const auto entry = entry_of<Entry>(candidate.content, candidate.key);
    const CompiledAbility ability =
        compile(entry, {Training{character, candidate.content}.scaling(entry)}, candidate.content);
    if (!ability) return {};
    return (*ability)->cards.front();
}

} // namespace

std::vector<Card> cards_of(const Ability& ability, const TechniqueEntry& entry,
                           const Value& content) {
    Card card = skill_card(ability.skills.front(), entry, entry);
    Lines facts;
    if (!card.element.empty()) facts.push_back(capitalised(card.element));
    facts.push_back(fmt::format("CD {}", entry.cooldown));
    card.subtitle =
        subtitle(learners(entry, content), "Technique", std::move(facts), ability.scaling);
    if (entry.zero_initial_cooldown) card.lines.emplace_back("Zero Initial CD");
    if (entry.before_battle) card.lines.emplace_back("Also cast once before battle");
    if (entry.uses > 0) card.lines.push_back(counted(entry.uses, "use") + " a fight");
    return with_parts(std::move(card), ability, content);
}

std::vector<Card> cards_of(const Ability& ability, const CharmEntry& entry, const Value& content) {
    Card card = begin_card(EntryKind::passive, entry);
    card.subtitle = subtitle(learners(entry, content), "Charm", {}, ability.scaling);
    card.element = element_of(ability.triggers);
    for (const Modifier& modifier : ability.modifiers) card.lines.push_back(describe(modifier));
    for (const TriggerSpec& trigger : ability.triggers) card.lines.push_back(describe(trigger));
    return with_parts(std::move(card), ability, content);
}

std::optional<Card> card_for(const Candidate& candidate) {
    if (candidate.collection == TechniqueEntry::collection)
        return own_card<TechniqueEntry>(candidate);
    if (candidate.collection == CharmEntry::collection) return own_card<CharmEntry>(candidate);
    return {};
}

std::vector<Card> stage_cards() {
    const auto card = [](std::string_view key, const char* name, const char* line,
                         const char* note) {
        return Card{.kind = EntryKind::status,
                    .key = std::string{key},
                    .name = name,
                    .subtitle = "Stage status",
                    .lines = {line},
                    .basis = Basis::guide,
                    .note = note};
    };
    const char* const translated = "The name is translated from the French.";
    return {card(stage_key::balance, "Beauty of Balance I",
                 "Damage is ×0.2, and hard control lands a third as often", ""),
            card(stage_key::governor, "Beauty of Balance II",
                 "The governor: survival floor × skill rank decay × balance scales the damage, "
                 "heals and shields of governed skills",
                 ""),
            card(stage_key::damage_ramp, "Swift Resolution",
                 "From round 12, a stack a round adds 0.1 to the damage scale, up to 99 stacks",
                 translated),
            card(stage_key::healing_ramp, "Swift Resolution II",
                 "From round 12, a stack a round takes 20% off heals and shields, up to 4 stacks",
                 translated)};
}

} // namespace rollscope::sxs
