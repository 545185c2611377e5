// Auras: statuses that allies hold for as long as they stand near someone.
#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr Salt aura_salt{"aura"};

// Off the grid an aura reaches its own holder alone.
bool reaches(const Setup& setup, const Among& among, const FighterState& source,
             const FighterState& unit) {
    const bool itself = &unit == &source;
    if (!source.standing() || unit.ref.side != source.ref.side || (among.others_only && itself) ||
        (among.characters_only && !unit.is_character()))
        return false;
    if (!setup.on_grid()) return itself;
    return !among.area || among.area->covers(source.cell, source.cell, unit.cell);
}

bool is_kept_up(const Fight& fight, const FighterState& unit, const ActiveStatus& given) {
    return std::ranges::any_of(fight.state.roster.bodies(), [&](const FighterState& source) {
        return std::ranges::any_of(source.statuses, [&](const ActiveStatus& held) {
            const std::optional<Aura>& aura = held.status->aura;
            return aura && aura->apply.status == given.status && held.author == given.author &&
                   held.instance != given.instance &&
                   reaches(fight.setup, aura->among, source, unit);
        });
    });
}

// Two auras of one kind give one status.
void spread_aura(Fight& fight, const FighterState& source, const ActiveStatus& held,
                 const Occasion& occasion) {
    const Aura& aura = *held.status->aura;
    FighterState& giver = fight.state[held.author.fighter];
    for (FighterState& unit : fight.state.roster.bodies()) {
        const auto same = [&](const ActiveStatus& one) {
            return one.status->salt == aura.apply.status->salt;
        };
        if (!in_play(fight, unit) || !reaches(fight.setup, aura.among, source, unit) ||
            find_status(unit, same) || !can_hold(unit, *aura.apply.status, giver))
            continue;
        const Occasion given{occasion.place.within(aura_salt + axis::target(unit.ref.dice_key)),
                             giver, giver, no_facts, occasion.depth + 1};
        give_status(fight, aura.apply, {given, unit, held.author.account}, HeldAs::aura);
    }
}

} // namespace

// A status that an aura gives has no aura itself.
void refresh_auras(Fight& fight, const Occasion& occasion) {
    if (!fight.setup.has_auras || occasion.depth >= deepest_nesting) return;
    for (FighterState& unit : fight.state.roster.bodies())
        end_statuses(fight, unit, "expired", occasion, [&](const ActiveStatus& held) {
            return held.held_as == HeldAs::aura && !is_kept_up(fight, unit, held);
        });
    for (FighterState& source : fight.state.roster.bodies())
        for_each_status(fight, source, [&](const ActiveStatus& held) {
            if (held.status->aura && held.held_as != HeldAs::aura)
                spread_aura(fight, source, held, occasion);
        });
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
