// What commands print on standard output.
#pragma once

#include "engine/cli/command_line.hpp"
#include "engine/core/timeline.hpp"
#include "engine/io/json.hpp"

namespace rollscope::cli {

void print(std::string_view text);
void print_json(const Value& report, JsonLayout layout = JsonLayout::indented);

std::string bar_of(double length); // in characters

using Row = std::vector<std::string>;

// Columns as wide as their widest cell. `alignment` has an l or an r for each; the default is l.
void print_table(std::span<const Row> rows, std::string_view alignment = "");

// In the form that --format or --json asks for.
Checked<Exit> print_fight(const Timeline& timeline, const Arguments& arguments);

} // namespace rollscope::cli
