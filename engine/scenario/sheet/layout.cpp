// What spans lines: a row of labels over a row of values, and a label over its value or its list.
#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/csv.hpp"
#include "engine/scenario/sheet/pairs.hpp"
#include "engine/scenario/sheet/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

using SheetCells = std::vector<std::string>;

// A space stands for two or more, as in a table of a fixed-width font.
SheetCells cells_of(std::string_view line, char separator) {
    SheetCells cells;
    if (separator == ' ' || separator == '|') {
        const std::string_view cut = separator == ' ' ? "  " : "|";
        line = trimmed(line);
        if (line.starts_with('|')) line.remove_prefix(1);
        while (!line.empty()) {
            const std::size_t size = std::min(line.find(cut), line.size());
            cells.emplace_back(line.substr(0, size));
            line = trimmed(line.substr(std::min(size + cut.size(), line.size())));
        }
    } else if (auto rows = parse_csv(line, separator, {}); rows && rows->size() == 1) {
        cells = std::move(rows->front().cells);
    }
    for (std::string& cell : cells) cell = std::string{undecorated(cell)};
    return cells;
}

SheetCells words_of(std::string_view line) {
    SheetCells words;
    for (const std::string_view word : split(trimmed(line), ' '))
        if (word == "%" && !words.empty())
            words.back() += word;
        else if (!word.empty())
            words.emplace_back(word);
    return words;
}

class SheetLayout {
public:
    SheetLayout(std::string_view text, const SheetLabels& labels) : labels_(labels) {
        std::uint32_t number = 0;
        bool after_blank = false;
        for (const std::string_view line : split(text, text.contains('\n') ? '\n' : '\r')) {
            ++number;
            if (line.starts_with("sep=") || line.starts_with("```")) continue;
            if (auto pairs = pairs_of_line(line, number, labels); !pairs.empty())
                lines_.emplace_back(line, number, std::move(pairs),
                                    std::exchange(after_blank, false));
            after_blank |= trimmed(line).empty();
        }
    }

    std::vector<SheetPair> pairs() && {
        while (at_ < lines_.size())
            if (!take_table() && !take_numbers_first() && !take_columns() && !take_text_below())
                std::ranges::move(lines_[at_++].pairs, std::back_inserter(pairs_));
        return std::move(pairs_);
    }

private:
    struct Line {
        std::string_view text;
        std::uint32_t number = 0;
        std::vector<SheetPair> pairs;
        bool after_blank = false;
    };

    const SheetPair* lone(std::size_t at) const {
        const bool one = at < lines_.size() && lines_[at].pairs.size() == 1;
        return one && lines_[at].pairs[0].why.empty() ? lines_[at].pairs.data() : nullptr;
    }
    bool is_number(std::size_t at) const { return lone(at) && lone(at)->label.empty(); }
    bool is_words(std::size_t at) const { return lone(at) && lone(at)->value.empty(); }
    const SheetLabel* lone_label(std::size_t at) const {
        return is_words(at) ? labels_.find(lone(at)->label) : nullptr;
    }
    bool wants_number(std::size_t at) const {
        return lone_label(at) && lone_label(at)->takes_number();
    }

    bool is_head(std::string_view cell) const {
        const SheetLabel* label = labels_.find(cell);
        return label && label->implied.empty() && !label->is_heading();
    }

    bool are_heads(const SheetCells& cells) const {
        const auto has_value = [&](const std::string& cell) {
            return !is_head(cell) &&
                   std::ranges::any_of(pairs_of_line(cell, 0, labels_), [&](auto& pair) {
                       return !pair.value.empty() && (pair.label.empty() || is_head(pair.label));
                   });
        };
        return std::ranges::count_if(cells, [&](auto& cell) { return is_head(cell); }) >= 2 &&
               std::ranges::none_of(cells, has_value);
    }

    // With single spaces, all of the words must make labels, each as long as it can be.
    SheetCells spaced_heads(std::string_view line) const {
        constexpr std::size_t most_words = 5;
        const SheetCells words = words_of(line);
        SheetCells heads;
        for (std::size_t from = 0; from < words.size();) {
            std::string run;
            std::size_t taken = 0;
            for (std::size_t i = from; i < std::min(words.size(), from + most_words); ++i) {
                run += (i == from ? "" : " ") + words[i];
                if (!is_head(run)) continue;
                if (taken == 0) heads.emplace_back();
                heads.back() = run;
                taken = i + 1 - from;
            }
            if (taken == 0) return {};
            from += taken;
        }
        return heads;
    }

    void refuse_lines(std::size_t to, const std::string& why) {
        for (; at_ < to; ++at_)
            pairs_.emplace_back(lines_[at_].number, "", "", std::string{trimmed(lines_[at_].text)},
                                why);
    }

