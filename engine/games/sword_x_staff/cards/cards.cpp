#include "engine/games/sword_x_staff/cards/cards.hpp"

#include "engine/games/sword_x_staff/cards/card_parts.hpp"
#include "engine/games/sword_x_staff/cards/companion_cards.hpp"
#include "engine/games/sword_x_staff/cards/omissions.hpp"
#include "engine/games/sword_x_staff/content/companions.hpp"
#include "engine/games/sword_x_staff/content/loadout.hpp"
#include "engine/games/sword_x_staff/content/standing_remarks.hpp"
#include "engine/games/sword_x_staff/parts.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

void add_omissions(Card& card, const Omissions& gaps) {
    for (const Omission& gap : gaps)
        if (std::string line = describe(gap, false); !std::ranges::contains(card.unmodelled, line))
            card.unmodelled.push_back(std::move(line));
}

Card skill_card(const Skill& skill, const CardEntry& entry, const WrittenSkill& written,
                Lines lines, bool on_grid) {
    Card card = begin_card(EntryKind::skill, entry, on_grid);
    card.subtitle = "Follow-up";
    card.lines = std::move(lines);
    if (!skill.hits.empty()) card.lines.push_back(times_in_words(skill));
    card.motion = written.motion;
    if (skill.damaging) card.element = name_of(skill.element);
    if (!skill.hits.empty() && written.timing == Basis::assumed)
        add_note(card, "Its times are assumed.");
    if (!on_grid) add_omissions(card, omitted_off_grid(skill, written));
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

// The rest of a status's entry is slow to read, and its StatusSpec has it.
CardEntry card_entry_of(const StatusSpec& status, const Value& content) {
    const Value& checked = content[StatusEntry::collection][status.key];
    CardEntry entry;
    ContentEntry::common_fields().read_into(entry, checked);
    entry.key = status.key;
    for (const Value& gap : checked["unmodelled"].items())
        entry.unmodelled.push_back(read_as<Omission>(gap));
    return entry;
}

Card status_card(const StatusSpec& status, const Ability& ability, bool on_grid,
                 const Value& content) {
    Card card = begin_card(EntryKind::status, card_entry_of(status, content), on_grid);
    card.subtitle =
        status.kind == StatusKind::neutral ? "Status" : capitalised(name_of(status.kind));
    card.lines = describe(status, ability, on_grid);
    card.tone = tone_of(status);
    card.element = element_of(status.triggers);
    if (!on_grid) add_omissions(card, omitted_off_grid(status));
    return card;
}

// "Mage Technique", "Stonechief's Technique"
std::string kind_in_words(std::string_view kind, const AbilityEntry& entry, Circumstances given,
                          const Value& content) {
    if (!given.companion.empty())
        return fmt::format("{}'s {}", given.companion, given.fantomon_support ? "support" : kind);
    const std::string classes = learners(entry, content);
    return classes.empty() ? std::string{kind} : fmt::format("{} {}", classes, kind);
}

// A summon has too much to tell for one line, so each of its lines stays one.
void add_summon(Card& card, const Card& summon) {
    Card first = summon;
    first.lines.resize(1);
    add_part(card, first);
    card.lines.insert(card.lines.end(), summon.lines.begin() + 1, summon.lines.end());
}

std::vector<Card> with_parts(Card own, const Ability& ability, Circumstances given,
                             const Value& content) {
    if (!given.on_grid) add_omissions(own, omitted_off_grid(ability));
    add_note(own, assumed_figures(ability));
    std::vector cards{std::move(own)};
    for (const Skill& skill : ability.skills)
        if (!skill.strike && &skill != &ability.skills.front()) {
            const auto entry = entry_of<FollowUpEntry>(content, skill.key);
            cards.push_back(skill_card(skill, entry, entry, describe(skill, ability, given.on_grid),
                                       given.on_grid));
        }
    for (const Card& part : std::span{cards}.subspan(1)) add_part(cards.front(), part);
    // A Technique that deals all its damage through follow-ups leads with them.
    if (Lines& lines = cards.front().lines;
        cards.size() > 1 && ability.skills.front().damaging_hits == 0)
        std::ranges::rotate(lines, lines.end() - (std::ssize(cards) - 1));
    for (const StatusSpec& status : ability.statuses) {
        cards.push_back(status_card(status, ability, given.on_grid, content));
        add_part(cards.front(), cards.back());
    }

    // A companion cannot summon, so this goes no deeper.
    if (!given.on_grid || !given.companion.empty()) return cards;
    for (const auto& key : ability.summons) {
        cards.push_back(
            summon_card(entry_of<SummonEntry>(content, *key), ability.scaling, content));
        add_summon(cards.front(), cards.back());
    }
    return cards;
}

template <class Entry>
std::optional<Card> own_card(const Candidate& candidate, const Training& training) {
    const auto entry = entry_of<Entry>(candidate.content, candidate.key);
    const bool on_grid = !candidate.rules || read_as<Options>(*candidate.rules).on_grid();
    const CompiledAbility ability =
        compile(entry, {training.scaling(entry), on_grid}, candidate.content);
    if (!ability) return {};
    return (*ability)->cards.front();
}

} // namespace

