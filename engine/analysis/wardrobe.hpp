// The loadouts that one fighter could have, from the description of its fields.
#pragma once

#include "engine/io/scenario.hpp"

namespace rollscope {

// Each is text or a table whose origin is where it was typed.
struct Limits {
    Value::List locked;               // a field, a slot such as "charms.2", or a piece that is worn
    std::optional<Value::List> owned; // pieces, or a field for all of its pieces; else everything

    bool operator==(const Limits&) const = default;
};

using Picks = std::vector<std::size_t>; // positions in a rack's pieces; sorted, if order is nothing
using Outfit = std::vector<Picks>;      // by rack

// One field of the loadout, and what it can hold.
struct Rack {
    struct Piece {
        Value value;
        std::string name;
        std::string place; // where it is worn, if the field says
        std::size_t copies = 1;
    };

    const Field* field = nullptr;
    std::vector<Piece> pieces; // those that are worn come first
    Picks worn;                // in the order written
    std::size_t least = 1;
    std::size_t most = 1;
    std::vector<std::size_t> locked; // slots of `worn`

    bool ordered() const { return field->loadout == Loadout::in_order; }
    bool allows(const Picks& picks) const;

    // Every choice, or nothing if there are more than `limit`.
    std::optional<std::vector<Picks>> all(std::size_t limit) const;

    // One piece put in, taken out, exchanged or moved. A small rack offers every choice.
    std::vector<Picks> near(const Picks& picks) const;

    // As a scenario holds it. What stays keeps its slot.
    Value written(const Picks& picks) const;
};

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
