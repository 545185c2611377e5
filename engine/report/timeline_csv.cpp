#include "engine/report/timeline_csv.hpp"

#include "engine/formats/csv.hpp"
#include "engine/replay/codec.hpp"

namespace rollscope {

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
