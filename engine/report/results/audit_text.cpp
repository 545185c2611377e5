#include "engine/report/results/audit_text.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/report/text_table.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

// Measured rates are never rounded to all or nothing.
std::string rate_in_words(double rate) { return part_of(100, rate * 100, 1) + "%"; }

std::string group_in_words(const RollGroup& group) {
    using By = RollGroup::By;
    switch (group.by) {
    case By::side: return fmt::format(" by the {} side", group.name);
    case By::fighter: return " by " + group.name;
    case By::about: return " about " + in_quotes(group.name);
    case By::chance: return fmt::format(" at a chance of about {}%", group.number);
    case By::band:
        return fmt::format(" at a chance of {}% to {}%", group.number,
                           group.number + RollGroup::band_width);
    case By::ends: return " at either end of the range";
    case By::choice: return " that offered " + in_quotes(group.name);
    case By::last_choice: break;
    }
    return "";
}

std::string_view what_is_counted(const RuleVerdict& rule) {
    const auto by = rule.group ? rule.group->by : RollGroup::By::side;
    if (by == RollGroup::By::ends) return "were at the top";
    if (by == RollGroup::By::choice) return "picked it";
    if (by == RollGroup::By::last_choice) return "picked the last choice";
    if (rule.kind == RollKind::pick) return "picked the first choice";
    return rule.kind == RollKind::range ? "of the way up the range was the mean" : "succeeded";
}

std::string suspicion_in_words(const RuleVerdict& rule) {
    const RollRate& rate = rule.group ? rule.in_group : rule.rate;
    return fmt::format("Of {}{}, {} {}, where the stated odds give {}", counted(rate.rolls, "roll"),
                       rule.group ? group_in_words(*rule.group) : "", rate_in_words(rate.observed),
                       what_is_counted(rule), rate_in_words(rate.expected));
}

std::string finding_in_words(const RuleVerdict& rule) {
    if (rule.suspect) return "SUSPECT";
    if (rule.too_few_to_tell()) return "too few rolls to tell";
    return fmt::format("fits; {} points off would show", part_of(100, rule.detectable * 100, 1));
}

} // namespace

std::string dice_text(std::span<const RuleVerdict> rules) {
    if (rules.empty()) return "No roll was in doubt, so there are no dice to test.\n";
    constexpr auto measures = names("successes", "mean in range", "first choice");
    const bool several_games = rules.front().game != rules.back().game;
    std::vector<TextRow> rows{{"Rule", "Rolls", "Rate of", "Observed", "Expected", "Verdict"}};
    std::string suspicions;
    bool too_few = false;
    for (const RuleVerdict& rule : rules) {
        const std::string name = several_games ? rule.game + ": " + rule.key : rule.key;
        rows.push_back({name, grouped(rule.rate.rolls), std::string{measures[index(rule.kind)]},
                        rate_in_words(rule.rate.observed), rate_in_words(rule.rate.expected),
                        finding_in_words(rule)});
        too_few |= rule.too_few_to_tell();
        if (rule.suspect)
            suspicions += printable(fmt::format("{} is suspect. {}.", in_quotes(name),
                                                suspicion_in_words(rule))) +
                          '\n';
    }
    return table_text(rows, "lrlrrl") + (suspicions.empty() ? "" : '\n' + suspicions) +
           (too_few ? "\nFor more rolls, give more logs: about 5,000 rolls of a rule tell 70% from "
                      "75%.\n"
                    : "");
}

Value dice_report(std::span<const RuleVerdict> rules) {
    Value::List list;
    for (const RuleVerdict& rule : rules) {
        list.emplace_back(Value::Table{{"key", rule.key},
                                       {"game", rule.game},
                                       {"kind", rule.kind},
                                       {"rolls", rule.rate.rolls},
                                       {"observed", rule.rate.observed},
                                       {"expected", rule.rate.expected},
                                       {"suspect", rule.suspect},
                                       {"too_few", rule.too_few_to_tell()},
                                       {"detectable", rule.detectable}});
        if (rule.suspect) list.back().set("text", suspicion_in_words(rule));
    }
    return list;
}

} // namespace rollscope
