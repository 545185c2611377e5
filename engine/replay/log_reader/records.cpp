#include "engine/replay/log_reader/records.hpp"

#include "engine/base/text.hpp"
#include "engine/base/types.hpp"
#include "engine/formats/json.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope::log_reader {
namespace {

constexpr std::string_view json_spaces = " \t\r\n";

// Of the quote that closes the one at `at`, or else of the end of the line.
std::size_t closing_quote(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"' && text[at] != '\n'; ++at)
        if (text[at] == '\\' && at + 1 < text.size() && text[at + 1] != '\n') ++at;
    return at;
}

std::string_view likely_cause(std::string_view text) {
    if (!is_utf8(text)) return "write the file as UTF-8";
    std::string bare; // what is outside quotes
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!json_spaces.contains(text[at])) bare += text[at];
        if (text[at] == '"') at = closing_quote(text, at);
    }
    if (bare.contains('\''))
        return "JSON has double quotes, so write it with a JSON library, such as json.dumps";
    if (bare.contains("True") || bare.contains("False") || bare.contains("None"))
        return "JSON writes true, false and null";
    bare = lower_case(bare);
    if (bare.contains(":nan") || bare.contains("-nan") || bare.contains(":inf") ||
        bare.contains("-inf"))
        return "a number is NaN or infinite, as after a division by zero";
    if (bare.contains(",}") || bare.contains(",]")) return "no comma may follow the last item";
    for (std::size_t at = 1; at + 2 < bare.size(); ++at)
        if (bare[at] == ',' && bare[at + 1] >= '0' && bare[at + 1] <= '9' && !bare.contains('['))
            return "a number's decimal mark is a point, whatever the locale";
    if (text.contains(R"("notes")"))
        return R"(the header is one line, and a note writes \n and \" for a line break and a quote)";
    return {};
}

} // namespace

Records::Records(std::string_view text) : text_(text) {
    if (text_.starts_with("\uFEFF")) line_start_ = at_ = 3;
    const std::size_t first = text_.find_first_not_of(json_spaces, at_);
    if (first == std::string_view::npos || text_[first] != '[') return;
    const std::size_t second = text_.find_first_not_of(json_spaces, first + 1);
    in_list_ = second == std::string_view::npos || text_[second] == '{';
}

double Records::share_read() const {
    return static_cast<double>(at_) / static_cast<double>(text_.size());
}

void Records::pass_gap() {
    const std::string_view gap = in_list_ ? " \t\r\n,[]" : " \t\r\n,";
    for (; at_ < text_.size() && gap.contains(text_[at_]); ++at_)
        if (text_[at_] == '\n') {
            ++line_;
            line_start_ = at_ + 1;
        }
}

// An object goes on over a line break only where it plainly must, so that a line that lacks its
// last brace does not swallow the next.
bool Records::goes_on(char last, int depth, bool is_indented) const {
    const bool is_open = std::string_view{"{[,:"}.contains(last);
    const std::size_t after = text_.find_first_not_of(json_spaces, at_);
    if (after == std::string_view::npos) return is_open || is_indented;
    if (text_[after] == '{' && depth == 1 && last != ':') return false;
    return is_open || std::string_view{"}],"}.contains(text_[after]);
}

// False if the file ends first.
bool Records::pass_object() {
    const std::size_t start = at_;
    char last = 0;
    for (int depth = 0; at_ < text_.size() && at_ - start <= limit::replay_line_bytes; ++at_) {
        const char next = text_[at_];
        if (next == '"') {
            at_ = closing_quote(text_, at_);
            if (at_ == text_.size()) return false;
            if (text_[at_] == '\n') return true;
        } else if (next == '{' || next == '[') {
            ++depth;
        } else if ((next == '}' || next == ']') && --depth == 0) {
            ++at_;
            return true;
        } else if (next == '\n') {
            if (last != '\n' && !goes_on(last, depth, line_start_ > start)) return true;
            ++line_;
            line_start_ = at_ + 1;
        }
        if (next != ' ' && next != '\t' && next != '\r') last = next;
    }
    return at_ < text_.size();
}

std::optional<Record> Records::next() {
    pass_gap();
    if (at_ == text_.size()) return std::nullopt;
    const std::size_t start = at_;
    Record record{.line = line_};
    if (last_line_ == line_) record.column = static_cast<std::uint32_t>(at_ - line_start_ + 1);
    if (text_[at_] == '{')
        record.half_written = !pass_object();
    else
        at_ = std::min(text_.find('\n', at_), text_.size());
    record.text = text_.substr(start, at_ - start);
    last_line_ = line_;
    return record;
}

std::expected<Value, std::string> parse_record(std::string_view text) {
    auto value = parse_json(text);
    if (value) return value;
    std::string& error = value.error();
    // The parser counts columns from the start of the object.
    if (const auto column = double_from(error.substr(error.rfind(' ') + 1));
        column && text.contains('\n'))
        error = fmt::format(
            "not valid JSON on line {} of the object that begins here",
            1 + std::ranges::count(text.substr(0, static_cast<std::size_t>(*column) - 1), '\n'));
    if (const std::string_view cause = likely_cause(text); !cause.empty())
        error.append("; ").append(cause);
    return value;
}

std::string with_member(std::string_view object, std::string_view key, std::string_view json) {
    std::string members; // each with the comma before it
    std::size_t start = 1;
    int depth = 0;
    for (std::size_t at = 1; at < object.size(); ++at) {
        const char next = object[at];
        if (next == '"') at = closing_quote(object, at);
        if (next == '{' || next == '[') ++depth;
        if (next == '}' || next == ']') --depth;
        if (depth > 0 || (depth == 0 && next != ',')) continue;
        const std::string_view member = object.substr(start, at - start);
        const std::size_t open = member.find('"');
        const auto name = parse_json(member.substr(open, closing_quote(member, open) + 1 - open));
        if (name->text() != key) members.append(",").append(member);
        start = at + 1;
    }
    if (!json.empty()) members += fmt::format(R"(,"{}":{})", key, json);
    return "{" + members.substr(1) + "}";
}

} // namespace rollscope::log_reader
