// What the Builds tab offers for each field, and the history of its edits.
#pragma once

#include "engine/analysis/measure.hpp"
#include "engine/scenario/edit.hpp"

namespace rollscope::viewer {

// A loadout with `key` in `slot`. If it was in another slot the two swap; an empty key clears it.
Value with_slot(const Value& loadout, std::size_t slot, const std::string& key);

// A field's value as the editor shows it, and what the user typed there as a scenario holds it.
std::string shown_text(const Field& field, const Value& value);
Checked<Value> typed_text(const Field& field, std::string_view text);

// What a field that is left out comes to, where the fight's header shows it under the same key.
std::optional<std::string> left_out_text(const Scenario& scenario, std::string_view path);

// A map such as `technique_ranks` holds exceptions to a figure of the fighter's.
// Of such a figure that the fighter does not give itself, this is what its loadout really
// has: "19–25".
std::optional<std::string> excepted_text(const Scenario& scenario, const std::string& path);

// `path` is the map's. A new exception starts at the usual figure, and one that a preset gave can
// be removed like any other.
Checked<Scenario> with_exception(const Scenario& scenario, const std::string& path,
                                 const Field& map, const std::string& key);
Checked<Scenario> without_exception(const Scenario& scenario, const std::string& path,
                                    const Field& map, const std::string& key);

// A new value with only what must be given. A record keeps what it can of `like`.
Value blank_of(const Scenario& scenario, const Value& fighter, const Field& field,
               const Value& like);

// A goal and its measure as they were typed, which can be read again in another scenario.
struct WrittenGoal {
    std::string condition;
    std::string measure; // empty for none
    Better better = Better::higher;

    bool operator==(const WrittenGoal&) const = default;
};

// Earlier and later versions of a scenario, each with the goal that was then set.
class History {
public:
    struct Version {
        Scenario scenario;
        WrittenGoal goal;
        std::string library_change; // its label, if that is all that the step did
    };

    void record(Version before);
    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }

    // Each takes the present version and gives the one to show.
    Version undo(Version present);
    Version redo(Version present);

private:
    std::vector<Version> past_;
    std::vector<Version> future_;
};

} // namespace rollscope::viewer
