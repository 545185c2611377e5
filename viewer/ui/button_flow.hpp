// Buttons that flow down a region: side by side, and on a new row where the next does not fit.
#pragma once

#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

class ButtonFlow {
public:
    bool button(const std::string& id, std::string_view label,
                Emphasis emphasis = Emphasis::plain) {
        const float width = button_width(label) - px(6);
        if (row_.width() < width) row_ = next_row(row_size(28) + 4).inset(0, px(2));
        return viewer::button(id, row_.cut_left(width, px(4)), label, emphasis);
    }

private:
    Box row_;
};

} // namespace rollscope::viewer
