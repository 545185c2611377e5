#include "engine/report/seen_report.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/csv.hpp"
#include "engine/replay/codec.hpp"
#include "engine/report/english.hpp"
#include "engine/report/text_log.hpp"
#include "engine/report/text_table.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope {
namespace {

using SeenRange = SeenCheck::Range;

std::string amounts_between(Hp low, Hp high) {
    return low == high ? grouped(low) : grouped(low) + "–" + grouped(high);
}

std::string with_article(HitKind kind) {
    return (kind == HitKind::ordinary ? "an " : "a ") + std::string{name_of(kind)};
}

// "a critical hit (hit 3)", "the total of 5 hits"
std::string range_phrase(const SeenRange& range) {
    const std::string noun = range.heals ? "heal" : "hit";
    if (range.hits > 0)
        return "the total of " + counted(range.hits, noun) +
               (range.kind ? ", all " + std::string{name_of(*range.kind)} : "");
    return with_article(*range.kind) + " " + noun +
           (range.source.empty() ? "" : " of " + range.source) +
           (range.hit > 0 ? fmt::format(" ({} {} of the action)", noun, range.hit) : "");
}

std::string conditions_phrase(const SeenRange& range) {
    return range.conditions.empty() ? "" : "with " + listed(range.conditions);
}

// "1–3, 5"
std::string runs_of(std::span<const int> numbers) {
    std::string text;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
        text += (text.empty() ? "" : ", ") + span_text(numbers[first], numbers[last]);
    }
    return text;
}

std::string line_label(const SeenRange& range, std::span<const int> hits) {
    const std::string noun = range.heals ? "heal" : "hit";
    const std::string kind{range.kind ? name_of(*range.kind) : ""};
    if (range.hits > 0)
        return fmt::format("Total of {}, {}", counted(range.hits, noun),
                           range.kind ? "all " + kind : "any mix");
    const std::string which = range.hit == 0 ? "" : (hits.size() > 1 ? "s " : " ") + runs_of(hits);
    return capitalised((range.source.empty() ? "" : range.source + ": ") + kind + " " + noun +
                       which);
}

std::string distance_words(const SeenCheck& check) {
    const Hp nearest = check.nearest->amount;
    const Hp gap = check.seen.distance_to(nearest);
    const double share = static_cast<double>(gap) / static_cast<double>(std::max<Hp>(1, nearest));
    return fmt::format("{}{} {} the nearest", grouped(gap),
                       nearest == 0 ? "" : " (" + percent(share, share < 0.1 ? 1 : 0) + ")",
                       check.seen.value > nearest ? "above" : "below");
}

std::string fit_words(const SeenCheck& check, const SeenCheck::StatFit& fit) {
    const auto figure_of = [&](double value) {
        return fit.is_rate ? percent(value) : decimal(value, 4);
    };
    const std::string values =
        fit.from == fit.to ? figure_of(fit.from) : figure_of(fit.from) + " to " + figure_of(fit.to);
    const SeenRange range{.hit = fit.hit,
                          .hits = fit.hits,
                          .heals = check.nearest->range.heals,
                          .kind = fit.hits > 0 ? std::nullopt : std::optional{fit.kind}};
    return fmt::format(
        "With {} {} at {} in place of {}, it is in the range of {}.{}", possessive(fit.owner),
        fit.label, values, figure_of(fit.value), range_phrase(range),
        fit.slip ? fmt::format(" Is {} a slip for {}?", figure_of(fit.value), figure_of(*fit.slip))
                 : "");
}

Value range_report(const SeenRange& range) {
    return Value::Table{{"source", range.source},
                        {"hit", range.hit},
                        {"hits", range.hits},
                        {"heals", range.heals},
                        {"kind", range.kind ? Value{*range.kind} : Value{"mixed"}},
                        {"conditions", Value::list_of(range.conditions)},
                        {"plain", range.plain},
                        {"low", range.low},
                        {"high", range.high},
                        {"chance", range.hits > 0 ? Value{} : Value{range.chance}}};
}

} // namespace

std::string seen_title(const SeenCheck& check) {
    return possessive(check.attacker) + " " + check.skill + " on " + check.target;
}

