// The strip under the timeline while there is more than one fight: which is on show, its ending and
// that of the dashed one, and where the two first differ.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/ui/box.hpp"
#include "viewer/ui/wish.hpp"

namespace rollscope::viewer {

class BranchBar {
public:
    static constexpr float height = 46;

    static bool is_needed(const Session& session);
    Wish draw(Box box, Session& session);

private:
    Wish draw_narrow(Box box, Session& session);
    Wish draw_branch_controls(Box& box, Session& session);

    std::string name_;
};

} // namespace rollscope::viewer
