// What passes between the characters of the library and the fighters of a scenario.
#pragma once

#include "engine/scenario/differences.hpp"
#include "engine/scenario/library/library.hpp"

namespace rollscope::viewer {

// Each is null if the preset is no character, or one that the library does not have.
const LibraryItem* character_of_key(const Scenario& scenario, const std::string& key);
const LibraryItem* character_behind(const Scenario& scenario, std::size_t fighter);

// The character as the library has it now, in the fighter's place, or after the last fighter.
Checked<Scenario> with_character(const Scenario& scenario, std::size_t fighter,
                                 const LibraryItem& character);
Checked<Scenario> with_character_added(const Scenario& scenario, Side side,
                                       const LibraryItem& character);

// A new scenario of its game, in which it is the first fighter.
Checked<Scenario> fight_of(const LibraryItem& character);

// From the library's version to the fighter's. What a character does not keep does not count, such
// as its cell and orders that name other fighters.
std::vector<Edit> edits_since(const LibraryItem& character, const Scenario& scenario,
                              std::size_t fighter);

struct KeptFighter {
    Scenario scenario; // the same fight, with the character as the fighter's preset
    std::string name;  // in the library, where it may have got a number
    Warnings left_out;
};

// Each changes the library. `keep_over` needs a `character_behind` the fighter.
Checked<KeptFighter> keep_as_new(const Scenario& scenario, std::size_t fighter);
Checked<KeptFighter> keep_over(const Scenario& scenario, std::size_t fighter);

// The scenario's copy takes the name and the belongings that the character has been given.
Checked<Scenario> with_copy_following(const Scenario& scenario, const std::string& old_key,
                                      const LibraryItem& character);

// The character's `owns` with these pieces for one field. Those that it lists already keep what is
// said of them, such as a quality.
Value with_owned(const Value& owns, const Field& field, std::span<const std::string> keys);
std::string key_of_piece(const Field& field, const Value& piece);

// Whether it only says who meets whom, under the usual rules.
bool is_only_a_pairing(const Scenario& scenario);

} // namespace rollscope::viewer
