// The Builds tab's tiles: the slots of a loadout, what is worn, and a companion.
#include "engine/base/text.hpp"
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

void draw_worn_tile(Box tile, const WornTile& worn) {
    Box inside = fill_tile(tile, worn.card.has_value());
    Box top = inside.cut_top(inside.height() * 0.55F);
    if (!worn.card) {
        draw_text(inside, "empty", colour::faint, font::tiny);
        return draw_text(top, upper_case(worn.place), colour::muted, font::label);
    }
    draw_text(top, worn.card->name, colour::text, font::strong);
    draw_text(inside,
              worn.card->lines.empty() ? worn.place : worn.place + " · " + worn.card->lines.front(),
              colour::muted, font::tiny);
}

// The place of the nth of tiles that stand two to a row.
Box next_tile(Box& row, std::size_t nth) {
    if (nth % 2 == 1) return row;
    row = next_row(47).inset(0, px(2.5F));
    return row.cut_left(row.width() / 2 - px(2.5F), px(5));
}

} // namespace

void BuildsTab::pick_for_slot(const Scenario& scenario, std::size_t fighter, const Field& field,
                              std::size_t slot, const std::string& place) {
    const std::string path = fmt::format("fighters.{}.{}", fighter, field.key);
    const Value& values = scenario.resolved["fighters"].items()[fighter];
    const auto keys = values[field.key].items();
    const bool worn = !field.place.empty();
    Offers offers = offers_for(scenario, values, field);
    for (std::size_t i = 0; i < keys.size(); ++i)
        if (Offer* held = offers.find(keys[i].text()))
            held->aside = worn ? "worn" : fmt::format("in slot {}", i + 1);
    const auto put = [=, this, &field](const Scenario& now, const std::string& key) {
        if (worn) return form_.submit(path, refit_wearing(now, fighter, field, slot, key));
        form_.submit(path,
                     with_value(now, path, with_slot(fighter_at(now, path)[field.key], slot, key)));
    };
    const bool filled = slot < keys.size();
    form_.pick(
        scenario,
        {.title = worn ? field.item().label : fmt::format("{} {}", field.item().label, slot + 1),
         .offers = std::move(offers),
         .current = filled ? keys[slot].text() : "",
         .place = place,
         .emptying = !filled       ? ""
                     : worn        ? "Take off"
                     : is_narrow() ? "Empty"
                                   : "Empty this slot",
         .take = put},
        fighter);
}

void BuildsTab::pick_companion(const Scenario& scenario, std::size_t fighter, const Field& field) {
    const Value& owner = scenario.resolved["fighters"].items()[fighter];
    const std::string kind = companion_kind(owner, field);
    Offers offers = offers_for(scenario, owner, field);
    std::erase_if(offers.all, [](const Offer& one) { return one.key == no_companion; });
    const auto take = [this, fighter, &field](const Scenario& now, const std::string& key) {
        form_.submit(fmt::format("fighters.{}.{}", fighter, field.key),
                     with_companion(now, fighter, field, key));
    };
    form_.pick(scenario,
               {.title = field.label,
                .offers = std::move(offers),
                .side = owner["side"].choice<Side>(),
                .current = kind,
                .emptying = kind.empty() ? "" : "None",
                .take = take},
               fighter);
}

void BuildsTab::draw_worn(const Scenario& scenario, std::size_t fighter, const Field& field) {
    const std::string path = fmt::format("fighters.{}.{}", fighter, field.key);
    const std::vector<WornTile>& tiles = facts_of(scenario, fighter).worn.at(&field);
    Box row = heading_row();
    if (heading_button(path + ".add", row, "Find"))
        pick_for_slot(scenario, fighter, field,
                      fighter_at(scenario, path)[field.key].items().size());
    tip("Search all that it can wear");
    draw_text(row, upper_case(field.label), colour::muted, font::label);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        Box tile = next_tile(row, i);
        if (tiles[i].card)
            form_.pencil(scenario, path + "." + tiles[i].id, tile,
                         {field.item().collection,
                          fighter_at(scenario, path)[field.key].items()[tiles[i].slot].text()});
        if (clickable(path + "." + tiles[i].id, tile))
            pick_for_slot(scenario, fighter, field, tiles[i].slot, tiles[i].place);
        draw_worn_tile(tile, tiles[i]);
        card_on_hover(tiles[i].card ? &*tiles[i].card : nullptr);
    }
    form_.show_refusal(std::array{path});
}

void BuildsTab::draw_slots(const Scenario& scenario, std::size_t fighter, const Field& field,
                           const Looks& looks) {
    const std::string path = fmt::format("fighters.{}.{}", fighter, field.key);
    const auto keys = scenario.resolved["fighters"].items()[fighter][field.key].items();
    heading(field.label);
    Box row;
    for (std::size_t slot = 0;
         static_cast<double>(slot) < field.max && slot <= std::max<std::size_t>(keys.size(), 3);
         ++slot) {
        Box tile = next_tile(row, slot);
        if (slot < keys.size())
            form_.pencil(scenario, fmt::format("{}.{}", path, slot), tile,
                         {field.item().collection, keys[slot].text()});
        const Card* card =
            slot < keys.size() ? equipped_card(scenario, fighter, keys[slot].text()) : nullptr;
        if (clickable(fmt::format("{}.{}", path, slot), tile))
            pick_for_slot(scenario, fighter, field, std::min(slot, keys.size()));
        draw_tile(tile, slot, card, looks);
        card_on_hover(card);
    }
    form_.show_refusal(std::array{path});
    gap(3);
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

    if (!kind.empty()) form_.pencil(scenario, path, tile, {field.head().collection, kind});
    if (clickable(path, tile)) pick_companion(scenario, fighter, field);
    const Card* card = kind.empty() ? nullptr : &facts_of(scenario, fighter).companions.at(&field);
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
