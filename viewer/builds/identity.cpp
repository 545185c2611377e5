// The head of a fighter's panel: its name, its kind and its preset, and the moves of a monster.
#include "viewer/builds/builds_tab.hpp"
#include "viewer/model/document/lineup.hpp"
#include "viewer/model/document/my_characters.hpp"
#include "viewer/ui/explain.hpp"
#include "viewer/ui/figure.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {

void BuildsTab::complete_and_submit(const Scenario& scenario, const std::string& path, Side side,
                                    const std::string& collection, const std::string& key,
                                    Value fighter, const EditWithKeys& edit) {
    const auto gap = scenario.game->gap_in(*scenario.content, collection, key);
    const Field* field = moves_field_of(*scenario.game, side);
    if (!gap || !field) return form_.submit(path, edit(scenario, Value::Table{}));
    Value figures = gap->start;
    figures.erase(field->key);
    moves_.ask(scenario, {.path = path,
                          .name = (*scenario.content)[collection][key]["name"].text(),
                          .fighter = std::move(fighter.set("side", side)),
                          .field = field,
                          .moves = Moves::read(scenario, *field, gap->start[field->key]),
                          .figures = std::move(figures),
                          .edit = edit});
}

void BuildsTab::pick_newcomer(const Scenario& scenario, Side side, const std::string& path) {
    const auto add = [=, this](const Scenario& now, const std::string& key) {
        if (const LibraryItem* character = character_of_key(now, key)) {
            auto edited = with_character_added(now, side, *character);
            if (edited) shown_[index(side)] = now.matchup->header().fighters.size();
            return form_.submit(path, std::move(edited));
        }
        complete_and_submit(now, path, side, "presets", key, (*now.content)["presets"][key],
                            [=, this](const Scenario& then, const Value& keys) {
                                auto edited = with_fighter(then, side, key, keys);
                                if (edited)
                                    shown_[index(side)] = then.matchup->header().fighters.size();
                                return edited;
                            });
    };
    form_.pick(scenario, {.title = "Add a fighter",
                          .offers = preset_offers(scenario, side, Incomplete::offered),
                          .side = side,
                          .take = add});
}

void BuildsTab::pick_preset(const Scenario& scenario, std::size_t fighter) {
    const Side side = scenario.matchup->header().fighters[fighter].side;
    const auto load = [=, this](const Scenario& now, const std::string& key) {
        const std::string path = fmt::format("fighters.{}.preset", fighter);
        if (const LibraryItem* character = character_of_key(now, key))
            return form_.submit(path, with_character(now, fighter, *character));
        complete_and_submit(now, path, side, "presets", key, (*now.content)["presets"][key],
                            [=](const Scenario& then, const Value& keys) {
                                return with_preset(then, fighter, key, keys);
                            });
    };
    form_.pick(scenario, {.title = guide_ ? "Opponent" : "Preset",
                          .offers = preset_offers(scenario, side, Incomplete::offered),
                          .side = side,
                          .current = facts_of(scenario, fighter).preset,
                          .take = load});
}

void BuildsTab::pick_kind(const Scenario& scenario, std::size_t fighter, const Field& field) {
    const Value& values = scenario.resolved["fighters"].items()[fighter];
    const Side side = values["side"].choice<Side>();
    const std::string current = values[field.key].text();
    const auto become = [=, this, &field](const Scenario& now, const std::string& key) {
        const std::string path = fmt::format("fighters.{}.{}", fighter, field.key);
        if (key == current) return;
        if (!moves_field_of(*now.game, side))
            return form_.submit(path, refit_as_kind(now, fighter, field, key));
        complete_and_submit(now, path, side, field.collection, key, Value::Table{{field.key, key}},
                            [=, &field](const Scenario& then, const Value& keys) {
                                return with_kind(then, fighter, field, key, keys);
                            });
    };
    form_.pick(scenario,
               {.title = field.label,
                .offers = kind_offers(scenario, values, field),
                .side = side,
                .current = current,
                .take = become},
               fighter);
}

