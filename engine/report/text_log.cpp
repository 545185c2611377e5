#include "engine/report/text_log.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/report/narration.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

constexpr std::size_t text_width = 58;
constexpr std::size_t amount_width = 11;
constexpr std::size_t label_width = 40;
constexpr std::size_t figure_width = 13;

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
    std::string text = fmt::format("{} · seed {}", printable(header.title), header.seed);
    if (!header.branch.empty()) text += " · " + printable(header.branch);
    if (!header.forces.empty()) text += " · " + counted(std::ssize(header.forces), "forced roll");
    text += '\n';
    for (const Fighter& fighter : header.fighters) {
        text += printable(fmt::format("  {:<5}  {} ({}), {} HP", name_of(fighter.side),
                                      fighter.name, fighter.role, grouped(fighter.hp)));
        text += '\n';
    }
    return text + '\n';
}

std::string closing(const Timeline& timeline) {
    const Scene scene = timeline.scene_after(timeline.size() - 1);
    std::string text = fmt::format("  {}, {}, {}\n", counted(scene.round, "round"),
                                   counted(std::ssize(action_rows(timeline)), "action"),
                                   counted(std::ssize(timeline.rolls()), "roll"));
    for (const Fighter& fighter : timeline.fighters())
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

} // namespace

std::string to_text(const Timeline& timeline, Colour colour) {
    std::string text = heading(timeline);
    std::span<const EventNote> notes = timeline.header().notes;
    for (const LogLine& line : narrate(timeline)) {
        text += notes_before(line.event, notes);
        if (line.kind == LineKind::round || line.kind == LineKind::ending) text += '\n';
        std::string row =
            std::string(2 * static_cast<std::size_t>(line.depth), ' ') + printable(line.text);
        if (!line.amount.empty())
            row = pad_right(row, text_width) + pad_left(line.amount, amount_width);
        if (line.affected)
            row += fmt::format("   {} {}", printable(timeline.fighter(*line.affected).name),
                               grouped(line.hp));
        text += (colour == Colour::on ? styled(row, style_of(timeline, line)) : row) + '\n';
    }
    return text + notes_before(timeline.size(), notes) + closing(timeline);
}

std::string roll_text(const Timeline& timeline, RollId id) {
    const EventIndex at = timeline.rolls()[index(id)];
    const event::Roll& roll = *timeline[at].as<event::Roll>();
    std::string text =
        fmt::format("Roll {} · {}\n{} (event {}, at {})\n\n{}{}: {}\n", index(id),
                    printable(title_of(timeline, roll)), printable(context_of(timeline, at)), at,
                    clock_text(timeline[at].time), printable(outcome_of(timeline, roll)),
                    roll.forced ? " (forced)" : "", draw_of(roll));
    for (const Choice& choice : roll.choices)
        text += fmt::format("  {}weight {}\n", pad_right(printable(choice.label), label_width),
                            choice.weight);
    for (const Explained& end : ends_of(roll))
        text += fmt::format("\n{}\n{}", end.result, steps_text(*end.steps));
    for (const auto& event : {std::optional{at}, timeline.result_of(at)})
        if (const auto explained = event ? explanation_of(timeline[*event]) : std::nullopt)
            text += fmt::format("\n{}\n{}", explained->result, steps_text(*explained->steps));
    if (const RuleEntry* rule = timeline.rule(roll.rule))
        text +=
            fmt::format("\nRule: {}\nBasis: {}\n", printable(rule->sentence), name_of(rule->basis));
    return text;
}

std::string steps_text(const Steps& steps) {
    std::string text;
    write_steps(text, steps, 2);
    return text;
}

} // namespace rollscope
