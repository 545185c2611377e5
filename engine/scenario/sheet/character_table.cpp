#include "engine/scenario/sheet/character_table.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/csv.hpp"
#include "engine/games/registry.hpp"
#include "engine/platform/files.hpp"
#include "engine/scenario/library/characters.hpp"
#include "engine/scenario/sheet/values.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

constexpr std::size_t most_table_columns = 256;
constexpr std::size_t most_title_rows = 5;
constexpr std::size_t most_table_problems = 20;

// The row that is most like labels of one game.
struct TableHead {
    const Game* game = nullptr;
    const SheetLabels* labels = nullptr;
    std::size_t row = 0;
    std::size_t known = 0;
};

Checked<TableHead> head_of(std::span<const CsvRecord> records, const Game& game) {
    return SheetLabels::of(game, Side::left).transform([&](const SheetLabels* labels) {
        TableHead best{&game, labels};
        for (std::size_t row = 0; row < std::min(records.size(), most_title_rows + 1); ++row) {
            const auto known = static_cast<std::size_t>(
                std::ranges::count_if(records[row].cells, [&](const std::string& cell) {
                    const SheetLabel* label = labels->find(cell);
                    return label && !label->targets.empty() && label->implied.empty();
                }));
            if (known > best.known) best = {&game, labels, row, known};
        }
        return best;
    });
}

std::string summary_of(const SheetReading& reading, const SheetLabels& labels) {
    std::string summary;
    std::size_t shown = 0;
    for (const SheetFigure& figure : reading.read) {
        const Field& field = *labels.target(figure.key)->field;
        if (!field.sets_preset && !field.is_numeric()) continue;
        if (++shown > 4) break;
        summary +=
            (shown == 1 ? "" : ", ") + (field.sets_preset ? "" : figure.label + " ") + figure.shown;
    }
    return summary;
}

constexpr std::string_view table_digits = "0123456789";

bool has_comma_between_digits(std::string_view text) {
    for (std::size_t i = 1; i + 1 < text.size(); ++i)
        if (text[i] == ',' && table_digits.contains(text[i - 1]) &&
            table_digits.contains(text[i + 1]))
            return true;
    return false;
}

class TableReader {
public:
    TableReader(std::span<const CsvRecord> records, const TableHead& head, Origin file,
                Scenario blank, bool commas)
        : records_(records), head_(head), heads_(records[head.row]), file_(std::move(file)),
          blank_(std::move(blank)), commas_(commas) {}

    Checked<CharacterTable> read() && {
        const auto rows = records_.subspan(head_.row + 1);
        if (rows.empty())
            return refuse(at(heads_), "there is no character under the row of labels");
        if (rows.size() > limit::table_rows)
            return refuse(file_, fmt::format("has {} characters; the limit is {} in one file",
                                             rows.size(), limit::table_rows));
        table_.game = head_.game;
        even_ = std::ranges::all_of(rows, [&](const CsvRecord& row) {
            return row.cells.size() == rows.front().cells.size();
        });
        for (const CsvRecord& title : records_.first(head_.row))
            table_.unread.emplace_back(title.line, title.cells.front(),
                                       "it is above the row of labels");
        for (std::size_t column = 0; column < heads_.cells.size(); ++column)
            read_head(column, rows);
        for (const CsvRecord& row : rows)
            if (problems_.size() < most_table_problems) read_row(row);
        if (problems_.empty()) return std::move(table_);
        // A misspelt label may be why a figure is missing.
        for (const UnreadText& one : table_.unread)
            if (lacks_)
                problems_.emplace_back(Origin{file_.source, one.line}, "not read: " + one.why);
        return std::unexpected{std::move(problems_)};
    }

private:
    Origin at(const CsvRecord& record) const { return {file_.source, record.line}; }

    void read_head(std::size_t column, std::span<const CsvRecord> rows) {
        const std::string head{trimmed(heads_.cells[column])};
        const auto has_cell = [&](const CsvRecord& row) {
            return column < row.cells.size() && !trimmed(row.cells[column]).empty();
        };
        const std::string fault = head.empty() ? "it has no label" : head_.labels->fault_of(head);
        is_read_.push_back(fault.empty());
        if (fault.empty())
            table_.columns.push_back(head);
        else if (!head.empty() || std::ranges::any_of(rows, has_cell))
            table_.unread.emplace_back(
                heads_.line, head.empty() ? fmt::format("Column {}", column + 1) : head, fault);
    }

    // Whether two cells could be one number that was cut at its comma: 12,500 or 35,3.
    bool may_hide_split_number(std::span<const std::string> cells) const {
        for (std::size_t i = 0; commas_ && i + 1 < cells.size() && i < is_read_.size(); ++i) {
            const std::string_view left = trimmed(cells[i]);
            const std::string_view right = cells[i + 1];
            const std::size_t before = left.size() - (left.find_last_not_of(table_digits) + 1);
            const std::size_t after = std::min(right.find_first_not_of(table_digits), right.size());
            if (before == 0 || after == 0) continue;
            const SheetLabel* label = head_.labels->find(heads_.cells[i]);
            if ((before <= 3 && after == 3) ||
                right.find_first_of("%kKmMbB") != std::string::npos ||
                (label && std::ranges::any_of(label->targets, &SheetTarget::takes_percent)))
                return true;
        }
        return false;
    }

