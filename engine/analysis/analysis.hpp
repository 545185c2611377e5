// The shape that every analysis has:
//
//     Checked<Request::Answer> analyse(const Request&, const Workers&, const SoFar<Answer>&);
//
// The request is plain data, and the answer depends on nothing else. `Workers` has the threads and
// the stop token. An analysis that is stopped returns its answer so far, with no stopped fight in
// it. analysis_codec.hpp writes requests and answers as JSON.
#pragma once

#include "engine/analysis/goal.hpp"
#include "engine/platform/workers.hpp"
#include "engine/scenario/scenario.hpp"

namespace rollscope {

// Is given the answer so far each time that it has grown, on the thread that called `analyse`.
template <class Answer>
using SoFar = std::function<void(const Answer&)>;

// Which fights to play. Fight i has the seed first_seed + i.
struct Sampling {
    Seed first_seed = 1;
    std::int64_t fights = 10'000;    // of each version of the scenario
    std::optional<double> precision; // end early once every margin is within this

    bool operator==(const Sampling&) const = default;
};

} // namespace rollscope
