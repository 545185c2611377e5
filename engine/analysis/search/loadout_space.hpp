// The loadouts that one fighter could have, from the description of its fields.
#pragma once

#include "engine/analysis/search/slot_choices.hpp"
#include "engine/scenario/scenario.hpp"

namespace rollscope {

// Each is text or a table whose origin is where it was typed.
struct Limits {
    Value::List locked;               // a field, a slot such as "charms.2", or a piece that is worn
    std::optional<Value::List> owned; // pieces, or a field for all of its pieces; else everything

    bool operator==(const Limits&) const = default;
};

using Outfit = std::vector<Picks>; // by rack

// An outfit obeys the limits and the game's objections. Only the reader can say that it is legal.
class Wardrobe {
public:
    static Checked<Wardrobe> of(const Scenario& scenario, std::size_t fighter,
                                const Limits& limits = {});

    std::span<const Rack> racks() const { return racks_; }
    Outfit worn() const;
    std::optional<std::vector<Outfit>> all(std::size_t limit) const;
    std::vector<Outfit> near(const Outfit& outfit) const; // one rack differs

    Value changed_fields(const Outfit& outfit) const; // a table
    std::size_t changed_slots(const Outfit& outfit) const;

private:
    std::vector<Rack> racks_;
};

} // namespace rollscope
