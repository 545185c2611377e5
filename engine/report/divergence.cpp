#include "engine/report/divergence.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/bare_events.hpp"
#include "engine/report/english.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

struct EventTeller {
    const Timeline& timeline;
    EventIndex at;

    const std::string& name(FighterId id) const { return timeline.fighter(id).name; }

    std::string from() const {
        const auto origin = origin_of(timeline, at);
        return origin ? " from " + name_at(timeline, *origin) : "";
    }

    std::string operator()(const event::Round& e) const {
        return e.number == 0 ? "The set-up begins" : fmt::format("Round {} begins", e.number);
    }
    std::string operator()(const event::Turn& e) const {
        return fmt::format("{} begins turn {}", name(e.actor), e.number);
    }
    std::string operator()(const event::Action& e) const {
        if (e.kind == ActionKind::pass) return name(e.actor) + " passes";
        if (e.kind == ActionKind::skip) return name(e.actor) + " " + lost_turn_words(timeline, at);
        return fmt::format("{} uses {}{}", name(e.actor), name_at(timeline, at),
                           e.target && e.target != e.actor ? " on " + name(*e.target) : "");
    }
    std::string operator()(const event::Decision& e) const {
        return name(e.actor) + " chooses " + e.choice;
    }
    std::string operator()(const event::Trigger& e) const {
        return fmt::format("{} sets off {}", name(e.actor), name_at(timeline, at));
    }
    std::string operator()(const event::Hit& e) const {
        return fmt::format("{} strikes at {}{}", name(e.actor), name(e.target),
                           e.of > 1 ? fmt::format(", hit {} of {}", e.number, e.of) : "");
    }
    std::string operator()(const event::Roll& e) const {
        return story_of(timeline, e.id) + (e.forced ? ", forced" : "");
    }
    std::string operator()(const event::Miss& e) const {
        return fmt::format("{} misses {}: {}", name(e.source), name(e.target), miss_words(e));
    }
    std::string operator()(const event::Damage& e) const {
        return fmt::format("{} takes {}{}{}, and has {} HP", name(e.target),
                           grouped(e.amount + e.absorbed), from(),
                           e.critical  ? " (critical)"
                           : e.blocked ? " (blocked)"
                                       : "",
                           grouped(e.hp));
    }
    std::string operator()(const event::Heal& e) const {
        return fmt::format("{} regains {}{}, and has {} HP", name(e.target), grouped(e.amount),
                           from(), grouped(e.hp));
    }
    std::string operator()(const event::Status& e) const {
        constexpr auto verbs = names("is put on", "is renewed on", "ticks on", "wears down on",
                                     "absorbs a hit on", "ends on");
        static_assert(verbs.size() == count_of<StatusChange>);
        return fmt::format("{}{} {} {}{}", name_at(timeline, at),
                           e.held.stacks > 1 ? fmt::format(" ×{}", e.held.stacks) : "",
                           verbs[index(e.change)], name(e.target),
                           e.held.turns > 0 ? ", " + counted(e.held.turns, "turn") + " left" : "");
    }
    std::string operator()(const event::StatChange& e) const {
        const StatEntry& stat = timeline.header().stats[e.stat];
        return fmt::format("{}'s {} becomes {}", name(e.target), stat.label,
                           figure(e.now.value, stat.unit));
    }
    std::string operator()(const event::MaxHp& e) const {
        return fmt::format("{}'s maximum HP becomes {}", name(e.target), grouped(e.max_hp));
    }
    std::string operator()(const event::ResourceChange& e) const {
        return fmt::format("{} has {} {}", name(e.target), grouped(e.now.value), e.now.key);
    }
    std::string operator()(const event::Cooldowns& e) const {
        return name(e.target) + "'s cooldowns change";
    }
    std::string operator()(const event::Battlefield& e) const {
        if (e.stacks <= 0) return name_at(timeline, at) + " ends";
        return name_at(timeline, at) + (e.summary.empty() ? " takes effect" : ": " + e.summary);
    }
    std::string operator()(const event::Move& e) const {
        return fmt::format(
            "{} {}{}", name(e.target), e.kind == MoveKind::push ? "is pushed" : "moves",
            e.path.empty() ? "" : fmt::format(" to {}, {}", e.path.back().x, e.path.back().y));
    }
    std::string operator()(const event::Arrival& e) const { return e.fighter.name + " arrives"; }
    std::string operator()(const event::Departure& e) const {
        return name(e.target) + " " + departure_words(timeline, e);
    }
    std::string operator()(const event::Defeat& e) const { return name(e.target) + " falls"; }
    std::string operator()(const event::Revival& e) const {
        return fmt::format("{} is revived with {} HP", name(e.target), grouped(e.hp));
    }
    std::string operator()(const event::Note& e) const {
        const auto [subject, predicate] = statement_of(timeline, e);
        return subject + " " + predicate;
    }
    std::string operator()(const event::Impact& e) const {
        return fmt::format("{} covers {}", name(e.actor), counted(std::ssize(e.cells), "cell"));
    }
    std::string operator()(const event::Overflow& e) const {
        return name(e.target) + ": " + e.text;
    }
    std::string operator()(const event::Reward& e) const {
        return name(e.target) + " " + reward_words(e);
    }
    std::string operator()(const event::End& e) const {
        return &e == timeline.end() ? ending_of(timeline) : end_words(timeline, e);
    }
};

bool is_only_a_draw(const EventDifference& difference) {
    return difference.field && difference.field->field == "draw";
}

Parting parting_at(const EventDifference& difference, const Timeline& one, const Timeline& other) {
    const EventIndex at = difference.event;
    const auto words_of = [&](const Timeline& timeline) -> std::string {
        if (at >= timeline.size())
            return timeline.end()                               ? "The fight is over"
                   : timeline.header().is_from_another_engine() ? "The log stops before this"
                                                                : "The replay stops before this";
        std::string words = event_in_words(timeline, at);
        if (!is_only_a_draw(difference)) return words;
        const auto draw = timeline[at].as<event::Roll>()->draw;
        return fmt::format("{}: {}", draw ? "Drew " + on_dice(*draw) : "No draw given", words);
    };
    return {difference, {words_of(one), words_of(other)}};
}

} // namespace

std::string event_in_words(const Timeline& timeline, EventIndex event) {
    return capitalised(std::visit(EventTeller{timeline, event}, timeline[event].body));
}

Divergence divergence_of(const Timeline& one, const Timeline& other, const BothLogLines& logs) {
    Divergence divergence{.lineup = lineup_difference(one.header(), other.header(), logs)};
    const auto first = first_difference(one, other, Older::either, Draws::compared, logs);
    if (!first) return divergence;
    divergence.first = parting_at(*first, one, other);
    if (!is_only_a_draw(*first)) return divergence;
    if (const auto beyond = first_difference(one, other, Older::either, Draws::ignored, logs))
        divergence.beyond_draws = parting_at(*beyond, one, other);
    return divergence;
}

} // namespace rollscope
