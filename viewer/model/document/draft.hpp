// A Session as plain data, so that unsaved work can outlive the program, as when a page reloads.
#pragma once

#include "viewer/model/document/session.hpp"

namespace rollscope::viewer {

// It plays and hashes nothing and reads no file, and it is equal to the last until the user changes
// something or the playhead moves. It has what was opened, the edits, each listed fight with its
// notes, the goal with its measure, and the playhead; not the pin, nor the steps to undo.
Value draft_of(const Session& session);

// It plays the fights again, and needs no file but for a replay that today's rules cannot play.
Checked<Session> restore_draft(const Value& draft);

} // namespace rollscope::viewer
