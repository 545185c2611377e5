// The stage: the fight as it looks at the playhead.
#pragma once

#include "viewer/model/playback/looks.hpp"
#include "viewer/model/playback/playback.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

// The one in the Replay tab, which takes clicks and remembers how a grid was zoomed.
class Stage {
public:
    void draw(Box box, Playback& playback, const Looks& looks);

private:
    BoardView view_;
};

// The same as a picture, for a clip or its preview. It takes no input and has no ImGui ids, so it
// can share a frame with the live stage. It scales with the box, whatever the interface's scale.
void draw_stage_picture(Box box, const Playback& playback, const Looks& looks);

} // namespace rollscope::viewer
