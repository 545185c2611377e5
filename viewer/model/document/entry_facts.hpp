// What the editor of an entry shows beside its form, and which of its fields it shows first.
#pragma once

#include "engine/analysis/compare/weights.hpp"
#include "viewer/model/document/own_content.hpp"

#include <set>

namespace rollscope::viewer {

// Keys that the editor keeps itself, and shows no field for.
bool is_bookkeeping(const Field& field);

// Whether a checked value is what leaving the field out would give.
bool is_at_default(const Value& checked, const Field& field);

// "AP: 4", for each field that is not at its default.
std::vector<std::string> plain_lines(const Scenario& scenario, const EntryRef& entry);

// The game's card as this fighter would have it, or else one of plain lines.
Card card_of_entry(const Scenario& scenario, std::size_t fighter, const EntryRef& entry);

// The fields, at any depth, that a good share of the collection's entries set.
std::set<const Field*> common_fields_of(const Scenario& scenario, const EntryRef& entry);

// The field's own help, then its range and its default.
std::string help_for(const Field& field);

struct SweepRange {
    double from = 0;
    double to = 0;
};

// Half of the number to either side, or for a small one some steps. `breadth` multiplies that.
SweepRange range_around(const Tunable& tunable, double breadth = 1);

// The ends are drawn in until the scenario can take them, as a least damage must not pass the most.
Checked<SweepRequest> sweep_request(const Scenario& scenario, const Goal& goal,
                                    const std::string& path, SweepRange range);

} // namespace rollscope::viewer
