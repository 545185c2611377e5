// One hit on its way to one target, and all that can turn it aside.
#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr Salt answer_salt{"answer"};

bool protects(const FighterState& ally, const FighterState& target) {
    return ally.has(StatusId::forbearance) ||
           (ally.has(StatusId::selflessness) && target.at_most(25)) ||
           (ally.has(StatusId::whipping_boy) &&
            ally.held(StatusId::whipping_boy).covered == target.ref.id);
}

// Whoever takes the skill in the target's place.
FighterState& protector_of(State& state, FighterState& target) {
    if (!state.anybody_has(statuses::protecting)) return target;
    for (const FighterId id : state.roster.standing(target.ref.side))
        if (id != target.ref.id && protects(state[id], target)) return state[id];
    return target;
}

void miss(Fight& fight, const RollSite& site, const char* reason, bool evaded = false) {
    fight.emit([&] { return event::Miss{site.target.id, site.actor.id, reason, evaded}; });
}

void strike_back(Fight& fight, const RollSite& site) {
    const FighterId id = site.target.id;
    const KnownSkill& attack = build_of(fight, id).skills[attack_slot];
    miss(fight, site, "countered", true);
    fight.emit([&] { return event::Trigger{id, attack.skill->key, EntryKind::skill}; });
    const auto trigger = fight.under_last();
    deliver(fight,
            {.known = attack,
             .user = fight.state[id],
             .place = site.place.within(answer_salt),
             .is_counter = true},
            fight.state[site.actor.id], 0, 0);
}

bool gear_reflects(Fight& fight, const RollSite& site, Bonus which) {
    const float points = build_of(fight, site.target.id).bonuses[which];
    return points > 0 &&
           roll_fixed(fight, rule::reflection, site, "Gear", std::min(1.0, points / 100.0));
}

// Rough 'n' Tumble. True if the blow is dodged or countered.
bool tumbles(Fight& fight, const RollSite& site) {
    enum Tumble : std::uint8_t { dodges, counters, is_hit };
    constexpr std::array weights{50.0, 25.0, 25.0};
    const std::size_t outcome = fight.pick(rule::tumble, site, weights, [](std::size_t i) {
        return names("dodges", "counters", "is hit")[i];
    });
    if (outcome == dodges) miss(fight, site, "dodged", true);
    if (outcome == counters) strike_back(fight, site);
    return outcome != is_hit;
}

bool can_answer(const FighterState& target) {
    return target.has_any(statuses::answering) || target.build->gear_answers;
}

// Mirrors and gear, then Counter Wait, then Back Atcha. Gives whom the skill goes on to, if anyone.
std::optional<FighterId> answer(Fight& fight, const SkillUse& use, const RollSite& site) {
    const FighterId id = site.target.id;
    const FighterState& target = fight.state[id];
    if (use.skill.reflectable) {
        const bool spell = use.skill.kind == SkillKind::spell;
        if (target.has(spell ? StatusId::bounce : StatusId::reverse_cycle) ||
            (spell && gear_reflects(fight, site, Bonus::spell_reflection)))
            return use.user_id();
    }
    if (!use.skill.counterable) return id;
    if (gear_reflects(fight, site, Bonus::blow_reflection)) return use.user_id();
    if (target.has(StatusId::counter_wait)) {
        strike_back(fight, site);
        return std::nullopt;
    }
    if (target.has(StatusId::back_atcha))
        return fight.pick_among(rule::target, site, fight.state.roster.foes_of(id));
    if (target.has(StatusId::rough_n_tumble) && !target.helpless() && tumbles(fight, site))
        return std::nullopt;
    return id;
}

// Evasion and then block, where the skill allows them. The helpless do neither.
bool avoids(Fight& fight, const Skill& skill, const Impact& at, bool brutal) {
    const FighterState& target = at.target;
    const Build& build = *target.build;
    if (target.helpless()) return false;
    const bool desperate = build.talents[Talent::desperate_evasion] && target.under(8);
    const bool dodged =
        skill.dodgeable &&
        fight.chance(rule::dodge, at.site(), build.odds.evasion<notes>(build, desperate));
    const bool blocked =
        !dodged && skill.blockable &&
        fight.chance(rule::block, at.site(), build.odds.block<notes>(build, brutal));
    if (dodged || blocked) miss(fight, at.site(), dodged ? "dodged" : "blocked", dodged);
    return dodged || blocked;
}

// A monster's spell can be critical only once the party has sent it back.
bool is_critical_cast(Fight& fight, const SkillUse& use, const Impact& at) {
    if (!at.sent_back || use.skill.kind != SkillKind::spell || use.user.member())
        return roll_critical(fight, use, at.site());
    return fight.chance(rule::critical, fight.site(at.place, at.author.fighter, at.target_id()),
                        critical_chance<notes>(0, 0, use.skill.critical_share, 1, false));
}

