#include "engine/report/story/summary_report.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/csv.hpp"
#include "engine/report/english.hpp"
#include "engine/report/text_table.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace rollscope {
namespace {

std::string unless_zero(Hp amount) { return amount == 0 ? "" : grouped(amount); }

std::string name_or_nobody(const Timeline& timeline, std::optional<FighterId> id) {
    return id ? timeline.fighter(*id).name : "Nobody";
}

// In lines that fit a terminal.
std::string footnote(std::string_view text) {
    constexpr std::size_t width = 90;
    std::string lines = " ";
    std::size_t line_start = 0;
    for (const std::string_view word : split(text, ' ')) {
        if (lines.size() - line_start + word.size() >= width) {
            line_start = lines.size();
            lines += "\n ";
        }
        lines += fmt::format(" {}", word);
    }
    return lines + '\n';
}

std::string sources_text(const Timeline& timeline, const Summary& summary) {
    if (summary.sources.empty()) return "\nNobody dealt damage or healed.\n";
    std::vector<TextRow> rows{{"Damage and healing", "Damage", "Hits", "Healing"}};
    for (const SourceTotal& source : summary.sources) {
        if (rows.size() == 1 || (&source - 1)->fighter != source.fighter) {
            TextRow& row = rows.emplace_back(1, "  " + name_or_nobody(timeline, source.fighter));
            if (source.fighter) {
                const FighterTotal& total = summary.fighters[index(*source.fighter)];
                row.insert(row.end(), {grouped(total.damage), "", unless_zero(total.healing)});
            }
        }
        rows.push_back({"    " + source.name, source.hits > 0 ? grouped(source.damage) : "",
                        unless_zero(source.hits), unless_zero(source.healing), remarks_on(source)});
    }
    return '\n' + table_text(rows, "lrrrl") + footnote(how_totals_count);
}

std::string when_text(const Timeline& timeline, EventIndex event) {
    return fmt::format("{}, event {}", clock_text(timeline[event].time), event);
}

std::string falls_text(const Timeline& timeline, std::span<const Fall> falls) {
    std::string text = falls.empty() ? "" : "\nFalls\n";
    for (const Fall& fall : falls) {
        text += printable(fmt::format("  {} in round {} ({})", fall.text, fall.round,
                                      when_text(timeline, fall.event)));
        text += "\n    " + printable(recap_words(timeline, fall)) + '\n';
        std::vector<TextRow> rows;
        rows.reserve(fall.blows.size());
        for (const RecapBlow& blow : fall.blows)
            rows.push_back({"  ", "on " + grouped(blow.hp_before) + " HP", blow_amount(blow),
                            blow_words(timeline, fall, blow)});
        text += table_text(rows, "lrrl");
    }
    return text;
}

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

std::string ListedMoment::text(const Timeline& timeline) const {
    return times == 1 ? first->text
                      : timeline.fighter(first->fighter).name + " loses " + counted(times, "turn");
}

std::vector<ListedMoment> listed_moments(std::span<const Moment> moments) {
    std::vector<ListedMoment> list;
    std::map<FighterId, std::size_t> lost_turns; // positions in the list
    for (const Moment& moment : moments) {
        if (moment.kind == MomentKind::fall) continue;
        if (moment.kind == MomentKind::lost_turn)
            if (const auto [found, added] = lost_turns.try_emplace(moment.fighter, list.size());
                !added) {
                ++list[found->second].times;
                continue;
            }
        list.emplace_back(&moment);
    }
    return list;
}

std::string remarks_on(const SourceTotal& source) {
    std::vector<std::string> parts;
    if (source.absorbed > 0) parts.push_back(grouped(source.absorbed) + " absorbed");
    if (source.overkill > 0) parts.push_back(grouped(source.overkill) + " overkill");
    if (source.to_own_side > 0) parts.push_back(grouped(source.to_own_side) + " to its own side");
    return fmt::to_string(fmt::join(parts, ", "));
}

std::string owned_name(const Timeline& timeline, const SourceTotal& source) {
    const std::string name = without_aside(source.name);
    return source.fighter ? possessive(timeline.fighter(*source.fighter).name) + " " + name : name;
}

std::string blow_words(const Timeline& timeline, const Fall& fall, const RecapBlow& blow) {
    std::string text = blow.source == fall.fighter || timeline.fighters().size() == 2
                           ? blow.name
                           : owned_name(timeline, {.fighter = blow.source, .name = blow.name});
    if (blow.self_inflicted) text.insert(0, "Its own ");
    if (blow.hits > 1) text += ", " + counted(blow.hits, blow.heals ? "heal" : "hit");
    if (blow.criticals > 0)
        text += blow.hits > 1 ? fmt::format(" ({} critical)", blow.criticals) : " (critical)";
    return text;
}

std::string blow_amount(const RecapBlow& blow) {
    return (blow.heals ? "+" : "−") + grouped(blow.amount);
}

std::string recap_words(const Timeline& timeline, const Fall& fall) {
    if (fall.damage_taken <= 0) return "It took no damage.";
    const auto name_of_source = [&](const SourceTotal& source) {
        const bool own = source.fighter == fall.fighter;
        if (!own && timeline.fighters().size() > 2) return owned_name(timeline, source);
        const bool skill = own && timeline.card(EntryKind::skill, source.key, source.fighter);
        return (skill ? "its own " : "") + without_aside(source.name);
    };
    std::vector<std::string> sources;
    sources.reserve(fall.sources.size());
    for (const SourceTotal& source : fall.sources)
        sources.push_back(fmt::format(
            "{} from {}",
            percent(static_cast<double>(source.damage) / static_cast<double>(fall.damage_taken), 0),
            name_of_source(source)));
    return fmt::format(
        "It took {}{}: {}.", grouped(fall.damage_taken),
        fall.healing_received > 0 ? " (and regained " + grouped(fall.healing_received) + ")" : "",
        listed(sources));
}

std::string luck_words(const SideLuck& luck) {
    if (luck.chances == 0) return "None of its rolls could have gone either way.";
    std::string text = fmt::format("{} of its {} came off, against {} expected.",
                                   grouped(luck.successes), counted(luck.chances, "chance"),
                                   part_of(static_cast<double>(luck.chances), luck.expected, 1));
    if (const auto& rule = luck.furthest)
        text += fmt::format(" {}: {} against {}.", rule->title, grouped(rule->successes),
                            part_of(static_cast<double>(luck.chances), rule->expected, 1));
    return text;
}

std::string summary_text(const Timeline& timeline, const Summary& summary,
                         std::span<const Moment> moments) {
    std::string text =
        printable(fight_title(timeline.header())) + '\n' + printable(summary.verdict) + '\n';
    const std::vector<ListedMoment> list = listed_moments(moments);
    if (!list.empty()) text += "\nMoments\n";
    for (const ListedMoment& one : list)
        text +=
            fmt::format("  {} ({}{})\n", printable(one.text(timeline)),
                        one.times > 1 ? "first at " : "", when_text(timeline, one.first->event));
    text += sources_text(timeline, summary) + falls_text(timeline, summary.falls) + "\nLuck\n";
    for (const SideLuck& luck : summary.luck)
        text +=
            printable(fmt::format("  {}: {}. {}", side_name(timeline.header().fighters, luck.side),
                                  luck.word(), luck_words(luck))) +
            '\n';
    return text + footnote(how_luck_counts);
}

Value summary_report(const Timeline& timeline, const Summary& summary,
                     std::span<const Moment> moments) {
    const auto fighter_report = [&](const Fighter& fighter) -> Value {
        const FighterTotal& total = summary.fighters[index(fighter.id)];
        return Value::Table{{"fighter", index(fighter.id)}, {"name", fighter.name},
                            {"side", fighter.side},         {"hp", total.hp},
                            {"max_hp", total.max_hp},       {"damage", total.damage},
                            {"healing", total.healing},     {"damage_taken", total.damage_taken}};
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
    const event::End* end = timeline.end();
    return Value::Table{{"game", timeline.header().game},
                        {"seed", timeline.header().seed},
                        {"outcome", end ? Value{end->outcome} : Value{}},
                        {"verdict", summary.verdict},
                        {"fighters", reports_of(timeline.fighters(), fighter_report)},
                        {"sources", reports_of(summary.sources, source_report)},
                        {"falls", reports_of(summary.falls, fall_report)},
                        {"moments", reports_of(moments, moment_report)},
                        {"luck", reports_of(summary.luck, side_report)}};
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
