// The words on the stage, as functions of the playhead. None tells of an event that is yet to come,
// and each is whole in the very frame of its event, since playback can stand still there.
#pragma once

#include "viewer/model/playback/playback.hpp"

namespace rollscope::viewer {

struct CommentaryLine {
    std::string_view text;
    std::optional<FighterId> actor;
    bool finished = true; // else it is only the opening of a sentence

    bool operator==(const CommentaryLine&) const = default;
};

// Newest first. The earlier ones stay so that a sentence can be read while the next action plays.
std::vector<CommentaryLine> commentary_at(const Playback& playback, std::size_t most);

struct MomentCaption {
    const Moment* moment = nullptr;
    double opacity = 1;
    double spotlight = 1; // on its fighter; it is gone before the caption is

    bool operator==(const MomentCaption&) const = default;
};

// The one to lead with comes first: that of the playhead's event, else the gravest that is fresh.
std::vector<MomentCaption> moments_at(const Playback& playback);

// Whether the fighter has lately survived a lethal hit, or did so at any time in a short fight.
bool has_been_saved(const Playback& playback, FighterId fighter);

struct NoteCaption {
    std::string_view text;
    double opacity = 1;

    bool operator==(const NoteCaption&) const = default;
};

// Newest first. A longer note stays longer.
std::vector<NoteCaption> notes_at(const Playback& playback);

} // namespace rollscope::viewer
