#include "engine/analysis/compare/gauge.hpp"

#include <cmath>

namespace rollscope {
namespace {

constexpr std::int64_t pilot_fights = 500;
constexpr std::int64_t scratch_pilot_fights = 100;
constexpr float unhurt_margin = 0.99F; // a lesser loss of HP leaves the margin no room to move

std::optional<Side> side_to_win(const Goal& goal) {
    if (goal.text() == Goal::right_win) return Side::right;
    if (goal.is_left_win() || goal.text() == "winner == left") return Side::left;
    return std::nullopt;
}

Verdicts pilot_verdicts(const Variant* variant, FightRun fights, const Workers& workers) {
    return play_all({&variant, 1}, 1, fights, workers.part(0, 0)).front();
}

// Nothing unless it is lopsided. Most fights are known not to be after a small part of the pilot.
std::optional<bool> is_hopeless(const Variant* variant, const Workers& workers) {
    constexpr double too_many = lopsided_chance * pilot_fights;
    std::int64_t played = 0;
    std::int64_t met = 0;
    std::int64_t unfinished = 0;
    for (const std::int64_t end : {pilot_fights / 50, pilot_fights / 10, pilot_fights}) {
        for (const Verdict& verdict : pilot_verdicts(variant, {played, end}, workers)) {
            ++played;
            met += verdict.met ? 1 : 0;
            unfinished += verdict.outcome == Outcome::unfinished ? 1 : 0;
        }
        // An unfinished fight has no margin.
        if (played < end || 2 * unfinished > played ||
            static_cast<double>(std::min(met, played - met)) >= too_many)
            return std::nullopt;
    }
    return 2 * met < played;
}

bool winner_is_scratched(const Variant* variant, const Workers& workers) {
    double scratched = 0;
    for (const Verdict& verdict : pilot_verdicts(variant, {0, scratch_pilot_fights}, workers))
        scratched += std::abs(verdict.lead) < unhurt_margin ? 1 : 0;
    return scratched > lopsided_chance * scratch_pilot_fights;
}

} // namespace

Gauge Gauge::of(const Goal& goal) { return goal.measure() ? Gauge{*goal.measure()} : Gauge{}; }

std::int64_t Gauge::ticks_of(const Verdict& verdict) const {
    if (stand_in == StandIn::margin)
        return std::llround(static_cast<double>(side == Side::left ? verdict.lead : -verdict.lead) *
                            measure->scale());
    return stand_in == StandIn::rounds ? verdict.rounds : verdict.ticks;
}

void Gauge::add_to(Spread& values, Seed seed, const Verdict& verdict) const {
    if (measure && verdict.outcome != Outcome::unfinished)
        values.add(std::min(seed, limit::seed), ticks_of(verdict));
}

Estimate Gauge::level(const Share& chance, const Spread& values) const {
    if (!measure) return {chance.value, chance.low, chance.high};
    if (values.fights == 0) return {};
    const MeanOfMeasure mean = mean_of(values, *measure);
    return {mean.value, mean.low, mean.high};
}

Trust with_doubt_of_measure(Trust trust, const Goal& goal, const Fighter& tuned) {
    // Only the margin has a sign.
    if (const Gauge gauge = Gauge::of(goal); gauge.measure && gauge.measure->is_signed &&
                                             gauge.direction() > 0 && tuned.side == Side::right)
        trust.warnings.emplace_back(
            "other_side", "the margin is the left side's lead, so the highest is the worst for " +
                              tuned.name + "; ask for the lowest (--lowest)");
    return trust;
}

Gauge gauge_for(const Goal& goal, std::span<const Variant* const> variants, std::size_t deciding,
                const Workers& workers) {
    const auto side = side_to_win(goal);
    if (goal.measure() || !side) return Gauge::of(goal);
    const auto hopeless = is_hopeless(variants.front(), workers);
    if (!hopeless) return {};
    for (const Variant* other : variants.subspan(1, deciding - 1))
        if (is_hopeless(other, workers) != hopeless) return {};

    for (const Variant* variant : variants)
        if (winner_is_scratched(variant, workers))
            return {Measure{.term = "margin",
                            .label = "Margin of the " + std::string{name_of(*side)} + " side",
                            .is_share = true,
                            .is_signed = true},
                    StandIn::margin, *side, *hopeless};
    return {Measure{.term = "rounds",
                    .label = "Rounds",
                    .unit = "rounds",
                    .better = *hopeless ? Better::higher : Better::lower},
            StandIn::rounds, *side, *hopeless};
}

} // namespace rollscope