std::vector<Card> cards_of(const Ability& ability, const TechniqueEntry& entry, Circumstances given,
                           const Value& content) {
    Card card = skill_card(ability.skills.front(), entry, entry,
                           technique_lines(ability, given.on_grid), given.on_grid);
    Lines facts;
    if (!card.element.empty()) facts.push_back(capitalised(card.element));
    facts.push_back(fmt::format("CD {}", entry.cooldown));
    card.subtitle = subtitle(kind_in_words("Technique", entry, given, content), std::move(facts),
                             ability.scaling);
    if (given.on_grid && !entry.aim) add_note(card, "Its aim is assumed, since it gives none.");
    return with_parts(std::move(card), ability, given, content);
}

std::vector<Card> cards_of(const Ability& ability, const CharmEntry& entry, Circumstances given,
                           const Value& content) {
    Card card = begin_card(EntryKind::passive, entry, given.on_grid);
    card.subtitle = subtitle(kind_in_words("Charm", entry, given, content), {}, ability.scaling);
    card.element = element_of(ability.triggers);
    card.lines = charm_lines(ability, given.on_grid);
    return with_parts(std::move(card), ability, given, content);
}

// A summon is shown at the fighter's usual rank, and a Fantomon with the stats of its present one.
std::optional<Card> card_for(const Candidate& candidate) {
    const Value& content = candidate.content;
    const std::string_view collection = candidate.collection;
    if (!is_one_of(collection, TechniqueEntry::collection, CharmEntry::collection,
                   SummonEntry::collection, FantomonEntry::collection))
        return {};
    const auto character = read_as<Character>(candidate.fighter);
    if (!character.skill_level) return {};
    const Training training{character, content};
    if (collection == TechniqueEntry::collection)
        return own_card<TechniqueEntry>(candidate, training);
    if (collection == CharmEntry::collection) return own_card<CharmEntry>(candidate, training);
    const Scaling usual = training.scaling(CharmEntry{});
    if (collection == SummonEntry::collection)
        return summon_card(entry_of<SummonEntry>(content, candidate.key), usual, content);
    const WrittenFantomon written = character.fantomon.value_or(WrittenFantomon{});
    const auto entry = entry_of<FantomonEntry>(content, candidate.key);
    const Scaling scaling = fantomon_scaling(written, usual);
    Card card = fantomon_card(entry, written, character.stats, scaling);
    add_skills(card, entry, scaling, content);
    return card;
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
                 "Damage is ×0.2 to characters and ×0.6 to summons, and hard control lands a "
                 "third as often",
                 ""),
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
