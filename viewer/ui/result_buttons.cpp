#include "viewer/ui/result_buttons.hpp"

#include "engine/base/text.hpp"
#include "engine/report/text_table.hpp"
#include "engine/scenario/file_kinds.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/ui/file_dialog.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {
namespace {

struct ResultRequest {
    ResultForm form = ResultForm::text;
    std::string name;
    ResultWriter write;
};

// From a click until the end of its frame, so that no panel needs the session or the dialog.
std::optional<ResultRequest> clicked_result;

float result_button_width(std::string_view label) {
    return text_width(label, font::small) + px(is_narrow() ? 20 : 14);
}

bool draw_result_button(const std::string& id, Box& row, std::string_view label,
                        std::string_view hint, bool enabled) {
    Box box = row.cut_right(result_button_width(label), px(4));
    box = box.inset(0, std::max(0.0F, (box.height() - px(row_size(22))) / 2));
    const bool clicked = button(id, box, "", enabled ? Emphasis::plain : Emphasis::disabled);
    tip(hint);
    draw_text(box, label, enabled ? colour::text : colour::faint, font::small, Align::centre);
    return clicked;
}

std::optional<ResultForm> draw_result_buttons(const std::string& id, Box& row, bool enabled) {
    const bool csv =
        draw_result_button(id + ".csv", row, "CSV", "Save as CSV, for a spreadsheet", enabled);
    const bool copy = draw_result_button(id + ".copy", row, "Copy", "Copy as text", enabled);
    row.cut_right(px(4));
    if (!csv && !copy) return std::nullopt;
    return csv ? ResultForm::csv : ResultForm::text;
}

void copy_result(const std::string& text, Session& session) {
    ImGui::SetClipboardText(text.c_str());
    session.tell({.title = "Copied as text"});
}

} // namespace

void result_buttons(const std::string& id, Box& row, std::string_view name,
                    const ResultWriter& write) {
    if (const auto form = draw_result_buttons(id, row, static_cast<bool>(write)))
        clicked_result = {*form, std::string{name},
                          [text = write(*form)](ResultForm) { return text; }};
}

void long_result_buttons(const std::string& id, Box& row, std::string_view name,
                         const std::function<ResultWriter()>& prepare) {
    if (const auto form = draw_result_buttons(id, row, static_cast<bool>(prepare)))
        clicked_result = {*form, std::string{name}, prepare()};
}

void csv_button(const std::string& id, Box& row, std::string_view label, std::string_view hint,
                const std::function<ResultWriter()>& prepare) {
    if (draw_result_button(id, row, label, hint, true))
        clicked_result = {ResultForm::csv, std::string{label}, prepare()};
}

Box result_panel(const std::string& id, Box box, std::string_view title, std::string_view aside,
                 const ResultWriter& write) {
    fill(box, colour::panel, 8);
    box = box.inset(px(12), px(8));
    Box row = box.cut_top(px(row_size(24)));
    result_buttons(id, row, id.substr(id.rfind('.') + 1), write);
    const bool aside_below =
        !aside.empty() &&
        text_width(title, font::strong) + px(10) + text_width(aside, font::small) > row.width();
    draw_title(row, title, aside_below ? "" : aside);
    if (aside_below) draw_text(box.cut_top(px(18)), aside, colour::muted, font::small);
    box.cut_top(px(4));
    return box;
}

void ResultExports::serve(Session& session, FileDialog& dialog) {
    if (const auto text = copying_.take())
        *text ? copy_result(**text, session)
              : session.complain("Nothing was copied", text->error());
    const auto request = std::exchange(clicked_result, std::nullopt);
    if (!request) return;
    if (request->form == ResultForm::text)
        return copying_.start([write = request->write](const Workers&, const auto&) {
            return safe_to_paste(write(ResultForm::text));
        });
    const std::string stem = folded(request->name);
    dialog.ask({"Save as CSV",
                {".csv"},
                (stem.empty() ? "result" : stem) + ".csv",
                [&session, write = request->write](const auto& path) {
                    session.save(path, [=] {
                        return save_file(path, FileKind::exported, write(ResultForm::csv));
                    });
                }});
}

} // namespace rollscope::viewer
