// The odds and the seeds that a search found, as text and as CSV.
#pragma once

#include "engine/analysis/odds/find.hpp"
#include "engine/analysis/odds/odds_report.hpp"
#include "engine/report/text_table.hpp"

namespace rollscope {

enum class OddsPart : std::uint8_t { outcomes, measure, rounds, hp_left, rewards, sources, rules };

std::string odds_text(const Odds& odds, const Legend& legend);
std::string odds_text(const Odds& odds, const Legend& legend, OddsPart part);
std::string odds_csv(const Odds& odds, const Legend& legend, OddsPart part);

// How the fight of each seed ends, if they are few; it plays them. `rows` has one for each seed.
void add_endings(std::vector<TextRow>& rows, const Found& found, const Scenario& scenario);
std::vector<TextRow> seed_rows(const Found& found);
std::string found_csv(const Found& found, const Scenario& scenario);

} // namespace rollscope
