// The totals of a span as rows: each fighter, with its sources under it.
#pragma once

#include "engine/report/story/totals.hpp"

namespace rollscope::viewer {

struct SpanRow {
    bool whole = false; // all of a fighter's sources together
    std::optional<FighterId> fighter;
    std::optional<Side> side;
    std::string name;
    Hp damage = 0;
    Hp healing = 0;
};

// Whoever did the most comes first.
std::vector<SpanRow> span_rows(const Timeline& timeline, EventSpan span);

} // namespace rollscope::viewer
