#include "engine/replay/log_reader/reader.hpp"

#include "engine/base/stopping.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"
#include "engine/replay/codec.hpp"
#include "engine/replay/codec_keys.hpp"
#include "engine/replay/log_reader/causes.hpp"
#include "engine/replay/log_reader/decode.hpp"
#include "engine/replay/log_reader/records.hpp"
#include "engine/replay/log_reader/values.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope::log_reader {
namespace {

constexpr std::string_view no_header =
    R"(not a replay: the first line must be a JSON header with "format", "game" and "fighters")";

// A log's own numbers for its events or its rolls, which may count from 0 or from 1.
class Numbering {
public:
    void check(std::string_view key, std::size_t position, Fields& given) {
        const Value& stated = given.take(key);
        if (stated.is_null() || !given.read_whole(key, stated, 0, limit::seed)) return;
        const std::int64_t offset = stated.integer() - static_cast<std::int64_t>(position);
        // After a gap, either the new count or the old may go on.
        if (offset_ ? offset != offset_ && offset != first_ : offset != 0 && offset != 1)
            given.wrong(key, stated,
                        fmt::format("{}, the next in order, or be left out",
                                    static_cast<std::int64_t>(position) + offset_.value_or(0)));
        if (!offset_) first_ = offset;
        offset_ = offset;
    }

    std::int64_t offset() const { return offset_.value_or(0); }

private:
    std::optional<std::int64_t> offset_;
    std::int64_t first_ = 0;
};

// Before any line is parsed, so that a log far over the limit is refused at once.
bool has_too_many_lines(std::string_view text) {
    std::size_t objects = 0;
    for (std::size_t at = text.find("\n{");
         at != std::string_view::npos && objects <= most::events + 1; at = text.find("\n{", at + 1))
        ++objects;
    return objects > most::events + 1;
}

// How many hits each cast has on each target is known only once they have all come.
void count_hits(Draft& draft) {
    std::map<std::pair<std::optional<EventIndex>, FighterId>, int> highest;
    for (EventIndex i = draft.events.size(); i-- > 0;)
        if (auto* hit = std::get_if<event::Hit>(&draft.events[i].body)) {
            int& count = highest[{draft.events[i].cause, hit->target}];
            count = std::max(count, hit->number);
            if (!draft.stated[i].of) hit->of = count;
        }
}

// Stats and skills may have come to light after a fighter was read.
void even_out(Draft& draft) {
    const auto even = [&](Fighter& fighter) {
        fighter.stats.resize(draft.header.stats.size());
        if (!draft.is_complete) fighter.cooldowns.resize(fighter.skills.size());
    };
    for (Fighter& fighter : draft.header.fighters) even(fighter);
    for (Event& event : draft.events)
        if (auto* arrival = std::get_if<event::Arrival>(&event.body)) even(arrival->fighter);
}

class LogReader {
public:
    LogReader(const Origin& file, std::string_view text, const Workers& workers, Draft start = {})
        : mistakes_(file), has_header_later_(text.substr(0, limit::scenario_bytes).contains("\n{")),
          draft_(std::move(start)) {
        Records records{text};
        for (auto record = records.next(); record && !mistakes_.enough(); record = records.next()) {
            stop_point();
            if (workers.progress) workers.progress(records.share_read());
            add(*record);
        }
    }

    // What to read the log again from, if a line raised a maximum that earlier ones had used.
    std::optional<Draft> second_start() const {
        if (!draft_.max_was_raised) return std::nullopt;
        Draft start{.guesses = draft_.guesses};
        for (std::size_t id = 0; id < draft_.roster.size(); ++id)
            start.default_maxima.push_back(draft_.roster[static_cast<FighterId>(id)].default_max);
        return start;
    }

