#include "engine/report/story/moments.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/stopping.hpp"
#include "engine/report/english.hpp"
#include "engine/report/luck_report.hpp"
#include "engine/report/roll_story.hpp"
#include "engine/report/sides.hpp"
#include "engine/report/story/falls.hpp"
#include "engine/report/story/hp_changes.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope {

std::vector<Moment> moments_of(const Timeline& timeline) {
    std::vector<Moment> moments;
    const std::vector<HpChange> changes = hp_changes(timeline);
    const Falls falls{timeline};
    auto change = changes.begin();
    std::vector<const HpChange*> last_change(timeline.fighters().size());
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        stop_point();
        const auto add = [&](MomentKind kind, FighterId id, std::string_view what) {
            if (const Fighter& fighter = timeline.fighter(id); is_character(fighter))
                moments.emplace_back(kind, i, id, fmt::format("{} {}", fighter.name, what));
        };
        if (change != changes.end() && change->event == i) {
            if (const auto save = save_in(timeline, *change))
                add(MomentKind::save, change->target,
                    fmt::format("survives a lethal hit on {} HP{}", grouped(change->after),
                                save->saviour.empty() ? "" : ", thanks to " + save->saviour));
            if (falls.rise_at(i))
                add(MomentKind::revival, change->target,
                    "is revived with " + grouped(change->after) + " HP");
            last_change[index(change->target)] = &*change;
            ++change;
        }
        if (const auto fallen = falls.fall_at(i)) {
            const HpChange* blow = last_change[index(*fallen)];
            const std::string by = blow && blow->after == 0 ? blow_with_owner(timeline, *blow) : "";
            add(MomentKind::fall, *fallen, by.empty() ? "falls" : "falls to " + by);
        }
        if (const auto* action = timeline[i].as<event::Action>();
            action && action->kind == ActionKind::skip)
            add(MomentKind::lost_turn, action->actor, lost_turn_words(timeline, i));
    }
    return moments;
}

std::vector<Moment> moments_of(const Timeline& timeline, const Luck& luck, const Goal& goal) {
    return with_turning_points(moments_of(timeline), timeline, luck, goal);
}

std::vector<Moment> with_turning_points(std::vector<Moment> moments, const Timeline& timeline,
                                        const Luck& luck, const Goal& goal) {
    // Several rolls can lead to one damage, and are then told in the order in which they were made.
    const auto largest = std::span{luck.swings}.first(luck.turning_points);
    std::vector<Swing> swings{largest.begin(), largest.end()};
    std::ranges::sort(swings, {}, &Swing::roll);
    for (const Swing& swing : swings) {
        const EventIndex roll = timeline.rolls()[index(swing.roll)];
        const Gain gain = gain_of(timeline, luck, goal, swing);
        Moment turning{MomentKind::turning_point, timeline.result_of(roll).value_or(roll),
                       owner_of(timeline, timeline.roll(swing.roll)).value(),
                       fmt::format("{}: {} points for {}",
                                   capitalised(what_came_of(timeline, swing.roll)),
                                   in_points(gain.change), gain.name)};
        const auto place = std::ranges::upper_bound(moments, turning.event, {}, &Moment::event);
        moments.insert(place, std::move(turning));
    }
    return moments;
}

} // namespace rollscope
