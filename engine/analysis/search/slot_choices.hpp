// The choices that one field of a loadout allows.
#pragma once

#include "engine/schema/field.hpp"

namespace rollscope {

using Picks = std::vector<std::size_t>; // indices into `pieces`; sorted unless order matters

struct SlotChoices {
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

    bool ordered() const { return field->loadout == LoadoutRole::in_order; }
    Picks locked_picks() const; // sorted
    bool allows(const Picks& picks) const;

    // Every choice, or nothing if there are more than `limit`.
    std::optional<std::vector<Picks>> all(std::size_t limit) const;

    // One piece put in, taken out, exchanged or moved. Where choices are few, all of them.
    std::vector<Picks> near(const Picks& picks) const;

    // As a scenario holds it. What stays keeps its slot.
    Value written(const Picks& picks) const;
};

} // namespace rollscope
