#include "viewer/compare/compare_tab.hpp"

#include <cmath>

namespace rollscope::viewer {

void CompareTab::suspend_all_but(std::optional<ComparePage> shown) {
    if (shown != ComparePage::pair) pair_.suspend();
    if (shown != ComparePage::weights) weights_.suspend();
    if (shown != ComparePage::matrix) matrix_.suspend();
    loadout_.poll();
}

void CompareTab::draw_page_choice(Box box) {
    constexpr auto labels = names("Two builds", "Stat weights", "Loadout", "Matrix");
    page_ = static_cast<ComparePage>(
        segments("compare.page", box, labels, index(page_)).value_or(index(page_)));
    suspend_all_but(page_);
}

Wish CompareTab::draw(Box box, Session& session, FileDialog& dialog, const Looks& looks) {
    const Wish wish = is_narrow() ? draw_in_one_column(box, session, dialog)
                                  : draw_side_by_side(box, session, dialog);
    picker_.draw(*session.scenario(), looks);
    return wish;
}

Wish CompareTab::draw_side_by_side(Box box, Session& session, FileDialog& dialog) {
    const bool two_rows = box.width() < px(1'100);
    Box bar = box.cut_top(px(two_rows ? 81 : 44), px(7));
    fill(bar, colour::panel, 8);
    bar = bar.inset(px(12), px(7));
    Box top = bar.cut_top(px(30), two_rows ? px(7) : 0);
    draw_page_choice(top.cut_left(px(420), px(24)));
    if (two_rows) top = bar;
    draw_text(top.cut_left(text_width("Goal"), px(8)), "Goal", colour::muted);
    goal_.draw_goal(top.cut_left(std::min(px(420), top.width() * 0.42F), px(16)), session);
    if (goal_.problem()) {
        draw_text(top, goal_.problem()->what, colour::bad, font::small);
    } else {
        draw_text(top.cut_left(text_width("Measure"), px(8)), "Measure", colour::muted);
        measure_.draw(top.cut_left(std::min(px(440), top.width())), session);
    }

    const Box side =
        box.cut_left(std::round(std::clamp(box.width() * 0.22F, px(260), px(360))), px(7));
    fill(side, colour::panel, 8);
    return draw_page({side.inset(px(12), px(10)), box, session, dialog, picker_});
}

// The matrix comes before its settings, since they tell of the cell that was picked in it.
Wish CompareTab::draw_in_one_column(Box box, Session& session, FileDialog& dialog) {
    draw_page_choice(box.cut_top(px(finger_size + 4), px(gutter_size())));
    Wish wish = Wish::none;
    scrolling("compare.column." + std::string{name_of(page_)}, box, [&] {
        const bool matrix = page_ == ComparePage::matrix;
        Box results = matrix ? next_card(440) : Box{};
        const Box settings = next_card(page_ == ComparePage::pair ? 290 : 400);
        if (!matrix)
            results =
                next_card(page_ == ComparePage::pair && session.goal().measure() ? 1'080 : 760);
        fill(settings, colour::panel, 8);
        wish = draw_page({settings.inset(px(12), px(10)), results, session, dialog, picker_});
        card("compare.goal", [&] {
            Box row = next_row(finger_size);
            draw_text(row.cut_left(text_width("Goal"), px(8)), "Goal", colour::muted);
            goal_.draw_goal(row, session);
            if (goal_.problem()) paragraph(goal_.problem()->what, colour::bad, font::small);
            draw_text(next_row(28), "Measure", colour::muted);
            measure_.draw(next_row(finger_size), session);
        });
    });
    return wish;
}

Wish CompareTab::draw_page(const PageRoom& room) {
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
