#include "engine/report/story/summary_data.hpp"

#include "engine/formats/csv.hpp"
#include "engine/report/wording.hpp"
#include "engine/timeline/unstated.hpp"

namespace rollscope {
namespace {

Value id_or_null(std::optional<FighterId> id) { return id ? Value{index(*id)} : Value{}; }

Value source_report(const SourceTotal& source) {
    return Value::Table{{"fighter", id_or_null(source.fighter)},
                        {"key", source.key},
                        {"name", source.name},
                        {"damage", source.damage},
                        {"healing", source.healing},
                        {"absorbed", source.absorbed},
                        {"overkill", source.overkill},
                        {"to_own_side", source.to_own_side},
                        {"hits", source.hits},
                        {"criticals", source.criticals}};
}

Value blow_report(const RecapBlow& blow) {
    return Value::Table{{"event", blow.event},
                        {"source", id_or_null(blow.source)},
                        {"name", blow.name},
                        {"damage", blow.heals ? 0 : blow.amount},
                        {"healing", blow.heals ? blow.amount : 0},
                        {"hits", blow.hits},
                        {"criticals", blow.criticals},
                        {"hp_before", blow.hp_before},
                        {"hp", blow.hp_after}};
}

Value reports_of(const auto& items, const auto& report_of_one) {
    Value::List list;
    for (const auto& item : items) list.push_back(report_of_one(item));
    return list;
}

} // namespace

Value summary_report(const Timeline& timeline, const Summary& summary,
                     std::span<const Moment> moments) {
    const auto fighter_report = [&](const Fighter& fighter) -> Value {
        const FighterTotal& total = summary.fighters[index(fighter.id)];
        return Value::Table{{"fighter", index(fighter.id)},
                            {"name", fighter.name},
                            {"side", fighter.side},
                            {"hp", total.hp},
                            {"max_hp", total.max_hp},
                            {"damage", total.damage},
                            {"healing", total.healing},
                            {"damage_taken", total.damage_taken},
                            {"owner", id_or_null(fighter.owner)}};
    };
    const auto fall_report = [](const Fall& fall) -> Value {
        return Value::Table{{"fighter", index(fall.fighter)},
                            {"event", fall.event},
                            {"round", fall.round},
                            {"text", fall.text},
                            {"recap", reports_of(fall.blows, blow_report)},
                            {"damage_taken", fall.damage_taken},
                            {"healing_received", fall.healing_received},
                            {"main_sources", reports_of(fall.sources, source_report)}};
    };
    const auto moment_report = [](const Moment& moment) -> Value {
        return Value::Table{{"kind", moment.kind},
                            {"event", moment.event},
                            {"fighter", index(moment.fighter)},
                            {"text", moment.text}};
    };
    const auto side_report = [](const SideLuck& luck) -> Value {
        return Value::Table{{"side", luck.side},
                            {"chances", luck.chances},
                            {"observed", luck.successes},
                            {"expected", luck.expected},
                            {"deviations", luck.deviations},
                            {"text", luck.word()}};
    };
    const auto note_report = [](const EventNote& note) -> Value {
        return Value::Table{{"event", note.event}, {"text", note.text}};
    };
    const auto reward_report = [](const RewardTotal& reward) -> Value {
        return Value::Table{
            {"fighter", index(reward.fighter)}, {"key", reward.key}, {"amount", reward.amount}};
    };
    const event::End* end = timeline.end();
    return Value::Table{
        {"game", timeline.header().game},
        {"seed", seed_of(timeline.header()) ? Value{timeline.header().seed} : Value{}},
        {"outcome", end ? Value{end->outcome} : Value{}},
        {"verdict", summary.verdict},
        {"fighters", reports_of(timeline.fighters(), fighter_report)},
        {"sources", reports_of(summary.sources, source_report)},
        {"falls", reports_of(summary.falls, fall_report)},
        {"moments", reports_of(moments, moment_report)},
        {"notes", reports_of(timeline.header().notes, note_report)},
        {"luck", reports_of(summary.luck, side_report)},
        {"rewards", reports_of(summary.rewards, reward_report)}};
}

std::string sources_csv(const Timeline& timeline, const Summary& summary) {
    const Value blank = source_report({});
    Value::List keys;
    for (const Member& member : blank.members()) keys.emplace_back(member.key);
    std::string text = csv_row(keys);
    for (const SourceTotal& source : summary.sources) {
        Value report = source_report(source);
        if (source.fighter) report.set("fighter", timeline.fighter(*source.fighter).name);
        Value::List cells;
        for (const Member& member : report.members()) cells.push_back(member.value);
        text += csv_row(cells);
    }
    return text;
}

} // namespace rollscope
