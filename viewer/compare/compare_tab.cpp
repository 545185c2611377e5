#include "viewer/compare/compare_tab.hpp"

#include <cmath>

namespace rollscope::viewer {

void CompareTab::suspend_all_but(std::optional<ComparePage> shown) {
    if (shown != ComparePage::pair) pair_.suspend();
    if (shown != ComparePage::weights) weights_.suspend();
    if (shown != ComparePage::matrix) matrix_.suspend();
    loadout_.poll();
}

Wish CompareTab::draw(Box box, Session& session, FileDialog& dialog) {
    Box top = box.cut_top(px(44), px(7));
    fill(top, colour::panel, 8);
    top = top.inset(px(12), px(7));
    page_ = static_cast<ComparePage>(
        segments("compare.page", top.cut_left(px(420), px(24)),
                 names("Two builds", "Stat weights", "Loadout", "Matrix"), index(page_))
            .value_or(index(page_)));
    draw_text(top.cut_left(text_width("Goal"), px(8)), "Goal", colour::muted);
    goal_.draw_goal(top.cut_left(std::min(px(420), top.width() * 0.55F), px(10)), session);
    if (goal_.problem()) draw_text(top, goal_.problem()->what, colour::bad, font::small);
    suspend_all_but(page_);

    const Box side =
        box.cut_left(std::round(std::clamp(box.width() * 0.22F, px(260), px(360))), px(7));
    fill(side, colour::panel, 8);
    const PageRoom room{side.inset(px(12), px(10)), box, session, dialog};
    switch (page_) {
    case ComparePage::pair: return pair_.draw(room);
    case ComparePage::weights: return weights_.draw(room);
    case ComparePage::loadout: return loadout_.draw(room);
    case ComparePage::matrix: break;
    }
    return matrix_.draw(room);
}

Value CompareTab::state(const Game& game) const {
    if (busy()) return {};
    if (page_ == ComparePage::pair && pair_.comparison()) return report_of(*pair_.comparison(), {});
    if (page_ == ComparePage::weights && weights_.weights() && weights_.swept())
        return report_of(*weights_.weights()).set("sweep", report_of(*weights_.swept()));
    if (page_ == ComparePage::loadout && loadout_.best()) return report_of(*loadout_.best());
    return page_ == ComparePage::matrix && matrix_.matrix() ? report_of(*matrix_.matrix(), game)
                                                            : Value{};
}

} // namespace rollscope::viewer
