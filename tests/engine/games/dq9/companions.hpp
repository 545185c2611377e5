// Names and readers for the tests of tactics and coups de grâce.
#pragma once

#include "tests/engine/games/dq9/encounter.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope::test::companions {

constexpr FighterId ann{0};
constexpr FighterId bob{1};
constexpr FighterId cid{2};
constexpr FighterId dot{3};

constexpr std::array tactics{"show-no-mercy", "fight-wisely", "mix-it-up", "focus-on-healing",
                             "dont-use-mp"};

inline std::string with(std::string_view fields, std::string_view more) {
    return fmt::format("{}{}{}", fields, more.empty() ? "" : ", ", more);
}

inline std::string on(std::string_view tactic, std::string_view more = "") {
    return with(fmt::format("tactic = '{}'", tactic), more);
}

inline std::string glowing(std::string_view vocation, std::string_view more = "") {
    return with(fmt::format("vocation = '{}', level = 45, glowing = true", vocation), more);
}

inline std::string at_percent(int hp) { return fmt::format("stats.hp = 100, hp = {}", hp); }

// A monster that seems to need this many of the fixture's blows of 50:
// ⌈HP ÷ (0.9375 × 50 + 0.5)⌉ + 1.
inline std::string lasting(int attacks) { return fmt::format("stats.hp = {}", 47 * (attacks - 1)); }

inline std::string ailment(std::string_view status) {
    return fmt::format(
        "name = 'Hex', effects = [{{ type = 'ailment', status = '{}', chance = 100 }}]", status);
}

inline std::string last_cast(const Timeline& fight, FighterId who = ann) {
    const Texts casts = casts_of(fight, who);
    return casts.empty() ? "nothing" : casts.back();
}

inline event::Decision last_decision(const Timeline& fight, FighterId who = ann) {
    const auto decisions = decisions_of(fight, who);
    REQUIRE_FALSE(decisions.empty());
    return decisions.back();
}

// Of Ann's last decision.
inline Alternative candidate(const Timeline& fight, const std::string& name) {
    const event::Decision decision = last_decision(fight);
    const auto found = std::ranges::find_if(decision.candidates, [&](const Alternative& one) {
        return one.label == name || one.label.starts_with(name + " on ");
    });
    REQUIRE_MESSAGE(found != decision.candidates.end(), name);
    return *found;
}

inline double score_of(const Timeline& fight, const std::string& name) {
    return candidate(fight, name).score.value_or(-1);
}

// As the fight ends: the detail of a state, else its key, else "no".
inline std::string held(const Timeline& fight, FighterId who, std::string_view key) {
    const Scene scene = last_scene(fight);
    for (const HeldStatus& one : scene[who].statuses)
        if (one.key == key) return one.detail.empty() ? one.key : one.detail;
    return "no";
}

// The round in which the state first ended, or 0.
inline int round_of_end(const Timeline& fight, FighterId who, std::string_view key) {
    int round = 0;
    for (const Event& event : fight.events()) {
        if (const auto* started = event.as<event::Round>()) round = started->number;
        if (const auto* status = event.as<event::Status>(); status && status->target == who &&
                                                            status->held.key == key &&
                                                            status->change == StatusChange::ended)
            return round;
    }
    return 0;
}

} // namespace rollscope::test::companions
