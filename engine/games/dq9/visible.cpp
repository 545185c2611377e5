// How the state shows on stage.
#include "engine/games/dq9/visible.hpp"

#include "engine/base/figures.hpp"

#include <fmt/format.h>

namespace rollscope::dq9 {
namespace {

std::string detail_of(const State& state, const ActiveStatus& held) {
    const std::string_view name = info_of(held.status).name;
    if (is_in(held.status, statuses::tiers))
        return fmt::format("{} {}", name, with_sign(held.level));
    if (held.status == StatusId::tension)
        return fmt::format("{} {}", name, tension_figures[held.level]);
    if (held.status == StatusId::fource)
        return fmt::format("{} of {}", name, fource_elements(held.level));
    if (held.status == StatusId::whipping_boy)
        return "Covers " + Setup::name_of(state[held.covered]);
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

std::string status_key(StatusId status, bool lowered) {
    return std::string{name_of(status)} + (lowered ? "-down" : "");
}

HeldStatus shown_status(const State& state, const ActiveStatus& held) {
    return {.key = status_key(held.status, held.level < 0),
            .instance = static_cast<std::uint32_t>(index(held.status)),
            .turns = is_in(held.status, statuses::stances) ? 0 : held.turns,
            .detail = detail_of(state, held)};
}

FighterScene shown(const Setup& /*setup*/, const State& state, FighterId id) {
    const FighterState& fighter = state[id];
    const Build& build = *fighter.build;
    FighterScene scene = fighter.scene();
    scene.stats = build.shown.stats;
    for (std::size_t i = 0; i < scene.stats.size(); ++i)
        scene.stats[i].value = fighter.sheet.values[i];
    for (const ActiveStatus& held : fighter.statuses) {
        scene.statuses.push_back(shown_status(state, held));
        if (const auto stat = stat_of(held.status))
            scene.stats[index(*stat)].modifiers.emplace_back(
                "Tier " + with_sign(held.level), fighter.sheet[*stat] - build.sheet[*stat]);
    }
    if (fighter.sheet[Stat::mp] > 0)
        scene.resources.emplace_back("MP", fighter.mp, fighter.sheet[Stat::mp]);
    return scene;
}

} // namespace rollscope::dq9
