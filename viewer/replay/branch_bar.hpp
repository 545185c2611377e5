// The strip over the timeline while there are branches: which is on show, and both endings.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/ui/box.hpp"
#include "viewer/ui/wish.hpp"

namespace rollscope::viewer {

class BranchBar {
public:
    static constexpr float height = 46;

    Wish draw(Box box, Session& session);

private:
    std::string name_;
};

} // namespace rollscope::viewer
