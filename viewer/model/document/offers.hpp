// The entries that a picker lists, in its order, and the search among them. They are worked out
// once, as it opens.
#pragma once

#include "viewer/model/document/kinds.hpp"

namespace rollscope::viewer {

struct Offer {
    std::string key;
    Card card; // the game's, or else one with only the entry's name, basis and note
    std::string french;
    std::string look;
    std::string place;
    std::string aside;      // a few words for its row: "in slot 2"
    std::string lack;       // of an entry that is not complete: "moves not known"
    std::string refusal;    // why it cannot be taken, if it cannot
    bool ruled_out = false; // for this fighter, so that only a search for its name shows it
    bool has_namesake = false;
    bool ticked = false;

    std::string folded_name;
    std::string folded_names; // with its French name and its key
    std::string folded_words; // with what its card says too
};

struct Offers {
    std::vector<Offer> all;          // complete ones first
    std::vector<std::string> places; // those that have an offer, in the game's order
    std::string collection;          // that they are entries of; empty for presets

    Offer* find(std::string_view key);

    // Positions in `all` of those at `place`, or anywhere if that is empty, that have each word of
    // the search. A match of the whole name comes first, then of a name, then of the card.
    std::vector<std::size_t> matching(std::string_view search, std::string_view place = "") const;
};

// What a field of this resolved fighter can name. It is a reference, a map, or a list or a record
// that holds a reference.
Offers offers_for(const Scenario& open, const Value& fighter, const Field& field);

// A map's entries that the fighter lacks. Where the fighter has a loadout of their kind, as with
// `technique_ranks`, only those in it.
Offers offers_to_add(const Scenario& scenario, const Value& fighter, const Field& map);

// Whether an entry can be taken although it lacks what a fighter could give, as a monster's moves.
enum class Incomplete : bool { refused, offered };

// For a field that `sets_preset`.
Offers kind_offers(const Scenario& open, const Value& fighter, const Field& field,
                   Incomplete incomplete = Incomplete::offered);

// The presets that can be on that side, or on either. The user's characters come first.
Offers preset_offers(const Scenario& scenario, std::optional<Side> side, Incomplete incomplete);

// The game's card for an entry as this fighter would have it, or else a plain one.
Card card_for(const Scenario& scenario, const Value& fighter, const std::string& collection,
              const std::string& key);

} // namespace rollscope::viewer
