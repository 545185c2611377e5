// Entries of the content between a scenario and the user's library.
#pragma once

#include "engine/scenario/entry_edit.hpp"

namespace rollscope::viewer {

// How the library's entry of the same key stands to the scenario's.
enum class Kept : std::uint8_t { no, same, otherwise };
Kept kept_state(const Scenario& scenario, const EntryRef& entry);

// Adds it to the library, or updates it there, with the user's own entries that it refers to.
Checked<void> keep_entry(const Scenario& scenario, const EntryRef& entry);

// The scenario with the library's entry, unless it has one of that key already.
Checked<Scenario> with_kept_entry(const Scenario& scenario, const EntryRef& entry);

// With the library's version in place of its own.
Checked<Scenario> with_kept_version(const Scenario& scenario, const EntryRef& entry);

// For a picker: with each of the library's entries of this kind that it can take.
Scenario with_all_kept(Scenario scenario, const std::string& collection);

} // namespace rollscope::viewer
