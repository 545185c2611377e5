// The keys of requests and answers, listed once for the writer and the reader.
#pragma once

#include "engine/analysis/analysis_codec.hpp"
#include "engine/analysis/odds/shard_totals.hpp"
#include "engine/replay/codec_io.hpp"

#include <fmt/format.h>

namespace rollscope::codec {

// For a whole number that may be too wide for JSON to keep exact.
struct AsDigits {
    static Value write(Total number) { return fmt::to_string(number); }

    template <class Number>
    static bool read(const Value& value, Number& number) {
        const auto total = signed_total_from(value);
        number = static_cast<Number>(total.value_or(0));
        return total == Total{number};
    }
};

// As it was written, over the shipped content; or as a replay holds it, with all that it uses.
struct AsScenario {
    Shipped shipped;

    Value write(const Scenario& scenario) const {
        return shipped == Shipped::used ? scenario.written : scenario.resolved;
    }

    bool read(const Value& value, Scenario& scenario) const {
        auto resolved = resolve(value, shipped);
        if (resolved) scenario = std::move(*resolved);
        return resolved.has_value();
    }
};

// As its text, or with a measure as a list: that, the term, and whether lower is better. The names
// in it are those of one of the scenarios, which must be read before it.
struct AsGoal {
    std::vector<const Scenario*> scenarios;

    static Value write(const Goal& goal) {
        const Measure* measure = goal.measure();
        if (!measure) return goal.text();
        return Value::List{goal.text(), measure->term, measure->better == Better::lower};
    }

