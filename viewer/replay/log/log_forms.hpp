// The three forms of the log. Each draws a list, and gives the event of a row that was clicked.
#pragma once

#include "viewer/model/playback/outline.hpp"
#include "viewer/model/playback/playback.hpp"
#include "viewer/ui/draw.hpp"

namespace rollscope::viewer {

struct LogList {
    const Playback& playback;
    std::span<const std::size_t> listed; // positions among the form's lines, rows or passages
    std::size_t passed = 0;              // how many of them begin at or before the playhead
    bool follow = false;                 // it scrolls to the last of those

    static constexpr float row_height = 22;

    bool is_current(std::size_t i) const { return i + 1 == passed; }
    double opacity(std::size_t i) const { return i < passed ? 1 : 0.55; }
    std::optional<std::size_t> revealed() const;
};

// A click on a line's arrow folds or unfolds it.
std::optional<EventIndex> draw_log_tree(Box box, const LogList& list,
                                        std::set<std::size_t>& folded);
std::optional<EventIndex> draw_log_table(Box box, const LogList& list);
std::optional<EventIndex> draw_log_story(Box box, const LogList& list);

// The moments and the user's notes that are on the events of one row.
struct RowMarks {
    std::vector<const Moment*> moments;
    std::span<const EventNote> notes;

    RowMarks(const Playback& playback, EventSpan events);

    bool empty() const { return moments.empty() && notes.empty(); }
    void draw(Box& row, double opacity) const; // at the right end of the row, which it cuts off
    void tint(Box row, double opacity) const;

    // For the last item: `text`, if there is any, and then the words of each mark.
    void tip_with(std::string_view text) const;
};

} // namespace rollscope::viewer
