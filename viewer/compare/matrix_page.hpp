// Every preset against every other as a heat map, and the odds and fights of one cell.
#pragma once

#include "viewer/compare/parts.hpp"

namespace rollscope::viewer {

class MatrixPage {
public:
    Wish draw(const PageRoom& room);
    void include(const Scenario& scenario, const std::string& preset);

    void suspend() { job_.suspend(); }
    bool busy() const { return job_.busy(); }
    const Matrix* matrix() const { return job_.answer(); }

private:
    struct CellIndex {
        std::size_t row = 0;
        std::size_t column = 0;

        bool operator==(const CellIndex&) const = default;
    };

    // Without `of_wins`, the shares are those of a goal.
    void draw_map(Box box, const Matrix& matrix, bool of_wins);
    void draw_cell(Box box, const Matrix& matrix, CellIndex at, bool of_wins);
    Wish show_pick(Session& session, const Matrix& matrix) const;
    void follow(const Scenario& scenario);
    void pick_presets(const PageRoom& room);

    const Game* game_ = nullptr;
    std::shared_ptr<const Matchup> followed_;
    Value::List presets_; // none for all
    Effort fights_;
    Teammates teammates_ = Teammates::dropped;
    std::optional<CellIndex> pick_;
    Job<Matrix> job_;
};

} // namespace rollscope::viewer
