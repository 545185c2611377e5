// The evidence that outcomes do not follow their stated odds, as the winnings of bets against them.
//
// Each bet is fair if the odds are true, so a stake of 1 is then worth 1 on average, and grows to
// N in at most one case of N (Markov's inequality). That holds for few rolls and rare chances, for
// odds that depend on earlier rolls, and for fights that stop on a success.
#pragma once

#include <array>
#include <cstdint>

namespace rollscope {

class Evidence {
public:
    // `outcome` is from 0 to 1, and `mean`, strictly between them, is what it should average.
    void add(double outcome, double mean);

    std::int64_t count() const { return count_; }
    double observed() const { return outcomes_ / static_cast<double>(count_); }
    double expected() const { return means_ / static_cast<double>(count_); }

    // What a stake of 1, spread over all the bets, has become. It stops at about 10^270.
    double winnings() const;

private:
    // Each bet is that the true odds are so many times the stated ones, or as many times less.
    static constexpr std::array ratios{1.02, 1.05, 1.12, 1.28, 1.6, 2.5, 6.0, 40.0};

    // A double alone would overflow, or sink to a zero that it could not come back from.
    struct Purse {
        double fraction = 1;
        std::int64_t exponent = 0; // of 2

        void multiply(double factor);
    };

    std::array<Purse, 2 * ratios.size()> purses_;
    std::int64_t count_ = 0;
    double outcomes_ = 0;
    double means_ = 0;
};

// About how many standard errors a rate must be off, for winnings of `needed` in 9 cases of 10.
double errors_to_win(double needed);

} // namespace rollscope
