#include "engine/report/why/why_report.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/csv.hpp"
#include "engine/report/english.hpp"
#include "engine/report/points.hpp"
#include "engine/report/results/text_parts.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

// Broken at spaces to fit a terminal, with its later lines indented.
std::string hanging_text(std::string_view lead, std::span<const std::string_view> words) {
    constexpr std::size_t width = 100;
    std::string text;
    std::string line{lead};
    for (const std::string_view word : words) {
        if (columns(line) + columns(word) >= width && line.size() > lead.size())
            text += std::exchange(line, std::string(lead.size(), ' ')) + '\n';
        line += ' ' + printable(word);
    }
    return text + line + '\n';
}

std::string setting_for(const Tunable& stat, double value) {
    const bool rate = stat.field.type == FieldType::rate;
    std::string number = decimal(rate ? value * 100 : value, 6);
    std::erase(number, ',');
    if (constexpr std::string_view minus = "−"; number.starts_with(minus))
        number.replace(0, minus.size(), "-");
    return fmt::format("{}={}{}", stat.path, number, rate ? "%" : "");
}

Value report_of_share(const Share& share) {
    return Value::Table{{"share", share.value}, {"low", share.low}, {"high", share.high}};
}

Value report_of_tried(const std::optional<TriedValue>& tried) {
    if (!tried) return {};
    return Value::Table{{"value", tried->value}, {"chance", report_of_share(tried->chance)}};
}

Value report_of_even(const EvenStat& stat) {
    const Tunable& tunable = stat.tunable;
    return Value::Table{{"stat", tunable.field.key},
                        {"path", tunable.path},
                        {"from", tunable.value},
                        {"to", stat.to ? Value{stat.to->value} : Value{}},
                        {"chance", stat.to ? report_of_share(stat.to->chance) : Value{}},
                        {"set", stat.to ? Value{setting_for(tunable, stat.to->value)} : Value{}},
                        {"across", report_of_tried(stat.across)},
                        {"nearest", report_of_tried(stat.nearest)}};
}

Value report_of_figure(const WhyFigure& figure) {
    const WhySubject& subject = figure.subject;
    Value report = Value::Table{{"what", figure.what}};
    if (subject.whose == Whose::fighter)
        report.set("fighter", std::size_t{subject.fighter});
    else if (subject.whose != Whose::nobody)
        report.set("group", subject.whose);
    if (!subject.key.empty()) report.set("key", subject.key);
    if (!subject.detail.empty()) report.set("detail", subject.detail);
    report.set("amount", figure.amount).set("of", figure.of).set("value", figure.rate());
    return report;
}

} // namespace

std::string why_text(const Why& why, const WhyWords& words) {
    std::string text = printable(words.headline) + (why.causes.empty() ? "\n" : "\n\n");
    for (std::size_t i = 0; i < why.causes.size(); ++i) {
        const Cause& cause = why.causes[i];
        const std::string watch = fmt::format("[seed {}, event {}]", cause.seed, cause.event);
        std::vector<std::string_view> parts = split(words.sentences[i], ' ');
        parts.emplace_back(watch);
        text += hanging_text(fmt::format("{:>2}.", i + 1), parts);
    }
    return words.remark ? text + '\n' + hanging_text("   ", split(*words.remark, ' ')) : text;
}

std::string why_csv(const Why& why, const WhyWords& words) {
    std::string text = csv_row(Value::List{"key", "text", "seed", "event"});
    for (std::size_t i = 0; i < why.causes.size(); ++i) {
        const Cause& cause = why.causes[i];
        text += csv_row(Value::List{cause.kind, words.sentences[i], cause.seed, cause.event});
    }
    return text;
}

std::string break_even_text(const BreakEven& even) {
    if (even.already_even)
        return fmt::format("\nBreak-even: the fight is even as it stands, at {}.\n",
                           share_text(even.base));
    std::vector<TextRow> rows;
    std::vector<std::string> jumps;
    std::vector<std::string> too_little;
    std::vector<std::string> no_nearer;
    for (const EvenStat& stat : even.stats) {
        const Tunable& tunable = stat.tunable;
        const std::string label{tunable.field.label};
        const auto gives = [&](const TriedValue& tried) {
            return fmt::format("{} ({} at {})", label, value_text(tried.chance),
                               tunable.text(tried.value));
        };
        if (const auto& tried = stat.to_try()) {
            rows.push_back({"  " + label,
                            tunable.text(tunable.value) + " → " + tunable.text(tried->value),
                            EvenStat{tunable, tried}.change_text(), share_text(tried->chance),
                            "--set " + setting_for(tunable, tried->value)});
            if (stat.across) jumps.push_back(gives(tried == stat.to ? *stat.across : *stat.to));
        } else if (stat.nearest) {
            too_little.push_back(gives(*stat.nearest));
        } else {
            no_nearer.push_back(label);
        }
    }
    std::vector<std::string> unsettled;
    unsettled.reserve(even.unsettled.size());
    for (const Tunable& stat : even.unsettled) unsettled.emplace_back(stat.field.label);

    std::string text =
        even.base.value > 0.5
            ? "\nBreak-even: how far each stat alone could go before the chance is a half\n"
            : "\nBreak-even: what each stat alone would have to be for a chance of a half\n";
    text += table_text(rows, "lrrr");
    const auto say = [&](std::string_view lead, const std::vector<std::string>& items) {
        if (!items.empty())
            text += hanging_text(" ", split(fmt::format("{}: {}.", lead, listed(items)), ' '));
    };
    say("The next value is on the other side of a half", jumps);
    say("No value in range makes it even", too_little);
    say("No value that was tried comes nearer", no_nearer);
    say("Not worked out (--stat asks for one)", unsettled);
    return text;
}

Value why_report(const Why& why, const WhyWords& words, const BreakEven& even) {
    Value::List causes;
    for (std::size_t i = 0; i < why.causes.size(); ++i) {
        const Cause& cause = why.causes[i];
        Value::List figures;
        for (const WhyFigure& figure : cause.figures) figures.push_back(report_of_figure(figure));
        causes.emplace_back(Value::Table{{"key", cause.kind},
                                         {"text", words.sentences[i]},
                                         {"seed", cause.seed},
                                         {"event", cause.event},
                                         {"figures", std::move(figures)}});
    }
    Value::List stats;
    for (const EvenStat& stat : even.stats) stats.push_back(report_of_even(stat));
    Value::List unsettled;
    for (const Tunable& stat : even.unsettled) unsettled.emplace_back(stat.field.key);
    return Value::Table{{"fights", why.unfinished.fights},
                        {"wins", why.wins},
                        {"chance", report_of_share(why.chance())},
                        {"contrast", why.contrast},
                        {"rates_compared", why.rates_compared},
                        {"early_rounds", why.early_rounds},
                        {"causes", std::move(causes)},
                        {"break_even", std::move(stats)},
                        {"already_even", even.already_even},
                        {"unsettled", std::move(unsettled)},
                        {"finished", why.finished && even.finished}};
}

} // namespace rollscope
