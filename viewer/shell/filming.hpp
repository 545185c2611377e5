// Drawing the frames of the App's clip off the screen, and handing them to the encoder.
#pragma once

#include "viewer/shell/app.hpp"
#include "viewer/shell/canvas.hpp"

namespace rollscope::viewer {

// Destroying it before the end cancels the clip, and leaves no file.
class Filming {
public:
    // Draws frames for about that long. Nothing while there is more to do.
    std::optional<Checked<void>> work(App& app, Seconds time);

private:
    Checked<void> begin(App& app);

    std::unique_ptr<OffScreenCanvas> canvas_;
    std::optional<ClipWriter> writer_;
    std::optional<Playhead> drawn_at_;
    Picture drawn_;
};

// Between two frames of a window. The App may have begun a clip or cancelled it since the last
// call.
void go_on_filming(std::optional<Filming>& filming, App& app);

} // namespace rollscope::viewer
