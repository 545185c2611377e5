#include "viewer/model/document/table_import.hpp"

#include "engine/base/figures.hpp"
#include "engine/platform/files.hpp"
#include "viewer/model/document/my_library.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {

TableImport::TableImport(const std::filesystem::path& file)
    : file_name_(file.filename().string()),
      bytes_(read_file(file, limit::table_bytes, "a table of characters")) {
    read_as(nullptr);
}

void TableImport::read_as(const Game* game) {
    chosen_ = game;
    table_.reset();
    refusals_.clear();
    taken_ = 0;
    auto table = bytes_.and_then([&](const std::string& bytes) {
        return parse_character_table(bytes, Origin::named(file_name_), game);
    });
    if (!table) return refuse_with(table.error());
    table_ = std::move(*table);
    const Library& library = my_library().refresh();
    for (const LibraryItem& character : table_->characters)
        taken_ += library.unused_name(*table_->game, character.name()) != character.name() ? 1 : 0;
}

bool TableImport::add(IfTaken if_taken) {
    const auto added =
        my_library().change("Added " + counted(std::ssize(table_->characters), "character"),
                            adding(table_->characters), if_taken);
    if (!added) refuse_with(added.error());
    return added.has_value();
}

void TableImport::refuse_with(const Problems& problems) {
    refusals_.clear();
    for (const Problem& problem : problems) {
        const bool in_file =
            problem.where.line > 0 && problem.where.source && *problem.where.source == file_name_;
        refusals_.push_back(in_file ? fmt::format("Line {}: {}", problem.where.line, problem.what)
                                    : problem.text());
    }
}

} // namespace rollscope::viewer
