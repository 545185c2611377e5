#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace rollscope::test::shorthand {

std::string plan(const Texts& skills, std::string_view fields) {
    std::set<std::string> known;
    Texts orders;
    for (const std::string& skill : skills) {
        const bool innate = skill == "attack" || skill == "defend" || skill == "flee";
        if (!innate) known.insert(fmt::format("'{}'", skill));
        orders.push_back(innate ? fmt::format("'{}'", skill)
                                : fmt::format("{{ do = 'skill', skill = '{}' }}", skill));
    }
    return fmt::format("skills = [{}], plan = [{}]{}{}", fmt::join(known, ", "),
                       fmt::join(orders, ", "), fields.empty() ? "" : ", ", fields);
}

std::string once(const Texts& skills) {
    Texts moves = skills;
    moves.resize(12, "laugh");
    return fmt::format("'{}'", fmt::join(moves, "', '"));
}

Encounter with_hex(std::string_view ailment) {
    return Encounter{}.define(
        "skills", "hex",
        fmt::format("name = 'Hex', effects = [{{ type = 'ailment', status = '{}', chance = 100 }}]",
                    ailment));
}

double stat_of(const Timeline& fight, FighterId id, std::string_view key) {
    const auto& stats = fight.header().stats;
    const auto found = std::ranges::find_if(stats, [&](const auto& one) { return one.key == key; });
    return last_scene(fight)[id].stats.at(found - stats.begin()).value;
}

std::int64_t mp_of(const Timeline& fight, FighterId id) {
    return last_scene(fight)[id].resources.at(0).value;
}

Texts states_of(const Timeline& fight, FighterId id) {
    const Scene scene = last_scene(fight);
    Texts keys;
    for (const HeldStatus& held : scene[id].statuses) keys.push_back(held.key);
    return keys;
}

Texts misses_of(const Timeline& fight) {
    Texts reasons;
    for (const auto& miss : all<event::Miss>(fight)) reasons.push_back(miss.reason);
    return reasons;
}

Texts turn_order(const Timeline& fight) {
    Texts order;
    for (const auto& turn : all<event::Turn>(fight))
        order.push_back(fight.fighter(turn.actor).name);
    return order;
}

int turns_lost(const Timeline& fight, FighterId id) {
    return static_cast<int>(std::ranges::count_if(fight.events(), [&](const Event& one) {
        const auto* action = one.as<event::Action>();
        return action && action->actor == id && action->kind == ActionKind::skip;
    }));
}

Amounts rounds_of(const Timeline& fight, std::string_view rule) {
    Amounts rounds;
    for (const EventIndex i : fight.rolls())
        if (fight[i].as<event::Roll>()->rule == rule) rounds.push_back(fight.scene_after(i).round);
    return rounds;
}

Amounts weights_of(const Timeline& fight, std::string_view rule) {
    const auto rolls = rolls_of(fight, rule);
    Amounts weights;
    for (const Choice& choice : rolls.at(0).choices)
        weights.push_back(static_cast<Hp>(choice.weight));
    return weights;
}

} // namespace rollscope::test::shorthand
