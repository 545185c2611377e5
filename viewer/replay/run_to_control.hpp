// The control that runs to the next or the previous event of some kind, and its filter.
#pragma once

#include "viewer/model/playback/run_to.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

class RunToControl {
public:
    static constexpr float width = 132;

    // `rolls` is the filter of the inspector's list, which this shares.
    void draw(Box box, Playback& playback, RollFilter& rolls);
    void handle_keys(Playback& playback);
    bool is_asked_for() const { return to_open_; } // by a key, and it is yet to be drawn

    // By any filter. The control says so when there is no such event.
    void run(Playback& playback, const EventFilter& filter, Direction direction);

private:
    void draw_remark(Box anchor) const;
    void show_filter(Playback& playback, RollFilter& rolls);
    void show_words(Playback& playback);
    void show_kinds();

    EventFilter filter_;
    std::string remark_; // that nothing was found
    double remarked_at_ = 0;
    bool to_open_ = false;
    bool to_focus_ = false;
};

} // namespace rollscope::viewer
