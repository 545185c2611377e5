// The values that would make the open scenario an even fight, each a click from Compare.
#pragma once

#include "engine/analysis/why/break_even.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/ui/wish.hpp"

namespace rollscope::viewer {

class BreakEvenTable {
public:
    // Flows down a scrolling region, and asks again if the scenario, the goal or the fighter is
    // new. The session must have a scenario with that fighter.
    Wish show(Session& session, std::size_t fighter);

    void suspend() { job_.suspend(); } // for a frame in which it is not shown
    const Job<BreakEven>& job() const { return job_; }

private:
    Job<BreakEven> job_;
};

} // namespace rollscope::viewer
