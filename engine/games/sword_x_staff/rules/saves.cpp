// What turns a lethal hit into 1 HP left.
#include "engine/games/sword_x_staff/rules/firing.hpp"
#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// Statuses are tried before Charms, the oldest first.
std::optional<Saviour> saviour_of(Fight& fight, FighterState& holder, Moment moment,
                                  const Occasion& occasion) {
    if (!listens(holder, moment) || too_deep(fight, holder, occasion)) return {};
    for (const ActiveStatus& held : holder.statuses)
        for (const TriggerSpec& trigger : held.status->triggers) {
            if (trigger.on != moment) continue;
            const Firing firing = firing_of(fight, holder, held, trigger);
            if (concerns(fight, firing, occasion) &&
                passes_roll(fight, firing, held.status->name, occasion))
                return Saviour{holder.ref.id, true,
                               static_cast<std::uint8_t>(&trigger - held.status->triggers.data()),
                               held.instance};
        }
    for (const CharmTrigger& charm : holder.build->triggers) {
        const Firing firing{*charm.trigger, holder, holder, charm.salt};
        const std::string& name = fight.setup.account(charm.account).name;
        if (charm.on == moment && holder.has_uses(charm) && concerns(fight, firing, occasion) &&
            times_due(fight, holder, charm, occasion) > 0 &&
            passes_roll(fight, firing, name, occasion))
            return Saviour{holder.ref.id, false, charm.position};
    }
    return {};
}

} // namespace

// A fighter's own saves come before those that an allied character can give it.
std::optional<Saviour> find_saviour(Fight& fight, FighterState& victim, const Occasion& occasion) {
    if (fight.over()) return {};
    auto found = saviour_of(fight, victim, Moment::lethal, occasion);
    if (!fight.setup.awaits(Moment::ally_lethal) || !victim.is_character()) return found;
    for (FighterState& ally : fight.state.roster.bodies())
        if (!found && ally.standing() && ally.ref.side == victim.ref.side)
            found = saviour_of(fight, ally, Moment::ally_lethal,
                               occasion.apart_for(ally).about(victim));
    return found;
}

std::string_view name_of_saviour(Fight& fight, Saviour saviour) {
    FighterState& holder = fight.state[saviour.holder];
    return saviour.of_status
               ? find_instance(holder, saviour.instance)->status->name
               : fight.setup.account(holder.build->triggers[saviour.trigger].account).name;
}

void run_saviour(Fight& fight, Saviour saviour, const Occasion& wounded) {
    FighterState& holder = fight.state[saviour.holder];
    const Occasion occasion = wounded.about(wounded.target);
    if (fight.over()) return;
    if (!saviour.of_status) {
        const CharmTrigger& charm = holder.build->triggers[saviour.trigger];
        return run_charm(fight, holder, charm,
                         set_off(fight, {*charm.trigger, holder, holder, charm.salt}, occasion));
    }
    const ActiveStatus held = *find_instance(holder, saviour.instance);
    const TriggerSpec& trigger = held.status->triggers[saviour.trigger];
    tick(fight, holder, held, trigger,
         set_off(fight, firing_of(fight, holder, held, trigger), occasion));
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
