#include "engine/play/log_text.hpp"

#include "engine/base/figures.hpp"
#include "engine/formats/code_text.hpp"
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/web_page.hpp"
#include "engine/replay/codec.hpp"
#include "engine/scenario/shared_page.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

struct LogParts {
    std::string_view before; // a byte-order mark and blank lines
    std::string_view header;
    std::string_view events; // from the end of the header's line
};

LogParts parts_of(std::string_view log) {
    const std::size_t start = std::min(log.find('{'), log.size());
    const std::size_t end = std::min(log.find('\n', start), log.size());
    return {log.substr(0, start), log.substr(start, end - start), log.substr(end)};
}

Value header_with(std::string_view line, const EventNotes& notes) {
    Value header = parse_json(line).value_or(Value::Table{});
    put_notes(header, notes);
    return header;
}

} // namespace

std::string through_last_event(std::string text, const Replay& replay) {
    std::size_t end = 0;
    for (std::uint32_t line = 0; line < replay.lines.back(); ++line)
        end = std::min(text.find('\n', line == 0 ? 0 : end + 1), text.size());
    text.resize(end);
    return text;
}

std::string log_with_notes(std::string_view log, const EventNotes& notes) {
    const auto [before, header, events] = parts_of(log);
    return fmt::format("{}{}{}\n", before, to_json(header_with(header, notes)), events);
}

bool log_continues(std::string_view earlier, std::string_view later) {
    const LogParts was = parts_of(earlier);
    const LogParts now = parts_of(later);
    return now.events.starts_with(was.events) &&
           header_with(was.header, {}) == header_with(now.header, {});
}

Checked<std::string> pack_log(std::string_view log, std::optional<SharedPlayhead> playhead) {
    const auto code = pack_code(to_json(value_of({.playhead = playhead})).append("\n").append(log));
    if (code) return std::string{packed_log_prefix} + *code;
    return refuse({}, fmt::format("the log is too long for a page, which holds {} MiB of it, or {} "
                                  "characters once packed; send its file",
                                  limit::code_bytes >> 20, grouped(limit::code_letters)));
}

Checked<ReplayText> unpack_log(std::string_view packed, const Origin& where) {
    const auto code = unpack_code(packed);
    if (!code) return refuse(where, "the packed log " + code.error());
    const std::size_t end = code->bytes.find('\n');
    const auto place = parse_json(code->bytes.substr(0, end)).and_then(shared_fight_from);
    if (!place || end == std::string::npos) return refuse(where, "the packed log is not well made");
    return ReplayText{code->bytes.substr(end + 1), place->playhead};
}

bool is_page_of_log(const std::filesystem::path& path) {
    return is_page_name(path) &&
           is_packed_log(code_in_page(read_file(path, limit::page_bytes, "").value_or("")));
}

Checked<ReplayText> read_replay_text(const std::filesystem::path& path) {
    const bool page = is_page_of_log(path);
    auto text = read_file(path, limit::replay_bytes, "a replay");
    if (!text) return std::unexpected{std::move(text.error())};
    if (page) return unpack_log(code_in_page(*text), Origin::named(path.string()));
    return ReplayText{std::move(*text)};
}

} // namespace rollscope
