// Edits to one entry of a scenario's content, written with no more keys than they need.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope {

struct EntryRef {
    std::string collection;
    std::string key;

    std::string path() const { return "content." + collection + "." + key; } // as for --set
    const Value& in(const Scenario& scenario) const { return (*scenario.content)[collection][key]; }
    const Field& field(const Game& game) const;

    bool operator==(const EntryRef&) const = default;
};

// The entry that a path leads into, if the scenario has it.
std::optional<EntryRef> entry_at(const Scenario& scenario, std::string_view path);

enum class EntrySource : std::uint8_t { shipped, changed, own };
EntrySource source_of(const Scenario& scenario, const EntryRef& entry);

// A value as a person would write it: no key at its default, and rates in per cent.
Value tidied(Value value, const Field& field);

// Gives a scenario's keys this checked entry; a null takes it out, or puts the shipped one back.
// Of a shipped entry only what differs is written, and its basis is `assumed` once its rules do.
void write_entry(Value& written, const Game& game, const EntryRef& entry, Value checked);

// `path` leads into the entry. A null leaves the key out.
Checked<Scenario> with_entry_value(const Scenario& scenario, const EntryRef& entry,
                                   std::string_view path, Value value);

} // namespace rollscope
