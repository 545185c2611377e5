#include "engine/replay/replay.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"
#include "engine/replay/codec.hpp"
#include "engine/replay/log_reader/reader.hpp"
#include "engine/scenario/file_kinds.hpp"

#include <fmt/format.h>
#include <xxhash.h>

namespace rollscope {
namespace {

using log_reader::line_too_long;
using log_reader::other_format;

std::optional<std::string> flaw_in(const Fighter& fighter, std::size_t id, const Header& header) {
    if (id >= limit::fighter_ids)
        return fmt::format("the fight is over the limit of {} fighters in all", limit::fighter_ids);
    if (index(fighter.id) != id) return "a fighter's id is out of order";
    if (fighter.owner && index(*fighter.owner) >= id)
        return "a fighter's owner is not an earlier fighter";
    if (fighter.max_hp < 1 || fighter.hp < 0 || fighter.hp > fighter.max_hp)
        return "a fighter's HP is out of range";
    if (fighter.stats.size() != header.stats.size())
        return "a fighter's stats do not match the header's";
    return std::nullopt;
}

// Null unless the line is the header of a replay of ours.
Value own_header(std::string_view line) {
    if (line.size() > limit::replay_line_bytes) return {};
    Value value = parse_json(line).value_or(Value{});
    const bool is_ours = !value["format"].is_null() && log_reader::has_our_scenario(value);
    return is_ours ? std::move(value) : Value{};
}

std::expected<Header, std::string> read_own_header(const Value& value) {
    if (value["format"] != Value{replay_format})
        return std::unexpected{other_format(to_json(value["format"]))};
    auto header = decode_header(value);
    if (!header) return header;
    if (header->fighters.empty() || header->fighters.size() > limit::fighters)
        return std::unexpected{fmt::format("a fight has 1 to {} fighters", limit::fighters)};
    if (header->seed > limit::seed) return std::unexpected{"the seed is out of range"};
    for (std::size_t id = 0; id < header->fighters.size(); ++id)
        if (auto flaw = flaw_in(header->fighters[id], id, *header)) return std::unexpected{*flaw};
    return header;
}

// An editor or a transfer may have changed the line ends, which is no damage.
std::string digest_as_written(std::string_view lines) {
    if (!lines.contains('\r')) return digest_of(lines);
    std::string written{lines};
    std::erase(written, '\r');
    return digest_of(written);
}

// The lines of a replay, whose header reads, with these notes in place of its own.
std::string with_notes(std::string_view lines, const EventNotes& notes) {
    const std::size_t end = lines.find('\n');
    Value header = *parse_json(lines.substr(0, end));
    put_notes(header, notes);
    return to_json(header).append(lines.substr(end));
}

// The digest is of the replay with no notes. A program that changes them may also space the header
// otherwise, so the header is written afresh unless the bytes match as they are.
bool digest_matches(std::string_view lines, std::string_view digest) {
    return digest_as_written(lines) == digest || digest_as_written(with_notes(lines, {})) == digest;
}

Checked<std::string> within_limits(std::string lines) {
    if (lines.find('\n') > limit::replay_line_bytes)
        return refuse({}, "the notes cannot be saved: " + line_too_long());
    if (lines.size() > limit::replay_bytes)
        return refuse({}, fmt::format("the fight is over the limit of {} MiB for a replay",
                                      limit::replay_bytes >> 20));
    return lines;
}

Checked<std::string> finished_replay(std::string lines, const EventNotes& notes) {
    lines += to_json(Value::Table{{"digest", digest_of(lines)}}) + '\n';
    return within_limits(notes.empty() ? std::move(lines) : with_notes(lines, notes));
}

// Gathers events, and refuses any that the fold or a viewer could trip over.
class EventReader {
public:
    explicit EventReader(const Header& header)
        : header_(header), fighters_(header.fighters.size()) {}

    std::optional<std::string> add(const Value& value) {
        if (value["i"] != Value{events_.size()})
            return fmt::format("expected event {} here", events_.size());
        auto event = decode_event(value, fighters_);
        if (!event) return std::move(event.error());
        if (event->cause && *event->cause >= events_.size())
            return "its cause is not an earlier event";
        if (!events_.empty() && event->time < events_.back().time) return "time runs backwards";
        if (auto flaw = std::visit([&](const auto& body) { return admit(body); }, event->body))
            return flaw;
        events_.push_back(std::move(*event));
        return std::nullopt;
    }

    std::vector<Event> finish() && { return std::move(events_); }

private:
    using Flaw = std::optional<std::string>;

    Flaw admit(const event::Roll& roll) {
        if (index(roll.id) != rolls_++) return "the roll's id is out of order";
        if (roll.kind == RollKind::pick &&
            (roll.outcome < 0 || roll.outcome >= static_cast<double>(roll.choices.size())))
            return "the outcome is not one of the choices";
        return std::nullopt;
    }

    Flaw admit(const event::Arrival& arrival) {
        return flaw_in(arrival.fighter, fighters_++, header_);
    }

    static Flaw admit(const event::Reward& reward) {
        return reward.amount >= 0 ? Flaw{} : "an amount is out of range";
    }

    Flaw admit(const event::StatChange& stat) const {
        return stat.stat < header_.stats.size() ? Flaw{} : "the header has no such stat";
    }

    template <class Body>
    static Flaw admit(const Body& body) {
        const auto in_range = [](Hp amount) { return amount >= 0 && amount <= limit::amount; };
        bool sound = true;
        if constexpr (requires { body.hp; }) sound = in_range(body.hp);
        if constexpr (requires { body.max_hp; }) sound = body.max_hp > 0 && in_range(body.max_hp);
        if constexpr (requires { body.amount; }) sound = sound && in_range(body.amount);
        if constexpr (requires { body.absorbed; }) sound = sound && in_range(body.absorbed);
        if constexpr (requires { body.held; }) sound = in_range(body.held.shield);
        return sound ? Flaw{} : "an amount is out of range";
    }

