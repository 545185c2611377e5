#include "engine/schema/condition.hpp"

#include "engine/base/text.hpp"
#include "engine/base/types.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

namespace rollscope {
namespace {

constexpr std::size_t longest_condition = 400;
constexpr std::string_view blanks = " \t\r\n";

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool in_word(char letter) {
    return is_digit(letter) || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z') || std::string_view{"_-."}.contains(letter) ||
           static_cast<unsigned char>(letter) >= 0x80;
}

const char* how_to_tell_apart(std::span<const std::string> names,
                              std::span<const std::size_t> meant) {
    return names[meant.front()] == names[meant.back()]
               ? ", since a fighter has that name too; give it another"
               : "; write the name exactly";
}

} // namespace

// Recursive descent: `or` binds loosest, then `and`, then `not`. After a failure every function
// returns at once, with a value that is never used.
class ConditionParser {
public:
    ConditionParser(std::string_view text, std::span<const Term> vocabulary)
        : rest_(text), vocabulary_(vocabulary) {
        condition_.text_ = text;
    }

    // A problem's column is where it goes wrong.
    std::expected<Condition, Problem> run() && {
        if (rest_.size() > longest_condition)
            return std::unexpected{
                Problem{.what = fmt::format("a condition is over the limit of {} bytes",
                                            longest_condition)}};
        either();
        if (skip_blanks(); !rest_.empty()) fail("expected and, or, or the end");
        if (error_) return std::unexpected{*error_};
        return std::move(condition_);
    }

private:
    using Test = Condition::Test;

    // One side of a comparison.
    struct Comparand {
        Condition::Operand operand;
        const Term* term = nullptr;
        bool percentage = false;
    };

    void fail(std::string_view why) {
        if (error_) return;
        skip_blanks();
        const std::string_view whole = condition_.text_;
        const std::size_t before = columns(whole.substr(0, whole.size() - rest_.size()));
        Problem& problem = error_.emplace();
        problem.where.line = 1;
        problem.where.column = static_cast<std::uint32_t>(before + 1);
        problem.what = fmt::format("the condition goes wrong at {}: {}",
                                   rest_.empty() ? "the end" : in_quotes(rest_), why);
    }

    void skip_blanks() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
    }

    std::string_view next_word() {
        skip_blanks();
        return {rest_.begin(), std::ranges::find_if_not(rest_, in_word)};
    }

