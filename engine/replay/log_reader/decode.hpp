// Reads the keys that codec_keys.hpp lists from an object of a log. A field whose key is left out,
// or was taken beforehand, stays as it is. Each ends by checking the spelling of the other keys.
#pragma once

#include "engine/replay/log_reader/roster.hpp"

namespace rollscope::log_reader {

void read_keys(Fields& fields, const Roster& roster, Header& header);
void read_keys(Fields& fields, const Roster& roster, Fighter& fighter);
void read_keys(Fields& fields, const Roster& roster, Card& card);
void read_keys(Fields& fields, const Roster& roster, RuleEntry& rule);
void read_keys(Fields& fields, const Roster& roster, StatValue& stat);
void read_keys(Fields& fields, const Roster& roster, Event& event); // but for its cause

// "Fire Bolt" from "fire_bolt", "fire-bolt" or "fireBolt".
std::string name_from_key(std::string_view key);

} // namespace rollscope::log_reader
