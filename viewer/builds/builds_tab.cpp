#include "viewer/builds/builds_tab.hpp"

#include "viewer/model/document/lineup.hpp"
#include "viewer/ui/button_flow.hpp"
#include "viewer/ui/figure.hpp"
#include "viewer/ui/odds_summary.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

std::string lineup_path(Side side) { return "lineup." + std::string{name_of(side)}; }

// It has a part of the panel to itself, ahead of the fighter's orders.
bool is_of_build(const Field& field, const FighterFacts& facts) {
    return facts.points.contains(&field) || facts.worn.contains(&field) || is_taught(field) ||
           weight_field_of(field);
}

} // namespace

Wish BuildsTab::draw(Box box, Session& session, const ScenarioOdds& odds, const Looks& looks,
                     FileDialog& dialog) {
    const Scenario& scenario = *session.scenario();
    editor_.follow(session, form_);
    form_.finish(session); // a copy that has just been named is drawn in this frame
    if (editor_.is_open()) {
        const Wish wish = editor_.draw(box, session, form_);
        form_.draw_picker(scenario, looks);
        form_.finish(session);
        return wish;
    }
    if (guide_ && guide_->openings != session.openings()) guide_.reset();
    const auto& fighters = scenario.matchup->header().fighters;
    for (const Side side : {Side::left, Side::right})
        if (std::size_t& shown = shown_[index(side)];
            shown >= fighters.size() || fighters[shown].side != side)
            shown = index(std::ranges::find(fighters, side, &Fighter::side)->id);

    std::optional<Side> alone; // the side that has the narrow layout to itself
    if (is_narrow()) {
        alone = draw_part_choice(box.cut_top(px(finger_size + 4), px(gutter_size())), fighters);
        if (alone && alone != orders_.side(scenario)) orders_.close();
        if (alone && orders_.side(scenario))
            orders_.draw(box, scenario, form_, looks);
        else if (alone)
            draw_side(box, scenario, *alone, looks);
    } else if (orders_.side(scenario)) {
        const float odds_width = std::round(std::clamp(box.width() * 0.2F, px(270), px(400)));
        orders_.draw(box.cut_left(box.width() - odds_width - px(7), px(7)), scenario, form_, looks);
    } else {
        const float middle = std::clamp(box.width() * 0.24F, px(270), px(400));
        const float side_width = std::round((box.width() - middle) / 2 - px(7));
        draw_side(box.cut_left(side_width, px(7)), scenario, Side::left, looks);
        draw_side(box.cut_right(side_width, px(7)), scenario, Side::right, looks);
    }
    form_.draw_picker(scenario, looks);
    moves_.draw(scenario, form_, looks);
    const Wish of_check = seen_.draw(session);
    sheet_.draw(scenario, form_);
    const Wish wish = alone ? Wish::none : draw_middle(box, session, odds, looks, dialog);
    form_.finish(session);
    if (const auto due = std::exchange(due_, {})) due(session);
    if (auto errand = characters_.finish(session, looks)) errand_ = std::move(errand);
    return wish == Wish::none ? of_check : wish;
}

std::optional<Side> BuildsTab::draw_part_choice(Box row, std::span<const Fighter> fighters) {
    const bool duel = fighters.size() == 2 &&
                      button_width(fighters[0].name + fighters[1].name) < row.width() * 0.6F;
    const std::array<std::string_view, 3> labels{
        duel ? fighters[shown_[0]].name : std::string_view{"Left side"},
        duel ? fighters[shown_[1]].name : std::string_view{"Right side"}, "Odds, rules"};
    part_ = segments("builds.part", row, labels, part_).value_or(part_);
    return part_ < 2 ? std::optional{static_cast<Side>(part_)} : std::nullopt;
}

void BuildsTab::draw_side(Box box, const Scenario& scenario, Side side, const Looks& looks) {
    fill(box, colour::panel, 8);
    box = box.inset(px(12), px(10));
    const std::size_t fighter = shown_[index(side)];
    if (is_guided(fighter)) return draw_guide(box, scenario, looks);
    if (scenario.game->schema.most_fighters[index(side)] > 1)
        draw_lineup(box.cut_top(px(is_narrow() ? 44 : 36), px(8)), scenario, side, looks);
    draw_tie(box, scenario, fighter);
    scrolling("builds." + std::string{name_of(side)}, box, [&] {
        form_.show_refusal(std::array{lineup_path(side)});
        draw_fighter(scenario, fighter, looks);
    });
}

