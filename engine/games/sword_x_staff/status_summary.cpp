#include "engine/games/sword_x_staff/status_summary.hpp"

#include "engine/games/sword_x_staff/state.hpp"

namespace rollscope::sxs {

StatusSummary summarise(const FighterState& fighter) {
    const Build& build = *fighter.build;
    Traits traits = build.traits;
    std::uint8_t debuff_kinds = 0;
    MomentMask statuses_listen = 0;
    for (const ActiveStatus& held : fighter.statuses) {
        const StatusSpec& status = *held.status;
        statuses_listen |= status.listens;
        traits.add(status.traits);
        const auto same_family = [&](const ActiveStatus& older) {
            return older.status->family == status.family;
        };
        if (harmful(status.kind) && std::none_of(fighter.statuses.begin(), &held, same_family))
            ++debuff_kinds;
    }
    MomentMask listens = statuses_listen;
    for (const CharmTrigger& charm : build.triggers)
        if (fighter.has_uses(charm)) listens |= bit(charm.on);
    constexpr MomentMask losses = bit(Moment::hp_lost) | bit(Moment::hp_below) |
                                  bit(Moment::turn_loss) | bit(Moment::total_loss);
    constexpr MomentMask hits = bit(Moment::hit_taken) | bit(Moment::damage_taken) |
                                bit(Moment::block) | bit(Moment::absorb);
    traits.add({.feels_loss = (listens & losses) != 0, .answers_hits = (listens & hits) != 0});
    return {traits, debuff_kinds, listens, statuses_listen};
}

} // namespace rollscope::sxs
