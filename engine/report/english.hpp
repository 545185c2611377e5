// The little grammar that sentences about a fight need.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace rollscope {

std::string listed(std::span<const std::string> items); // "Hero, Mage and Priest"
std::string possessive(std::string_view name);          // "Hero's"
std::string plural_of(std::string_view predicate);      // "flee" for "flees"
std::string capitalised(std::string text);

// For the middle of a sentence. An abbreviation, such as "AP removal", keeps its capitals.
std::string uncapitalised(std::string text);

// "Fire blast" for "fire-blast", where a replay has no card to give the name.
std::string words_of_key(std::string_view key);

} // namespace rollscope
