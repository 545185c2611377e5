#include "engine/games/sword_x_staff/content/targeting.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

bool has_effect(const Skill& skill, const auto& wanted) {
    return std::ranges::any_of(
        skill.hits, [&](const SkillHit& hit) { return std::ranges::any_of(hit.effects, wanted); });
}

Targets usual_targets(const Skill& skill, bool summons) {
    const auto on_foe = [](const Effect& effect) { return effect.on == Whom::foe && !effect.lays; };
    if (skill.damaging || has_effect(skill, on_foe)) return Targets::foes;
    return summons || has_effect(skill, &Effect::lays) ? Targets::nobody : Targets::allies;
}

Aim usual_aim(const TechniqueEntry& entry, Targets targets) {
    if (targets == Targets::nobody || (entry.area && entry.area->shape == Shape::front))
        return {AimAt::facing};
    if (targets == Targets::allies) return {AimAt::self};
    return {AimAt::unit, entry.motion == Motion::melee ? 1 : usual_range};
}

bool begins_with_heal(const Skill& skill) {
    return !skill.hits.empty() && !skill.hits.front().effects.empty() &&
           skill.hits.front().effects.front().as<effect::Healing>();
}

std::optional<std::string> flaw_in(const Targeting& made) {
    const AimAt at = made.aim.at;
    if (made.aim.least > made.aim.range)
        return fmt::format("its least range of {} is over its range of {}", made.aim.least,
                           made.aim.range);
    if (made.targets == Targets::foes && at == AimAt::self && made.area.radius() == 0)
        return "it is aimed at its own cell, so it needs an area to reach a foe";
    if (made.targets == Targets::foes && at == AimAt::free && made.area.radius() == 0)
        return "it is aimed at a free cell, so it needs an area to reach a foe";
    if (made.targets != Targets::allies && at == AimAt::owner)
        return R"(it is aimed at an owner, so it needs targets = "allies")";
    if (made.approach == Approach::leap && at != AimAt::free)
        return R"(a leap lands on its aim, so it needs aim = { at = "free", range = 3 } or the like)";
    return std::nullopt;
}

} // namespace

Targeting targeting_of(const TechniqueEntry& entry, const Skill& skill, Problems& problems) {
    Targeting made{static_cast<const TargetingTerms&>(entry)};
    made.summons = has_effect(skill, &Effect::as<effect::Summon>);
    made.targets = entry.targets.value_or(usual_targets(skill, made.summons));
    made.aim = entry.aim.value_or(usual_aim(entry, made.targets));
    made.area = entry.area.value_or(WrittenArea{}).on_grid();
    made.needs_wounded = made.targets == Targets::allies && begins_with_heal(skill);
    if (made.priority.empty())
        made.priority = {Priority::decoy, Priority::marked, Priority::most_targets};
    if (const auto flaw = flaw_in(made))
        problems.emplace_back(entry.origin,
                              fmt::format("{} cannot be cast: {}", entry.name, *flaw));
    return made;
}

} // namespace rollscope::sxs
