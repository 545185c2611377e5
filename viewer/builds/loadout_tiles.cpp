// The Builds tab's tiles: the slots of a loadout, and a companion.
#include "viewer/builds/builds_tab.hpp"
#include "viewer/model/document/companions.hpp"
#include "viewer/ui/explain.hpp"
#include "viewer/ui/figure.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

const Card* equipped_card(const Scenario& scenario, std::size_t fighter, const std::string& key) {
    for (const Card& card : scenario.matchup->header().cards)
        if (card.kind != EntryKind::status && card.key == key &&
            card.owner == static_cast<FighterId>(fighter))
            return &card;
    return nullptr;
}

// Gives the room inside it.
Box fill_tile(Box tile, bool taken) {
    fill(tile, ImGui::IsItemHovered() ? colour::hovered : taken ? colour::raised : colour::well, 6);
    return tile.inset(px(8), px(5));
}

void draw_card_in_brief(Box box, const Card* card) {
    if (!card) return draw_text(box, "Empty", colour::faint);
    draw_text(box.cut_top(box.height() * 0.55F), card->name, colour::text, font::strong);
    if (card->lines.empty())
        draw_text(box, "Not modelled in this fight", colour::left, font::tiny);
    else
        draw_text(box, card->lines.front(), colour::muted, font::tiny);
}

void draw_tile(Box tile, std::size_t slot, const Card* card, const Looks& looks) {
    Box inside = fill_tile(tile, card != nullptr);
    const Rgba accent =
        card && !card->element.empty() ? element_colour(looks, card->element) : colour::muted;
    const Box number = Box::around(inside.cut_left(px(22), px(8)).centre(), {px(22), px(22)});
    fill(number, fade(accent, card ? 0.22 : 0.1), 11);
    draw_text(number, std::to_string(slot + 1), card ? accent : colour::faint, font::label,
              Align::centre);
    draw_card_in_brief(inside, card);
}

} // namespace

void BuildsTab::draw_slots(const Scenario& scenario, std::size_t fighter, const Field& field,
                           const Looks& looks) {
    const std::string path = fmt::format("fighters.{}.{}", fighter, field.key);
    const auto keys = scenario.resolved["fighters"].items()[fighter][field.key].items();
    heading(field.label);
    Box row;
    for (std::size_t slot = 0;
         static_cast<double>(slot) < field.max && slot <= std::max<std::size_t>(keys.size(), 3);
         ++slot) {
        if (slot % 2 == 0) row = next_row(47).inset(0, px(2.5F));
        const Box tile = slot % 2 == 0 ? row.cut_left(row.width() / 2 - px(2.5F), px(5)) : row;
        const Card* card =
            slot < keys.size() ? equipped_card(scenario, fighter, keys[slot].text()) : nullptr;
        if (clickable(fmt::format("{}.{}", path, slot), tile))
            picker_.ask(scenario, fighter, field, std::min(slot, keys.size()));
        draw_tile(tile, slot, card, looks);
        card_on_hover(card);
    }
    form_.show_refusal(std::array{path});
    gap(3);
}

const Card& BuildsTab::companion_card(const Scenario& scenario, std::size_t fighter,
                                      const Field& field) {
    if (std::exchange(carded_, scenario.matchup) != scenario.matchup) companion_cards_.clear();
    const auto [found, added] = companion_cards_.try_emplace({fighter, &field});
    if (added) {
        const Value& owner = scenario.resolved["fighters"].items()[fighter];
        const std::string kind = companion_kind(owner, field);
        const std::string& collection = field.head().collection;
        found->second =
            scenario.game->card({*scenario.content, owner, collection, kind})
                .value_or(Card{.name = (*scenario.content)[collection][kind]["name"].text()});
    }
    return found->second;
}

// Its flags stand beside its tile, and its figures are folded away under it. A companion takes the
// field only where there is a map.
void BuildsTab::draw_companion(const Scenario& scenario, std::size_t fighter, const Field& field,
                               const Looks& looks) {
    const Header& header = scenario.matchup->header();
    const Value& owner = scenario.resolved["fighters"].items()[fighter];
    const std::string kind = companion_kind(owner, field);
    if (header.map.empty() && kind.empty()) return;

    const std::string path = fmt::format("fighters.{}.{}", fighter, field.key);
    const Value& record = owner[field.key];
    const bool in_play = !kind.empty() && !header.map.empty();
    heading(field.label);
    Box tile = next_row(47).inset(0, px(2.5F));
    std::vector<std::string> paths{path};
    std::vector<Field> figures;
    for (const Field& inner : std::span{field.fields}.subspan(in_play ? 1 : field.fields.size())) {
        if (inner.type != FieldType::flag) {
            figures.push_back(inner);
            continue;
        }
        paths.push_back(path + "." + inner.key);
        form_.control(scenario, inner, record[inner.key], paths.back(),
                      tile.cut_right(text_width(inner.label) + px(36), px(10)).inset(0, px(8)));
        tip(inner.help);
    }

    if (clickable(path, tile)) picker_.ask(scenario, fighter, field, 0);
    const Card* card = kind.empty() ? nullptr : &companion_card(scenario, fighter, field);
    Box inside = fill_tile(tile, card != nullptr);
    if (card)
        draw_portrait(looks[(*scenario.content)[field.head().collection][kind]["look"].text()],
                      inside.cut_left(px(32), px(8)).centre(), px(16),
                      header.fighters[fighter].side, 1);
    const Card idle{.name = card ? card->name : ""};
    draw_card_in_brief(inside, card && !in_play ? &idle : card);
    card_on_hover(card);
    form_.show_refusal(paths);
    if (in_play && form_.group_is_open(path, "Rank, level and stats", false))
        form_.fields(scenario, figures, record, path);
    fill(next_row(13).inset(0, px(6)), colour::line); // what follows is the owner's again
}

} // namespace rollscope::viewer