    Checked<Replay> finish() && {
        if (mistakes_.any()) return std::unexpected{mistakes_.problems()};
        const Origin file{mistakes_.where().source};
        if (draft_.events.empty())
            return refuse(mistakes_.where(),
                          fmt::format("the file {}{}",
                                      header_line_ == 0 ? "is empty or cut short, and " : "",
                                      no_event_yet));
        if (auto stray = fit_notes(draft_.header.notes, draft_.events.size(), has_ended_))
            return refuse({file.source, header_line_}, std::move(*stray));
        count_hits(draft_);
        pace(draft_);
        if (!draft_.is_complete) {
            if (const auto over = add_cards_and_rules(draft_))
                return refuse({file.source, lines_[*over]},
                              fmt::format("the log is over the limit of {} keys of skills and "
                                          "statuses, or of rules",
                                          most::cards));
            dress(draft_);
        }
        even_out(draft_);
        return Replay{{std::move(draft_.header), std::move(draft_.events)},
                      Integrity::whole,
                      {file, {}},
                      std::move(lines_),
                      header_line_,
                      std::move(draft_.guesses)};
    }

private:
    void add(const Record& record) {
        mistakes_.move_to(record.line, record.column);
        if (record.text.size() > limit::replay_line_bytes)
            return mistakes_.add_last(line_too_long());
        if (record.half_written && !has_ended_) return;
        if (header_line_ == 0 && !record.text.starts_with('{') && !has_header_later_)
            return mistakes_.add_last(std::string{no_header});
        if (!record.text.starts_with('{'))
            return mistakes_.add("this line is not a JSON object; print anything else to another "
                                 R"(file, or as {"type": "note", "text": "…"})");
        const auto value = parse_record(record.text);
        if (!value) mistakes_.add(value.error());
        if (header_line_ == 0) return add_header(value.value_or(Value{}));
        if (!value) return skip_event();
        if (!member_of(*value, "type").is_null() || (*value)["digest"].is_null()) add_event(*value);
    }

    void add_header(const Value& value) {
        header_line_ = mistakes_.where().line;
        const bool is_event =
            !member_of(value, "type").is_null() && member_of(value, "fighters").is_null();
        if (!is_event && !value.is_null() && member_of(value, "format").is_null() &&
            member_of(value, "fighters").is_null())
            mistakes_.add_last(std::string{no_header});
        else if (is_event)
            mistakes_.add(std::string{no_header});
        else if (!value.is_null())
            read_header(value, draft_, mistakes_);
        if (draft_.roster.size() > 0) return;
        // The events are still worth reading for their own mistakes.
        Fields none{value["no such key"], {}, mistakes_};
        draft_.roster.add({}, none);
        draft_.roster.lose_track();
        if (is_event) skip_event();
    }

    // It keeps its place, so that the numbers of later events are still right.
    void skip_event() {
        causes_.lose_track();
        keep({.body = event::Note{}}, {});
    }

    void keep(Event event, StatedOfEvent stated) {
        if (draft_.events.size() == most::events)
            return mistakes_.add_last(
                fmt::format("the log is over the limit of {} events", most::events));
        has_ended_ |= event.is<event::End>();
        draft_.events.push_back(std::move(event));
        draft_.stated.push_back(stated);
        lines_.push_back(mistakes_.where().line);
        causes_.note_last();
    }

    std::optional<EventBody> body_of(const Value& value) {
        Fields given{value, "event", mistakes_};
        if (const Value& type = given.take("type"); !type.is_null()) {
            const auto found = given.read_name("type", type, event_types());
            return found ? body_of_type(event_types()[*found]) : std::nullopt;
        }
        if (given.has("fighters")) {
            mistakes_.add_last(
                "a second header begins here; write each fight to a file of its own");
        } else {
            given.check_spelling();
            given.need({"type"});
        }
        return std::nullopt;
    }

