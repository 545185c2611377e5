// Versions of a scenario, played on the same seeds.
#pragma once

#include "engine/analysis/analysis.hpp"

namespace rollscope {

// One version with its goal. Where it has several opponents, the seeds go to each in turn.
class Variant {
public:
    Variant() = default;
    Variant(const Scenario& scenario, const Goal& goal) { add_opponent(scenario, goal); }

    void add_opponent(const Scenario& scenario, const Goal& goal) {
        matchups_.push_back(scenario.matchup);
        judges_.emplace_back(*scenario.matchup, goal);
    }

    Verdict play(Seed seed) const { return judges_[seed % judges_.size()].play(seed); }

private:
    std::vector<std::shared_ptr<const Matchup>> matchups_;
    std::vector<Judge> judges_;
};

using Verdicts = std::vector<Verdict>;

// Each variant's verdicts on some fights of the batch that begins with `first_seed`. If it is
// stopped, they are those on the first seeds that every variant has played.
std::vector<Verdicts> play_all(std::span<const Variant* const> variants, Seed first_seed,
                               FightRun fights, const Workers& workers);

} // namespace rollscope
