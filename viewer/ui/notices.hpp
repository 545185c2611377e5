// What floats over the tabs: messages, the progress of long work, and the list of keys, or in
// the narrow layout of gestures.
#pragma once

#include "viewer/model/document/session.hpp"

namespace rollscope::viewer {

class Notices {
public:
    void draw(Session& session);
    void show_keys() { keys_asked_ = true; }

    // A notice is due to appear or to go with no input, so frames must keep coming.
    bool waiting() const { return since_.has_value(); }

private:
    void draw_keys(bool of_log);

    bool keys_asked_ = false;
    std::optional<double> since_;
    std::string timed_title_;
};

} // namespace rollscope::viewer
