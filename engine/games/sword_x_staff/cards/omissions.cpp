#include "engine/games/sword_x_staff/cards/omissions.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

std::string_view reason_for(Unmodelled why) {
    switch (why) {
    case Unmodelled::movement: return "no grid";
    case Unmodelled::allies: return "no other fighter";
    case Unmodelled::kills: return "the first kill ends it";
    case Unmodelled::summons: return "no summons";
    case Unmodelled::fantomon: return "no Fantomon";
    case Unmodelled::unknown: return "no figure is known";
    }
    std::unreachable();
}

class Gaps {
public:
    Omissions found() && { return std::move(found_); }

    void note(Unmodelled why, std::string what) {
        if (!std::ranges::contains(found_, what, &Omission::what))
            found_.push_back({why, std::move(what)});
    }

    void add(const Reading& reading) {
        if (is_one_of(reading.quantity, Quantity::distance, Quantity::foes_near,
                      Quantity::ground_near))
            note(Unmodelled::movement, "Its range: everything counts as near");
        if (reading.quantity == Quantity::summons)
            note(Unmodelled::summons, "What it gains from a summon");
    }

    void add(const Modifier& modifier) {
        if (modifier.stat == Stat::move) note(Unmodelled::movement, "The change to walking");
    }

    void add(const ConditionalModifier& modifier) {
        add_all(modifier.when);
        if (modifier.per) add(*modifier.per);
    }

    void add(const Effect& effect) {
        add_all(effect.when);
        if (effect.as<effect::Push>()) note(Unmodelled::movement, "The push");
        if (effect.as<effect::Pull>()) note(Unmodelled::movement, "The pull");
        if (effect.as<effect::Retreat>()) note(Unmodelled::movement, "The retreat");
        if (effect.as<effect::Teleport>()) note(Unmodelled::movement, "The teleport");
        if (effect.as<effect::Revive>()) note(Unmodelled::allies, "The revival");
        if (const auto* summon = effect.as<effect::Summon>())
            note(Unmodelled::summons, "Summoning " + summon->name);
        if (const auto* strike = effect.as<effect::Strike>()) add(*strike->skill);
        if (!effect.among || effect.lays) return;
        if (effect.on != Whom::foe)
            note(Unmodelled::allies, on_allies);
        else if (effect.among->others_only)
            note(Unmodelled::allies, "Its reach to other enemies");
        else if (effect.among->area)
            note(Unmodelled::movement, "Its area: the enemy is always in it");
    }

    // The effects of one that never fires are not named apart.
    void add(const TriggerSpec& trigger) {
        switch (trigger.on) {
        case Moment::kill: return note(Unmodelled::kills, "What it does on a kill");
        case Moment::moved: return note(Unmodelled::movement, "What it does after a move");
        case Moment::foe_enters:
            return note(Unmodelled::movement, "What it does when an enemy comes near");
        case Moment::ally_fell: return note(Unmodelled::allies, "What it does when an ally falls");
        case Moment::summoned: return note(Unmodelled::summons, "What it does on summoning");
        case Moment::summon_gone:
            return note(Unmodelled::summons, "What it does when a summon goes");
        case Moment::sprung: return;
        case Moment::ally_hp_below:
        case Moment::ally_lethal: note(Unmodelled::allies, on_allies); break;
        default: break;
        }
        add_all(trigger.when);
        add_all(trigger.effects);
    }

    void add(const Skill& skill) {
        for (const SkillHit& hit : skill.hits) {
            add_all(hit.when);
            add_all(hit.effects);
        }
    }

    void add_all(const auto& parts) {
        for (const auto& part : parts) add(part);
    }

    static constexpr const char* on_allies = "Its effect on allies";

private:
    Omissions found_;
};

void add_control(Control control, Gaps& gaps) {
    switch (control) {
    case Control::none:
    case Control::freeze:
    case Control::stun: return;
    case Control::root:
        return gaps.note(Unmodelled::movement, "It is only shown, and stops nothing");
    case Control::taunt:
    case Control::fear:
    case Control::frenzy:
        return gaps.note(Unmodelled::allies, "It is only shown, and stops nothing");
    }
}

void add_spread(SpreadKind kind, Gaps& gaps) {
    switch (kind) {
    case SpreadKind::none:
    case SpreadKind::waves: return;
    case SpreadKind::scatter:
        return gaps.note(Unmodelled::movement, "The scatter: every hit finds the enemy");
    case SpreadKind::chain: return gaps.note(Unmodelled::allies, "The jumps");
    case SpreadKind::bounce: return gaps.note(Unmodelled::allies, "The bounces");
    }
}

void add_technique(const Ability& ability, Gaps& gaps) {
    const Targeting& targeting = ability.targeting;
    if (targeting.approach != Approach::none)
        gaps.note(Unmodelled::movement,
                  targeting.approach == Approach::dash ? "The dash" : "The leap");
    if (targeting.targets == Targets::allies &&
        (targeting.aim.at != AimAt::self || targeting.area.radius() > 0))
        gaps.note(Unmodelled::allies, Gaps::on_allies);
    const auto needs_a_kill = [](const Condition& one) {
        return one.quantity == Quantity::hp && one.of == Whom::foe && one.at_most == 0;
    };
    if (ability.recast && std::ranges::any_of(ability.recast->when, needs_a_kill))
        gaps.note(Unmodelled::kills, "The recast");
}

} // namespace

Omissions omitted_off_grid(const Skill& skill, const WrittenSkill& written) {
    Gaps gaps;
    gaps.add(skill);
    add_spread(skill.spread.kind, gaps);
    if (skill.airborne) gaps.note(Unmodelled::movement, "Knocking into the air");
    if (std::ranges::count(*written.hits, true, &WrittenHits::zone) > 1)
        gaps.note(Unmodelled::movement, "Its zones: the enemy is always in the first");
    return std::move(gaps).found();
}

Omissions omitted_off_grid(const StatusSpec& status) {
    Gaps gaps;
    if (status.trap > 0) return {{Unmodelled::movement, "The trap"}};
    if (status.ground) return {{Unmodelled::movement, "Its cells, so it stays under the enemy"}};
    add_control(status.control, gaps);
    if (status.aura || status.guard) gaps.note(Unmodelled::allies, Gaps::on_allies);
    if (status.marks || status.stealth)
        gaps.note(Unmodelled::allies, "Its part in the choice of targets");
    gaps.add_all(status.modifiers);
    gaps.add_all(status.conditional_modifiers);
    gaps.add_all(status.triggers);
    return std::move(gaps).found();
}

Omissions omitted_off_grid(const Ability& ability) {
    Gaps gaps;
    if (ability.kind == EntryKind::skill) add_technique(ability, gaps);
    gaps.add_all(ability.modifiers);
    gaps.add_all(ability.conditional_modifiers);
    gaps.add_all(ability.triggers);
    if (!ability.summon_modifiers.empty() || ability.summon_life != 0)
        gaps.note(Unmodelled::summons, "What it does for summons");
    return std::move(gaps).found();
}

// On the grid, a line that a user wrote for the gridless duel keeps its words but not its reason.
std::string describe(const Omission& omission, bool on_grid) {
    if (on_grid && omission.why != Unmodelled::unknown) return omission.what;
    return fmt::format("{} ({})", omission.what, reason_for(omission.why));
}

} // namespace rollscope::sxs
