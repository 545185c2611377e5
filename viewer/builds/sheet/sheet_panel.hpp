// A box to paste a sheet into, beside a preview of what it gives.
#pragma once

#include "viewer/model/document/pasted_sheet.hpp"
#include "viewer/ui/draw.hpp"

namespace rollscope::viewer {

// Its controls are "sheet.text", "sheet.clear" and "sheet.preview". While it shows, Ctrl+V goes to
// it unless another field has the keyboard. For a character that is in no fight, give it fighter 0
// of `blank_scenario`.
class SheetPanel {
public:
    void draw(Box box, const Scenario& scenario, std::size_t fighter);

    // As of the last `draw`.
    const PastedSheet& sheet() const { return sheet_; }

private:
    void take_paste();
    void draw_text_box(Box box);
    void show_preview() const;

    std::string text_;
    PastedSheet sheet_;
    bool focused_ = false;
};

// The parts of a preview.
void counted_heading(const std::string& id, std::string_view title, std::size_t count, Rgba ink);
void show_note(std::string_view note);
void show_unread(std::string_view what, std::string_view why);

} // namespace rollscope::viewer
