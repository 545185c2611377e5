#include "engine/report/text_log.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/report/narration.hpp"
#include "engine/report/sides.hpp"
#include "engine/report/story/commentary.hpp"
#include "engine/report/story/summary.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

#include <ranges>

namespace rollscope {
namespace {

constexpr std::size_t text_width = 58;
constexpr std::size_t amount_width = 11;
constexpr std::size_t label_width = 40;
constexpr std::size_t figure_width = 13;

// It has a limit, or the text of a long chain of causes would grow with the square of its length.
std::size_t indent_at(int depth) {
    return std::min(text_width, 2 * static_cast<std::size_t>(depth));
}

TextStyle style_of(const Timeline& timeline, const LogLine& line) {
    switch (line.kind) {
    case LineKind::round:
    case LineKind::ending: return TextStyle::bold;
    case LineKind::turn:
        return timeline.fighter(*line.fighter).side == Side::left ? TextStyle::bold_yellow
                                                                  : TextStyle::bold_blue;
    case LineKind::critical: return TextStyle::bright_yellow;
    case LineKind::heal: return TextStyle::green;
    case LineKind::status: return TextStyle::magenta;
    case LineKind::passive: return TextStyle::cyan;
    case LineKind::battlefield:
    case LineKind::resource:
    case LineKind::decision:
    case LineKind::blocked:
    case LineKind::miss: return TextStyle::faint;
    default: return TextStyle::plain;
    }
}

std::string heading(const Timeline& timeline) {
    const Header& header = timeline.header();
    std::string text = printable(fight_title(header)) + '\n';
    for (const Fighter& fighter : header.fighters) {
        text += printable(fmt::format("  {:<5}  {}{}, {} HP", name_of(fighter.side), fighter.name,
                                      fighter.role.empty() ? "" : " (" + fighter.role + ")",
                                      grouped(fighter.hp)));
        text += '\n';
    }
    return text + '\n';
}

std::string closing(const Timeline& timeline) {
    const Scene scene = timeline.scene_after(timeline.size() - 1);
    // That a log tells of no rounds or rolls does not mean that the fight had none.
    const bool is_log = timeline.header().is_from_another_engine();
    std::string text;
    const auto count = [&](std::int64_t number, std::string_view noun) {
        if (number > 0 || !is_log) text += (text.empty() ? "  " : ", ") + counted(number, noun);
    };
    count(scene.round, "round");
    count(std::ranges::count_if(timeline.events(), &Event::is<event::Action>), "action");
    count(std::ssize(timeline.rolls()), "roll");
    if (!text.empty()) text += '\n';
    if (is_log && !timeline.end()) text.insert(0, '\n' + printable(ending_of(timeline)) + ".\n");
    for (const Fighter& fighter : timeline.fighters() | std::views::filter(is_character))
        text += fmt::format("  {}: {} of {} HP{}\n", printable(fighter.name),
                            grouped(scene[fighter.id].hp), grouped(scene[fighter.id].max_hp),
                            scene[fighter.id].presence == Presence::gone ? ", gone" : "");
    return text;
}

// Takes those on events before `next` off the list, and gives their lines.
std::string notes_before(EventIndex next, std::span<const EventNote>& notes) {
    std::string text;
    for (; !notes.empty() && notes.front().event < next; notes = notes.subspan(1)) {
        std::string lead = fmt::format("» Note on event {}: ", notes.front().event);
        for (std::string_view line : split(notes.front().text, '\n')) {
            if (line.ends_with('\r')) line.remove_suffix(1);
            text += std::exchange(lead, "»   ") + printable(line) + '\n';
        }
    }
    return text;
}

void write_steps(std::string& text, const Steps& steps, std::size_t indent) {
    for (const Step& step : steps) {
        text += pad_right(std::string(indent, ' ') + printable(step.label), label_width);
        text += pad_left(operation(step), figure_width);
        text += pad_left(figure(step.value, step.unit), figure_width) + '\n';
        write_steps(text, step.parts, indent + 4);
    }
}

// The outline, with the commentary's sentence for each action and a star for each moment.
class LogWriter {
public:
    LogWriter(const Timeline& timeline, Colour colour)
        : timeline_(timeline), colour_(colour), passages_(commentary_on(timeline)),
          moments_(moments_of(timeline)) {}

    std::string run() && {
        const std::vector<LogLine> lines = narrate(timeline_);
        std::span<const EventNote> notes = timeline_.header().notes;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            text_ += notes_before(lines[i].event, notes);
            write(lines[i], i + 1 < lines.size() ? lines[i + 1].event : timeline_.size());
        }
        return std::move(text_) + notes_before(timeline_.size(), notes);
    }

private:
    void put(int depth, const std::string& row, TextStyle style) {
        const std::string indented = std::string(indent_at(depth), ' ') + row;
        text_ += (colour_ == Colour::on ? styled(indented, style) : indented) + '\n';
    }