std::string seen_verdict(const SeenCheck& check) {
    if (!check.nearest)
        return check.uses > 0
                   ? fmt::format("Not checked: {} was used {}, and never harmed or healed {}.",
                                 check.skill, counted(check.uses, "time"), check.target)
                   : fmt::format("Not checked: {} never came into play on {}.",
                                 possessive(check.attacker) + " " + check.skill, check.target);
    const SeenRange& range = check.nearest->range;
    const std::string number =
        (check.seen.low == check.seen.high ? "" : "about ") + grouped(check.seen.value);
    const std::string conditions = conditions_phrase(range);
    if (check.verdict == SeenVerdict::fits)
        return fmt::format("Yes: the model gives {} as {}{}.", number, range_phrase(range),
                           conditions.empty() ? "" : ", " + conditions);
    if (check.verdict == SeenVerdict::fits_sometimes)
        return fmt::format("Yes, but not in the plainest case: the model gives {} as {}, {}.",
                           number, range_phrase(range),
                           conditions.empty() ? fmt::format("in round {}", check.nearest->round)
                                              : conditions);
    if (check.verdict == SeenVerdict::between)
        return fmt::format("Not exactly: {} is within a range, but {}. The nearest is {}, as {}.",
                           number,
                           check.every_roll ? "no roll gives it" : "no roll that was tried gave it",
                           grouped(check.nearest->amount), range_phrase(range));
    return fmt::format("Not found: {} is {}, which is {} as {}.", number, distance_words(check),
                       grouped(check.nearest->amount), range_phrase(range));
}

std::vector<std::string> seen_details(const SeenCheck& check) {
    std::vector<std::string> details;
    if (!check.nearest) {
        details.emplace_back(
            check.uses > 0
                ? "It may do no damage or healing, or reach only others. For a heal, choose an "
                  "ally "
                  "as the target."
                : "It may cost more than its user has, never be in range, or wait for something "
                  "that did not happen.");
        return details;
    }
    if (const SeenRange& range = check.nearest->range; check.is_given()) {
        const char* const such = range.hits > 0 ? "actions" : range.heals ? "heals" : "hits";
        if (check.chance > 0)
            details.push_back(fmt::format("{}{} of such {}{} give it.",
                                          check.every_roll && range.plain ? "" : "About ",
                                          percent(check.chance, check.chance < 0.01 ? 2 : 1), such,
                                          range.heals ? "" : " that land"));
        else if (range.plain || range.hits == 0)
            details.push_back(fmt::format("Very few such {} give exactly that.", such));
    }
    if (check.seen.low != check.seen.high)
        details.push_back(fmt::format("A screen may round a number or cut it short, so it is read "
                                      "as anything from {} to {}.",
                                      grouped(check.seen.low), grouped(check.seen.high)));
    return details;
}

std::string SeenLine::span_words() const { return amounts_between(low, high); }

std::vector<SeenLine> seen_lines(const SeenCheck& check) {
    const auto line_of = [](const SeenRange& range) {
        return std::tie(range.source, range.hits, range.heals, range.kind, range.conditions,
                        range.plain);
    };
    std::vector<SeenLine> lines;
    for (const SeenRange& first : check.ranges) {
        if (&*std::ranges::find(check.ranges, line_of(first), line_of) != &first) continue;
        SeenLine line{"", conditions_phrase(first), first.kind, {}, first.low, first.high};
        std::vector<int> hits;
        for (const SeenRange& range : check.ranges) {
            if (line_of(range) != line_of(first)) continue;
            hits.push_back(range.hit);
            line.spans.emplace_back(range.low, range.high);
            line.low = std::min(line.low, range.low);
            line.high = std::max(line.high, range.high);
            line.holds = line.holds || check.seen.meets(range.low, range.high);
        }
        line.label = line_label(first, hits);
        lines.push_back(std::move(line));
    }
    return lines;
}

std::vector<std::string> seen_explanations(const SeenCheck& check) {
    std::vector<std::string> all;
    if (!check.nearest || check.verdict == SeenVerdict::fits) return all;
    for (const SeenCheck::StatFit& fit : check.stat_fits) all.push_back(fit_words(check, fit));
    const bool is_less = std::ranges::any_of(check.ranges, [&](const SeenRange& range) {
        return range.kind == HitKind::ordinary && range.hits == 0 && check.seen.high < range.low;
    });
    if (is_less && check.nearest->range.heals)
        all.push_back(fmt::format("A heal stops at full HP, so {} may have lacked only that much.",
                                  check.target));
    else if (is_less)
        all.push_back(fmt::format(
            "These are whole hits. A screen may show only the HP that {} had left{}.", check.target,
            check.shielded ? ", or what got through a shield, and it has one in some fights" : ""));
    if (check.verdict == SeenVerdict::between)
        all.emplace_back("A stat that is slightly off would move every number in the range.");
    if (check.verdict != SeenVerdict::fits_sometimes)
        all.emplace_back(
            "It may come of a buff, an item or a skill's level that this scenario lacks, "
            "or of a rule that the model has wrong.");
    return all;
}

