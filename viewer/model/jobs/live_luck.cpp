#include "viewer/model/jobs/live_luck.hpp"

namespace rollscope::viewer {

void LiveLuck::follow(const Branch& shown, const Goal& goal) {
    if (std::exchange(goal_, goal.text()) != goal.text()) {
        rest();
        kept_.clear();
    }
    if (shown.recording != followed_) {
        rest();
        followed_ = shown.recording;
        if (const Luck* known = of(followed_); !known || !known->finished)
            measure(followed_, goal, Depth::swings);
    }
    keep_delivered();
    if (const Luck* own = of(followed_);
        own && own->finished && shown.parent && measured_ != shown.parent && !of(shown.parent))
        measure(shown.parent, goal, Depth::curve);
}

void LiveLuck::measure(const std::shared_ptr<const Recording>& recording, const Goal& goal,
                       Depth depth) {
    if (!recording->scenario || play_outs_ == 0) return;
    const auto own = goal.read_for(*recording->scenario->game, *recording->scenario->matchup);
    if (!own) return;
    measured_ = recording;
    job_.start([recording, goal = *own, depth, count = play_outs_](const KeepGoing& keep_going,
                                                                   const auto& deliver) {
        const LuckPlan plan{goal, count.value_or(usual_play_outs(recording->timeline)), depth,
                            deliver};
        Luck luck = measure_luck(recording->timeline, *recording->scenario->matchup, plan,
                                 workers_for(keep_going));
        if (luck.finished && depth == Depth::swings) deliver(std::move(luck));
    });
}

const Luck* LiveLuck::of(const std::shared_ptr<const Recording>& recording) const {
    const auto found =
        std::ranges::find(kept_, recording, [](const Kept& one) { return one.recording.lock(); });
    return recording && found != kept_.end() ? &found->luck : nullptr;
}

void LiveLuck::rest() {
    job_.cancel();
    keep_delivered();
    followed_.reset();
    measured_.reset();
}

void LiveLuck::keep_delivered() {
    auto latest = job_.take();
    if (!latest) return;
    std::erase_if(kept_, [&](const Kept& one) {
        return one.recording.expired() || one.recording.lock() == measured_;
    });
    kept_.emplace_back(measured_, std::move(*latest));
}

} // namespace rollscope::viewer
