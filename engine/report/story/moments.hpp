// The moments of a fight that a watcher must not miss.
#pragma once

#include "engine/analysis/luck/luck.hpp"

namespace rollscope {

// A `save` is a lethal hit survived.
enum class MomentKind : std::uint8_t { save, fall, revival, lost_turn, turning_point };
constexpr auto names_of(MomentKind) {
    return names("save", "fall", "revival", "lost_turn", "turning_point");
}

struct Moment {
    MomentKind kind = MomentKind::fall;
    EventIndex event = 0; // once it has happened, the moment can be seen
    FighterId fighter{};  // whom it befell; for a turning point, whose roll it was
    std::string text;     // "Berserker survives a lethal hit on 1 HP"

    bool operator==(const Moment&) const = default;
};

// In order of event. They are found from the events alone, so none is a turning point. What
// befalls a summon is no moment.
std::vector<Moment> moments_of(const Timeline& timeline);

// Those, and the turning points in their places.
std::vector<Moment> moments_of(const Timeline& timeline, const Luck& luck, const Goal& goal);

// The same from moments that were found before, with no pass over the events.
std::vector<Moment> with_turning_points(std::vector<Moment> moments, const Timeline& timeline,
                                        const Luck& luck, const Goal& goal);

} // namespace rollscope
