#include "engine/report/roll_story.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/report/english.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

std::string ordinal(const event::Hit& hit) {
    constexpr auto first_few = names("first", "second", "third");
    if (hit.number == hit.of) return "last";
    if (hit.number >= 1 && hit.number <= 3) return std::string{first_few[hit.number - 1]};
    const int unit = hit.number / 10 % 10 == 1 ? 0 : hit.number % 10;
    return fmt::format("{}{}", hit.number,
                       names("th", "st", "nd", "rd")[unit >= 1 && unit <= 3 ? unit : 0]);
}

// "Eclipse Slash's last hit", "Hero's Attack on Slime"; the roller's name outside any action.
std::string occasion_of(const Timeline& timeline, EventIndex at, const event::Roll& roll) {
    const auto origin = origin_of(timeline, at);
    if (!origin) return timeline.fighter(roll.actor).name;
    const FighterId doer = doer_of(timeline[*origin]).value_or(roll.actor);
    const std::string& actor = timeline.fighter(doer).name;
    const std::string skill = name_at(timeline, *origin);
    const bool duel = timeline.fighters().size() == 2;
    const FighterId aim = doer == roll.actor ? roll.target.value_or(doer) : roll.actor;
    const std::string on = aim != doer && !duel ? " on " + timeline.fighter(aim).name : "";
    const auto hit = timeline.enclosing<event::Hit>(at);
    if (!hit || *hit < *origin || timeline[*hit].as<event::Hit>()->of == 1)
        return fmt::format("{}'s {}{}", actor, skill, on);
    const std::string which = ordinal(*timeline[*hit].as<event::Hit>());
    return duel ? fmt::format("{}'s {} hit", skill, which)
                : fmt::format("the {} hit of {}'s {}{}", which, actor, skill, on);
}

} // namespace

std::string what_came_of(const Timeline& timeline, RollId id) {
    const event::Roll& roll = timeline.roll(id);
    const EventIndex at = timeline.rolls()[index(id)];
    const std::string occasion = occasion_of(timeline, at, roll);
    const std::string outcome = outcome_of(timeline, roll);
    std::string title = title_of(timeline, roll);
    if (title.size() > 1 && lower_case(title.substr(1, 1)) == title.substr(1, 1))
        title.replace(0, 1, lower_case(title.substr(0, 1)));
    if (roll.kind == RollKind::range)
        return fmt::format("{} for {} was {}", title, occasion, decimal(roll.outcome, 3));

    // A pick among the fighters, such as initiative, is not any one's own.
    if (occasion == timeline.fighter(roll.actor).name &&
        std::ranges::contains(roll.choices, occasion, &Choice::label))
        return fmt::format("{} went to {}", title, outcome);

    const RuleEntry* rule = timeline.rule(roll.rule);
    const Phrasing phrasing =
        rule && roll.kind == RollKind::chance ? rule->phrasing : Phrasing::quoted;
    if (phrasing == Phrasing::quoted)
        return fmt::format("{} for {} was “{}”", title, occasion, outcome);
    if (phrasing == Phrasing::verb_of_roller)
        return fmt::format("{} {}{}", timeline.fighter(roll.actor).name, outcome,
                           origin_of(timeline, at) ? " after " + occasion : "");
    const std::string subject =
        roll.about.empty() || occasion.contains(roll.about)
            ? occasion
            : fmt::format("{} {} {}", roll.about, origin_of(timeline, at) ? "from" : "for",
                          occasion);
    return fmt::format("{} {}{}", subject, phrasing == Phrasing::adjective ? "was " : "", outcome);
}

std::string story_of(const Timeline& timeline, RollId id) {
    const event::Roll& roll = timeline.roll(id);
    if (roll.kind == RollKind::range)
        return fmt::format("{} (of {} to {})", what_came_of(timeline, id), decimal(roll.low, 3),
                           decimal(roll.high, 3));
    const double chance = chance_of_outcome(roll);
    return fmt::format("{} ({})", what_came_of(timeline, id),
                       percent(chance, std::min(chance, 1 - chance) < 0.1 ? 1 : 0));
}

} // namespace rollscope
