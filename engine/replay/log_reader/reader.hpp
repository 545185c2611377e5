// Reads the log of another engine, which need only say what happened, into an ordinary timeline.
#pragma once

#include "engine/replay/replay.hpp"

namespace rollscope::log_reader {

constexpr std::string_view no_event_yet = "has no event yet";

// Refusals that our own replays share.
std::string line_too_long();
std::string other_format(std::string_view format);

// A log may have used the key for something of its own.
bool has_our_scenario(const Value& header);

Checked<Replay> read_log(std::string_view text, const Origin& file, const Workers& workers);

// The text of a log that reads, with these notes in its header. No other byte changes.
Checked<std::string> log_with_notes(std::string_view text, const EventNotes& notes);

} // namespace rollscope::log_reader
