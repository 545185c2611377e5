// What a fighter's panel shows that takes a look through the game's content. It is worked out once
// for each version of the scenario, and never in a frame of its own.
#pragma once

#include "viewer/model/document/moves.hpp"
#include "viewer/model/document/offers.hpp"

#include <map>

namespace rollscope::viewer {

// A piece that is worn, or a place at which nothing is.
struct WornTile {
    std::string id; // the place, and a number after the first there
    std::string place;
    std::size_t slot = 0; // in the fighter's list; past its end for an empty place
    std::optional<Card> card;
};

// An entry of a map of points, such as a skill tree.
struct PointsRow {
    Card card;
    std::string key;
    bool own = false; // the fighter's kind names it, so it shows even with no points
};

struct TaughtList {
    bool given = false; // by the fighter or its preset, so that it follows nothing
    std::vector<Card> cards;
};

struct FighterFacts {
    std::string preset;       // its key, or empty
    std::string preset_label; // "Warrior, edited"
    Card kind;
    Moves known_moves;
    Moves own_moves;

    // Each by the field that it is of.
    std::map<const Field*, std::vector<WornTile>> worn;
    std::map<const Field*, std::vector<PointsRow>> points;
    std::map<const Field*, TaughtList> taught;
    std::map<const Field*, Card> companions;

    FighterFacts(const Scenario& scenario, std::size_t fighter);
};

} // namespace rollscope::viewer
