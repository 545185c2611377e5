#include "viewer/replay/inspector/inspect_fighter.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/bare_events.hpp"
#include "engine/report/sides.hpp"
#include "viewer/ui/explain.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

void show_statuses(const Timeline& timeline, const FighterScene& scene) {
    if (!scene.statuses.empty()) heading("Statuses");
    for (const HeldStatus& held : scene.statuses) {
        const Card* card = timeline.card(EntryKind::status, held.key, held.source);
        std::string name = card ? card->name : held.key;
        if (!held.detail.empty()) name += ", " + held.detail;
        if (held.stacks > 1) name += fmt::format(" ×{}", held.stacks);
        if (held.shield > 0) name += ", " + grouped(held.shield);
        pair_row(name,
                 held.turns > 0                               ? counted(held.turns, "turn")
                 : timeline.header().is_from_another_engine() ? ""
                                                              : "no time limit",
                 card && card->tone != Tone::neutral ? colour_of(card->tone) : colour::text);
        card_on_hover(card, basis_in(timeline.header()));
    }
}

void show_stat(const StatEntry& entry, const StatValue& stat) {
    double change = 0;
    for (const StatModifier& modifier : stat.modifiers) change += modifier.amount;
    pair_row(entry.label, figure(stat.value, entry.unit),
             change > 0   ? colour::good
             : change < 0 ? colour::bad
                          : colour::text);
    for (const auto& [origin, amount] : stat.modifiers)
        pair_row("    " + origin, (amount < 0 ? "− " : "+ ") + figure(std::abs(amount), entry.unit),
                 colour::muted, font::small);
}

} // namespace

void show_condition(const Playback& playback, FighterId id) {
    const Timeline& timeline = playback.timeline();
    const Fighter& fighter = timeline.fighter(id);
    paragraph(fighter.role, colour_of(fighter.side), font::strong);

    const FighterScene& scene = playback.scene()[id];
    pair_row("HP now", grouped(scene.hp) + " / " + grouped(scene.max_hp));
    if (fighter.owner) pair_row("Owner", timeline.fighter(*fighter.owner).name);
    if (scene.cell && scene.presence != Presence::gone) pair_row("Cell", cell_text(*scene.cell));
    if (scene.shield() > 0) pair_row("Shield", grouped(scene.shield()), colour::shield);
    for (const Resource& resource : scene.resources) pair_row(resource.key, amount_of(resource));
    show_statuses(timeline, scene);
}

void show_fighter(Playback& playback, FighterId id) {
    const Timeline& timeline = playback.timeline();
    const Fighter& fighter = timeline.fighter(id);
    dropdown("inspector.who", next_row(28), fighter.name, [&] {
        for (const Fighter& other : timeline.fighters().first(playback.scene().fighters.size())) {
            if (!is_character(other) && playback.scene()[other.id].presence != Presence::standing)
                continue;
            if (menu_item("who." + std::to_string(index(other.id)), other.name, name_of(other.side),
                          other.id == id))
                playback.select(other.id);
        }
    });
    gap(6);
    show_condition(playback, id);
    const FighterScene& scene = playback.scene()[id];

    // What has been changed comes first; a stat of zero says nothing.
    for (const bool modified : {true, false}) {
        bool headed = false;
        for (std::size_t i = 0; i < scene.stats.size(); ++i) {
            const StatValue& stat = scene.stats[i];
            if (stat.modifiers.empty() == modified || (!modified && stat.value == 0)) continue;
            if (!std::exchange(headed, true)) heading(modified ? "Modified" : "Sheet");
            show_stat(timeline.header().stats[i], stat);
        }
    }
}

} // namespace rollscope::viewer
