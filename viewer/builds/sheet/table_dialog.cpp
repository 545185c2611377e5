#include "viewer/builds/sheet/table_dialog.hpp"

#include "engine/base/figures.hpp"
#include "engine/games/registry.hpp"
#include "viewer/builds/sheet/sheet_panel.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::viewer {

void TableDialog::ask(const std::filesystem::path& file) {
    import_.emplace(file);
    replace_ = false;
    to_open_ = true;
}

std::optional<std::string> TableDialog::draw() {
    if (!import_) return std::nullopt;
    if (std::exchange(to_open_, false)) ImGui::OpenPopup("table");
    std::optional<std::string> added;
    modal("table", {680, is_narrow() ? 900.0F : 600.0F}, [&](Box box) {
        if (draw_content(box))
            added = fmt::format("Added {} of {} to your characters",
                                counted(std::ssize(import_->table()->characters), "character"),
                                import_->game()->name);
    });
    if (!ImGui::IsPopupOpen("table")) import_.reset();
    return added;
}

bool TableDialog::draw_content(Box box) {
    draw_text(box.cut_top(px(28), px(6)), "Characters in " + import_->file_name(), colour::text,
              font::title);
    draw_games(box.cut_top(px(target_size(28)), px(4)));
    Box last = box.cut_bottom(px(target_size(30)), px(10));
    if (import_->taken() > 0 &&
        checkbox("table.replace", box.cut_bottom(px(row_size(26)), px(6)),
                 fmt::format("Replace the {} that I have by name", import_->taken()), replace_))
        replace_ = !replace_;
    scrolling("table.preview", box, [&] { show_preview(); });

    const CharacterTable* table = import_->table();
    const std::string label =
        table ? "Add " + counted(std::ssize(table->characters), "character") : "Add";
    const bool asked = button("table.add", last.cut_right(px(170), px(6)), label,
                              table ? Emphasis::primary : Emphasis::disabled);
    const bool added =
        asked && table && import_->add(replace_ ? IfTaken::replace : IfTaken::number);
    if (button("table.cancel", last.cut_right(px(110)), "Cancel") || added)
        ImGui::CloseCurrentPopup();
    return added;
}

void TableDialog::draw_games(Box row) {
    draw_text(row.cut_left(px(52)), "Game", colour::muted, font::small);
    const Game* shown = import_->game();
    dropdown("table.game", row.cut_left(px(210)), shown ? shown->name : "Choose", [&] {
        for (const Game* game : games())
            if (menu_item(fmt::format("table.game.{}", game->key), game->name, "", game == shown))
                import_->read_as(game);
    });
}

void TableDialog::show_preview() {
    if (!import_->refusals().empty()) {
        gap(8);
        paragraph("Nothing is added until this is mended in the file:", colour::bad, font::strong);
        probe::mark("refusal", {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
    }
    for (const std::string& refusal : import_->refusals()) {
        gap(5);
        paragraph(refusal, colour::text, font::small);
    }
    const CharacterTable* table = import_->table();
    if (!table) return;
    if (!table->unread.empty())
        counted_heading("table.unread", "COLUMNS NOT READ", table->unread.size(), colour::critical);
    for (const UnreadText& column : table->unread) show_unread(column.text, column.why);

    counted_heading("table.characters", "CHARACTERS", table->characters.size(), colour::good);
    for (const std::string& note : table->notes) show_note(note);
    if (import_->taken() > 0 && !replace_)
        show_note("One whose name you have already gets a number after it.");
    for (std::size_t i = 0; i < table->characters.size(); ++i) {
        Box row = next_row(21);
        if (!ImGui::IsItemVisible()) continue;
        draw_text(row.cut_left(row.width() * 0.3F, px(8)), table->characters[i].name(),
                  colour::text, font::small);
        draw_text(row, table->summaries[i], colour::muted, font::small);
    }
    counted_heading("table.columns", "COLUMNS READ", table->columns.size(), colour::muted);
    paragraph(fmt::to_string(fmt::join(table->columns, ", ")), colour::muted, font::small);
}

} // namespace rollscope::viewer
