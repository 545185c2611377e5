// The log: the fight as a tree of lines, or as a table of actions.
#pragma once

#include "viewer/model/playback/outline.hpp"
#include "viewer/model/playback/playback.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

class LogPanel {
public:
    void draw(Box box, Playback& playback);
    bool shows_table() const { return table_; }

private:
    void draw_controls(Box box, const Recording& recording);
    void draw_options(const Recording& recording);
    void draw_tree(Box box, Playback& playback, bool follow);
    void draw_line(Box row, std::size_t position, bool current, Playback& playback);
    void draw_table(Box box, Playback& playback, bool follow);

    bool table_ = false;
    LogFilter filter_;

    // What `lines_` and `rows_` were worked out for.
    std::shared_ptr<const Recording> listed_;
    std::optional<LogFilter> listed_filter_;
    std::vector<std::size_t> lines_;
    std::vector<std::size_t> rows_;
    std::optional<EventIndex> followed_;
};

} // namespace rollscope::viewer
