#include "engine/games/sword_x_staff/content/standing_remarks.hpp"

#include "engine/games/sword_x_staff/rulebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::sxs {
namespace {

constexpr const Rule& level_curve = listed_in(rule::others, "level-curve");
constexpr const Rule& early_curve = listed_in(rule::others, "early-curve");
constexpr const Rule& late_curve = listed_in(rule::others, "late-curve");
constexpr const Rule& rank_curve = listed_in(rule::others, "rank-curve");
constexpr const Rule& def_curve = listed_in(rule::others, "def-curve");
constexpr const Rule& level_divisors = listed_in(rule::others, "level-divisors");
constexpr const Rule& new_rank = listed_in(rule::others, "new-rank");
constexpr const Rule& last_ranks = listed_in(rule::others, "last-ranks");

// The game has a table of flat parts for each grade, such as Champion I to III. The first grade
// ends at level 10, and each other has thirty levels.
constexpr int grade_of(int level) { return (level + 19) / 30; }
constexpr int champion_grade = grade_of(130);

std::vector<const Rule*> rules_behind(const FlatParts& parts, int level) {
    std::vector<const Rule*> rules;
    if (parts.guessed_share) rules.push_back(&def_curve);
    if (!parts.charm_curve) return rules;
    switch (charm_figures(level)) {
    case CharmFigures::listed: break;
    case CharmFigures::early: rules.push_back(&early_curve); break;
    case CharmFigures::interpolated: rules.push_back(&level_curve); break;
    case CharmFigures::extended: rules.push_back(&late_curve); break;
    }
    return rules;
}

} // namespace

void FlatParts::add(const Modifier& modifier) {
    if (!modifier.curve) return;
    const bool own = modifier.curve == Curve::skill;
    (own ? skill_curve : charm_curve) = true;
    guessed_share |= own && is_one_of(modifier.stat, Stat::def, Stat::def_ignore_flat);
}

void StandingRemarks::add(const Character& character, const Value& content) {
    const auto rank = entry_of<RankEntry>(content, *character.rank);
    level_cap_ = rank.level_cap;
    if (!character.level) return;
    const int level = *character.level;
    if (!rank.has_known_divisors_at(level)) in_play_.insert(level_divisors.key);
    if (rank.is_just_reached_at(level)) in_play_.insert(new_rank.key);
    if (rank.is_past_the_levels()) in_play_.insert(last_ranks.key);
    // As when a preset is given a lower rank, and keeps its skill level.
    if (*character.skill_level > level && !character.unrestricted)
        warnings_.push_back(Warning::at(
            character.origin, "skill_level",
            fmt::format("{} is level {} and has skills of level {}; if that is not meant, write "
                        "skill_level = {}",
                        character.name, level, *character.skill_level, level)));
}

void StandingRemarks::add(const FlatParts& parts, int level) {
    for (const Rule* rule : rules_behind(parts, level)) in_play_.insert(rule->key);
    const std::optional<int> grade = level_cap_.transform(grade_of);
    if ((parts.skill_curve && grade != grade_of(level)) ||
        (parts.charm_curve && grade != champion_grade))
        in_play_.insert(rank_curve.key);
}

void StandingRemarks::write_to(Remarks& remarks) const {
    for (const Rule* rule : {&level_curve, &early_curve, &late_curve, &rank_curve, &def_curve,
                             &level_divisors, &new_rank, &last_ranks})
        remarks.applies_if(*rule, in_play_.contains(rule->key));
    remarks.warnings.insert(remarks.warnings.end(), warnings_.begin(), warnings_.end());
}

std::string assumed_figures(const Ability& ability) {
    FlatParts parts;
    for (const Modifier& modifier : ability.modifiers) parts.add(modifier);
    for (const StatusSpec& status : ability.statuses)
        for (const Modifier& modifier : status.modifiers) parts.add(modifier);
    std::vector<std::string> sentences;
    for (const Rule* rule : rules_behind(parts, ability.scaling.level))
        sentences.push_back(fmt::format("Assumed: {}", rule->sentence));
    return fmt::to_string(fmt::join(sentences, " "));
}

} // namespace rollscope::sxs
