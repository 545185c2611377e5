#include "engine/analysis/audit/dice_audit.hpp"

#include "engine/base/stopping.hpp"
#include "engine/timeline/unstated.hpp"

#include <algorithm>
#include <cmath>

namespace rollscope {
namespace {

constexpr int most_groups_of_a_kind = 101; // so that memory is flat, whatever names the logs have

bool is_in_doubt(double mean) { return mean > 0 && mean < 1; } // and is a number

RollRate rate_from(const Evidence& evidence) {
    return {evidence.count(), evidence.observed(), evidence.expected()};
}

} // namespace

bool RuleVerdict::too_few_to_tell() const {
    return !suspect && detectable > std::min({0.15, rate.expected, 1 - rate.expected});
}

void DiceAudit::Rule::add_to(RollGroup group, double outcome, double mean) {
    if (!is_in_doubt(mean)) return;
    auto found = groups.find(group);
    if (found == groups.end()) {
        if (group_counts[group.by] == most_groups_of_a_kind) return;
        ++group_counts[group.by];
        found = groups.try_emplace(std::move(group)).first;
    }
    found->second.add(outcome, mean);
}

// Gives the outcome and the mean of the first choice that could be picked.
std::pair<double, double> DiceAudit::Rule::add_choices(const event::Roll& roll) {
    const Choice& picked = roll.choices[static_cast<std::size_t>(roll.outcome)];
    std::map<std::string_view, double> weights; // choices of one label count together
    const Choice* first = nullptr;
    const Choice* last = nullptr;
    double total = 0;
    for (const Choice& choice : roll.choices) {
        if (choice.weight <= 0) continue;
        if (!first) first = &choice;
        last = &choice;
        weights[choice.label] += choice.weight;
        total += choice.weight;
    }
    for (const auto& [label, weight] : weights)
        add_to({RollGroup::By::choice, std::string{label}}, label == picked.label ? 1 : 0,
               weight / total);
    add_to({RollGroup::By::last_choice}, last == &picked ? 1 : 0, last->weight / total);
    return {first == &picked ? 1 : 0, first->weight / total};
}

void DiceAudit::Rule::add(const event::Roll& roll, const Fighter* roller) {
    using By = RollGroup::By;
    double outcome = roll.succeeded() ? 1 : 0;
    double mean = roll.chance.value;
    if (roll.kind == RollKind::pick) std::tie(outcome, mean) = add_choices(roll);
    double spread = mean * (1 - mean);
    if (roll.kind == RollKind::range) {
        // A range does not say that its numbers are as likely, and those of two dice are not. So
        // only its symmetry is tested. Halves keep the widest range finite.
        const double half_width = roll.high / 2 - roll.low / 2;
        outcome = std::clamp((roll.outcome / 2 - roll.low / 2) / half_width, 0.0, 1.0);
        mean = 0.5;
        spread = (roll.whole && half_width >= 0.5 ? 1 + 1 / half_width : 1) / 12;
        if (roll.whole && (outcome == 0 || outcome == 1)) add_to({By::ends}, outcome, mean);
    }
    if (!is_in_doubt(mean) || std::isnan(outcome)) return; // figures beyond a double
    if (roll.kind == RollKind::chance) {
        const auto per_cent = static_cast<int>(std::round(mean * 100));
        const int band = static_cast<int>(mean * 100) / RollGroup::band_width;
        add_to({By::chance, "", per_cent}, outcome, mean);
        add_to({By::band, "", band * RollGroup::band_width}, outcome, mean);
    }
    whole.add(outcome, mean);
    variance += spread;
    if (roller) {
        add_to({By::side, std::string{name_of(roller->side)}}, outcome, mean);
        add_to({By::fighter, roller->name}, outcome, mean);
    }
    if (!roll.about.empty()) add_to({By::about, roll.about}, outcome, mean);
}

void DiceAudit::add(const Timeline& timeline) {
    const std::vector<bool> repeated = repeats_.among(timeline);
    for (std::size_t i = 0; i < repeated.size(); ++i) {
        stop_point();
        const event::Roll& roll = *timeline[timeline.rolls()[i]].as<event::Roll>();
        if (roll.forced || !roll.in_doubt()) continue;
        if (repeated[i])
            ++repeat_count_;
        else
            rules_[{timeline.header().game, roll.rule, roll.kind}].add(
                roll, roll.actor == no_fighter ? nullptr : &timeline.fighter(roll.actor));
    }
}

// Each rule has an equal part of one stake. Half of that is on all its rolls, and half is shared
// among its groups. Since the parts add up to the stake, it does not matter that groups overlap.
std::vector<RuleVerdict> DiceAudit::verdicts() const {
    const double needed = audits_per_false_alarm * static_cast<double>(rules_.size());
    std::vector<RuleVerdict> verdicts;
    for (const auto& [name, rule] : rules_) {
        if (rule.whole.count() == 0) continue;
        const auto& [game, key, kind] = name;
        RuleVerdict verdict{game, key, kind, rate_from(rule.whole)};
        const double on_whole = rule.whole.winnings();
        double on_groups = 0;
        double most = on_whole;
        for (const auto& [group, evidence] : rule.groups) {
            const double winnings = evidence.winnings();
            on_groups += winnings / static_cast<double>(rule.groups.size());
            // A group is named only if it tells far more than the whole does.
            if (winnings <= most || (on_whole >= 2 * needed && winnings < on_whole * needed))
                continue;
            most = winnings;
            verdict.group = group;
            verdict.in_group = rate_from(evidence);
        }
        verdict.suspect = (on_whole + on_groups) / 2 >= needed;
        if (!verdict.suspect) verdict.group.reset();
        verdict.detectable = std::min(1.0, errors_to_win(2 * needed) * std::sqrt(rule.variance) /
                                               static_cast<double>(verdict.rate.rolls));
        verdicts.push_back(std::move(verdict));
    }
    return verdicts;
}

} // namespace rollscope
