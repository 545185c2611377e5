// The end of a round: regeneration, poison, and the states that count rounds.
#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// What follows comes under the status's tick, for as long as the result lives.
[[nodiscard]] auto tick(Fight& fight, FighterId id, StatusId status) {
    show_status(fight, id, fight.state[id].held(status), StatusChange::ticked);
    return fight.under_last();
}

void regain_hp(Fight& fight, FighterId id) {
    const FighterState& fighter = fight.state[id];
    const Build& build = *fighter.build;
    if (fighter.has(StatusId::right_as_rain)) {
        const auto rain = tick(fight, id, StatusId::right_as_rain);
        DerivedAmount amount{"Half the level", build.level / 2, Unit::amount};
        fight.heal(id, {id, build.passives}, std::move(amount.at_least("Never under 10", 10)));
    }
    if (build.regeneration > 0 && fighter.hp < fighter.max_hp)
        fight.heal(id, {id, build.passives},
                   DerivedAmount{"Gear", build.regeneration, Unit::amount});
}

void regain_mp(Fight& fight, FighterId id) {
    const Build& build = build_of(fight, id);
    if (fight.state[id].has(StatusId::focus_pocus)) {
        const auto focus = tick(fight, id, StatusId::focus_pocus);
        add_mp(fight, id, std::max(3, build.level / 10));
    }
    if (build.talents[Talent::wand_mp] && build.wand) {
        const float most = static_cast<float>(build.level) / 10;
        add_mp(fight, id,
               1 + static_cast<int>(
                       roll_real(fight, rule::mp, round_site(fight, fight.state[id]), 0, most)));
    }
}

// By the decompiled code only envenomation hurts, and within limits.
void suffer_poison(Fight& fight, FighterId id) {
    FighterState& fighter = fight.state[id];
    const bool decompiled = fight.setup.options.decompiled[Dispute::poison];
    if (!fighter.has_any(decompiled ? bit(StatusId::envenomation) : statuses::poisons)) return;
    const auto poison =
        tick(fight, id, fighter.has(StatusId::poison) ? StatusId::poison : StatusId::envenomation);
    DerivedAmount share{"Max HP", fighter.max_hp, Unit::amount};
    WholeAmount amount = std::move(share.divide("A sixteenth", 16)).whole("Rounded down");
    if (decompiled) amount.at_least("Never under 1", 1).at_most("Never over 999", 999);
    wound(fight, fighter, {id, fighter.build->passives}, std::move(amount));
}

constexpr StatusMask ticking =
    statuses::poisons | bits(StatusId::right_as_rain, StatusId::focus_pocus);

void keep_up(Fight& fight, const FighterState& fighter) {
    if (fighter.standing() && (fighter.has_any(ticking) || fighter.build->regains())) {
        regain_hp(fight, fighter.ref.id);
        regain_mp(fight, fighter.ref.id);
        suffer_poison(fight, fighter.ref.id);
        fight.wait(pause::between_hits);
    }
    if (!fight.over()) age_statuses<StatusClock::round>(fight, fighter, round_site);
}

} // namespace

void end_round(Fight& fight) {
    constexpr StatusMask ageing = statuses::timed_by(StatusClock::round);
    if (fight.setup.anybody_regains || fight.state.anybody_has(ticking | ageing))
        for (const FighterId id : fight.state.roster.everyone()) {
            keep_up(fight, fight.state[id]);
            if (fight.over()) return;
        }
    fight.end_round();
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
