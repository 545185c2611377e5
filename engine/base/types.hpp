// The small types and limits that every part of Rollscope shares.
#pragma once

#include "engine/base/names.hpp"

#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>

namespace rollscope {

using Seed = std::uint64_t;
using Hp = std::int64_t;
using EventIndex = std::size_t;

// Recorded times are whole milliseconds, so that sums are exact; a playhead moves in Seconds.
using Time = std::chrono::milliseconds;
using Seconds = std::chrono::duration<double>;

// Ids count from 0 in order of appearance and are never used again.
enum class FighterId : std::uint16_t {};
enum class RollId : std::uint32_t {};

template <class Enum>
    requires std::is_enum_v<Enum>
constexpr std::size_t index(Enum value) {
    return static_cast<std::size_t>(value);
}

template <class Enum>
constexpr bool is_one_of(Enum value, std::same_as<Enum> auto... listed) {
    return ((value == listed) || ...);
}

enum class Side : std::uint8_t { left, right };
constexpr auto names_of(Side) { return names("left", "right"); }
constexpr Side other(Side side) { return static_cast<Side>(index(side) ^ 1U); }

struct FighterRef {
    FighterId id;
    Side side;
    std::uint32_t dice_key = std::to_underlying(id); // an arrival has one that is not its id

    bool operator==(const FighterRef&) const = default;
};

// A fight is unfinished when it meets a limit of the engine, so that the game's rules have not
// decided it.
enum class Outcome : std::uint8_t { left, right, draw, fled, unfinished };
constexpr auto names_of(Outcome) { return names("left", "right", "draw", "fled", "unfinished"); }
constexpr Outcome victory(Side side) { return side == Side::left ? Outcome::left : Outcome::right; }

// Where a rule or a figure comes from, the most trusted first.
enum class Basis : std::uint8_t { guide, community, assumed };
constexpr auto names_of(Basis) { return names("guide", "community", "assumed"); }

struct Chance {
    double value = 0;

    constexpr bool possible() const { return value > 0; }
    constexpr bool certain() const { return value >= 1; }
    bool operator==(const Chance&) const = default;
};

struct Cell {
    std::int16_t x = 0;
    std::int16_t y = 0;

    bool operator==(const Cell&) const = default;
};

namespace limit {
constexpr Seed seed = (Seed{1} << 53) - 1;  // any JSON reader keeps it exact
constexpr std::size_t fighters = 32;        // at once; any number may come and go
constexpr std::size_t fighter_ids = 65'535; // in one fight; more than its rounds can bring
constexpr int rounds = 1'000;
constexpr int grid = 64; // cells a side
constexpr std::uint32_t rolls_and_effects = 100'000;
constexpr Hp amount = 10'000'000'000; // of HP, and of one damage, heal or shield
constexpr std::size_t nesting = 32;
constexpr std::size_t entries = 1'000; // of one table in a scenario
constexpr std::size_t scenario_bytes = std::size_t{1} << 20;
constexpr std::size_t replay_bytes = std::size_t{512} << 20;
constexpr std::size_t replay_line_bytes = std::size_t{8} << 20;
} // namespace limit

template <class... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};

} // namespace rollscope
