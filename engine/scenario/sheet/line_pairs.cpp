// The labels and values of one line.
#include "engine/base/text.hpp"
#include "engine/scenario/sheet/pairs.hpp"
#include "engine/scenario/sheet/tokens.hpp"
#include "engine/schema/vocabulary.hpp"

#include <algorithm>
#include <array>

namespace rollscope {
namespace {

class LineScanner {
public:
    LineScanner(std::string_view line, std::uint32_t number, const SheetLabels& labels)
        : tokens_(sheet_tokens(line)), number_(number), labels_(labels) {}

    std::vector<SheetPair> pairs() && {
        for (std::size_t at = 0; !is(at, Kind::end);)
            at = is(at, Kind::number) ? number_first(at)
                 : is(at, Kind::word) ? label_first(at)
                                      : at + 1;
        return std::move(pairs_);
    }

private:
    using Kind = SheetTokenKind;
    static constexpr std::size_t longest_label = 10; // in tokens

    bool is(std::size_t at, auto... kinds) const { return ((tokens_[at].kind == kinds) || ...); }
    bool touches(std::size_t at) const {
        return at > 0 && tokens_[at - 1].text.end() == tokens_[at].text.begin();
    }

    std::size_t past(std::size_t at, auto... kinds) const {
        while (is(at, kinds...)) ++at;
        return at;
    }
    std::size_t past_signs(std::size_t at) const {
        return past(at, Kind::colon, Kind::gap, Kind::wall, Kind::bracket);
    }
    std::size_t past_words(std::size_t at) const { return past(at, Kind::word, Kind::bracket); }

    std::string text(std::size_t from, std::size_t to) const {
        if (from >= to) return "";
        return {tokens_[from].text.begin(), tokens_[to - 1].text.end()};
    }

    std::string words(std::size_t from, std::size_t to) const {
        std::string joined;
        for (; from < to; ++from)
            if (is(from, Kind::word))
                joined.append(joined.empty() ? "" : " ") += tokens_[from].text;
        return joined;
    }

    const SheetLabel* label(std::size_t from, std::size_t to) const {
        return to - from > longest_label ? nullptr : labels_.find(words(from, to));
    }

    std::size_t add(std::size_t from, std::size_t to, std::string name, std::string value,
                    std::string why = "") {
        const std::size_t shown = is(to, Kind::bracket) && touches(to) ? to + 1 : to;
        pairs_.emplace_back(number_, std::move(name), std::move(value), text(from, shown),
                            std::move(why));
        return to;
    }

    // All the numbers that follow each other are one value, so that none is taken for it alone.
    std::size_t past_numbers(std::size_t at) const {
        for (;;) {
            const std::size_t next = past_signs(at + 1);
            if (!is(next, Kind::number)) return at + 1;
            const bool apart = past(at + 1, Kind::colon, Kind::bracket) < next &&
                               tokens_[at + 1].text != "/" && !touches(next);
            if (apart && is(next + 1, Kind::word) && tokens_[next + 1].text != "%") return at + 1;
            at = next;
        }
    }

    // What a dash before a number makes of it: a minus, or `doubtful_dash` if it could also be a
    // bullet or a separator. Empty if there is none.
    std::string dash_before(std::size_t number) const {
        constexpr std::array<std::string_view, 7> dashes{"-", "−", "–", "—", "‐", "‑", "‒"};
        if (number == 0 || !std::ranges::contains(dashes, tokens_[number - 1].text) ||
            tokens_[number].text.find_first_of("0123456789.") != 0)
            return "";
        const std::size_t dash = number - 1;
        const bool minus = tokens_[dash].text == "−" || (dash > 0 && is(dash - 1, Kind::colon)) ||
                           (tokens_[dash].text != "—" && touches(number) && !touches(dash));
        return std::string{minus ? "-" : doubtful_dash};
    }

    // "+2 AP", "350 Vitality"
    std::size_t number_first(std::size_t from) {
        const std::size_t middle = past_numbers(from);
        const std::string dash = dash_before(from);
        const std::size_t start = dash.empty() ? from : from - 1;
        if (!is(middle, Kind::word)) return add(start, middle, "", dash + text(from, middle));
        const std::size_t to = past_words(middle);
        if (words(middle, to) == "%") return add(start, to, "", dash + text(from, to));
        const std::size_t next = past(to, Kind::colon);
        // A number is left over unless each of those that follow has its own label.
        std::size_t last = next;
        while (is(last, Kind::number) && is(last + 1, Kind::word)) last = past_words(last + 1);
        if (is(last, Kind::number))
            return add(from, last + 1, "", "",
                       "a label has a number on each side; write it before its number");
        return add(start, to, words(middle, to), dash + text(from, middle));
    }

