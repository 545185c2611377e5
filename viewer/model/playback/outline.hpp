// Which of the log's lines and of the rolls are listed, given the filters and what is folded.
#pragma once

#include "viewer/model/playback/tracks.hpp"

#include <bitset>
#include <set>

namespace rollscope::viewer {

// The kinds of line that a user can hide, or run to.
inline constexpr std::array line_kind_labels =
    std::to_array<std::pair<LineKind, std::string_view>>({
        {LineKind::hit, "Plain hits"},
        {LineKind::critical, "Criticals"},
        {LineKind::blocked, "Blocks"},
        {LineKind::miss, "Misses"},
        {LineKind::heal, "Heals"},
        {LineKind::status, "Statuses"},
        {LineKind::resource, "Resources"},
        {LineKind::passive, "Passives, ticks"},
        {LineKind::action, "Actions"},
        {LineKind::decision, "Decisions"},
        {LineKind::battlefield, "Battlefield"},
        {LineKind::round, "Rounds"},
    });

struct LogFilter {
    std::string words; // all must be in a line's text, its kind or its fighter's name
    std::bitset<count_of<LineKind>> hidden;
    std::set<std::size_t> folded; // lines whose children are hidden

    bool operator==(const LogFilter&) const = default;
};

bool line_has_words(const Timeline& timeline, const LogLine& line, std::string_view words);

// Positions in Recording::lines. A match brings its ancestors, and its children too.
std::vector<std::size_t> visible_lines(const Recording& recording, const LogFilter& filter);

// Positions in Recording::rows.
std::vector<std::size_t> visible_rows(const Recording& recording, std::string_view words);

// Positions in Recording::commentary.
std::vector<std::size_t> visible_passages(const Recording& recording, std::string_view words);

enum class RollOutcomes : std::uint8_t { in_doubt, successes, failures, all };

struct RollFilter {
    std::string rule;               // empty for all
    std::optional<FighterId> actor; // whom a success favours
    RollOutcomes outcomes = RollOutcomes::in_doubt;

    bool operator==(const RollFilter&) const = default;
};

bool is_listed(const Timeline& timeline, const event::Roll& roll, const RollFilter& filter);
std::vector<EventIndex> visible_rolls(const Timeline& timeline, const RollFilter& filter);

} // namespace rollscope::viewer
