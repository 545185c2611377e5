// The strip under the inspector: the note on the event at hand, its editor, and the list of all.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

class NotesStrip {
public:
    // Takes the room that it needs off the bottom of the box.
    void draw(Box& box, Session& session);

    // Pauses, and opens the editor on the selected event, or at the playhead.
    void edit(Playback& playback);
    bool editing() const; // and on show

private:
    void draw_row(Box row, Session& session);
    void draw_editor(Box box, Session& session);

    std::shared_ptr<const Recording> fight_; // that the two notes below are of
    std::optional<EventNote> edited_;        // the fight gets each letter as it is typed
    std::optional<EventNote> deleted_;       // until play goes on, it can be brought back
    std::string last_held_; // the fight's text for `edited_`, as the editor left it
    int drawn_in_frame_ = -1;
    bool to_focus_ = false;
    bool to_end_ = false; // the caret is yet to be put there
};

} // namespace rollscope::viewer
