#include "engine/report/story/moments.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/luck_report.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope {

std::vector<Moment> moments_of(const Timeline& timeline) {
    std::vector<Moment> moments;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        const auto add = [&](MomentKind kind, FighterId id, std::string_view what) {
            moments.emplace_back(kind, i, id,
                                 fmt::format("{} {}", timeline.fighter(id).name, what));
        };
        if (const auto* fall = timeline[i].as<event::Defeat>())
            add(MomentKind::fall, fall->target, "falls");
        if (const auto* back = timeline[i].as<event::Revival>())
            add(MomentKind::revival, back->target, "is revived with " + grouped(back->hp) + " HP");
        if (const auto* action = timeline[i].as<event::Action>();
            action && action->kind == ActionKind::skip)
            add(MomentKind::lost_turn, action->actor, "loses a turn to " + name_at(timeline, i));
    }
    return moments;
}

std::vector<Moment> moments_of(const Timeline& timeline, const Luck& luck, const Goal& goal) {
    std::vector<Moment> moments = moments_of(timeline);
    for (const Swing& swing : std::span{luck.swings}.first(luck.turning_points)) {
        const EventIndex roll = timeline.rolls()[index(swing.roll)];
        moments.emplace_back(MomentKind::turning_point, timeline.result_of(roll).value_or(roll),
                             owner_of(timeline, timeline.roll(swing.roll)),
                             sentence_of(timeline, luck, goal, swing));
    }
    std::ranges::stable_sort(moments, {}, &Moment::event);
    return moments;
}

} // namespace rollscope
