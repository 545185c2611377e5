// JSON values that follow one another in a stream, each on one line or on many.
#pragma once

#include "engine/base/value.hpp"

#include <functional>

namespace rollscope {

// Holds one value at a time, and hands each over with the line on which it begins.
class JsonStream {
public:
    using Take = std::function<Checked<void>(const Value&)>;

    JsonStream(std::string source, std::size_t most_bytes_each, Take take);

    Checked<void> read(std::string_view piece);
    Checked<void> finish(); // refuses a stream with no value

private:
    bool ends_value(char next);
    Checked<void> hand_over();

    Origin origin_; // of the value in `text_`, or of the last one
    std::size_t most_bytes_;
    Take take_;
    std::string text_;
    std::uint32_t line_ = 1;
    int depth_ = 0;
    bool in_string_ = false;
    bool escaped_ = false;
};

} // namespace rollscope
