// A side's plans as one table of rounds by fighters.
#include "engine/base/text.hpp"
#include "viewer/builds/orders/orders_page.hpp"
#include "viewer/ui/figure.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr float step_height = 42;
constexpr float round_column = 54;
constexpr float narrowest_column = 124;
constexpr float widest_fighter_column = 280;

float adder_height() { return row_size(22); }

std::string round_word(const Field& list) {
    const Field* round = round_field_of(list);
    return round ? round->label : "Round";
}

void draw_plan_step(Box box, const OrderWords& words, const OrdersView& view, bool chosen) {
    const bool dead = !words.never.empty();
    fill(box,
         chosen                   ? colour::selected
         : ImGui::IsItemHovered() ? colour::hovered
                                  : colour::raised,
         5);
    if (chosen || dead) frame(box, chosen ? colour::accent : colour::critical, 5);
    box = box.inset(px(8), px(3));
    if (dead) draw_text(box.cut_right(px(8), px(4)), "!", colour::critical, font::strong);
    if (words.target && box.width() > px(130)) {
        const Fighter& target = view.scenario.matchup->header().fighters[*words.target];
        draw_portrait(view.looks[target.look], box.cut_right(px(24), px(4)).centre(), px(12),
                      target.side, 1);
    }
    if (const std::string_view under = dead ? "never played" : std::string_view{words.aim};
        !under.empty())
        draw_text(box.cut_bottom(px(15)), under, dead ? colour::critical : colour::muted,
                  font::small);
    draw_text(box, words.what, colour::text);
}

} // namespace

void OrdersPage::draw_round_menu(Box box, const OrdersView& view, std::size_t round,
                                 std::size_t rounds) {
    constexpr auto labels = names("Insert one before", "Repeat", "Move up", "Move down", "Remove");
    const std::string id = fmt::format("orders.round.{}", round);
    dropdown(id, box, std::to_string(round + 1), [&] {
        for (std::size_t i = 0; i < labels.size(); ++i) {
            const auto edit = static_cast<RoundEdit>(i);
            if ((edit == RoundEdit::up && round == 0) ||
                !menu_item(fmt::format("round.{}", name_of(edit)), labels[i]))
                continue;
            view.form.submit(orders_path, with_round_edited(view.scenario, side_, round, edit));
            chosen_.reset();
            least_rounds_ = edit == RoundEdit::remove ? rounds - 1 : 0;
        }
    });
}

void OrdersPage::draw_plan_cell(Box box, const OrdersView& view, std::size_t fighter,
                                std::size_t round) {
    OrderPlace place{fighter, list_, round};
    const auto id = [&] { return fmt::format("plan.{}.{}.{}", fighter, round, place.step); };
    for (; const OrderWords* words = view.book.find(place); ++place.step) {
        const Box tile = box.cut_top(px(step_height)).inset(px(2));
        if (clickable(id(), tile)) choose(view, place);
        if (!words->never.empty()) probe::mark(id() + ".never", tile);
        tip(words->phrase() + (words->never.empty() ? "" : ". Never played: " + words->never));
        draw_plan_step(tile, *words, view, chosen_ == place);
    }
    if (place.step > 0 && !round_field_of(*list_)) return;
    const Box tile = box.cut_top(px(place.step > 0 ? adder_height() : step_height)).inset(px(2));
    if (clickable(id(), tile)) choose(view, place);
    const bool lit = ImGui::IsItemHovered();
    fill(tile, lit ? colour::raised : colour::well, 5);
    draw_text(tile, place.step > 0 ? "+ step" : "+", lit ? colour::text : colour::faint,
              place.step > 0 ? font::small : font::body, Align::centre);
}

void OrdersPage::draw_plan(Box box, const OrdersView& view) {
    std::vector<const Fighter*> team;
    std::size_t used = 0;
    for (const Fighter& fighter : view.scenario.matchup->header().fighters) {
        if (fighter.side != side_) continue;
        team.push_back(&fighter);
        used = std::max(used, view.book.lines(index(fighter.id), *list_).size());
    }
    const std::size_t rounds =
        std::min<std::size_t>(std::max(used + 1, least_rounds_), limit::rounds);
    const auto count = static_cast<float>(team.size());
    const std::string word = round_word(*list_);
    const auto height_of = [&](std::size_t round) {
        std::size_t steps = 0;
        for (const Fighter* fighter : team)
            if (const auto& lines = view.book.lines(index(fighter->id), *list_);
                round < lines.size())
                steps = std::max(steps, lines[round].size());
        return steps == 0 || !round_field_of(*list_)
                   ? step_height
                   : step_height * static_cast<float>(steps) + adder_height() + 6;
    };
    const float least = px(round_column + 20 + narrowest_column * count);
    const float in_view = box.width();
    scrolling_sideways("orders.sideways", box, least, [&](Box table) {
        const float column =
            std::min(px(widest_fighter_column), (table.width() - px(round_column + 20)) / count);
        Box head = table.cut_top(px(32), px(2));
        draw_text(head.cut_left(px(round_column)), upper_case(word), colour::muted, font::label);
        for (const Fighter* fighter : team) {
            Box cell = head.cut_left(column).inset(px(4), 0);
            draw_portrait(view.looks[fighter->look], cell.cut_left(px(26), px(6)).centre(), px(13),
                          side_, 1);
            draw_text(cell, fighter->name, colour::text, font::strong);
        }
        scrolling("orders.rounds", table, [&] {
            view.form.show_refusal(std::array<std::string, 1>{orders_path});
            for (std::size_t round = 0; round < rounds; ++round) {
                Box row = next_row(height_of(round));
                if (!ImGui::IsItemVisible()) continue;
                const Box number = row.cut_left(px(round_column)).cut_top(px(step_height));
                draw_round_menu(number.inset(px(2), px(is_narrow() ? 2 : 7)), view, round, rounds);
                for (const Fighter* fighter : team)
                    draw_plan_cell(row.cut_left(column), view, index(fighter->id), round);
            }
            const std::string label = "Add a " + lower_case(word);
            gap(6);
            if (button("orders.add", next_row(target_size(28)).cut_left(button_width(label)),
                       label))
                least_rounds_ = rounds + 1;
            std::string help = list_->help + ".";
            if (const Field* filler = gap_filler_of(*list_))
                help += fmt::format(" A round that is skipped before it gets “{}”.", filler->label);
            gap(8);
            for (const std::string& line : lines_of_paragraph(help, in_view - px(20), font::small))
                draw_text(next_row(17), line, colour::muted, font::small);
        });
    });
}

} // namespace rollscope::viewer
