// The luck of the fight on show, worked out in the background and kept for each branch.
#pragma once

#include "engine/analysis/luck/luck.hpp"
#include "viewer/model/document/branches.hpp"
#include "viewer/model/jobs/job.hpp"

namespace rollscope::viewer {

class LiveLuck {
public:
    // With no count of play-outs it takes the usual one for each fight; with 0 it does nothing.
    explicit LiveLuck(std::optional<std::int64_t> play_outs = {}) : play_outs_(play_outs) {}

    // Starts on a fight or a goal that is new, and takes what has come in. A branch's parent
    // gets a curve afterwards, if it has none.
    void follow(const Branch& shown, const Goal& goal);

    // As far as it has got; null until there is a curve.
    const Luck* of(const std::shared_ptr<const Recording>& recording) const;

    bool busy() const { return job_.busy(); }
    double progress() const { return job_.done(); }
    void cancel() { job_.cancel(); }

    // Stops unfinished work, which the next `follow` does again.
    void rest();

private:
    struct Kept {
        std::weak_ptr<const Recording> recording;
        Luck luck;
    };

    void measure(const std::shared_ptr<const Recording>& recording, const Goal& goal, Depth depth);
    void keep_delivered();

    std::optional<std::int64_t> play_outs_;
    std::string goal_;
    std::shared_ptr<const Recording> followed_;
    std::shared_ptr<const Recording> measured_; // by the job
    std::vector<Kept> kept_;
    Job<Luck> job_;
};

} // namespace rollscope::viewer
