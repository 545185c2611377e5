// Finds the JSON objects of a log: one a line as a rule, but also indented over many lines, or as
// the items of one list.
#pragma once

#include "engine/base/value.hpp"

#include <optional>

namespace rollscope::log_reader {

struct Record {
    std::string_view text; // an object, or the rest of a line that is none
    std::uint32_t line = 0;
    std::uint32_t column = 0;  // 0 for the first on its line
    bool half_written = false; // the file ends inside it
};

class Records {
public:
    explicit Records(std::string_view text);

    std::optional<Record> next();
    double share_read() const;

private:
    void pass_gap();
    bool goes_on(char last, int depth, bool is_indented) const;
    bool pass_object();

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t line_start_ = 0;
    std::uint32_t line_ = 1;
    std::uint32_t last_line_ = 0; // on which a record ended
    bool in_list_ = false;
};

// The error names the usual causes, such as Python's True.
std::expected<Value, std::string> parse_record(std::string_view text);

// A valid object with this JSON as the value of `key`, or without the key if `json` is empty. Its
// other bytes stay as they are.
std::string with_member(std::string_view object, std::string_view key, std::string_view json);

} // namespace rollscope::log_reader