std::string nearest_words(const SeenCheck& check) {
    const SeenCheck::Nearest& nearest = *check.nearest;
    std::string words = fmt::format("{} as {}, in round {}.", grouped(nearest.amount),
                                    range_phrase(nearest.range), nearest.round);
    if (nearest.absorbed > 0) words += " Shields took " + grouped(nearest.absorbed) + " of it.";
    if (!nearest.event)
        words += fmt::format(" {} was made to use {} for this, so it cannot be watched.",
                             check.attacker, check.skill);
    std::string sum;
    for (const Hp part : nearest.parts) sum += (sum.empty() ? "" : " + ") + grouped(part);
    return sum.empty() ? words : words + " It is " + sum + ", of which the first is:";
}

std::string_view nearest_result(const SeenCheck& check) {
    return check.nearest->range.heals ? "Healing" : "Damage";
}

std::string seen_scope(const SeenCheck& check) {
    std::string words = fmt::format("Looked at {} in {}", counted(check.hits, "hit"),
                                    counted(check.fights, "fight"));
    if (check.steered_fights > 0)
        words += fmt::format(", in {} of which {} was made to use it when it could",
                             check.steered_fights, check.attacker);
    words += ".";
    if (check.other_situations > 0)
        words += fmt::format(" Counting {}, one hit gives {}.",
                             counted(check.other_situations, "other situation"),
                             amounts_between(check.least, check.most));
    return words;
}

std::string seen_text(const SeenCheck& check) {
    std::string text = seen_title(check) + "\n\n" + seen_verdict(check) + "\n";
    for (const std::string& detail : seen_details(check)) text += detail + "\n";
    std::vector<TextRow> rows;
    std::string above;
    for (const SeenLine& line : seen_lines(check)) {
        const bool repeats = std::exchange(above, line.conditions) == line.conditions;
        rows.push_back({line.holds ? ">" : "", line.label, line.span_words(),
                        repeats && !above.empty() ? "with the same" : above});
    }
    if (!rows.empty()) text += "\n" + table_text(rows, "llrl");
    if (const auto explanations = seen_explanations(check); !explanations.empty()) {
        text += "\nWhat would explain it\n";
        for (const std::string& explanation : explanations) text += "  " + explanation + "\n";
    }
    if (check.nearest)
        text += "\nThe nearest: " + nearest_words(check) + "\n" + steps_text(check.nearest->steps);
    text += "\n" + seen_scope(check);

    std::string safe;
    for (const std::string_view line : split(text, '\n')) safe += printable(line) + "\n";
    return safe;
}

std::string seen_csv(const SeenCheck& check) {
    std::string csv = csv_row(
        Value::List{"attacker", "skill", "target", "seen", "range", "conditions", "low", "high"});
    for (const SeenRange& range : check.ranges)
        csv += csv_row(Value::List{check.attacker, check.skill, check.target, check.seen.value,
                                   line_label(range, std::array{range.hit}),
                                   listed(range.conditions), range.low, range.high});
    return csv;
}

Value report_of(const SeenCheck& check) {
    Value::List ranges;
    for (const SeenRange& range : check.ranges) ranges.push_back(range_report(range));
    Value::List stats;
    for (const SeenCheck::StatFit& fit : check.stat_fits)
        stats.emplace_back(Value::Table{{"stat", fit.path},
                                        {"value", fit.value},
                                        {"from", fit.from},
                                        {"to", fit.to},
                                        {"kind", fit.kind},
                                        {"hit", fit.hit},
                                        {"hits", fit.hits},
                                        {"slip", fit.slip ? Value{*fit.slip} : Value{}}});
    Value nearest;
    if (const auto& one = check.nearest)
        nearest = Value::Table{{"amount", one->amount},
                               {"absorbed", one->absorbed},
                               {"parts", Value::List{one->parts.begin(), one->parts.end()}},
                               {"range", range_report(one->range)},
                               {"steps", encode(one->steps)},
                               {"round", one->round},
                               {"seed", one->seed},
                               {"event", one->event ? Value{*one->event} : Value{}}};
    return Value::Table{{"attacker", check.attacker},
                        {"skill", check.skill},
                        {"target", check.target},
                        {"seen", Value::Table{{"value", check.seen.value},
                                              {"low", check.seen.low},
                                              {"high", check.seen.high}}},
                        {"verdict", check.verdict},
                        {"text", seen_verdict(check)},
                        {"chance", check.chance},
                        {"ranges", std::move(ranges)},
                        {"nearest", std::move(nearest)},
                        {"stats", std::move(stats)},
                        {"looked_at", Value::Table{{"fights", check.fights},
                                                   {"steered_fights", check.steered_fights},
                                                   {"hits", check.hits},
                                                   {"other_situations", check.other_situations}}}};
}

} // namespace rollscope
