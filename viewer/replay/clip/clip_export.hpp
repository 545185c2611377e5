// Exporting a clip or a picture: the question with its preview, and the progress.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/model/jobs/clip_script.hpp"
#include "viewer/model/playback/looks.hpp"
#include "viewer/ui/file_dialog.hpp"

namespace rollscope::viewer {

// It draws no frame of the clip itself. Whoever has OpenGL does, for as long as there is a script.
class ClipExport {
public:
    // Of the selected span, else of the action at hand. `in_view` is what the timeline shows.
    void ask(const Playback& playback, bool picture, EventSpan in_view, std::string file_stem);
    void draw_question(Session& session, const Looks& looks, FileDialog& dialog);
    bool previewing() const { return preview_ && format_ != ClipFormat::png; }

    void start(ClipScript script) { script_ = std::move(script); }
    ClipScript* script() { return script_ ? &*script_ : nullptr; }
    bool recording() const { return script_.has_value(); }
    void end() { script_.reset(); }
    void draw_progress(Box box, const Session& session, const Looks& looks);

    Value probe_state() const;

private:
    struct Stretch {
        std::string_view label;
        EventSpan span;
    };

    void choose(EventSpan span);
    void draw_choices(Box box);
    void draw_stretch(Box& box);
    void draw_picture_time(Box& box);
    void draw_preview(Box box, const Session& session, const Looks& looks);
    Size size() const;
    std::expected<ClipPlan, std::string> plan() const;
    void ask_for_name(const ClipPlan& plan, Session& session, FileDialog& dialog);

    std::optional<Playback> source_; // the user's as it was, while the question is open
    std::vector<Stretch> stretches_;
    EventSpan span_;
    std::string from_;
    std::string to_;
    std::string at_;
    ClipFormat format_ = ClipFormat::gif;
    ClipFormat moving_format_ = ClipFormat::gif; // the last that was chosen for a clip
    double speed_ = 1;
    std::optional<Size> size_;
    bool whole_window_ = false;
    bool has_ffmpeg_ = false;
    bool to_open_ = false;
    std::string file_stem_;
    std::optional<ClipScript> preview_;
    Seconds preview_lag_{};
    std::optional<ClipScript> script_;
};

} // namespace rollscope::viewer
