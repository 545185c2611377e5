// Giving a status: whether it lands, and what becomes of one that is there already.
#include "engine/games/sword_x_staff/rules/health.hpp"
#include "engine/games/sword_x_staff/rules/statuses.hpp"
#include "engine/games/sword_x_staff/rules/triggers.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

Number chance_to_land(const Fight& fight, const effect::Apply& apply, const EffectUse& use) {
    const Options& options = fight.setup.options;
    const bool ailment = apply.status->kind == StatusKind::ailment;
    Number chance = apply.resisted ? resisted_chance(apply.chance, use, ailment)
                                   : Number{"Base", apply.chance.value, Unit::rate};
    if (!ailment) return chance;

    for (const ActiveStatus& held : use.target.statuses) {
        const StatusSpec& easing = *held.status;
        if (!easing.eases || easing.eases->id != apply.status->family) continue;
        if (options.damp == DampRule::adds)
            chance.add(easing.name, easing.eases_by);
        else
            chance.multiply(easing.name, 1 + easing.eases_by);
    }
    chance.divide("Repeated control", std::int64_t{1} << use.target.ailment_streak);
    if (options.stage) chance.divide("Beauty of Balance I", stage_control_divisor);
    return chance;
}

ReadyChance<notes> odds_to_land(const Fight& fight, const effect::Apply& apply,
                                const EffectUse& use) {
    const auto formula = [&] { return chance_to_land(fight, apply, use); };
    if (!apply.resisted || apply.status->kind == StatusKind::ailment) return as_chance(formula());
    return use.user().landing_cache.chance<notes>({apply.chance, use.user().sheet[Stat::effect_hit],
                                                   use.target.sheet[Stat::effect_res],
                                                   use.target.build->bases.effect},
                                                  formula);
}

// A status that lasts until its holder's next turn ends must outlast the turn that is going on.
std::uint8_t turns_given(const Fight& fight, const effect::Apply& apply,
                         const FighterState& holder) {
    const bool spared = apply.status->ageing == Ageing::next_turn_end && apply.turns > 0 &&
                        fight.state.progress.actor == holder.ref.id;
    return static_cast<std::uint8_t>(apply.turns + (spared ? 1 : 0));
}

// It takes a copy, since the first trigger may end the status.
void ask_new_status(Fight& fight, const ActiveStatus held, const EffectUse& use) {
    ask_status(fight, use.target, held, Moment::applied, use.occasion);
    if (held.stacks == held.status->max_stacks)
        ask_status(fight, use.target, held, Moment::full, use.occasion);
}

// What follows the event that shows a status as given or renewed.
void take_effect(Fight& fight, const ActiveStatus& held, bool first_shield, const EffectUse& use) {
    const StatusSpec& status = *held.status;
    const auto given = fight.under_last();
    fight.count_status(use.target.ref, [&] { return std::string_view{status.key}; });
    fight.count_effect(refresh_stats(fight, use.target, held));
    const bool full = held.stacks == status.max_stacks;
    if (status.listens_for(Moment::applied) || (full && status.listens_for(Moment::full)))
        ask_new_status(fight, held, use);
    if (status.aura) refresh_auras(fight, use.occasion);
    if (first_shield) fire(fight, use.target, Moment::shielded, use.occasion);
}

// It becomes the new author's, with that one's figures, unless that one only answers its coming
// with more of it.
void renew_status(Fight& fight, ActiveStatus& held, const effect::Apply& apply,
                  const EffectUse& use) {
    const StatusSpec& status = *apply.status;
    const int turns = status.reapply == Reapply::extend
                          ? held.turns + apply.turns
                          : std::max(held.turns, turns_given(fight, apply, use.target));
    const bool endless = held.turns == 0 || apply.turns == 0;
    if (use.occasion.facts.family != status.family) {
        held.status = &status;
        held.author = use.author();
        held.giver = use.user().build;
    }
    held.turns = static_cast<std::uint8_t>(endless ? 0 : std::min(turns, most_turns_held));
    held.stacks =
        static_cast<std::uint8_t>(std::min<int>(held.stacks + apply.stacks, status.max_stacks));
    show_status(fight, use.target, held, StatusChange::renewed);
    take_effect(fight, held, false, use);
}

void add_status(Fight& fight, const effect::Apply& apply, const EffectUse& use, HeldAs held_as) {
    FighterState& holder = use.target;
    if (holder.statuses.full())
        return fight.overflow(holder.ref.id, "a fighter would hold more than 32 statuses");
    const StatusSpec& status = *apply.status;
    Number shield = status.shield ? make_shield(fight, *status.shield, use)
                                  : Number{"No shield", 0, Unit::amount};
    const bool first_shield = status.shield && !summary_of(holder).shielded;
    const ActiveStatus& held =
        holder.statuses.push_back({.status = &status,
                                   .author = use.author(),
                                   .instance = fight.state.next_instance++,
                                   .turns = turns_given(fight, apply, holder),
                                   .stacks = std::min(apply.stacks, status.max_stacks),
                                   .held_as = held_as,
                                   .shield = static_cast<Hp>(shield.value()),
                                   .giver = use.user().build});
    holder.summary_cache.refill(holder);
    fight.emit([&] {
        return event::Status{.target = holder.ref.id,
                             .held = shown_status(held),
                             .steps = status.shield ? std::move(shield).steps() : Steps{}};
    });
    take_effect(fight, held, first_shield, use);
}

