#include "engine/report/timeline_csv.hpp"

#include "engine/formats/csv.hpp"
#include "engine/replay/codec.hpp"
#include "engine/replay/notes.hpp"
#include "engine/report/wording.hpp"

#include <fmt/ranges.h>

namespace rollscope {
namespace {

// New ones go at the end, so that users' spreadsheets keep working. The last is there only if
// the fight has notes.
constexpr auto csv_columns = names(
    "i", "time", "round", "type", "cause", "actor", "target", "key", "number", "amount", "absorbed",
    "hp", "critical", "blocked", "change", "id", "rule", "chance", "draw", "outcome", "forced",
    "reason", "kind", "value", "max", "stacks", "turns", "shield", "about", "low", "high", "x", "y",
    "cells", "of", "element", "clock", "side", "text", "note");

// Gives the columns that are not keys of the event in a replay.
void add_figures(Value& row, const Event& event, const Timeline& timeline) {
    const auto set_cell = [&](std::optional<Cell> cell) {
        if (cell) row.set("x", cell->x).set("y", cell->y);
    };
    std::visit(Overloaded{[&](const event::Action& e) { set_cell(e.cell); },
                          [&](const event::Decision& e) { row.set("text", e.choice); },
                          [&](const event::Roll& e) {
                              if (e.kind != RollKind::range)
                                  row.set("text", outcome_of(timeline, e));
                              if (e.kind == RollKind::pick) row.set("of", e.choices.size());
                          },
                          [&](const event::Status& e) { row.set("text", e.held.detail); },
                          [&](const event::MaxHp& e) { row.set("max", e.max_hp); },
                          [&](const event::Cooldowns& e) {
                              row.set("text", fmt::to_string(fmt::join(e.turns, " ")));
                          },
                          [&](const event::Battlefield& e) {
                              row.set("text", e.summary);
                              if (!e.cells.empty()) row.set("cells", e.cells.size());
                          },
                          [&](const event::Impact& e) {
                              row.set("cells", e.cells.size());
                              if (e.cells.size() == 1) set_cell(e.cells.front());
                          },
                          [&](const event::Move& e) {
                              row.set("cells", e.path.size());
                              if (!e.path.empty()) set_cell(e.path.back());
                          },
                          [&](const event::Arrival& e) {
                              row.set("target", index(e.fighter.id)).set("side", e.fighter.side);
                              if (e.fighter.owner) row.set("actor", index(*e.fighter.owner));
                              row.set("hp", e.fighter.hp).set("max", e.fighter.max_hp);
                              set_cell(e.fighter.cell);
                          },
                          [](const auto&) {}},
               event.body);
}

} // namespace

std::string to_csv(const Timeline& timeline) {
    const auto shown = std::span{csv_columns}.first(csv_columns.size() -
                                                    (timeline.header().notes.empty() ? 1 : 0));
    std::string text = csv_row(Value::List(shown.begin(), shown.end()));
    int round = 0;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        if (const auto* begun = timeline[i].as<event::Round>()) round = begun->number;
        Value event = encode(timeline[i], i);
        event.set("round", round).set("note", on_one_line(note_on(timeline.header().notes, i)));
        add_figures(event, timeline[i], timeline);
        if (!event["actor"].is_whole()) event.set("actor", event["source"]);
        for (const char* role : {"actor", "target"})
            if (!event[role].is_null())
                event.set(role,
                          timeline.fighter(static_cast<FighterId>(event[role].integer())).name);
        Value::List row;
        for (const std::string_view column : shown) row.push_back(event[column]);
        text += csv_row(row);
    }
    return text;
}

} // namespace rollscope
