// The log: the fight as a tree of lines, as a table of changes of HP, or as its commentary.
#pragma once

#include "viewer/model/playback/outline.hpp"
#include "viewer/model/playback/playback.hpp"
#include "viewer/ui/box.hpp"
#include "viewer/ui/result_buttons.hpp"

namespace rollscope::viewer {

class LogPanel {
public:
    void draw(Box box, Playback& playback);
    void draw_content(Box box, Playback& playback); // with no panel around it
    bool shows_table() const { return form_ == Form::table; }

private:
    enum class Form : std::uint8_t { tree, table, story };

    void draw_controls(Box& box, const Recording& recording);
    void draw_options(const Recording& recording);
    void list_again();
    ResultWriter writer() const; // of what is listed

    Form form_ = Form::tree;
    LogFilter filter_;

    // What `listed_` was worked out for.
    std::shared_ptr<const Recording> recording_;
    std::optional<std::pair<Form, LogFilter>> listed_as_;
    std::vector<std::size_t> listed_; // positions among the form's lines, rows or passages
    std::optional<EventIndex> followed_;
};

} // namespace rollscope::viewer
