// Every preset against every other as a heat map, and the odds and fights of one cell.
#pragma once

#include "viewer/compare/parts.hpp"

namespace rollscope::viewer {

class MatrixPage {
public:
    NextTab draw(const PageRoom& room);

    void rest() { study_.rest(); }
    bool busy() const { return study_.busy(); }
    const Matrix* matrix() const { return study_.answer(); }

private:
    struct Pick {
        std::size_t row = 0;
        std::size_t column = 0;

        bool operator==(const Pick&) const = default;
    };

    void draw_map(Box box, const Matrix& matrix);
    void draw_cell(Box box, const Matrix& matrix, Pick at);
    NextTab show_pick(Session& session, const Matrix& matrix) const;

    std::size_t fights_ = 1; // among those offered
    std::optional<Pick> pick_;
    Study<Matrix> study_;
};

} // namespace rollscope::viewer