    bool take_table() {
        if (at_ + 1 >= lines_.size()) return false;
        for (const char separator : {'\t', '|', ';', ',', ' '}) {
            SheetCells heads = cells_of(lines_[at_].text, separator);
            if (separator == ' ' && heads.size() == 1) heads = spaced_heads(lines_[at_].text);
            if (!are_heads(heads)) continue;
            const auto row = [&](std::size_t at) {
                SheetCells cells =
                    at < lines_.size() ? cells_of(lines_[at].text, separator) : SheetCells{};
                if (separator == ' ' && cells.size() == 1) cells = words_of(lines_[at].text);
                if (cells.size() < 2 || is_head(cells.front()) || are_heads(cells)) cells.clear();
                return cells;
            };
            const SheetCells cells = row(at_ + 1);
            if (cells.empty()) continue;
            std::size_t end = at_ + 2;
            while (row(end).size() == heads.size() && !starts_with_label(end)) ++end;
            ++at_;
            if (end > at_ + 1)
                refuse_lines(end, "the table has several rows; paste its labels and one row, or "
                                  "add it to your characters as a CSV file");
            else if (cells.size() != heads.size())
                refuse_lines(end, fmt::format("it has {} under {}; give one for each, with tabs "
                                              "or semicolons between them",
                                              counted(std::ssize(cells), "value"),
                                              counted(std::ssize(heads), "label")));
            else
                std::ranges::move(pairs_of_row(heads, cells, lines_[at_++].number),
                                  std::back_inserter(pairs_));
            return true;
        }
        return false;
    }

    bool starts_with_label(std::size_t at) const {
        const std::string& first = lines_[at].pairs.front().label;
        return is_head(first) || (labels_.find(first) && labels_.find(first)->is_heading());
    }

    // Numbers and labels in turn that end with a label may each be above their label or below it.
    bool take_numbers_first() {
        if (wants_number(at_)) return false;
        std::size_t end = is_words(at_) ? at_ + 1 : at_;
        const std::size_t first = end;
        while (is_number(end) && is_words(end + 1)) end += 2;
        if (end == first || !wants_number(end - 1) || is_number(end) || is_words(end)) return false;
        refuse_lines(end, "each number could belong to the label above it or below it; write each "
                          "label before its number");
        return true;
    }

    // A label over its number, or a column of labels and then a column of their numbers.
    bool take_columns() {
        std::size_t middle = at_;
        while (is_words(middle)) ++middle;
        std::size_t end = middle;
        while (is_number(end)) ++end;
        const std::size_t count = end - middle;
        if (middle == at_ || count == 0) return false;
        if (middle - at_ > count && !wants_number(at_)) return false; // a title
        if (middle - at_ != count) {
            if (count == 1) return false;
            refuse_lines(end, "there are not as many numbers as labels; put each number on the "
                              "line of its label");
            return true;
        }
        for (; at_ < middle; ++at_) join(at_, lone(at_ + count)->value);
        at_ = end;
        return true;
    }

    bool take_text_below() {
        const SheetLabel* label = lone_label(at_);
        if (!label || !label->takes_text()) return false;
        const bool list = label->targets.front()->is_list() && !label->one_item;
        std::string value;
        std::size_t end = at_ + 1;
        for (; end < lines_.size() && (list || value.empty()); ++end) {
            if (starts_with_label(end) || (lines_[end].after_blank && !value.empty())) break;
            if (list && is_number(end + 1)) break;
            const auto tokens = sheet_tokens(lines_[end].text);
            const auto first = std::ranges::find_if(tokens, [](const SheetToken& token) {
                return is_one_of(token.kind, SheetTokenKind::word, SheetTokenKind::number);
            });
            value.append(value.empty() ? "" : ", ") +=
                undecorated({first->text.begin(), tokens.back().text.end()});
        }
        if (value.empty()) return false;
        join(std::exchange(at_, end), value);
        return true;
    }

    void join(std::size_t at, const std::string& value) {
        const std::string& label = lone(at)->label;
        pairs_.emplace_back(lines_[at].number, label, value, label + " " + value);
    }

    const SheetLabels& labels_;
    std::vector<Line> lines_;
    std::size_t at_ = 0;
    std::vector<SheetPair> pairs_;
};

} // namespace

std::vector<SheetPair> pairs_of_text(std::string_view text, const SheetLabels& labels) {
    return SheetLayout{text, labels}.pairs();
}

std::vector<SheetPair> pairs_of_row(std::span<const std::string> heads,
                                    std::span<const std::string> cells, std::uint32_t line) {
    std::vector<SheetPair> pairs;
    for (std::size_t i = 0; i < heads.size(); ++i)
        if (const std::string value{trimmed(cells[i])}; !value.empty())
            pairs.emplace_back(line, heads[i], value, std::string{trimmed(heads[i] + " " + value)});
    return pairs;
}

} // namespace rollscope
