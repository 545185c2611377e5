#include "engine/games/sword_x_staff/rules/visible.hpp"

#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/content/cards.hpp"
#include "engine/games/sword_x_staff/formulas/pace.hpp"
#include "engine/games/sword_x_staff/rules/modifiers.hpp"

namespace rollscope::sxs {

HeldStatus shown(const Setup& setup, const Held& held) {
    const Status& status = setup.content[held.status];
    return {status.key, held.instance, status.owner.fighter, held.stacks, held.turns, held.shield};
}

StatValue shown_stat(const Setup& setup, const State& state, FighterId id, Stat stat) {
    StatValue now = setup.header.fighters[index(id)].stats[index(stat)];
    now.value = state[id].sheet[stat];
    for_each_modifier(setup, state, id, stat, [&](const Status& status, double amount) {
        now.modifiers.emplace_back(status.name, amount);
    });
    return now;
}

std::vector<int> shown_cooldowns(const Setup& setup, const State& state, FighterId id) {
    std::vector<int> waits;
    for (const int ready_at : std::span{state[id].ready_at}.first(setup[id].techniques.size()))
        waits.push_back(ready_at == never ? -1 : std::max(0, ready_at - state[id].cooled));
    return waits;
}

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
    if (setup.options.governor) add(stage_key::governor, 1, "governor", setup.governor);
    if (stage) {
        add(stage_key::damage_ramp, ramp_stacks(round, most_damage_stacks), "damage",
            stage_damage<Notes::on>(round));
        add(stage_key::healing_ramp, ramp_stacks(round, most_healing_stacks), "heals",
            stage_healing<Notes::on>(round));
    }
    return statuses;
}

Scene scene_of(const Setup& setup, const State& state) {
    Scene scene{.round = state.progress.round,
                .actor = state.progress.round > 0 ? std::optional{state.actor} : std::nullopt,
                .battlefield = stage_statuses(setup, state.progress.round),
                .outcome = state.progress.outcome};
    for (const FighterId id : duellists) {
        FighterScene& fighter = scene.fighters.emplace_back(state[id].hp, state[id].max_hp);
        if (fighter.hp == 0) fighter.presence = Presence::defeated;
        fighter.cooldowns = shown_cooldowns(setup, state, id);
        for (std::size_t i = 0; i < stat_count; ++i)
            fighter.stats.push_back(shown_stat(setup, state, id, static_cast<Stat>(i)));
        for (const Held& held : state[id].statuses) fighter.statuses.push_back(shown(setup, held));
    }
    return scene;
}

} // namespace rollscope::sxs
