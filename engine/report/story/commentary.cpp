#include "engine/report/story/commentary.hpp"

#include "engine/base/stopping.hpp"
#include "engine/report/story/phrases.hpp"
#include "engine/report/wording.hpp"

namespace rollscope {
namespace {

// The first thing between two actions that a watcher can see, and the last.
EventSpan visible_part(const Timeline& timeline, EventSpan span) {
    const auto unseen = [&](EventIndex i) {
        const auto* status = timeline[i].as<event::Status>();
        return status ? status->change == StatusChange::aged
                      : timeline[i]
                            .is<event::Round, event::Turn, event::Roll, event::Decision,
                                event::Cooldowns, event::StatChange, event::ResourceChange>();
    };
    while (span.first < span.last && unseen(span.first)) ++span.first;
    while (span.first < span.last && unseen(span.last)) --span.last;
    return span;
}

} // namespace

// A replay of another engine may give no causes, and then an action has what follows it.
std::vector<EventSpan> stretches_of(const Timeline& timeline) {
    const bool has_causes = std::ranges::any_of(
        timeline.events(), [](const Event& event) { return event.cause.has_value(); });
    std::vector<EventSpan> stretches;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        stop_point();
        const Event& event = timeline[i];
        bool goes_on = i > 0 && !event.is<event::Round, event::Turn, event::Action, event::End>();
        if (goes_on) {
            const EventIndex first = stretches.back().first;
            const bool in_action = timeline[first].is<event::Action>();
            const bool caused_within = event.cause >= first;
            if (in_action)
                goes_on = caused_within || !has_causes;
            else if (event.time != timeline[i - 1].time)
                goes_on = caused_within &&
                          !timeline[*event.cause].is<event::Round, event::Turn, event::Decision>();
        }
        if (goes_on)
            stretches.back().last = i;
        else
            stretches.emplace_back(i, i);
    }
    return stretches;
}

std::vector<Passage> commentary_on(const Timeline& timeline) {
    std::vector<Passage> passages;
    DeedReader reader{timeline};
    for (const EventSpan stretch : stretches_of(timeline)) {
        const Deeds deeds = reader.read(stretch);
        const Event& first = timeline[stretch.first];
        if (const auto* action = first.as<event::Action>()) {
            passages.emplace_back(stretch.first, stretch.last, action->actor,
                                  opening_of(timeline, stretch.first),
                                  sentence_about(timeline, deeds, stretch.first).text());
        } else if (first.is<event::End>() && first.as<event::End>() == timeline.end()) {
            passages.emplace_back(stretch.first, stretch.first, std::nullopt, "The fight ends",
                                  ending_of(timeline) + '.');
        } else if (const Sentence sentence = sentence_about(timeline, deeds, std::nullopt);
                   sentence.has(Importance::major)) {
            const EventSpan seen = visible_part(timeline, stretch);
            const Deed* deed = deeds.deeds.empty() ? nullptr : &deeds.deeds.front();
            const std::string text = sentence.text();
            passages.emplace_back(seen.first, seen.last, deed ? deed->doer : std::nullopt,
                                  deed && !deed->name.empty() ? deed->name : text, text);
        }
    }
    return passages;
}

const Passage* passage_with(std::span<const Passage> passages, EventIndex event) {
    const auto found = std::ranges::lower_bound(passages, event, {}, &Passage::last);
    return found != passages.end() && found->first <= event ? &*found : nullptr;
}

} // namespace rollscope
