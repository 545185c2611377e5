// Every change of HP in a fight, with the HP before it, which the events do not carry.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope {

// Both ends are included.
struct EventSpan {
    EventIndex first = 0;
    EventIndex last = 0;

    bool operator==(const EventSpan&) const = default;
};

// `max_hp` is HP lost because the maximum fell under them.
enum class HpChangeKind : std::uint8_t { damage, heal, revival, max_hp };

struct HpChange {
    EventIndex event = 0;
    HpChangeKind kind = HpChangeKind::damage;
    FighterId target{};
    std::optional<FighterId> source;
    Hp amount = 0; // of damage, what shields absorbed and what went past the last HP included
    Hp absorbed = 0;
    Hp before = 0;
    Hp after = 0;

    bool is_loss() const { return kind == HpChangeKind::damage || kind == HpChangeKind::max_hp; }
    Hp overkill() const; // the damage past the last HP
    bool operator==(const HpChange&) const = default;
};

// In order of event.
std::vector<HpChange> hp_changes(const Timeline& timeline);
std::vector<HpChange> hp_changes(const Timeline& timeline, EventSpan span);

// The key of what gets the credit for a damage or a heal; empty for the other changes.
std::string_view key_of(const Timeline& timeline, const HpChange& change);

// The skill or passive that gets the credit: "Meteoric Flames" for the Burn that it left.
std::string source_name(const Timeline& timeline, const HpChange& change);

// What made the change itself: "Burn". It is empty where a log does not say.
std::string blow_name(const Timeline& timeline, const HpChange& change);

// Harm that a fighter did to itself, as by recoil, and not by a status that it bears.
bool is_self_inflicted(const Timeline& timeline, const HpChange& change);

// "Berserker's Eclipse Slash", "Poison", or for harm to oneself "its own Kamikazee".
std::string blow_with_owner(const Timeline& timeline, const HpChange& change);

// A lethal hit that its target survived.
struct Save {
    Hp lethal = 0;       // what it would have taken
    std::string saviour; // empty where the events do not say
};
std::optional<Save> save_in(const Timeline& timeline, const HpChange& change);

} // namespace rollscope
