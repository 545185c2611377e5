#include "engine/formats/json_stream.hpp"

#include "engine/formats/json.hpp"

#include <fmt/format.h>

#include <utility>

namespace rollscope {

JsonStream::JsonStream(std::string source, std::size_t most_bytes_each, Take take)
    : origin_(Origin::named(std::move(source))), most_bytes_(most_bytes_each),
      take_(std::move(take)) {}

Checked<void> JsonStream::read(std::string_view piece) {
    for (const char next : piece) {
        if (next == '\n') ++line_;
        if (text_.empty()) {
            if (std::string_view{" \t\r\n"}.contains(next)) continue;
            origin_.line = line_;
        }
        if (text_.size() == most_bytes_)
            return refuse(origin_, fmt::format("the JSON that begins here does not end within the "
                                               "limit of {} MiB",
                                               most_bytes_ >> 20));
        text_ += next;
        if (ends_value(next))
            if (auto taken = hand_over(); !taken) return taken;
    }
    return {};
}

Checked<void> JsonStream::finish() {
    if (origin_.line == 0) return refuse(origin_, "is empty");
    return text_.empty() ? Checked<void>{} : hand_over();
}

// It only finds where a value ends, or can no longer be one. The parser judges it.
bool JsonStream::ends_value(char next) {
    if (next == '\n') return in_string_ || depth_ == 0;
    if (std::exchange(escaped_, false)) return false;
    if (next == '"') in_string_ = !in_string_;
    if (in_string_) {
        escaped_ = next == '\\';
        return false;
    }
    if (next == '{' || next == '[') ++depth_;
    return (next == '}' || next == ']') && --depth_ <= 0;
}

Checked<void> JsonStream::hand_over() {
    auto value = parse_json(text_);
    if (!value && text_.contains('\0'))
        return refuse(origin_, "the file is not valid UTF-8, as this line shows; save it as UTF-8");
    if (!value) return refuse(origin_, value.error());
    text_.clear();
    return take_(value->from(origin_));
}

} // namespace rollscope
