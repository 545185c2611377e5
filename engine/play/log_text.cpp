#include "engine/play/log_text.hpp"

#include "engine/base/figures.hpp"
#include "engine/formats/code_text.hpp"
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/web_page.hpp"
#include "engine/replay/log_reader/reader.hpp"
#include "engine/replay/log_reader/records.hpp"
#include "engine/scenario/shared_page.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

struct LogParts {
    Value header; // without its notes
    std::string_view events;
};

std::size_t end_of(const log_reader::Record& record, std::string_view log) {
    return static_cast<std::size_t>(record.text.data() - log.data()) + record.text.size();
}

LogParts parts_of(std::string_view log) {
    const auto first = log_reader::Records{log}.next();
    if (!first) return {};
    Value header = parse_json(first->text).value_or(Value::Table{});
    header.erase("notes");
    return {std::move(header), log.substr(end_of(*first, log))};
}

} // namespace

std::string through_last_event(std::string text, const Replay& replay) {
    std::size_t end = 0;
    log_reader::Records records{text};
    for (auto record = records.next();
         record && !record->half_written && record->line <= replay.lines.back();
         record = records.next())
        end = end_of(*record, text);
    text.resize(end);
    return text;
}

Checked<std::string> noted_log(std::string_view log, const EventNotes& notes) {
    const bool is_list = log.substr(0, log.find('{')).contains('[');
    return log_reader::log_with_notes(log, notes).transform([&](std::string&& text) {
        return std::move(text.append(is_list ? "\n]\n" : "\n"));
    });
}

bool log_continues(std::string_view earlier, std::string_view later) {
    const LogParts was = parts_of(earlier);
    const LogParts now = parts_of(later);
    return now.events.starts_with(was.events) && was.header == now.header;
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
