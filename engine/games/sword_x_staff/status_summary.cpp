#include "engine/games/sword_x_staff/status_summary.hpp"

#include "engine/games/sword_x_staff/state.hpp"

namespace rollscope::sxs {

StatusSummary summarise(const FighterState& fighter) {
    const Build& build = *fighter.build;
    StatusSummary now{build.traits};
    for (const ActiveStatus& held : fighter.statuses) {
        const StatusSpec& status = *held.status;
        now.statuses_listen |= status.listens;
        now.add(status.traits);
        const auto same_family = [&](const ActiveStatus& older) {
            return older.status->family == status.family;
        };
        if (harmful(status.kind) && std::none_of(fighter.statuses.begin(), &held, same_family))
            ++now.debuff_kinds;
    }
    now.listens = now.statuses_listen;
    for (const CharmTrigger& charm : build.triggers)
        if (fighter.has_uses(charm)) now.listens |= bit(charm.on);
    constexpr MomentMask losses = bit(Moment::hp_lost) | bit(Moment::hp_below) |
                                  bit(Moment::turn_loss) | bit(Moment::total_loss);
    constexpr MomentMask hits = bit(Moment::hit_taken) | bit(Moment::damage_taken) |
                                bit(Moment::block) | bit(Moment::absorb);
    now.add({.feels_loss = (now.listens & losses) != 0, .answers_hits = (now.listens & hits) != 0});
    return now;
}

} // namespace rollscope::sxs
