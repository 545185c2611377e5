// Conditions such as `self.hp < 50% and not target.has(poison)`. The syntax is the same wherever
// one is written; what the names mean is up to a vocabulary.
#pragma once

#include "engine/schema/field.hpp"

#include <functional>
#include <optional>

namespace rollscope {

// Something that can be measured. Its members mean what its vocabulary wants them to.
struct Variable {
    static constexpr std::uint16_t left_out = 0xFFFF;

    std::uint8_t id = 0;
    bool of_target = false;
    std::array<std::uint16_t, 2> arguments{};

    template <class Measure>
        requires std::is_enum_v<Measure>
    Variable(Measure measure, bool target = false)
        : id(std::to_underlying(measure)), of_target(target) {}

    bool operator==(const Variable&) const = default;
};

// A name that a condition can use.
struct Term {
    // Turns an argument as written into a number, or says why it cannot be one.
    using Argument = std::function<std::expected<std::uint16_t, std::string>(std::string_view)>;

    struct Word {
        std::string text;
        double value = 0;
    };

    std::string name; // "target.hp"
    Variable variable;
    std::optional<Variable> share; // stands in against a percentage, or a number between 0 and 1
    std::vector<Argument> arguments;
    std::size_t optional_arguments = 0; // the last ones
    std::vector<Word> words;            // it is one of these, and not a number
    std::string refusal;                // why it cannot be used here, if it cannot
    bool is_signed = false;             // it can be below zero
};

// An argument that is one of `keys`, by position. `what` completes "X is not ...".
Term::Argument one_of(std::vector<std::string> keys, std::string what);

class Condition {
public:
    // With no text it always holds. A problem quotes the text from where it goes wrong.
    static Checked<Condition> parse(const Value& text, std::span<const Term> vocabulary);

    // For a condition that stands alone, as on a command line: a problem also gives the column.
    static Checked<Condition> parse_line(std::string_view text, std::string source,
                                         std::span<const Term> vocabulary);

    // One number of a condition, such as `damage(left)`, with nothing after it.
    static Checked<Variable> parse_number(std::string_view text, std::string source,
                                          std::span<const Term> vocabulary);

    std::vector<Variable> variables() const;                     // each once
    bool asks_for(const Variable& variable, double value) const; // it has `variable == value`
    const std::string& text() const { return text_; }
    bool always() const { return nodes_.empty(); }
    bool speaks_of_target() const { return speaks_of_target_; }

    // `measure` gives a Variable's value; a name alone holds when that is not zero.
    bool holds(const auto& measure) const {
        return nodes_.empty() || holds(nodes_.back(), measure);
    }

private:
    friend class ConditionParser;

    enum class Test : std::uint8_t {
        less,
        at_most,
        equal,
        unequal,
        at_least,
        more,
        both,
        either,
        negated
    };

    struct Operand {
        std::optional<Variable> variable;
        double number = 0;
    };

    struct Node {
        Test test = Test::unequal;
        std::array<Operand, 2> operands;    // of a comparison
        std::array<std::size_t, 2> parts{}; // of the others: earlier nodes
    };

    bool holds(const Node& node, const auto& measure) const {
        const auto part = [&](std::size_t i) -> bool {
            return holds(nodes_[node.parts[i]], measure);
        };
        if (node.test == Test::both) return part(0) && part(1);
        if (node.test == Test::either) return part(0) || part(1);
        if (node.test == Test::negated) return !part(0);
        const auto value_of = [&](const Operand& operand) {
            return operand.variable ? static_cast<double>(measure(*operand.variable))
                                    : operand.number;
        };
        const double left = value_of(node.operands[0]);
        const double right = value_of(node.operands[1]);
        switch (node.test) {
        case Test::less: return left < right;
        case Test::at_most: return left <= right;
        case Test::equal: return left == right;
        case Test::at_least: return left >= right;
        case Test::more: return left > right;
        default: return left != right;
        }
    }

    std::string text_;
    std::vector<Node> nodes_;
    bool speaks_of_target_ = false;
};

namespace field {

// The optional text of a condition, under the key "when".
Field condition(std::string help);

} // namespace field
} // namespace rollscope
