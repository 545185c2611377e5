// The choice of the session's measure: from those that the fight offers, or typed.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

class MeasurePicker {
public:
    // On one row: a field that opens the list and, with a measure, the choice of highest or lowest.
    // The session must have a scenario.
    void draw(Box box, Session& session);

private:
    void show_list(Session& session);
    void choose(Session& session, std::string_view term);

    std::vector<Measure> offered_; // since the list was opened
    std::string typed_;
    std::optional<Problem> problem_; // with what was typed
    bool refused_ = false;           // just now, so the field takes the keyboard back
};

} // namespace rollscope::viewer
