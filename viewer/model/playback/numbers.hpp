// The numbers on the stage and their running total, as functions of the playhead. Only one
// volley's numbers are ever on show, so those of two actions cannot be taken for one another.
#pragma once

#include "viewer/model/playback/playback.hpp"

namespace rollscope::viewer {

// One hit, heal, miss or new status, or several of them added up.
struct StageNumber {
    const HitMark* mark = nullptr; // the latest of them
    ImpactKind kind = ImpactKind::hit;
    int count = 1;
    Hp amount = 0;
    double share = 0;        // of the fighter's HP
    std::string_view source; // "Burn"; empty for the action's own

    std::string text() const;  // "21,610", "+320", "dodged"
    std::string label() const; // "Radiant Sear ×3"
    double size() const;       // in lines of ordinary text, from 1 to 2.5

    bool operator==(const StageNumber&) const = default;
};

struct NumberColumns {
    std::vector<StageNumber> own;    // the action's hits, one by one and oldest first
    std::vector<StageNumber> others; // a line for each tick, passive and new status

    bool operator==(const NumberColumns&) const = default;
};

struct ShownNumbers {
    const Volley* volley = nullptr;
    double opacity = 0;
    std::vector<NumberColumns> on; // by fighter

    bool operator==(const ShownNumbers&) const = default;
};

// Those of the volley that is playing. Until it has one, those of the volley before stay, dimmed.
ShownNumbers numbers_at(const Playback& playback);

// So that there are at most `most`.
std::vector<StageNumber> with_oldest_summed(std::span<const StageNumber> numbers, std::size_t most);

// For where there is little room: one number for all the damage and one for all the healing, or
// with neither, the latest miss or status. A total names its source if it has only one.
std::vector<StageNumber> totals_of(const NumberColumns& columns);

// An action's name, and what it has done so far.
struct ActionCounter {
    const Block* block = nullptr;
    std::string count;  // "16 hits", "2 hits, 1 miss", "heals"; empty until something has landed
    std::string amount; // "425,742"
    bool heals = false;
    bool lone = false; // it is a total of one number, and would only repeat that
    double weight = 0;

    bool operator==(const ActionCounter&) const = default;
};

// None for a volley that is no action.
std::optional<ActionCounter> counter_of(const Playback& playback, const Volley& volley);

// The latest volley that has begun; null if none has.
const Volley* volley_at(const Playback& playback);

// 1 while the volley plays, less once the fight has moved on, and 0 soon after.
double opacity_of(const Playback& playback, const Volley& volley);

} // namespace rollscope::viewer
