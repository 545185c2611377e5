#include "engine/report/bare_events.hpp"

#include "engine/base/stopping.hpp"
#include "engine/report/english.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

// What the line above says already, if that is of an action, a trigger or a status.
struct Lead {
    std::optional<FighterId> doer;
    std::string name;
};

Lead lead_of(const Timeline& timeline, EventIndex at) {
    const auto origin = origin_of(timeline, at);
    return origin ? Lead{doer_of(timeline[*origin]), name_at(timeline, *origin)} : Lead{};
}

std::string bare_damage_words(const Timeline& timeline, const event::Damage& e, const Lead& lead) {
    const std::string& target = timeline.fighter(e.target).name;
    const std::string means = name_of_key(timeline, e.key, e.source);
    const bool told = means.empty() || means == lead.name;
    const std::string_view how = e.critical ? "critical" : e.blocked ? "blocked" : "";
    const auto with_how = [&](const std::string& words, std::string_view joint) {
        return how.empty() ? words : fmt::format("{}{}{}", words, joint, how);
    };
    if (!e.source || e.source == e.target || is_key_of_effect(timeline, e.key))
        return with_how(target + " loses HP" + (told ? "" : " to " + means), ", ");
    if (e.source == lead.doer && told) return with_how(target, ": ");
    return with_how(fmt::format("{} hits {}{}", timeline.fighter(*e.source).name, target,
                                told ? "" : " with " + means),
                    ", ");
}

std::string bare_heal_words(const Timeline& timeline, const event::Heal& e, const Lead& lead) {
    const std::string& target = timeline.fighter(e.target).name;
    const std::string means = name_of_key(timeline, e.key, e.source);
    const bool told = means.empty() || means == lead.name;
    if (!e.source || e.source == e.target || is_key_of_effect(timeline, e.key))
        return target + " regains HP" + (told ? "" : " from " + means);
    return fmt::format("{}heals {}{}",
                       e.source == lead.doer ? "" : timeline.fighter(*e.source).name + " ", target,
                       told ? "" : " with " + means);
}

} // namespace

bool stands_alone(const Timeline& timeline, EventIndex at) {
    return timeline.header().is_from_another_engine() && !origin_of(timeline, at);
}

std::string name_of_key(const Timeline& timeline, std::string_view key,
                        std::optional<FighterId> owner) {
    for (const EntryKind kind : {EntryKind::skill, EntryKind::passive, EntryKind::status})
        if (const Card* card = timeline.card(kind, key, owner)) return card->name;
    return words_of_key(key);
}

bool is_key_of_effect(const Timeline& timeline, std::string_view key) {
    const auto has = [&](EntryKind kind) { return timeline.card(kind, key, {}) != nullptr; };
    return has(EntryKind::status) || (has(EntryKind::passive) && !has(EntryKind::skill));
}

std::string bare_blow_words(const Timeline& timeline, EventIndex at) {
    const Lead lead = lead_of(timeline, at);
    if (const auto* e = timeline[at].as<event::Damage>())
        return bare_damage_words(timeline, *e, lead);
    if (const auto* e = timeline[at].as<event::Heal>()) return bare_heal_words(timeline, *e, lead);
    const event::Miss& miss = *timeline[at].as<event::Miss>();
    const std::string& target = timeline.fighter(miss.target).name;
    const std::string_view why = miss_words(miss);
    if (miss.source == lead.doer || miss.source == miss.target)
        return fmt::format("{}: {}", target, why);
    return fmt::format("{} misses {}{}", timeline.fighter(miss.source).name, target,
                       why == "missed" ? "" : fmt::format(" ({})", why));
}

std::string_view miss_words(const event::Miss& miss) {
    if (!miss.reason.empty()) return miss.reason;
    return miss.evaded ? "evaded" : "missed";
}

std::string departure_words(const Timeline& timeline, const event::Departure& departure) {
    const std::string& reason = departure.reason;
    if (reason.empty()) return "leaves";
    // "flees" goes on from a name, and "switched out" does not.
    const bool is_verb = reason.substr(0, reason.find(' ')).ends_with('s');
    return is_verb || !timeline.header().is_from_another_engine() ? reason
                                                                  : "leaves (" + reason + ")";
}

std::string amount_of(const Resource& resource) {
    return resource.max <= 0 && resource.value != 0
               ? std::to_string(resource.value)
               : fmt::format("{} / {}", resource.value, resource.max);
}

std::string in_round(const Timeline& timeline, int round) {
    const bool uncounted = round == 0 && timeline.header().is_from_another_engine();
    return uncounted ? "" : fmt::format(" in round {}", round);
}

Statement statement_of(const Timeline& timeline, const event::Note& note) {
    const std::string& name = timeline.fighter(note.target).name;
    if (!timeline.header().is_from_another_engine()) return {name, note.text};
    std::string text = note.text;
    if (text.ends_with('.')) text.pop_back();
    if (text != capitalised(text)) return {name, text};
    const std::size_t space = text.find(' ');
    if (space == 0 || space == std::string::npos) return {"Note:", text};
    return {text.substr(0, space), text.substr(space + 1)};
}

std::map<EventIndex, Statement> stat_shifts(const Timeline& timeline) {
    std::map<EventIndex, Statement> shifts;
    if (!timeline.header().is_from_another_engine()) return shifts;
    std::map<std::pair<FighterId, std::size_t>, double> values;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        stop_point();
        const auto* change = timeline[i].as<event::StatChange>();
        if (!change) continue;
        const Fighter& holder = timeline.fighter(change->target);
        double& value =
            values.try_emplace({holder.id, change->stat}, holder.stats[change->stat].value)
                .first->second;
        const double before = std::exchange(value, change->now.value);
        if (value == before) continue;
        const StatEntry& stat = timeline.header().stats[change->stat];
        shifts[i] = {possessive(holder.name) + " " + stat.label,
                     fmt::format("{} to {}{}", value > before ? "rises" : "drops",
                                 value < 0 ? "−" : "", figure(std::abs(value), stat.unit))};
    }
    return shifts;
}

} // namespace rollscope
