#include "engine/games/sword_x_staff/status_summary.hpp"

#include "engine/games/sword_x_staff/state.hpp"

namespace rollscope::sxs {

StatusSummary summarise(const FighterState& fighter) {
    const Build& build = *fighter.build;
    StatusSummary now{.stealthy = build.companion.stealth,
                      .situational = !fighter.is_character() || !build.charm_conditions.empty()};
    for (const ActiveStatus& held : fighter.statuses) {
        const StatusSpec& status = *held.status;
        now.statuses_listen |= status.listens;
        now.helpless |= costs_the_action(status.control);
        now.stunned |= status.control == Control::stun;
        now.taunted |= status.control == Control::taunt;
        now.frenzied |= status.control == Control::frenzy;
        now.rooted |= status.control == Control::root;
        now.anchored |= is_one_of(status.control, Control::root, Control::freeze);
        now.marked |= status.marks;
        now.stealthy |= status.stealth;
        now.guarded |= status.guard.has_value();
        now.situational |= !status.conditional_modifiers.empty();
        now.shielded |= status.shield.has_value();
        now.spendable |= is_one_of(status.spent_by, SpentBy::own_technique, SpentBy::foe_technique);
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
    now.feels_loss = (now.listens & losses) != 0 || build.watched || build.kind == UnitKind::decoy;
    now.answers_hits = (now.listens & hits) != 0 || build.fantomon.adult;
    return now;
}

} // namespace rollscope::sxs
