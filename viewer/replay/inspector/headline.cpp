#include "viewer/replay/inspector/headline.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/bare_events.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// The skill, passive or status that an event is of.
std::string source_name(const Timeline& timeline, EventIndex event, std::string otherwise) {
    const auto origin = origin_of(timeline, event);
    return origin ? name_at(timeline, *origin) : std::move(otherwise);
}

// For what has no line of the log, or one that leans on those above it.
std::optional<Headline> own_headline(const Timeline& timeline, EventIndex at) {
    using Found = std::optional<Headline>;
    const auto alone = [&](const auto& e, const char* unnamed) -> std::string {
        return e.key.empty() || !stands_alone(timeline, at)
                   ? unnamed
                   : name_of_key(timeline, e.key, e.source);
    };
    return std::visit(
        Overloaded{
            [&](const event::Damage& e) -> Found {
                const char* how = e.critical ? ", critical" : e.blocked ? ", blocked" : "";
                return Headline{source_name(timeline, at, alone(e, "Damage")) + how,
                                grouped(e.amount + e.absorbed)};
            },
            [&](const event::Heal& e) -> Found {
                return Headline{source_name(timeline, at, alone(e, "Heal")),
                                "+" + grouped(e.amount)};
            },
            [&](const event::Miss& e) -> Found {
                return Headline{source_name(timeline, at, "Miss") + ": " +
                                std::string{miss_words(e)}};
            },
            [&](const event::Hit&) -> Found { return Headline{source_name(timeline, at, "Hit")}; },
            [&](const event::Action& e) -> Found {
                return Headline{(e.kind == ActionKind::skip ? "Turn lost to " : "") +
                                name_at(timeline, at)};
            },
            [](const event::Decision& e) -> Found { return Headline{e.choice}; },
            [&](const event::StatChange& e) -> Found {
                const StatEntry& stat = timeline.header().stats[e.stat];
                return Headline{stat.label, "now " + figure(e.now.value, stat.unit)};
            },
            [](const event::MaxHp& e) -> Found {
                return Headline{"Max HP", "now " + grouped(e.max_hp)};
            },
            [](const event::ResourceChange& e) -> Found {
                return Headline{e.now.key + " left", amount_of(e.now)};
            },
            [&](const event::Impact& e) -> Found {
                return Headline{source_name(timeline, at, "A hit") + " comes down",
                                counted(std::ssize(e.cells), "cell")};
            },
            [](const event::Cooldowns&) -> Found { return Headline{"Cooldowns change"}; },
            [](const auto&) -> Found { return std::nullopt; }},
        timeline[at].body);
}

} // namespace

Headline headline_of(const Recording& recording, EventIndex event) {
    const Timeline& timeline = recording.timeline;
    if (auto own = own_headline(timeline, event)) return std::move(*own);
    const auto after = std::ranges::upper_bound(recording.lines, event, {}, &LogLine::event);
    if (after != recording.lines.begin())
        if (const LogLine& line = *(after - 1); line.event == event || line.subject == event)
            return {line.text, line.amount};
    const auto* status = timeline[event].as<event::Status>();
    if (!status) return {name_at(timeline, event)};
    const std::string name = name_at(timeline, event);
    if (status->change == StatusChange::ended) return {name + " ends"};
    if (status->change == StatusChange::absorbed)
        return {name + " absorbs a hit", grouped(status->held.shield) + " left"};
    return {name, status->held.turns > 0 ? counted(status->held.turns, "turn") + " left" : ""};
}

} // namespace rollscope::viewer