    const Header& header_;
    std::size_t fighters_;
    std::size_t rolls_ = 0;
    std::vector<Event> events_;
};

} // namespace

std::string digest_of(std::string_view bytes) {
    return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

Checked<std::string> to_replay(const Timeline& timeline) {
    Value header = encode(timeline.header());
    header.erase("notes");
    header.as_table().emplace(header.as_table().begin(), "format", replay_format);
    const bool is_log = timeline.header().is_from_another_engine();
    if (is_log) header.set("complete", true).erase("scenario");
    std::string text;
    for (EventIndex line = 0; line <= timeline.size() && text.size() <= limit::replay_bytes;
         ++line) {
        const std::string json =
            line == 0 ? to_json(header) : to_json(encode(timeline[line - 1], line - 1));
        if (json.size() > limit::replay_line_bytes)
            return refuse({}, "the fight cannot be saved: " + line_too_long());
        text.append(json) += '\n';
    }
    if (is_log) return within_limits(with_notes(text, timeline.header().notes));
    return finished_replay(std::move(text), timeline.header().notes);
}

Checked<void> save_replay(const Timeline& timeline, const std::filesystem::path& path) {
    return to_replay(timeline).and_then(
        [&](const std::string& text) { return save_file(path, FileKind::replay, text); });
}

Checked<void> save_notes(const std::filesystem::path& path, const EventNotes& notes) {
    auto text = read_file(path, limit::replay_bytes, "a replay");
    if (!text) return std::unexpected{text.error()};
    const auto replay = parse_replay(*text, path.string());
    if (!replay) return std::unexpected{replay.error()};
    if (replay->integrity != Integrity::whole) return std::unexpected{Problems{replay->flaw}};
    if (replay->timeline.header().is_from_another_engine()) {
        // The file is replaced, and an engine that has the old one open would write on into that.
        if (!replay->timeline.end())
            return refuse(Origin::named(path.string()),
                          "has no end event, so its engine may still be writing to it; save the "
                          "fight with its notes as a replay instead");
        return log_reader::log_with_notes(*text, notes).and_then([&](const std::string& saved) {
            return write_file(path, saved);
        });
    }

    std::erase(*text, '\r');
    text->erase(text->rfind('\n', text->find_last_not_of(" \n")) + 1); // the digest
    return finished_replay(with_notes(*text, {}), notes).and_then([&](const std::string& saved) {
        return write_file(path, saved);
    });
}

Checked<Replay> parse_replay(std::string_view text, std::string source, const Workers& workers) {
    Origin where = Origin::named(std::move(source));
    if (text.starts_with("\uFEFF")) text.remove_prefix(3);
    std::size_t line_start = 0;
    std::size_t next = 0;
    const auto next_line = [&] {
        line_start = next;
        const std::size_t end = std::min(text.find('\n', next), text.size());
        next = std::min(end + 1, text.size());
        ++where.line;
        return text.substr(line_start, end - line_start);
    };

    const Value first = own_header(next_line());
    if (first.is_null()) return log_reader::read_log(text, {where.source}, workers);
    auto header = read_own_header(first);
    if (!header) return refuse(where, std::move(header.error()));

    EventReader reader{*header};
    Integrity integrity = Integrity::broken;
    std::optional<std::string> flaw;
    while (!flaw && integrity == Integrity::broken) {
        stop_point();
        if (workers.progress)
            workers.progress(static_cast<double>(next) / static_cast<double>(text.size()));
        const std::string_view line = next_line();
        if (line.size() > limit::replay_line_bytes) {
            flaw = line_too_long();
        } else if (const auto value = parse_json(line); !value) {
            flaw = next == text.size() ? "the file is cut short here" : value.error();
        } else if ((*value)["digest"].is_null()) {
            flaw = reader.add(*value);
        } else if (text.find_first_not_of(" \r\n", next) != std::string_view::npos) {
            ++where.line;
            flaw = "there is more after the digest";
        } else if (digest_matches(text.substr(0, line_start), (*value)["digest"].text())) {
            integrity = Integrity::whole;
        } else {
            integrity = Integrity::altered;
            flaw = "the digest does not match the lines before it, so the file was altered";
        }
    }
    std::vector<Event> events = std::move(reader).finish();
    if (events.empty()) return refuse(where, flaw.value_or("the replay has no event"));
    if (auto stray = fit_notes(header->notes, events.size(), integrity != Integrity::broken))
        return refuse({where.source, 1}, std::move(*stray));
    std::vector<std::uint32_t> lines(events.size());
    for (std::uint32_t i = 0; i < lines.size(); ++i) lines[i] = i + 2; // after the header
    return Replay{{std::move(*header), std::move(events)},
                  integrity,
                  {where, flaw.value_or("")},
                  std::move(lines)};
}

bool awaits_events(const Problems& problems) {
    return problems.size() == 1 && problems.front().what.ends_with(log_reader::no_event_yet);
}

Checked<Replay> load_replay(const std::filesystem::path& path, const Workers& workers) {
    try {
        return read_file(path, limit::replay_bytes, "a replay")
            .and_then([&](const std::string& text) {
                return parse_replay(text, path.string(), workers);
            });
    } catch (const std::bad_alloc&) {
        return refuse(Origin::named(path.string()), "there is not enough memory to read it");
    }
}

} // namespace rollscope
