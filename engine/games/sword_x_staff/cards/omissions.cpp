#include "engine/games/sword_x_staff/cards/omissions.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

using enum Unmodelled;

std::string_view reason_for(Unmodelled why) {
    switch (why) {
    case movement: return "no grid";
    case allies: return "no other fighter";
    case kills: return "the first kill ends it";
    case summons: return "no summons";
    case fantomon: return "no Fantomon";
    case unknown: return "no figure is known";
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
            note(movement, "Its range: everything counts as near");
        if (reading.quantity == Quantity::summons) note(summons, "What it gains from a summon");
    }

    void add(const Modifier& modifier) {
        if (modifier.stat == Stat::move) note(movement, "The change to walking");
    }

    void add(const ConditionalModifier& modifier) {
        add_all(modifier.when);
        if (modifier.per) add(*modifier.per);
    }

    void add(const Effect& effect) {
        add_all(effect.when);
        if (effect.as<effect::Push>()) note(movement, "The push");
        if (effect.as<effect::Pull>()) note(movement, "The pull");
        if (effect.as<effect::Retreat>()) note(movement, "The retreat");
        if (effect.as<effect::Teleport>()) note(movement, "The teleport");
        if (effect.as<effect::Revive>()) note(allies, "The revival");
        if (const auto* summon = effect.as<effect::Summon>())
            note(summons, "Summoning " + summon->name);
        if (const auto* strike = effect.as<effect::Strike>()) add(*strike->skill);
        if (!effect.among || effect.lays) return;
        if (effect.on != Whom::foe)
            note(allies, on_allies);
        else if (effect.among->area)
            note(movement, "Its area: the enemy is always in it");
    }

    // The effects of one that never fires are not named apart.
    void add(const TriggerSpec& trigger) {
        switch (trigger.on) {
        case Moment::kill: return note(kills, "What it does on a kill");
        case Moment::moved: return note(movement, "What it does after a move");
        case Moment::foe_enters: return note(movement, "What it does when an enemy comes near");
        case Moment::ally_fell: return note(allies, "What it does when an ally falls");
        case Moment::summoned: return note(summons, "What it does on summoning");
        case Moment::summon_gone: return note(summons, "What it does when a summon goes");
        case Moment::sprung: return;
        case Moment::ally_hp_below:
        case Moment::ally_lethal: note(allies, on_allies); break;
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
    case Control::root: return gaps.note(movement, "It is only shown, and stops nothing");
    case Control::taunt:
    case Control::fear:
    case Control::frenzy: return gaps.note(allies, "It is only shown, and stops nothing");
    }
}

void add_spread(SpreadKind kind, Gaps& gaps) {
    switch (kind) {
    case SpreadKind::none:
    case SpreadKind::waves: return;
    case SpreadKind::scatter: return gaps.note(movement, "The scatter: every hit finds the enemy");
    case SpreadKind::chain: return gaps.note(allies, "The jumps");
    case SpreadKind::bounce: return gaps.note(allies, "The bounces");
    }
}

void add_technique(const Ability& ability, Gaps& gaps) {
    const Targeting& targeting = ability.targeting;
    if (targeting.approach != Approach::none)
        gaps.note(movement, targeting.approach == Approach::dash ? "The dash" : "The leap");
    if (targeting.targets == Targets::allies &&
        (targeting.aim.at != AimAt::self || targeting.area.radius() > 0))
        gaps.note(allies, Gaps::on_allies);
    const auto needs_a_kill = [](const Condition& one) {
        return one.quantity == Quantity::hp && one.of == Whom::foe && one.at_most == 0;
    };
    if (ability.recast && std::ranges::any_of(ability.recast->when, needs_a_kill))
        gaps.note(kills, "The recast");
}

} // namespace

Omissions omitted_off_grid(const Skill& skill, const WrittenSkill& written) {
    Gaps gaps;
    gaps.add(skill);
    add_spread(skill.spread.kind, gaps);
    if (skill.airborne) gaps.note(movement, "Knocking into the air");
    if (std::ranges::count(*written.hits, true, &WrittenHits::zone) > 1)
        gaps.note(movement, "Its zones: the enemy is always in the first");
    return std::move(gaps).found();
}

Omissions omitted_off_grid(const StatusSpec& status) {
    Gaps gaps;
    if (status.trap > 0) return {{movement, "The trap"}};
    if (status.ground) return {{movement, "Its cells: it stays under the enemy"}};
    add_control(status.control, gaps);
    if (status.aura || status.guard) gaps.note(allies, Gaps::on_allies);
    if (status.marks || status.stealth) gaps.note(allies, "Its part in the choice of targets");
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
        gaps.note(summons, "What it does for summons");
    return std::move(gaps).found();
}

// On the grid, a line that a user wrote for the gridless duel keeps its words but not its reason.
std::string describe(const Omission& omission, bool on_grid) {
    if (on_grid && omission.why != unknown) return omission.what;
    return fmt::format("{} ({})", omission.what, reason_for(omission.why));
}

} // namespace rollscope::sxs
