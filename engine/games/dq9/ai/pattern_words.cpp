// A monster's choice in a player's words.
#include "engine/base/figures.hpp"
#include "engine/games/dq9/ai/patterns.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

namespace rollscope::dq9 {
namespace {

// A pattern with no name goes by its first move.
std::string pattern_name(const MoveChoice& choice, const Pattern& pattern) {
    const Build& build = choice.battle().build(choice.monster());
    if (!pattern.name.empty()) return fmt::format("its {} pattern", pattern.name);
    if (build.patterns.size() == 1) return "its only pattern";
    const auto first = std::ranges::find_if(
        pattern.moves, [](const PatternMove& move) { return !move.next_list; });
    return first == pattern.moves.end()
               ? "a pattern that only switches"
               : "the pattern that starts with " + build.skill(first->slot).name;
}

// No move at all is the plain attack.
std::string move_name(const MoveChoice& choice, std::optional<std::size_t> position) {
    const Build& build = choice.battle().build(choice.monster());
    if (!position) return build.skill(attack_slot).name;
    const PatternMove& move = choice.pattern().moves[*position];
    return move.next_list ? "Switch to " + pattern_name(choice, build.patterns[*move.next_list])
                          : build.skill(move.slot).name;
}

std::string why_unusable(const MoveChoice& choice, std::size_t position) {
    FighterList targets;
    const Obstacle obstacle = choice.find_targets(position, targets);
    if (obstacle != Obstacle::unafflicted) return std::string{name_of(obstacle)};
    const Skill& skill =
        choice.battle().skill(choice.monster(), choice.pattern().moves[position].slot);
    return fmt::format("it is only for a target under {}", info_of(*skill.only_on).name);
}

double chance_of_draw(const MoveChoice& choice, std::size_t drawn) {
    const auto [first, count] = choice.drawn_among();
    if (drawn < first || drawn >= first + count) return 0;
    const auto weights = std::span{choice.pattern().weights}.subspan(first, count);
    return choice.pattern().weights[drawn] / std::accumulate(weights.begin(), weights.end(), 0.0);
}

// A move's chance, over all the slots that hold it or give way to it.
struct Prospect {
    std::string name;
    double chance = 0;
    std::vector<std::string> stands_in_for;
    std::string obstacle; // of one of its slots
};

std::vector<Prospect> prospects_of(const MoveChoice& choice) {
    std::vector<Prospect> prospects;
    const auto named = [&](const std::string& name) -> Prospect& {
        const auto found = std::ranges::find(prospects, name, &Prospect::name);
        return found == prospects.end() ? prospects.emplace_back(name) : *found;
    };
    const std::size_t size = choice.pattern().moves.size();
    for (std::size_t i = 0; i < size; ++i)
        if (Prospect& prospect = named(move_name(choice, i)); prospect.obstacle.empty())
            prospect.obstacle = why_unusable(choice, i);
    for (std::size_t i = 0; i < size; ++i) {
        const double chance = chance_of_draw(choice, i);
        if (chance == 0) continue;
        const std::string drawn = move_name(choice, i);
        Prospect& played = named(move_name(choice, choice.played_for(i)));
        played.chance += chance;
        if (played.name != drawn && !std::ranges::contains(played.stands_in_for, drawn))
            played.stands_in_for.push_back(drawn);
    }
    return prospects;
}

Alternative candidate_of(const Prospect& prospect, bool chosen) {
    if (prospect.chance == 0)
        return {prospect.name,
                {},
                prospect.obstacle.empty() ? "its turn in the pattern has not come"
                                          : "unusable: " + prospect.obstacle};
    std::string remark = "a chance of " + percent(prospect.chance, 1);
    if (!prospect.stands_in_for.empty())
        remark += fmt::format(", standing in for {}", fmt::join(prospect.stands_in_for, " and "));
    return {prospect.name, 100 * prospect.chance, std::move(remark), chosen};
}

} // namespace

std::string label_of_draw(const MoveChoice& choice, std::size_t drawn) {
    const auto played = choice.played_for(drawn);
    return played == drawn ? move_name(choice, drawn)
                           : fmt::format("{}, in place of {}", move_name(choice, played),
                                         move_name(choice, drawn));
}

void explain_draw(event::Decision& explanation, const MoveChoice& choice, std::size_t drawn) {
    const Pattern& pattern = choice.pattern();
    const auto played = choice.played_for(drawn);
    const std::vector<Prospect> prospects = prospects_of(choice);
    const std::string name = move_name(choice, played);
    if (played && pattern.moves[*played].next_list) {
        explanation.reason += fmt::format(
            "It leaves {}, by a switch that had a chance of {}. ", pattern_name(choice, pattern),
            percent(std::ranges::find(prospects, name, &Prospect::name)->chance, 1));
        return;
    }
    explanation.reason += fmt::format("It is in {}, where it {}", pattern_name(choice, pattern),
                                      pattern.weighted() ? "draws each move by its weight"
                                      : pattern.rule == PatternRule::pairs
                                          ? "goes through pairs of moves and tosses a coin in each"
                                          : "takes its moves in order");
    if (played != drawn)
        explanation.reason += fmt::format(". It drew {}, which is unusable: {}",
                                          move_name(choice, drawn), why_unusable(choice, drawn));
    for (const Prospect& prospect : prospects)
        explanation.candidates.push_back(candidate_of(prospect, prospect.name == name));
}

void explain_early(event::Decision& explanation, event::Decision action, std::size_t nth,
                   std::size_t count) {
    constexpr auto ordinals = names("First", "Second", "Third", "Fourth");
    static_assert(ordinals.size() == most_actions);
    if (action.choice.empty()) return;
    const std::string prefix = count == 1 ? "" : fmt::format("{} action: ", ordinals[nth]);
    if (nth == 0) explanation.reason = "It chooses as the round starts";
    explanation.reason += ". " + prefix + action.reason;
    explanation.choice += (nth == 0 ? "" : ", then ") + action.choice;
    for (Alternative& candidate : action.candidates) {
        candidate.label.insert(0, prefix);
        explanation.candidates.push_back(std::move(candidate));
    }
}

} // namespace rollscope::dq9
