// Damage and healing added up by who did it, and with what.
#pragma once

#include "engine/report/story/hp_changes.hpp"

namespace rollscope {

// `damage` and `healing` are the sums of the events' amounts. The other figures say how much of the
// damage took no HP from a foe; they can overlap.
struct SourceTotal {
    std::optional<FighterId> fighter; // a summon's owner; none for what is nobody's doing
    std::string key;
    std::string name;
    Hp damage = 0; // what shields absorbed included
    Hp healing = 0;
    Hp absorbed = 0;
    Hp overkill = 0;    // past a target's last HP
    Hp to_own_side = 0; // the fighter itself included
    int hits = 0;       // that dealt damage, ticks included
    int criticals = 0;
    std::optional<FighterId> summon; // the first of those that did it for the fighter

    // A log has said who did it at most, and not with what.
    bool is_unnamed() const { return key.empty() && name == "Damage"; }
    bool operator==(const SourceTotal&) const = default;
};

// "Berserker's Eclipse Slash", "Bite from Archmage's Flame Wolf"; with no fighter, its name alone.
std::string source_with_owner(const Timeline& timeline, const SourceTotal& source);

// By fighter, and then the largest first.
std::vector<SourceTotal> totals_in(const Timeline& timeline, EventSpan span);
std::vector<SourceTotal> totals_of(const Timeline& timeline, std::span<const HpChange> changes);

} // namespace rollscope
