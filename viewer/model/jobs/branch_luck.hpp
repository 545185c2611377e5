// The luck of each branch: which to measure next, and what is known of those that were shown.
#pragma once

#include "engine/analysis/luck/luck.hpp"
#include "viewer/model/document/branches.hpp"
#include "viewer/model/jobs/job.hpp"
#include "viewer/model/playback/playback.hpp"

namespace rollscope::viewer {

class BranchLuck {
public:
    Job<Luck> job; // its answers are read through `of`

    // With no count of play-outs it takes the usual one for each fight; with 0 it does nothing.
    explicit BranchLuck(std::optional<std::int64_t> play_outs = {}) : play_outs_(play_outs) {}

    // Measures the branch on show, and then the curve of the fight beside it if that has none:
    // the pinned one, else its parent.
    void follow(const Branch& shown, const Goal& goal, const Branch* pinned = nullptr);

    // Gives the playback the swings and the turning points once they are measured, and takes them
    // back when the goal changes. Otherwise it does nothing, so it is called after each `follow`.
    void mark_turning_points(Playback& playback, const Goal& goal) const;

    // As far as it has got; null until there is a curve. It is finished once it has its swings.
    const Luck* of(const std::shared_ptr<const Recording>& recording) const;

private:
    struct Measured {
        std::weak_ptr<const Recording> recording;
        Luck luck;
    };

    void measure(const std::shared_ptr<const Recording>& recording, const Goal& goal,
                 LuckDepth depth);

    std::optional<std::int64_t> play_outs_;
    std::string goal_;
    std::vector<Measured> measured_;
};

} // namespace rollscope::viewer
