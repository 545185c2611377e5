// Exporting a span of the fight as a clip: the question, and the bar that shows the progress.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/model/jobs/clip.hpp"
#include "viewer/ui/file_dialog.hpp"

namespace rollscope::viewer {

// The clip is the window itself, drawn at each frame's time, but for the top bar.
class ClipExport {
public:
    void ask(Seconds from, Seconds to, std::string file_stem);
    void draw_question(const Session& session, FileDialog& dialog);

    bool recording() const { return writer_.has_value(); }
    void cancel() { writer_.reset(); }

    // Moves the playhead to the next frame, or tells how the clip ended.
    void draw_progress(Box bar, Session& session);

    bool wants_picture() const { return writer_ && posed_; }
    void add(Picture picture) { writer_->add(std::move(picture)); }

private:
    std::expected<ClipPlan, std::string> plan_for(const Playback& playback) const;

    bool to_open_ = false;
    std::string from_;
    std::string to_;
    std::size_t format_ = 0;
    std::string file_stem_;
    std::optional<ClipWriter> writer_;
    bool posed_ = false; // this frame is the one that the writer wants
};

} // namespace rollscope::viewer