    std::string row_of(const LogLine& line) const {
        std::string row = printable(line.text);
        if (!line.amount.empty())
            row = pad_right(row, text_width - indent_at(line.depth)) +
                  pad_left(line.amount, amount_width);
        if (line.affected)
            row += fmt::format("   {} {}", printable(timeline_.fighter(*line.affected).name),
                               grouped(line.hp));
        return line.aside.empty() ? row : row + " · " + printable(line.aside);
    }

    // The line tells of the events up to `next`.
    void write(const LogLine& line, EventIndex next) {
        if (line.kind == LineKind::round || line.kind == LineKind::ending) text_ += '\n';
        const bool is_action = timeline_[line.event].is<event::Action>();
        const bool is_moment = moment_ < moments_.size() && moments_[moment_].event == line.event &&
                               !timeline_[line.event].is<event::Damage, event::Heal>();
        std::string row = is_action || is_moment ? "" : row_of(line);
        const Passage* passage = passage_with(passages_, line.event);
        // Outside an action, the lines of a log say all that its sentence would.
        if (passage && timeline_.header().is_from_another_engine() &&
            !timeline_[passage->first].is<event::Action>())
            passage = nullptr;
        if (line.kind == LineKind::ending &&
            timeline_[line.event].as<event::End>() == timeline_.end()) {
            const std::string verdict = printable(summary_of(timeline_, moments_).verdict);
            row = verdict.starts_with(row) ? verdict : row + "\n  " + verdict;
        } else if (passage && std::exchange(told_, passage) != passage) {
            const bool starred = is_action && is_moment;
            put(line.depth,
                fmt::format("{}{}{}", starred ? "★ " : "", printable(passage->sentence),
                            is_action && !line.cost.empty() ? " (" + printable(line.cost) + ")"
                                                            : ""),
                TextStyle::plain);
            if (starred) ++moment_;
            if (passage->sentence == line.text + '.') row.clear();
        }
        if (!row.empty()) put(line.depth, row, style_of(timeline_, line));
        for (; moment_ < moments_.size() && moments_[moment_].event < next; ++moment_)
            put(line.depth + (is_moment ? 0 : 1), "★ " + printable(moments_[moment_].text),
                TextStyle::bold);
    }

    const Timeline& timeline_;
    Colour colour_;
    std::vector<Passage> passages_;
    std::vector<Moment> moments_;
    const Passage* told_ = nullptr;
    std::size_t moment_ = 0; // the next to mark
    std::string text_;
};

} // namespace

std::string to_text(const Timeline& timeline, Colour colour) {
    return heading(timeline) + LogWriter{timeline, colour}.run() + closing(timeline);
}

std::string roll_text(const Timeline& timeline, RollId id) {
    const EventIndex at = timeline.rolls()[index(id)];
    const event::Roll& roll = *timeline[at].as<event::Roll>();
    std::string text =
        fmt::format("Roll {} · {}\n{} (event {}, at {})\n\n{}{}: {}\n", index(id),
                    printable(title_of(timeline, roll)), printable(context_of(timeline, at)), at,
                    clock_text(timeline[at].time), printable(outcome_of(timeline, roll)),
                    roll.forced ? " (forced)" : "", draw_of(roll));
    double weights = 0;
    for (const Choice& choice : roll.choices) weights += choice.weight;
    for (const Choice& choice : roll.choices)
        text += fmt::format("  {}{}  weight {}\n", pad_right(printable(choice.label), label_width),
                            pad_left(percent(choice.weight / weights), 7), choice.weight);
    for (const Explained& end : ends_of(roll))
        text += fmt::format("\n{}\n{}", end.result, steps_text(*end.steps));
    for (const auto& event : {std::optional{at}, timeline.result_of(at)})
        if (const auto explained = event ? explanation_of(timeline[*event]) : std::nullopt)
            text += fmt::format("\n{}\n{}", printable(explained->result),
                                steps_text(*explained->steps));
    const RuleEntry* rule = timeline.rule(roll.rule);
    if (rule && !rule->sentence.empty()) text += "\nRule: " + printable(rule->sentence) + '\n';
    if (rule && !timeline.header().is_from_another_engine())
        text += fmt::format("Basis: {}\n", name_of(rule->basis));
    return text;
}

std::string steps_text(const Steps& steps) {
    std::string text;
    write_steps(text, steps, 2);
    return text;
}

} // namespace rollscope
