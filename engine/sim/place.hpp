// Where a roll stands in a fight, as a hash. A draw depends on the seed and the place alone,
// so changing one roll or one build leaves every other draw as it was.
#pragma once

#include "engine/base/types.hpp"

#include <cstdint>
#include <string_view>

namespace rollscope {

// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014).
constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

// One coordinate of a place. Salts come from keys, never from positions in an enum or a table,
// so that new rules and content do not change old seeds.
class Salt {
public:
    constexpr Salt() = default;

    constexpr explicit Salt(std::string_view key) : bits_(0x9E3779B97F4A7C15) {
        for (const char letter : key) bits_ = mix(bits_ + static_cast<unsigned char>(letter));
    }

    // The nth along this coordinate: hit 3, turn 12.
    constexpr Salt operator()(std::uint64_t nth) const { return Salt{(bits_ | 1) * (nth + 1)}; }
    constexpr Salt operator+(Salt other) const { return Salt{bits_ + other.bits_}; }
    constexpr Salt within(Salt inner) const { return Salt{mix(bits_) + inner.bits_}; }
    constexpr std::uint64_t bits() const { return bits_; }
    bool operator==(const Salt&) const = default;

private:
    constexpr explicit Salt(std::uint64_t bits) : bits_(bits) {}

    std::uint64_t bits_ = 0;
};

namespace axis {
constexpr Salt actor{"actor"};
constexpr Salt target{"target"};
constexpr Salt turn{"turn"};
constexpr Salt hit{"hit"};
constexpr Salt occurrence{"occurrence"};
} // namespace axis

// A fighter's coordinates on two of those axes, for a game that keeps them at hand.
struct FighterSalts {
    Salt as_actor;
    Salt as_target;

    static constexpr FighterSalts of(FighterRef fighter) {
        return {axis::actor(fighter.dice_key), axis::target(fighter.dice_key)};
    }

    bool operator==(const FighterSalts&) const = default;
};

// A chance as the count of tickets that win, which settles a roll with no floating point.
// `ticket < winners` exactly when `draw < chance`.
struct Threshold {
    static constexpr std::int64_t all = std::int64_t{1} << 53;

    Chance chance;
    std::int64_t winners = 0;

    static constexpr Threshold of(Chance chance) {
        const double exact = chance.value * 0x1p53;
        const auto whole = static_cast<std::int64_t>(exact);
        return {chance, whole + (static_cast<double>(whole) < exact ? 1 : 0)};
    }

    bool operator==(const Threshold&) const = default;
};

class DicePlace {
public:
    static constexpr DicePlace of_seed(Seed seed) {
        return DicePlace{mix(seed + 0x9E3779B97F4A7C15)};
    }

    // A neighbouring place; this costs one addition.
    constexpr DicePlace at(Salt salt) const { return DicePlace{bits_ + salt.bits()}; }

    // A nested place, such as a cast, whose own neighbours cannot meet this one's.
    // It need only undo the linearity of `at`, since a draw mixes in full.
    constexpr DicePlace within(Salt salt) const {
        const std::uint64_t sum = bits_ + salt.bits();
        return DicePlace{(sum ^ (sum >> 32)) * 0xD6E8FEB86659FD93};
    }

    // Uniform below 2^53.
    constexpr std::int64_t ticket() const { return static_cast<std::int64_t>(mix(bits_) >> 11); }

    // Uniform in [0, 1). As a float it is the double rounded to the nearest, which may be 1.
    template <class Real = double>
    constexpr Real draw() const {
        return static_cast<Real>(ticket()) * Real{0x1p-53};
    }

private:
    constexpr explicit DicePlace(std::uint64_t bits) : bits_(bits) {}

    std::uint64_t bits_;
};

} // namespace rollscope
