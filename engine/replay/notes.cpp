#include "engine/replay/notes.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace rollscope {
namespace {

bool is_blank(std::string_view text) {
    return std::ranges::all_of(split(text, '\n'),
                               [](std::string_view line) { return trimmed(line).empty(); });
}

void add_line(std::string& text, std::string_view line) {
    if (is_blank(line) || text == line) return;
    text.append(text.empty() ? "" : "\n").append(line);
}

} // namespace

std::string_view note_on(std::span<const EventNote> notes, EventIndex event) {
    const auto found = std::ranges::lower_bound(notes, event, {}, &EventNote::event);
    return found != notes.end() && found->event == event ? found->text : std::string_view{};
}

std::string on_one_line(std::string_view note) {
    std::string joined;
    for (const std::string_view line : split(note, '\n'))
        if (!is_blank(line)) joined.append(joined.empty() ? "" : " ").append(trimmed(line));
    return joined;
}

void set_note(EventNotes& notes, EventIndex event, std::string text) {
    auto place = std::ranges::lower_bound(notes, event, {}, &EventNote::event);
    if (place != notes.end() && place->event == event) place = notes.erase(place);
    if (!is_blank(text)) notes.insert(place, {event, std::move(text)});
}

void gather_stray_notes(EventNotes& notes, std::size_t events) {
    const auto beyond = std::ranges::lower_bound(notes, events, {}, &EventNote::event);
    if (beyond == notes.end()) return;
    std::string last{note_on(notes, events - 1)};
    for (const EventNote& note : std::span{beyond, notes.end()})
        last += fmt::format("{}On event {}: {}", last.empty() ? "" : "\n", note.event, note.text);
    notes.erase(beyond, notes.end());
    set_note(notes, events - 1, std::move(last));
}

std::optional<std::string> fit_notes(EventNotes& notes, std::size_t events, bool is_all_there) {
    const auto beyond = std::ranges::lower_bound(notes, events, {}, &EventNote::event);
    if (beyond != notes.end() && is_all_there)
        return fmt::format("the note {} is on event {}, but the fight has {}, counted from 0",
                           in_quotes(beyond->text), beyond->event, events);
    gather_stray_notes(notes, events);
    return std::nullopt;
}

std::expected<EventNotes, std::string> decode_notes(const Value& header) {
    constexpr std::string_view example = R"({"event": 12, "text": "Look here"})";
    std::map<EventIndex, std::string> texts;
    // Someone who adds the key by hand may not have seen that the header has it already.
    for (const auto& [key, list] : header.members()) {
        if (key != "notes" || list.is_null()) continue;
        if (!list.is_list())
            return std::unexpected{fmt::format(R"("notes" must be a list: [{}])", example)};
        for (std::size_t i = 0; i < list.items().size(); ++i) {
            const Value& note = list.items()[i];
            const char* fault = !note["event"].is_whole() || note["event"].integer() < 0
                                    ? R"(an "event" that is a whole number from 0)"
                                : !note["text"].is_text() ? R"(a "text" in quotes)"
                                                          : nullptr;
            if (fault)
                return std::unexpected{
                    fmt::format(R"(note {} of "notes" needs {}, as in {})", i + 1, fault, example)};
            add_line(texts[static_cast<EventIndex>(note["event"].integer())], note["text"].text());
        }
    }
    EventNotes notes;
    for (auto& [event, text] : texts) set_note(notes, event, std::move(text));
    return notes;
}

EventNotes merged_notes(const EventNotes& base, const EventNotes& ours, const EventNotes& theirs) {
    EventNotes merged = theirs;
    for (const EventNotes* list : {&base, &ours})
        for (const EventNote& note : *list) {
            const std::string_view was = note_on(base, note.event);
            std::string text{note_on(ours, note.event)};
            if (text == was) continue;
            if (const auto other = note_on(theirs, note.event); other != was) add_line(text, other);
            set_note(merged, note.event, std::move(text));
        }
    return merged;
}

} // namespace rollscope
