// Intervals for estimates from samples.
#pragma once

#include <cstdint>
#include <optional>

namespace rollscope {

constexpr double z_of_95 = 1.959963984540054; // standard errors to each end of an interval

struct Share {
    double value = 0;
    double low = 0;
    double high = 1;

    double margin() const { return (high - low) / 2; }
    bool measured() const { return low > 0 || high < 1; } // of one trial at least
    bool operator==(const Share&) const = default;
};

// With Wilson's 95% score interval, which stays honest near 0 and 1.
Share share_of(std::int64_t count, std::int64_t total);

// A difference of two chances or two means, with its 95% interval.
struct Change {
    double value = 0;
    double low = 0;
    double high = 0;

    double margin() const { return (high - low) / 2; }
    bool told_from_zero() const { return low > 0 || high < 0; }
    Change times(double factor) const;
    bool operator==(const Change&) const = default;
};

// Pairs of trials on the same dice, before and after some change.
struct Pairs {
    static constexpr std::int64_t enough_to_tell_a_saving = 10; // pairs that differ

    std::int64_t count = 0;
    std::int64_t before = 0; // successes
    std::int64_t gained = 0; // a success after, and not before
    std::int64_t lost = 0;

    void add(bool was, bool is);
    void merge(const Pairs& other);
    std::int64_t after() const { return before + gained - lost; }

    // With the interval of Bonett and Price (2012), which stays honest when few pairs differ.
    Change change() const;

    // How many times as many trials unpaired dice would need for the same interval. Nothing while
    // too few pairs differ to tell.
    std::optional<double> saving() const;
    bool operator==(const Pairs&) const = default;
};

} // namespace rollscope
