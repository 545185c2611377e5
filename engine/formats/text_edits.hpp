// Edits to a text that all go by its first positions, so that one does not shift the next.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace rollscope {

struct TextRange {
    std::size_t from = 0;
    std::size_t to = 0;

    auto operator<=>(const TextRange&) const = default;
};

class TextEdits {
public:
    explicit TextEdits(std::string_view text) : text_(text) {}

    // Removes the range, and returns it with the edits that were made in it.
    std::string cut(TextRange range) {
        const auto first = edits_.lower_bound({range.from, Kind::replacement});
        const auto last = edits_.lower_bound({range.to, Kind::replacement});
        std::string result;
        std::size_t at = range.from;
        for (auto edit = first; edit != last; ++edit) {
            if (const std::size_t from = edit->first.first; from > at)
                result += text_.substr(at, from - at);
            result += edit->second.text;
            at = std::max(at, edit->second.to);
        }
        if (range.to > at) result += text_.substr(at, range.to - at);
        edits_.erase(first, last);
        edits_[{range.from, Kind::replacement}] = {range.to, ""};
        return result;
    }

    void replace(TextRange range, std::string text) {
        cut(range);
        edits_[{range.from, Kind::replacement}].text = std::move(text);
    }

    // The text becomes part of the range that ends here, and not of the one that begins here.
    void append(std::size_t at, std::string_view text) {
        Edit& edit = edits_[{at, Kind::addition}];
        edit.to = at;
        edit.text += text;
    }

private:
    enum class Kind : bool { addition, replacement }; // in their order at one position

    struct Edit {
        std::size_t to = 0;
        std::string text;
    };

    std::string_view text_;
    std::map<std::pair<std::size_t, Kind>, Edit> edits_;
};

} // namespace rollscope
