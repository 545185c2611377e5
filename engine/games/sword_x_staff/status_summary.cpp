#include "engine/games/sword_x_staff/status_summary.hpp"

#include "engine/games/sword_x_staff/state.hpp"

namespace rollscope::sxs {

StatusSummary summarise(const FighterState& fighter) {
    StatusSummary now;
    for (const ActiveStatus& held : fighter.statuses) {
        const StatusSpec& status = *held.status;
        now.statuses_listen |= status.listens;
        now.helpless |= costs_the_action(status.control);
        now.stunned |= status.control == Control::stun;
        now.taunted |= status.control == Control::taunt;
        now.shielded |= status.shield.has_value();
        now.spendable |= status.spent_by != SpentBy::nothing;
        const auto same_family = [&](const ActiveStatus& older) {
            return older.status->family == status.family;
        };
        if (harmful(status.kind) && std::none_of(fighter.statuses.begin(), &held, same_family))
            ++now.debuff_kinds;
    }
    now.listens = now.statuses_listen;
    for (const CharmTrigger& charm : fighter.build->triggers)
        if (fighter.has_uses(charm)) now.listens |= bit(charm.on);
    return now;
}

} // namespace rollscope::sxs
