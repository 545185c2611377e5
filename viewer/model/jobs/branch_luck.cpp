#include "viewer/model/jobs/branch_luck.hpp"

namespace rollscope::viewer {
namespace {

JobQuestion luck_question(const std::shared_ptr<const Recording>& recording, LuckDepth depth) {
    return {{recording}, {index(depth)}};
}

} // namespace

void BranchLuck::follow(const Branch& shown, const Goal& goal, const Branch* pinned) {
    if (play_outs_ == 0) return;
    if (shown.recording->log) return job.forget();
    if (std::exchange(goal_, goal.text()) != goal.text()) {
        job.forget();
        measured_.clear();
    }
    const auto finished = [&] { return of(shown.recording) && of(shown.recording)->finished; };
    if (!finished()) measure(shown.recording, goal, LuckDepth::swings);
    if (!finished()) return;
    const auto& dashed =
        pinned && pinned->recording != shown.recording ? pinned->recording : shown.parent;
    if (dashed && (!of(dashed) || job.is_about(luck_question(dashed, LuckDepth::curve))))
        measure(dashed, goal, LuckDepth::curve);
    else
        job.forget();
}

void BranchLuck::mark_turning_points(Playback& playback, const Goal& goal) const {
    const Recording& recording = *playback.recording();
    const Luck* luck = of(playback.recording());
    const auto swings = luck && luck->finished ? luck->swings : std::span<const Swing>{};
    if (swings.empty() == playback.has_swings()) playback.set_swings(swings);

    const std::size_t wanted = swings.empty() ? 0 : luck->turning_points;
    if (playback.moments().size() == recording.moments.size() + wanted) return;
    playback.set_moments(
        wanted == 0 ? recording.moments
                    : with_turning_points(recording.moments, recording.timeline, *luck, goal));
}

void BranchLuck::measure(const std::shared_ptr<const Recording>& recording, const Goal& goal,
                         LuckDepth depth) {
    job.follow(luck_question(recording, depth), [&] {
        const Timeline& fight = recording->timeline;
        return recording->scenario.and_then([&](const Scenario& scenario) {
            // A pinned fight may have other fighters than those that the goal was read for.
            const auto own = goal.is_left_win() ? Goal{}
                                                : Goal::parse(goal.text(), "--goal", *scenario.game,
                                                              *scenario.matchup);
            return own.transform([&](const Goal& measured) {
                return LuckRequest{scenario,
                                   measured,
                                   fight.header().seed,
                                   fight.header().forces,
                                   play_outs_.value_or(play_outs_for(fight)),
                                   depth};
            });
        });
    });
    auto latest = job.take();
    if (!latest || !*latest) return;
    Luck& luck = **latest;
    luck.finished &= depth == LuckDepth::swings;
    std::erase_if(measured_, [&](const Measured& one) {
        return one.recording.expired() || one.recording.lock() == recording;
    });
    measured_.emplace_back(recording, std::move(luck));
}

const Luck* BranchLuck::of(const std::shared_ptr<const Recording>& recording) const {
    const auto found = std::ranges::find(measured_, recording,
                                         [](const Measured& one) { return one.recording.lock(); });
    return recording && found != measured_.end() ? &found->luck : nullptr;
}

} // namespace rollscope::viewer
