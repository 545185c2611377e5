#include "engine/timeline/scene.hpp"

#include <algorithm>

namespace rollscope {
namespace {

FighterScene entering(const Fighter& fighter) {
    return {.hp = fighter.hp,
            .max_hp = fighter.max_hp,
            .presence = fighter.hp > 0 ? Presence::standing : Presence::defeated,
            .stats = fighter.stats,
            .resources = fighter.resources,
            .cooldowns = fighter.cooldowns,
            .cell = fighter.cell};
}

// One who has been in the fight before comes back from the bench, with all else that it had.
void arrive(std::vector<FighterScene>& fighters, const Fighter& fighter) {
    if (index(fighter.id) >= fighters.size()) return fighters.push_back(entering(fighter));
    FighterScene& back = fighters[index(fighter.id)];
    back.hp = fighter.hp;
    back.max_hp = fighter.max_hp;
    back.presence = fighter.hp > 0 ? Presence::standing : Presence::defeated;
    if (fighter.cell) back.cell = fighter.cell;
}

// Replaces, adds or removes the item that has the same `id` as `item`.
template <class Item>
void update(std::vector<Item>& items, const Item& item, const auto& id, bool keep) {
    const auto found = std::ranges::find(items, std::invoke(id, item), id);
    if (found == items.end()) {
        if (keep) items.push_back(item);
    } else if (keep) {
        *found = item;
    } else {
        items.erase(found);
    }
}

} // namespace

void enter_as(Fighter& fighter, FighterScene scene) {
    fighter.hp = scene.hp;
    fighter.max_hp = scene.max_hp;
    fighter.stats = std::move(scene.stats);
    fighter.resources = std::move(scene.resources);
    fighter.cooldowns = std::move(scene.cooldowns);
    fighter.cell = scene.cell;
}

Hp FighterScene::shield() const {
    Hp total = 0;
    for (const HeldStatus& status : statuses) total += status.shield;
    return total;
}

Scene Scene::opening(const Header& header) {
    Scene scene;
    for (const Fighter& fighter : header.fighters) scene.fighters.push_back(entering(fighter));
    return scene;
}

std::vector<EventBody> changes(FighterId id, const FighterScene& before, const FighterScene& after,
                               const Header& header) {
    std::vector<EventBody> found;
    for (std::size_t i = 0; i < after.stats.size(); ++i)
        if (after.stats[i] != before.stats[i])
            found.emplace_back(event::StatChange{id, header.stats[i].key, i, after.stats[i]});
    for (std::size_t i = 0; i < after.resources.size(); ++i)
        if (after.resources[i] != before.resources[i])
            found.emplace_back(event::ResourceChange{id, after.resources[i]});
    if (after.cooldowns != before.cooldowns)
        found.emplace_back(event::Cooldowns{id, after.cooldowns});
    return found;
}

void Scene::apply(const Event& event) {
    const auto target = [&](const auto& e) -> FighterScene& { return fighters[index(e.target)]; };
    std::visit(Overloaded{
                   [&](const event::Round& e) { round = e.number; },
                   [&](const event::Turn& e) { actor = e.actor; },
                   [&](const event::Damage& e) { target(e).hp = e.hp; },
                   [&](const event::Heal& e) { target(e).hp = e.hp; },
                   [&](const event::Status& e) {
                       update(target(e).statuses, e.held, &HeldStatus::instance,
                              e.change != StatusChange::ended);
                   },
                   [&](const event::StatChange& e) { target(e).stats[e.stat] = e.now; },
                   [&](const event::MaxHp& e) {
                       target(e).max_hp = e.max_hp;
                       target(e).hp = std::min(target(e).hp, e.max_hp);
                   },
                   [&](const event::ResourceChange& e) {
                       update(target(e).resources, e.now, &Resource::key, true);
                   },
                   [&](const event::Cooldowns& e) { target(e).cooldowns = e.turns; },
                   [&](const event::Battlefield& e) {
                       const auto id = [](const auto& one) {
                           return std::tie(one.key, one.instance);
                       };
                       update(battlefield, e, id, e.stacks > 0);
                       // What holds everywhere comes before what lies on some cells.
                       if (e.cells.empty())
                           std::ranges::stable_partition(
                               battlefield, [](const auto& one) { return one.cells.empty(); });
                   },
                   [&](const event::Move& e) {
                       if (!e.path.empty()) target(e).cell = e.path.back();
                   },
                   [&](const event::Arrival& e) { arrive(fighters, e.fighter); },
                   [&](const event::Departure& e) { target(e).presence = Presence::gone; },
                   [&](const event::Defeat& e) { target(e).presence = Presence::defeated; },
                   [&](const event::Revival& e) {
                       target(e).presence = Presence::standing;
                       target(e).hp = e.hp;
                   },
                   [&](const event::End& e) { outcome = e.outcome; },
                   [](const auto&) {},
               },
               event.body);
}

} // namespace rollscope
