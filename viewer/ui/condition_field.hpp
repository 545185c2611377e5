// A field for a condition, which underlines where a bad one goes wrong.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

class ConditionField {
public:
    // True when Enter is pressed in it, or it is left with another text.
    bool draw(const std::string& id, Box box, const char* hint);

    // The same for the session's goal, which it sets.
    void draw_goal(Box box, Session& session);

    const std::string& text() const { return text_; }
    void judge(const Checked<void>& verdict); // of the text
    const std::optional<Problem>& problem() const { return problem_; }

private:
    std::string text_;
    std::string goal_; // as the session last had it
    std::optional<Problem> problem_;
};

} // namespace rollscope::viewer
