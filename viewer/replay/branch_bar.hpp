// The strip over the timeline while there are branches: which is on show, and both endings.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

class BranchBar {
public:
    static constexpr float height = 46;

    // True when the user asks to save the fight on show.
    bool draw(Box box, Session& session);

private:
    std::string name_;
};

} // namespace rollscope::viewer