void BuildsTab::draw_lineup(Box box, const Scenario& scenario, Side side, const Looks& looks) {
    const auto& fighters = scenario.matchup->header().fighters;
    const auto count = static_cast<std::size_t>(std::ranges::count(fighters, side, &Fighter::side));
    const std::string path = lineup_path(side);
    std::size_t& shown = shown_[index(side)];
    if (button(path + ".remove", box.cut_right(px(row_size(28)), px(4)).inset(0, px(4)), "×",
               count > 1 ? Emphasis::plain : Emphasis::disabled))
        form_.submit(path, without_fighter(scenario, shown));
    tip("Remove " + fighters[shown].name);
    if (count < scenario.game->schema.most_fighters[index(side)] &&
        opener(path + ".add", box.cut_right(px(62), px(6)).inset(0, px(4)), "Add"))
        pick_newcomer(scenario, side, path);
    const float pitch = std::min(px(38), box.width() / static_cast<float>(count));
    for (const Fighter& fighter : fighters) {
        if (fighter.side != side) continue;
        const Box cell = box.cut_left(pitch);
        if (clickable(fmt::format("lineup.{}", index(fighter.id)), cell)) shown = index(fighter.id);
        tip(fighter.name);
        const bool chosen = shown == index(fighter.id);
        draw_portrait(looks[fighter.look], cell.centre(), pitch * 0.42F, side,
                      chosen || ImGui::IsItemHovered() ? 1 : 0.6);
        if (chosen)
            canvas().AddCircle(cell.centre(), pitch * 0.42F + px(1.5F), colour::white, 0, px(1.5F));
    }
}

Wish BuildsTab::draw_middle(Box box, Session& session, const ScenarioOdds& odds, const Looks& looks,
                            FileDialog& dialog) {
    fill(box, colour::panel, 8);
    box = box.inset(px(12), px(10));
    Box history = box.cut_bottom(px(target_size(30)), px(8));

    Wish wish = Wish::none;
    scrolling("builds.middle", box, [&] {
        show_odds_summary(odds, session);
        if (guide_) draw_guide_caution(*session.scenario());
        gap(8);
        Box row = next_row(target_size(30));
        if (button("builds.watch", row.cut_left(row.width() / 2 - px(3), px(6)), "Watch a fight",
                   guide_ ? Emphasis::plain : Emphasis::primary)) {
            session.watch_from_start();
            wish = Wish::show_replay;
        }
        if (button("builds.odds", row, "All the odds")) wish = Wish::show_odds;
        draw_page(session, looks, dialog);
    });

    const auto enabled = [](bool can) { return can ? Emphasis::plain : Emphasis::disabled; };
    const bool undo = button("builds.undo", history.cut_left(px(56), px(4)), "Undo",
                             enabled(session.history().can_undo()));
    tip("", "Ctrl+Z");
    const bool redo = button("builds.redo", history.cut_left(px(56), px(4)), "Redo",
                             enabled(session.history().can_redo()));
    tip("", "Ctrl+Y");
    if (button("builds.save_as", history.cut_right(px(68), px(4)), "Save as"))
        wish = Wish::save_scenario_as;
    tip("", "Ctrl+Shift+S");
    if (button("builds.save", history, "Save",
               session.unsaved() ? Emphasis::chosen : Emphasis::plain))
        wish = Wish::save_scenario;
    tip("", "Ctrl+S");
    if (undo) session.undo();
    if (redo) session.redo();
    return wish;
}