    void add_event(const Value& value) {
        auto body = body_of(value);
        if (!body) return skip_event();
        Event event{.body = std::move(*body)};
        Fields given{value, std::string{event.type()}, mistakes_};
        given.take("type");
        event_numbers_.check("i", draft_.events.size(), given);
        read_cause(event, given);
        if (auto* roll = std::get_if<event::Roll>(&event.body)) {
            roll->id = static_cast<RollId>(rolls_);
            if (mistakes_.any()) given.take("id"); // a line that was skipped may have been a roll
            roll_numbers_.check("id", rolls_++, given);
            prepare(*roll, given);
        }
        if (auto* change = std::get_if<event::StatChange>(&event.body);
            change && given["stat"].is_text())
            change->key = given.take("stat").text();
        if (auto* arrival = std::get_if<event::Arrival>(&event.body)) {
            const Value& fighter = given.take("fighter");
            if (!fighter.is_null() && given.is_object("fighter", fighter))
                arrival->fighter = read_fighter(fighter, "fighter", given, draft_);
            else
                draft_.roster.lose_track();
        }
        read_keys(given, draft_.roster, event);
        if (const Value& time = given["time"];
            time.is_number() && time.number() >= 0 && time.number() <= codec::longest_seconds) {
            if (event.time < last_time_)
                given.wrong(
                    "time", given["time"],
                    fmt::format("at least the {} before it: it counts from the fight's start",
                                Seconds{last_time_}.count()));
            last_time_ = event.time;
        }
        causes_.place(event, given);
        values_.settle(event, given);
        const bool has_duration =
            given.has("duration") || (draft_.is_complete && event.is<event::Trigger>());
        keep(std::move(event), {given.has("time"), has_duration, given.has("of")});
    }

    void read_cause(Event& event, Fields& given) const {
        const Value& cause = given.take("cause");
        if (cause.is_null()) return;
        const std::int64_t position = cause.integer() - event_numbers_.offset();
        if (cause.is_whole() && position >= 0 && std::cmp_less(position, draft_.events.size()))
            event.cause = static_cast<EventIndex>(position);
        else
            given.wrong("cause", cause,
                        cause.is_text()
                            ? R"(the number of an earlier event; a skill or a status is the "key")"
                            : "the number of an earlier event");
    }

    Mistakes mistakes_;
    bool has_header_later_; // than what else its engine may print as it starts
    Draft draft_;
    Causes causes_{draft_};
    Values values_{draft_};
    Numbering event_numbers_;
    Numbering roll_numbers_;
    std::vector<std::uint32_t> lines_;
    std::uint32_t header_line_ = 0;
    std::size_t rolls_ = 0;
    Time last_time_{};
    bool has_ended_ = false;
};

} // namespace

// A line takes some 30 times its size once it is parsed.
std::string line_too_long() {
    return fmt::format("a line is over the limit of {} MiB", limit::replay_line_bytes >> 20);
}

std::string other_format(std::string_view format) {
    return fmt::format("this version reads replays of format {}, not {}", replay_format, format);
}

bool has_our_scenario(const Value& header) {
    const Value& scenario = header["scenario"];
    return scenario.is_table() && (header["forced"].is_list() || scenario["game"].is_text());
}

Checked<Replay> read_log(std::string_view text, const Origin& file, const Workers& workers) {
    // Only the start, since a growing log may end in half a character.
    if (const std::string_view start = text.substr(0, 4);
        start.contains('\0') && std::min(text.find('\n'), text.size()) <= limit::replay_line_bytes)
        return std::unexpected{as_utf8(start, file).error()};
    if (has_too_many_lines(text))
        return refuse(file, fmt::format("the log is over the limit of {} events", most::events));
    std::optional<LogReader> reader{std::in_place, file, text, workers};
    if (auto start = reader->second_start()) reader.emplace(file, text, workers, std::move(*start));
    return std::move(*reader).finish();
}

Checked<std::string> log_with_notes(std::string_view text, const EventNotes& notes) {
    const std::string_view header = Records{text}.next().value_or(Record{text}).text;
    Value holder = Value::Table{};
    put_notes(holder, notes);
    const std::string noted =
        with_member(header, "notes", notes.empty() ? "" : to_json(holder["notes"]));
    if (noted.size() > limit::replay_line_bytes)
        return refuse({}, "the notes cannot be saved: " + line_too_long());
    return std::string{text}.replace(static_cast<std::size_t>(header.data() - text.data()),
                                     header.size(), noted);
}

} // namespace rollscope::log_reader
