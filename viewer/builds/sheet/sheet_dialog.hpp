// "Paste a sheet", for a fighter of the open scenario.
#pragma once

#include "viewer/builds/form.hpp"
#include "viewer/builds/sheet/sheet_panel.hpp"

namespace rollscope::viewer {

class SheetDialog {
public:
    void ask(std::size_t fighter);

    // Apply is one edit, whose path is the fighter's "sheet".
    void draw(const Scenario& scenario, Form& form);

private:
    void draw_content(Box box, const Scenario& scenario, Form& form);

    SheetPanel panel_;
    std::size_t fighter_ = 0;
    bool to_open_ = false;
};

} // namespace rollscope::viewer