    bool read(const Value& value, Goal& goal) const {
        constexpr auto absent = Goal::Absent::never_met;
        const auto parts = value.items();
        const bool measures = parts.size() == 3;
        const Value& condition = measures ? parts[0] : value;
        if (!condition.is_text()) return false;
        if (!measures && condition.text().empty()) return true;
        for (const Scenario* scenario : scenarios) {
            const Game& game = *scenario->game;
            Checked<Goal> own;
            if (!condition.text().empty())
                own = Goal::parse(condition.text(), "goal", game, *scenario->matchup, absent);
            if (own && measures)
                own = own->with_measure(parts[1].text(),
                                        parts[2] == Value{true} ? Better::lower : Better::higher,
                                        "measure", game, *scenario->matchup, absent);
            if (own) {
                goal = std::move(*own);
                return true;
            }
        }
        return false;
    }
};

// Requests

void keys(auto& io, A<Warning> auto& warning) { io("kind", warning.kind)("text", warning.text); }

void keys(auto& io, A<Scenario> auto& scenario) {
    io.as("written", scenario, AsScenario{Shipped::used})("warnings", scenario.warnings);
}

void scenario_and_goal(auto& io, auto& request) {
    io("scenario", request.scenario).as("goal", request.goal, AsGoal{{&request.scenario}});
}

void keys(auto& io, A<Sampling> auto& sampling) {
    io("seed", sampling.first_seed)("fights", sampling.fights);
    io.unless_default("precision", sampling.precision);
}

void keys(auto& io, A<OddsRequest> auto& request) {
    scenario_and_goal(io, request);
    keys(io, request.sampling);
}

void keys(auto& io, A<FindRequest> auto& request) {
    scenario_and_goal(io, request);
    io("seed", request.first_seed)("fights", request.most_fights)("wanted", request.wanted);
}

void keys(auto& io, A<LuckRequest> auto& request) {
    io.as("scenario", request.scenario, AsScenario{Shipped::unused});
    io.as("goal", request.goal, AsGoal{{&request.scenario}});
    io("seed", request.seed)("forced", request.forces);
    io("play_outs", request.play_outs)("depth", request.depth);
}

void keys(auto& io, A<CompareRequest> auto& request) {
    io("before", request.before)("after", request.after);
    io.as("goal", request.goal, AsGoal{{&request.before, &request.after}});
    keys(io, request.sampling);
}

void keys(auto& io, A<StatStep> auto& step) { io("stat", step.stat)("step", step.step); }

void keys(auto& io, A<WeightsRequest> auto& request) {
    scenario_and_goal(io, request);
    keys(io, request.sampling);
    io("fighter", request.fighter)("steps", request.steps);
}

void keys(auto& io, A<SweepRequest> auto& request) {
    scenario_and_goal(io, request);
    keys(io, request.sampling);
    io("fighter", request.fighter)("stat", request.stat)("points", request.points);
    io.unless_default("from", request.from).unless_default("to", request.to);
}

void keys(auto& io, A<MatrixRequest> auto& request) {
    scenario_and_goal(io, request);
    io("presets", request.presets)("seed", request.first_seed)("fights", request.fights);
    io.unless_default("teammates", request.teammates);
}

void keys(auto& io, A<Opposition> auto& opposition) {
    io("scenario", opposition.scenario)("fighter", opposition.fighter);
}

void keys(auto& io, A<OptimizeRequest> auto& request) {
    scenario_and_goal(io, request);
    io("fighter", request.fighter)("oppositions", request.oppositions);
    io("locked", request.limits.locked).unless_default("owned", request.limits.owned);
    io("seed", request.seed)("fights", request.fights);
}

// Answers

void keys(auto& io, A<Share> auto& share) {
    io("value", share.value)("low", share.low)("high", share.high);
}

void keys(auto& io, A<Unfinished> auto& unfinished) {
    io("count", unfinished.count)("fights", unfinished.fights);
    io.unless_default("seed", unfinished.seed);
}

void keys(auto& io, A<Assumption> auto& one) {
    io("kind", one.kind)("key", one.key)("name", one.name)("note", one.note);
}

void keys(auto& io, A<Trust> auto& trust) {
    io("warnings", trust.warnings)("assumptions", trust.assumptions);
}

void keys(auto& io, A<Bin> auto& bin) {
    io.unless_default("count", bin.count);
    if (bin.count > 0) io("seed", bin.first);
}

void keys(auto& io, A<Lowest> auto& lowest) {
    io("score", lowest.score).unless_default("seed", lowest.seed);
}

void keys(auto& io, A<Odds::RollTotals> auto& rolls) {
    io.as("rolls", rolls.count, AsDigits{}).as("successes", rolls.successes, AsDigits{});
    io.as("expected", rolls.expected, AsDigits{});
}

void keys(auto& io, A<Odds::CreditTotals> auto& credits) {
    io.as("uses", credits.uses, AsDigits{}).as("damage", credits.damage, AsDigits{});
    io.as("healing", credits.healing, AsDigits{}).as("shielding", credits.shielding, AsDigits{});
}

void keys(auto& io, A<Spread::Extreme> auto& extreme) {
    io.as("ticks", extreme.ticks, AsDigits{})("seed", extreme.seed);
}

void keys(auto& io, A<Spread> auto& spread) {
    io("fights", spread.fights)("least", spread.least)("greatest", spread.greatest);
    io.as("sum", spread.sum, AsDigits{}).as("squares", spread.squares, AsDigits{});
    io("width", spread.width)("cells", spread.cells);
}

void keys(auto& io, A<Odds> auto& odds) {
    io("seed", odds.first_seed)("fights", odds.fights)("actions", odds.actions)("goal", odds.met);
    io("rounds", odds.by_rounds)("hp_left", odds.by_hp_left);
    io("closest", odds.closest)("shortest", odds.shortest)("longest", odds.longest);
    io("rules", odds.rolls)("sources", odds.credits).unless_default("capped", odds.capped);
    io.unless_default("spread", odds.spread);
}

void keys(auto& io, A<Found> auto& found) {
    io("seeds", found.seeds)("searched", found.searched)("unfinished", found.unfinished);
}

void keys(auto& io, A<CurvePoint> auto& point) {
    io("event", point.event)("play_outs", point.play_outs)("met", point.met);
    io("outcomes", point.outcomes).unless_default("over", point.over);
}

void keys(auto& io, A<Swing> auto& swing) {
    io("roll", swing.roll)("pairs", swing.pairs).unless_default("confirmed", swing.confirmed);
    io("change", swing.change.value)("low", swing.change.low)("high", swing.change.high);
}

void keys(auto& io, A<Luck> auto& luck) {
    io("curve", luck.curve)("swings", luck.swings)("turning_points", luck.turning_points);
    io("unsettled", luck.unsettled)("finished", luck.finished);
}

void keys(auto& io, A<Verdict> auto& verdict) {
    io("outcome", verdict.outcome)("met", verdict.met)("lead", verdict.lead);
    io.as("ticks", verdict.ticks, AsDigits{})("rounds", verdict.rounds);
}

// A finalist's seeds are above those that a fight can have.
void keys(auto& io, A<Turned> auto& turned) {
    io.as("seed", turned.seed, AsDigits{})("before", turned.before)("after", turned.after);
}

void keys(auto& io, A<Measure> auto& measure) {
    io("term", measure.term)("label", measure.label)("unit", measure.unit);
    io("is_share", measure.is_share)("is_signed", measure.is_signed)("better", measure.better);
}

void keys(auto& io, A<Gauge> auto& gauge) {
    io.unless_default("measure", gauge.measure)("stand_in", gauge.stand_in);
    io("side", gauge.side)("hopeless", gauge.hopeless);
}

void keys(auto& io, A<PairedValues> auto& values) {
    io("before", values.before)("after", values.after)("differences", values.differences);
    io("differing", values.differing);
}

void keys(auto& io, A<Comparison> auto& comparison) {
    auto& pairs = comparison.pairs;
    io("pairs", pairs.count)("before", pairs.before)("gained", pairs.gained)("lost", pairs.lost);
    io("same", comparison.same)("unfinished", comparison.unfinished);
    io("turned_count", comparison.turned_count)("turned", comparison.turned);
    io.unless_default("gauge", comparison.gauge).unless_default("values", comparison.values);
    io("widest", comparison.widest);
}

// Of its field, only what it takes to show the number.
void keys(auto& io, A<Tunable> auto& tunable) {
    io("path", tunable.path)("value", tunable.value)("left_out", tunable.left_out);
    io("key", tunable.field.key)("label", tunable.field.label)("type", tunable.field.type);
}

void keys(auto& io, A<Weight> auto& weight) {
    io("stat", weight.tunable)("step", weight.step)("comparison", weight.comparison);
}

void keys(auto& io, A<Weights> auto& weights) {
    io("base", weights.base)("stats", weights.stats);
    io("gauge", weights.gauge)("base_values", weights.base_values);
    io("finished", weights.finished)("unfinished", weights.unfinished);
}

void keys(auto& io, A<Sweep::Point> auto& point) {
    io("value", point.value)("comparison", point.comparison);
}

void keys(auto& io, A<Sweep> auto& sweep) {
    io("stat", sweep.tunable)("base", sweep.base)("points", sweep.points);
    io("gauge", sweep.gauge)("base_values", sweep.base_values);
    io("finished", sweep.finished)("unfinished", sweep.unfinished);
}

void keys(auto& io, A<Matrix::Preset> auto& preset) { io("key", preset.key)("name", preset.name); }

void keys(auto& io, A<Matrix::Tile> auto& tile) {
    io("fights", tile.fights)("goal", tile.met)("outcomes", tile.outcomes);
    io("mean_rounds", tile.mean_rounds);
}

void keys(auto& io, A<Matrix> auto& matrix) {
    io("left", matrix.left)("right", matrix.right)("cells", matrix.cells);
    io("finished", matrix.finished)("unfinished", matrix.unfinished)("trust", matrix.trust);
}

void keys(auto& io, A<Edit> auto& edit) {
    io("label", edit.label)("before", edit.before)("after", edit.after);
}

void keys(auto& io, A<Finalist> auto& finalist) {
    io("fields", finalist.fields)("edits", finalist.edits)("comparison", finalist.comparison);
}

void keys(auto& io, A<BestLoadouts> auto& best) {
    io("base", best.base)("finalists", best.finalists)("tried", best.tried)("fights", best.fights);
    io("typed_over", best.typed_over)("in_full", best.in_full)("leading", best.leading);
    io("finished", best.finished)("unfinished", best.unfinished)("trust", best.trust);
    io.unless_default("stock", best.stock);
    io("gauge", best.gauge)("base_values", best.base_values);
}

// Why a fighter loses

void keys(auto& io, A<WhyRequest> auto& request) {
    io("scenario", request.scenario)("fighter", request.fighter)("seed", request.first_seed);
    io.unless_default("fights", request.fights);
}

void keys(auto& io, A<WhyFigure> auto& figure) {
    auto& subject = figure.subject;
    io("what", figure.what)("whose", subject.whose)("fighter", subject.fighter);
    io("key", subject.key)("detail", subject.detail)("amount", figure.amount)("of", figure.of);
}

void keys(auto& io, A<Cause> auto& cause) {
    io("kind", cause.kind)("figures", cause.figures)("weight", cause.weight);
    io("seed", cause.seed)("event", cause.event);
}

void keys(auto& io, A<Why> auto& why) {
    io("wins", why.wins)("losses", why.losses)("defeats", why.defeats)("causes", why.causes);
    io("contrast", why.contrast)("rates_compared", why.rates_compared);
    io("early_rounds", why.early_rounds)("finished", why.finished)("unfinished", why.unfinished);
}

// Break-even

void keys(auto& io, A<BreakEvenRequest> auto& request) {
    scenario_and_goal(io, request);
    io("fighter", request.fighter)("seed", request.first_seed)("only", request.only);
}

void keys(auto& io, A<TriedValue> auto& tried) { io("value", tried.value)("chance", tried.chance); }

void keys(auto& io, A<EvenStat> auto& stat) {
    io("stat", stat.tunable).unless_default("to", stat.to);
    io.unless_default("across", stat.across).unless_default("nearest", stat.nearest);
}

void keys(auto& io, A<BreakEven> auto& even) {
    io("base", even.base)("already_even", even.already_even)("stats", even.stats);
    io("unsettled", even.unsettled)("fights", even.fights);
    io("finished", even.finished)("unfinished", even.unfinished);
}

// A check against the game

void keys(auto& io, A<SeenNumber> auto& seen) {
    io("value", seen.value)("low", seen.low)("high", seen.high);
}

void keys(auto& io, A<SeenRequest> auto& request) {
    io("scenario", request.scenario)("attacker", request.attacker)("skill", request.skill);
    io("target", request.target)("seen", request.seen);
}

void keys(auto& io, A<SeenCheck::Range> auto& range) {
    io("source", range.source)("hit", range.hit)("hits", range.hits)("heals", range.heals);
    io.unless_default("kind", range.kind)("conditions", range.conditions)("plain", range.plain);
    io("low", range.low)("high", range.high)("chance", range.chance);
}

void keys(auto& io, A<SeenCheck::Nearest> auto& nearest) {
    io("range", nearest.range)("amount", nearest.amount)("absorbed", nearest.absorbed);
    io("steps", nearest.steps)("parts", nearest.parts)("round", nearest.round);
    io("seed", nearest.seed)("forced", nearest.forces).unless_default("event", nearest.event);
}

void keys(auto& io, A<SeenCheck::StatFit> auto& fit) {
    io("owner", fit.owner)("path", fit.path)("label", fit.label)("is_rate", fit.is_rate);
    io("value", fit.value)("from", fit.from)("to", fit.to)("kind", fit.kind)("hit", fit.hit);
    io("hits", fit.hits).unless_default("slip", fit.slip);
}

void keys(auto& io, A<SeenCheck> auto& check) {
    io("attacker", check.attacker)("target", check.target)("skill", check.skill);
    io("seen", check.seen)("verdict", check.verdict)("ranges", check.ranges);
    io.unless_default("nearest", check.nearest)("chance", check.chance);
    io("every_roll", check.every_roll)("stat_fits", check.stat_fits)("fights", check.fights);
    io("steered_fights", check.steered_fights)("hits", check.hits)("uses", check.uses);
    io("other_situations", check.other_situations)("least", check.least)("most", check.most);
    io("shielded", check.shielded)("unfinished", check.unfinished);
}

} // namespace rollscope::codec
