// A user's notes on the events of a fight. A list of them is in order of event, with one an event.
#pragma once

#include "engine/timeline/header.hpp"

#include <span>

namespace rollscope {

using EventNotes = std::vector<EventNote>;

// Empty where the event has none.
std::string_view note_on(std::span<const EventNote> notes, EventIndex event);

// For a row of a table: a line break becomes a space.
std::string on_one_line(std::string_view note);

// A blank text removes the note.
void set_note(EventNotes& notes, EventIndex event, std::string text);

// Those beyond a fight's last event move to it, and say where they were.
void gather_stray_notes(EventNotes& notes, std::size_t events);

// The same where the fight's last events are lost or yet to come. Where it is all there, such a
// note is an error.
std::optional<std::string> fit_notes(EventNotes& notes, std::size_t events, bool is_all_there);

// Of a replay's header as someone may have edited it: they are sorted, and several on one event
// become one, a line each. The error says which note is at fault.
std::expected<EventNotes, std::string> decode_notes(const Value& header);

// Both sides' changes to `base`. Where both changed one note, it gets both texts.
EventNotes merged_notes(const EventNotes& base, const EventNotes& ours, const EventNotes& theirs);

} // namespace rollscope
