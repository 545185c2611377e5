// A number that each fight gives, which an analysis can measure in place of a share.
#pragma once

#include <cstdint>
#include <string>

namespace rollscope {

// Ten billion fights of damage do not fit in 64 bits.
__extension__ using Total = __int128;

enum class Better : bool { higher, lower };

// A fight's value of it is a whole number of ticks, so that sums of them, in a Total, are exact.
struct Measure {
    static constexpr std::int64_t ticks_in_a_share = 1'000'000'000;

    std::string term;      // as it was typed: "removed(ap, left)"
    std::string label;     // for people: "AP removed by Xelor"
    std::string unit;      // "AP", "HP", "rounds"; empty for a share or a bare count
    bool is_share = false; // from 0 to 1, or as the margin is from −1; otherwise a tick is 1
    bool is_signed = false;
    Better better = Better::higher;

    double scale() const { return is_share ? static_cast<double>(ticks_in_a_share) : 1; }
    double value_of(std::int64_t ticks) const { return static_cast<double>(ticks) / scale(); }
    int direction() const { return better == Better::higher ? 1 : -1; }

    // A value or a mean, not in ticks, and without its unit: "1,250", "1.73", "−42.5%".
    std::string text_of(double value) const;

    bool operator==(const Measure&) const = default;
};

} // namespace rollscope
