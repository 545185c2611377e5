// A fight as an outline of lines, for the terminal and the window.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope {

enum class LineKind : std::uint8_t {
    round,
    battlefield,
    turn,
    action,
    hit,
    critical,
    blocked,
    miss,
    heal,
    status,
    resource,
    passive,
    note,
    decision,
    ending
};
constexpr auto names_of(LineKind) {
    return names("round", "battlefield", "turn", "action", "hit", "critical", "blocked", "miss",
                 "heal", "status", "resource", "passive", "note", "decision", "ending");
}

struct LogLine {
    EventIndex event = 0;   // where it begins
    EventIndex subject = 0; // what it tells of: a hit's line begins at the hit and tells its damage
    std::optional<std::size_t> parent;
    int depth = 0;
    LineKind kind = LineKind::note;
    std::optional<FighterId> fighter; // whose doing it is
    std::string text;
    std::string amount;
    std::optional<FighterId> affected; // whose HP it changed, and to what
    Hp hp = 0;
    bool passive = false; // it is a passive or a tick, or comes of one
    std::string cost;     // what it took to do, with which the text ends: "−2 AP"
    std::string aside;    // what went with a hit, and is no part of the text: "+6 Fantasmia"
};

// In order of event. Cooldowns, stats and rolls that came to nothing are left out.
std::vector<LogLine> narrate(const Timeline& timeline);

} // namespace rollscope
