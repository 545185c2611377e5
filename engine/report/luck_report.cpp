#include "engine/report/luck_report.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

bool only_wins(const Luck& luck) {
    constexpr double nearly_all = 0.995;
    return std::ranges::all_of(luck.curve, [](const CurvePoint& point) {
        return point.share(Outcome::left) + point.share(Outcome::right) >= nearly_all;
    });
}

Value point_report(const CurvePoint& point, const Game& game) {
    const Share chance = point.chance();
    Value report = Value::Table{
        {"event", point.event}, {"left", chance.value}, {"low", chance.low}, {"high", chance.high}};
    for (const Outcome outcome : game.outcomes)
        report.slot("outcomes").set(name_of(outcome), point.share(outcome));
    return report;
}

} // namespace

Gain gain_of(const Timeline& timeline, const Luck& luck, const Goal& goal, const Swing& swing) {
    if (!goal.is_left_win()) return {std::nullopt, "the goal", swing.change};
    const Side side = swing.change.value < 0 && only_wins(luck) ? Side::right : Side::left;
    return {side, side_name(timeline.header().fighters, side),
            swing.change.times(side == Side::left ? 1 : -1)};
}

std::string sentence_of(const Timeline& timeline, const Luck& luck, const Goal& goal,
                        const Swing& swing) {
    const Gain gain = gain_of(timeline, luck, goal, swing);
    return fmt::format("Roll {}, {}: {} points for {}.", index(swing.roll),
                       story_of(timeline, swing.roll), in_points(gain.change), gain.name);
}

std::string Fortune::expected_text() const {
    return part_of(static_cast<double>(rolls), expected, 1);
}

std::vector<Fortune> fortunes_of(const Timeline& timeline) {
    const auto& rules = timeline.header().rules;
    std::vector<Fortune> rows;
    for (const Side side : {Side::left, Side::right})
        for (const RuleEntry& rule : rules) rows.emplace_back(side, &rule);
    for (const EventIndex at : timeline.rolls()) {
        const event::Roll& roll = *timeline[at].as<event::Roll>();
        const RuleEntry* rule = timeline.rule(roll.rule);
        if (!rule || roll.kind != RollKind::chance || !roll.in_doubt()) continue;
        const auto favoured = side_favoured_by(timeline, roll);
        if (!favoured) continue;
        const Side side = *favoured;
        Fortune& row =
            rows[index(side) * rules.size() + static_cast<std::size_t>(rule - rules.data())];
        ++row.rolls;
        row.successes += roll.succeeded() ? 1 : 0;
        row.expected += roll.chance.value;
    }
    std::erase_if(rows, [](const Fortune& row) { return row.rolls == 0; });
    return rows;
}

std::optional<std::string> remark_on(const Luck& luck) {
    if (!luck.finished) return "Turning points were not measured.";
    if (luck.unsettled > 0)
        return fmt::format(
            "Not measured closely enough to rule out: {}. More play-outs search further.",
            counted(static_cast<std::int64_t>(luck.unsettled), "roll"));
    if (luck.turning_points == 0) return "No roll moved the chance by more than noise.";
    return std::nullopt;
}

Value luck_report(const Timeline& timeline, const Luck& luck, const Goal& goal, const Game& game) {
    Value report =
        Value::Table{{"game", game.key},
                     {"seed", timeline.header().seed},
                     {"outcome", timeline.end()->outcome},
                     {"finished", luck.finished},
                     {"unsettled", luck.finished ? luck.unsettled : Value{}},
                     {"rollouts", luck.curve.empty() ? 0 : luck.curve.front().play_outs}};
    if (!goal.is_left_win()) report.set("goal", goal.text());
    Value::List curve;
    for (const CurvePoint& point : luck.curve) curve.push_back(point_report(point, game));
    Value::List swings;
    for (const Swing& swing : luck.swings) {
        const bool turning = swings.size() < luck.turning_points;
        Value& row =
            swings.emplace_back(Value::Table{{"roll", index(swing.roll)},
                                             {"swing", swing.change.value},
                                             {"low", swing.change.low},
                                             {"high", swing.change.high},
                                             {"event", timeline.rolls()[index(swing.roll)]},
                                             {"pairs", swing.pairs},
                                             {"confirmed", swing.confirmed},
                                             {"turning_point", turning}});
        if (turning) row.set("sentence", sentence_of(timeline, luck, goal, swing));
    }
    Value::List rules;
    for (const Fortune& row : fortunes_of(timeline))
        rules.emplace_back(Value::Table{{"rule", row.rule->key},
                                        {"side", row.side},
                                        {"rolls", row.rolls},
                                        {"observed", row.successes},
                                        {"expected", row.expected}});
    report.set("curve", std::move(curve)).set("swings", std::move(swings));
    return std::move(report.set("rules", std::move(rules)));
}

} // namespace rollscope