    bool take(std::string_view token) {
        skip_blanks();
        const bool found =
            in_word(token.front()) ? lower_case(next_word()) == token : rest_.starts_with(token);
        if (!found || error_) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    std::size_t add(const Condition::Node& node) {
        condition_.nodes_.push_back(node);
        return condition_.nodes_.size() - 1;
    }

    std::size_t either() {
        std::size_t node = both();
        while (take("or")) node = add({.test = Test::either, .parts = {node, both()}});
        return node;
    }

    std::size_t both() {
        std::size_t node = single();
        while (take("and")) node = add({.test = Test::both, .parts = {node, single()}});
        return node;
    }

    std::size_t single() {
        if (++depth_ > limit::nesting)
            fail(fmt::format("nesting is over the limit of {}", limit::nesting));
        std::size_t node = 0;
        if (take("not")) {
            node = add({.test = Test::negated, .parts = {single()}});
        } else if (take("(")) {
            node = either();
            if (!take(")")) fail("expected a closing bracket");
        } else {
            node = comparison();
        }
        --depth_;
        return node;
    }

    std::optional<Test> comparator() {
        constexpr auto signs =
            std::to_array<std::pair<std::string_view, Test>>({{"<=", Test::at_most},
                                                              {">=", Test::at_least},
                                                              {"==", Test::equal},
                                                              {"!=", Test::unequal},
                                                              {"<", Test::less},
                                                              {">", Test::more},
                                                              {"=", Test::equal}});
        for (const auto& [sign, test] : signs)
            if (take(sign)) return test;
        return std::nullopt;
    }

    std::size_t comparison() {
        const std::string_view start = rest_;
        Comparand left = side();
        const auto test = comparator();
        if (left.term && !left.term->words.empty()) return word_comparison(left, test);
        if (!test) {
            if (!left.term) fail("expected <, <=, ==, !=, >= or >");
            return add({.test = Test::unequal, .operands = {left.operand, {}}});
        }
        Comparand right = side();
        const auto refuse_whole = [&](std::string_view why) {
            rest_ = start;
            fail(why);
        };
        if (!left.term && !right.term) refuse_whole("two numbers are compared; one must be a name");
        for (Comparand* named : {&left, &right}) {
            const Comparand& other = named == &left ? right : left;
            if (!named->term || other.term) continue;
            const Term& term = *named->term;
            const double number = other.operand.number;
            if (term.share == term.variable && !other.percentage && number > 1)
                refuse_whole(fmt::format("{} is a share, so write {}%", term.name, number));
            // Points are whole, so less than one of them can only mean a share.
            if (term.share && (other.percentage || (number > 0 && number < 1)))
                named->operand.variable->id = term.share->id;
            else if (other.percentage)
                refuse_whole(term.name + " is a count, not a percentage");
        }
        // Against a share that is named, as in `hp(left) > winner.hp`, the other is one too.
        for (Comparand* named : {&left, &right}) {
            const Term* other = (named == &left ? right : left).term;
            if (named->term && named->term->share && other && other->share == other->variable)
                named->operand.variable->id = named->term->share->id;
        }
        return add({.test = *test, .operands = {left.operand, right.operand}});
    }

    std::size_t word_comparison(const Comparand& left, std::optional<Test> test) {
        const auto& words = left.term->words;
        const std::string_view written = next_word();
        std::vector<std::string> known;
        known.reserve(words.size());
        for (const Term::Word& word : words) known.push_back(word.text);
        const auto meant = names_meant(written, known);
        if ((test != Test::equal && test != Test::unequal) || meant.empty()) {
            for (std::string& word : known)
                if (!std::ranges::all_of(word, in_word)) word = folded(word);
            fail(fmt::format("{} takes == or != and one of {}", left.term->name,
                             fmt::join(known, ", ")));
            return 0;
        }
        const double value = words[meant.front()].value;
        if (std::ranges::any_of(meant, [&](std::size_t i) { return words[i].value != value; }))
            fail(doubt_between(written, known, meant) + how_to_tell_apart(known, meant));
        rest_.remove_prefix(written.size());
        return add({.test = *test, .operands = {left.operand, {.number = value}}});
    }

    Comparand side() {
        const std::string_view word = next_word();
        if (word.empty()) fail("expected a name or a number");
        if (error_) return {};
        if (is_digit(word.front()) || word.front() == '-') return number(word);

        const auto term = std::ranges::find(vocabulary_, lower_case(word), &Term::name);
        if (term == vocabulary_.end()) {
            std::vector<std::string> known;
            for (const Term& one : vocabulary_) known.push_back(one.name);
            fail(fmt::format("{} is not a known name; {}", in_quotes(word),
                             suggestion(word, known)));
            return {};
        }
        if (!term->refusal.empty()) fail(term->refusal);
        rest_.remove_prefix(word.size());
        return {{with_arguments(*term)}, &*term};
    }

    Comparand number(std::string_view word) {
        const std::string_view start = rest_;
        rest_.remove_prefix(word.size());
        Comparand read{.percentage = take("%")};
        // "45%" is the decimal 45e-2, so it is the very same double as 0.45.
        const auto parsed = double_from(std::string{word} + (read.percentage ? "e-2" : "e0"));
        read.operand.number = parsed.value_or(0);
        if (!parsed) {
            rest_ = start;
            fail(in_quotes(word) + " is not a number; write it in digits, such as 1250 or 35.5%");
        } else if (const std::size_t point = word.find('.'); !read.percentage && point <= 3 &&
                                                             word.front() != '0' &&
                                                             word.size() == point + 4) {
            rest_ = start;
            fail(in_quotes(word) + " is ambiguous, since its point may mark thousands; write such "
                                   "a number without it");
        } else if (rest_.starts_with(',')) {
            rest_ = start;
            fail("a number here has no comma; write it as 1250 or 35.5%");
        }
        return read;
    }

    Variable with_arguments(const Term& term) {
        Variable variable = term.variable;
        condition_.speaks_of_target_ |= variable.of_target;
        const std::size_t count = term.arguments.size();
        const auto expect = [&](std::string_view token) {
            if (!take(token))
                fail(fmt::format("{} takes {} in brackets", term.name,
                                 count == 1                    ? "one name"
                                 : term.optional_arguments > 0 ? "one or two names"
                                                               : "two names"));
        };
        std::size_t i = 0;
        for (; i < count; ++i) {
            const std::string_view opener = i == 0 ? "(" : ",";
            if (i + term.optional_arguments < count)
                expect(opener);
            else if (!take(opener))
                break;
            const std::string_view written = rest_.substr(0, rest_.find_first_of(",)"));
            if (const auto argument = term.arguments[i](trimmed(written))) {
                variable.arguments.at(i) = *argument;
                rest_.remove_prefix(written.size());
            } else {
                fail(argument.error());
            }
        }
        if (i > 0) expect(")");
        for (; i < count; ++i) variable.arguments.at(i) = Variable::left_out;
        return variable;
    }

    std::string_view rest_;
    std::span<const Term> vocabulary_;
    Condition condition_;
    std::optional<Problem> error_;
    std::size_t depth_ = 0;
};

Checked<Condition> Condition::parse(const Value& text, std::span<const Term> vocabulary) {
    if (text.is_null()) return Condition{};
    auto parsed = ConditionParser{text.text(), vocabulary}.run();
    if (!parsed) return refuse(text.origin(), std::move(parsed.error().what));
    return std::move(*parsed);
}

Checked<Condition> Condition::parse_line(std::string_view text, std::string source,
                                         std::span<const Term> vocabulary) {
    auto parsed = ConditionParser{text, vocabulary}.run();
    if (parsed) return std::move(*parsed);
    parsed.error().where.source = Origin::named(std::move(source)).source;
    return std::unexpected{Problems{std::move(parsed.error())}};
}

bool Condition::asks_for(const Variable& variable, double value) const {
    return std::ranges::any_of(nodes_, [&](const Node& node) {
        return node.test == Test::equal && node.operands[0].variable == variable &&
               !node.operands[1].variable && node.operands[1].number == value;
    });
}

std::vector<Variable> Condition::variables() const {
    std::vector<Variable> found;
    for (const Node& node : nodes_)
        for (const Operand& operand : node.operands)
            if (operand.variable && !std::ranges::contains(found, *operand.variable))
                found.push_back(*operand.variable);
    return found;
}

Term::Argument one_of(std::vector<std::string> keys, std::string what) {
    return [keys = std::move(keys), what = std::move(what)](
               std::string_view written) -> std::expected<std::uint16_t, std::string> {
        const auto meant = names_meant(written, keys);
        if (meant.size() == 1) return static_cast<std::uint16_t>(meant.front());
        if (!meant.empty())
            return std::unexpected{doubt_between(written, keys, meant) +
                                   how_to_tell_apart(keys, meant)};
        return std::unexpected{
            fmt::format("{} is not {}; {}", in_quotes(written), what, suggestion(written, keys))};
    };
}

Field field::condition(std::string help) {
    Field made = text("when", "When", longest_condition).if_given().explained(std::move(help));
    made.condition = made.wide = true;
    return made;
}

} // namespace rollscope
