// What commands print on standard output.
#pragma once

#include "engine/analysis/goal.hpp"
#include "engine/analysis/unfinished.hpp"
#include "engine/cli/command_line.hpp"
#include "engine/formats/json.hpp"
#include "engine/report/results/odds_text.hpp"
#include "engine/report/results/text_parts.hpp"
#include "engine/report/text_log.hpp"
#include "engine/timeline/timeline.hpp"

namespace rollscope::cli {

void print(std::string_view text);
void print_remark(const std::optional<std::string>& remark); // as a paragraph, if there is one
void print_json(const Value& report, JsonLayout layout = JsonLayout::indented);

// Prints JSON: the keys of `question`, the game and the goal, then those of `report`.
void print_answer(const Scenario& scenario, const Goal& goal, Value question, const Value& report);

void print_warnings(const Warnings& warnings); // on standard error

// What ends a report in text: the warnings, and a line on the assumptions or their list.
void print_trust(const Trust& trust, const Arguments& arguments);
// The same on standard error, after output that programs read line by line.
void print_trust_aside(const Trust& trust, const Arguments& arguments);

void print_odds(const Odds& odds, const Legend& legend, const Arguments& arguments);

using Row = TextRow;

void print_table(std::span<const Row> rows, std::string_view alignment = "");

// In the form that --format or --json asks for.
Checked<Exit> print_fight(const Timeline& timeline, const Arguments& arguments,
                          const Trust* trust = nullptr);

} // namespace rollscope::cli
