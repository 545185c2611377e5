// Errors in input, as values that say where and why.
#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace rollscope {

struct Origin {
    std::shared_ptr<const std::string> source; // a file, or an argument such as "--set a=1"
    std::uint32_t line = 0;                    // from 1; 0 where there is none
    std::uint32_t column = 0;

    static Origin named(std::string source);
};

struct Problem {
    Origin where;
    std::string what;

    std::string text() const; // "duel.toml:12:3: what"
};

using Problems = std::vector<Problem>;

template <class Result>
using Checked = std::expected<Result, Problems>;

std::unexpected<Problems> refuse(Origin where, std::string what);

// For a fault of Rollscope's own, such as a stale cache, which no input should reach.
std::unexpected<Problems> refuse_for(const std::logic_error& fault);

} // namespace rollscope
