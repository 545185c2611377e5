// All that is wrong with a log, with the repeats of one mistake folded into its first.
#pragma once

#include "engine/base/problem.hpp"

namespace rollscope::log_reader {

class Mistakes {
public:
    explicit Mistakes(Origin file) : where_(std::move(file)) {}

    void move_to(std::uint32_t line, std::uint32_t column);
    const Origin& where() const { return where_; }

    void add(std::string what);
    void add_last(std::string what); // after which it is no use to read on

    bool any() const { return !found_.empty(); }
    bool enough() const { return enough_; }
    Problems problems() const;

private:
    struct Found {
        Problem first;
        std::string pattern;
        std::vector<std::uint32_t> other_lines;
    };

    Origin where_;
    std::vector<Found> found_;
    std::size_t count_ = 0;
    bool enough_ = false;
};

} // namespace rollscope::log_reader
