// The fights that a search for a break-even value plays with one value of a stat.
#pragma once

#include "engine/analysis/why/break_even.hpp"

namespace rollscope {

// In actions of a duel off a map, so that a budget ends at the same fight on any machine.
using Work = std::int64_t;

Work work_of(const Header& header, const Result& result);

// The scenario as it stands, on the seeds that the searches play.
struct Unchanged {
    struct Fight {
        Result result;
        bool met = false;
    };

    Scenario scenario; // a lean copy
    Goal goal;
    Seed first_seed = 1;
    std::vector<Fight> fights;
    Share chance;
    bool costly = false; // its fights take long, so fewer values are tried
};

struct Spent {
    std::int64_t fights = 0;
    Work work = 0;
    Unfinished unfinished; // of the checks alone, since a search tries absurd values too
};

// Its chance is estimated with the help of the unchanged fights on the same seeds: as far as the
// two go together, the luck of those seeds is known and is taken out (a control variate).
class ValueTrial {
public:
    ValueTrial(const Unchanged& unchanged, const Scenario& version, Spent& spent);

    void play_up_to(std::int64_t fights);
    std::int64_t fights() const { return fights_; }
    bool exhausted() const { return fights_ == std::ssize(unchanged_->fights); }
    bool changed_a_fight() const { return changed_; }
    Work work_per_fight() const { return work_ / std::max<std::int64_t>(1, fights_); }

    // Plays seeds that nothing else has played, and counts them in `chance` from then on.
    Share check(std::int64_t fights);

    double chance() const;
    double noise() const; // the standard error of its difference from the unchanged chance
    double error() const; // the standard error of `chance`, before any check

private:
    Unchanged::Fight play(Seed seed);
    double slope() const; // of its results on the unchanged ones

    const Unchanged* unchanged_;
    Spent* spent_;
    std::shared_ptr<const Matchup> matchup_;
    Judge judge_;
    std::int64_t fights_ = 0;
    double met_ = 0;
    double met_unchanged_ = 0;
    double met_in_both_ = 0;
    bool changed_ = false;
    Work work_ = 0;
    std::optional<Share> checked_;
};

Unchanged::Fight play_judged(const Matchup& matchup, const Judge& judge, Seed seed);

} // namespace rollscope
