// Arithmetic that can write down its steps. A formula is written once, over `Notes`: with notes
// off it compiles to the bare operations, and with notes on it also explains its result.
#pragma once

#include "engine/timeline/step.hpp"

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace rollscope {

enum class Notes : bool { off, on };

// In binary, 100 × 0.29 falls just short of 29. A game that reckons in exact decimals rounds down
// with this much slack.
constexpr double decimal_slack = 1e-7;

template <Notes Noted>
struct Notepad {};

template <>
struct Notepad<Notes::on> {
    Steps steps;
    Unit unit = Unit::amount;
};

// A step that changes nothing (+ 0, × 1, a bound that is not reached) is not written.
template <class Number, Notes Noted>
class Derivation {
public:
    template <class Operand>
    Derivation(std::string_view label, Operand&& first, Unit unit) : value_(number(first)) {
        if constexpr (noted) {
            notes_.unit = unit;

            note(label, Op::start, std::forward<Operand>(first));
        }
    }

    template <class Operand>
    Derivation& add(std::string_view label, Operand&& term) {
        value_ += number(term);
        if (number(term) != 0) note(label, Op::add, std::forward<Operand>(term));
        return *this;
    }

    template <class Operand>
    Derivation& subtract(std::string_view label, Operand&& term) {
        value_ -= number(term);
        if (number(term) != 0) note(label, Op::subtract, std::forward<Operand>(term));
        return *this;
    }

    template <class Operand>
    Derivation& multiply(std::string_view label, Operand&& factor) {
        value_ *= number(factor);
        if (number(factor) != 1) note(label, Op::multiply, std::forward<Operand>(factor));
        return *this;
    }

    template <class Operand>
    Derivation& divide(std::string_view label, Operand&& divisor) {
        value_ /= number(divisor);
        if (number(divisor) != 1) note(label, Op::divide, std::forward<Operand>(divisor));
        return *this;
    }

    Derivation& at_least(std::string_view label, Number floor) {
        const bool reached = value_ < floor;
        value_ = value_ > floor ? value_ : floor; // in this form it is one instruction
        if (reached) note(label, Op::at_least, floor);
        return *this;
    }

    Derivation& at_most(std::string_view label, Number ceiling) {
        const bool reached = value_ > ceiling;
        value_ = value_ < ceiling ? value_ : ceiling;
        if (reached) note(label, Op::at_most, ceiling);
        return *this;
    }

    // Toward zero. The value must fit in 64 bits. `slack` is added first: see `decimal_slack`.
    Derivation& round_down(std::string_view label, Number slack = 0) {
        const Number before = value_;
        value_ =
            static_cast<Number>(static_cast<std::int64_t>(slack == 0 ? value_ : value_ + slack));
        if (value_ != before) note(label, Op::round_down, slack);
        return *this;
    }

    // The same, to go on in whole numbers. It is quicker than to round down and then convert.
    Derivation<std::int64_t, Noted> whole(std::string_view label) && {
        const auto rounded = static_cast<std::int64_t>(value_);
        round_down(label);
        return {rounded, std::move(notes_)};
    }

    Derivation& round_up(std::string_view label) {
        const Number before = value_;
        value_ = std::ceil(value_);
        if (value_ != before) note(label, Op::round_up, Number{});
        return *this;
    }

    // How the steps from here on read.
    Derivation& in(Unit unit) {
        if constexpr (noted) notes_.unit = unit;
        return *this;
    }

    Derivation& square_root(std::string_view label) {
        value_ = std::sqrt(value_);
        note(label, Op::square_root, Number{});
        return *this;
    }

    // The same steps, to go on in another type of number.
    template <class Other>
    Derivation<Other, Noted> as() && {
        return {static_cast<Other>(value_), std::move(notes_)};
    }

    Number value() const { return value_; }

    Steps steps() const& {
        if constexpr (noted) return notes_.steps;
        return {};
    }

    Steps steps() && {
        if constexpr (noted) return std::move(notes_.steps);
        return {};
    }

private:
    static constexpr bool noted = Noted == Notes::on;

    template <class, Notes>
    friend class Derivation;

    Derivation(Number value, Notepad<Noted>&& notes) : value_(value), notes_(std::move(notes)) {}

    template <class Operand>
    static Number number(const Operand& operand) {
        if constexpr (std::is_arithmetic_v<Operand>)
            return static_cast<Number>(operand);
        else
            return static_cast<Number>(operand.value());
    }

    template <class Operand>
    void note(std::string_view label, Op op, Operand&& operand) {
        if constexpr (noted) write(label, op, std::forward<Operand>(operand));
    }

    template <class Operand>
    [[gnu::noinline]] void write(std::string_view label, Op op, Operand&& operand) {
        if (notes_.steps.empty()) notes_.steps.reserve(4);
        Step& step =
            notes_.steps.emplace_back(std::string{label}, op, static_cast<double>(number(operand)),
                                      static_cast<double>(value_), notes_.unit);
        if constexpr (!std::is_arithmetic_v<std::remove_cvref_t<Operand>>) {
            Steps parts = std::forward<Operand>(operand).steps();
            if (parts.size() > 1) step.parts = std::move(parts);
        }
    }

    Number value_;
    [[no_unique_address]] Notepad<Noted> notes_;
};

} // namespace rollscope
