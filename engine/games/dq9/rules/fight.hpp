// What each rule is given, and the rules that other files call.
#pragma once

#include "engine/games/dq9/rulebook.hpp"
#include "engine/games/dq9/rules/battle.hpp"
#include "engine/sim/fight.hpp"
#include "engine/sim/fight_kind.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {

using Fight = FightOf<Setup, notes>;
using DerivedAmount = Derived<notes>;
using WholeAmount = DerivedHp<notes>;

// Playback times. They are for the eye and change no result.
namespace pause {
constexpr Time before_round{450};
constexpr Time until_effect{500};
constexpr Time between_hits{220};
constexpr Time after_effect{550};
constexpr Time idle{650};
} // namespace pause

// One use of a skill.
struct SkillUse {
    const KnownSkill& known;
    FighterState& user;
    DicePlace place;
    int hits = 1;
    int tension = 0;
    int mp_spent = 0;
    int targets = 1;              // of the present hit
    std::optional<bool> critical; // where it is rolled once for all targets
    bool is_counter = false;      // nothing answers a counter in turn

    const Skill& skill = *known.skill;

    FighterId user_id() const { return user.ref.id; }
    Author author() const { return {user_id(), known.account}; }
};

// A use of a skill as it reaches one target.
struct Impact {
    const FighterState& user;
    FighterState& target;
    DicePlace place;
    Author author; // who gets the credit: whoever sent it back, if anyone did
    bool critical = false;
    int rank = 0; // of the target among several
    bool sent_back = false;

    Impact(const FighterState& by, FighterState& on, DicePlace of_hit, Author credited)
        : user(by), target(on), place(site_between(of_hit, by, on).place), author(credited) {}

    FighterId target_id() const { return target.ref.id; }
    RollSite site(std::string_view about = {}) const {
        return {place, user.ref, target.ref, about};
    }
};

inline Battle battle_of(const Fight& fight) { return {fight.setup, fight.state}; }
inline const Build& build_of(const Fight& fight, FighterId id) { return *fight.state[id].build; }

inline RollSite own_site(const Fight& fight, const FighterState& fighter, Salt when) {
    return {fight.origin().within(fighter.salts.as_actor + when), fighter.ref, fighter.ref};
}

// Of the rolls of a fighter's present turn.
inline RollSite turn_site(const Fight& fight, const FighterState& actor) {
    return own_site(fight, actor, axis::turn(actor.turns));
}

// Of what it rolls outside its turns in this round.
inline RollSite round_site(const Fight& fight, const FighterState& fighter) {
    constexpr Salt round{"round"};
    return own_site(fight, fighter, round(fight.state.progress.round));
}

// Of one of several rolls of the same rule at one site.
inline RollSite nth_site(const RollSite& site, std::size_t nth, std::string_view about = {}) {
    return {site.place.at(axis::occurrence(nth)), site.actor, site.target, about};
}

inline RollSite status_site(const RollSite& site, StatusId status) {
    return {site.place.within(status_salts[index(status)]), site.actor, site.target,
            info_of(status).name};
}

inline float roll_real(Fight& fight, const RolledRule& rule, const RollSite& site, float low,
                       float high) {
    return fight.range(rule, site, low, high,
                       [&](float drawn) { return std::min(high, between(low, high, drawn)); });
}

// A chance that no formula gives. `label` says where it comes from.
inline bool roll_fixed(Fight& fight, const RolledRule& rule, const RollSite& site,
                       std::string_view label, double chance) {
    return fight.chance(rule, site, fixed_chance<notes>(label, chance));
}

inline bool toss_coin(Fight& fight, const RolledRule& rule, const RollSite& site) {
    return roll_fixed(fight, rule, site, "A coin", 0.5);
}

inline WholeAmount share_of_damage(Hp dealt, float share) {
    DerivedAmount amount{"Damage dealt", dealt, Unit::amount};
    return std::move(amount.multiply("Its share", share)).whole("Rounded down");
}

// rounds.cpp
void advance(Fight& fight);
void pass_to_next_action(Fight& fight, FighterState& actor);

