// Headers, events and their parts to and from Values, with the keys of the replay format.
#pragma once

#include "engine/timeline/events.hpp"

namespace rollscope {

std::span<const std::string_view> event_types();
std::optional<EventBody> body_of_type(std::string_view type);

Value encode(const Header& header);
Value encode(const Event& event, EventIndex i);
Value encode(const Steps& steps);
Value encode(const Card& card);
Value encode(const RuleEntry& rule);

// Replaces those of an encoded header.
void put_notes(Value& header, const std::vector<EventNote>& notes);

// The errors name the key at fault. Keys that this version does not know are passed over.
std::expected<Header, std::string> decode_header(const Value& value);

// `fighters` is how many have appeared so far; an event that names any other is refused.
std::expected<Event, std::string> decode_event(const Value& value, std::size_t fighters);

} // namespace rollscope