// Each hit can bring a heal, and each heal a shield of its amount. So that a fighter has room for
// them all, those that would end together are kept as one.
ActiveStatus* shield_to_join(const Fight& fight, const effect::Apply& apply, const EffectUse& use) {
    const StatusSpec& status = *apply.status;
    if (!status.shield || status.shield->of != Measure::amount) return nullptr;
    return find_status(use.target, [&](const ActiveStatus& held) {
        return held.status == &status && held.author == use.author() && held.shield > 0 &&
               held.turns == turns_given(fight, apply, use.target);
    });
}

void join_shield(Fight& fight, ActiveStatus& held, const EffectUse& use) {
    Number points = make_shield(fight, *held.status->shield, use);
    held.shield = make_whole(points.add("Held already", held.shield));
    fight.emit([&] {
        return event::Status{.target = use.target.ref.id,
                             .change = StatusChange::renewed,
                             .held = shown_status(held),
                             .steps = std::move(points).steps()};
    });
    take_effect(fight, held, false, use);
}

// A status renews any of the same key, but extends only one from the same Technique or Charm.
ActiveStatus* to_renew(const StatusSpec& status, const EffectUse& use) {
    if (status.reapply == Reapply::extend) return find_from(use.target, status, use.author());
    if (!is_one_of(status.reapply, Reapply::renew, Reapply::strongest)) return nullptr;
    return find_status(use.target,
                       [&](const ActiveStatus& held) { return held.status->salt == status.salt; });
}

auto of_family(const StatusSpec& status) {
    return [&](const ActiveStatus& held) { return held.status->family == status.family; };
}

// Its strength is the amount of its first modifier.
bool is_outdone(const ActiveStatus& held, const StatusSpec& status, const EffectUse& use) {
    if (status.reapply != Reapply::strongest || status.modifiers.empty()) return false;
    const ActiveStatus offered{.status = &status, .stacks = held.stacks, .giver = use.user().build};
    const auto strength = [&](const ActiveStatus& one) {
        return std::abs(one.amount_of(one.status->modifiers.front(), *use.target.build));
    };
    return strength(held) > strength(offered);
}

// Purity cancels one debuff or ailment.
bool is_warded_off(Fight& fight, const StatusSpec& status, const EffectUse& use) {
    if (!summary_of(use.target).warded || !harmful(status.kind)) return false;
    const ActiveStatus* ward = find_status(use.target, [](const ActiveStatus& held) {
        return held.status->spent_by == SpentBy::debuff;
    });
    fight.emit([&] { return event::Note{use.target.ref.id, "wards off " + status.name}; });
    end_status(fight, use.target, ward->instance, "spent", use.occasion);
    return true;
}

} // namespace

Number resisted_chance(Chance base, const EffectUse& use, bool ailment) {
    const Combatant caster = use.user().combatant();
    const Combatant target = use.target.combatant();
    return landing_chance<notes>(base.value, {caster[Stat::effect_hit], caster.bases.effect},
                                 {target[Stat::effect_res], target.bases.effect}, ailment);
}

// A summon or a Fantomon takes no stat buff from another, and a decoy no buff at all. The fallen
// taunt nobody.
bool can_hold(const FighterState& unit, const StatusSpec& status, const FighterState& giver) {
    if (status.control == Control::taunt && !giver.standing()) return false;
    if (unit.is_character() || status.kind != StatusKind::buff) return true;
    return unit.kind != UnitKind::decoy && (&giver == &unit || status.touches == 0);
}

void give_status(Fight& fight, const effect::Apply& apply, const EffectUse& use, HeldAs held_as) {
    const StatusSpec& status = *apply.status;
    if (is_warded_off(fight, status, use)) return;
    if (status.kind == StatusKind::ailment) use.target.ailed = true;
    if (status.reapply == Reapply::replace)
        end_statuses(fight, use.target, "replaced", use.occasion, of_family(status));
    if (!in_play(fight, use.target)) return;

    ActiveStatus* const same = to_renew(status, use);
    if (same && is_outdone(*same, status, use))
        return fight.emit(
            [&] { return event::Note{use.target.ref.id, "keeps its stronger " + status.name}; });
    if (same)
        renew_status(fight, *same, apply, use);
    else if (ActiveStatus* const shield = shield_to_join(fight, apply, use))
        join_shield(fight, *shield, use);
    else
        add_status(fight, apply, use, held_as);

    if (!apply.chains ||
        !(listens(use.target, Moment::status_gained) || listens(use.user(), Moment::status_landed)))
        return;
    const Facts landed{.element = use.occasion.facts.element, .family = status.family};
    fire(fight, use.target, Moment::status_gained, use.occasion.leading_to(landed));
    if (use.target.ref.side != use.user().ref.side)
        fire(fight, use.user(), Moment::status_landed, use.occasion.leading_to(landed));
}

void apply_status(Fight& fight, const effect::Apply& apply, const EffectUse& use) {
    const StatusSpec& status = *apply.status;
    if (!can_hold(use.target, status, use.user())) return;
    if (status.reapply == Reapply::refuse && find_status(use.target, of_family(status)))
        return fight.emit(
            [&] { return event::Note{use.target.ref.id, "is already " + status.name}; });

    // The stage and repeated control cut even a sure ailment on a foe.
    const bool control = status.kind == StatusKind::ailment && &use.target != &use.user();
    const bool sure = apply.sure_on_companions && !use.target.is_character();
    const bool rolled = !sure && (apply.resisted || !apply.chance.certain() || control);
    if (rolled &&
        !fight.chance(rule::landing, use.site(status.name), odds_to_land(fight, apply, use)))
        return;
    const auto roll = fight.under_last(rolled);
    give_status(fight, apply, use);
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
