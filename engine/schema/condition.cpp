#include "engine/schema/condition.hpp"

#include "engine/base/text.hpp"
#include "engine/base/types.hpp"
#include "engine/schema/condition_text.hpp"
#include "engine/schema/numbers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

namespace rollscope {
namespace {

constexpr std::size_t longest_condition = 400;

bool starts_number(std::string_view text) {
    return text.find_first_of("0123456789+-.") == 0 || text.starts_with("−");
}

const char* how_to_tell_apart(std::span<const std::string> names,
                              std::span<const std::size_t> meant) {
    return names[meant.front()] == names[meant.back()]
               ? ", since a fighter has that name too; give it another"
               : "; write the name exactly";
}

std::unexpected<Problems> at_source(Problem problem, std::string source) {
    problem.where.source = Origin::named(std::move(source)).source;
    return std::unexpected{Problems{std::move(problem)}};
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

    std::expected<Variable, Problem> run_on_number() && {
        of_measure_ = true;
        if (rest_.size() > longest_condition)
            return std::unexpected{Problem{
                .what = fmt::format("a measure is over the limit of {} bytes", longest_condition)}};
        const std::string_view start = rest_;
        if (next_word().empty() || starts_number(rest_))
            fail("expected a name; " + list_of_names());
        const Comparand named = side();
        if (skip_blanks(); named.term && !named.term->words.empty()) {
            rest_ = start;
            fail(fmt::format("{} is a word, not a number; a condition on it can be a goal",
                             named.term->name));
        } else if (!rest_.empty()) {
            fail("a measure is one number, with nothing after it; a condition can be a goal");
        }
        if (error_ || !named.operand.variable) return std::unexpected{error_.value_or(Problem{})};
        return *named.operand.variable;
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
        const std::size_t before = count_characters(whole.substr(0, whole.size() - rest_.size()));
        Problem& problem = error_.emplace();
        problem.where.line = 1;
        problem.where.column = static_cast<std::uint32_t>(before + 1);
        problem.what =
            fmt::format("the {} goes wrong at {}: {}", of_measure_ ? "measure" : "condition",
                        rest_.empty() ? "the end" : in_quotes(rest_), why);
    }

    // Those that can be used here. A measure cannot be a word.
    std::vector<std::string> usable_names() const {
        std::vector<std::string> names;
        for (const Term& one : vocabulary_)
            if (one.refusal.empty() && (!of_measure_ || one.words.empty()))
                names.push_back(one.name);
        return names;
    }

    std::string list_of_names() const {
        return fmt::format("the names here are {}", fmt::join(usable_names(), ", "));
    }

    std::string hint_for(std::string_view unknown) const {
        const std::vector<std::string> names = usable_names();
        std::string hint = suggestion(unknown, names);
        if (names.size() < 2 || hint.ends_with(names.back())) return hint; // it lists them all
        return hint + " (" + list_of_names() + ")";
    }

    void skip_blanks() { rest_ = after_blanks(rest_); }

    std::string_view next_word() {
        skip_blanks();
        return leading_word(rest_);
    }

    bool take(std::string_view token) {
        skip_blanks();
        const bool found =
            is_word(token) ? lower_case(next_word()) == token : rest_.starts_with(token);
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
        if (depth_++ > limit::nesting)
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
            if (term.share == term.variable && !other.percentage &&
                (number > 1 || (term.is_signed && number < -1)))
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
        skip_blanks();
        const auto [written, length] = leading_name(rest_, NameEnd::at_connective);
        std::vector<std::string> known;
        known.reserve(words.size());
        for (const Term::Word& word : words) known.push_back(word.text);
        const auto meant = names_meant(written, known);
        if ((test != Test::equal && test != Test::unequal) || meant.empty()) {
            for (std::string& word : known)
                if (!is_word(word)) word = fmt::format("\"{}\"", word);
            fail(fmt::format("{} takes == or != and one of {}", left.term->name,
                             fmt::join(known, ", ")));
            return 0;
        }
        const double value = words[meant.front()].value;
        if (std::ranges::any_of(meant, [&](std::size_t i) { return words[i].value != value; }))
            fail(doubt_between(written, known, meant) + how_to_tell_apart(known, meant));
        rest_.remove_prefix(length);
        return add({.test = *test, .operands = {left.operand, {.number = value}}});
    }

    Comparand side() {
        const std::string_view word = next_word();
        if (starts_number(rest_)) return number();
        if (word.empty()) fail("expected a name or a number");
        if (error_) return {};

        const auto term = std::ranges::find(vocabulary_, lower_case(word), &Term::name);
        if (term == vocabulary_.end()) {
            fail(fmt::format("{} is not a known name; {}", in_quotes(word), hint_for(word)));
            return {};
        }
        if (!term->refusal.empty()) fail(term->refusal + "; " + list_of_names());
        rest_.remove_prefix(word.size());
        return {{with_arguments(*term)}, &*term};
    }

    // What a condition counts is whole, so 1,200 is read as it is for HP on a sheet.
    Comparand number() {
        static const Field amount = field::integer("", "", 0, static_cast<double>(limit::amount));
        static const Field share = field::rate("", "", 0, 1);
        const std::string_view written = leading_number(rest_);
        const bool percentage = written.ends_with('%');
        const auto read = read_number(written, percentage ? share : amount);
        if (!read)
            fail(read.error().empty()
                     ? in_quotes(written) + " is not a number, such as 1250, 500K or 35.5%"
                     : read.error());
        rest_.remove_prefix(written.size());
        return {.operand = {.number = read.value_or(0)}, .percentage = percentage};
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
            skip_blanks();
            const auto [written, length] = leading_name(rest_, NameEnd::at_comma);
            if (const auto argument = term.arguments[i](written)) {
                variable.arguments.at(i) = *argument;
                rest_.remove_prefix(length);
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
    bool of_measure_ = false;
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
    return at_source(std::move(parsed.error()), std::move(source));
}

Checked<Variable> Condition::parse_number(std::string_view text, std::string source,
                                          std::span<const Term> vocabulary) {
    auto parsed = ConditionParser{text, vocabulary}.run_on_number();
    if (parsed) return *parsed;
    return at_source(std::move(parsed.error()), std::move(source));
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
    Field made = text("when", "When", longest_condition).if_given();
    made.help = std::move(help);
    made.condition = made.wide = true;
    return made;
}

} // namespace rollscope