// decisions.cpp
CommandChoice usual_command(Fight& fight, FighterId id);
void carry_out(Fight& fight, FighterId id, const CommandChoice& choice);

// monsters.cpp
CommandChoice choose_move(Fight& fight, const FighterState& monster, const RollSite& site,
                          event::Decision* explanation);
FighterId draw_target(Fight& fight, const RollSite& site, const Skill& skill, FighterSpan among);

// turns.cpp
void begin_turn(Fight& fight, FighterState& actor);
void finish_turn(Fight& fight, FighterState& actor, BattleCommand command,
                 bool just_explained = false);

// actions.cpp
void perform(Fight& fight, FighterState& user, DicePlace turn, BattleCommand command);

// hits.cpp
bool roll_critical(Fight& fight, const SkillUse& use, const RollSite& site);
Hp deliver(Fight& fight, const SkillUse& use, FighterState& aim, int hit, int rank);

// gear_effects.cpp. `dealt` is the damage that the target has just taken.
bool curse_holds(Fight& fight, const SkillUse& use);
void follow_blow(Fight& fight, const SkillUse& use, const Impact& at, const effect::Blow& blow,
                 Hp dealt);
void answer_with_gear(Fight& fight, const SkillUse& use, const Impact& at, Hp dealt);

// effects.cpp. `aim` is whom the skill was aimed at. Gives the damage dealt.
Hp apply_effect(Fight& fight, const SkillUse& use, const Impact& at, const Effect& effect,
                FighterId aim);

// health.cpp. Those that give HP give the damage dealt.
Hp strike(Fight& fight, const SkillUse& use, const Impact& at, const effect::Blow& blow);
Hp deal_fixed_damage(Fight& fight, const SkillUse& use, const Impact& at,
                     const effect::FixedDamage& damage);
void heal(Fight& fight, const SkillUse& use, const Impact& at, const effect::Healing& healing);
void try_to_kill(Fight& fight, const Impact& at, DerivedAmount rate, bool critical = false,
                 bool pierces_metal = false);
void wound(Fight& fight, FighterState& fighter, Author author, WholeAmount amount, Wound how = {});
void add_mp(Fight& fight, FighterId id, int amount);

// statuses.cpp
void show_status(Fight& fight, FighterId id, const ActiveStatus& held, StatusChange change,
                 const char* reason = "");
void set_status(Fight& fight, FighterId id, StatusId status, int level = 1, FighterId covered = {});
void end_status(Fight& fight, FighterId id, StatusId status, const char* reason);
void end_statuses(Fight& fight, FighterId id, StatusMask mask, const char* reason);
void afflict(Fight& fight, FighterId id, StatusId ailment);
void shift_tier(Fight& fight, FighterId id, StatusId status, int by);
void raise_tension(Fight& fight, const RollSite& site, const effect::Tension& raise);
bool age_status(Fight& fight, const RollSite& site, StatusId status);

// Those that the clock counts. `site_of(fight, holder)` gives the site of the rolls that end them.
template <StatusClock Clock>
void age_statuses(Fight& fight, const FighterState& holder, const auto& site_of) {
    constexpr StatusMask timed = statuses::timed_by(Clock);
    for_each_status(holder.mask & timed,
                    [&](StatusId status) { age_status(fight, site_of(fight, holder), status); });
}

// arrivals.cpp
void defeat(Fight& fight, FighterId id);
void depart(Fight& fight, FighterId id, const char* reason);
void check_victory(Fight& fight);
void roll_hp(Fight& fight, FighterId id);
// With no `monster`, the key of another kind, it calls one like itself.
void call_backup(Fight& fight, FighterId caller, std::size_t most, std::string_view monster = {});
void fuse(Fight& fight, FighterId id, const effect::Fuse& fusion);
void replace_monsters(Fight& fight, const effect::Replace& replacement);

// flight.cpp
void flee(Fight& fight, const RollSite& site);

// upkeep.cpp
void end_round(Fight& fight);

// spoils.cpp
void steal(Fight& fight, const RollSite& site);
void make_drops_sure(Fight& fight, const RollSite& site, const effect::SureDrops& sure);
void give_spoils(Fight& fight);

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
