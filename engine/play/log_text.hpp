// Another engine's log as the text that it was written in. There are no rules to play it from, so
// that text is what is saved with notes, and what a shared page carries.
#pragma once

#include "engine/replay/replay.hpp"
#include "engine/scenario/shared_fight.hpp"

namespace rollscope {

// The text that `replay` was read from, as far as the end of its last event.
std::string through_last_event(std::string text, const Replay& replay);

// The next two take such a text. This makes a whole file of it, with its lines where they were.
Checked<std::string> noted_log(std::string_view log, const EventNotes& notes);
bool log_continues(std::string_view earlier, std::string_view later); // whatever their notes

struct ReplayText {
    std::string text;
    std::optional<SharedPlayhead> playhead;
};

// For a page: "log." and the letters of a share code. Refused past the limits of a code.
Checked<std::string> pack_log(std::string_view log, std::optional<SharedPlayhead> playhead = {});
Checked<ReplayText> unpack_log(std::string_view packed, const Origin& where);

bool is_page_of_log(const std::filesystem::path& path);

// Of a replay, a log, or the log in a page.
Checked<ReplayText> read_replay_text(const std::filesystem::path& path);

} // namespace rollscope
