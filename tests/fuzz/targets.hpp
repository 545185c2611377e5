// What the fuzzers do with an input. Each aborts if something that should always hold does not.
#pragma once

#include <string_view>

namespace rollscope::fuzz {

void insist(bool holds, std::string_view what);

// Each is true if the input was accepted.
bool scenario(std::string_view bytes);
bool replay(std::string_view bytes);
bool condition(std::string_view bytes);

// The input is a text with a code in it, or the JSON inside a code, or a code's deflate stream. The
// last two are given a right check, which no fuzzer would find.
bool share(std::string_view bytes);

// As a pasted sheet of each game, and as a CSV file of characters. True if any of it is read.
bool sheet(std::string_view bytes);

} // namespace rollscope::fuzz
