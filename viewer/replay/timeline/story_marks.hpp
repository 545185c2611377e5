// The row of the timeline that marks moments, notes, contradictions, and where a dashed fight parts
// from this one.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/replay/timeline/track_area.hpp"

namespace rollscope::viewer {

class StoryMarks {
public:
    // Marks make way for each other, and where there are too many the weightiest stay. `luck`,
    // which may be null, ranks the turning points.
    StoryMarks(const TrackArea& area, Box row, const Luck* luck,
               const std::optional<DashedFight>& dashed);

    std::vector<Box> taken() const; // of the row, by the marks and their words

    // Each has a line down through the tracks from its true place.
    void draw(TrackArea& area) const;

private:
    struct Mark {
        EventIndex event = 0;
        std::optional<MomentKind> kind; // none for a note, a contradiction or a fork
        std::string_view text;
        std::optional<std::size_t> rank; // of a turning point
        bool fork = false;
        std::size_t contradictions = 0; // that it stands for, from its own on
        float x = 0;                    // of the event
        Box box;
        Box caption; // empty where there is no room for one
    };

    void gather_moments(const TrackArea& area);
    void rank_turning_points(const Timeline& timeline, const Luck& luck);
    void gather_notes(const TrackArea& area);
    void gather_contradictions(const TrackArea& area);
    void spread(const TrackArea& area);
    void place_captions(const TrackArea& area);
    std::string draw_glyph(const Mark& mark) const; // returns its id for the probe
    std::vector<std::string> words_for(const Mark& mark) const;

    Box row_;
    std::vector<Mark> marks_;
    std::vector<std::string> fork_words_;
};

} // namespace rollscope::viewer
