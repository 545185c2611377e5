// The damage of a hit that depends on more than two sheets: on conditional modifiers, a boost, a
// Fantomon's ATK, or a target that is not a character.
#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/rules/hits.hpp"
#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// A fighter's sheet as it counts in one hit. It is copied only if it differs.
class SheetInHit {
public:
    explicit SheetInHit(const FighterState& fighter) : fighter_(fighter) {}

    const CurrentSheet& get() const { return changed_ ? *changed_ : fighter_.sheet; }

    void set(Stat stat, double value) {
        if (!changed_) changed_ = fighter_.sheet;
        changed_->set(stat, bounded(stat, value), fighter_.build->opening);
    }

private:
    const FighterState& fighter_;
    std::optional<CurrentSheet> changed_;
};

bool weighs_the_hit(const ConditionalModifier& modifier) {
    return std::ranges::contains(modifier.when, Quantity::hit_size, &Condition::quantity);
}

enum class Part : bool { dealing, taking };

// Whether the damage formula reads the stat from one who has this part in a hit.
bool counts_for(Part part, Stat stat) {
    if (stat == Stat::def) return true; // some hits are a share of it
    const bool defends =
        std::ranges::contains(magic_elements, stat, &ElementStats::aegis) ||
        is_one_of(stat, Stat::crit_res, Stat::crit_res_flat, Stat::block_efficiency,
                  Stat::block_flat, Stat::dmg_res, Stat::dmg_res_flat, Stat::pvp_res,
                  Stat::elemental_res, Stat::physical_res, Stat::vulnerability,
                  Stat::vulnerability_flat, Stat::status_dmg_taken, Stat::status_dmg_res,
                  Stat::technique_taken, Stat::water_taken);
    return defends == (part == Part::taking);
}

using Instances = FixedList<std::uint32_t, status_capacity>;

// Adds those of the holder's conditional modifiers that hold, among the ones that ask about the
// size of the hit or among the others. `used` gains the statuses that this spends.
bool add_modifiers(Fight& fight, const Viewpoint& seen, Part part, bool weighing, SheetInHit& sheet,
                   Instances& used) {
    const FighterState& holder = seen.self;
    bool added = false;
    const auto add = [&](const ConditionalModifier& modifier, double amount,
                         const std::string& origin) {
        if (!counts_for(part, modifier.stat) || weighs_the_hit(modifier) != weighing ||
            !all_hold(modifier.when, seen))
            return false;
        if (modifier.per) amount *= worth_of(*modifier.per, seen);
        if (amount == 0) return false;
        sheet.set(modifier.stat, sheet.get()[modifier.stat] + amount);
        fight.count_effect();
        fight.emit([&] {
            const StatDescription& stat = info(modifier.stat);
            return event::Note{holder.ref.id, "has " + std::string{stat.label} +
                                                  (amount < 0 ? " −" : " +") +
                                                  figure(std::abs(amount), stat.unit) + " from " +
                                                  origin + " in this hit"};
        });
        return added = true;
    };
    for (const CharmCondition& one : holder.build->charm_conditions)
        add(*one.modifier, one.amount, one.charm);
    for (const ActiveStatus& held : holder.statuses)
        for (const ConditionalModifier& modifier : held.status->conditional_modifiers)
            if (!holder.outranks(*held.status) &&
                add(modifier, held.amount_of(modifier, *holder.build), held.status->name) &&
                held.status->spent_by == SpentBy::use &&
                !std::ranges::contains(used, held.instance))
                used.push_back(held.instance);
    return added;
}

Number stage_on(const Fight& fight, const FighterState& target) {
    const Options& options = fight.setup.options;
    const bool as_character = target.is_character() ||
                              (target.kind == UnitKind::fantomon && !options.fantomon_summon_stage);
    if (as_character || !options.stage) return stage_on_characters(fight);
    return stage_damage_from<notes>(opening_scale_on_companions, fight.state.progress.round);
}

} // namespace

// The modifiers that ask about the size of the hit go by its damage without them.
Number situational_damage(Fight& fight, const Attack& attack, const SkillHit& hit, Landing landing,
                          double worth) {
    FighterState& attacker = attack.attacker;
    FighterState& target = attack.target;
    Facts facts = attack.facts({});
    facts.blocked = landing == Landing::blocked;
    const Viewpoint dealing{fight.setup, fight.state, attacker, target, attacker, facts};
    const Viewpoint taking{fight.setup, fight.state, target, attacker, target, facts};

    SheetInHit own{attacker};
    SheetInHit theirs{target};
    Instances own_used;
    Instances their_used;
    const auto add_all = [&](bool weighing) {
        const bool added = add_modifiers(fight, dealing, Part::dealing, weighing, own, own_used);
        return add_modifiers(fight, taking, Part::taking, weighing, theirs, their_used) || added;
    };
    const auto work_out = [&] {
        Number damage = damage_between(fight, {own.get(), theirs.get()}, attack, hit, landing,
                                       worth, stage_on(fight, target));
        if (hit.boost) damage.multiply("Its own bonus", 1 + worth_of(*hit.boost, dealing));
        if (attack.doom() && is_one_of(target.kind, UnitKind::summon, UnitKind::decoy))
            damage.multiply("Doom on a summon", 2);
        return damage;
    };

    if (attack.skill->fantomon_atk) own.set(Stat::atk, attacker.build->fantomon.atk);
    add_all(false);
    Number damage = work_out();
    facts.damage = static_cast<Hp>(std::min(damage.value(), static_cast<double>(limit::amount)));
    if (add_all(true)) damage = work_out();

    for (const std::uint32_t instance : own_used)
        end_status(fight, attacker, instance, "spent", attack.occasion(facts));
    for (const std::uint32_t instance : their_used)
        end_status(fight, target, instance, "spent", attack.occasion(facts));
    return damage;
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