// Each page flows down the middle's scrolling region.
void BuildsTab::draw_page(Session& session, const Looks& looks, FileDialog& dialog) {
    static constexpr std::array<std::string_view, 3> labels{"Rules", "My characters", "My content"};
    gap(10);
    if (const auto chosen =
            segments("builds.page", next_row(target_size(30)), labels, std::to_underlying(page_)))
        page_ = static_cast<Page>(*chosen);
    if (page_ == Page::rules) draw_rules(*session.scenario(), looks);
    if (page_ == Page::characters) characters_.draw(session, dialog, looks, shown_);
    if (page_ == Page::content) content_.show(session, form_);
}

void BuildsTab::draw_rules(const Scenario& scenario, const Looks& looks) {
    const Header& header = scenario.matchup->header();
    if (!header.map.empty())
        if (const auto pressed = map_.draw(scenario, form_, looks, shown_))
            shown_[index(header.fighters[index(*pressed)].side)] = index(*pressed);
    heading(scenario.game->schema.rules.label);
    form_.fields(scenario, scenario.game->schema.rules.fields, scenario.resolved["rules"], "rules");
    show_unmodelled(*scenario.matchup);
}

void BuildsTab::draw_actions(const Scenario& scenario, std::size_t fighter) {
    ButtonFlow row;
    const std::string sheet = fmt::format("fighters.{}.sheet", fighter);
    if (row.button(sheet, "Paste a sheet")) sheet_.ask(fighter);
    tip("Fill in its stats from the game, a spreadsheet or a chat message");

    if (row.button(fmt::format("fighters.{}.check", fighter), "Check against my game"))
        seen_.open(scenario, fighter);
    tip("See whether the model gives a damage or a heal that you saw");

    draw_keep_button(scenario, fighter, row);
    form_.show_refusal(std::array{sheet});
}

const FighterFacts& BuildsTab::facts_of(const Scenario& scenario, std::size_t fighter) {
    if (std::exchange(known_, scenario.matchup) != scenario.matchup) facts_.clear();
    return facts_.try_emplace(fighter, scenario, fighter).first->second;
}

// In the order in which each bears on the next.
void BuildsTab::draw_build(const Scenario& scenario, std::size_t fighter) {
    const FighterFacts& facts = facts_of(scenario, fighter);
    for (const auto& [field, rows] : facts.points) draw_points(scenario, fighter, *field);
    for (const auto& [field, tiles] : facts.worn) draw_worn(scenario, fighter, *field);
    for (const auto& [field, list] : facts.taught) draw_taught(scenario, fighter, *field);
    if (const Field* moves =
            moves_field_of(*scenario.game, scenario.matchup->header().fighters[fighter].side))
        draw_moves(scenario, fighter, *moves);
}

void BuildsTab::draw_fields(const Scenario& scenario, std::size_t fighter,
                            std::span<const Field> described, const Looks& looks) {
    const FighterFacts& facts = facts_of(scenario, fighter);
    const Value& values = scenario.resolved["fighters"].items()[fighter];
    for (auto first = described.begin(); first != described.end();) {
        const auto last = std::find_if(first, described.end(), [&](const Field& field) {
            return field.slots || field.sets_preset || is_companion(field) || holds_orders(field) ||
                   is_of_build(field, facts);
        });
        form_.fields(scenario, {first, last}, values, fmt::format("fighters.{}", fighter));
        if (last == described.end()) break;
        if (last->slots && !is_of_build(*last, facts) &&
            last->side != other(values["side"].choice<Side>()))
            draw_slots(scenario, fighter, *last, looks);
        if (is_companion(*last)) draw_companion(scenario, fighter, *last, looks);
        if (holds_orders(*last)) orders_.show_summary(scenario, fighter, *last);
        first = last + 1;
    }
}

void BuildsTab::draw_fighter(const Scenario& scenario, std::size_t fighter, const Looks& looks) {
    draw_identity(scenario, fighter, looks);
    draw_actions(scenario, fighter);
    draw_borrowed(scenario, fighter);
    gap(4);
    const std::span<const Field> all = scenario.game->schema.fighter;
    const auto first_list = std::ranges::find(all, FieldType::list, &Field::type);
    draw_fields(scenario, fighter, {all.begin(), first_list}, looks);
    draw_build(scenario, fighter);
    draw_fields(scenario, fighter, {first_list, all.end()}, looks);
    gap(12);
}

} // namespace rollscope::viewer
