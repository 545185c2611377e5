#include "engine/games/dq9/rules/visible.hpp"

#include "engine/base/figures.hpp"

#include <fmt/format.h>

namespace rollscope::dq9 {
namespace {

std::string detail_of(const Battle& battle, const Held& held) {

    const std::string_view name = info_of(held.status).name;
    if ((bit(held.status) & statuses::tiers) != 0)
        return fmt::format("{} {}", name, with_sign(held.level));
    if (held.status == Status::tension)
        return fmt::format("{} {}", name, tension_figures[held.level]);
    if (held.status == Status::fource)
        return fmt::format("{} of {}", name, fource_elements(held.level));
    if (held.status == Status::whipping_boy)
        return "Covers " + battle.name(static_cast<FighterId>(held.level));
    return "";
}

} // namespace

std::string fource_elements(int level) {
    std::string text;
    for (std::size_t i = 0; i < count_of<Element>; ++i)
        if ((level & fource_bit(static_cast<Element>(i))) != 0)
            text += fmt::format("{}{}", text.empty() ? "" : " and ", all_names<Element>[i]);
    return text;
}

std::string status_key(Status status, bool lowered) {
    return std::string{name_of(status)} + (lowered ? "-down" : "");
}

HeldStatus shown(const Battle& battle, const Held& held) {
    return {.key = status_key(held.status, held.level < 0),
            .instance = static_cast<std::uint32_t>(index(held.status)),
            .turns = (bit(held.status) & statuses::stances) != 0 ? 0 : held.turns,
            .detail = detail_of(battle, held)};
}

FighterScene shown(const Battle& battle, FighterId id) {
    const auto& [build, fighter] = battle.combatant(id);
    FighterScene scene{.hp = fighter.hp,
                       .max_hp = fighter.max_hp(),
                       .presence = fighter.presence,
                       .stats = build.shown.stats};
    for (std::size_t i = 0; i < scene.stats.size(); ++i)
        scene.stats[i].value = fighter.sheet.values[i];
    for (const Held& held : fighter.statuses) {
        scene.statuses.push_back(shown(battle, held));
        if (const auto stat = stat_of(held.status))
            scene.stats[index(*stat)].modifiers.emplace_back(
                "Tier " + with_sign(held.level), fighter.sheet[*stat] - build.sheet[*stat]);
    }
    if (fighter.sheet[Stat::mp] > 0)
        scene.resources.emplace_back("MP", fighter.mp, fighter.sheet[Stat::mp]);
    return scene;
}

Fighter entering(const Battle& battle, FighterId id) {
    Fighter fighter = battle.build(id).shown;
    fighter.id = id;
    fighter.name = battle.name(id);
    enter_as(fighter, shown(battle, id));
    return fighter;
}

Scene scene_of(const Battle& battle) {
    const State& state = battle.state;
    Scene scene{
        .round = state.progress.round, .actor = state.actor, .outcome = state.progress.outcome};
    for (std::size_t i = 0; i < state.count; ++i)
        scene.fighters.push_back(shown(battle, static_cast<FighterId>(i)));
    return scene;
}

} // namespace rollscope::dq9