// The critical, then evasion, block, dazzle and an unwieldy weapon.
// False if the blow comes to nothing.
bool lands(Fight& fight, const SkillUse& use, const effect::Blow& blow, Impact& at) {
    if (blow.style == BlowStyle::all_or_nothing && !toss_coin(fight, rule::gamble, at.site())) {
        miss(fight, at.site(), "missed");
        return false;
    }
    if (is_one_of(blow.style, BlowStyle::all_or_nothing, BlowStyle::sure_critical,
                  BlowStyle::monster_critical))
        at.critical = true;
    else if (blow.style != BlowStyle::desperate)
        at.critical = roll_critical(fight, use, at.site());
    if (avoids(fight, use.skill, at,
               is_one_of(blow.style, BlowStyle::monster_critical, BlowStyle::desperate)))
        return false;

    const bool dazzled = use.user.has(StatusId::dazzle) && is_learnt(use.skill.kind) &&
                         roll_fixed(fight, rule::dazzle, at.site(), "Five in eight", 0.625);
    const double misses = use.skill.weapon.misses;
    const bool missed = dazzled || (misses > 0 && roll_fixed(fight, rule::weapon_miss, at.site(),
                                                             "The weapon", misses));
    if (missed) miss(fight, at.site(), "missed");
    return !missed;
}

// Gives the damage dealt. What is dodged or blocked loses its side effects too.
Hp take_effect(Fight& fight, const SkillUse& use, Impact& at, FighterId aim) {
    const FighterState& target = at.target;
    const Skill& skill = use.skill;
    if (target.has_any(statuses::unharmed) && skill.hostile() && !skill.find<effect::Dispel>()) {
        miss(fight, at.site(), "unharmed");
        return 0;
    }
    if (!skill.physical) {
        at.critical = is_critical_cast(fight, use, at);
        if (skill.hostile() && avoids(fight, skill, at, false)) return 0;
    }
    const DicePlace place = at.place;
    Hp dealt = 0;
    for (const Effect& effect : skill.effects) {
        if (fight.over() || (!target.standing() && !effect.as<effect::Revive>())) break;
        at.place = place.at(effect.salt);
        if (const auto* blow = effect.as<effect::Blow>()) {
            if (!lands(fight, use, *blow, at)) break;
            const Hp struck = strike(fight, use, at, *blow);
            if (use.user.build->follows_blows) follow_blow(fight, use, at, *blow, struck);
            dealt += struck;
        } else if (dealt > 0 || !effect.needs_damage()) {
            dealt += apply_effect(fight, use, at, effect, aim);
        }
    }
    return dealt;
}

// Whoever sends it on gets the credit.
void send_on(Fight& fight, const SkillUse& use, const RollSite& first, FighterId next, int hit) {
    const FighterId sender = first.target.id;
    miss(fight, first, next == use.user_id() ? "sent back" : "turned aside", true);
    fight.emit([&] { return event::Hit{use.user_id(), next, hit + 1, use.hits}; });
    const auto second = fight.under_last();
    Impact at{use.user,
              fight.state[next],
              first.place.within(answer_salt),
              {sender, build_of(fight, sender).passives}};
    at.sent_back = true;
    take_effect(fight, use, at, next);
}

} // namespace

// A monster's criticals are actions of their own, so it never rolls.
bool roll_critical(Fight& fight, const SkillUse& use, const RollSite& site) {
    if (use.critical) return *use.critical;
    const FighterState& user = use.user;
    if (!user.member() || use.skill.critical_share == 0) return false;
    const bool doubled = user.build->talents[Talent::desperate_criticals] && user.under(25);
    return fight.chance(
        rule::critical, site,
        use.known.critical.chance<notes>(*user.build, use.skill, use.hits, doubled));
}

// Gives the damage that the target itself took.
Hp deliver(Fight& fight, const SkillUse& use, FighterState& aim, int hit, int rank) {
    const Skill& skill = use.skill;
    FighterState& target = skill.harms ? protector_of(fight.state, aim) : aim;
    const FighterId id = target.ref.id;
    const DicePlace place = use.place.within(axis::hit(hit) + aim.salts.as_target);
    if (id != aim.ref.id) fight.note(id, "steps in");
    if (skill.hostile())
        fight.emit([&] {
            return event::Hit{
                use.user_id(), id, hit + 1, use.hits,
                std::string{skill.element == Element::none ? "" : name_of(skill.element)}};
        });
    const auto cause = fight.under_last(skill.hostile());

    Impact at{use.user, target, place, use.author()};
    at.rank = rank;
    const bool answers = can_answer(target) && skill.hostile() && !use.is_counter;
    if (answers) {
        const auto next = answer(fight, use, at.site());
        if (next && next != id) send_on(fight, use, at.site(), *next, hit);
        if (next != id) return 0;
    }
    const Hp dealt = take_effect(fight, use, at, aim.ref.id);
    if (answers) answer_with_gear(fight, use, at, dealt);
    return dealt;
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
