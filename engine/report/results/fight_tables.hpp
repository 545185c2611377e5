// The lists of one fight that the window shows, as text and as CSV.
#pragma once

#include "engine/report/narration.hpp"
#include "engine/report/story/commentary.hpp"
#include "engine/report/story/table_rows.hpp"

namespace rollscope {

struct ResultTable {
    std::vector<Value::List> rows; // the first has the columns' keys

    std::string text() const;
    std::string csv() const;
};

// `listed` has the positions of those that are wanted.
ResultTable log_table(const Timeline& timeline, std::span<const LogLine> lines,
                      std::span<const std::size_t> listed);
ResultTable log_table(const Timeline& timeline, std::span<const TableRow> rows,
                      std::span<const std::size_t> listed);
ResultTable log_table(const Timeline& timeline, std::span<const Passage> passages,
                      std::span<const std::size_t> listed);

ResultTable roll_table(const Timeline& timeline, std::span<const EventIndex> rolls);
ResultTable totals_table(const Timeline& timeline, EventSpan span);

} // namespace rollscope
