// Every change of HP in a fight, with the HP before it, which the events do not carry.
#pragma once

#include "engine/analysis/credit.hpp"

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

// Who gets the credit for a damage or a heal, and with what.
struct HpCredit {
    std::optional<FighterId> fighter; // a summon's owner; none for what is nobody's doing
    std::string_view key;
    std::string_view summon; // the name of the one that did it for the fighter
};
HpCredit credit_for(const Timeline& timeline, const HpChange& change);

} // namespace rollscope
