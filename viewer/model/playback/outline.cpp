#include "viewer/model/playback/outline.hpp"

#include "engine/base/text.hpp"
#include "engine/report/wording.hpp"
#include "viewer/model/playback/playback.hpp"

namespace rollscope::viewer {

bool line_has_words(const Timeline& timeline, const LogLine& line, std::string_view words) {
    std::string text = line.text + " " + line.aside + " " + std::string{name_of(line.kind)};
    if (line.fighter) text += " " + timeline.fighter(*line.fighter).name;
    return has_words(text, words);
}

std::vector<std::size_t> visible_lines(const Recording& recording, const LogFilter& filter) {
    const auto& lines = recording.lines;
    std::vector<bool> wanted(lines.size(), true);
    if (!trimmed(filter.words).empty()) {
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const LogLine& line = lines[i];
            const bool in_match =
                line.parent && wanted[*line.parent] && lines[*line.parent].kind == LineKind::action;
            wanted[i] = in_match || line_has_words(recording.timeline, line, filter.words);
        }
        for (std::size_t i = lines.size(); i-- > 0;)
            if (wanted[i] && lines[i].parent) wanted[*lines[i].parent] = true;
    }

    std::vector<bool> tucked(lines.size());
    std::vector<std::size_t> visible;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (const auto parent = lines[i].parent)
            tucked[i] = tucked[*parent] || filter.folded.contains(*parent);
        const bool hidden = filter.hidden[index(lines[i].kind)] ||
                            (lines[i].passive && filter.hidden[index(LineKind::passive)]);
        if (wanted[i] && !tucked[i] && !hidden) visible.push_back(i);
    }
    return visible;
}

std::vector<std::size_t> visible_rows(const Recording& recording, std::string_view words) {
    std::vector<std::size_t> visible;
    for (std::size_t i = 0; i < recording.rows.size(); ++i) {
        const TableRow& row = recording.rows[i];
        std::string text =
            row.skill + (row.criticals > 0 ? " critical" : "") + (row.blocks > 0 ? " blocked" : "");
        if (row.actor) text += " " + recording.timeline.fighter(*row.actor).name;
        if (row.change)
            text += (row.change->is_loss() ? " " : " heal ") +
                    recording.timeline.fighter(row.change->target).name;
        if (has_words(text, words)) visible.push_back(i);
    }
    return visible;
}

std::vector<std::size_t> visible_passages(const Recording& recording, std::string_view words) {
    std::vector<std::size_t> visible;
    for (std::size_t i = 0; i < recording.commentary.size(); ++i)
        if (words.empty() || has_words(recording.commentary[i].sentence, words))
            visible.push_back(i);
    return visible;
}

bool is_listed(const Timeline& timeline, const event::Roll& roll, const RollFilter& filter) {
    const std::array by_outcome{roll.in_doubt(), roll.succeeded(),
                                roll.kind == RollKind::chance && !roll.succeeded(), true};
    return (filter.rule.empty() || roll.rule == filter.rule) &&
           (!filter.actor || owner_of(timeline, roll) == filter.actor) &&
           by_outcome[index(filter.outcomes)];
}

std::vector<EventIndex> visible_rolls(const Timeline& timeline, const RollFilter& filter) {
    std::vector<EventIndex> visible;
    for (const EventIndex i : timeline.rolls())
        if (is_listed(timeline, *timeline[i].as<event::Roll>(), filter)) visible.push_back(i);
    return visible;
}

} // namespace rollscope::viewer