    void read_row(const CsvRecord& row) {
        std::vector<std::string> cells = row.cells;
        if (cells.size() > is_read_.size() && even_ && !may_hide_split_number(cells))
            while (cells.size() > is_read_.size() && trimmed(cells.back()).empty())
                cells.pop_back();
        if (cells.size() != is_read_.size()) {
            problems_.emplace_back(
                at(row), fmt::format("the row has {} under {}; give one for each, and put quotes "
                                     "around any that has the separator in it",
                                     counted(std::ssize(cells), "cell"),
                                     counted(std::ssize(is_read_), "label")));
            return;
        }
        for (std::size_t column = 0; column < cells.size(); ++column)
            if (!is_read_[column]) cells[column].clear();
        const SheetReading reading = fit_values(
            values_of(pairs_of_row(heads_.cells, cells, row.line), *head_.labels, *blank_.content),
            *head_.labels, blank_, 0);
        for (const UnreadText& one : reading.unread)
            problems_.emplace_back(at(row), fmt::format("{}: {}", in_quotes(one.text), one.why));
        if (!reading.unread.empty()) return;

        std::string lacking = reading.fields["name"].is_null() ? "Name" : "";
        for (const SheetFigure& figure : stand_ins_of(reading))
            lacking += (lacking.empty() ? "" : ", ") + figure.label;
        lacks_ |= !lacking.empty();
        if (!lacking.empty())
            problems_.emplace_back(at(row),
                                   "the row does not give what a character must have: " + lacking);
        else if (!reading.scenario)
            problems_.emplace_back(at(row), reading.scenario.error().front().what);
        else
            keep(reading, row);
    }

    void keep(const SheetReading& reading, const CsvRecord& row) {
        LibraryItem character = character_of(*head_.game, reading.fighter);
        if (std::ranges::contains(table_.characters, character.key, &LibraryItem::key))
            problems_.emplace_back(
                at(row), fmt::format("an earlier row has the name {} too; give each its own",
                                     in_quotes(character.name())));
        table_.characters.push_back(std::move(character));
        table_.summaries.push_back(summary_of(reading, *head_.labels));
        if (reading.notes.size() > table_.notes.size()) table_.notes = reading.notes;
    }

    std::span<const CsvRecord> records_;
    TableHead head_;
    const CsvRecord& heads_;
    Origin file_;
    Scenario blank_;
    bool commas_;               // somewhere in the file there is one between two digits
    bool even_ = false;         // all rows of characters have as many cells
    std::vector<bool> is_read_; // by column
    bool lacks_ = false;
    CharacterTable table_;
    Problems problems_;
};

// Games share labels such as HP and Level, so among equals it is the one that reads every row.
Checked<CharacterTable> read_as_one_of(std::span<const TableHead> heads,
                                       std::span<const CsvRecord> records, const Origin& file,
                                       bool commas) {
    std::vector<Checked<CharacterTable>> tables;
    std::string keys;
    for (const TableHead& head : heads) {
        tables.push_back(blank_scenario(*head.game).and_then([&](Scenario blank) {
            return TableReader{records, head, file, std::move(blank), commas}.read();
        }));
        keys += fmt::format("{}{}", keys.empty() ? "" : " or ", head.game->key);
    }
    const auto is_sound = [](const Checked<CharacterTable>& table) { return table.has_value(); };
    const auto fails_alike = [&](const Checked<CharacterTable>& table) {
        return !table && !tables.front() &&
               table.error().front().what == tables.front().error().front().what;
    };
    if (tables.size() == 1 || std::ranges::all_of(tables, fails_alike))
        return std::move(tables.front());
    if (std::ranges::count_if(tables, is_sound) == 1)
        return std::move(*std::ranges::find_if(tables, is_sound));
    return refuse(file, fmt::format("its labels could be those of {}; name the game", keys));
}

} // namespace

Warnings CharacterTable::remarks() const {
    Warnings all;
    for (const UnreadText& one : unread)
        all.emplace_back("unread", fmt::format("{} is not read: {}", in_quotes(one.text), one.why));
    for (const std::string& note : notes) all.emplace_back("sheet", note);
    return all;
}

bool is_table_file(const std::filesystem::path& path) {
    const std::string ending = lower_case(path.extension().string());
    return ending == ".csv" || ending == ".tsv";
}

Checked<CharacterTable> parse_character_table(std::string_view bytes, const Origin& file,
                                              const Game* game) {
    const auto records = read_csv(bytes, file);
    if (!records) return std::unexpected{records.error()};
    for (const CsvRecord& record : *records)
        if (record.cells.size() > most_table_columns)
            return refuse({file.source, record.line},
                          fmt::format("the row is over the limit of {} cells", most_table_columns));
    std::vector<TableHead> best;
    for (const Game* tried : game ? std::vector{game} : games()) {
        const auto head = head_of(*records, *tried);
        if (!head) return std::unexpected{head.error()};
        if (!best.empty() && head->known > best.front().known) best.clear();
        if (best.empty() || head->known == best.front().known) best.push_back(*head);
    }
    if (best.front().known < 2)
        return refuse(file, "does not begin with a row of labels, such as name,class,level,hp, "
                            "with commas, semicolons or tabs between them");
    return read_as_one_of(best, *records, file, has_comma_between_digits(bytes));
}

Checked<CharacterTable> read_character_table(const std::filesystem::path& path, const Game* game) {
    return read_file(path, limit::table_bytes, "a table of characters")
        .and_then([&](const std::string& bytes) {
            return parse_character_table(bytes, Origin::named(path.string()), game);
        });
}

} // namespace rollscope