void BuildsTab::draw_identity(const Scenario& scenario, std::size_t fighter, const Looks& looks) {
    const Fighter& shown = scenario.matchup->header().fighters[fighter];
    const FighterFacts& facts = facts_of(scenario, fighter);
    const Value& values = scenario.resolved["fighters"].items()[fighter];
    const std::string path = fmt::format("fighters.{}.", fighter);
    const float line = is_narrow() ? 36 : 28;
    Box box = next_row(3 * line + 10);
    const Box portrait = box.cut_left(px(92), px(12)).inset(0, px(1));
    clickable(path + "portrait", portrait);
    card_on_hover(facts.kind.lines.empty() ? nullptr : &facts.kind);
    draw_framed_figure(looks[shown.look], portrait, shown.side);
    const auto row_for = [&](std::string_view label) {
        Box row = box.cut_top(px(line), px(4));
        draw_text(row.cut_left(px(58)), label, colour::muted, font::small);
        return row;
    };
    const bool guided = is_guided(fighter);
    if (guided && guide_->just_turned) focus_next_field();
    form_.control(scenario, field::text("name", "Name"), values["name"], path + "name",
                  row_for("Name"));

    std::vector<std::string> paths{path + "name", path + "preset"};
    for (const Field& field : scenario.game->schema.fighter) {
        if (!field.sets_preset || field.side == other(shown.side)) continue;
        paths.push_back(path + field.key);
        Box row = row_for(field.label);
        form_.pencil(scenario, paths.back(), row, {field.collection, values[field.key].text()});
        if (opener(paths.back(), row, facts.kind.name)) pick_kind(scenario, fighter, field);
    }
    const auto level = std::ranges::find(scenario.game->schema.fighter, level_key, &Field::key);
    if (guided && level != scenario.game->schema.fighter.end()) {
        paths.push_back(path + level->key);
        form_.control(scenario, *level, values[level_key], paths.back(), row_for(level->label));
    }
    if (!guided && opener(path + "preset", row_for("Preset"), facts.preset_label))
        pick_preset(scenario, fighter);
    form_.show_refusal(paths);
    gap(4);
}

void BuildsTab::draw_moves(const Scenario& scenario, std::size_t fighter, const Field& field) {
    const FighterFacts& facts = facts_of(scenario, fighter);
    const std::string path = fmt::format("fighters.{}.{}", fighter, field.key);
    const bool own = !facts.own_moves.all.empty();
    const bool known = !facts.known_moves.all.empty();
    const Moves& moves = own ? facts.own_moves : facts.known_moves;

    Box head = heading_row();
    if (heading_button(path + ".edit", head, own ? "Edit" : "Make my own"))
        moves_.ask(scenario, {.path = path,
                              .name = scenario.matchup->header().fighters[fighter].name,
                              .fighter = scenario.resolved["fighters"].items()[fighter],
                              .field = &field,
                              .moves = moves,
                              .known = known,
                              .edit = [fighter](const Scenario& now, const Value& keys) {
                                  return with_fields(now, fighter, keys);
                              }});
    if (own && known && heading_button(path + ".reset", head, "Known moves"))
        form_.submit(path, with_value(scenario, path, {}));
    draw_text(head, own ? "MOVES: YOUR GUESS" : "KNOWN MOVES",
              own ? colour::critical : colour::muted, font::label);
    for (const WeightedMove& move : moves.all) {
        Box row = next_row(26).inset(0, px(1.5F));
        draw_text(row.cut_right(px(74), px(6)), fmt::format("weight {}", move.weight),
                  colour::muted, font::small, Align::right);
        draw_move_share(row, moves, move);
    }
    form_.show_refusal(std::array{path});
    if (!own) {
        gap(3);
        paragraph("Any order or condition that they follow is on its card.", colour::muted,
                  font::small);
    }
    if (!facts.kind.lines.empty() && form_.group_is_open(path, "Card", false))
        show_card(facts.kind);
}

} // namespace rollscope::viewer