    std::size_t label_first(std::size_t from) {
        std::size_t to = past_words(from);
        const SheetLabel* known = label(from, to);
        if (!known) to = known_beginning(from, to);
        known = label(from, to);
        const std::string name = words(from, to);
        if (known && !known->implied.empty()) return add(from, to, name, known->implied);

        const std::size_t next = past_signs(to);
        const bool numbered = known && known->one_item && next == to && is(next, Kind::number) &&
                              is(next + 1, Kind::colon, Kind::gap, Kind::wall) &&
                              !known->takes_number();
        if (numbered) return text_value(from, next + 1, name, *known);
        if (known && known->takes_text() && !(known->takes_number() && is(next, Kind::number)))
            return text_value(from, to, name, *known);
        if (is(next, Kind::number)) return number_value(from, next, name);
        if (!is(to, Kind::colon) || is(next, Kind::end) || starts_pair(next) ||
            (known && known->is_heading()))
            return add(from, to, name, "");
        const std::size_t end = past(next, Kind::word, Kind::bracket, Kind::number);
        return add(from, end, name, text(next, end));
    }

    // Of "Class Paladin" or "Paladin level". No other part of an unknown label is taken, since
    // "Pet HP" is not the HP.
    std::size_t known_beginning(std::size_t from, std::size_t to) const {
        for (std::size_t cut = std::min(to - 1, from + longest_label); cut > from; --cut) {
            const SheetLabel* known = label(from, cut);
            if (!known || known->targets.empty()) continue;
            const SheetLabel* rest = label(cut, to);
            if (!known->implied.empty() && rest) return cut;
            if (!known->takes_text() || (rest && rest->takes_number())) continue;
            // "Name Kael" names somebody, and "Player stats" does not.
            const Field* field = known->targets.front()->field;
            if (field->type != FieldType::text || field_named({field, 1}, words(from, cut)))
                return cut;
        }
        return to;
    }

    std::size_t number_value(std::size_t from, std::size_t first, const std::string& name) {
        std::size_t to = past_numbers(first);
        if (tokens_[to].text == "%") {
            // A per cent sign between blanks may begin the next label.
            const SheetLabel* plain = labels_.find(name);
            const bool may_go_on =
                is(to + 1, Kind::word) && plain &&
                !std::ranges::all_of(plain->targets, &SheetTarget::takes_percent);
            if (may_go_on && labels_.find(name, true) != plain)
                return add(from, tokens_.size() - 1, name, "",
                           "a % could go with the number before it or the label after it; put "
                           "each figure on its own line");
            if (!may_go_on) ++to;
            if (!may_go_on && is(past(to, Kind::bracket), Kind::number))
                to = past_numbers(past(to, Kind::bracket));
        }
        // Words that qualify the number, as in "2 million" or "1200 (buffed)", are part of it.
        if (const std::size_t end = past_words(to); !words(to, end).empty()) {
            const bool labelled = label(to, end) || known_beginning(to, end) < end;
            const bool valued = is(end, Kind::colon, Kind::number);
            if (is(to, Kind::word) && (touches(to) || labels_.is_magnitude(tokens_[to].text)) &&
                !labelled)
                ++to;
            else if (!labelled && !valued)
                to = end;
        }
        const bool dashed =
            tokens_[first].text.starts_with('-') && touches(first) && is(first - 1, Kind::word);
        return add(from, to, name, dash_before(first) + text(first, to),
                   dashed ? "its dash may be a minus; write a colon after the label" : "");
    }

    bool starts_pair(std::size_t at) const {
        if (!is(at, Kind::word)) return false;
        std::size_t to = at;
        while (is(to, Kind::word, Kind::bracket) && to <= at + longest_label) ++to;
        const SheetLabel* known = label(at, to);
        return known && known->implied.empty() &&
               (is(to, Kind::colon) || (known->takes_number() && is(to, Kind::number)) ||
                (known->one_item && is(to, Kind::number) && is(to + 1, Kind::colon)));
    }

    // It is taken from the line as it stands, since a name may have any sign in it.
    std::size_t text_value(std::size_t from, std::size_t after, const std::string& name,
                           const SheetLabel& known) {
        const bool list = std::ranges::any_of(known.targets, &SheetTarget::is_list);
        const bool free_text = known.targets.front()->field->type == FieldType::text;
        std::size_t first = past(after, Kind::wall);
        if (is(first, Kind::colon) || (first == after && is(first, Kind::gap))) ++first;
        first = past(first, Kind::wall);
        if (!free_text) first = past_signs(first);
        if (is(first, Kind::end)) return add(from, after, name, "");

        std::size_t to = first + 1;
        for (; !is(to, Kind::end); ++to) {
            const bool apart = is(to, Kind::gap, Kind::wall);
            if (apart && starts_pair(past_signs(to)) && !(free_text && is(to + 1, Kind::wall)))
                break;
            if (!list && (is(to, Kind::wall) || (apart && !free_text) || starts_pair(to))) break;
        }
        const auto start =
            first == after ? tokens_[first].text.begin() : tokens_[first - 1].text.end();
        const std::string_view value{start, tokens_[to].text.begin()};
        return add(from, to, name, std::string{undecorated(value)});
    }

    std::vector<SheetToken> tokens_;
    std::uint32_t number_;
    const SheetLabels& labels_;
    std::vector<SheetPair> pairs_;
};

} // namespace

std::vector<SheetPair> pairs_of_line(std::string_view line, std::uint32_t number,
                                     const SheetLabels& labels) {
    return LineScanner{line, number, labels}.pairs();
}

} // namespace rollscope
