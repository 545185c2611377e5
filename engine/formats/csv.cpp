#include "engine/formats/csv.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"

#include <csv.h>

#include <algorithm>
#include <utility>

namespace rollscope {
namespace {

bool looks_like_formula(std::string_view text) {
    const std::string_view body = trimmed(text);
    return !body.empty() && std::string_view{"=+-@"}.contains(body[0]);
}

std::string csv_cell(const Value& value) {
    if (!value.is_text()) return value.is_number() || value.is_flag() ? to_json(value) : "";
    std::string text = printable(value.text());
    if (looks_like_formula(text)) text.insert(0, "'");
    if (text.find_first_of(",;\"") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

// Gathers what libcsv finds. It is fed a line at a time, so that each record knows its line.
struct CsvGatherer {
    std::vector<CsvRecord> records;
    CsvRecord begun{1};
    std::uint32_t line = 1;

    static void take_cell(void* bytes, std::size_t size, void* gatherer) {
        std::string cell{std::string_view{static_cast<const char*>(bytes), size}};
        if (cell.starts_with('\'') && looks_like_formula(cell.substr(1))) cell.erase(0, 1);
        static_cast<CsvGatherer*>(gatherer)->begun.cells.push_back(std::move(cell));
    }

    static void end_record(int /*ending*/, void* gatherer) {
        CsvGatherer& self = *static_cast<CsvGatherer*>(gatherer);
        CsvRecord record = std::exchange(self.begun, {self.line + 1});
        if (!std::ranges::all_of(record.cells, [](auto& cell) { return trimmed(cell).empty(); }))
            self.records.push_back(std::move(record));
    }
};

char separator_of(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_of(",;\t"), text.size()));
    const std::string_view row = text.substr(0, text.find_first_of("\r\n"));
    return std::ranges::max({',', ';', '\t'}, {},
                            [&](char sign) { return std::ranges::count(row, sign); });
}

} // namespace

std::string csv_row(std::span<const Value> cells) {
    std::string row;
    for (const Value& cell : cells) row += (&cell == cells.data() ? "" : ",") + csv_cell(cell);
    return row + '\n';
}

Checked<std::vector<CsvRecord>> parse_csv(std::string_view text, char separator,
                                          const Origin& file) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> owner{&parser, csv_free};
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    CsvGatherer found;
    bool sound = true;
    for (; sound && !text.empty(); ++found.line) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1);
        const std::size_t size = end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
        sound =
            csv_parse(&parser, text.data(), size, CsvGatherer::take_cell, // NOLINT(*-data-usage)
                      CsvGatherer::end_record, &found) == size;
        text.remove_prefix(size);
    }
    // A quote inside a cell is text, but one that begins a cell must be closed.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (sound && csv_fini(&parser, CsvGatherer::take_cell, CsvGatherer::end_record, &found) == 0)
        return std::move(found.records);
    return refuse({file.source, found.begun.line}, "a cell that begins with a quote must end with "
                                                   "one, and any quote inside it must be doubled");
}

Checked<std::vector<CsvRecord>> read_csv(std::string_view bytes, const Origin& file) {
    return as_utf8(bytes, file).and_then([&](std::string_view text) {
        const std::size_t named = text.starts_with('"') ? 5 : 4;
        if (text.size() <= named || lower_case(text.substr(named - 4, 4)) != "sep=")
            return parse_csv(text, separator_of(text), file);
        // The line's end stays, so that the others keep their numbers.
        return parse_csv(text.substr(std::min(text.find_first_of("\r\n"), text.size())),
                         text[named], file);
    });
}

} // namespace rollscope
