// The control that runs to the next or the previous event of some kind, and its filter.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/model/playback/run_to.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

// Says so in the window when there is no such event.
void run_or_tell(Session& session, const EventFilter& filter, Direction direction);

class RunToControl {
public:
    static constexpr float width = 132;

    // `rolls` is the filter of the inspector's list, which this shares.
    void draw(Box box, Session& session, RollFilter& rolls);
    void handle_keys(Session& session);

private:
    void show_filter(Session& session, RollFilter& rolls);
    void show_words(Session& session);
    void show_kinds();

    EventFilter filter_;
    bool to_open_ = false;
    bool to_focus_ = false;
};

} // namespace rollscope::viewer
