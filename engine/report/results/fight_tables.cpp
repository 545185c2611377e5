#include "engine/report/results/fight_tables.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/stopping.hpp"
#include "engine/formats/csv.hpp"
#include "engine/report/english.hpp"
#include "engine/report/story/totals.hpp"
#include "engine/report/text_table.hpp"
#include "engine/report/wording.hpp"

namespace rollscope {
namespace {

Value name_cell(const Timeline& timeline, std::optional<FighterId> fighter) {
    return fighter ? Value{timeline.fighter(*fighter).name} : Value{};
}

} // namespace

std::string ResultTable::text() const {
    std::vector<TextRow> cells;
    std::string alignment(rows.front().size(), 'l');
    for (const Value::List& row : rows) {
        stop_point();
        TextRow& line = cells.emplace_back();
        for (const Value& cell : row) {
            if (cell.is_number()) alignment[line.size()] = 'r';
            line.push_back(cell.is_number()    ? decimal(cell.number(), 4)
                           : cells.size() == 1 ? words_of_key(cell.text())
                                               : cell.text());
        }
    }
    return table_text(cells, alignment);
}

std::string ResultTable::csv() const {
    std::string text;
    for (const Value::List& row : rows) text += csv_row(row);
    return text;
}

ResultTable log_table(const Timeline& timeline, std::span<const LogLine> lines,
                      std::span<const std::size_t> listed) {
    ResultTable table{{Value::List{"event", "kind", "fighter", "text", "amount"}}};
    for (const std::size_t i : listed)
        table.rows.push_back({lines[i].event, lines[i].kind, name_cell(timeline, lines[i].fighter),
                              lines[i].text, lines[i].amount});
    return table;
}

ResultTable log_table(const Timeline& timeline, std::span<const TableRow> rows,
                      std::span<const std::size_t> listed) {
    ResultTable table{{Value::List{"clock", "turn", "actor", "skill", "hits", "target", "change",
                                   "absorbed", "left"}}};
    for (const std::size_t i : listed) {
        const TableRow& row = rows[i];
        Value::List& cells = table.rows.emplace_back(
            Value::List{row.clock ? Value{*row.clock} : Value{}, row.turn,
                        name_cell(timeline, row.actor), row.skill, row.hits});
        if (const auto& change = row.change)
            cells.insert(cells.end(),
                         {name_cell(timeline, change->target), change->after - change->before,
                          change->absorbed, change->after});
        cells.resize(table.rows.front().size());
    }
    return table;
}

ResultTable log_table(const Timeline& timeline, std::span<const Passage> passages,
                      std::span<const std::size_t> listed) {
    ResultTable table{{Value::List{"time", "sentence"}}};
    for (const std::size_t i : listed)
        table.rows.push_back({clock_text(timeline[passages[i].first].time), passages[i].sentence});
    return table;
}

ResultTable roll_table(const Timeline& timeline, std::span<const EventIndex> rolls) {
    ResultTable table{{Value::List{"roll", "fighter", "rule", "outcome", "chance", "context"}}};
    for (const EventIndex at : rolls) {
        stop_point();
        const event::Roll& roll = *timeline[at].as<event::Roll>();
        table.rows.push_back(
            {index(roll.id), name_cell(timeline, owner_of(timeline, roll)),
             title_of(timeline, roll), outcome_of(timeline, roll),
             roll.kind == RollKind::range ? Value{} : Value{chance_of_outcome(roll)},
             context_of(timeline, at)});
    }
    return table;
}

ResultTable totals_table(const Timeline& timeline, EventSpan span) {
    ResultTable table{{Value::List{"fighter", "source", "damage", "healing"}}};
    for (const SourceTotal& total : totals_in(timeline, span))
        if (total.damage != 0 || total.healing != 0)
            table.rows.push_back(
                {name_cell(timeline, total.fighter), total.name, total.damage, total.healing});
    return table;
}

} // namespace rollscope
