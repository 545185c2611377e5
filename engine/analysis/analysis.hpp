// The shape that every analysis has:
//
//     Checked<Request::Answer> analyse(const Request&, const Workers&, const SoFar<Answer>&);
//
// The request is plain data, and the answer depends on nothing else. `Workers` has the threads and
// the stop token. An analysis that is stopped returns its answer so far, with no stopped fight in
// it; `measured()` is false if that is nothing. Before its first fight it may instead end at a
// `stop_point`. analysis_codec.hpp writes requests and answers as JSON.
#pragma once

#include "engine/analysis/goal.hpp"
#include "engine/platform/workers.hpp"
#include "engine/scenario/scenario.hpp"

namespace rollscope {

// Is given the answer so far as it grows, and after a stop, on the thread that called `analyse`.
// It never gets one in which nothing is measured.
template <class Answer>
using SoFar = std::function<void(const Answer&)>;

// What `work` gives, or a refusal if it runs out of memory or meets a fault of Rollscope's own.
template <class Answer>
Checked<Answer> unless_it_fails(const auto& work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return refuse({}, "there is not enough memory for this");
    } catch (const std::logic_error& fault) {
        return refuse_for(fault);
    }
}

// Which fights to play. Fight i has the seed first_seed + i.
struct Sampling {
    Seed first_seed = 1;
    std::int64_t fights = 10'000;    // of each version of the scenario
    std::optional<double> precision; // end early once every margin is within this

    bool operator==(const Sampling&) const = default;
};

// A team fight on a map takes some ten times as long to play as any other, and one fighter counts
// for less in it, so the analyses have other defaults there.
inline bool is_large_fight(const Header& header) {
    return !header.map.empty() && header.fighters.size() > 2;
}

// Some fights in a row, counted from the first of a batch, that one thread plays at a time.
struct FightRun {
    std::int64_t begin = 0;
    std::int64_t end = 0;
};

// A stop loses the runs that are being played, so none is more than a small part of the fights
// before it.
inline std::vector<FightRun> in_runs(FightRun whole, std::int64_t longest) {
    constexpr std::int64_t parts = 16;
    std::vector<FightRun> runs;
    for (std::int64_t at = whole.begin; at < whole.end; at = runs.back().end)
        runs.emplace_back(
            at, std::min(whole.end, at + std::clamp<std::int64_t>(at / parts, 1, longest)));
    return runs;
}

} // namespace rollscope
