// The user's own entries of a scenario's content: copying one, giving it to a fighter, removing it.
#pragma once

#include "engine/scenario/entry_edit.hpp"

namespace rollscope::viewer {

// All that a checked value refers to, directly or through other entries.
std::vector<EntryRef> entries_behind(const Scenario& scenario, const Value& checked,
                                     const Field& field);

// The fighters whose fights it bears on, by position.
std::vector<std::size_t> users_of(const Scenario& scenario, const EntryRef& entry);

// Those that are the user's own or are changed, in the order written.
std::vector<EntryRef> own_entries(const Scenario& scenario);

// The field in which this fighter could have such an entry; null for a kind, such as a status, that
// only other entries name.
const Field* field_holding(const Scenario& scenario, std::size_t fighter,
                           const std::string& collection);

// "My Pressure", or "My Pressure 2" if that is taken.
std::string name_for_copy(const Scenario& scenario, const EntryRef& original);

struct Copied {
    Scenario scenario;
    EntryRef copy;
};

// A copy that no fighter has yet. Its key is made of its name.
Checked<Copied> with_copy(const Scenario& scenario, const EntryRef& original,
                          std::string_view name);

// The fighter has the entry `key` wherever it had `old`, in its orders too. If it had `old` only
// through other entries, as a status through a skill, those are changed where they are the user's
// own, and else copied, so that other fighters keep what is shipped.
Checked<Scenario> with_in_place_of(const Scenario& scenario, std::size_t fighter,
                                   const EntryRef& old, const std::string& key);

// Beside what it has, where it can have several.
Checked<Scenario> with_entry_given(const Scenario& scenario, std::size_t fighter,
                                   const EntryRef& entry);

// A changed entry is as shipped again. One's own is removed, which is refused while it is in use.
Checked<Scenario> without_entry(const Scenario& scenario, const EntryRef& entry);

// The entry that it is a copy of, if the scenario has that.
std::optional<EntryRef> original_in(const Scenario& scenario, const EntryRef& copy);

// Removes a copy. Whatever had it has its original.
Checked<Scenario> with_original_back(const Scenario& scenario, const EntryRef& copy);

} // namespace rollscope::viewer
