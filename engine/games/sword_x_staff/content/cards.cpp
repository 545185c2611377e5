#include "engine/games/sword_x_staff/content/cards.hpp"

#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/content/compiler.hpp"
#include "engine/games/sword_x_staff/content/loadout.hpp"
#include "engine/games/sword_x_staff/content/phrases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::sxs {
namespace {

Card begin_card(EntryKind kind, std::string_view key, const Value& entry) {
    Card card{.kind = kind,
              .key = std::string{key},
              .name = entry["name"].text(),
              .basis = entry["basis"].choice<Basis>(),
              .note = entry["note"].text()};
    constexpr auto reasons =
        names("no grid", "no other fighter", "the first kill ends it", "no summons", "no Fantomon");
    for (const Value& gap : entry["unmodelled"].items())
        card.unmodelled.push_back(fmt::format("{} ({})", gap["what"].text(),
                                              reasons[index(gap["why"].choice<Unmodelled>())]));
    return card;
}

Card skill_card(const Skill& skill, const Value& entry, const Content& content) {
    Card card = begin_card(EntryKind::skill, skill.key, entry);
    card.subtitle = "Follow-up";
    card.lines = describe(skill, content);
    card.motion = entry["motion"].choice<Motion>();
    if (skill.damaging) card.element = name_of(skill.element);
    if (skill.damaging_hits > 0 && entry["timing"].choice<Basis>() == Basis::assumed)
        card.note += card.note.empty() ? "Hit times are assumed." : " Hit times are assumed.";
    return card;
}

Tone tone_of(const Status& status) {
    if (status.shield) return Tone::shield;
    return std::array{Tone::buff, Tone::debuff, Tone::control, Tone::neutral}[index(status.kind)];
}

// The element of its first strike, if it has one.
std::string element_of(std::span<const Trigger> triggers, const Content& content) {
    for (const Trigger& trigger : triggers)
        for (const Effect& effect : trigger.effects)
            if (const auto* strike = std::get_if<effect::Strike>(&effect.what))
                return std::string{name_of(content[strike->skill].element)};
    return "";
}

Card status_card(const Status& status, const Value& entry, const Content& content) {
    Card card = begin_card(EntryKind::status, status.key, entry);
    card.subtitle =
        status.kind == StatusKind::neutral ? "Status" : capitalised(name_of(status.kind));
    card.lines = describe(status, content);
    card.tone = tone_of(status);
    card.element = element_of(status.triggers, content);
    return card;
}

std::string subtitle(const Candidate& candidate, std::string_view kind, Lines facts) {
    const std::string classes = learners(candidate);
    const Scaling scaling = scaling_of(candidate);
    facts.insert(facts.begin(),
                 classes.empty() ? std::string{kind} : fmt::format("{} {}", classes, kind));
    facts.push_back(fmt::format("{} rank {}", scaling.quality(), scaling.rank));
    return fmt::to_string(fmt::join(facts, " · "));
}

Card technique_card(const Candidate& candidate, const Technique& technique,
                    const Content& content) {
    Card card = skill_card(content[technique.skill], candidate.content["techniques"][candidate.key],
                           content);
    Lines facts;
    if (!card.element.empty()) facts.push_back(capitalised(card.element));
    facts.push_back(fmt::format("CD {}", technique.cooldown));
    card.subtitle = subtitle(candidate, "Technique", std::move(facts));
    if (technique.zero_initial_cooldown) card.lines.emplace_back("Zero Initial CD");
    if (technique.before_battle) card.lines.emplace_back("Also cast once before battle");
    if (technique.uses > 0) card.lines.push_back(counted(technique.uses, "use") + " a fight");
    return card;
}

Card charm_card(const Candidate& candidate, const Charm& charm, const Content& content) {
    Card card =
        begin_card(EntryKind::passive, candidate.key, candidate.content["charms"][candidate.key]);
    card.subtitle = subtitle(candidate, "Charm", {});
    card.element = element_of(charm.triggers, content);
    for (const Modifier& modifier : charm.modifiers) card.lines.push_back(describe(modifier));
    for (const Trigger& trigger : charm.triggers) card.lines.push_back(describe(trigger, content));
    return card;
}

} // namespace

std::vector<Card> cards_of(const Candidate& candidate, std::optional<FighterId> owner) {
    Content content;
    Problems problems;
    Compiler compiler{candidate, {}, content, problems};
    const bool is_charm = candidate.collection == "charms";
    const Charm charm = is_charm ? compiler.charm() : Charm{};
    const Technique technique = is_charm ? Technique{} : compiler.technique();
    if (!problems.empty()) return {};

    std::vector cards{is_charm ? charm_card(candidate, charm, content)
                               : technique_card(candidate, technique, content)};
    for (const Skill& skill : content.skills)
        if (skill.technique && &skill != &content[technique.skill])
            cards.push_back(skill_card(skill, candidate.content["skills"][skill.key], content));
    for (const Status& status : content.statuses)
        cards.push_back(status_card(status, candidate.content["statuses"][status.key], content));

    // The first card tells the whole story, so that nothing hides behind a name.
    Card& first = cards.front();
    for (const Card& part : std::span{cards}.subspan(1)) {
        first.lines.push_back(fmt::format("{}: {}", part.name, fmt::join(part.lines, ". ")));
        for (const std::string& gap : part.unmodelled)
            first.unmodelled.push_back(fmt::format("{}: {}", part.name, gap));
        if (part.basis == Basis::assumed && !part.note.empty())
            first.note += (first.note.empty() ? "" : " ") + part.note;
    }
    for (Card& card : cards) card.owner = owner;
    return cards;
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
