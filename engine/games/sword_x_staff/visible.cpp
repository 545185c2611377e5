// How the state shows on stage.
#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/cards/cards.hpp"
#include "engine/games/sword_x_staff/setup.hpp"

namespace rollscope::sxs {
namespace {

std::vector<event::Battlefield> stage_statuses(const Setup& setup, int round) {
    std::vector<event::Battlefield> statuses;
    const auto add = [&](std::string_view key, int stacks, const char* what,
                         const Derived<Notes::on>& scale) {
        if (stacks > 0)
            statuses.push_back({.key = std::string{key},
                                .stacks = stacks,
                                .summary = what + (" ×" + decimal(scale.value(), 3)),
                                .steps = scale.steps()});
    };
    const bool stage = setup.options.stage;
    if (stage) add(stage_key::balance, 1, "opening damage", stage_damage<Notes::on>(0));
    if (setup.options.governor) add(stage_key::governor, 1, "damage and heals", setup.governor);
    if (stage) {
        add(stage_key::damage_ramp, ramp_stacks(round, most_damage_stacks), "damage",
            stage_damage<Notes::on>(round));
        add(stage_key::healing_ramp, ramp_stacks(round, most_healing_stacks), "heals",
            stage_healing<Notes::on>(round));
    }
    return statuses;
}

} // namespace

HeldStatus shown_status(const ActiveStatus& held) {
    return {held.status->key, held.instance, held.author.fighter,
            held.stacks,      held.turns,    held.shield};
}

StatValue shown_stat(const FighterState& fighter, Stat stat) {
    StatValue now{fighter.sheet[stat], fighter.build->charm_modifiers[index(stat)]};
    fighter.for_each_modifier(stat, [&](const StatusSpec& status, double amount) {
        now.modifiers.emplace_back(status.name, amount);
    });
    return now;
}

std::vector<int> shown_cooldowns(const FighterState& fighter) {
    std::vector<int> waits;
    for (const int ready_at : std::span{fighter.ready_at}.first(fighter.build->techniques.size()))
        waits.push_back(ready_at == never ? -1 : std::max(0, ready_at - fighter.cooled));
    return waits;
}

Resource shown_gauge(const FighterState& owner) {
    return {"Fantasmia", owner.gauge, owner.build->fantomon.gauge_full};
}

event::Battlefield shown_patch(const Patch& patch) {
    const ActiveStatus& held = patch.held;
    event::Battlefield made{.key = held.status->key,
                            .summary = held.turns > 0 ? counted(held.turns, "turn") : "",
                            .instance = held.instance,
                            .source = held.author.fighter};
    patch.cells.for_each([&](Cell cell) { made.cells.push_back(cell); });
    return made;
}

FighterScene shown(const Setup& setup, const State& state, FighterId id) {
    const FighterState& fighter = state[id];
    FighterScene scene = fighter.scene();
    if (setup.on_grid()) scene.cell = fighter.cell;
    if (fighter.build->fantomon.adult) scene.resources.push_back(shown_gauge(fighter));
    scene.cooldowns = shown_cooldowns(fighter);
    for (const Stat stat : all_stats) scene.stats.push_back(shown_stat(fighter, stat));
    for (const ActiveStatus& held : fighter.statuses) scene.statuses.push_back(shown_status(held));
    return scene;
}

std::vector<event::Battlefield> shown_battlefield(const Setup& setup, const State& state) {
    auto all = stage_statuses(setup, state.progress.round);
    for (const Patch& patch : state.patches) all.push_back(shown_patch(patch));
    return all;
}

std::vector<event::Battlefield> stage_changes(const Setup& setup, int round) {
    const auto before = stage_statuses(setup, round - 1);
    auto now = stage_statuses(setup, round);
    std::erase_if(now, [&](const auto& status) { return std::ranges::contains(before, status); });
    return now;
}

} // namespace rollscope::sxs
