// What the labels and values of a sheet mean, and what becomes of a fighter that is given them.
#pragma once

#include "engine/scenario/sheet/pairs.hpp"
#include "engine/scenario/sheet/sheet.hpp"

namespace rollscope {

// A figure, a choice, or one item of a list.
struct SheetValue {
    const SheetTarget* target = nullptr;
    Value value; // as a scenario writes it; null for a list that is said to be empty
    std::string shown;
    Value figure;           // that follows an item: its rank, or how many
    bool bare_rate = false; // it had no per cent sign
    std::uint32_t line = 0;
    std::string text;
};

// The error is why it is not read.
using SheetValueOrWhy = std::expected<SheetValue, std::string>;

SheetValueOrWhy sheet_number(const SheetPair& pair, const SheetLabel& label,
                             const SheetTarget& target, const SheetLabels& labels);

struct SheetValues {
    std::vector<SheetValue> read;
    std::vector<UnreadText> unread;
};

SheetValues values_of(std::span<const SheetPair> pairs, const SheetLabels& labels,
                      const Value& content);

// Those that the scenario's checks refuse are unread too.
SheetReading fit_values(SheetValues values, const SheetLabels& labels, const Scenario& scenario,
                        std::size_t fighter);

std::string shown_figure(const Field& field, double number); // "35.3%", "1,536,742"

} // namespace rollscope
