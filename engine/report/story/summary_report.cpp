#include "engine/report/story/summary_report.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/replay/notes.hpp"
#include "engine/report/bare_events.hpp"
#include "engine/report/english.hpp"
#include "engine/report/sides.hpp"
#include "engine/report/text_table.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace rollscope {
namespace {

std::string unless_zero(Hp amount) { return amount == 0 ? "" : grouped(amount); }

std::string name_or_nobody(const Timeline& timeline, std::optional<FighterId> id) {
    if (id) return timeline.fighter(*id).name;
    return timeline.header().is_from_another_engine() ? "No source named" : "Nobody";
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
                        unless_zero(source.hits),
                        source.hits > 0 ? unless_zero(source.healing) : grouped(source.healing),
                        remarks_on(source)});
    }
    return '\n' + table_text(rows, "lrrrl") + footnote(how_totals_count);
}

std::string when_text(const Timeline& timeline, EventIndex event) {
    return fmt::format("{}, event {}", clock_text(timeline[event].time), event);
}

std::string falls_text(const Timeline& timeline, std::span<const Fall> falls) {
    std::string text = falls.empty() ? "" : "\nFalls\n";
    for (const Fall& fall : falls) {
        text += printable(fmt::format("  {}{} ({})", fall.text, in_round(timeline, fall.round),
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

std::string notes_text(const Timeline& timeline, std::span<const EventNote> notes) {
    std::string text = notes.empty() ? "" : "\nNotes\n";
    for (const EventNote& note : notes)
        text += fmt::format("  {} ({})\n", printable(on_one_line(note.text)),
                            when_text(timeline, note.event));
    return text;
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

std::string blow_words(const Timeline& timeline, const Fall& fall, const RecapBlow& blow) {
    std::string text = blow.source == fall.fighter || timeline.fighters().size() == 2 ? blow.name
                       : blow.source ? as_deed_of(timeline, *blow.source, without_aside(blow.name))
                                     : without_aside(blow.name);
    if (blow.name.empty())
        text = blow.source && blow.source != fall.fighter ? timeline.fighter(*blow.source).name
               : blow.heals                               ? "Healing"
                                                          : "Damage";
    else if (blow.self_inflicted)
        text.insert(0, "Its own ");
    if (blow.hits > 1) text += ", " + counted(blow.hits, blow.heals ? "heal" : "hit");
    if (blow.criticals > 0)
        text += blow.hits > 1 ? fmt::format(" ({} critical)", blow.criticals) : " (critical)";
    return text;
}

std::string blow_amount(const RecapBlow& blow) {
    return (blow.heals ? "+" : "−") + grouped(blow.amount);
}

std::string recap_words(const Timeline& timeline, const Fall& fall) {
    const std::string& fallen = timeline.fighter(fall.fighter).name;
    if (fall.damage_taken <= 0) return fallen + " took no damage.";
    const auto name_of_source = [&](const SourceTotal& source) {
        const bool own = source.fighter == fall.fighter;
        if (source.is_unnamed())
            return own              ? std::string{"itself"}
                   : source.fighter ? timeline.fighter(*source.fighter).name
                                    : "no named source";
        // "90% from Bite from Ann's Wolf" would stutter.
        if (source.summon)
            return fmt::format("{} ({} {})", without_aside(source.name),
                               possessive(timeline.fighter(*source.fighter).name),
                               kind_of_summon(timeline.fighter(*source.summon)));
        if (!own && timeline.fighters().size() > 2) return source_with_owner(timeline, source);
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
        "{} took {}{}: {}.", fallen, grouped(fall.damage_taken),
        fall.healing_received > 0 ? " (and regained " + grouped(fall.healing_received) + ")" : "",
        listed(sources));
}

bool tells_of_luck(const Timeline& timeline) {
    return !timeline.rolls().empty() || !timeline.header().is_from_another_engine();
}

std::string luck_words(const SideLuck& luck) {
    if (luck.chances == 0) return "No roll could have gone either way.";
    std::string text = fmt::format("{} of {} came off, against {} expected.",
                                   grouped(luck.successes), counted(luck.chances, "chance"),
                                   part_of(static_cast<double>(luck.chances), luck.expected, 1));
    if (const auto& rule = luck.furthest)
        text += fmt::format(" {}: {} against {}.", rule->title, grouped(rule->successes),
                            part_of(static_cast<double>(luck.chances), rule->expected, 1));
    return text;
}

std::vector<std::string> reward_lines(const Timeline& timeline,
                                      std::span<const RewardTotal> rewards) {
    std::vector<std::string> lines;
    std::optional<FighterId> last;
    for (const auto& [fighter, key, amount, item] : rewards) {
        if (std::exchange(last, fighter) != fighter)
            lines.push_back(timeline.fighter(fighter).name + ": ");
        else
            lines.back() += ", ";
        lines.back() += !item        ? fmt::format("{} {}", grouped(amount), key)
                        : amount > 1 ? fmt::format("{} ×{}", key, grouped(amount))
                                     : key;
    }
    return lines;
}

std::string summary_text(const Timeline& timeline, const Summary& summary,
                         std::span<const Moment> moments, std::span<const EventNote> notes) {
    std::string text =
        printable(fight_title(timeline.header())) + '\n' + printable(summary.verdict) + '\n';
    const std::vector<ListedMoment> list = listed_moments(moments);
    if (!list.empty()) text += "\nMoments\n";
    for (const ListedMoment& one : list)
        text +=
            fmt::format("  {} ({}{})\n", printable(one.text(timeline)),
                        one.times > 1 ? "first at " : "", when_text(timeline, one.first->event));
    text += notes_text(timeline, notes) + sources_text(timeline, summary) +
            falls_text(timeline, summary.falls);
    if (!summary.rewards.empty()) text += "\nRewards\n";
    for (const std::string& line : reward_lines(timeline, summary.rewards))
        text += "  " + printable(line) + '\n';
    if (!tells_of_luck(timeline)) return text;
    text += "\nLuck\n";
    for (const SideLuck& luck : summary.luck)
        text += printable(fmt::format("  {}: {}. {}", side_name(timeline.fighters(), luck.side),
                                      luck.word(), luck_words(luck))) +
                '\n';
    return text + footnote(how_luck_counts);
}

} // namespace rollscope
