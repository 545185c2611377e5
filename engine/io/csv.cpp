#include "engine/io/csv.hpp"

#include "engine/core/text.hpp"
#include "engine/io/codec.hpp"
#include "engine/io/json.hpp"

namespace rollscope {
namespace {

std::string csv_cell(const Value& value) {
    if (!value.is_text()) return value.is_number() || value.is_flag() ? to_json(value) : "";
    std::string text = printable(value.text());
    if (const auto body = trimmed(text);
        !body.empty() && std::string_view{"=+-@"}.contains(body[0]))
        text.insert(0, "'");
    if (text.find_first_of(",;\"") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

} // namespace

std::string csv_row(std::span<const Value> cells) {
    std::string row;
    for (const Value& cell : cells) row += (&cell == cells.data() ? "" : ",") + csv_cell(cell);
    return row + '\n';
}

std::string to_csv(const Timeline& timeline) {
    const Value::List columns{"i",        "time",    "round",  "type",   "cause",    "actor",
                              "target",   "key",     "number", "amount", "absorbed", "hp",
                              "critical", "blocked", "change", "id",     "rule",     "chance",
                              "draw",     "outcome", "forced", "reason"};
    std::string text = csv_row(columns);
    int round = 0;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        if (const auto* begun = timeline[i].as<event::Round>()) round = begun->number;
        Value event = encode(timeline[i], i);
        event.set("round", round);
        if (event["actor"].is_null()) event.set("actor", event["source"]);
        for (const char* role : {"actor", "target"})
            if (!event[role].is_null())
                event.set(role,
                          timeline.fighter(static_cast<FighterId>(event[role].integer())).name);
        Value::List row;
        for (const Value& column : columns) row.push_back(event[column.text()]);
        text += csv_row(row);
    }
    return text;
}

} // namespace rollscope
